//! Hunger and lack of sleep, which first make a prisoner ill and in the end kill them.

use crate::content::{Bonus, Need};
use crate::people::{Grudge, Happening};
use crate::person_id::PersonId;
use crate::state::{Account, IncidentKind};
use crate::world::World;

/// The level from which hunger or lack of sleep weakens a prisoner, and the weakness that each adds
/// in an hour.
const UNBEARABLE: u8 = 95;
const DECLINE: u8 = 2;
const RECOVERY: u8 = 3;
/// From this weakness on they are ill, whatever a doctor does. At 100 they die.
pub(crate) const WASTING: u8 = 20;
const ILLNESS: u8 = 45;
/// What a death adds to the resentment of the dead prisoner's friend.
const GRIEF: u8 = 60;

pub(super) fn review(world: &mut World, id: PersonId) {
    let (before, decline) = (world.state.people.life(id).weakness, decline(world, id));
    let weakness =
        if decline > 0 { before.saturating_add(decline) } else { before.saturating_sub(RECOVERY) };
    world.state.people.life_mut(id).weakness = weakness.min(100);
    if weakness >= 100 {
        die(world, id);
    } else if decline > 0 && weakness >= WASTING {
        let person = &mut world.state.people[id];
        person.injury = person.injury.max(ILLNESS);
        if before < WASTING {
            world.remember(id, Happening::Weakened);
        }
    }
}

/// The need that is weakening a prisoner, if one is.
pub(crate) fn wasting_need(world: &World, id: PersonId) -> Option<Need> {
    wasting_needs(world, id).next()
}

/// How long a prisoner has if nothing changes, unless they are getting no weaker.
pub(crate) fn hours_to_live(world: &World, id: PersonId) -> Option<u8> {
    let (left, decline) =
        (100_u8.saturating_sub(world.state.people.life(id).weakness), decline(world, id));
    (decline > 0).then(|| left.div_ceil(decline))
}

fn wasting_needs(world: &World, id: PersonId) -> impl Iterator<Item = Need> {
    [Need::Food, Need::Sleep].into_iter().filter(move |need| world.need(id, *need) >= UNBEARABLE)
}

fn decline(world: &World, id: PersonId) -> u8 {
    DECLINE * wasting_needs(world, id).count() as u8
}

fn die(world: &mut World, id: PersonId) {
    world.record(IncidentKind::Death, id);
    *world.state.security.deaths = world.state.security.deaths.saturating_add(1);
    world
        .book(Account::Fines, -world.adjusted(Bonus::DeathFine, world.content.prices().death_fine));
    if let Some(friend) = world.state.people.present(world.state.people.life(id).friend) {
        world.state.people.life_mut(friend).resent(Grudge::Bereaved, GRIEF);
        world.remember(friend, Happening::LostFriend(id));
    }
    world.dismiss(id);
}
