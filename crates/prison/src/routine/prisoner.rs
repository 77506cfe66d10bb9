//! A prisoner's day: trouble first, then urgent needs, and then the regime.

use super::{leisure, temptation};
use crate::content::{Activity, CrisisKind, Facility, Need, RoomUse};
use crate::jobs::beds::{be_cut_off_from_home, ensure_bed, go_home};
use crate::jobs::going::{
    be_cut_off, linger, search_in, squeeze_in, stroll, take_matching, use_place,
};
use crate::jobs::staying::wake_at_regime_change;
use crate::jobs::{
    beds, care, chores, escort, firefighting, leaving, meal, parole, search, sector, study,
};
use crate::people::{Job, SATISFIED};
use crate::person_id::PersonId;
use crate::time::Tick;
use crate::world::World;

/// The needs that each have a rule of their own for when they are urgent.
const BODILY: [Need; 4] = [Need::Toilet, Need::Food, Need::Sleep, Need::Hygiene];
/// From this on, someone in their cell uses its toilet.
const TOILET_IN_CELL: u8 = 40;
/// A nap, once begun, goes on until it has done this much good.
const NAP_ENDS: u8 = 70;
/// How long someone with nothing to do stands about.
const IDLE: u64 = 15 * Tick::MINUTE;

/// Chooses what to do next, whatever they were doing.
pub(super) fn choose(world: &mut World, id: PersonId) {
    let elapsed = update_record(world, id);
    ensure_bed(world, id);
    let has_task = leaving::walk_free(world, id)
        || firefighting::get_away(world, id)
        || temptation::give_in(world, id, elapsed)
        || escort::is_stranded(world, id) && meet_urgent_need(world, id)
        || escort::wait_for_guard(world, id)
        || sector::leave_if_closed(world, id)
        || care::see_doctor(world, id)
        || meet_urgent_need(world, id)
        || follow_regime(world, id);
    if !has_task {
        world.stand(id, Job::Idle, IDLE);
    }
    wake_at_regime_change(world, id);
    search::call_if_ordered(world, id);
}

/// Brings their record up to now, and gives the ticks since they last thought.
fn update_record(world: &mut World, id: PersonId) -> u64 {
    let (content, now) = (world.content, world.now());
    let inmate = world.state.people.inmate_mut(id);
    let before = std::mem::replace(&mut inmate.thought, now);
    let minutes =
        (now.0 / Tick::MINUTE).saturating_sub(before.0 / Tick::MINUTE).min(1 << 20) as u32;
    inmate.grievance = inmate.grievance_at(content, now).min(u8::MAX.into()) as u8;
    inmate.treatment.hardship =
        inmate.treatment.hardship.saturating_add(minutes * u32::from(inmate.grievance));
    care::let_time_pass(world, id, before);
    now.since(before)
}

fn meet_urgent_need(world: &mut World, id: PersonId) -> bool {
    let activity = world.activity_of(id);
    let is_urgent = |world: &World, need: Need| {
        world.content.need(need).urgent.is_some_and(|urgent| world.need(id, need) >= urgent)
    };
    let is_at_home = beds::is_at_own_bed(world, id);
    let wants_toilet = is_urgent(world, Need::Toilet)
        || is_at_home && world.need(id, Need::Toilet) >= TOILET_IN_CELL;
    let may_leave = activity != Activity::Lockup;
    let is_strict = world.state.rules.def().strict_timetable;
    // Someone who missed a meal may make up for it in free time.
    let makes_up = |world: &World| {
        activity == Activity::Free && world.regime_of(id).hours().contains(&Activity::Eat)
    };
    let may_eat = if is_strict { activity == Activity::Eat || makes_up(world) } else { may_leave };
    let is_napping =
        world.state.people[id].task.job == Job::Sleep && world.need(id, Need::Sleep) >= NAP_ENDS;
    wants_toilet && use_place(world, id, Facility::Toilet)
        || may_eat && is_urgent(world, Need::Food) && meal::fetch(world, id)
        || !is_strict
            && (is_napping || is_urgent(world, Need::Sleep))
            && go_home(world, id, Job::Sleep)
        || may_leave && is_urgent(world, Need::Hygiene) && use_place(world, id, Facility::Shower)
        // Only a mod makes any other need urgent, and it is then met as it is in free time.
        || may_leave
            && (world.content.needs().iter().filter(|need| !BODILY.contains(need)))
                .any(|need| is_urgent(world, *need) && leisure::see_to(world, id, *need))
}

/// Where the prison has no room for the hour's activity, they have free time.
fn follow_regime(world: &mut World, id: PersonId) -> bool {
    let attends = match world.activity_of(id) {
        Activity::Sleep => {
            return go_home(world, id, Job::Sleep) || be_cut_off_from_home(world, id);
        }
        Activity::Lockup => {
            return go_home(world, id, Job::StayInCell) || be_cut_off_from_home(world, id);
        }
        Activity::Eat => meal::attend(world, id),
        Activity::Shower => {
            take_turns(world, id, Facility::Shower, world.need(id, Need::Hygiene) >= SATISFIED)
        }
        Activity::Work => !world.state.crises.is_on(CrisisKind::Strike) && work(world, id),
        Activity::Yard => exercise(world, id),
        Activity::Free => parole::attend(world, id),
    };
    attends || leisure::pass_the_time(world, id)
}

/// A hearing comes before study, study before chores, and chores before the workshop.
fn work(world: &mut World, id: PersonId) -> bool {
    parole::attend(world, id)
        || study::attend(world, id)
        || chores::attend(world, id)
        || take_turns(world, id, Facility::Workbench, true)
}

/// Uses an object in the hour's room if they want to, and otherwise waits or lingers there.
fn take_turns(world: &mut World, id: PersonId, kind: Facility, wants_to: bool) -> bool {
    let Some(room) = world.content.activity(world.activity_of(id)).room else { return false };
    let search = world.search(id, kind).within(room);
    let idling = if wants_to { Job::Wait(kind.into()) } else { Job::Use(room.into()) };
    wants_to && take_matching(world, id, Job::Use(kind.into()), search_in(world, id, kind, room))
        || linger(world, id, idling, room)
        || squeeze_in(world, id, idling, search)
        || be_cut_off(world, id, search)
}

fn exercise(world: &mut World, id: PersonId) -> bool {
    let weights = world
        .confine(world.search(id, Facility::Weights).within(RoomUse::Exercise), RoomUse::Exercise);
    let is_in_yard = weights.confined_to.is_some();
    let fancies_weights =
        is_in_yard && world.need(id, Need::Exercise) >= SATISFIED && world.state.rng.chance(1, 3);
    fancies_weights && take_matching(world, id, Job::Use(weights.amenity), weights)
        || stroll(world, id, RoomUse::Exercise.into())
        || linger(world, id, Job::Use(RoomUse::Exercise.into()), RoomUse::Exercise)
        || be_cut_off(world, id, world.search(id, RoomUse::Exercise))
}
