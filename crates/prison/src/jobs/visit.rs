//! Visits: a prisoner takes a visitor's table, and someone comes from outside to sit across it.

use super::contraband;
use super::staying::{for_a_while, meet_needs};
use crate::content::{Activity, Facility, Role};
use crate::people::{Happening, Job};
use crate::person_id::PersonId;
use crate::time::Tick;
use crate::world::World;

const BETWEEN_VISITS: u64 = 2 * Tick::DAY;
const VISIT: u64 = 30 * Tick::MINUTE;
const VISITOR_TIMEOUT: u64 = Tick::HOUR;

pub(crate) fn invite(world: &mut World, id: PersonId) -> bool {
    let now = world.now();
    let has_time = world.activity_of(id) == Activity::Free
        && world.regime_of(id).next_change(now).since(now) >= VISITOR_TIMEOUT;
    if !has_time || now < world.state.people.inmate(id).next_visit || !world.has_room_for(1) {
        return false;
    }
    let Some(seat) = world.find(world.search(id, Facility::VisitTable)) else { return false };
    let Some(entrance) = world.way_in(seat) else { return false };
    let opposite =
        world.site.object_at(seat).map_or(seat, |table| table.footprint().max().on(seat.z));
    world.state.people.inmate_mut(id).next_visit = now + BETWEEN_VISITS;
    world.set_off_to(id, Job::AwaitVisitor, seat, Facility::VisitTable);
    let visitor = world.admit(Role::Visitor, entrance, None);
    world.state.people[visitor].is_invited = true;
    world.set_off(visitor, Job::Visit(id), opposite, None);
    world.state.people[id].attendant = Some(visitor);
    true
}

/// A prisoner at the table waits for the visitor, and then sees them.
pub(crate) fn await_visitor(world: &mut World, id: PersonId) -> bool {
    let (task, now) = (world.state.people[id].task, world.now());
    let is_waiting = task.arrived && now.since(task.since) < VISITOR_TIMEOUT;
    let visitor = world.state.people.attendant(id);
    let Some(visitor) = visitor.filter(|_| is_waiting) else {
        if [id].into_iter().chain(visitor).any(|it| world.is_stuck(it)) {
            make_up_for_visit(world, id);
        }
        return false;
    };
    if world.state.people[visitor].task.arrived {
        world.state.people[id].task.job = Job::SeeVisitor;
        let visits = &mut world.state.people.inmate_mut(id).treatment.visits;
        *visits = visits.saturating_add(1);
        world.remember(id, Happening::Visited);
        contraband::receive(world, id);
        meet_needs(world, id);
        world.wake_in(id, VISIT);
    } else {
        world.wake_in(id, 2 * Tick::MINUTE);
    }
    true
}

/// A visitor stays, or keeps trying to get there, for as long as their host expects them.
pub(crate) fn stay_with_host(world: &mut World, visitor: PersonId) -> bool {
    let task = world.state.people[visitor].task;
    let host_job = task.job.client().and_then(|host| world.state.people.prisoners_job(host));
    let stays = matches!(host_job, Some(Job::AwaitVisitor | Job::SeeVisitor));
    if stays {
        for_a_while(world, visitor);
    } else if host_job.is_some() && (world.is_stuck(visitor) || has_lost_room(world, visitor)) {
        task.job.client().into_iter().for_each(|host| make_up_for_visit(world, host));
    }
    stays
}

fn has_lost_room(world: &World, visitor: PersonId) -> bool {
    let room = world.walker(visitor).goal().and_then(|seat| world.rooms.at(seat));
    room.is_none_or(|room| !room.is_valid())
}

/// Lets a prisoner ask again at once for a visit that a closed route or room put a stop to.
fn make_up_for_visit(world: &mut World, host: PersonId) {
    world.state.people.inmate_mut(host).next_visit = world.now();
}
