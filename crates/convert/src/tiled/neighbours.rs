//! Doors where the maps of a world meet.

use glam::DVec2;
use turnkey_dungeon::TileType;
use turnkey_grid::{Dir, Point, Rect};
use turnkey_source::quoted;

use super::room::Door;
use super::terrain::door_on;
use super::{Notes, Room};
use crate::toml_file::Value;

/// The most tiles that are compared. Only maps that lie on top of each other come near it.
const MAX_COMPARED: u64 = 1 << 26;

/// Where two maps touch, puts a pair of doors in the middle of each stretch that is open on both
/// sides. Maps that have door objects are left as their author drew them.
pub(super) fn join(rooms: &mut [Room<'_>], positions: &[DVec2], notes: &mut Notes) {
    note_other_grids(rooms, notes);
    let is_plain: Vec<_> = rooms.iter().map(|room| room.doors.is_empty()).collect();
    let pairs = (0..rooms.len()).flat_map(|a| (0..positions.len()).map(move |b| (a, b)));
    let mut compared = 0;
    for (a, b) in pairs.filter(|(a, b)| a != b && (is_plain[*a] || is_plain[*b])) {
        let (ours, theirs) = (rooms[a].map, rooms[b].map);
        if ours.projection != theirs.projection {
            continue;
        }
        // This turns a tile of the first map into the same place on the second.
        let apart = positions[a] + ours.origin - positions[b] - theirs.origin;
        let (shift, _) = ours.projection.whole_tiles(apart);
        let other = Rect::spanning(theirs.rect.min() - shift, theirs.rect.max() - shift);
        let Some(near) = other.grown(1).intersection(ours.rect) else { continue };
        compared += near.area();
        if compared > MAX_COMPARED {
            let message =
                "too many maps lie on each other, so from this one on they are not joined";
            return notes.add(&ours.source, &ours.span, message);
        }
        let is_shared = |at| is_open(&rooms[a], at) && is_open(&rooms[b], at + shift);
        if a < b && near.points().any(is_shared) {
            let name = quoted(&theirs.stem);
            let message = format!("this map lies on {name}, and no doors join them where it does");
            notes.add(&ours.source, &ours.span, message);
        }
        for dir in [Dir::East, Dir::South] {
            for at in crossings(&rooms[a], &rooms[b], near, shift, dir) {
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

fn note_other_grids(rooms: &[Room<'_>], notes: &mut Notes) {
    let Some(first) = rooms.first().map(|room| room.map) else { return };
    let plain = rooms.iter().filter(|room| room.doors.is_empty()).map(|room| room.map);
    for map in plain.filter(|map| map.projection != first.projection) {
        let name = quoted(&first.stem);
        let message =
            format!("this map's grid is not that of {name}, so only door objects can join them");
        notes.add(&map.source, &map.span, message);
    }
}

fn is_open(room: &Room<'_>, at: Point) -> bool {
    room.terrain.get(at).is_some()
}

/// The middle of each stretch of `near` where the ground of `a` ends, and that of `b` begins one
/// step on. That may be anywhere in an infinite map, which has no edge of its own.
fn crossings(a: &Room<'_>, b: &Room<'_>, near: Rect, shift: Point, dir: Dir) -> Vec<Point> {
    let can_be_door = |room: &Room<'_>, at: Point, edge| {
        let is_door = room.terrain.get(at).and_then(TileType::door).is_some();
        room.can_stand(at) && !is_door && !is_open(room, at.step(edge))
    };
    let crosses = |at: &Point| {
        can_be_door(a, *at, dir) && can_be_door(b, at.step(dir) + shift, dir.opposite())
    };
    let mut tiles: Vec<_> = near.points().filter(crosses).collect();
    let along = if dir == Dir::East { Dir::South } else { Dir::East };
    if along == Dir::South {
        tiles.sort_by_key(|at| (at.x, at.y));
    }
    let stretches = tiles.chunk_by(|one, next| one.step(along) == *next);
    stretches.map(|stretch| stretch[stretch.len() / 2]).collect()
}
