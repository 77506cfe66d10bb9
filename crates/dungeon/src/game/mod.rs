//! One playing of a world.

mod enemy;
mod event;
mod fight_message;
mod history;
mod map;
mod message;
mod moment;
mod preview;
mod route;
mod saved_room;
mod scent;
mod sight;
mod snapshot;
mod trial;
mod turn;
mod view;

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub use enemy::Enemy;
pub use event::{Actor, Command, Event, Passage, Status};
use history::History;
pub use map::MapRoom;
pub(crate) use moment::{Moment, Rosters};
pub use snapshot::{Snapshot, UnknownDungeon};
pub(crate) use turn::Turn;

use crate::{Dungeon, ItemId, RoomId, Spot, World};

/// A game in progress. Clones share the world, and hashing covers the state alone: two games that
/// differ only in the turns that can be taken back have one hash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    world: Arc<World>,
    seed: u64,
    /// The dungeon being played, by its place in the world.
    stage: usize,
    /// The life and items that the hero brought to this dungeon.
    brought: (u32, Vec<ItemId>),
    frame: Frame,
    history: History,
}

/// All that commands change within one dungeon.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Frame {
    turns: u64,
    /// As things were on entering this room.
    checkpoint: Moment,
    now: Moment,
}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { world: _, seed, stage, brought, frame, history: _ } = self;
        let Frame { turns, checkpoint, now } = frame;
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
        game.frame.now = Moment::new(entrance, game.frame.now.life, Vec::new());
        game.turn(&mut Vec::new()).begin();
        game.frame.checkpoint = game.frame.now.clone();
        Some(game)
    }

    fn at_stage(world: Arc<World>, seed: u64, stage: usize) -> Self {
        let dungeon = &world.dungeons()[stage];
        let now = Moment::new(dungeon.start, dungeon.life, Vec::new());
        let (brought, history) = ((dungeon.life, Vec::new()), History::default());
        let frame = Frame { turns: 0, checkpoint: now.clone(), now };
        let mut game = Self { world, seed, stage, brought, frame, history };
        game.begin(&mut Vec::new());
        game
    }

    /// Carries out a command. One that does not apply changes nothing, and has no events.
    pub fn play(&mut self, command: Command) -> Vec<Event> {
        let mut events = Vec::new();
        let is_kept =
            self.dungeon().takes_back && !matches!(command, Command::Back | Command::Continue);
        let before = (is_kept && self.history.needs_frame()).then(|| self.frame.clone());
        if !self.carry_out(command, &mut events) {
            return events;
        }
        if is_kept {
            self.history.record(before, command);
        }
        if self.status() != Status::Playing {
            events.push(Event::Ended { status: self.status() });
        }
        events
    }

    /// Tells whether the command applied.
    fn carry_out(&mut self, command: Command, events: &mut Vec<Event>) -> bool {
        match (command, self.status()) {
            (Command::Retry, Status::Playing | Status::Dead) => self.retry(events),
            (Command::Restart, _) => self.begin(events),
            (Command::Continue, Status::Cleared) => self.descend(events),
            (Command::Back, _) => return self.take_back(events),
            (_, Status::Playing) => return self.take_turn(command, events),
            _ => return false,
        }
        true
    }

    fn turn<'a>(&'a mut self, events: &'a mut Vec<Event>) -> Turn<'a> {
        let (dungeon, Frame { checkpoint, now, .. }) =
            (&self.world.dungeons()[self.stage], &mut self.frame);
        let (seed, brought) = (self.seed, self.brought.0);
        Turn { dungeon, seed, brought, now, events, checkpoint: Some(checkpoint) }
    }

    fn take_turn(&mut self, command: Command, events: &mut Vec<Event>) -> bool {
        let applied = self.turn(events).play(command);
        let is_idle = |event: &Event| {
            matches!(event, Event::Bumped { .. } | Event::Refused { .. } | Event::Groped { .. })
        };
        if !events.iter().all(is_idle) {
            self.frame.turns = self.frame.turns.saturating_add(1);
        }
        applied
    }

    fn begin(&mut self, events: &mut Vec<Event>) {
        self.frame.now = Moment::new(self.dungeon().start, self.brought.0, self.brought.1.clone());
        events.push(Event::Began { retry: false });
        let mut turn = self.turn(events);
        turn.begin();
        turn.meet_objectives();
        self.frame.checkpoint = self.frame.now.clone();
    }

    fn descend(&mut self, events: &mut Vec<Event>) {
        let next = &self.world.dungeons()[self.stage + 1];
        let items = next.carried_from(self.dungeon(), self.frame.now.progress.items());
        self.brought = (self.frame.now.life, items);
        self.stage += 1;
        self.history = History::default();
        self.begin(events);
    }

    fn retry(&mut self, events: &mut Vec<Event>) {
        let least = if self.life() == 0 { self.dungeon().life.div_ceil(2) } else { 0 };
        self.frame.now = self.frame.checkpoint.clone();
        self.frame.now.life = self.frame.now.life.max(least);
        events.push(Event::Began { retry: true });
    }

    fn take_back(&mut self, events: &mut Vec<Event>) -> bool {
        let Some(mut chapter) = self.history.reopen() else { return false };
        chapter.commands.pop();
        self.frame = Frame::clone(&chapter.start);
        chapter.commands.into_iter().for_each(|command| _ = self.play(command));
        events.push(Event::TookBack {});
        true
    }
}

/// Where a hero would first stand in a room: by the fewest doors from the start, or else anywhere.
fn entrance(dungeon: &Dungeon, id: RoomId) -> Option<Spot> {
    let mut arrivals = vec![dungeon.start];
    let mut seen = BTreeSet::from([dungeon.start.room]);
    let mut next = 0;
    while let Some(&Spot { room, .. }) = arrivals.get(next) {
        let onward = dungeon.room(room).exits().map(|exit| exit.1);
        arrivals.extend(onward.filter(|to| seen.insert(to.room)));
        next += 1;
    }
    let room = dungeon.room(id);
    let anywhere =
        room.doors.keys().copied().chain(room.rect().points()).map(|at| Spot::new(id, at));
    arrivals.into_iter().chain(anywhere).find(|spot| spot.room == id && room.can_stand(spot.at))
}
