//! Sends guards to prisoners, and has them follow until they are within reach.

use super::sight;
use super::sight::SIGHT;
use crate::content::Role;
use crate::geometry::straight_distance;
use crate::people::{Access, Job, MAX_LOOKS};
use crate::person_id::PersonId;
use crate::state::Work;
use crate::time::Tick;
use crate::world::World;

pub(crate) const PRISONERS_PER_GUARD: u32 = 12;

pub(crate) const EARSHOT: i32 = 40;
/// The ticks between a guard's looks at where their prisoner has got to.
const GLANCE: u64 = 8;
const LONGEST_PURSUIT: u64 = 90 * Tick::MINUTE;
/// The tiles within which a guard can lay hands on someone.
const REACH: u32 = 2;

/// Which guards answer a call.
#[derive(Clone, Copy)]
pub(crate) enum Alarm {
    Seen,
    Heard,
    Radioed,
}

/// Has the nearest free guard take some work on a prisoner from the board.
pub(crate) fn offer_to_guards(world: &mut World, work: Work) {
    let (prisoner, job) = match work {
        Work::Escort(id) => (id, Job::Collect(id)),
        Work::Search(id) => (id, Job::Search(id)),
        Work::Treat(_) | Work::Clean(_) | Work::Upkeep(_) => return,
    };
    if !summon_guard(world, prisoner, job, Alarm::Radioed) {
        summon_from_afar(world, prisoner, job);
    }
}

/// A call reaches only the nearest few dozen guards, who may all be shut away from the prisoner. It
/// then goes to as many others, who are different ones each time.
fn summon_from_afar(world: &mut World, prisoner: PersonId, job: Job) {
    let (at, guards) = (world.position(prisoner), world.roster.with_role(Role::Guard));
    let can_come =
        |guard: &PersonId| world.map.reachable(world.position(*guard), at, Access::Guard.class());
    if guards.len() <= MAX_LOOKS
        || world.roster.around(Role::Guard, at, i32::MAX).any(|it| can_come(&it))
    {
        return;
    }
    let first = guards.last().map_or(0, |last| world.spread(prisoner) % last.0);
    let others = guards.range(PersonId(first)..).chain(guards).take(MAX_LOOKS).copied();
    let free =
        others.filter(|guard| world.state.people[*guard].task.job.is_routine()).find(can_come);
    free.into_iter().for_each(|guard| pursue(world, guard, job));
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
    let alarm = if sight::is_on_camera(world, at) { Alarm::Radioed } else { alarm };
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
        // A guard leaves a post or a patrol only for trouble in sight.
        let is_free = is_free
            || matches!((doing, job), (Job::Beat(..), Job::Chase(_)))
                && sight::sees(world, from, at);
        let notices = if matches!(alarm, Alarm::Seen) {
            sight::sees(world, from, at)
        } else {
            straight_distance(from, at) <= range
        };
        is_free && notices && world.map.reachable(from, at, Access::Guard.class())
    };
    let guards = world.roster.around(Role::Guard, at, range).filter(answers);
    let nearest = guards.min_by_key(|guard| straight_distance(world.position(*guard), at));
    nearest.map(|guard| pursue(world, guard, job)).is_some()
}

pub(crate) fn pursue(world: &mut World, guard: PersonId, job: Job) {
    let Some(prisoner) = job.client() else { return };
    let task = world.state.people[guard].task;
    world.set_off(guard, job, world.position(prisoner), None);
    if task.job == job {
        world.state.people[guard].task.since = task.since;
    }
    world.state.people[prisoner].attendant = Some(guard);
    let distance = straight_distance(world.position(guard), world.position(prisoner)) as u64;
    world.wake_in(guard, GLANCE.max(distance));
}

/// Follows the prisoner whom a guard's job names, for as long as that prisoner's own job calls for
/// it, and acts once they are within reach. Says whether the guard still has a task.
pub(crate) fn approach(
    world: &mut World,
    guard: PersonId,
    is_wanted: fn(Job) -> bool,
    act: fn(&mut World, PersonId, PersonId) -> bool,
) -> bool {
    let task = world.state.people[guard].task;
    let is_wanted = |id: &PersonId| world.state.people.prisoners_job(*id).is_some_and(is_wanted);
    let Some(prisoner) = task.job.client().filter(is_wanted) else { return false };
    let (from, to) = (world.position(guard), world.position(prisoner));
    let Some(walk) = world.map.distance(from, to, Access::Guard.class()) else { return false };
    if walk.whole_tiles() <= REACH {
        return act(world, guard, prisoner);
    }
    let goes_on = world.now().since(task.since) <= LONGEST_PURSUIT;
    if goes_on {
        pursue(world, guard, task.job);
    }
    goes_on
}
