//! How an epidemic goes from prisoner to prisoner.

use crate::content::{CrisisKind, Need};
use crate::jobs::fight;
use crate::people::{Happening, Infection, Job, WORRYING};
use crate::person_id::PersonId;
use crate::world::World;

/// The injury of someone who is ill with it, which takes them to the infirmary.
const ILLNESS: u8 = 40;
/// Without a doctor, a patient has one chance in this many of recovering each hour.
const RECOVERING: u32 = 30;
/// Each hour, a patient has one chance in this many of infecting someone within reach. A dormitory
/// and being unwashed each double the chance.
const INFECTING: u32 = 10;

pub(crate) fn infect(world: &mut World, id: PersonId) {
    world.state.people.life_mut(id).infection = Infection::Ill;
    world.state.people[id].injury = world.state.people[id].injury.max(ILLNESS);
    world.state.crises.count(CrisisKind::Epidemic);
    world.remember(id, Happening::CaughtFlu);
}

/// An hour of someone who is ill or immune. Immunity ends with the epidemic.
pub(super) fn review(world: &mut World, id: PersonId) {
    let (infection, job) = (world.state.people.life(id).infection, world.state.people[id].task.job);
    if !world.state.crises.is_on(CrisisKind::Epidemic) {
        world.state.people.life_mut(id).infection = Infection::Clear;
    } else if infection == Infection::Ill && world.state.rng.chance(1, RECOVERING) {
        world.state.people.life_mut(id).infection = Infection::Immune;
    } else if infection == Infection::Ill {
        world.state.people[id].injury = world.state.people[id].injury.max(ILLNESS);
        if !matches!(job, Job::Patient | Job::Solitary) {
            spread(world, id);
        }
    }
}

fn spread(world: &mut World, id: PersonId) {
    let is_in_dormitory = world.state.people.life(id).is_in_dormitory();
    let odds =
        1 << (u32::from(is_in_dormitory) + u32::from(world.need(id, Need::Hygiene) >= WORRYING));
    let is_open = |other: &PersonId| world.state.people.life(*other).infection == Infection::Clear;
    let neighbour = fight::within_reach(world, id).find(is_open);
    if let Some(other) = neighbour.filter(|_| world.state.rng.chance(odds, INFECTING)) {
        infect(world, other);
    }
}
