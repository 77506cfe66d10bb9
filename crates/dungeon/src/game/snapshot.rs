//! A game's state in names and positions, with no ids. It is what a save holds, and how a game
//! crosses over to an edited world.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use turnkey_grid::{Dir, Point};

use super::history::MAX_COMMANDS;
use super::saved_room::{SavedRoom, hold};
use super::{Command, Enemy, Frame, Game, Moment};
use crate::rules::Mark;
use crate::{Dungeon, Goal, ItemId, RoomId, Spot, SwitchId, World};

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
    #[serde(default)]
    past: Option<Box<SavedPast>>,
}

/// The earliest state that can be gone back to, and the commands since.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedPast {
    turns: u64,
    checkpoint: SavedMoment,
    now: SavedMoment,
    commands: Vec<SavedCommand>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedCommand {
    Move(Dir),
    Wait,
    Drink(String),
    Retry,
    Restart,
    Shoot(Dir),
    Throw(Dir),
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
    /// Each room with a switch that one of its plates holds on.
    #[serde(default)]
    held: BTreeSet<(String, String)>,
    #[serde(default)]
    beat: u8,
    #[serde(default)]
    alarm: u8,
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
        let past = self.history.start().map(|start| SavedPast {
            turns: start.turns,
            checkpoint: SavedMoment::of(&start.checkpoint, dungeon),
            now: SavedMoment::of(&start.now, dungeon),
            commands: self.history.commands().map(|one| SavedCommand::of(one, dungeon)).collect(),
        });
        Snapshot {
            seed: self.seed,
            turns: self.frame.turns,
            dungeon: dungeon.id.clone(),
            brought_life: self.brought.0,
            brought_items: item_names(dungeon, &self.brought.1),
            checkpoint: SavedMoment::of(&self.frame.checkpoint, dungeon),
            now: SavedMoment::of(&self.frame.now, dungeon),
            past: past.map(Box::new),
        }
    }

    /// The game that a snapshot was taken of. If the world has changed, whatever still has its name
    /// and place keeps its state, the rest starts afresh, and the hero stays as near as can be.
    /// Earlier turns can be taken back only if they still lead to this state.
    pub fn restore(world: Arc<World>, saved: &Snapshot) -> Result<Self, UnknownDungeon> {
        let stage = world.dungeons().iter().position(|dungeon| dungeon.id == saved.dungeon);
        let stage = stage.ok_or_else(|| UnknownDungeon(saved.dungeon.clone()))?;
        let mut game = Self::at_stage(world, saved.seed, stage);
        game.brought = (saved.brought_life.max(1), item_ids(game.dungeon(), &saved.brought_items));
        game.resume(saved.turns, &saved.checkpoint, &saved.now);
        let replayed = saved.past.as_ref().and_then(|past| game.clone().replay(past));
        Ok(replayed.filter(|replayed| replayed.frame == game.frame).unwrap_or(game))
    }

    /// This game in an edited world, as [`Self::restore`] gives it. If its dungeon is gone, a new one.
    #[must_use]
    pub fn carried_over(&self, world: Arc<World>) -> Self {
        Self::restore(world.clone(), &self.snapshot())
            .unwrap_or_else(|_| Self::new(world, self.seed))
    }

    fn resume(&mut self, turns: u64, checkpoint: &SavedMoment, now: &SavedMoment) {
        let [checkpoint, now] = [checkpoint, now].map(|saved| {
            self.frame.now = saved.restore(self.dungeon(), self.seed);
            let events = &mut Vec::new();
            let mut turn = self.turn(events);
            turn.call_roster();
            turn.step_off_enemy();
            turn.weigh_edited_rooms();
            self.frame.now.clone()
        });
        self.frame = Frame { turns, checkpoint, now };
    }

    fn replay(mut self, past: &SavedPast) -> Option<Self> {
        self.resume(past.turns, &past.checkpoint, &past.now);
        for command in past.commands.iter().take(MAX_COMMANDS) {
            self.play(command.restore(self.dungeon())?);
        }
        Some(self)
    }
}

impl SavedCommand {
    fn of(command: Command, dungeon: &Dungeon) -> Self {
        match command {
            Command::Move(dir) => Self::Move(dir),
            Command::Drink(item) => Self::Drink(dungeon.item(item).name.clone()),
            Command::Retry => Self::Retry,
            Command::Restart => Self::Restart,
            Command::Shoot(dir) => Self::Shoot(dir),
            Command::Throw(dir) => Self::Throw(dir),
            // `Continue` and `Back` are never stored in a history.
            Command::Wait | Command::Continue | Command::Back => Self::Wait,
        }
    }

