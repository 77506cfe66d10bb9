//! When a prisoner starts trouble.

use turnkey_grid::Pos;

use crate::jobs::temper::is_resentful;
use crate::jobs::{contraband, escape, fence, fight, riot, ties};
use crate::person_id::PersonId;
use crate::world::World;

/// Someone has stepped onto a tile.
#[inline]
pub(crate) fn stepped(world: &mut World, id: PersonId, pos: Pos) {
    let Some(person) = world.state.people.get(id) else { return };
    let Some(inmate) = &person.inmate else { return };
    let may_bolt = inmate.is_unhappy() && person.task.job.is_routine();
    if inmate.contraband.is_some() {
        contraband::pass_detector(world, id, pos);
    }
    if may_bolt && escape::sees_a_way_out(world, id) {
        world.wake_by(id, world.now());
    }
}

/// A prisoner who has had `elapsed` ticks to brood may start something. Says whether they did.
pub(super) fn give_in(world: &mut World, id: PersonId, elapsed: u64) -> bool {
    let inmate = world.state.people.inmate(id);
    if world.now() < inmate.cowed_until {
        return false;
    }
    let is_unhappy = inmate.is_unhappy();
    if is_unhappy && escape::bolt(world, id) {
        return true;
    }
    if !is_resentful(world, id) {
        return ties::is_drawn_in(world, id) && riot::join(world, id)
            || fight::settle_score(world, id, elapsed);
    }
    riot::join(world, id)
        || escape::dig(world, id, elapsed)
        || fence::try_cutting(world, id)
        || fight::pick_fight(world, id, elapsed)
        || fight::settle_score(world, id, elapsed)
}
