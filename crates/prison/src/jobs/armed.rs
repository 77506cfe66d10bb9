//! Armed guards, who keep order at the price of resentment.

use super::{chase, dispatch, quelling, sight, station};
use crate::content::Role;
use crate::people::{Grudge, Job};
use crate::person_id::PersonId;
use crate::time::Tick;
use crate::world::World;

/// Whoever has seen one starts no trouble for this long.
const AWE: u64 = Tick::HOUR;
/// What that adds to their resentment, each time that it is renewed.
const RESENTED: u8 = 1;

/// Goes after a rioter, on held ground too.
pub(crate) fn confront(world: &mut World, id: PersonId) -> bool {
    let is_called = world.state.security.riot.is_some() && station::is_equipped(world, id);
    let rioter = is_called.then(|| quelling::rioter_for(world, id)).flatten();
    rioter.map(|rioter| dispatch::pursue(world, id, Job::Chase(rioter))).is_some()
}

/// Those in an armed guard's sight keep the peace, and those who were breaking it give themselves up.
pub(crate) fn overawe(world: &mut World, guard: PersonId) {
    let (at, now) = (world.position(guard), world.now());
    let near = world.roster.around(Role::Prisoner, at, sight::SIGHT);
    for id in near.filter(|id| sight::sees(world, at, world.position(*id))).collect::<Vec<_>>() {
        if world.state.people[id].task.job.is_unruly() {
            chase::arrest(world, id);
        }
        let inmate = world.state.people.inmate_mut(id);
        if inmate.cowed_until.since(now) < AWE / 2 {
            inmate.cowed_until = now + AWE;
            inmate.life.resent(Grudge::Overawed, RESENTED);
        }
    }
}
