//! A prisoner's day: trouble first, then urgent needs, and then the regime.

use super::beds::{be_barred_from_home, ensure_bed, go_home};
use super::going::{be_barred, linger, search_in, squeeze_in, stroll, take_by, use_place};
use super::{care, escort, guard, leisure, meal, searching, visit};
use crate::content::{OBJECT, ROOM};
use crate::people::{Job, NeedSet};
use crate::places::Amenity;
use crate::world::World;
use crate::{Activity, Need, ObjectKind, PersonId, Role, Tick, career, trouble};

/// Prisoners answer the bell over this many ticks, and not all at once.
const STAGGER: u64 = 5 * Tick::MINUTE;
/// Below this, a need is not worth the trip in its own period.
pub(super) const SATISFIED: u8 = 10;
/// From this on, someone in their cell uses its toilet.
const TOILET_IN_CELL: u8 = 40;
/// A nap, once begun, goes on until it has done this much good.
const NAP_ENDS: u8 = 70;
/// How long someone with nothing to do stands about.
const IDLE: u64 = 15 * Tick::MINUTE;

pub(super) fn think(world: &mut World, id: PersonId) {
    let task = world.state.people[id].task;
    if task.arrived && task.job == Job::Use(OBJECT.workbench.into()) {
        let minutes = world.now().since(task.since) / Tick::MINUTE;
        career::credit_work(world, id, minutes as u32);
        trouble::pilfer_workshop(world, id);
    }
    if !trouble::carry_on(world, id) && !visit::carry_on(world, id) {
        choose(world, id);
    }
}

/// Chooses what to do next, whatever they were doing.
fn choose(world: &mut World, id: PersonId) {
    let elapsed = take_stock(world, id);
    ensure_bed(world, id);
    let has_task = career::walk_free(world, id)
        || trouble::give_in_to_temptation(world, id, elapsed)
        || escort::wait_for_guard(world, id)
        || care::see_doctor(world, id)
        || meet_urgent_need(world, id)
        || follow_regime(world, id);
    if !has_task {
        world.stand(id, Job::Idle, IDLE);
    }
    heed_the_bell(world, id);
    searching::submit(world, id);
}

/// Has every prisoner who is only following the routine think again soon.
pub(crate) fn rouse_prisoners(world: &mut World) {
    let ids: Vec<_> = world.roster.with_role(Role::Prisoner).iter().copied().collect();
    for id in ids {
        if world.state.people[id].task.job.is_routine() {
            world.wake_by(id, staggered(world, id, world.now() + 1));
        }
    }
}

/// Starts a spell of whatever they have come to do.
pub(super) fn begin(world: &mut World, id: PersonId) {
    let minutes = match world.state.people[id].task.job {
        Job::FetchMeal => return meal::carry_to_seat(world, id),
        Job::Escorted => return escort::end(world, id),
        Job::Flee | Job::Riot | Job::Steal => return trouble::arrive(world, id),
        Job::Eat => 15,
        Job::Sleep => 60,
        Job::Solitary => 180,
        Job::Wait(_) | Job::AwaitVisitor => 4 + world.state.rng.below(3),
        Job::Use(Amenity::Object(kind)) => kind.def().spell.minutes,
        Job::Barred(_) => 0,
        _ => 25 + world.state.rng.below(25),
    };
    meet_needs(world, id);
    world.wake_in(id, u64::from(minutes) * Tick::MINUTE);
    heed_the_bell(world, id);
}

/// Lets the needs fall that their job and their room meet.
pub(super) fn meet_needs(world: &mut World, id: PersonId) {
    let (job, at, now) = (world.state.people[id].task.job, world.position(id), world.now());
    let object = match job {
        Job::Use(Amenity::Object(kind)) => Some(kind),
        Job::Eat => Some(OBJECT.serving_table),
        Job::Sleep => Some(OBJECT.bed),
        Job::SeeVisitor => Some(OBJECT.visitor_table),
        _ => None,
    };
    let room = world.rooms.at(at).filter(|room| room.is_valid()).map(|room| room.kind);
    let met = NeedSet::matching(|need| {
        object.is_some_and(|kind| need.def().objects.contains(&kind))
            || room.is_some_and(|room| need.def().rooms.contains(&room))
            || need == Need::Safety && guard::is_watched(world, at)
            // Whoever is in solitary is seen to there.
            || job == Job::Solitary && matches!(need, Need::Food | Need::Toilet)
    });
    let is_dirty = world.state.wear.at(at).is_dirty();
    let needs = &mut world.state.people.inmate_mut(id).needs;
    needs.meet(met, now);
    if is_dirty {
        needs.raise(Need::Hygiene, 1, now);
    }
}

