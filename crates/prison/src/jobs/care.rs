//! Illness, injuries and the doctors who treat them.

use turnkey_grid::Pos;

use super::going::{be_cut_off, linger, take};
use super::rest::working_time;
use crate::content::{Facility, Need, Role, RoomUse};
use crate::geometry::straight_distance;
use crate::people::{Access, Infection, Job, NEEDS_DOCTOR};
use crate::person_id::PersonId;
use crate::state::{State, Work};
use crate::time::Tick;
use crate::world::World;

/// The level of hunger or dirt that makes illness likelier.
const NEGLECT: u8 = 80;
/// The level of hunger, or of need for a toilet, that gets a patient up.
const CANNOT_LIE_STILL: u8 = 90;
const TREATMENT_MINUTES: u64 = 15;
const ILLNESS: u8 = 45;
/// A well-kept prisoner falls ill once in this long. Dirt and hunger each make it four times likelier.
const BETWEEN_ILLNESSES: u64 = 40 * Tick::DAY;

/// Since `before`, a prisoner has healed a point an hour, and may have fallen ill.
pub(crate) fn let_time_pass(world: &mut World, id: PersonId, before: Tick) {
    let now = world.now();
    let hours = (now.0 / Tick::HOUR).saturating_sub(before.0 / Tick::HOUR).min(100) as u8;
    world.state.people[id].injury = world.state.people[id].injury.saturating_sub(hours);
    let neglect =
        [Need::Hygiene, Need::Food].map(|need| if world.need(id, need) > NEGLECT { 4 } else { 1 });
    let exposure = now.since(before).min(Tick::DAY) as u32 * neglect[0] * neglect[1];
    if world.state.rng.chance(exposure, BETWEEN_ILLNESSES as u32) {
        world.state.people[id].injure(ILLNESS);
    }
}

/// Lies down in the infirmary, if there is a doctor to come.
pub(crate) fn see_doctor(world: &mut World, id: PersonId) -> bool {
    let person = &world.state.people[id];
    let doctors = world.roster.count(Role::Doctor) - usize::from(person.role == Role::Doctor);
    let is_starving = person.inmate.is_some()
        && [Need::Food, Need::Toilet].iter().any(|need| world.need(id, *need) >= CANNOT_LIE_STILL);
    person.injury >= NEEDS_DOCTOR
        && doctors > 0
        && !is_starving
        && take(world, id, Job::Patient, Facility::MedicalBed)
}

/// Whether someone is hurt enough for a medical bed, and there is a doctor to treat them.
pub(super) fn needs_bed(world: &World, id: PersonId) -> bool {
    world.state.people[id].injury >= NEEDS_DOCTOR && world.roster.count(Role::Doctor) > 0
}

/// The medical bed that someone who needs one cannot get to, if they can get to none.
pub(crate) fn bed_out_of_reach(world: &World, id: PersonId) -> Option<Pos> {
    needs_bed(world, id).then(|| world.out_of_reach(world.search(id, Facility::MedicalBed)))?
}

/// Goes to the nearest patient on the board who has lain down, or else waits in the infirmary.
pub(crate) fn do_rounds(world: &mut World, doctor: PersonId) -> bool {
    let State { people, board, .. } = &world.state;
    let patient_in = |bed| {
        let is_waiting = |id: &PersonId| board.has(Work::Treat(*id)) && people[*id].task.arrived;
        world.places().holder(bed).filter(is_waiting).filter(|id| people.attendant(*id).is_none())
    };
    let beds = world.search(doctor, Facility::MedicalBed).held_or_not();
    let has_patients = board.range(Work::ANY_TREATMENT).next().is_some();
    let bed =
        has_patients.then(|| world.find_where(beds, |bed| patient_in(bed).is_some())).flatten();
    let Some((bed, patient)) = bed.and_then(|bed| Some((bed, patient_in(bed)?))) else {
        return linger(world, doctor, Job::Wait(beds.amenity), RoomUse::Treatment)
            || be_cut_off(world, doctor, beds);
    };
    world.set_off(doctor, Job::Treat(patient), bedside(world, bed), None);
    world.state.people[patient].attendant = Some(doctor);
    true
}

/// The free tile of the infirmary that is nearest to a bed's head.
fn bedside(world: &World, bed: Pos) -> Pos {
    let is_free = |pos: &Pos| {
        let tile = world.site.tile(*pos);
        tile.structure.is_none()
            && tile.room.is_some_and(|room| room.is_for(RoomUse::Treatment))
            && world.map.reachable(bed, *pos, Access::Guard.class())
    };
    let around =
        world.site.object_at(bed).into_iter().flat_map(|it| it.footprint().grown(1).outline());
    around
        .map(|point| point.on(bed.z))
        .filter(is_free)
        .min_by_key(|pos| straight_distance(*pos, bed))
        .unwrap_or(bed)
}

pub(crate) fn begin_treatment(world: &mut World, doctor: PersonId) {
    world.wake_in(doctor, working_time(world, doctor, TREATMENT_MINUTES));
}

pub(crate) fn end_treatment(world: &mut World, doctor: PersonId) -> bool {
    let task = world.state.people[doctor].task;
    let is_waiting = |id: &PersonId| task.arrived && world.state.board.has(Work::Treat(*id));
    if let Some(patient) = task.job.client().filter(is_waiting) {
        world.state.people[patient].injury = 0;
        if let Some(inmate) = world.state.people[patient]
            .inmate
            .as_mut()
            .filter(|it| it.life.infection == Infection::Ill)
        {
            inmate.life.infection = Infection::Immune;
        }
        world.wake_in(patient, 1);
    }
    false
}
