//! Parole hearings, for those who have served half of their time.

use super::station;
use crate::content::{Facility, Role};
use crate::people::{Grudge, Happening};
use crate::person_id::PersonId;
use crate::state::Account;
use crate::time::Tick;
use crate::world::{Event, World};

const BETWEEN_HEARINGS: u64 = 2 * Tick::DAY;
/// What a refusal adds to a prisoner's resentment.
const REFUSED: u8 = 15;

/// Whether a career's prisoner may be heard now.
pub(crate) fn is_eligible(world: &World, id: PersonId) -> bool {
    let (inmate, now) = (world.state.people.inmate(id), world.now());
    world.state.career.is_some()
        && world.state.policy.parole > 0
        && (inmate.release().since(now) > Tick::DAY
            && now.since(inmate.admitted) >= inmate.release().since(now))
        && inmate.life.heard.is_none_or(|when| now.since(when) >= BETWEEN_HEARINGS)
}

pub(crate) fn attend(world: &mut World, id: PersonId) -> bool {
    world.roster.count(Role::ParoleOfficer) > 0
        && is_eligible(world, id)
        && station::attend(world, id, Facility::Dock.into(), Facility::HearingTable.into())
}

/// The policy decides, by the chance that they offend again.
pub(crate) fn end_hearing(world: &mut World, id: PersonId) {
    if !is_eligible(world, id)
        || !station::is_staffed_in(world, world.position(id), Facility::HearingTable.into())
    {
        return;
    }
    let (is_granted, now) = (world.reoffending(id) <= world.state.policy.parole, world.now());
    let life = world.state.people.life_mut(id);
    (life.heard, life.is_paroled) = (Some(now), is_granted);
    life.resent(Grudge::Refused, if is_granted { 0 } else { REFUSED });
    world.remember(id, if is_granted { Happening::Paroled } else { Happening::RefusedParole });
    let reform = &mut *world.state.reform;
    let count = if is_granted { &mut reform.paroled } else { &mut reform.refused };
    *count = count.saturating_add(1);
    if is_granted {
        world.book(Account::Grants, world.content.prices().parole_bonus);
        world.events.push(Event::Paroled(id));
    }
}