pub(super) fn level(world: &World, id: PersonId, need: Need) -> u8 {
    world.state.people.inmate(id).needs.level(need, world.now())
}

/// Brings their record up to now, and gives the ticks since they last thought.
fn take_stock(world: &mut World, id: PersonId) -> u64 {
    let now = world.now();
    let inmate = world.state.people.inmate_mut(id);
    let before = std::mem::replace(&mut inmate.thought, now);
    let minutes =
        (now.0 / Tick::MINUTE).saturating_sub(before.0 / Tick::MINUTE).min(1 << 20) as u32;
    inmate.grievance = inmate.grievance_at(now).min(u8::MAX.into()) as u8;
    inmate.treatment.hardship =
        inmate.treatment.hardship.saturating_add(minutes * u32::from(inmate.grievance));
    care::let_time_pass(world, id, before);
    now.since(before)
}

fn meet_urgent_need(world: &mut World, id: PersonId) -> bool {
    let activity = world.activity();
    let is_urgent = |world: &World, need: Need| {
        need.def().urgent.is_some_and(|urgent| level(world, id, need) >= urgent)
    };
    let is_at_home = Some(world.position(id)) == world.state.people.inmate(id).bed;
    let wants_toilet = is_urgent(world, Need::Toilet)
        || is_at_home && level(world, id, Need::Toilet) >= TOILET_IN_CELL;
    let may_leave = activity != Activity::Lockup;
    let is_napping =
        world.state.people[id].task.job == Job::Sleep && level(world, id, Need::Sleep) >= NAP_ENDS;
    wants_toilet && use_place(world, id, OBJECT.toilet)
        || may_leave && is_urgent(world, Need::Food) && meal::fetch(world, id)
        || (is_napping || is_urgent(world, Need::Sleep)) && go_home(world, id, Job::Sleep)
        || may_leave && is_urgent(world, Need::Hygiene) && use_place(world, id, OBJECT.shower)
}

/// Where the prison has no room for the hour's activity, they have free time.
fn follow_regime(world: &mut World, id: PersonId) -> bool {
    let attends = match world.activity() {
        Activity::Sleep => return go_home(world, id, Job::Sleep) || be_barred_from_home(world, id),
        Activity::Lockup => {
            return go_home(world, id, Job::StayInCell) || be_barred_from_home(world, id);
        }
        Activity::Eat => meal::attend(world, id),
        Activity::Shower => {
            take_turns(world, id, OBJECT.shower, level(world, id, Need::Hygiene) >= SATISFIED)
        }
        Activity::Work => take_turns(world, id, OBJECT.workbench, true),
        Activity::Yard => exercise(world, id),
        Activity::Free => false,
    };
    attends || leisure::pass_the_time(world, id)
}

/// Uses an object in the hour's room if they want to, and otherwise waits or lingers there.
fn take_turns(world: &mut World, id: PersonId, kind: ObjectKind, wants_to: bool) -> bool {
    let Some(room) = world.activity().room() else { return false };
    let search = world.search(id, kind).within(room);
    let idling = if wants_to { Job::Wait(kind.into()) } else { Job::Use(room.into()) };
    wants_to && take_by(world, id, Job::Use(kind.into()), search_in(world, id, kind, room))
        || linger(world, id, idling, room)
        || squeeze_in(world, id, idling, search)
        || be_barred(world, id, search)
}

fn exercise(world: &mut World, id: PersonId) -> bool {
    let weights = world.confine(world.search(id, OBJECT.weights).within(ROOM.yard), ROOM.yard);
    let is_in_yard = weights.confined_to.is_some();
    let fancies_weights =
        is_in_yard && level(world, id, Need::Exercise) >= SATISFIED && world.state.rng.chance(1, 3);
    fancies_weights && take_by(world, id, Job::Use(weights.amenity), weights)
        || stroll(world, id, ROOM.yard)
        || linger(world, id, Job::Use(ROOM.yard.into()), ROOM.yard)
        || be_barred(world, id, world.search(id, ROOM.yard))
}

/// Makes sure that they think again when the period ends, unless they are about something brief.
fn heed_the_bell(world: &mut World, id: PersonId) {
    let job = world.state.people[id].task.job;
    if job.is_routine() && job != Job::Use(OBJECT.toilet.into()) {
        world.wake_by(id, staggered(world, id, world.state.regime.next_change(world.now())));
    }
}

/// When someone answers a bell. Neighbouring ids get delays that are far apart.
fn staggered(world: &World, id: PersonId, bell: Tick) -> Tick {
    world.turn_from(id, bell + u64::from(id.0) * 37 % STAGGER)
}
