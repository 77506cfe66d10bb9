//! Guards: posts and patrols, and going to a prisoner to escort, search or seize them.

use turnkey_grid::Pos;

use super::beds::own_usable_bed;
use super::going::{go, random_offset, take_by, use_place};
use crate::content::{OBJECT, ROOM};
use crate::geometry::{crow, in_sight};
use crate::people::Job;
use crate::places::{Amenity, Place};
use crate::world::World;
use crate::{Access, PersonId, Role, Tick, trouble};

const SIGHT: i32 = 16;
const EARSHOT: i32 = 40;
/// The ticks between a guard's looks at where their prisoner has got to.
const GLANCE: u64 = 8;
const LONGEST_PURSUIT: u64 = 90 * Tick::MINUTE;
const LONGEST_WAIT: u64 = 90 * Tick::MINUTE;

/// Which guards answer a call.
#[derive(Clone, Copy)]
pub(crate) enum Alarm {
    Seen,
    Heard,
    Radioed,
}

pub(crate) fn is_watched(world: &World, at: Pos) -> bool {
    let mut guards = world.roster.around(Role::Guard, at, SIGHT);
    guards.any(|guard| in_sight(&world.site, world.position(guard), at, SIGHT))
}

/// Sends the nearest guard who is free to do a job on a prisoner, unless one is on the way.
pub(crate) fn summon_guard(world: &mut World, prisoner: PersonId, job: Job, alarm: Alarm) -> bool {
    if world
        .state
        .people
        .attendant(prisoner)
        .is_some_and(|guard| world.state.people[guard].task.job == job)
    {
        return true;
    }
    let at = world.position(prisoner);
    let range = match alarm {
        Alarm::Seen => SIGHT,
        Alarm::Heard => EARSHOT,
        Alarm::Radioed => i32::MAX,
    };
    let answers = |guard: &PersonId| {
        let (doing, from) = (world.state.people[*guard].task.job, world.position(*guard));
        let is_free = doing.is_routine()
            || matches!(
                (doing, job),
                (Job::Search(_) | Job::Collect(_) | Job::Escort(_), Job::Chase(_))
            );
        let notices = if matches!(alarm, Alarm::Seen) {
            in_sight(&world.site, from, at, range)
        } else {
            crow(from, at) <= range
        };
        is_free && notices && world.map.reachable(from, at, Access::Guard.class())
    };
    let guards = world.roster.around(Role::Guard, at, range).filter(answers);
    let nearest = guards.min_by_key(|guard| crow(world.position(*guard), at));
    nearest.map(|guard| pursue(world, guard, job)).is_some()
}

pub(super) fn keep_watch(world: &mut World, id: PersonId) -> bool {
    let post = world.activity().room().map(|room| world.search(id, Amenity::Post).within(room));
    match world.state.rng.below(12) {
        0 if use_place(world, id, OBJECT.desk) => true,
        4.. if post.is_some_and(|post| take_by(world, id, Job::Use(Amenity::Post), post)) => true,
        _ => patrol(world, id),
    }
}

/// Walks to where some prisoner is: one nearby, or now and then any.
pub(super) fn patrol(world: &mut World, id: PersonId) -> bool {
    let (from, prisoners) = (world.position(id), world.roster.with_role(Role::Prisoner));
    // With no rooms there is nothing to patrol, and staff stay where they were put.
    if prisoners.is_empty() || !world.places.is_offered(OBJECT.toilet) {
        return false;
    }
    let drawn = PersonId(world.state.rng.below(world.state.people.next_id().0));
    let any = prisoners.range(drawn..).chain(prisoners).next().copied();
    let toward = Some(from + random_offset(world, 24))
        .filter(|pos| world.site.extent().contains(*pos))
        .unwrap_or(from);
    let near = world
        .roster
        .around(Role::Prisoner, toward, SIGHT)
        .min_by_key(|other| crow(world.position(*other), toward));
    let is_local = |other: &PersonId| crow(world.position(*other), from) <= 2 * EARSHOT;
    let Some(target) = any.filter(is_local).or(near).or(any).map(|other| world.position(other))
    else {
        return false;
    };
    let beside = target + random_offset(world, 2);
    let is_good = |pos: &Pos| {
        world.map.reachable(from, *pos, Access::Guard.class())
            && in_sight(&world.site, *pos, target, SIGHT)
    };
    [beside, target]
        .into_iter()
        .find(is_good)
        .map(|at| world.set_off(id, Job::Patrol, at, None))
        .is_some()
}

/// At the end of a patrol, a guard may search someone nearby.
pub(super) fn search_at_random(world: &mut World, id: PersonId) -> bool {
    let at = world.position(id);
    let is_handy = |other: &PersonId| {
        is_searchable(world, *other) && in_sight(&world.site, at, world.position(*other), 4)
    };
    let handy = world.roster.around(Role::Prisoner, at, 4).find(is_handy);
    let chosen = handy
        .filter(|_| world.state.people[id].role == Role::Guard && world.state.rng.chance(1, 8));
    chosen.map(|prisoner| pursue(world, id, Job::Search(prisoner))).is_some()
}

/// A report points to someone in the neighbourhood who is hiding something, one time in two.
pub(super) fn follow_up_report(world: &mut World, id: PersonId) -> bool {
    let is_suspect = |other: &PersonId| {
        is_searchable(world, *other) && world.state.people.inmate(*other).contraband.is_some()
    };
    let suspect =
        world.roster.around(Role::Prisoner, world.position(id), 2 * EARSHOT).find(is_suspect);
    suspect
        .filter(|_| world.state.rng.chance(1, 2))
        .map(|prisoner| pursue(world, id, Job::Search(prisoner)))
        .is_some()
}

