//! Causes of trouble, in words.

use std::fmt;

use turnkey_grid::Pos;
use turnkey_nav::Blame;

use crate::{Activity, DoorKind, Lock, ObjectKind, Problem, Role, Room, RoomType, Site, Structure};

/// Why something is wrong, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Cause {
    /// Such as "the canteen at 12,30 has no table".
    pub what: String,
    /// A sentence on how to fix it.
    pub fix: String,
    /// Where to look.
    pub at: Option<Pos>,
}

impl Cause {
    pub(super) fn new(what: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { what: what.into(), fix: fix.into(), at: None }
    }

    pub(super) fn at(self, at: Pos) -> Self {
        Self { at: Some(at), ..self }
    }

    pub(super) fn no_room(kind: RoomType) -> Self {
        let def = kind.def();
        let furniture = list(def.requires.iter().map(|object| format!("a {object}")));
        let with = if furniture.is_empty() { furniture } else { format!(", with {furniture}") };
        let fix = match def.indoor {
            true => format!("Wall in a room with a door and fill it as {kind}{with}."),
            false => format!("Paint at least {} tiles as {kind}.", def.minimum),
        };
        let verb = if def.label.ends_with('s') { "are" } else { "is" };
        Self::new(format!("there {verb} no {kind}"), fix)
    }

    pub(super) fn no_object(kind: ObjectKind) -> Self {
        Self::new(
            format!("there is no {kind} in a valid room"),
            format!("Place a {kind} in a room that prisoners can reach."),
        )
    }

    /// `pointer` may add a sentence to the remedy for a problem.
    pub(super) fn bad_room(room: &Room, pointer: impl Fn(Problem) -> Option<String>) -> Self {
        let complaints = list(room.problems().map(|problem| room.complaint(problem)));
        let advice: Vec<_> =
            room.problems().flat_map(|it| [Some(room.remedy(it)), pointer(it)]).flatten().collect();
        Self::new(format!("the {} at {} {complaints}", room.kind, room.at), advice.join(" "))
            .at(room.at)
    }

    pub(super) fn no_staff(role: Role) -> Self {
        Self::new(format!("there is no {}", role.name()), format!("Hire a {}.", role.name()))
    }

    pub(super) fn not_in_regime(activity: Activity) -> Self {
        let name = activity.name();
        Self::new(
            format!("the regime has no `{name}` hour"),
            format!("Paint some `{name}` hours in the timetable."),
        )
    }

    pub(super) fn too_few(things: &str) -> Self {
        Self::new(
            format!("there are too few {things} for everyone"),
            format!("Add more {things}, near where they are needed."),
        )
    }

    pub(super) fn no_route(site: &Site, blame: Blame, goal: Pos) -> Self {
        let (what, fix, at) = match blame {
            Blame::Door(at) => return Self::barred_by_door(site, at),
            Blame::Wall(at) | Blame::Blocked(at) => {
                (format!("{} at {at}", obstacle(site, at)), way_past(site, at), at)
            }
            _ => (
                format!("no stairs lead to {goal}"),
                "Build stairs, and a floor from their landing.",
                goal,
            ),
        };
        Self::new(format!("no route: {what}"), fix).at(at)
    }

    fn barred_by_door(site: &Site, at: Pos) -> Self {
        let door = site.tile(at).door();
        let kind = door.map_or(DoorKind::Plain, |door| door.kind).name();
        match door.is_some_and(|door| door.lock == Lock::Shut) {
            true => {
                Self::new(format!("no route: the {kind} door at {at} is locked shut"), "Unlock it.")
            }
            false => Self::new(
                format!("no route: the {kind} door at {at}"),
                "Replace it with a door that they may pass, or open another way.",
            ),
        }
        .at(at)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.what)
    }
}

fn obstacle(site: &Site, at: Pos) -> String {
    match site.tile(at).structure {
        Some(Structure::Wall(material)) if material.def().fence => "the fence".into(),
        Some(Structure::Wall(_)) => "the wall".into(),
        Some(Structure::Object(object)) if object.kind().def().solid => {
            format!("the {}", object.kind())
        }
        _ if site.is_void(at) => "the missing floor".into(),
        _ => "the water".into(),
    }
}

fn way_past(site: &Site, at: Pos) -> &'static str {
    match site.tile(at).structure {
        Some(Structure::Wall(_)) => "Put a door in it.",
        Some(Structure::Object(object)) if object.kind().def().solid => "Move it out of the way.",
        _ => "Lay a floor there.",
    }
}

/// "a", "a and b", or "a, b and c".
pub(super) fn list(items: impl Iterator<Item = String>) -> String {
    let mut items: Vec<_> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
