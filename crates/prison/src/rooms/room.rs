use turnkey_grid::Pos;

use crate::{ObjectKind, RoomType};

/// All the tiles of one type in one space. It describes a moment: nothing stores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Room {
    /// What it is painted as.
    pub kind: RoomType,
    /// Its first tile in reading order.
    pub at: Pos,
    /// The number of its tiles.
    pub tiles: u32,
    pub(super) enclosed: bool,
    pub(super) has_entrance: bool,
    pub(super) shares_with: Option<RoomType>,
    pub(super) objects: u64,
}

/// A requirement that a room fails. Nobody uses a room that has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// Its space reaches the map's edge or a void. [`crate::Rooms::gap`] says where.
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
            def.indoor.then_some((Problem::NotEnclosed, room.enclosed)),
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

    /// Whether such an object stands on one of its tiles.
    pub fn has(&self, kind: ObjectKind) -> bool {
        self.objects >> kind.index() & 1 == 1
    }

    /// A line of its checklist, such as "At least 6 tiles".
    pub fn requirement(&self, problem: Problem) -> String {
        match problem {
            Problem::NotEnclosed => "Enclosed by walls and doors".into(),
            Problem::SharedSpace => "No other room in its space".into(),
            Problem::TooSmall if self.kind.def().minimum == 1 => "At least 1 tile".into(),
            Problem::TooSmall => format!("At least {} tiles", self.kind.def().minimum),
            Problem::NoDoor => "A door or stairs".into(),
            Problem::Missing(kind) => format!("A {kind}"),
        }
    }

    /// A problem in the middle of a sentence about the room, such as "has no table".
    pub fn complaint(&self, problem: Problem) -> String {
        let is_plural = self.kind.def().label.ends_with('s');
        let (is, has) = if is_plural { ("are", "have") } else { ("is", "has") };
        match (problem, self.shares_with) {
            (Problem::NotEnclosed, _) => format!("{is} not enclosed"),
            (Problem::SharedSpace, Some(other)) => format!("{is} open to the {other}"),
            (Problem::SharedSpace, None) => format!("{is} open to another room"),
            (Problem::TooSmall, _) => format!("{is} too small"),
            (Problem::NoDoor, _) => format!("{has} no door"),
            (Problem::Missing(kind), _) => format!("{has} no {kind}"),
        }
    }

    /// What to do about a problem that has just been named, such as "Place a table in it."
    pub fn remedy(&self, problem: Problem) -> String {
        match problem {
            Problem::NotEnclosed => "Close the gap with a wall, door or floor.".into(),
            Problem::SharedSpace => "Divide them with a wall or door.".into(),
            Problem::TooSmall => format!("Give it at least {} tiles.", self.kind.def().minimum),
            Problem::NoDoor => "Put a door in its wall.".into(),
            Problem::Missing(kind) => format!("Place a {kind} in it."),
        }
    }

    /// A problem and what to do about it, such as "No door: put one in its wall".
    pub fn advice(&self, problem: Problem) -> String {
        let minimum = self.kind.def().minimum;
        match (problem, self.shares_with) {
            (Problem::NotEnclosed, _) => {
                "Not enclosed: close the gap with a wall, door or floor".into()
            }
            (Problem::SharedSpace, Some(other)) => {
                format!("Shares its space with the {other}: divide them with a wall or door")
            }
            (Problem::SharedSpace, None) => {
                "Shares its space with another room: divide them".into()
            }
            (Problem::TooSmall, _) => {
                format!("Too small: it has {} of {minimum} tiles", self.tiles)
            }
            (Problem::NoDoor, _) => "No door: put one in its wall".into(),
            (Problem::Missing(kind), _) => format!("No {kind}: place one inside"),
        }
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
