//! A game's state in names and positions, with no ids. It is what a save holds, and how a game
//! crosses over to an edited world.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use turnkey_grid::{Dir, Point};

use super::enemy::roll_room;
use super::{Enemy, Game, Moment};
use crate::progress::Mark;
use crate::{Dungeon, Fixture, Goal, ItemId, KindId, RoomId, Spot, SwitchId, World};

/// All of a game's state, in a form that outlives changes to the world's files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    seed: u64,
    turns: u64,
    dungeon: String,
    brought_life: u32,
    brought_items: Vec<String>,
    checkpoint: SavedMoment,
    now: SavedMoment,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedMoment {
    room: String,
    at: Point,
    life: u32,
    items: Vec<String>,
    switches: BTreeSet<String>,
    met: BTreeSet<String>,
    /// The rooms that were entered.
    rooms: BTreeMap<String, SavedRoom>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct SavedRoom {
    opened: Vec<Point>,
    unlocked: Vec<Point>,
    enemies: Vec<SavedEnemy>,
}

/// What became of one enemy. Its rolls follow from the seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedEnemy {
    start: Point,
    kind: String,
    /// Nowhere, once defeated.
    at: Option<Point>,
    wounds: u32,
    aim: Option<Dir>,
}

/// The world no longer has the dungeon that was being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownDungeon(String);

impl fmt::Display for UnknownDungeon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the world no longer has the dungeon {:?}", self.0)
    }
}

impl std::error::Error for UnknownDungeon {}

impl Game {
    /// The state, to be saved.
    pub fn snapshot(&self) -> Snapshot {
        let dungeon = self.dungeon();
        Snapshot {
            seed: self.seed,
            turns: self.turns,
            dungeon: dungeon.id.clone(),
            brought_life: self.brought.0,
            brought_items: item_names(dungeon, &self.brought.1),
            checkpoint: SavedMoment::of(&self.checkpoint, dungeon),
            now: SavedMoment::of(&self.now, dungeon),
        }
    }

    /// The game that a snapshot was taken of. If the world has changed, whatever still has its name
    /// and place keeps its state, the rest starts afresh, and the hero stays as near as can be.
    pub fn restore(world: Arc<World>, saved: &Snapshot) -> Result<Self, UnknownDungeon> {
        let stage = world.dungeons().iter().position(|dungeon| dungeon.id == saved.dungeon);
        let stage = stage.ok_or_else(|| UnknownDungeon(saved.dungeon.clone()))?;
        let mut game = Self::at_stage(world, saved.seed, stage);
        game.turns = saved.turns;
        game.brought = (saved.brought_life.max(1), item_ids(game.dungeon(), &saved.brought_items));
        game.resume(&saved.checkpoint);
        game.checkpoint = game.now.clone();
        game.resume(&saved.now);
        Ok(game)
    }

    /// This game in an edited world, as [`Self::restore`] gives it. If its dungeon is gone, a new one.
    #[must_use]
    pub fn carried_over(&self, world: Arc<World>) -> Self {
        Self::restore(world.clone(), &self.snapshot())
            .unwrap_or_else(|_| Self::new(world, self.seed))
    }

    fn resume(&mut self, saved: &SavedMoment) {
        self.now = saved.restore(self.dungeon(), self.seed);
        self.arrive(self.now.hero, &mut Vec::new());
    }
}

impl SavedMoment {
    fn of(moment: &Moment, dungeon: &Dungeon) -> Self {
        let name = |room: RoomId| dungeon.room(room).name.clone();
        let room = |(id, living): (&RoomId, &Arc<Vec<Enemy>>)| {
            (name(*id), SavedRoom { enemies: fates(dungeon, *id, living), ..SavedRoom::default() })
        };
        let mut rooms: BTreeMap<_, _> = moment.enemies.iter().map(room).collect();
        let (mut switches, mut met) = (BTreeSet::new(), BTreeSet::new());
        for mark in moment.progress.marks() {
            match *mark {
                Mark::Opened(spot) => {
                    rooms.entry(name(spot.room)).or_default().opened.push(spot.at)
                }
                Mark::Unlocked(spot) => {
                    rooms.entry(name(spot.room)).or_default().unlocked.push(spot.at);
                }
                Mark::On(id) => drop(switches.insert(dungeon.switches[usize::from(id.0)].clone())),
                Mark::Met(index) => drop(met.insert(goal_name(dungeon, index))),
                Mark::Visited(_) => {}
            }
        }
        let (Spot { room, at }, life) = (moment.hero, moment.life);
        let items = item_names(dungeon, moment.progress.items());
        Self { room: name(room), at, life, items, switches, met, rooms }
    }

