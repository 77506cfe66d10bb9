//! What each role chooses to do next. The jobs themselves are in the `jobs` folder.

mod leisure;
mod prisoner;
mod staff;
mod temptation;

use crate::content::{Role, RoomUse};
use crate::jobs::going::linger;
use crate::jobs::{self, leaving};
use crate::people::Job;
use crate::person_id::PersonId;
use crate::time::Tick;
use crate::world::World;
pub(crate) use temptation::stepped;

/// How long a visitor with nowhere to go stands about.
const VISITOR_IDLES: u64 = 30 * Tick::MINUTE;

/// Someone's time is up: they go on with their job, or choose another.
pub(crate) fn think(world: &mut World, id: PersonId) {
    if jobs::resume(world, id) {
        return;
    }
    match world.state.people[id].role {
        Role::Prisoner => prisoner::choose(world, id),
        Role::Visitor => choose_as_visitor(world, id),
        _ => staff::choose(world, id),
    }
}

pub(crate) fn arrive(world: &mut World, id: PersonId) {
    // Someone else's arrival in the same tick may have given this person a new task, or ended their stay.
    let has_arrived = world
        .state
        .crowd
        .walker(id.0)
        .is_some_and(|walker| walker.status() == turnkey_nav::Status::Arrived);
    if has_arrived && !world.state.people[id].task.arrived {
        jobs::begin(world, id);
    }
}

/// A visitor whom the player put here has come to see nobody, and stays.
fn choose_as_visitor(world: &mut World, id: PersonId) {
    if world.state.people[id].is_invited {
        leaving::end_visit(world, id);
    } else if !linger(world, id, Job::Use(RoomUse::Visits.into()), RoomUse::Visits) {
        world.stand(id, Job::Idle, VISITOR_IDLES);
    }
}
