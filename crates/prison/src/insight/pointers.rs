//! Looks round a place, to say more exactly what to do there.

use std::collections::{BTreeSet, VecDeque};

use turnkey_grid::Pos;
use turnkey_nav::Class;

use super::cause::list;
use crate::world::World;
use crate::{Problem, Room};

/// No look round goes over more tiles than this.
const MOST_TILES: usize = 4096;
/// A wider gap is a missing wall, whose tiles are not worth listing.
const WIDEST_LISTED: usize = 8;

/// A piece of furniture that stands in the only way between two tiles, near either of them.
pub(super) fn furniture_between(world: &World, [from, to]: [Pos; 2], class: Class) -> Option<Pos> {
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

/// Whether [`to_mend`] may have something to say of a room.
pub(super) fn is_worth_a_look(room: &Room) -> bool {
    let is_obscure = |problem| matches!(problem, Problem::SharedSpace | Problem::Missing(_));
    room.problems().all(|problem| problem != Problem::NotEnclosed)
        && room.tiles as usize <= MOST_TILES
        && room.problems().any(is_obscure)
}

/// A sentence on where a room's problem lies, if that is hard to see.
pub(super) fn to_mend(world: &World, room: &Room, problem: Problem) -> Option<String> {
    match problem {
        Problem::SharedSpace => {
            let mut gap = world.rooms.gap(&world.site, room);
            gap.sort_unstable();
            let tiles =
                (gap.len() <= WIDEST_LISTED).then(|| list(gap.iter().map(Pos::to_string)))?;
            Some(match gap.iter().find_map(|pos| world.site.object_at(*pos)) {
                Some(object) => format!("The gap is at {tiles}; move the {} first.", object.kind),
                None => format!("The gap is at {tiles}."),
            })
        }
        Problem::Missing(kind) => {
            let is_astray = |pos: &Pos| {
                world.site.tile(*pos).room.is_none()
                    && world.site.object_at(*pos).is_some_and(|object| object.kind == kind)
            };
            let at = world.rooms.space_tiles(room.at).take(MOST_TILES).find(is_astray)?;
            Some(format!("The one at {at} is off its paint: fill the room again."))
        }
        _ => None,
    }
}
