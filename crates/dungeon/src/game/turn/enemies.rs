//! The enemies' half of a turn.

use turnkey_grid::{Dir, Point};

use super::Turn;
use super::walking::Crowd;
use crate::game::enemy::{Dice, damage};
use crate::{Actor, Behaviour, Enemy, EnemyKind, Event, KindId};

/// A charge that meets nobody dazes for at least this long, which is time for one blow.
const LEAST_CRASH: u8 = 2;

impl Turn<'_> {
    /// Lets each enemy act, and tells whether one caught the hero.
    pub(super) fn enemies_act(&mut self) -> bool {
        let mut crowd = Crowd::of(&self.now.enemies);
        let (is_alarmed, told) = (self.now.alarm > 0, self.events.len());
        // One that has only just appeared gives the hero a turn to see it.
        let is_new = |enemy: &&Enemy| {
            self.events
                .iter()
                .any(|event| matches!(event, Event::Appeared { who, .. } if *who == enemy.actor()))
        };
        let ids: Vec<_> =
            self.now.enemies.iter().filter(|one| !is_new(one)).map(|one| one.id).collect();
        for id in ids {
            let Some(index) = self.index_of(id).filter(|_| self.now.life > 0) else { continue };
            self.enemy_acts(index, is_alarmed, &mut crowd);
            if matches!(self.events[told..], [.., Event::Caught { .. }]) {
                return true;
            }
        }
        false
    }

    fn enemy_acts(&mut self, index: usize, is_alarmed: bool, crowd: &mut Crowd) {
        let enemy = &mut self.now.enemies[index];
        let (id, kind) = (enemy.id, enemy.traits(self.dungeon));
        if enemy.mind.dazed > 0 {
            enemy.mind.dazed -= 1;
        } else if let Some(dir) = enemy.aim.take() {
            self.attack_hero(index, dir, crowd);
        } else if kind.watch > 0 && !is_alarmed {
            if !self.look(index) {
                self.keep_watch(index, crowd);
            }
        } else if !self.summon(index, crowd) {
            self.fight(index, kind, crowd);
        }
        let is_over =
            matches!(self.events.last(), Some(Event::Caught { .. })) || self.now.life == 0;
        if let Some(index) = self.index_of(id).filter(|_| kind.watch > 0 && !is_over) {
            self.look(index);
        }
    }

    /// Raises the alarm if the enemy sees the hero, and tells whether it does.
    fn look(&mut self, index: usize) -> bool {
        let enemy = &self.now.enemies[index];
        let sees = enemy.sees(self.ground(), self.now.hero.at);
        if sees {
            self.raise_alarm(enemy.actor());
        }
        sees
    }

    fn fight(&mut self, index: usize, kind: &EnemyKind, crowd: &mut Crowd) {
        let (enemy, hero) = (&self.now.enemies[index], self.now.hero.at);
        let dir = enemy.at.toward(hero);
        let line = self.ground().line(enemy.at, dir, |at| crowd.has(at));
        if !line.take(kind.striking_distance()).any(|at| at == hero) {
            return self.walk(index, kind, crowd);
        }
        let enemy = &mut self.now.enemies[index];
        enemy.face(dir);
        if kind.slow
            || kind.sweeps
            || matches!(kind.behaviour, Behaviour::Shoot | Behaviour::Charge)
        {
            enemy.aim = Some(dir);
            self.events.push(Event::Aimed { who: enemy.actor(), dir });
        } else {
            self.attack_hero(index, dir, crowd);
        }
    }

    fn attack_hero(&mut self, index: usize, dir: Dir, crowd: &mut Crowd) {
        let (enemy, hero) = (&self.now.enemies[index], self.now.hero.at);
        let (who, id, from, kind) = (enemy.actor(), enemy.id, enemy.at, enemy.traits(self.dungeon));
        let reach = enemy.reach(self.ground(), dir, |at| crowd.has(at));
        let damage =
            reach.contains(&hero).then(|| damage(enemy.strength, self.now.armour(self.dungeon)));
        let struck = damage.map(|damage| Event::Struck { who, target: Actor::Hero, dir, damage });
        let mut daze = kind.daze;
        match kind.behaviour {
            Behaviour::Shoot => {
                let to =
                    if damage.is_some() { hero } else { reach.last().copied().unwrap_or(from) };
                self.events.push(Event::Shot { who, from, to, dir, damage });
            }
            Behaviour::Charge => {
                let path = reach.split(|at| *at == hero).next().unwrap_or_default();
                self.charge(index, dir, path, damage.is_none());
                self.events.extend(struck);
                (*crowd, daze) = (Crowd::of(&self.now.enemies), daze.max(LEAST_CRASH));
            }
            _ if kind.sweeps => self.events.push(Event::Swept { who, at: from, damage }),
            _ => self.events.push(struck.unwrap_or(Event::Missed { who, dir })),
        }
        self.hurt(damage.unwrap_or(0));
        if damage.is_some() {
            self.events
                .extend((kind.catches && self.now.life > 0).then_some(Event::Caught { who }));
        } else if let Some(index) = self.index_of(id).filter(|_| daze > 0) {
            self.now.enemies[index].mind.dazed = daze;
            self.events.push(Event::Dazed { who, turns: daze });
        }
    }

    /// Rushes along a path. One that has `missed` the hero falls into a pit or rams another enemy.
    fn charge(&mut self, index: usize, dir: Dir, path: &[Point], missed: bool) {
        let enemy = &self.now.enemies[index];
        let (who, from, strength) = (enemy.actor(), enemy.at, enemy.strength);
        let to = path.last().copied().unwrap_or(from);
        let fell = to != from && self.ground().is_hole(to);
        self.events.push(Event::Charged { who, from, to, dir, fell });
        self.now.enemies[index].at = to;
        if fell {
            self.defeat(index, to.step(dir.opposite()));
        } else if let Some(ahead) = self.ground().room.beyond(to, dir).filter(|_| missed)
            && let Some(rammed) = self.now.enemy_at(ahead)
        {
            self.hit(rammed, strength);
        }
    }

    /// Works towards a summoning, and tells whether that took the enemy's turn.
    fn summon(&mut self, index: usize, crowd: &mut Crowd) -> bool {
        let enemy = &self.now.enemies[index];
        let kind = enemy.traits(self.dungeon);
        let Some((minion, id)) = self.next_minion(enemy, kind) else { return false };
        if enemy.mind.chanted.saturating_add(1) < kind.every {
            self.now.enemies[index].mind.chanted += 1;
            return false;
        }
        let (hero, by) = (self.now.hero.at, enemy.actor());
        let beside =
            Dir::ALL.into_iter().filter_map(|dir| self.ground().room.beyond(enemy.at, dir));
        let gap = |at: &Point| at.manhattan_distance(hero);
        let Some(at) = beside.filter(|at| self.is_free(*at)).min_by_key(gap) else { return false };
        self.now.enemies[index].mind.chanted = 0;
        let dice = Dice::new(self.dungeon, self.now.hero.room, self.seed);
        self.bring_in(Enemy::roll(dice, id, minion, 0), at, Some(by));
        *crowd = Crowd::of(&self.now.enemies);
        true
    }

    /// The kind and the id of the next one that an enemy may call up. A summoned one calls up none.
    fn next_minion(&self, enemy: &Enemy, kind: &EnemyKind) -> Option<(KindId, Point)> {
        let minion = kind.summons.filter(|_| !enemy.is_summoned())?;
        let mut ids = (0..kind.most).map(|slot| enemy.minion_id(slot));
        Some((minion, ids.find(|id| self.index_of(*id).is_none())?))
    }
}
