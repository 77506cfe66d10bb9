//! Guards: posts and patrols, and going to a prisoner to escort, search or seize them.

use turnkey_grid::Pos;

use super::escort;
use super::going::{random_offset, take_by, use_place};
use crate::content::OBJECT;
use crate::geometry::{crow, in_sight};
use crate::people::Job;
use crate::places::Amenity;
use crate::world::World;
use crate::{Access, PersonId, Role, Tick, trouble};

const SIGHT: i32 = 16;
const EARSHOT: i32 = 40;
/// The ticks between a guard's looks at where their prisoner has got to.
const GLANCE: u64 = 8;
const LONGEST_PURSUIT: u64 = 90 * Tick::MINUTE;
/// The tiles within which a guard can lay hands on someone.
const REACH: u32 = 2;
/// How far from the last stop a patrol looks for the next.
const BEAT: i32 = 24;

/// Which guards answer a call.
#[derive(Clone, Copy)]
pub(crate) enum Alarm {
    Seen,
    Heard,
    Radioed,
}

pub(crate) fn is_watched(world: &World, at: Pos) -> bool {
    let mut guards = world.roster.guards_on_level(at, SIGHT as u16);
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

/// Of twelve spells, a guard spends one at a desk, three on patrol and eight at a post.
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
    let toward = Some(from + random_offset(world, BEAT))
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

pub(super) fn pursue(world: &mut World, guard: PersonId, job: Job) {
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
    match (walk.map(|walk| walk.whole_tiles() <= REACH), task.job) {
        (None, _) => return false,
        (Some(false), _) if world.now().since(task.since) > LONGEST_PURSUIT => return false,
        (Some(false), job) => pursue(world, guard, job),
        (_, Job::Chase(_)) => trouble::seize(world, guard, prisoner),
        (_, Job::Collect(_)) => return escort::lead_away(world, guard, prisoner),
        _ => {
            trouble::frisk(world, prisoner);
            world.stand(guard, Job::Idle, Tick::MINUTE);
        }
    }
    true
}