    fn restore(&self, dungeon: &Dungeon, seed: u64) -> Moment {
        let hero = self.hero(dungeon).unwrap_or(dungeon.start);
        let mut moment = Moment::new(hero, self.life, item_ids(dungeon, &self.items));
        let mut marks = Vec::new();
        for (id, room) in dungeon.each_room() {
            let Some(saved) = self.rooms.get(&room.name) else { continue };
            let is_chest =
                |at: &&Point| matches!(room.fixtures.get(at), Some(Fixture::Chest { .. }));
            let opened = saved.opened.iter().filter(is_chest);
            marks.extend(opened.map(|at| Mark::Opened(Spot::new(id, *at))));
            marks.extend(saved.unlocked.iter().map(|at| Mark::Unlocked(Spot::new(id, *at))));
            marks.push(Mark::Visited(id));
            moment.enemies.insert(id, Arc::new(survivors(dungeon, id, seed, &saved.enemies)));
        }
        let on = (0..).zip(&dungeon.switches).filter(|(_, name)| self.switches.contains(*name));
        marks.extend(on.map(|(id, _)| Mark::On(SwitchId(id))));
        let objectives = 0..dungeon.objectives.len();
        let met = objectives.filter(|index| self.met.contains(&goal_name(dungeon, *index)));
        marks
            .into_iter()
            .chain(met.map(Mark::Met))
            .for_each(|mark| moment.progress.set(mark, true));
        moment
    }

    fn hero(&self, dungeon: &Dungeon) -> Option<Spot> {
        let id = dungeon.room_named(&self.room)?;
        let room = dungeon.room(id);
        let gap = |at: &Point| at.x.abs_diff(self.at.x).saturating_add(at.y.abs_diff(self.at.y));
        let nearest = room.rect().points().filter(|at| room.can_stand(*at)).min_by_key(gap)?;
        Some(Spot::new(id, nearest))
    }
}

fn fates(dungeon: &Dungeon, room: RoomId, living: &[Enemy]) -> Vec<SavedEnemy> {
    let living: BTreeMap<_, _> = living.iter().map(|enemy| (enemy.id, enemy)).collect();
    let fate = |(start, kind): (&Point, &KindId)| {
        let enemy = living.get(start);
        SavedEnemy {
            start: *start,
            kind: dungeon.kind(*kind).name.clone(),
            at: enemy.map(|enemy| enemy.at),
            wounds: enemy.map_or(0, |enemy| enemy.full_life - enemy.life),
            aim: enemy.and_then(|enemy| enemy.aim),
        }
    };
    dungeon.room(room).enemies.iter().map(fate).collect()
}

fn survivors(dungeon: &Dungeon, id: RoomId, seed: u64, fates: &[SavedEnemy]) -> Vec<Enemy> {
    let fates: BTreeMap<_, _> = fates.iter().map(|fate| (fate.start, fate)).collect();
    let mut enemies = roll_room(dungeon, id, seed);
    enemies.retain_mut(|enemy| {
        let same_kind = |fate: &&&SavedEnemy| fate.kind == dungeon.kind(enemy.kind).name;
        let Some(fate) = fates.get(&enemy.id).filter(same_kind) else { return true };
        enemy.life = enemy.full_life.saturating_sub(fate.wounds).max(1);
        enemy.aim = fate.aim;
        fate.at.map(|at| enemy.at = at).is_some()
    });
    // If an edit has taken the ground from under one, or put two on a tile, they all start over.
    let mut taken = BTreeSet::new();
    if !enemies.iter().all(|enemy| dungeon.room(id).can_stand(enemy.at) && taken.insert(enemy.at)) {
        enemies.iter_mut().for_each(|enemy| enemy.at = enemy.id);
    }
    enemies
}

fn goal_name(dungeon: &Dungeon, index: usize) -> String {
    match dungeon.objectives[index].goal {
        Goal::Collect(item) => format!("collect {}", dungeon.item(item).name),
        Goal::Reach(room) => format!("reach {}", dungeon.room(room).name),
        Goal::Defeat(kind) => format!("defeat {}", dungeon.kind(kind).name),
    }
}

fn item_names(dungeon: &Dungeon, items: &[ItemId]) -> Vec<String> {
    items.iter().map(|item| dungeon.item(*item).name.clone()).collect()
}

fn item_ids(dungeon: &Dungeon, names: &[String]) -> Vec<ItemId> {
    names.iter().filter_map(|name| dungeon.item_named(name)).collect()
}