/// Someone whom the player wants searched goes about their day until a guard comes.
pub(super) fn submit_to_search(world: &mut World, id: PersonId) {
    if world.state.people.inmate(id).is_suspected && is_searchable(world, id) {
        summon_guard(world, id, Job::Search(id), Alarm::Radioed);
        world.wake_by(id, world.now() + 10 * Tick::MINUTE);
    }
}

fn is_searchable(world: &World, id: PersonId) -> bool {
    world.state.people[id].task.job.is_routine() && world.state.people.attendant(id).is_none()
}

fn pursue(world: &mut World, guard: PersonId, job: Job) {
    let Some(prisoner) = job.client() else { return };
    let task = world.state.people[guard].task;
    world.set_off(guard, job, world.position(prisoner), None);
    if task.job == job {
        world.state.people[guard].task.since = task.since;
    }
    world.state.people[prisoner].attendant = Some(guard);
    let distance = crow(world.position(guard), world.position(prisoner)) as u64;
    world.wake_in(guard, GLANCE.max(distance));
}

/// Follows a prisoner, and does the job once they are within reach. False when there is no more to do.
pub(super) fn close_in(world: &mut World, guard: PersonId) -> bool {
    let task = world.state.people[guard].task;
    let Some((prisoner, doing)) =
        task.job.client().and_then(|id| Some((id, world.state.people.prisoners_job(id)?)))
    else {
        return false;
    };
    let (from, to) = (world.position(guard), world.position(prisoner));
    let is_wanted = match task.job {
        Job::Chase(_) => doing.is_unruly(),
        Job::Collect(_) => doing == Job::AwaitEscort,
        _ => !doing.is_unruly(),
    };
    let walk = world.map.distance(from, to, Access::Guard.class()).filter(|_| is_wanted);
    match (walk.map(|walk| walk.whole_tiles() <= 2), task.job) {
        (None, _) => return false,
        (Some(false), _) if world.now().since(task.since) > LONGEST_PURSUIT => return false,
        (Some(false), job) => pursue(world, guard, job),
        (_, Job::Chase(_)) => trouble::seize(world, guard, prisoner),
        (_, Job::Collect(_)) => return lead_away(world, guard, prisoner),
        _ => {
            trouble::frisk(world, prisoner);
            world.stand(guard, Job::Idle, Tick::MINUTE);
        }
    }
    true
}

/// A newcomer, or someone who was caught, waits for a guard. With none to be had, they go by themselves if they can.
pub(super) fn await_escort(world: &mut World, id: PersonId) -> bool {
    let (task, inmate) = (world.state.people[id].task, world.state.people.inmate(id));
    if !inmate.is_newcomer && !inmate.owes_solitary {
        return false;
    }
    let is_waiting = task.job == Job::AwaitEscort;
    let can_walk_in = inmate
        .bed
        .is_none_or(|bed| world.map.reachable(world.position(id), bed, Access::Prisoner.class()));
    if is_waiting && can_walk_in && world.now().since(task.since) > LONGEST_WAIT {
        forget_escort(world, id);
        return false;
    }
    if !is_waiting {
        world.stand(id, Job::AwaitEscort, 0);
    }
    summon_guard(world, id, Job::Collect(id), Alarm::Radioed);
    world.wake_in(id, 3 * Tick::MINUTE);
    true
}

/// Takes a prisoner to solitary or to their bed, and with them the newcomers who wait nearby.
fn lead_away(world: &mut World, guard: PersonId, prisoner: PersonId) -> bool {
    const PARTY: usize = 4;
    let people = &world.state.people;
    let is_waiting = |id: &PersonId| {
        *id != prisoner
            && people[*id].task.job == Job::AwaitEscort
            && people.inmate(*id).is_newcomer
    };
    let is_near =
        |id: &PersonId| in_sight(&world.site, world.position(*id), world.position(guard), 8);
    let party: Vec<_> = world
        .roster
        .around(Role::Prisoner, world.position(guard), 8)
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
    let place = |world: &World, room| {
        let mut search = world.search(id, Amenity::Floor(room));
        search.class = Some(Access::Guard.class());
        // They must be able to walk out again by themselves.
        let home = own_usable_bed(world, id);
        let has_way_back =
            |at| home.is_none_or(|bed| world.map.reachable(at, bed, Access::Prisoner.class()));
        world
            .places
            .find_where(&world.map, search, has_way_back)
            .map(|at| Place { at, amenity: search.amenity })
    };
    let solitary =
        world.state.people.inmate(id).owes_solitary.then(|| place(world, ROOM.solitary)).flatten();
    let bed = world
        .state
        .people
        .inmate(id)
        .bed
        .filter(|bed| world.map.reachable(world.position(id), *bed, Access::Guard.class()));
    let reserved =
        solitary.or_else(|| bed.is_none().then(|| place(world, ROOM.holding_cell)).flatten());
    let goal = reserved.map(|place| place.at).or(bed);
    match goal {
        Some(goal) => world.set_off(id, Job::Escorted, goal, reserved),
        None => {
            forget_escort(world, id);
            world.stand(id, Job::Idle, 1);
        }
    }
    goal
}

pub(super) fn end_escort(world: &mut World, id: PersonId) {
    let reserved =
        world.state.people[id].task.reserved.filter(|place| place.amenity == ROOM.solitary.into());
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

fn forget_escort(world: &mut World, id: PersonId) {
    let inmate = world.state.people.inmate_mut(id);
    (inmate.is_newcomer, inmate.owes_solitary) = (false, false);
}
