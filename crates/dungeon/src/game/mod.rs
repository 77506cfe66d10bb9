//! One playing of a world.

mod enemy;
mod enemy_turn;
mod event;
mod hero_turn;
mod map;
mod message;
mod route;
mod snapshot;
mod view;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use turnkey_grid::Point;

pub use enemy::Enemy;
pub use event::{Actor, Command, Event, Status};
pub use map::MapRoom;
pub use snapshot::{Snapshot, UnknownDungeon};

use crate::progress::{Mark, Progress};
use crate::{Dungeon, ItemId, KindId, RoomId, Spot, World};

/// A game in progress. Clones share the world, and hashing covers the state alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    world: Arc<World>,
    seed: u64,
    turns: u64,
    /// The dungeon being played, by its place in the world.
    stage: usize,
    /// The life and items that the hero brought to this dungeon.
    brought: (u32, Vec<ItemId>),
    /// As things were on entering this room.
    checkpoint: Moment,
    now: Moment,
}

/// The state of one dungeon.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Moment {
    hero: Spot,
    life: u32,
    progress: Progress,
    /// The living enemies of each room that has been entered. The others are as they started.
    enemies: BTreeMap<RoomId, Arc<Vec<Enemy>>>,
}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { world: _, seed, turns, stage, brought, checkpoint, now } = self;
        (seed, turns, stage, brought, checkpoint, now).hash(state);
    }
}

impl Game {
    /// A game at the start of a world. The seed decides what the enemies roll.
    pub fn new(world: Arc<World>, seed: u64) -> Self {
        Self::at_stage(world, seed, 0)
    }

    /// A game that starts in the first room of this name, for trying it out. `DUNGEON/ROOM` picks
    /// among dungeons. There is none if the room is unknown or has no tile to stand on.
    pub fn in_room(world: Arc<World>, seed: u64, name: &str) -> Option<Self> {
        let (stage, room) = world.dungeons().iter().enumerate().find_map(|(stage, dungeon)| {
            let within = name.strip_prefix(&dungeon.id).and_then(|rest| rest.strip_prefix('/'));
            Some((stage, dungeon.room_named(within.unwrap_or(name))?))
        })?;
        let mut game = Self::at_stage(world, seed, stage);
        let entrance = entrance(game.dungeon(), room)?;
        // Objectives wait for the first move, so that a goal room can be looked at too.
        game.now = Moment::new(entrance, game.now.life, Vec::new());
        game.arrive(entrance, &mut Vec::new());
        game.checkpoint = game.now.clone();
        Some(game)
    }

    fn at_stage(world: Arc<World>, seed: u64, stage: usize) -> Self {
        let dungeon = &world.dungeons()[stage];
        let now = Moment::new(dungeon.start, dungeon.life, Vec::new());
        let (brought, checkpoint) = ((dungeon.life, Vec::new()), now.clone());
        let mut game = Self { world, seed, turns: 0, stage, brought, checkpoint, now };
        game.begin(&mut Vec::new());
        game
    }

    /// Carries out a command. One that does not apply changes nothing, and has no events.
    pub fn play(&mut self, command: Command) -> Vec<Event> {
        let mut events = Vec::new();
        match (command, self.status()) {
            (Command::Move(dir), Status::Playing) => self.move_hero(dir, &mut events),
            (Command::Wait, Status::Playing) => self.finish_turn(&mut events),
            (Command::Drink(item), Status::Playing) => self.drink(item, &mut events),
            (Command::Retry, Status::Playing | Status::Dead) => self.retry(&mut events),
            (Command::Restart, _) => self.begin(&mut events),
            (Command::Continue, Status::Cleared) => self.descend(&mut events),
            _ => return events,
        }
        if self.status() != Status::Playing {
            events.push(Event::Ended { status: self.status() });
        }
        events
    }

    fn begin(&mut self, events: &mut Vec<Event>) {
        let start = self.dungeon().start;
        self.now = Moment::new(start, self.brought.0, self.brought.1.clone());
        events.push(Event::Began { retry: false });
        self.arrive(start, events);
        self.meet_objectives(events);
        self.checkpoint = self.now.clone();
    }

    fn descend(&mut self, events: &mut Vec<Event>) {
        let next = &self.world.dungeons()[self.stage + 1];
        let items = next.carried_from(self.dungeon(), self.now.progress.items());
        self.brought = (self.now.life, items);
        self.stage += 1;
        self.begin(events);
    }

    fn retry(&mut self, events: &mut Vec<Event>) {
        let least = if self.now.life == 0 { self.dungeon().life.div_ceil(2) } else { 0 };
        self.now = self.checkpoint.clone();
        self.now.life = self.now.life.max(least);
        events.push(Event::Began { retry: true });
    }

    /// Puts the hero on a tile, or on the nearest free one if an enemy is there.
    fn arrive(&mut self, spot: Spot, events: &mut Vec<Event>) {
        let (dungeon, seed) = (&self.world.dungeons()[self.stage], self.seed);
        let fresh = || Arc::new(enemy::roll_room(dungeon, spot.room, seed));
        self.now.enemies.entry(spot.room).or_insert_with(fresh);
        self.now.progress.set(Mark::Visited(spot.room), true);
        self.now.hero = spot;
        let taken = self.enemy_tiles();
        match route::nearest_free(self.room(), spot.at, |at| taken.contains(&at)) {
            Some(at) => self.now.hero.at = at,
            // With nowhere else to land, the door must still work, as the checker counts on it.
            None => self.wound_enemy(spot.at, u32::MAX, events),
        }
    }

    fn meet_objectives(&mut self, events: &mut Vec<Event>) {
        let dungeon = &self.world.dungeons()[self.stage];
        let Moment { progress, enemies, .. } = &mut self.now;
        let defeated = |_: &Progress, kind: KindId| {
            dungeon.each_room().all(|(id, room)| match enemies.get(&id) {
                Some(living) => living.iter().all(|enemy| enemy.kind != kind),
                None => room.enemies.values().all(|placed| *placed != kind),
            })
        };
        let met = progress.meet_objectives(dungeon, defeated);
        events.extend(met.into_iter().map(|index| Event::ObjectiveMet { index }));
    }

    fn enemies_mut(&mut self) -> &mut Vec<Enemy> {
        Arc::make_mut(self.now.enemies.entry(self.now.hero.room).or_default())
    }

    fn enemy_tiles(&self) -> BTreeSet<Point> {
        self.enemies().iter().map(|enemy| enemy.at).collect()
    }
}

impl Moment {
    fn new(hero: Spot, life: u32, items: Vec<ItemId>) -> Self {
        Self { hero, life, progress: Progress::new(items), enemies: BTreeMap::new() }
    }
}

/// Where a hero would first stand in a room: by the fewest doors from the start, or else anywhere.
fn entrance(dungeon: &Dungeon, id: RoomId) -> Option<Spot> {
    let mut arrivals = vec![dungeon.start];
    let mut seen = BTreeSet::from([dungeon.start.room]);
    let mut next = 0;
    while let Some(&Spot { room, .. }) = arrivals.get(next) {
        let onward = dungeon.room(room).doors.values().map(|door| door.to);
        arrivals.extend(onward.filter(|to| seen.insert(to.room)));
        next += 1;
    }
    let room = dungeon.room(id);
    let anywhere =
        room.doors.keys().copied().chain(room.rect().points()).map(|at| Spot::new(id, at));
    arrivals.into_iter().chain(anywhere).find(|spot| spot.room == id && room.can_stand(spot.at))
}
