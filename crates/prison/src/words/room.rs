//! The words for what a room needs.

use super::grammar::{a, capital, verb};
use crate::rooms::{Problem, Room};

impl Room {
    /// A line of its checklist, such as "At least 6 tiles".
    pub fn requirement(&self, problem: Problem) -> String {
        match problem {
            Problem::NotEnclosed if self.is_fenced => "Real walls, and no fence".into(),
            Problem::NotEnclosed => "Enclosed by walls and doors".into(),
            Problem::SharedSpace => "No other room in its space".into(),
            Problem::TooSmall if self.kind.def().minimum == 1 => "At least 1 tile".into(),
            Problem::TooSmall => format!("At least {} tiles", self.kind.def().minimum),
            Problem::NoDoor => "A door or stairs".into(),
            Problem::Missing(kind) => capital(&a(kind)),
        }
    }

    /// A problem in the middle of a sentence about the room, such as "has no table".
    pub fn complaint(&self, problem: Problem) -> String {
        let (is, has) = (verb(self.kind, ["is", "are"]), verb(self.kind, ["has", "have"]));
        match (problem, self.shares_with) {
            (Problem::NotEnclosed, _) if self.is_fenced => format!("{has} a fence for a wall"),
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
            Problem::NotEnclosed if self.is_fenced => "Build a real wall over the fence.".into(),
            Problem::NotEnclosed => "Close the gap with a wall, door or floor.".into(),
            Problem::SharedSpace => "Divide them with a wall or door.".into(),
            Problem::TooSmall => format!("Give it at least {} tiles.", self.kind.def().minimum),
            Problem::NoDoor => "Put a door in its wall.".into(),
            Problem::Missing(kind) => format!("Place {} in it.", a(kind)),
        }
    }

    /// A problem and what to do about it, such as "No door: put one in its wall".
    pub fn advice(&self, problem: Problem) -> String {
        let minimum = self.kind.def().minimum;
        match (problem, self.shares_with) {
            (Problem::NotEnclosed, _) if self.is_fenced => {
                "A fence makes no indoor room: build a real wall over it".into()
            }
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
