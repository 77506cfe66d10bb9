//! Escorts: newcomers to their beds, and those who were caught to solitary.

use turnkey_grid::Pos;

use super::beds::{ensure_bed, own_usable_bed};
use super::dispatch::{self, approach};
use super::going::go;
use super::staying::stay;
use crate::content::{Facility, Role, RoomUse, RuleOption};
use crate::people::{Access, Job};
use crate::person_id::PersonId;
use crate::places::{Amenity, Place};
use crate::site::in_sight;
use crate::state::Work;
use crate::time::Tick;
use crate::world::World;

pub(crate) const ESCORT_TIMEOUT: u64 = 90 * Tick::MINUTE;
/// How often a guard is called again.
const REMINDER: u64 = 3 * Tick::MINUTE;
/// The most newcomers that a guard leads in at once, and how many tiles away they may be waiting.
const PARTY: usize = 4;
const GATHERING: i32 = 8;
const SOLITARY_MINUTES: u32 = 180;

/// A newcomer, or someone who was caught, waits for a guard. If none comes, they go by themselves
/// where they can. If not even a guard could take them there, they wait until one can.
pub(crate) fn wait_for_guard(world: &mut World, id: PersonId) -> bool {
    if is_left_outside(world, id) {
        world.state.people.inmate_mut(id).is_newcomer = true;
        ensure_bed(world, id);
    }
    let inmate = world.state.people.inmate(id);
    if !inmate.is_newcomer && !inmate.owes_solitary {
        return false;
    }
    if has_waited_long(world, id) && !is_stranded(world, id) {
        forget_escort(world, id);
        return false;
    }
    if world.state.people[id].task.job != Job::AwaitEscort {
        world.stand(id, Job::AwaitEscort, 0);
    }
    if goal_out_of_reach(world, id).is_none() {
        dispatch::offer_to_guards(world, Work::Escort(id));
    }
    world.wake_in(id, REMINDER);
    true
}

/// Whether someone has waited long for an escort, and cannot go without one.
pub(crate) fn is_stranded(world: &World, id: PersonId) -> bool {
    let is_shut_out = |bed| !world.can_reach(world.position(id), bed, Access::Prisoner.class());
    // A transfer brings more than the guards can take in at once, and some of them have no bed.
    let has_events = world.state.rules.has(RuleOption::Events);
    let holding_cell = || Some(has_events.then(|| destination(world, id))??.0);
    has_waited_long(world, id)
        && (world.state.people.inmate(id).bed.or_else(holding_cell).is_some_and(is_shut_out)
            || goal_out_of_reach(world, id).is_some())
}

/// Where someone who is not yet inside should be taken, if not even a guard has a route there.
pub(crate) fn goal_out_of_reach(world: &World, id: PersonId) -> Option<Pos> {
    let inmate = world.state.people.inmate(id);
    let is_due = inmate.is_newcomer || inmate.owes_solitary && is_outside(world, id);
    let nearest = |amenity: Amenity| {
        world.out_of_reach(world.search(id, amenity).passing(Access::Guard.class()))
    };
    (is_due && destination(world, id).is_none()).then(|| {
        inmate
            .bed
            .or_else(|| nearest(Facility::Bed.into()))
            .or_else(|| nearest(RoomUse::Holding.into()))
    })?
}

fn has_waited_long(world: &World, id: PersonId) -> bool {
    let task = world.state.people[id].task;
    task.job == Job::AwaitEscort && world.now().since(task.since) > ESCORT_TIMEOUT
}

/// Whether a career's prisoner is outside with a bed that only an escort can take them to. They may
/// have arrived before it was built. In the sandbox, the player put them there.
fn is_left_outside(world: &World, id: PersonId) -> bool {
    let (inmate, guard) = (world.state.people.inmate(id), Access::Guard.class());
    let vacant = world.search(id, Facility::Bed).passing(guard).by_straight_line().however_far();
    let is_behind_staff_doors = |bed| {
        world.can_reach(vacant.from, bed, guard)
            && !world.can_reach(vacant.from, bed, Access::Prisoner.class())
    };
    world.state.career.is_some()
        && world.roster.count(Role::Guard) > 0
        && !inmate.is_newcomer
        && inmate
            .bed
            .or_else(|| world.find_where(vacant, |bed| world.is_admitted(id, bed)))
            .is_some_and(is_behind_staff_doors)
        && is_outside(world, id)
}

