//! The hourly effects of prison life on each prisoner: their room, ties, health and resentment.

mod crowding;
mod health;
mod infection;
mod informing;
mod society;

use crate::jobs::sight;
use crate::people::{Infection, Informant, Job};
use crate::person_id::PersonId;
use crate::places::Grade;
use crate::state::Searches;
use crate::time::Tick;
use crate::world::World;

pub(crate) use crowding::can_be_crowded;
pub(crate) use health::{WASTING, hours_to_live, wasting_need};
pub(crate) use infection::infect;

/// Resentment falls by one part in this many each hour.
const FORGIVING: u8 = 32;
/// The hour in which prisoners put on a clean uniform, if the laundry has one.
const CHANGING_HOUR: u8 = 7;

/// Each prisoner is looked at once an hour, at a tick of their own, whatever they are doing.
pub(crate) fn tick(world: &mut World) {
    let rules = world.state.rules.def();
    if !(rules.feels_layout || rules.ties || rules.policy || rules.neglect_kills) {
        return;
    }
    let due = ((world.now().0 % Tick::HOUR) as u32..world.state.people.next_id().0)
        .step_by(Tick::HOUR as usize);
    for id in due.map(PersonId) {
        if world.state.people.prisoners_job(id).is_some() {
            review(world, id);
        }
    }
    if rules.feels_layout {
        crowding::tick(world);
    }
}

fn review(world: &mut World, id: PersonId) {
    let rules = world.state.rules.def();
    let life = world.state.people.life_mut(id);
    life.resentment -= life.resentment.div_ceil(FORGIVING);
    if rules.feels_layout {
        look_around(world, id);
    }
    if rules.ties {
        society::mingle(world, id);
    }
    if world.state.people.life(id).informant == Some(Informant::Active) {
        informing::tip_off(world, id);
    }
    if world.state.people.life(id).infection != Infection::Clear {
        infection::review(world, id);
    }
    if world.now().hour() == CHANGING_HOUR {
        let fresh = world
            .state
            .reform
            .uniforms
            .checked_sub(1)
            .map(|left| world.state.reform.uniforms = left);
        world.state.people.life_mut(id).has_fresh_clothes = fresh.is_some();
    }
    if is_due_a_search(world, id) {
        world.set_suspected(id, true);
    }
    // It comes last, as they may not survive it.
    if rules.neglect_kills {
        health::review(world, id);
    }
}

/// Notes what their room is like, and whether a guard has them in sight.
fn look_around(world: &mut World, id: PersonId) {
    let room = world.state.people.inmate(id).bed.and_then(|bed| world.rooms.at(bed));
    let furnishing =
        room.map(|room| world.places().furnishing(&world.rooms, &room)).unwrap_or_default();
    let is_about = !matches!(
        world.state.people[id].task.job,
        Job::Sleep | Job::StayInCell | Job::Solitary | Job::Patient
    );
    let is_unwatched = is_about && !sight::is_watched(world, world.position(id));
    let life = world.state.people.life_mut(id);
    life.grade = room.and_then(|room| furnishing.grade(room.tiles)).map(Grade::total);
    (life.beds_in_room, life.is_unwatched) =
        (furnishing.beds.min(u8::MAX.into()) as u8, is_unwatched);
}

/// Each prisoner has hours of their own for it, so that the guards' work is spread over the day.
fn is_due_a_search(world: &World, id: PersonId) -> bool {
    let period = match world.state.policy.searches {
        Searches::Never | Searches::Random => return false,
        Searches::Daily => 24,
        Searches::Twice => 12,
    };
    (u32::from(world.now().hour()) + id.0).is_multiple_of(period)
}
