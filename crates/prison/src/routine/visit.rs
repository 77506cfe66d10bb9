//! Visits: a prisoner takes a visitor's table, and someone comes from outside to sit across it.

use turnkey_grid::Pos;

use super::going::linger;
use super::prisoner::meet_needs;
use crate::content::{OBJECT, ROOM};
use crate::people::Job;
use crate::places::Search;
use crate::world::World;
use crate::{Access, Activity, PersonId, Role, Tick, command};

const BETWEEN_VISITS: u64 = 2 * Tick::DAY;
const VISIT: u64 = 30 * Tick::MINUTE;
const LONGEST_WAIT: u64 = Tick::HOUR;

pub(super) fn invite(world: &mut World, id: PersonId) -> bool {
    let now = world.now();
    let has_time = world.activity() == Activity::Free
        && world.state.regime.next_change(now).since(now) >= LONGEST_WAIT;
    if !has_time
        || now < world.state.people.inmate(id).next_visit
        || command::room_for(world, 1).is_err()
    {
        return false;
    }
    let Some(seat) = world.find(world.search(id, OBJECT.visitor_table)) else { return false };
    let Some(entrance) = way_in(world, seat) else { return false };
    let opposite =
        world.site.object_at(seat).map_or(seat, |table| table.footprint().max().on(seat.z));
    world.state.people.inmate_mut(id).next_visit = now + BETWEEN_VISITS;
    world.set_off_to(id, Job::AwaitVisitor, seat, OBJECT.visitor_table);
    let visitor = world.admit(Role::Visitor, entrance, None);
    world.state.people[visitor].is_invited = true;
    world.set_off(visitor, Job::Visit(id), opposite, None);
    world.state.people[id].attendant = Some(visitor);
    true
}

/// A prisoner at the table waits for the visitor, and then sees them.
pub(super) fn carry_on(world: &mut World, id: PersonId) -> bool {
    let (task, now) = (world.state.people[id].task, world.now());
    let is_waiting =
        task.job == Job::AwaitVisitor && task.arrived && now.since(task.since) < LONGEST_WAIT;
    let Some(visitor) = world.state.people.attendant(id).filter(|_| is_waiting) else {
        return false;
    };
    if world.state.people[visitor].task.arrived {
        world.state.people[id].task.job = Job::SeeVisitor;
        let visits = &mut world.state.people.inmate_mut(id).treatment.visits;
        *visits = visits.saturating_add(1);
        meet_needs(world, id);
        world.wake_in(id, VISIT);
    } else {
        world.wake_in(id, 2 * Tick::MINUTE);
    }
    true
}

pub(super) fn begin(world: &mut World, visitor: PersonId) {
    world.wake_in(visitor, 3 * Tick::MINUTE);
}

pub(super) fn think(world: &mut World, visitor: PersonId) {
    let task = world.state.people[visitor].task;
    let host_job = task.job.client().and_then(|host| world.state.people.prisoners_job(host));
    if task.arrived && matches!(host_job, Some(Job::AwaitVisitor | Job::SeeVisitor)) {
        return begin(world, visitor);
    }
    // One whom the player put here has come to see nobody, and stays.
    if !world.state.people[visitor].is_invited {
        if !linger(world, visitor, Job::Use(ROOM.visiting_room.into()), ROOM.visiting_room) {
            world.stand(visitor, Job::Idle, VISIT);
        }
        return;
    }
    let at = world.position(visitor);
    let way_out = way_in(world, at).unwrap_or(at);
    world.set_off(visitor, Job::Leave, way_out, None);
}

/// Where people from outside arrive and leave: the deliveries area, or else the map's edge.
pub(crate) fn way_in(world: &mut World, to: Pos) -> Option<Pos> {
    let deliveries =
        Search::new(ROOM.deliveries, to, Access::Guard.class()).held_or_not().by_crow();
    world.find(deliveries).or_else(|| world.exit_from(to, Access::Guard))
}
