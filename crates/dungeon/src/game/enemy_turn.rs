//! The enemies' half of a turn.

use std::collections::{BTreeSet, VecDeque};

use turnkey_grid::{Dir, Point};

use super::enemy::damage;
use super::{Actor, Enemy, Event, Game};
use crate::moves::{free_step, travel};
use crate::{Behaviour, EnemyKind, Room, TileType};

impl Game {
    pub(super) fn enemies_act(&mut self, events: &mut Vec<Event>) {
        if self.enemies().is_empty() {
            return;
        }
        let mut enemies = self.enemies().to_vec();
        let mut turn = Turn {
            room: self.room(),
            hero: self.now.hero.at,
            armour: self.armour(),
            life: self.now.life,
            taken: self.enemy_tiles(),
            scent: self.scent(),
            events,
        };
        for enemy in &mut enemies {
            if turn.life > 0 {
                turn.act(enemy, self.dungeon().kind(enemy.kind));
            }
        }
        self.now.life = turn.life;
        *self.enemies_mut() = enemies;
    }

    /// The moves from each tile to the hero, as far as the keenest hunter sees. It is one search
    /// backwards from the hero, however many hunt, and only enemies that never move block it.
    fn scent(&self) -> Vec<u8> {
        let (room, hero) = (self.room(), self.now.hero.at);
        let kind = |enemy: &Enemy| self.dungeon().kind(enemy.kind);
        let (hunters, posted): (Vec<_>, Vec<_>) =
            self.enemies().iter().partition(|enemy| kind(enemy).behaviour == Behaviour::Hunt);
        let Some(sight) = hunters.iter().map(|enemy| kind(enemy).sight).max() else {
            return Vec::new();
        };
        let solid: BTreeSet<_> = posted.iter().map(|enemy| enemy.at).chain([hero]).collect();
        let occupied = |at| solid.contains(&at);
        let mut scent = vec![FAR; room.rect().area() as usize];
        let beside = Dir::ALL.into_iter().filter_map(|dir| free_step(room, hero, dir, occupied));
        let mut queue: VecDeque<_> = beside.map(|at| (at, 1)).collect();
        while let Some((at, moves)) = queue.pop_front() {
            let Some(known) = room.index(at).map(|index| &mut scent[index]) else { continue };
            if *known != FAR || room.is(at, TileType::Pit) {
                continue;
            }
            *known = moves;
            for dir in Dir::ALL.into_iter().filter(|_| moves < sight.min(FAR - 1)) {
                let slides_on =
                    room.is(at, TileType::Ice) && free_step(room, at, dir, occupied).is_some();
                if !slides_on {
                    queue.extend(
                        travel(room, at, dir.opposite(), occupied).map(|at| (at, moves + 1)),
                    );
                }
            }
        }
        scent
    }
}

/// The scent of a tile from which the hero cannot be reached.
const FAR: u8 = u8::MAX;

struct Turn<'a> {
    room: &'a Room,
    hero: Point,
    armour: u32,
    life: u32,
    taken: BTreeSet<Point>,
    scent: Vec<u8>,
    events: &'a mut Vec<Event>,
}

impl Turn<'_> {
    fn act(&mut self, enemy: &mut Enemy, kind: &EnemyKind) {
        let lined_up = |dir: &Dir| self.hits(enemy, kind, *dir);
        if let Some(dir) = enemy.aim {
            enemy.aim = None;
            self.attack(enemy, kind, dir);
        } else if let Some(dir) = Dir::ALL.into_iter().find(lined_up) {
            if kind.slow || kind.behaviour == Behaviour::Shoot {
                enemy.aim = Some(dir);
                self.events.push(Event::Aimed { who: enemy.actor(), dir });
            } else {
                self.attack(enemy, kind, dir);
            }
        } else if kind.behaviour == Behaviour::Hunt && self.scent_at(enemy.at) <= kind.sight {
            self.chase(enemy);
        }
    }

    fn hits(&self, enemy: &Enemy, kind: &EnemyKind, dir: Dir) -> bool {
        enemy.line(self.room, dir, kind.reach(), &self.taken).any(|at| at == self.hero)
    }

    fn attack(&mut self, enemy: &Enemy, kind: &EnemyKind, dir: Dir) {
        let who = enemy.actor();
        let damage = self.hits(enemy, kind, dir).then(|| damage(enemy.strength, self.armour));
        self.life = self.life.saturating_sub(damage.unwrap_or(0));
        self.events.push(match damage {
            _ if kind.behaviour == Behaviour::Shoot => {
                let end = enemy.line(self.room, dir, kind.reach(), &self.taken).last();
                let to = if damage.is_some() { self.hero } else { end.unwrap_or(enemy.at) };
                Event::Shot { who, from: enemy.at, to, dir, damage }
            }
            Some(damage) => Event::Struck { who, target: Actor::Hero, dir, damage },
            None => Event::Missed { who, dir },
        });
    }

    fn chase(&mut self, enemy: &mut Enemy) {
        let from = enemy.at;
        let occupied = |at| at == self.hero || self.taken.contains(&at);
        let end = |dir| Some((travel(self.room, from, dir, occupied).last()?, dir));
        // Among equal moves, close the longer gap first: the chase then looks like a straight line.
        let gap = |at: Point| (at.x - self.hero.x).pow(2) + (at.y - self.hero.y).pow(2);
        let best = Dir::ALL
            .into_iter()
            .filter_map(end)
            .min_by_key(|(to, _)| (self.scent_at(*to), gap(*to)));
        if let Some((to, dir)) = best.filter(|(to, _)| self.scent_at(*to) < self.scent_at(from)) {
            self.taken.remove(&from);
            self.taken.insert(to);
            enemy.at = to;
            let slid = self.room.is(from.step(dir), TileType::Ice);
            self.events.push(Event::Moved { who: enemy.actor(), from, to, dir, slid });
        }
    }

    fn scent_at(&self, at: Point) -> u8 {
        self.room.index(at).map_or(FAR, |index| self.scent[index])
    }
}
