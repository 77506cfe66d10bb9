//! Who has somewhere to be and no route to it.

use turnkey_grid::Pos;
use turnkey_nav::{Class, Status};

use crate::content::Role;
use crate::jobs::{care, escort, leaving, rest};
use crate::people::{Access, Inmate, Job};
use crate::person_id::PersonId;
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
    if walker.status() == Status::Stuck {
        return Some(BlockedTrip { to: walker.goal()?, class: walker.class(), errand: None });
    }
    if person.task.job == Job::Sent || person.task.job.is_unruly() {
        return None;
    }
    let trip =
        |errand, class, to: Option<Pos>| Some(BlockedTrip { to: to?, class, errand: Some(errand) });
    let own_class = Job::Idle.access(person.role).class();
    let for_role = match person.role {
        Role::Prisoner if leaving::may_leave(world, id) => {
            trip(Errand::Leaving, guard, world.way_out_of_reach(walker.at()))
        }
        Role::Prisoner => trip(Errand::Escort, guard, escort::goal_out_of_reach(world, id)),
        role if role.is_staff() => trip(Errand::Rest, guard, rest::room_out_of_reach(world, id)),
        _ => None,
    };
    // Someone who is being brought in will be nearer to the infirmary soon.
    let is_settled = person.inmate.as_ref().is_none_or(|it| !is_in_transit(person.task.job, it));
    for_role.or_else(|| {
        trip(Errand::Treatment, own_class, is_settled.then(|| care::bed_out_of_reach(world, id))?)
    })
}

/// Whether a prisoner is on their way in or out, and so not where their needs could be met.
pub(super) fn is_in_transit(job: Job, inmate: &Inmate) -> bool {
    inmate.is_newcomer || inmate.owes_solitary || matches!(job, Job::Flee | Job::Leave)
}
