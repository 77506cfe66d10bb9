//! Those who offend again, and come back with their history.

use std::sync::Arc;

use turnkey_grid::Rng;

use crate::people::Happening;
use crate::person_id::PersonId;
use crate::state::{Account, Reoffender};
use crate::time::Tick;
use crate::world::{Event, World};

/// The days that pass before they come back.
const DAYS_OUT: std::ops::RangeInclusive<i32> = 1..=4;
/// The most who can be waiting to come back. Any more go to another prison.
const MOST_WAITING: usize = 100;

/// Decides whether someone who is being released will be back. A parole that fails is fined then.
pub(crate) fn foresee(world: &mut World, id: PersonId, chance: u8) {
    let mut rng = Rng::keyed(world.state.seed, ("reoffends", id));
    if !world.state.rules.def().reoffenders_return || !rng.chance(chance.into(), 100) {
        return;
    }
    world.remember(id, Happening::Released);
    let reoffender = Reoffender {
        due: world.now() + rng.within(DAYS_OUT) as u64 * Tick::DAY,
        name: world.state.people[id].name(world.content, world.state.seed, id).into(),
        inmate: Arc::new(world.state.people.inmate(id).clone()),
    };
    let waiting = &mut world.state.reform.reoffenders;
    waiting.push_back(reoffender);
    // Whoever has waited longest for a bus makes way, as their fine has been paid.
    if let Some(first) = (0..waiting.len())
        .min_by_key(|it| waiting[*it].due)
        .filter(|_| waiting.len() > MOST_WAITING)
    {
        waiting.remove(first);
    }
}

/// Makes a newcomer someone who was here before, if one of their risk is due back.
pub(crate) fn recognise(world: &mut World, id: PersonId) {
    let (now, risk) = (world.now(), world.state.people.inmate(id).risk);
    // A failed parole is fined on the hour, so nobody leaves the list before that has passed.
    let last_hour = Tick(now.0 - now.0 % Tick::HOUR);
    let reform = &mut world.state.reform;
    let due = reform.reoffenders.iter().position(|it| it.due < last_hour && it.inmate.risk == risk);
    let Some(earlier) = due.and_then(|index| reform.reoffenders.remove(index)) else { return };
    reform.returned = reform.returned.saturating_add(1);
    world.state.people[id].name = Some(earlier.name);
    world.state.people.inmate_mut(id).resume(&earlier.inmate);
    world.remember(id, Happening::Returned);
    world.events.push(Event::Returned(id));
}

/// Fines the paroles that have failed in the last hour.
pub(crate) fn fine_failed_paroles(world: &mut World) {
    let has_failed = |it: &&Reoffender| {
        it.inmate.life.is_paroled && it.due <= world.now() && world.now().since(it.due) < Tick::HOUR
    };
    let failed = world.state.reform.reoffenders.iter().filter(has_failed).count() as i64;
    world.book(Account::Fines, -failed * world.content.prices().parole_fine);
}
