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
mod command;
mod content;
mod prison;
mod rooms;
mod site;
mod time;

pub use build::{Area, Build, Plan, Skip, Tally, Verdict};
pub use command::{Command, Outcome, Refusal};
pub use content::{
    Colour, FloorDef, FloorMaterial, ObjectDef, ObjectKind, Pattern, RoomDef, RoomType, WallDef,
    WallMaterial,
};
pub use prison::{Prison, Setup, Snapshot};
pub use rooms::{Problem, Room, Rooms};
pub use site::{Axis, Door, DoorKind, Lock, Object, ObjectTile, Site, Structure, Tile};
pub use time::{TICKS_PER_SECOND, Tick};
