//! Putting a fire out, and getting away from one.

use turnkey_grid::{Pos, Rect, Rng};
use turnkey_nav::Length;

use super::rest;
use crate::content::EffectKind;
use crate::geometry::straight_distance;
use crate::people::{Access, Job};
use crate::person_id::PersonId;
use crate::site::in_sight;
use crate::state::ASH;
use crate::world::World;

/// Staff come to a fire from this far.
pub(crate) const CALL: i32 = 80;
/// Prisoners who are this near to a fire run until they are twice as far from it.
pub(crate) const TOO_CLOSE: i32 = 4;
const LONGEST_FLIGHT: u32 = 40;
const DOUSING_MINUTES: u64 = 3;
/// An extinguisher puts out this many tiles to each side at once.
const SPRAY: u16 = 3;

/// Goes to the side of the nearest fire that they can get to.
pub(crate) fn take_on(world: &mut World, id: PersonId) -> bool {
    let (from, crises) = (world.position(id), &world.state.crises);
    let sides =
        crises.burning().filter(|at| straight_distance(from, *at) <= CALL).flat_map(Pos::sides);
    let spots = sides.filter(|at| {
        !crises.is_burning(*at) && world.map.reachable(from, *at, Access::Guard.class())
    });
    // A little chance keeps a crew from all making for one tile.
    let spot =
        spots.min_by_key(|at| straight_distance(from, *at) + Rng::keyed(0, (id, at)).within(0..=3));
    spot.map(|at| world.set_off(id, Job::Douse, at, None)).is_some()
}

pub(crate) fn begin(world: &mut World, id: PersonId) {
    world.wake_in(id, rest::working_time(world, id, DOUSING_MINUTES));
}

/// Puts out one tile, or with an extinguisher nearby all that are in its spray.
pub(crate) fn douse(world: &mut World, id: PersonId) -> bool {
    let at = world.position(id);
    let has_extinguisher = world.site.in_range_of(at, EffectKind::Extinguish).next().is_some();
    let (reach, most) = if has_extinguisher { (SPRAY, usize::MAX) } else { (1, 1) };
    let near = Rect::at(at.point()).grown(reach).points().map(|point| point.on(at.z));
    let burning = near.filter(|it| {
        world.state.crises.is_burning(*it) && in_sight(&world.site, at, *it, i32::MAX)
    });
    let doused: Vec<_> =
        burning.take(most).filter(|_| world.state.people[id].task.arrived).collect();
    world.state.crises.fires.extend(doused.into_iter().map(|at| (at, ASH)));
    false
}

/// A prisoner who is too close to a fire gets as far from it as they may.
pub(crate) fn get_away(world: &mut World, id: PersonId) -> bool {
    let is_within = |at: Pos, tiles: i32| {
        world
            .state
            .crises
            .burning()
            .any(|fire| fire.z == at.z && straight_distance(at, fire) <= tiles)
    };
    let (from, class) = (world.position(id), world.class_of(id));
    if !is_within(from, TOO_CLOSE) {
        return false;
    }
    let clear_of = |tiles| {
        world.map.nearest(from, class, Length::of_tiles(LONGEST_FLIGHT), |at| !is_within(at, tiles))
    };
    let refuge = clear_of(2 * TOO_CLOSE).or_else(|| clear_of(1));
    refuge.map(|(at, _)| world.set_off(id, Job::Evacuate, at, None)).is_some()
}
