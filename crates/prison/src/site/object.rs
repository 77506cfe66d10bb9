//! Furniture on the map.

use serde::{Deserialize, Serialize};
use turnkey_grid::{Dir, Point, Pos, Rect};

use super::Structure;
use crate::content::{Mount, ObjectKind};
use crate::named::named_enum;

/// One tile of an object. Each knows the whole, so objects need no list or ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ObjectTile {
    pub(super) kind: ObjectKind,
    pub(super) facing: Dir,
    /// From the footprint's north-west tile to this one.
    pub(super) offset: [u8; 2],
}

/// A whole piece of furniture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Object {
    /// What it is.
    pub kind: ObjectKind,
    /// The north-west tile of its footprint.
    pub at: Pos,
    /// The side that it is used from.
    pub facing: Dir,
}

/// An object that hangs on a wall or the ceiling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fitting {
    /// What it is.
    pub kind: ObjectKind,
    /// The way that it faces. If it hangs on a wall, that is behind it.
    pub facing: Dir,
}

named_enum! {
    /// The state of an object, a door or a fence.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum Condition {
        /// It works.
        #[default]
        Sound = "sound",
        /// It went a day without its upkeep, and nobody uses it until it is tended.
        Neglected = "neglected",
        /// It still works, and will break within a week unless it is repaired.
        Worn = "worn",
        /// Nobody uses the object, and anyone passes the door or fence, until it is repaired.
        Broken = "broken",
    }
}

impl Condition {
    /// Whether a repair would do it good.
    pub fn needs_repair(self) -> bool {
        matches!(self, Self::Worn | Self::Broken)
    }

    pub(crate) fn works(self) -> bool {
        matches!(self, Self::Sound | Self::Worn)
    }
}

impl Fitting {
    /// The object, given that it hangs over `at`.
    #[doc(hidden)]
    pub fn whole(self, at: Pos) -> Object {
        Object { kind: self.kind, at, facing: self.facing }
    }

    /// The wall that it hangs on, if it is that kind.
    pub(crate) fn wall(self, at: Pos) -> Option<Pos> {
        (self.kind.def().mount == Some(Mount::Wall)).then(|| at.step(self.facing.opposite()))
    }
}

impl ObjectTile {
    /// What it is a part of.
    pub fn kind(self) -> ObjectKind {
        self.kind
    }

    /// Whether this is the footprint's north-west tile.
    pub(crate) fn is_anchor(self) -> bool {
        self.offset == [0, 0]
    }

    /// The whole object, given that this tile is at `pos`.
    pub fn whole(self, pos: Pos) -> Object {
        let offset = Point::new(self.offset[0].into(), self.offset[1].into());
        Object { kind: self.kind, at: pos - offset, facing: self.facing }
    }
}

impl Object {
    /// The tiles one step from any of its own, with those in front of it first.
    pub(crate) fn tiles_beside(self) -> impl Iterator<Item = Pos> {
        let front = self.facing;
        let sides = [front, front.opposite(), front.clockwise(), front.clockwise().opposite()];
        let beside = move |side| self.footprint().points().map(move |point| point.step(side));
        sides.into_iter().flat_map(beside).map(move |point| point.on(self.at.z))
    }

    /// The tiles that it stands on.
    pub fn footprint(self) -> Rect {
        let corner = self.at.point() + self.kind.size(self.facing) - Point::new(1, 1);
        Rect::spanning(self.at.point(), corner)
    }

    /// The tiles that share a side with its footprint: those to its right and left, and then those
    /// in front and behind.
    pub(crate) fn sides(self) -> impl Iterator<Item = Pos> + Clone {
        let (footprint, across) = (self.footprint(), self.facing.clockwise());
        let beside = move |side| footprint.points().map(move |point| point.step(side));
        let all = [across, across.opposite(), self.facing, self.facing.opposite()]
            .into_iter()
            .flat_map(beside);
        all.filter(move |point| !footprint.contains(*point)).map(move |point| point.on(self.at.z))
    }

    /// Each tile of the footprint, with what it stores.
    pub(crate) fn tiles(self) -> impl Iterator<Item = (Pos, Structure)> + Clone {
        self.footprint().points().map(move |point| {
            let offset = point - self.at.point();
            let offset = [offset.x as u8, offset.y as u8];
            let tile = ObjectTile { kind: self.kind, facing: self.facing, offset };
            (point.on(self.at.z), Structure::Object(tile))
        })
    }
}
