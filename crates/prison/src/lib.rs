//! The rules of Turnkey's prison game. It knows no files, clock or screen, so the same seed and
//! commands give the same [`Prison::hash`] everywhere.
//!
//! ```
//! use turnkey_grid::{Point, Pos, Rect};
//! use turnkey_prison::{Area, Build, Prison, Problem, RoomType, Setup, WallMaterial};
//!
//! let mut prison = Prison::new(Setup::new(64, 64))?;
//! let area = Area::new(Rect::spanning(Point::new(1, 1), Point::new(5, 5)), 0);
//! let walls = Build::Wall { area, material: WallMaterial::default() };
//! assert_eq!(prison.plan(&walls).tally().changed, 16);
//! prison.execute(walls.into())?;
//!
//! let (at, room) = (Pos::new(2, 2, 0), RoomType::named("storage").unwrap());
//! prison.execute(Build::Fill { at, room }.into())?;
//! assert!(prison.rooms().at(at).unwrap().problems().eq([Problem::NoDoor]));
//! # Ok::<(), turnkey_prison::Refusal>(())
//! ```
//!
//! Items that are hidden from these pages serve Turnkey's other crates, and may change in any release.

mod build;
mod career;
mod command;
mod content;
mod crises;
mod geometry;
mod if_any;
mod insight;
mod jobs;
mod named;
mod padded_list;
mod people;
mod person_id;
mod places;
mod prison;
mod refusal;
mod rooms;
mod routine;
mod rules;
mod security;
mod site;
mod state;
mod tick;
mod time;
mod timeline;
mod utilities;
mod welfare;
mod words;
mod world;

pub use build::{Area, Blueprint, Build, CopyError, DrawError, Plan, Skip, Tally, Verdict};
pub use command::{Command, Outcome, PolicyChange, Response, Who};
pub use content::{
    Activity, ActivityDef, Circuit, Colour, Content, ContentError, ContentFault, ContentFiles,
    Crisis, CrisisDef, CrisisKind, Demand, DoorKind, Effect, EffectKind, Feed, FloorDef,
    FloorMaterial, Grant, Mount, Need, NeedDef, ObjectDef, ObjectGroup, ObjectKind, Pattern,
    Programme, ProgrammeDef, Risk, Role, RoleDef, RoomDef, RoomType, RuleOption, Scenario,
    ScenarioDef, Topic, TopicDef, Trait, Unlock, Utility, WallDef, WallMaterial,
};
pub use insight::{
    Action, Alert, AlertKind, Consequences, Factor, Inquiry, Labour, Network, PersonRef, Pose,
    ProgrammeProgress, Progress, Record, RoomStats, Severity, Staffing, Status, Story,
    TopicProgress, Trouble, Tunnel, WorkKind, WorkOrder,
};
pub use people::{Access, Contraband, ContrabandSource, Course, Informant, Mood, Offence};
pub use person_id::PersonId;
pub use places::{Grade, GradePart};
pub use prison::{Diagnostics, Handover, Past, Prison, Terms};
pub use refusal::Refusal;
pub use rooms::{Problem, Room, Rooms};
pub use rules::{Difficulty, RuleSet, Rules};
pub use site::{
    Axis, Condition, Door, Fitting, Lock, Object, ObjectTile, Sector, Site, Sketch, Structure, Tile,
};
pub use state::{
    Account, Beat, BeatId, Career, Day, Ending, Find, Incident, IncidentKind, Intake, MealQuality,
    Occurrence, Policy, Reform, Regime, RiotReport, Sample, Searches, Setup, Snapshot, Stage, Wear,
};
pub use time::{TICKS_PER_SECOND, Tick};
pub use timeline::{Origin, Replay};
pub use turnkey_nav as nav;
pub use words::Cause;
pub use world::Event;