    fn restore(&self, dungeon: &Dungeon) -> Option<Command> {
        Some(match *self {
            Self::Move(dir) => Command::Move(dir),
            Self::Wait => Command::Wait,
            Self::Drink(ref name) => Command::Drink(dungeon.item_named(name)?),
            Self::Retry => Command::Retry,
            Self::Restart => Command::Restart,
            Self::Shoot(dir) => Command::Shoot(dir),
            Self::Throw(dir) => Command::Throw(dir),
        })
    }
}

impl SavedMoment {
    fn of(moment: &Moment, dungeon: &Dungeon) -> Self {
        let name = |room: RoomId| dungeon.room(room).name.clone();
        let room = |(id, living): (RoomId, Arc<Vec<Enemy>>)| {
            (name(id), SavedRoom::of(dungeon, id, &living))
        };
        let mut rooms: BTreeMap<_, _> = moment.rosters().into_iter().map(room).collect();
        let (mut switches, mut met, mut held) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for &mark in moment.progress.marks() {
            match mark {
                Mark::On(id) => _ = switches.insert(dungeon.switch_name(id).into()),
                Mark::Held(id, room) => {
                    _ = held.insert((name(room), dungeon.switch_name(id).into()))
                }
                Mark::Met(index) => _ = met.insert(goal_name(dungeon, index)),
                _ => {}
            }
            if let Some(spot) = mark.spot() {
                rooms.entry(name(spot.room)).or_default().note(dungeon, mark);
            }
        }
        let Moment { hero: Spot { room, at }, life, beat, alarm, .. } = *moment;
        let items = item_names(dungeon, moment.progress.items());
        Self { room: name(room), at, life, items, switches, met, rooms, held, beat, alarm }
    }

    fn restore(&self, dungeon: &Dungeon, seed: u64) -> Moment {
        let hero = self.hero(dungeon).unwrap_or(dungeon.start);
        let mut moment = Moment::new(hero, self.life, item_ids(dungeon, &self.items));
        (moment.beat, moment.alarm) =
            (self.beat % dungeon.room(hero.room).beats.max(1), self.alarm);
        let mut marks = Vec::new();
        for (id, room) in dungeon.each_room() {
            let Some(saved) = self.rooms.get(&room.name) else { continue };
            marks.extend(saved.marks(dungeon, id));
            Arc::make_mut(&mut moment.elsewhere)
                .insert(id, Arc::new(saved.survivors(dungeon, id, seed)));
        }
        let on = (0..).zip(&dungeon.switches).filter(|(_, name)| self.switches.contains(*name));
        marks.extend(on.map(|(id, _)| Mark::On(SwitchId(id))));
        let objectives = 0..dungeon.objectives.len();
        let met = objectives.filter(|index| self.met.contains(&goal_name(dungeon, *index)));
        marks.extend(met.map(Mark::Met));
        marks.sort();
        marks.into_iter().for_each(|mark| moment.progress.add(mark));
        moment.progress.set(Mark::Visited(hero.room), true);
        hold(dungeon, &mut moment.progress, &self.held);
        moment
    }

    fn hero(&self, dungeon: &Dungeon) -> Option<Spot> {
        let id = dungeon.room_named(&self.room)?;
        let room = dungeon.room(id);
        if room.might_stand(self.at) {
            return Some(Spot::new(id, self.at));
        }
        let gap = |at: &Point| at.manhattan_distance(self.at);
        let nearest = room.rect().points().filter(|at| room.can_stand(*at)).min_by_key(gap)?;
        Some(Spot::new(id, nearest))
    }
}

fn goal_name(dungeon: &Dungeon, index: usize) -> String {
    match dungeon.objectives[index].goal {
        Goal::Collect(item) => format!("collect {}", dungeon.item(item).name),
        Goal::Reach(room) => format!("reach {}", dungeon.room(room).name),
        Goal::Defeat(kind) => format!("defeat {}", dungeon.kind(kind).name),
        Goal::Switches(group) => {
            let names: BTreeSet<_> =
                dungeon.group(group).iter().map(|id| dungeon.switch_name(*id)).collect();
            format!("switches {}", Vec::from_iter(names).join(" "))
        }
    }
}

fn item_names(dungeon: &Dungeon, items: &[ItemId]) -> Vec<String> {
    items.iter().map(|item| dungeon.item(*item).name.clone()).collect()
}

fn item_ids(dungeon: &Dungeon, names: &[String]) -> Vec<ItemId> {
    names.iter().filter_map(|name| dungeon.item_named(name)).collect()
}
