//! Building: a [`Build`] is judged into a [`Plan`], which the preview draws and the prison applies.

mod blueprint;
mod drawing;
mod fittings;
mod furniture;
mod history;
mod limits;
mod moving;
mod painting;
mod plan;
mod prices;
mod repair;
mod restore;
mod stamp;
mod structures;
mod support;
mod wiring;

use turnkey_grid::{Dir, Point, Pos, Rect};

use crate::content::{
    Content, DoorKind, FloorMaterial, ObjectKind, RoomType, Utility, WallMaterial,
};
use crate::rooms::Rooms;
use crate::site::{Axis, Object, Sector, Site, Sketch, TileLayer};
use crate::utilities::Supply;

pub use blueprint::{Blueprint, CopyError};
pub use drawing::DrawError;
pub(crate) use history::History;
pub(crate) use limits::Limits;
pub use plan::{Plan, Skip, Tally, Verdict};
pub(crate) use prices::{price_of_repair, worth};
pub(crate) use restore::restore;

/// A rectangle on one level. It may reach past the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    /// Its tiles.
    pub rect: Rect,
    /// Its level.
    pub level: i32,
}

/// One change to what is built, and one step of undo.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Build {
    /// Lays or replaces the floor of the whole area.
    Floor { area: Area, material: FloorMaterial },
    /// Builds the area's outline.
    Wall { area: Area, material: WallMaterial },
    /// Builds a door. Without an axis, it follows the walls beside it.
    Door { at: Pos, kind: DoorKind, axis: Option<Axis> },
    /// Builds stairs up from a tile.
    Stairs { at: Pos },
    /// Places one object.
    Place(Object),
    /// Places objects side by side: the first with its north-west tile at `from`, and the rest
    /// toward `to` in both directions, as far as they reach it.
    PlaceMany { from: Pos, to: Point, kind: ObjectKind, facing: Dir },
    /// Removes what stands in the area, and if told its floors, cables and pipes.
    Demolish { area: Area, floors: bool },
    /// Stores a room type on the area.
    Paint { area: Area, room: RoomType },
    /// Stores a room type on the whole enclosed space around a tile.
    Fill { at: Pos, room: RoomType },
    /// Clears the area's room types.
    Erase { area: Area },
    /// Builds a blueprint with its north-west tile at `from`, and repeats it as far as `to`.
    Stamp { blueprint: Blueprint, from: Pos, to: Point },
    /// Builds the area's outline, and lays a floor wherever the area has none.
    Shell { area: Area, wall: WallMaterial, floor: FloorMaterial },
    /// Moves the object on a tile, so that its north-west tile is `to`. It keeps its facing unless told.
    Move { from: Pos, to: Pos, facing: Option<Dir> },
    /// Repairs the object, door or fence on a tile, or without one all that is worn or broken.
    Repair { at: Option<Pos> },
    /// Puts the area in a sector.
    Sector { area: Area, sector: Sector },
    /// Puts the whole enclosed space around a tile in a sector.
    FillSector { at: Pos, sector: Sector },
    /// Marks the area on the planning layer, or without a mark clears it.
    Sketch { area: Area, sketch: Option<Sketch> },
    /// Lays cable or pipe along the area's outline, under whatever stands there.
    Line { area: Area, utility: Utility },
    /// Takes up the area's cable or pipe.
    RemoveLine { area: Area, utility: Utility },
    /// Lays the cheapest cable and pipe that supply everything in the room around a tile.
    Connect { at: Pos },
}

impl Area {
    /// A rectangle on a level.
    pub fn new(rect: Rect, level: i32) -> Self {
        Self { rect, level }
    }

    /// A single tile.
    pub fn at(pos: Pos) -> Self {
        Self::new(Rect::at(pos.point()), pos.z)
    }
}

impl Build {
    /// The tiles that it names.
    fn area(&self) -> Area {
        match *self {
            Self::Floor { area, .. }
            | Self::Wall { area, .. }
            | Self::Demolish { area, .. }
            | Self::Paint { area, .. }
            | Self::Shell { area, .. }
            | Self::Sector { area, .. }
            | Self::Sketch { area, .. }
            | Self::Line { area, .. }
            | Self::RemoveLine { area, .. }
            | Self::Erase { area } => area,
            Self::Move { from: at, .. } | Self::Connect { at } | Self::FillSector { at, .. } => {
                Area::at(at)
            }
            Self::Repair { at } => Area::at(at.unwrap_or_default()),
            Self::Door { at, .. } | Self::Stairs { at } | Self::Fill { at, .. } => Area::at(at),
            Self::Place(object) => Area::new(object.footprint(), object.at.z),
            Self::PlaceMany { from, to, .. } | Self::Stamp { from, to, .. } => {
                Area::new(Rect::spanning(from.point(), to), from.z)
            }
        }
    }

    /// The same command with the kinds of a game's content, if that has them.
    fn within(&self, content: Content) -> Option<Self> {
        let mut build = self.clone();
        match &mut build {
            Self::Floor { material, .. } => *material = material.within(content)?,
            Self::Wall { material, .. } => *material = material.within(content)?,
            Self::Place(Object { kind, .. }) | Self::PlaceMany { kind, .. } => {
                *kind = kind.within(content)?;
            }
            Self::Paint { room, .. } | Self::Fill { room, .. } => *room = room.within(content)?,
            Self::Shell { wall, floor, .. } => {
                (*wall, *floor) = (wall.within(content)?, floor.within(content)?)
            }
            // A blueprint's pieces are planned one by one.
            Self::Stamp { .. }
            | Self::Move { .. }
            | Self::Repair { .. }
            | Self::Sector { .. }
            | Self::FillSector { .. }
            | Self::Line { .. }
            | Self::RemoveLine { .. }
            | Self::Connect { .. }
            | Self::Sketch { .. }
            | Self::Door { .. }
            | Self::Stairs { .. }
            | Self::Demolish { .. }
            | Self::Erase { .. } => {}
        }
        Some(build)
    }

