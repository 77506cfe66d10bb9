//! Walking out of a sector that is closed to a prisoner. It was painted over them, or they were left
//! in it or behind it after an escort, solitary, a run or a riot.

use turnkey_grid::Pos;
use turnkey_nav::{Class, Length};

use crate::people::{Access, Job};
use crate::person_id::PersonId;
use crate::time::Tick;
use crate::world::World;

/// Someone with no bed to head for looks this many tiles away for a way out.
const RANGE: u32 = 48;
const UNRESTRICTED: Class = Access::Prisoner.class();

pub(crate) fn leave_if_closed(world: &mut World, id: PersonId) -> bool {
    if !world.site.has_sectors() {
        return false;
    }
    let was_astray = std::mem::take(&mut world.state.people.life_mut(id).is_astray);
    let at = world.position(id);
    let is_behind_one = |bed| {
        !world.can_reach(at, bed, world.class_of(id)) && world.can_reach(at, bed, UNRESTRICTED)
    };
    // A door between two sectors is in neither.
    let may_be_trapped = was_astray || world.site.tile(at).door().is_some();
    if world.is_admitted(id, at)
        && !(may_be_trapped && world.state.people.inmate(id).bed.is_some_and(is_behind_one))
    {
        return false;
    }
    match way_out(world, id) {
        Some(at) => world.set_off(id, Job::LeaveSector, at, None),
        None => world.stand(id, Job::Idle, Tick::HOUR / 2),
    }
    true
}

/// The first open tile on the way to their bed from which they can go on by themselves, or else the
/// nearest open tile.
pub(crate) fn way_out(world: &World, id: PersonId) -> Option<Pos> {
    let (from, own) = (world.position(id), world.class_of(id));
    let is_open = |at: Pos| world.is_admitted(id, at) && world.site.tile(at).door().is_none();
    let homeward = world.state.people.inmate(id).bed.and_then(|bed| {
        let route = world.map.route(from, world.approach(from, bed, UNRESTRICTED), UNRESTRICTED)?;
        route.steps.into_iter().find(|at| is_open(*at) && world.can_reach(*at, bed, own))
    });
    let nearest = || world.map.nearest(from, UNRESTRICTED, Length::of_tiles(RANGE), is_open);
    homeward.or_else(|| Some(nearest()?.0))
}
