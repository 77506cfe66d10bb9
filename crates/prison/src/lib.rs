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

mod build;
mod career;
mod command;
mod content;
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
mod welfare;
mod words;
mod world;

pub use build::{Area, Blueprint, Build, CopyError, DrawError, Plan, Skip, Tally, Verdict};
pub use command::{Command, Outcome, PolicyChange, Response, Who};
pub use content::{
    Activity, ActivityDef, Colour, Content, ContentError, DoorKind, FloorDef, FloorMaterial, Grant,
    Mount, Need, NeedDef, ObjectDef, ObjectKind, Pattern, Risk, Role, RoleDef, RoomDef, RoomType,
    Trait, WallDef, WallMaterial,
};
pub use insight::{
    Alert, AlertKind, Consequences, Factor, Inquiry, PersonRef, Pose, Progress, Record, RoomStats,
    Severity, Staffing, Status, Story, Trouble, Tunnel, WorkKind, WorkOrder,
};
pub use people::{Access, Contraband, Mood, Offence};
pub use person_id::PersonId;
pub use places::{Grade, GradePart};
pub use prison::{Diagnostics, Prison};
pub use refusal::Refusal;
pub use rooms::{Problem, Room, Rooms};
pub use rules::{Difficulty, RuleOption, RuleSet, Rules};
pub use site::{
    Axis, Condition, Door, Fitting, Lock, Object, ObjectTile, Sector, Site, Sketch, Structure, Tile,
};
pub use state::{
    Account, Beat, BeatId, Career, Day, Ending, Incident, IncidentKind, Intake, MealQuality,
    Policy, Regime, RiotReport, Sample, Searches, Setup, Snapshot, Wear,
};
pub use time::{TICKS_PER_SECOND, Tick};
pub use timeline::{Origin, Replay};
pub use turnkey_nav as nav;
pub use words::Cause;
pub use world::Event;
