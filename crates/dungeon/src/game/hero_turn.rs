//! The hero's half of a turn.

use turnkey_grid::{Dir, Point};

use super::enemy::damage;
use super::{Actor, Event, Game, Status};
use crate::moves::{self, Move};
use crate::{Fixture, ItemId, Lock, Spot, TileType};

impl Game {
    pub(super) fn move_hero(&mut self, dir: Dir, events: &mut Vec<Event>) {
        let (from, enemies) = (self.now.hero, self.enemy_tiles());
        let dungeon = &self.world.dungeons()[self.stage];
        let planned =
            moves::plan(dungeon, &self.now.progress, from, dir, |at| enemies.contains(&at));
        let first = !self.has_visited(planned.end(from).room);
        let barred = self.barred_doors(&planned);
        self.now.progress.apply(dungeon, from, &planned);
        match planned {
            Move::Blocked => events.push(Event::Bumped { dir }),
            Move::Refused(lock) => events.push(Event::Refused { dir, lock }),
            Move::Read(at) => events.push(Event::Read { sign: Spot::new(from.room, at), dir }),
            Move::Attack(at) => self.strike(at, dir, events),
            Move::Open(chest) => self.open(chest.at, dir, events),
            Move::Pull(at, _) => {
                events.push(Event::Pulled {
                    at,
                    dir,
                    on: self.is_worked(Spot::new(from.room, at)),
                });
            }
            Move::Walk { to, fell, plates } => {
                let slid = self.room().is(from.at.step(dir), TileType::Ice);
                events.push(Event::Moved { who: Actor::Hero, from: from.at, to, dir, slid });
                events.extend(plates.into_iter().map(|(at, _)| Event::Pressed { at }));
                self.land(to, fell, events);
            }
            Move::Through { to, key } => {
                events.extend(key.map(|key| Event::Unlocked { at: from.at, key }));
                self.enter(to, dir, first, events);
            }
        }
        for (door, was_barred) in barred {
            if self.is_barred(door) != was_barred {
                events.push(Event::DoorSwitched { door, open: was_barred });
            }
        }
        self.finish_turn(events);
    }

    pub(super) fn drink(&mut self, item: ItemId, events: &mut Vec<Event>) {
        if !self.now.progress.holds(item) {
            return;
        }
        let missing = self.full_life().saturating_sub(self.now.life);
        let healed = self.dungeon().item(item).heal.min(missing);
        if healed > 0 {
            self.now.progress.spend(item);
            self.now.life += healed;
            events.push(Event::Drank { item, healed });
            self.finish_turn(events);
        }
    }

    pub(super) fn finish_turn(&mut self, events: &mut Vec<Event>) {
        self.meet_objectives(events);
        if self.status() == Status::Playing {
            self.enemies_act(events);
        }
        let idle = |event: &Event| matches!(event, Event::Bumped { .. } | Event::Refused { .. });
        if !events.iter().all(idle) {
            self.turns = self.turns.saturating_add(1);
        }
    }

    pub(super) fn hurt(&mut self, damage: u32) {
        self.now.life = self.now.life.saturating_sub(damage);
    }

    pub(super) fn wound_enemy(&mut self, at: Point, damage: u32, events: &mut Vec<Event>) {
        self.enemies_mut().retain_mut(|enemy| {
            if enemy.at == at {
                enemy.life = enemy.life.saturating_sub(damage);
                events
                    .extend((enemy.life == 0).then(|| Event::Defeated { who: enemy.actor(), at }));
            }
            enemy.life > 0
        });
    }

    fn strike(&mut self, at: Point, dir: Dir, events: &mut Vec<Event>) {
        let Some(enemy) = self.enemies().iter().find(|enemy| enemy.at == at) else { return };
        let damage = damage(self.strength(), enemy.armour);
        events.push(Event::Struck { who: Actor::Hero, target: enemy.actor(), dir, damage });
        self.wound_enemy(at, damage, events);
    }

    fn open(&mut self, at: Point, dir: Dir, events: &mut Vec<Event>) {
        let Some(&Fixture::Chest { ref contents, trap }) = self.room().fixtures.get(&at) else {
            return;
        };
        events.push(Event::Opened { at, dir, empty: contents.is_empty() });
        events.extend((trap > 0).then_some(Event::Trapped { at, damage: trap }));
        events.extend(contents.iter().map(|&item| Event::Found { at, item }));
        self.hurt(trap);
    }

    fn land(&mut self, to: Point, fell: bool, events: &mut Vec<Event>) {
        if fell {
            let damage = self.dungeon().pit_damage;
            events.push(Event::Fell { at: to, back_to: self.now.hero.at, damage });
            self.hurt(damage);
        } else {
            self.now.hero.at = to;
        }
    }

    fn enter(&mut self, to: Spot, dir: Dir, first: bool, events: &mut Vec<Event>) {
        let (from, mut on_arrival) = (self.now.hero, Vec::new());
        // An enemy does not hold its aim while the hero is away.
        self.enemies_mut().iter_mut().for_each(|enemy| enemy.aim = None);
        self.arrive(to, &mut on_arrival);
        events.push(Event::Entered { from, to: self.now.hero, dir, first });
        events.append(&mut on_arrival);
        self.meet_objectives(events);
        self.checkpoint = self.now.clone();
    }

    /// Each door that switches work and whether they bar it now, if the move will change a switch.
    fn barred_doors(&self, planned: &Move) -> Vec<(Spot, bool)> {
        match planned {
            Move::Pull(..) => {}
            Move::Walk { plates, .. } if !plates.is_empty() => {}
            _ => return Vec::new(),
        }
        let doors = self.dungeon().each_room().flat_map(|(id, room)| {
            let linked = room.doors.iter().filter(|(_, door)| !door.links.is_empty());
            linked.map(move |(at, _)| Spot::new(id, *at))
        });
        doors.map(|door| (door, self.is_barred(door))).collect()
    }

    fn is_barred(&self, door: Spot) -> bool {
        self.lock(door) == Some(Lock::Switch)
    }
}
