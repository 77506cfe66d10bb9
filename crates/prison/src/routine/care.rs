//! Illness, injuries and the doctors who treat them.

use turnkey_grid::Pos;

use super::going::{linger, take};
use super::prisoner::level;
use super::staff::working_time;
use crate::content::{OBJECT, ROOM};
use crate::geometry::crow;
use crate::people::Job;
use crate::world::World;
use crate::{Access, Need, PersonId, Role, Tick};

/// From this much injury on, someone goes to the infirmary.
pub(crate) const NEEDS_DOCTOR: u8 = 25;
/// The level of hunger or dirt that makes illness likelier.
const NEGLECT: u8 = 80;
/// The level of hunger, or of need for a toilet, that gets a patient up.
const CANNOT_LIE_STILL: u8 = 90;
const TREATMENT_MINUTES: u64 = 15;
const ILLNESS: u8 = 45;
/// A well-kept prisoner falls ill once in this long. Dirt and hunger each make it four times likelier.
const BETWEEN_ILLNESSES: u64 = 40 * Tick::DAY;

pub(crate) fn injure(world: &mut World, id: PersonId, harm: u8) {
    let injury = &mut world.state.people[id].injury;
    *injury = injury.saturating_add(harm).min(100);
}

/// Since `before`, a prisoner has healed a point an hour, and may have fallen ill.
pub(super) fn let_time_pass(world: &mut World, id: PersonId, before: Tick) {
    let now = world.now();
    let hours = (now.0 / Tick::HOUR).saturating_sub(before.0 / Tick::HOUR).min(100) as u8;
    world.state.people[id].injury = world.state.people[id].injury.saturating_sub(hours);
    let neglect = [Need::Hygiene, Need::Food]
        .map(|need| if level(world, id, need) > NEGLECT { 4 } else { 1 });
    let exposure = now.since(before).min(Tick::DAY) as u32 * neglect[0] * neglect[1];
    if world.state.rng.chance(exposure, BETWEEN_ILLNESSES as u32) {
        injure(world, id, ILLNESS);
    }
}

/// Lies down in the infirmary, if there is a doctor to come.
pub(super) fn see_doctor(world: &mut World, id: PersonId) -> bool {
    let person = &world.state.people[id];
    let doctors = world.roster.count(Role::Doctor) - usize::from(person.role == Role::Doctor);
    let is_starving = person.inmate.is_some()
        && [Need::Food, Need::Toilet]
            .iter()
            .any(|need| level(world, id, *need) >= CANNOT_LIE_STILL);
    person.injury >= NEEDS_DOCTOR
        && doctors > 0
        && !is_starving
        && take(world, id, Job::Patient, OBJECT.medical_bed)
}

pub(super) fn do_rounds(world: &mut World, doctor: PersonId) -> bool {
    let people = &world.state.people;
    let patient_in = |bed| {
        let is_waiting =
            |id: &PersonId| people[*id].task.job == Job::Patient && people[*id].task.arrived;
        world.places.holder(bed).filter(is_waiting).filter(|id| people.attendant(*id).is_none())
    };
    let beds = world.search(doctor, OBJECT.medical_bed).held_or_not();
    let bed = world.find_where(beds, |bed| patient_in(bed).is_some());
    let Some((bed, patient)) = bed.and_then(|bed| Some((bed, patient_in(bed)?))) else {
        return linger(world, doctor, Job::Wait(beds.amenity), ROOM.infirmary);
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
            && tile.room == Some(ROOM.infirmary)
            && world.map.reachable(bed, *pos, Access::Guard.class())
    };
    let around =
        world.site.object_at(bed).into_iter().flat_map(|it| it.footprint().grown(1).outline());
    around
        .map(|point| point.on(bed.z))
        .filter(is_free)
        .min_by_key(|pos| crow(*pos, bed))
        .unwrap_or(bed)
}

pub(super) fn begin_treatment(world: &mut World, doctor: PersonId) {
    world.wake_in(doctor, working_time(world, doctor, TREATMENT_MINUTES));
}

pub(super) fn end_treatment(world: &mut World, patient: PersonId) {
    if world.state.people.get(patient).is_some_and(|person| person.task.job == Job::Patient) {
        world.state.people[patient].injury = 0;
        world.wake_in(patient, 1);
    }
}
