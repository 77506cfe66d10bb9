//! Dead ends: small rectangular rooms with one door and no stairs, such as cells.
//!
//! No route passes through one, so its door is left out of the graph, and a corridor lined with
//! cells needs no portal at all. A trip that starts or ends inside has those steps added on.
//! Where obstacles stand in the room, those steps are a search of their own among its corners.

use turnkey_grid::{ChunkId, ChunkMask, Dir, Point, Pos, Rect};

use super::{Trip, Way};
use crate::Tile;
use crate::spot::Spot;
use crate::terrain::Terrain;

/// The most tiles along a dead end's side.
const MAX_SIDE: i32 = 16;
/// How far from a door an edit can make or unmake its dead end.
pub(super) const REACH: u16 = MAX_SIDE as u16 + 1;

/// A dead end's door, and the tiles on both sides of it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct DeadEnd {
    inner: Pos,
    door: Pos,
    outer: Pos,
}

/// Those of a chunk's doors among `candidates` that lead to a dead end.
pub(super) fn doors(terrain: &Terrain, id: ChunkId, candidates: ChunkMask) -> ChunkMask {
    let mut doors = ChunkMask::EMPTY;
    for index in (terrain.chunk(id).doors & candidates).tiles() {
        doors.set(index, DeadEnd::behind(terrain, terrain.extent().pos(id, index)).is_some());
    }
    doors
}

impl DeadEnd {
    /// The dead end that a walkable tile lies in, or is the door of.
    fn around(terrain: &Terrain, pos: Pos) -> Option<Self> {
        let door = if terrain.tile(pos).is_door() { pos } else { only_door(terrain, pos)? };
        Self::behind(terrain, door)
    }

    fn behind(terrain: &Terrain, door: Pos) -> Option<Self> {
        let mut sides =
            door.sides().into_iter().filter(|side| terrain.tile(*side) != Tile::Blocked);
        let (Some(a), Some(b), None) = (sides.next(), sides.next(), sides.next()) else {
            return None;
        };
        if !(terrain.is_plain(a) && terrain.is_plain(b)) {
            return None;
        }
        // Two such rooms that share their door stay in the graph, as neither has an outside.
        match [a, b].map(|side| only_door(terrain, side).is_some()) {
            [true, false] => Some(Self { inner: a, door, outer: b }),
            [false, true] => Some(Self { inner: b, door, outer: a }),
            _ => None,
        }
    }
}

/// The door of the room around a plain tile, if that is a small rectangle with no other way out.
fn only_door(terrain: &Terrain, pos: Pos) -> Option<Pos> {
    let run = |dir: Dir, most: i32| {
        let (mut at, mut tiles) = (pos.step(dir), 0);
        while tiles < most && (terrain.is_plain(at) || terrain.tile(at) == Tile::Obstacle) {
            (at, tiles) = (at.step(dir), tiles + 1);
        }
        tiles
    };
    let span = |back, forth| {
        let before = run(back, MAX_SIDE);
        let after = run(forth, MAX_SIDE - before);
        (before + after < MAX_SIDE).then_some((before, after))
    };
    let ((west, east), (north, south)) =
        (span(Dir::West, Dir::East)?, span(Dir::North, Dir::South)?);
    let corners = [Point::new(-west, -north), Point::new(east, south)];
    let room = Rect::spanning(pos.point() + corners[0], pos.point() + corners[1]);
    let (min, max) = (room.min(), room.max());
    let rows = (min.x..=max.x).flat_map(|x| [(x, min.y - 1), (x, max.y + 1)]);
    let columns = (min.y..=max.y).flat_map(|y| [(min.x - 1, y), (max.x + 1, y)]);
    let walls = rows.chain(columns).map(|(x, y)| Pos::new(x, y, pos.z));
    let mut exits = walls.filter(|wall| terrain.tile(*wall) != Tile::Blocked);
    let door = exits.next().filter(|exit| terrain.tile(*exit).is_door())?;
    let bare = |at: Pos| {
        matches!(terrain.tile(at), Tile::Open | Tile::Obstacle)
            && terrain.tile(at.below()) != Tile::Stairs
    };
    (exits.next().is_none() && room.points().all(|point| bare(point.on(pos.z)))).then_some(door)
}

/// The dead end doors that every route of a trip must step into.
pub(super) fn unavoidable_doors(terrain: &Terrain, trip: Trip) -> impl Iterator<Item = Spot> {
    let doors = [trip.from, trip.goal].map(|end| DeadEnd::around(terrain, end.pos()));
    doors.into_iter().flatten().map(|it| Spot::of(it.door)).filter(move |door| *door != trip.from)
}

/// Solves a trip that may start or end in a dead end. `search` is given each part of it that needs
/// the graph, and what is left of `limit`.
pub(super) fn solve(
    terrain: &Terrain,
    trip: Trip,
    limit: u32,
    mut search: impl FnMut(Trip, u32) -> Option<Way>,
) -> Option<Way> {
    let (from, goal) = (trip.from.pos(), trip.goal.pos());
    let [first, last] = [from, goal].map(|end| DeadEnd::around(terrain, end));
    if first.is_none() && last.is_none() {
        return search(trip, limit);
    }
    let part = |from, goal| Trip { from: Spot::of(from), goal: Spot::of(goal), ..trip };
    let mut inside = |from: Pos, to: Pos| match is_clear(terrain, from, to) {
        true => Some(Way::through(from, [to])),
        false => search(Trip { followers: 0, earns_landmarks: false, ..part(from, to) }, limit),
    };
    let mut to_door = |room: DeadEnd| match from == room.door {
        true => Some(Way::through(from, [])),
        false => Some(inside(from, room.inner)?.then(Way::through(room.inner, [room.door]))),
    };
    let is_within = first == last && first.is_some_and(|room| ![from, goal].contains(&room.door));
    if is_within {
        return inside(from, goal).filter(|way| way.length <= limit);
    }
    let head = first.map_or(Some(Way::through(from, [])), &mut to_door)?;
    let from_door = |room: DeadEnd| match goal == room.door {
        true => Some(Way::through(goal, [])),
        false => Some(Way::through(room.door, [room.inner]).then(inside(room.inner, goal)?)),
    };
    let tail = last.map_or(Some(Way::through(goal, [])), from_door)?;
    if first == last {
        return Some(head.then(tail)).filter(|way| way.length <= limit);
    }
    let [leaves, enters] =
        [(from, first), (goal, last)].map(|(end, it)| it.map_or(end, |it| it.outer));
    let head = head.then(Way::through(first.map_or(from, |it| it.door), [leaves]));
    let tail = Way::through(enters, last.map(|it| it.door)).then(tail);
    let limit = limit.checked_sub(head.length + tail.length)?;
    Some(head.then(search(part(leaves, enters), limit)?).then(tail))
}

/// Whether every shortest walk between two tiles of one room is free.
fn is_clear(terrain: &Terrain, from: Pos, to: Pos) -> bool {
    Rect::spanning(from.point(), to.point()).points().all(|at| terrain.is_plain(at.on(from.z)))
}
