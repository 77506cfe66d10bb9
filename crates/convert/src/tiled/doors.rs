//! Where doors lead.

use std::collections::BTreeMap;
use std::path::Path;

use turnkey_dungeon::TileType;
use turnkey_grid::{Dir, Point};
use turnkey_source::{is_tiled, quoted};

use super::object::{Object, Properties};
use super::room::{Door, numbers};
use super::terrain::door_on;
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
        let object = to.strip_prefix('#').map(String::from);
        let (room, within) = if object.is_some() { ("", None) } else { split(to) };
        let room = first(&["to_room", "room"]).unwrap_or(room).replace('\\', "/");
        let room = slug(&if is_tiled(Path::new(&room)) { stem(Path::new(&room)) } else { room });
        let apart = first(&["to_x", "x"]).zip(first(&["to_y", "y"]));
        let apart = apart.map(|(x, y)| format!("{x},{y}"));
        let at = first(&["to_at", "at"]).or(apart.as_deref()).and_then(point).or(within);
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
        let is_it = |object: &&Object| Some(&object.id) == self.object.as_ref();
        let linked = self.object.as_ref().and_then(|_| room.map.objects.iter().find(is_it));
        let usual = self.room.as_ref().map(|_| back.unwrap_or(room.start));
        let Some(at) = self.at.or(linked.map(|object| object.at)).or(usual) else {
            return (None, Some("give it a property `to`, such as `vault 1,3`".into()));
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

/// Where two maps of a world touch, puts a pair of doors in the middle of each stretch that is open
/// on both sides. Maps that have door objects are left as their author drew them.
pub(super) fn join_neighbours(rooms: &mut [Room<'_>], offsets: &[[i64; 2]]) {
    let is_plain: Vec<_> = rooms.iter().map(|room| room.doors.is_empty()).collect();
    let pairs = (0..rooms.len()).flat_map(|a| (0..offsets.len()).map(move |b| (a, b)));
    for (a, b) in pairs.filter(|(a, b)| a != b && (is_plain[*a] || is_plain[*b])) {
        let Some(shift) = shift(&rooms[a], &rooms[b], offsets[a], offsets[b]) else { continue };
        for dir in [Dir::East, Dir::South] {
            for at in crossings(&rooms[a], &rooms[b], shift, dir) {
                let beyond = at.step(dir) + shift;
                for (here, at, edge, there, to) in
                    [(a, at, dir, b, beyond), (b, beyond, dir.opposite(), a, at)]
                {
                    let to = Some(Value::spot(&rooms[there].id, rooms[there].local(to)));
                    rooms[here].terrain.set(at, door_on(edge));
                    rooms[here].doors.insert(at, Door { object: None, to, is_linked: true });
                }
            }
        }
    }
}

/// What turns a tile of one map into the same place on the other, if their grids are alike.
fn shift(a: &Room<'_>, b: &Room<'_>, from: [i64; 2], to: [i64; 2]) -> Option<Point> {
    let tile = a.map.tile;
    let [x, y] = [0, 1].map(|axis| (from[axis] as f64 - to[axis] as f64) / tile[axis]);
    let [x, y] = if a.map.is_isometric { [y + x, y - x] } else { [x, y] };
    // An isometric map's picture begins at its west corner, half a tile further for each row.
    let slant = f64::from(a.map.rect.height() - b.map.rect.height()) / 2.0;
    let [x, y] = if a.map.is_isometric { [x + slant, y - slant] } else { [x, y] };
    let is_alike = tile == b.map.tile && a.map.is_isometric == b.map.is_isometric;
    (is_alike && x.abs().max(y.abs()) < 1e7).then(|| Point::new(x.round() as i32, y.round() as i32))
}

fn crossings(a: &Room<'_>, b: &Room<'_>, shift: Point, dir: Dir) -> Vec<Point> {
    let (ours, theirs) = (a.map.rect, b.map.rect);
    let apart = theirs.min() - (ours.max().step(dir) + shift);
    let edge: Vec<_> = match dir {
        Dir::East if apart.x == 0 => {
            (ours.min().y..=ours.max().y).map(|y| Point::new(ours.max().x, y)).collect()
        }
        Dir::South if apart.y == 0 => {
            (ours.min().x..=ours.max().x).map(|x| Point::new(x, ours.max().y)).collect()
        }
        _ => return Vec::new(),
    };
    let is_plain = |room: &Room<'_>, at| {
        room.can_stand(at) && room.terrain.get(at).and_then(TileType::door).is_none()
    };
    let stretches = edge.split(|at| !is_plain(a, *at) || !is_plain(b, at.step(dir) + shift));
    stretches.filter_map(|stretch| stretch.get(stretch.len() / 2).copied()).collect()
}
