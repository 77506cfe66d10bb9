//! Small searches that let an explanation say exactly where its problem lies.

use std::collections::{BTreeSet, VecDeque};

use turnkey_grid::Pos;
use turnkey_nav::{Blame, Class};

use crate::content::{DoorKind, Risk};
use crate::people::Access;
use crate::rooms::{Problem, Room};
use crate::site::{Lock, Structure};
use crate::words::{Barrier, Hint};
use crate::world::World;

/// No search here visits more tiles than this.
const MOST_TILES: usize = 4096;
/// A wider gap is a missing wall, whose tiles are not worth listing.
const WIDEST_LISTED: usize = 8;

/// What stands between two tiles and where it is, if there is no route.
pub(super) fn barrier(world: &World, from: Pos, to: Pos, class: Class) -> Option<(Barrier, Pos)> {
    if let Some(sector) = closed_sector(world, [from, to], class) {
        return Some(sector);
    }
    let class = if is_zoned(class) { Access::Prisoner.class() } else { class };
    let at = match world.map.blame(from, to, class)? {
        Blame::Wall(wall) => furniture_between(world, [from, to], class).unwrap_or(wall),
        Blame::Door(at) => {
            let door = world.site.tile(at).door();
            let kind = door.map_or(DoorKind::Plain, |door| door.kind);
            let is_locked = door.is_some_and(|door| door.lock == Lock::Shut);
            return Some((
                if is_locked { Barrier::LockedDoor(kind) } else { Barrier::Door(kind) },
                at,
            ));
        }
        Blame::Blocked(at) => at,
        _ => return Some((Barrier::NoStairs, to)),
    };
    let barrier = match world.site.tile(at).structure {
        Some(Structure::Wall(material)) if material.def().fence => Barrier::Fence,
        Some(Structure::Wall(_)) => Barrier::Wall,
        Some(Structure::Object(part)) if part.kind().def().solid => Barrier::Furniture(part.kind()),
        Some(Structure::Object(part)) if world.site.tile(at).is_solid_bed(world.state.rules) => {
            Barrier::Furniture(part.kind())
        }
        _ if world.site.is_void(at) => Barrier::MissingFloor,
        _ => Barrier::Water,
    };
    Some((barrier, at))
}

fn is_zoned(class: Class) -> bool {
    Risk::ALL.iter().any(|risk| Access::from(*risk).class() == class)
}

/// The sector to blame, if there would be a route without sectors. The shortest may cut through one
/// that can be walked around, so it is the first after the last tile that can be reached.
fn closed_sector(world: &World, [from, to]: [Pos; 2], class: Class) -> Option<(Barrier, Pos)> {
    let is_barred = is_zoned(class) && !world.map.reachable(from, to, class);
    let steps = is_barred.then(|| world.map.route(from, to, Access::Prisoner.class()))??.steps;
    let first = steps
        .iter()
        .rposition(|at| world.map.reachable(from, *at, class))
        .map_or(0, |last| last + 1);
    // A diagonal step is also stopped by a tile at its corner.
    let (at, before) = (*steps.get(first)?, steps[first.saturating_sub(1)]);
    let at = [at, Pos { x: before.x, ..at }, Pos { y: before.y, ..at }]
        .into_iter()
        .find(|at| !world.map.passable(*at, class))?;
    Some((Barrier::Sector(world.site.tile(at).sector), at))
}

/// A piece of furniture that stands in the only way between two tiles, near either of them.
fn furniture_between(world: &World, [from, to]: [Pos; 2], class: Class) -> Option<Pos> {
    let search = |start: Pos, other: Pos| {
        let (mut seen, mut pending) = (BTreeSet::from([start]), VecDeque::from([(start, None)]));
        while let Some((pos, blocker)) = pending.pop_front() {
            if blocker.is_some() && world.map.reachable(pos, other, class) {
                return blocker;
            } else if seen.len() > MOST_TILES {
                break;
            }
            for side in pos.sides().into_iter().filter(|side| seen.insert(*side)) {
                // Open tiles come first, so that the way leads over as little as possible.
                if world.map.passable(side, class) {
                    pending.push_front((side, blocker));
                } else if world.site.object_at(side).is_some() {
                    pending.push_back((side, blocker.or(Some(side))));
                }
            }
        }
        None
    };
    search(from, to).or_else(|| search(to, from))
}

/// Whether [`locate`] may have something to say of a room.
pub(super) fn is_worth_a_look(room: &Room) -> bool {
    let is_obscure = |problem| matches!(problem, Problem::SharedSpace | Problem::Missing(_));
    room.problems().all(|problem| problem != Problem::NotEnclosed)
        && room.tiles as usize <= MOST_TILES
        && room.problems().any(is_obscure)
}

/// Where a room's problem lies, if that is hard to see.
pub(super) fn locate(world: &World, room: &Room, problem: Problem) -> Option<Hint> {
    match problem {
        Problem::SharedSpace => {
            let mut gap = world.rooms.gap(&world.site, room);
            gap.sort_unstable();
            let in_the_way = gap.iter().find_map(|pos| world.site.object_at(*pos));
            (gap.len() <= WIDEST_LISTED).then(|| Hint::Gap(gap, in_the_way.map(|it| it.kind)))
        }
        Problem::Missing(kind) => {
            let is_astray = |pos: &Pos| {
                world.site.tile(*pos).room.is_none()
                    && world.site.object_at(*pos).is_some_and(|object| object.kind == kind)
            };
            world.rooms.space_tiles(room.at).take(MOST_TILES).find(is_astray).map(Hint::OffPaint)
        }
        Problem::NotEnclosed | Problem::TooSmall | Problem::NoDoor => None,
    }
}
