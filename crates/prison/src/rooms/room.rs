use turnkey_grid::Pos;

use super::object_set::ObjectSet;
use crate::content::{ObjectKind, RoomType};

/// All the tiles of one type in one space. It describes a moment: nothing stores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Room {
    /// What it is painted as.
    pub kind: RoomType,
    /// Its first tile in reading order.
    pub at: Pos,
    /// The number of its tiles.
    pub tiles: u32,
    pub(super) enclosed: bool,
    /// Whether it is an indoor room that only a fence encloses on some side.
    pub(crate) is_fenced: bool,
    pub(super) has_entrance: bool,
    pub(crate) shares_with: Option<RoomType>,
    pub(super) objects: ObjectSet,
}

/// A requirement that a room fails. Nobody uses a room that has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// Its space reaches the map's edge or a void, or from rule set 2 on a fence.
    /// [`crate::Rooms::gap`] says where.
    NotEnclosed,
    /// Its space holds a room of another type.
    SharedSpace,
    /// It has fewer tiles than its type's minimum.
    TooSmall,
    /// Its space has no door, stairs or landing.
    NoDoor,
    /// No object of this kind stands in it.
    Missing(ObjectKind),
}

impl Room {
    /// Each requirement of its type, as the problem that failing it would be, and whether it is met.
    pub fn checklist(&self) -> impl Iterator<Item = (Problem, bool)> + use<> {
        let (room, def) = (*self, self.kind.def());
        let layout = [
            def.indoor.then_some((Problem::NotEnclosed, room.enclosed && !room.is_fenced)),
            def.indoor.then_some((Problem::SharedSpace, room.shares_with.is_none())),
            Some((Problem::TooSmall, room.tiles >= def.minimum)),
            def.indoor.then_some((Problem::NoDoor, room.has_entrance)),
        ];
        let furniture =
            def.requires.iter().map(move |kind| (Problem::Missing(*kind), room.has(*kind)));
        layout.into_iter().flatten().chain(furniture)
    }

    /// All that is wrong with it.
    pub fn problems(&self) -> impl Iterator<Item = Problem> + use<> {
        self.checklist().filter(|(_, met)| !met).map(|(problem, _)| problem)
    }

    /// Whether it has no problems.
    pub fn is_valid(&self) -> bool {
        self.problems().next().is_none()
    }

    /// The most prisoners that it holds without feeling crowded.
    pub fn comfortable_for(&self) -> u32 {
        (self.tiles / u32::from(self.kind.def().space.get())).max(1)
    }

    /// Whether such an object, or one that stands in for it, is on one of its tiles.
    pub fn has(&self, kind: ObjectKind) -> bool {
        self.objects.contains(kind)
    }
}

impl Problem {
    /// Its name in a script's answers, such as `no_door` or `missing:bed`.
    pub fn name(self) -> String {
        match self {
            Self::NotEnclosed => "not_enclosed".into(),
            Self::SharedSpace => "shared_space".into(),
            Self::TooSmall => "too_small".into(),
            Self::NoDoor => "no_door".into(),
            Self::Missing(kind) => format!("missing:{}", kind.name()),
        }
    }
}
