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
mod diagnostics;
mod geometry;
mod growing;
mod insight;
mod people;
mod places;
mod prison;
mod regime;
mod rooms;
mod routine;
mod site;
mod time;
mod timeline;
mod trouble;
mod world;

pub use build::{Area, Blueprint, Build, CopyError, DrawError, Plan, Skip, Tally, Verdict};
pub use career::{Account, Career, Day, Ending, Grant, Intake, Progress};
pub use command::{Command, Outcome, Refusal, Who};
pub use content::{
    Colour, FloorDef, FloorMaterial, ObjectDef, ObjectKind, Pattern, RoomDef, RoomType, WallDef,
    WallMaterial,
};
pub use diagnostics::Diagnostics;
pub use insight::{
    Alert, AlertKind, Cause, Consequences, Inquiry, PersonRef, Pose, Record, Severity, Status,
    Trouble,
};
pub use people::{Contraband, Mood, Need, NeedDef, PersonId, Risk, Role, Trait};
pub use prison::{Prison, Setup};
pub use regime::{Activity, Regime};
pub use rooms::{Problem, Room, Rooms};
pub use site::{Axis, Door, DoorKind, Lock, Object, ObjectTile, Site, Structure, Tile};
pub use time::{TICKS_PER_SECOND, Tick};
pub use timeline::{Origin, Replay};
pub use trouble::{Factor, Incident, IncidentKind, Sample};
pub use turnkey_nav as nav;
pub use world::{Access, Snapshot, Wear};
