//! Regions, reachability, routes, flow fields and crowds on a grid of several levels.
//!
//! A [`NavMap`] holds the tiles and answers questions about them. Every route is a shortest one,
//! and every answer depends on the tiles alone, never on what was asked or edited before. A
//! [`Crowd`] walks over a map, and is plain data that can be saved, compared and hashed.
//!
//! A straight step is 1 long, a diagonal √2 and stairs 3. A diagonal needs all four tiles of its
//! square to be walkable, and none of them a door.
//!
//! ```
//! use turnkey_grid::{Extent, Pos};
//! use turnkey_nav::{Blame, Class, Classes, Crowd, NavMap, Status, Tile};
//!
//! const STAFF: Class = Class::new(0);
//! const GUEST: Class = Class::new(1);
//!
//! // A corridor with a staff door half way along.
//! let extent = Extent::new(9, 1, 1)?;
//! let (start, door, end) = (Pos::new(0, 0, 0), Pos::new(4, 0, 0), Pos::new(8, 0, 0));
//! let mut map = NavMap::new(extent);
//! map.fill(extent.rect(), 0, Tile::Open);
//! map.set(door, Tile::Door(Classes::of(&[STAFF])));
//! assert_eq!(map.route(start, end, STAFF).unwrap().tiles(), 8.0);
//! assert_eq!(map.blame(start, end, GUEST), Some(Blame::Door(door)));
//!
//! // A guest waits until the door is opened, and then sets off unasked.
//! let mut crowd = Crowd::new(extent);
//! crowd.add(&map, 0, start, GUEST);
//! assert_eq!(crowd.go(&map, 0, end), Status::Stuck);
//! crowd.edit_map(&mut map, [(door, Tile::Door(Classes::ALL))]);
//! for _ in 0..50 {
//!     crowd.tick(&map, |event| println!("{event:?}"));
//! }
//! assert_eq!(crowd.walker(0).unwrap().status(), Status::Arrived);
//! # Ok::<(), turnkey_grid::ExtentError>(())
//! ```
//!
//! Items that are hidden from these pages serve Turnkey's other crates, and may change in any release.

mod blame;
mod crowd;
mod inspect;
mod length;
mod map;
mod nearest;
mod regions;
mod restriction;
mod route;
mod routing;
mod spot;
mod terrain;
mod tile;
mod work;

pub use blame::Blame;
pub use crowd::{Crowd, CrowdError, Event, GateUse, Pace, Status, Stride, Walker};
pub use inspect::StaleCache;
pub use length::Length;
pub use map::NavMap;
pub use regions::{Component, Region};
pub use route::Route;
pub use tile::{Class, Classes, Tile};
pub use work::Work;
