//! Who has somewhere to be and no route to it.

use turnkey_grid::Pos;
use turnkey_nav::Class;

use super::work::assignment;
use crate::content::{Duty, Facility, Role};
use crate::geometry::straight_distance;
use crate::jobs::{care, escort, leaving, rest, sector};
use crate::people::{Access, Inmate, Job, Person};
use crate::person_id::PersonId;
use crate::state::Work;
use crate::words::Errand;
use crate::world::World;

/// A trip for which there is no route.
pub(super) struct BlockedTrip {
    pub(super) to: Pos,
    pub(super) class: Class,
    /// What it is for, if they are doing something else until they can make it.
    pub(super) errand: Option<Errand>,
}

/// Someone who cannot leave, rest or see a doctor gets on with their day, and is stuck all the same.
pub(super) fn blocked_trip(world: &World, id: PersonId) -> Option<BlockedTrip> {
    let (walker, person, guard) =
        (world.walker(id), &world.state.people[id], Access::Guard.class());
    if world.is_stuck(id) {
        return Some(BlockedTrip { to: walker.goal()?, class: walker.class(), errand: None });
    }
    if person.task.job == Job::Sent || person.task.job.is_unruly() {
        return None;
    }
    let trip =
        |errand, class, to: Option<Pos>| Some(BlockedTrip { to: to?, class, errand: Some(errand) });
    let own_class = world.class_of(id);
    let for_role = match person.role {
        Role::Prisoner if leaving::may_leave(world, id) => {
            trip(Errand::Leaving, guard, world.way_out_of_reach(walker.at()))
        }
        Role::Prisoner
            if person.task.job == Job::Idle
                && !world.is_admitted(id, walker.at())
                && sector::way_out(world, id).is_none() =>
        {
            Some(BlockedTrip {
                to: walker.at(),
                class: own_class,
                errand: Some(Errand::LeavingSector),
            })
        }
        Role::Prisoner
            if person.task.job == Job::Wait(Facility::Workbench.into())
                && world.state.rules.def().feels_layout =>
        {
            trip(Errand::Work, own_class, world.out_of_reach(world.search(id, Facility::Workbench)))
        }
        Role::Prisoner => trip(Errand::Escort, guard, escort::goal_out_of_reach(world, id)),
        role if role.is_staff() => trip(Errand::Rest, guard, rest::room_out_of_reach(world, id))
            .or_else(|| trip(Errand::Work, guard, work_out_of_reach(world, id))),
        _ => None,
    };
    // Someone who is being brought in will be nearer to the infirmary soon.
    let is_settled = person
        .inmate
        .as_ref()
        .is_none_or(|it| !is_in_transit(person.task.job, it) && world.is_admitted(id, walker.at()));
    for_role.or_else(|| {
        trip(Errand::Treatment, own_class, is_settled.then(|| care::bed_out_of_reach(world, id))?)
    })
}

/// The nearest cleaning or upkeep, if someone who is idle can get to none of it, and no colleague
/// can get to that.
fn work_out_of_reach(world: &World, id: PersonId) -> Option<Pos> {
    let (Person { role, task, .. }, from) = (&world.state.people[id], world.position(id));
    let duties = &world.content.role(*role).duties;
    let kinds = [(Duty::Clean, Work::ANY_CLEANING), (Duty::Upkeep, Work::ANY_UPKEEP)];
    let is_idle = matches!(task.job, Job::Idle | Job::Patrol);
    let kinds = kinds.into_iter().filter(|(duty, _)| is_idle && duties.contains(duty));
    let postings = kinds.flat_map(|(_, kind)| world.state.board.range(kind));
    let work = postings.filter_map(|(work, posting)| assignment(world, work, posting));
    let can_reach = |from, tiles: &[Pos]| {
        tiles.iter().any(|at| world.map.reachable(from, *at, Access::Guard.class()))
    };
    // This stops at the first that they can reach, which is nearly always the first of all.
    let barred: Option<Vec<_>> = work
        .filter(|it| it.role == *role)
        .map(|it| (!can_reach(from, &it.workplaces)).then_some(it))
        .collect();
    let nearest = barred?.into_iter().min_by_key(|it| straight_distance(from, it.at))?;
    let mut colleagues = world.roster.with_role(*role).iter();
    let is_covered = colleagues.any(|it| can_reach(world.position(*it), &nearest.workplaces));
    nearest.workplaces.into_iter().find(|at| !is_covered && world.site.is_walkable(*at))
}

/// Whether a prisoner is on their way in or out, and so not where their needs could be met.
pub(super) fn is_in_transit(job: Job, inmate: &Inmate) -> bool {
    inmate.is_newcomer || inmate.owes_solitary || matches!(job, Job::Flee | Job::Leave)
}
