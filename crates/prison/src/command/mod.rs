//! What can be done to a prison, and what comes of it.

mod campaign;
mod management;
mod orders;

use turnkey_grid::Pos;

use crate::build::{Build, Tally};
use crate::content::{Activity, Crisis, Risk, Role, Topic};
use crate::named::named_enum;
use crate::people::Offence;
use crate::person_id::PersonId;
use crate::site::{Condition, Lock, Tile};
use crate::state::{BeatId, Intake, MealQuality, Searches};

pub(crate) use campaign::*;
pub(crate) use management::*;
pub(crate) use orders::*;

/// All that a player, a script or a test can do to a prison, apart from letting time pass.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Command {
    /// Changes what is built.
    Build(Build),
    /// Takes back the last build command.
    Undo,
    /// Builds again what was last undone.
    Redo,
    /// Sets tiles outright, for a sum in a career. It is how a replay repeats an undo, and it ends the history.
    Restore { tiles: Vec<(Pos, Tile)>, cost: i64 },
    /// Sets the lock of the door on a tile.
    Lock(Pos, Lock),
    /// Sets the condition of the object, door or fence on a tile, in the sandbox only. It is how a
    /// scenario's site comes to be run down.
    Damage(Pos, Condition),
    /// Adds people, in the sandbox only.
    Spawn { role: Role, at: Pos, count: u32 },
    /// Adds a member of staff, who is paid in a career.
    Hire { role: Role, at: Pos },
    /// Removes a member of staff.
    Fire(PersonId),
    /// Has people drop their routine, walk to a tile and wait there.
    Send(Who, Pos),
    /// Returns people who were sent to their routine.
    Release(Who),
    /// Sets the hours from `from` up to `to`, which may lie past midnight.
    Regime { from: u8, to: u8, activity: Activity },
    /// Has guards search prisoners.
    Search(Who),
    /// Keeps prisoners in their cells, whatever the regime says, or ends that.
    Lockdown(bool),
    /// Says which prisoners a career accepts.
    Intake(Intake),
    /// Gives someone a name of up to 60 characters.
    Rename(PersonId, String),
    /// Gives a prisoner the bed on a tile. Its owner, if any, finds another.
    AssignBed(PersonId, Pos),
    /// Moves the game to the newest rule set, with every option off.
    Upgrade,
    /// Adds prisoners of one risk, in the sandbox only.
    SpawnPrisoners { at: Pos, count: u32, risk: Risk },
    /// As [`Self::Regime`], for the timetable of one risk.
    RegimeFor { risk: Risk, from: u8, to: u8, activity: Activity },
    /// Posts a number of guards in the space around a tile. Zero guards ends the post there.
    Post { at: Pos, guards: u32 },
    /// Has a guard walk through these tiles in turn, round and round.
    Patrol(Vec<Pos>),
    /// Ends a post or a patrol.
    EndBeat(BeatId),
    /// Classifies prisoners as another risk, which gives them its timetable and its sectors.
    Classify(Who, Risk),
    /// Changes one point of the policy.
    Policy(PolicyChange),
    /// As [`Self::Lockdown`], for the sectors and the prisoners of one risk.
    LockSector(Risk, bool),
    /// Answers the riot that is on.
    Quell(Response),
    /// Orders a topic of research, and whatever it waits for.
    Research(Topic),
    /// Takes a topic out of the queue.
    StopResearch(Topic),
    /// Pays a prisoner to tell on the others, or ends that.
    Inform(PersonId, bool),
    /// Announces an event, in the sandbox only. A fire can be given its tile.
    Announce(Crisis, Option<Pos>),
}

/// One point of the [`crate::Policy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PolicyChange {
    /// The hours that an offence costs, up to [`crate::Policy::MAX_HOURS`].
    Punishment(Offence, u8),
    /// How often prisoners are searched.
    Searches(Searches),
    /// How good the meals are.
    Meals(MealQuality),
    /// The highest chance in a hundred of offending again at which parole is granted.
    Parole(u8),
}

named_enum! {
    /// What can be sent against a riot.
    #[non_exhaustive]
    pub enum Response {
        /// Every guard goes in, even where rioters hold the ground. Some will be hurt.
        Guards = "guards",
        /// Officers in armour come from outside, for [`crate::Prison::price_of_help`].
        Help = "help",
    }
}

/// The people whom a command is for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Who {
    /// Everyone to whom it can apply.
    All,
    /// These, each of whom must exist.
    These(Vec<PersonId>),
}

/// What a command did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The counts of a build command, an undo or a redo.
    Built(Tally),
    /// How many doors, people or hours it changed.
    Changed(u64),
    /// The people whom it added.
    Added(Vec<PersonId>),
    /// The patrol that it added.
    Patrol(BeatId),
}

impl From<Build> for Command {
    fn from(build: Build) -> Self {
        Self::Build(build)
    }
}

impl From<PersonId> for Who {
    fn from(id: PersonId) -> Self {
        Self::These(vec![id])
    }
}
