//! The words for what a room needs.

use turnkey_grid::Pos;

use super::Hint;
use super::cause::Words;
use super::grammar::{capital, list, verb};
use crate::content::RoomType;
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
            Problem::Missing(kind) => capital(&kind.with_article()),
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
            Problem::Missing(kind) => format!("Place {} in it.", kind.with_article()),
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

pub(super) fn no_room(kind: RoomType) -> Words {
    let def = kind.def();
    let furniture = list(def.requires.iter().map(|kind| kind.with_article()));
    let with = if furniture.is_empty() { furniture } else { format!(", with {furniture}") };
    let fix = match def.indoor {
        true => format!("Wall in a room with a door and fill it as {kind}{with}."),
        false => format!("Paint at least {} tiles as {kind}.", def.minimum),
    };
    (format!("there {} no {kind}", verb(kind, ["is", "are"])), fix)
}

pub(super) fn bad_room(room: Room, hints: &[(Problem, Hint)]) -> Words {
    let complaints = list(room.problems().map(|problem| room.complaint(problem)));
    let advice = room.problems().flat_map(|problem| {
        let hints = hints.iter().filter(move |(about, _)| *about == problem);
        [room.remedy(problem)].into_iter().chain(hints.map(|(_, hint)| hint_words(hint)))
    });
    let what = format!("the {} at {} {complaints}", room.kind, room.at);
    (what, advice.collect::<Vec<_>>().join(" "))
}

fn hint_words(hint: &Hint) -> String {
    match hint {
        Hint::Gap(tiles, in_the_way) => {
            let first = in_the_way.map_or(String::new(), |kind| format!("; move the {kind} first"));
            format!("The gap is at {}{first}.", list(tiles.iter().map(Pos::to_string)))
        }
        Hint::OffPaint(at) => format!("The one at {at} is off its paint: fill the room again."),
    }
}
