//! Where doors lead.

use std::collections::BTreeMap;
use std::path::Path;

use turnkey_grid::Point;
use turnkey_source::{is_tiled, quoted};

use super::links::linked_id;
use super::properties::Properties;
use super::room::{Door, numbers};
use super::{Notes, Room, stem};
use crate::names::slug;
use crate::toml_file::Value;

/// What a door's properties say of its far side.
struct Target {
    room: Option<String>,
    at: Option<Point>,
    /// An object of its own map, by its id.
    object: Option<String>,
}

/// Follows each door's properties. One that leads nowhere stays shut, with a note.
pub(super) fn link_targets(rooms: &mut [Room<'_>], notes: &mut Notes) {
    let by_name: BTreeMap<_, _> =
        rooms.iter().enumerate().rev().map(|(index, room)| (slug(&room.map.stem), index)).collect();
    let mut doors = Vec::new();
    for (here, room) in rooms.iter().enumerate() {
        for object in room.doors.values().filter_map(|door| door.object) {
            let target = Target::of(&object.properties);
            let there = target.room.as_ref().map_or(Some(here), |name| by_name.get(name).copied());
            doors.push((here, object, there, target));
        }
    }
    let links =
        doors.iter().rev().filter_map(|(here, door, there, _)| Some(((*here, (*there)?), door.at)));
    let links: BTreeMap<_, _> = links.filter(|((here, there), _)| here != there).collect();
    for (here, object, there, target) in doors {
        let back = there.and_then(|there| links.get(&(there, here)).copied());
        let (to, fault) = target.follow(there.map(|there| &rooms[there]), back);
        if let Some(fault) = &fault {
            rooms[here].note(
                object,
                format!("the door at {} stays shut: {fault}", object.at),
                notes,
            );
        }
        rooms[here]
            .doors
            .insert(object.at, Door { object: Some(object), to, is_linked: fault.is_none() });
    }
}

impl Target {
    fn of(properties: &Properties) -> Self {
        let first = |keys: &[&str]| keys.iter().find_map(|key| properties.get(key));
        let to = properties.get("to").unwrap_or_default();
        let mut links = ["to", "to_at", "at"].into_iter().filter_map(|key| properties.get(key));
        let (room, within) = if linked_id(to).is_some() { ("", None) } else { split(to) };
        let room = first(&["to_room", "room"]).unwrap_or(room).replace('\\', "/");
        let room = slug(&if is_tiled(Path::new(&room)) { stem(Path::new(&room)) } else { room });
        let apart = first(&["to_x", "x"]).zip(first(&["to_y", "y"]));
        let apart = apart.map(|(x, y)| format!("{x},{y}"));
        // A place within `to` comes first, as the others may be only the defaults of a class.
        let at = within.or_else(|| first(&["to_at", "at"]).or(apart.as_deref()).and_then(point));
        let object = links.find_map(linked_id).filter(|_| within.is_none()).map(String::from);
        Self { room: Some(room).filter(|room| !room.is_empty()), at, object }
    }

    /// The value for the door's `to`, and the reason if it cannot be used.
    fn follow(
        &self,
        room: Option<&Room<'_>>,
        back: Option<Point>,
    ) -> (Option<Value>, Option<String>) {
        let Some(room) = room else {
            let name = self.room.as_deref().unwrap_or_default();
            let fault = format!("there is no map {}; convert a world that has both", quoted(name));
            return (Some(Value::spot(name, self.at.unwrap_or_default())), Some(fault));
        };
        let linked = self.object.as_ref().and_then(|id| room.map.contents.places.get(id)).copied();
        let usual = self.room.as_ref().map(|_| back.unwrap_or(room.start));
        let Some(at) = linked.or(self.at).or(usual) else {
            let fault = match &self.object {
                Some(id) => format!("it links to object {id}, which the map does not have"),
                None => "give it a property `to`, such as `vault 1,3`".into(),
            };
            return (None, Some(fault));
        };
        let fault = (!room.can_stand(at))
            .then(|| format!("nobody can stand at {at} in {}", quoted(&room.id)));
        (Some(Value::spot(&room.id, room.local(at))), fault)
    }
}

/// `vault 1,3` as a room and a tile, either of which may be missing.
fn split(to: &str) -> (&str, Option<Point>) {
    let starts = to.match_indices([' ', ',', ':', '@']).map(|(at, _)| (at, at + 1));
    let mut starts = std::iter::once((0, 0)).chain(starts);
    let found = starts.find_map(|(end, start)| Some((&to[..end], Some(point(&to[start..])?))));
    found.unwrap_or((to, None))
}

fn point(text: &str) -> Option<Point> {
    let [x, y] = numbers(text)?[..] else { return None };
    Some([x, y].map(|at| at.clamp(-10_000_000, 10_000_000)).into())
}