/// Whether a prisoner could walk to the map's edge, or to where the bus stops.
fn is_outside(world: &World, id: PersonId) -> bool {
    let stops = world.search(id, RoomUse::Arrivals).held_or_not().by_straight_line();
    world.map.reaches_edge(stops.from, Access::Prisoner.class()) || world.find(stops).is_some()
}

/// A guard goes to a prisoner who waits for them, and leads them away.
pub(crate) fn collect(world: &mut World, guard: PersonId) -> bool {
    approach(world, guard, |job| job == Job::AwaitEscort, lead_away)
}

/// Takes a prisoner to solitary or to their bed, and with them the newcomers who wait nearby.
fn lead_away(world: &mut World, guard: PersonId, prisoner: PersonId) -> bool {
    let people = &world.state.people;
    let is_waiting = |id: &PersonId| {
        *id != prisoner
            && world.state.board.has(Work::Escort(*id))
            && people.inmate(*id).is_newcomer
    };
    let is_near = |id: &PersonId| {
        in_sight(&world.site, world.position(*id), world.position(guard), GATHERING)
    };
    let party: Vec<_> = world
        .roster
        .around(Role::Prisoner, world.position(guard), GATHERING)
        .filter(is_waiting)
        .filter(is_near)
        .take(PARTY - 1)
        .collect();
    for other in party {
        start_escorted(world, other);
    }
    let goal = start_escorted(world, prisoner);
    goal.map(|goal| world.set_off(guard, Job::Escort(prisoner), goal, None)).is_some()
}

fn start_escorted(world: &mut World, id: PersonId) -> Option<Pos> {
    let destination = destination(world, id);
    match destination {
        Some((goal, reserved)) => world.set_off(id, Job::Escorted, goal, reserved),
        None if goal_out_of_reach(world, id).is_some() => {}
        None => {
            forget_escort(world, id);
            world.stand(id, Job::Idle, 1);
        }
    }
    destination.map(|(goal, _)| goal)
}

/// Where a guard would take a prisoner now, and the place to hold there.
fn destination(world: &World, id: PersonId) -> Option<(Pos, Option<Place>)> {
    let inmate = world.state.people.inmate(id);
    let bed =
        inmate.bed.filter(|bed| world.can_reach(world.position(id), *bed, Access::Guard.class()));
    let rooms = [(inmate.owes_solitary, RoomUse::Solitary), (bed.is_none(), RoomUse::Holding)];
    let reserved = rooms
        .into_iter()
        .filter(|(is_due, _)| *is_due)
        .find_map(|(_, room)| place_in(world, id, room));
    Some((reserved.map(|place| place.at).or(bed)?, reserved))
}

/// A vacant place in a room that they can walk home from by themselves.
fn place_in(world: &World, id: PersonId, room: RoomUse) -> Option<Place> {
    let (amenity, home) = (Amenity::from(room), own_usable_bed(world, id));
    let has_way_back =
        |at| home.is_none_or(|bed| world.can_reach(at, bed, Access::Prisoner.class()));
    let search = world.search(id, amenity).passing(Access::Guard.class());
    Some(Place { at: world.find_where(search, has_way_back)?, amenity })
}

pub(crate) fn end(world: &mut World, id: PersonId) {
    let reserved = world.state.people[id]
        .task
        .reserved
        .filter(|place| place.amenity == RoomUse::Solitary.into());
    forget_escort(world, id);
    match reserved {
        Some(place) => {
            let punishments = &mut world.state.people.inmate_mut(id).treatment.punishments;
            *punishments = punishments.saturating_add(1);
            go(world, id, Job::Solitary, place.at, reserved);
        }
        None => world.stand(id, Job::Idle, 2 * Tick::MINUTE),
    }
}

/// Under a policy they stay an hour at a time, until their punishment is over.
pub(crate) fn begin_solitary(world: &mut World, id: PersonId) {
    let left = world.state.people.life(id).punished_until.since(world.now()) / Tick::MINUTE;
    stay(
        world,
        id,
        if world.state.rules.def().policy { left.min(60) as u32 } else { SOLITARY_MINUTES },
    );
}

pub(crate) fn stay_in_solitary(world: &mut World, id: PersonId) -> bool {
    let stays = world.state.people[id].task.arrived
        && world.now() < world.state.people.life(id).punished_until;
    if stays {
        begin_solitary(world, id);
    }
    stays
}

fn forget_escort(world: &mut World, id: PersonId) {
    let inmate = world.state.people.inmate_mut(id);
    (inmate.is_newcomer, inmate.owes_solitary) = (false, false);
}