    /// The layer that it builds on.
    fn layer(&self) -> TileLayer {
        match self {
            Self::Floor { .. } => TileLayer::Floor,
            Self::Place(Object { kind, .. }) | Self::PlaceMany { kind, .. }
                if kind.def().mount.is_some() =>
            {
                TileLayer::Fitting
            }
            Self::Paint { .. } | Self::Fill { .. } | Self::Erase { .. } => TileLayer::Room,
            Self::Wall { .. }
            | Self::Door { .. }
            | Self::Stairs { .. }
            | Self::Place(_)
            | Self::PlaceMany { .. }
            | Self::Demolish { .. }
            | Self::Shell { .. }
            | Self::Move { .. }
            | Self::Stamp { .. } => TileLayer::Structure,
            Self::Repair { .. } => TileLayer::Condition,
            Self::Sector { .. } | Self::FillSector { .. } => TileLayer::Sector,
            Self::Sketch { .. } => TileLayer::Sketch,
            Self::Line { .. } | Self::RemoveLine { .. } | Self::Connect { .. } => TileLayer::Lines,
        }
    }

    /// The same command, with its tile 0,0,0 moved to `origin`.
    fn shifted(&self, origin: Pos) -> Self {
        let shift = |pos: Pos| (origin.point() + pos.point()).on(origin.z + pos.z);
        let mut build = self.clone();
        match &mut build {
            Self::Floor { area, .. }
            | Self::Wall { area, .. }
            | Self::Demolish { area, .. }
            | Self::Paint { area, .. }
            | Self::Shell { area, .. }
            | Self::Sector { area, .. }
            | Self::Sketch { area, .. }
            | Self::Line { area, .. }
            | Self::RemoveLine { area, .. }
            | Self::Erase { area } => {
                let [min, max] = [area.rect.min(), area.rect.max()].map(|at| at + origin.point());
                *area = Area::new(Rect::spanning(min, max), area.level + origin.z);
            }
            Self::Door { at, .. }
            | Self::Stairs { at }
            | Self::Fill { at, .. }
            | Self::FillSector { at, .. }
            | Self::Connect { at }
            | Self::Place(Object { at, .. }) => *at = shift(*at),
            Self::Move { from, to, .. } => (*from, *to) = (shift(*from), shift(*to)),
            Self::Repair { at } => *at = at.map(shift),
            Self::PlaceMany { from, to, .. } | Self::Stamp { from, to, .. } => {
                (*from, *to) = (shift(*from), *to + origin.point());
            }
        }
        build
    }
}

/// What every plan is made from.
#[derive(Clone, Copy)]
pub(crate) struct Planner<'a> {
    pub(crate) site: &'a Site,
    pub(crate) content: Content,
    /// The money, in a career.
    pub(crate) money: Option<i64>,
    pub(crate) limits: Limits<'a>,
    /// The grids, in a game with utilities.
    pub(crate) supply: Option<&'a Supply>,
}

/// The one rule behind both the preview and the command.
pub(crate) fn plan(planner: Planner, rooms: &Rooms, build: &Build) -> Plan {
    let own = build.within(planner.content).ok_or(Skip::NotInContent);
    let build = match own.and_then(|it| planner.limits.allows(planner.content, &it).map(|()| it)) {
        Ok(build) => build,
        Err(reason) => {
            let area = build.area();
            return Plan::of_points(planner, area, std::iter::once(area.rect.min()), |_, _| {
                Err(reason)
            });
        }
    };
    let mut plan = judge(planner, rooms, &build);
    fittings::take_down_unsupported(planner.site, &mut plan);
    plan
}

fn judge(planner: Planner, rooms: &Rooms, build: &Build) -> Plan {
    match *build {
        Build::Floor { area, material } => structures::floor(planner, area, material),
        Build::Wall { area, material } => structures::wall(planner, area, material),
        Build::Door { at, kind, axis } => structures::door(planner, at, kind, axis),
        Build::Stairs { at } => structures::stairs(planner, at),
        Build::Demolish { area, floors } => structures::demolish(planner, area, floors),
        Build::Place(object) => furniture::place(planner, object, object.at.point()),
        Build::PlaceMany { from, to, kind, facing } => {
            furniture::place(planner, Object { kind, at: from, facing }, to)
        }
        Build::Paint { area, room } => painting::paint(planner, area, room),
        Build::Fill { at, room } => painting::fill(planner, rooms, at, room),
        Build::Erase { area } => painting::erase(planner, area),
        Build::Shell { area, wall, floor } => structures::shell(planner, area, wall, floor),
        Build::Move { from, to, facing } => moving::relocate(planner, from, to, facing),
        Build::Repair { at } => repair::repair(planner, at),
        Build::Line { area, utility } => wiring::lay(planner, area, utility),
        Build::RemoveLine { area, utility } => wiring::take_up(planner, area, utility),
        Build::Connect { at } => wiring::connect(planner, rooms, at),
        Build::Sector { area, sector } => painting::sector(planner, area, sector),
        Build::FillSector { at, sector } => painting::fill_sector(planner, rooms, at, sector),
        Build::Sketch { area, sketch } => painting::sketch(planner, area, sketch),
        Build::Stamp { ref blueprint, from, to } => {
            stamp::stamp(planner, rooms, blueprint, from, to)
        }
    }
}
