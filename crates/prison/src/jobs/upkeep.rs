//! Upkeep: an object that needs it goes on the board once a day. If it is still there a day later,
//! it is neglected, and nobody uses it until it has been tended.

use turnkey_grid::{ChunkId, Pos};

use super::rest::working_time;
use crate::content::Role;
use crate::geometry::straight_distance;
use crate::people::{Access, Job};
use crate::person_id::PersonId;
use crate::site::{Condition, Object};
use crate::state::{Posting, Work};
use crate::time::Tick;
use crate::world::World;

/// The objects whose daily look falls in this tick. Each chunk has its own, so no tick does them all.
pub(crate) fn due_today(world: &World) -> impl Iterator<Item = Object> {
    let chunks = world.now().0 % Tick::DAY..world.site.extent().chunk_count() as u64;
    chunks
        .step_by(Tick::DAY as usize)
        .flat_map(|chunk| world.site.objects_in(ChunkId(chunk as u32)))
}

pub(crate) fn post_what_is_due(world: &mut World) {
    let now = world.now();
    for object in due_today(world).filter(|it| it.kind.def().upkeep.is_some()).collect::<Vec<_>>() {
        if world.state.board.has(Work::Upkeep(object.at)) {
            set_condition(world, object.at, Condition::Neglected);
        }
        world.state.board.post(Work::Upkeep(object.at), now);
        world.cut_off_from_upkeep.clear();
    }
    if now.0.is_multiple_of(Tick::MINUTE) {
        withdraw_demolished(world);
    }
}

/// Goes to the nearest object on the board that is theirs to tend, and that nobody else has taken.
pub(crate) fn take_work(world: &mut World, id: PersonId) -> bool {
    let (from, role) = (world.position(id), world.state.people[id].role);
    let is_reachable = |at: &Pos| world.map.reachable(from, *at, Access::Guard.class());
    if world.cut_off_from_upkeep.iter().any(|(other, at)| *other == role && is_reachable(at)) {
        return false;
    }
    let theirs = || posted(world).filter(|(object, _)| keeper_of(*object) == Some(role));
    let mut open: Vec<_> = theirs()
        .filter(|(object, posting)| taker(world, *object, *posting).is_none_or(|it| it == id))
        .map(|(object, _)| (straight_distance(from, object.at), object))
        .collect();
    open.sort_by_key(|(distance, _)| *distance);
    let chosen =
        open.iter().find_map(|(_, it)| Some((it.at, it.tiles_beside().find(is_reachable)?)));
    let Some((object, at)) = chosen else {
        if !open.is_empty()
            && !theirs().any(|(it, _)| it.tiles_beside().any(|at| is_reachable(&at)))
        {
            world.cut_off_from_upkeep.push((role, from));
        }
        return false;
    };
    world.state.board.take(Work::Upkeep(object), id);
    world.set_off(id, Job::Tend, at, None);
    true
}

pub(crate) fn begin(world: &mut World, id: PersonId) {
    let upkeep = taken_by(world, id).and_then(|object| object.kind.def().upkeep);
    world.wake_in(id, working_time(world, id, upkeep.map_or(0, |it| it.minutes.into())));
}

pub(crate) fn finish(world: &mut World, id: PersonId) -> bool {
    if let Some(object) = taken_by(world, id).filter(|_| world.state.people[id].task.arrived) {
        world.state.board.withdraw(Work::Upkeep(object.at));
        set_condition(world, object.at, Condition::Sound);
    }
    false
}

/// The objects on the board that are still standing.
pub(crate) fn posted(world: &World) -> impl Iterator<Item = (Object, Posting)> {
    let postings = world.state.board.range(Work::ANY_UPKEEP);
    postings.filter_map(|(work, posting)| Some((object_of(world, work)?, posting)))
}

/// The object that some work is the upkeep of, unless it has been demolished.
pub(crate) fn object_of(world: &World, work: Work) -> Option<Object> {
    let Work::Upkeep(at) = work else { return None };
    world.site.object_at(at).filter(|object| object.at == at && keeper_of(*object).is_some())
}

pub(crate) fn keeper_of(object: Object) -> Option<Role> {
    object.kind.def().upkeep.map(|upkeep| upkeep.role)
}

/// Who took an object from the board, if they are still on their way to it or at it.
pub(crate) fn taker(world: &World, object: Object, posting: Posting) -> Option<PersonId> {
    posting.taker.filter(|id| {
        world.state.people.get(*id).is_some_and(|person| person.task.job == Job::Tend)
            && object.tiles_beside().any(|at| world.walker(*id).goal() == Some(at))
    })
}

/// The object beside someone that they took from the board.
fn taken_by(world: &World, id: PersonId) -> Option<Object> {
    let is_theirs = |object: &Object| {
        let posting = world.state.board.get(Work::Upkeep(object.at));
        posting.and_then(|posting| taker(world, *object, posting)) == Some(id)
    };
    let beside = world.position(id).sides().into_iter();
    beside.filter_map(|at| world.site.object_at(at)).find(is_theirs)
}

/// This waits for a tick, so that an undo straight after a demolition restores the hash.
fn withdraw_demolished(world: &mut World) {
    let all = world.state.board.range(Work::ANY_UPKEEP).map(|(work, _)| work);
    for work in all.filter(|work| object_of(world, *work).is_none()).collect::<Vec<_>>() {
        world.state.board.withdraw(work);
    }
}

/// Upkeep does nothing for what is broken.
fn set_condition(world: &mut World, pos: Pos, condition: Condition) {
    if !world.site.tile(pos).condition.needs_repair() {
        world.set_condition(pos, condition);
    }
}
