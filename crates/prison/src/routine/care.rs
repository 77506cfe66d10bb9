//! Illness, injuries and the doctors who treat them.

use super::going::{linger, take};
use super::prisoner::level;
use super::staff::working_time;
use crate::content::{OBJECT, ROOM};
use crate::people::{Job, WORRYING};
use crate::world::World;
use crate::{Need, PersonId, Role, Tick};

/// From this much injury on, someone goes to the infirmary.
pub(crate) const NEEDS_DOCTOR: u8 = 25;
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
        .map(|need| if level(world, id, need) > WORRYING + 20 { 4 } else { 1 });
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
        && [Need::Food, Need::Toilet].iter().any(|need| level(world, id, *need) >= 90);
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
    let bed = world.places.find_where(&world.map, beds, |bed| patient_in(bed).is_some());
    let Some((bed, patient)) = bed.and_then(|bed| Some((bed, patient_in(bed)?))) else {
        return linger(world, doctor, Job::Wait(beds.amenity), ROOM.infirmary);
    };
    let class = world.walker(doctor).class();
    let is_bedside = |pos: &_| {
        world.site.tile(*pos).structure.is_none() && world.map.reachable(bed, *pos, class)
    };
    let around = world
        .site
        .object_at(bed)
        .into_iter()
        .flat_map(|object| object.footprint().grown(1).outline());
    let in_room = around
        .map(|point| point.on(bed.z))
        .filter(|pos| world.site.tile(*pos).room == Some(ROOM.infirmary));
    let bedside = in_room
        .filter(is_bedside)
        .min_by_key(|pos| crate::geometry::crow(*pos, bed))
        .unwrap_or(bed);
    world.set_off(doctor, Job::Treat(patient), bedside, None);
    world.state.people[patient].attendant = Some(doctor);
    true
}

pub(super) fn begin_treatment(world: &mut World, doctor: PersonId) {
    world.wake_in(doctor, working_time(world, doctor, 15));
}

pub(super) fn end_treatment(world: &mut World, patient: PersonId) {
    if world.state.people.get(patient).is_some_and(|person| person.task.job == Job::Patient) {
        world.state.people[patient].injury = 0;
        world.wake_in(patient, 1);
    }
}
