//! Putting a riot down: guards who have been ordered in, and outside help, go after the rioters.

use super::{dispatch, leaving};
use crate::content::Role;
use crate::geometry::straight_distance;
use crate::people::{Access, Job};
use crate::person_id::PersonId;
use crate::time::Tick;
use crate::world::World;

/// How long someone waits who can get at no rioter.
const WAITING: u64 = 2 * Tick::MINUTE;
const FAR_LOOKS: usize = 256;
const RIOTERS_PER_OFFICER: u32 = 4;
const SMALLEST_SQUAD: u32 = 4;
const LARGEST_SQUAD: u32 = 500;

pub(crate) fn rioters(world: &World) -> impl Iterator<Item = PersonId> {
    world.state.people.inmates().filter(|(_, it, _)| it.task.job == Job::Riot).map(|(id, ..)| id)
}

/// The officers who would come against the riot that is on, and their price, unless enough are here.
pub(crate) fn help(world: &World) -> Option<(u32, i64)> {
    world.state.security.report()?;
    let rioters = Some(rioters(world).count() as u32).filter(|count| *count > 0)?;
    let wanted = rioters.div_ceil(RIOTERS_PER_OFFICER).clamp(SMALLEST_SQUAD, LARGEST_SQUAD);
    let guards = world.roster.with_role(Role::Guard).iter();
    let present = guards.filter(|id| world.state.people[**id].is_invited).count() as u32;
    let officers = wanted.checked_sub(present).filter(|more| *more > 0)?;
    Some((officers, i64::from(officers) * world.content.prices().riot_officer))
}

/// Whether a guard is to go after rioters, however outnumbered.
pub(crate) fn is_called(world: &World, id: PersonId) -> bool {
    let report = world.state.security.report();
    report.is_some_and(|report| report.guards_sent || world.state.people[id].is_invited)
}

/// Outside help goes home when the riot is over.
pub(crate) fn join_in(world: &mut World, id: PersonId) -> bool {
    let is_officer = world.state.people[id].is_invited;
    if !is_called(world, id) {
        return is_officer.then(|| leaving::end_visit(world, id)).is_some();
    }
    match rioter_for(world, id) {
        Some(rioter) => dispatch::pursue(world, id, Job::Chase(rioter)),
        None if is_officer => world.stand(id, Job::Idle, WAITING),
        None => return false,
    }
    true
}

/// A rioter whom nobody is after yet: one nearby, or else one of some others, who are different each time.
pub(crate) fn rioter_for(world: &World, id: PersonId) -> Option<PersonId> {
    let (from, people) = (world.position(id), &world.state.people);
    let is_quarry = |other: &PersonId| {
        people[*other].task.job == Job::Riot
            && people.attendant(*other).is_none()
            && world.map.reachable(from, world.position(*other), Access::Guard.class())
    };
    let near = world.roster.around(Role::Prisoner, from, dispatch::EARSHOT).filter(is_quarry);
    let nearest = near.min_by_key(|other| straight_distance(from, world.position(*other)));
    let (all, first) =
        (world.roster.with_role(Role::Prisoner), PersonId(world.spread(id) % people.next_id().0));
    nearest.or_else(|| all.range(first..).chain(all).take(FAR_LOOKS).copied().find(is_quarry))
}
