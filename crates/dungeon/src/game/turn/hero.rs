//! The hero's half of a turn.

use turnkey_grid::{Dir, Point};

use super::Turn;
use crate::game::Moment;
use crate::game::enemy::damage;
use crate::game::sight::blast;
use crate::rules::{Mark, Move, plan};
use crate::{Actor, Command, Dungeon, Event, Fixture, ItemId, Passage};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Acted {
    Stayed,
    /// Through a door, or otherwise into another room.
    Entered,
}

impl Turn<'_> {
    /// Carries out the hero's command, unless it does not apply.
    pub(super) fn act(&mut self, command: Command) -> Option<Acted> {
        match command {
            Command::Move(dir) => return Some(self.move_hero(dir)),
            Command::Wait => {}
            Command::Drink(item) => self.drink(item)?,
            Command::Shoot(dir) => self.shoot(dir)?,
            Command::Throw(dir) => self.throw(dir)?,
            Command::Retry | Command::Restart | Command::Continue | Command::Back => return None,
        }
        Some(Acted::Stayed)
    }

    fn move_hero(&mut self, dir: Dir) -> Acted {
        let from = self.now.hero;
        let planned = plan(self.ground(), from.at, dir, |at| self.now.has_enemy_at(at));
        self.now.hero.at = self.effects().apply(from, dir, &planned);
        let fixtures = &self.dungeon.room(from.room).fixtures;
        match planned {
            Move::Attack(at) => self.attack(at, dir),
            Move::Open(at) => {
                if let Some(&Fixture::Chest { trap, .. }) = fixtures.get(&at) {
                    self.hurt(trap);
                }
            }
            Move::Walk(ref walk) if walk.fell => self.hurt(self.dungeon.pit_damage),
            _ => {}
        }
        let Some(to) = planned.destination() else { return Acted::Stayed };
        let by = match (&planned, fixtures.get(&self.now.hero.at)) {
            (Move::Through { .. }, _) => Passage::Door,
            (_, Some(Fixture::Stairs(_))) => Passage::Stairs,
            _ => Passage::Teleporter,
        };
        self.enter(to, dir, by);
        if by == Passage::Door || to.room != from.room { Acted::Entered } else { Acted::Stayed }
    }

    fn attack(&mut self, at: Point, dir: Dir) {
        let Some(index) = self.now.enemy_at(at) else { return };
        let enemy = &self.now.enemies[index];
        let (target, post) = (enemy.actor(), self.spot(enemy.id));
        if self.now.can_rob(self.dungeon, index) {
            let carried: Vec<_> = self.dungeon.drops(post).collect();
            self.now.progress.set(Mark::Robbed(post), true);
            self.events.push(Event::Robbed { who: target, dir });
            self.effects().give(at, &carried);
        } else if enemy.parries(self.dungeon, dir) {
            self.events.push(Event::Parried { who: target, dir, blow: true });
            self.wound(index, 0);
        } else {
            let damage = damage(self.now.strength(self.dungeon), enemy.armour);
            self.events.push(Event::Struck { who: Actor::Hero, target, dir, damage });
            self.wound(index, damage);
        }
    }

    fn drink(&mut self, item: ItemId) -> Option<()> {
        let missing = self.now.full_life(self.dungeon, self.brought).saturating_sub(self.now.life);
        let heal = self.now.progress.holds(item).then(|| self.dungeon.item(item).heal)?;
        let healed = Some(heal.min(missing)).filter(|healed| *healed > 0)?;
        self.now.progress.spend(item);
        self.now.life += healed;
        self.events.push(Event::Drank { item, healed });
        Some(())
    }

    fn shoot(&mut self, dir: Dir) -> Option<()> {
        let bow = self.dungeon.item(self.now.bow(self.dungeon)?);
        let (from, to) = (self.now.hero.at, self.now.flight(self.dungeon, dir, bow.range).last());
        let to = to.unwrap_or(from);
        self.effects().pay(bow.ammo);
        self.events.push(Event::Loosed { from, to, dir });
        if let Some(index) = self.now.enemy_at(to) {
            let enemy = &self.now.enemies[index];
            if enemy.parries(self.dungeon, dir) {
                self.events.push(Event::Parried { who: enemy.actor(), dir, blow: false });
                self.wound(index, 0);
            } else {
                self.hit(index, damage(bow.shot, enemy.armour));
            }
        }
        Some(())
    }

    fn throw(&mut self, dir: Dir) -> Option<()> {
        let id = self.now.bomb(self.dungeon)?;
        let (from, bomb) = (self.now.hero.at, self.dungeon.item(id));
        let tiles = self.now.blast(self.dungeon, dir, bomb.range);
        self.effects().pay([id]);
        self.events.push(Event::Blasted { from, at: tiles[0], dir, tiles: tiles.clone() });
        let is_caught_in_it = |at: Point| tiles.contains(&at);
        if is_caught_in_it(from) {
            self.events.push(Event::Hit { target: Actor::Hero, at: from, damage: bomb.blast });
            self.hurt(bomb.blast);
        }
        // Enemies are listed by id, because a wounded one may jump to another tile of the blast.
        let victims = self.now.enemies.iter().filter(|enemy| is_caught_in_it(enemy.at));
        for id in victims.map(|enemy| enemy.id).collect::<Vec<_>>() {
            if let Some(index) = self.index_of(id) {
                self.hit(index, bomb.blast);
            }
        }
        for at in tiles {
            let spot = self.spot(at);
            self.effects().shatter(spot);
        }
        Some(())
    }
}

impl Moment {
    /// The tiles that an arrow or a bomb crosses, up to and including the first enemy's.
    pub(crate) fn flight<'a>(
        &'a self,
        dungeon: &'a Dungeon,
        dir: Dir,
        range: u8,
    ) -> impl Iterator<Item = Point> {
        let mut has_hit = false;
        let line = self.ground(dungeon).line(self.hero.at, dir, |_| false).take(range.into());
        line.take_while(move |at| !std::mem::replace(&mut has_hit, self.has_enemy_at(*at)))
    }

    /// The tiles that a thrown bomb would cover. It lands on the first.
    pub(crate) fn blast(&self, dungeon: &Dungeon, dir: Dir, range: u8) -> Vec<Point> {
        blast(self.ground(dungeon), self.flight(dungeon, dir, range).last().unwrap_or(self.hero.at))
    }

    /// Whether walking into this enemy picks its pocket.
    pub(crate) fn can_rob(&self, dungeon: &Dungeon, index: usize) -> bool {
        let enemy = &self.enemies[index];
        let post = self.ground(dungeon).spot(enemy.id);
        self.alarm == 0
            && enemy.traits(dungeon).watch > 0
            && dungeon.drops(post).next().is_some()
            && !self.progress.has(Mark::Robbed(post))
    }
}
