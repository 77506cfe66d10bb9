//! What an offence costs whoever is caught, and whom the thought of that holds back.

use turnkey_grid::Rng;

use super::dispatch;
use crate::content::Role;
use crate::people::{Grudge, Happening, Offence};
use crate::person_id::PersonId;
use crate::time::Tick;
use crate::world::World;

/// How long someone who was caught makes no trouble, where no policy says.
const COWED: u64 = 6 * Tick::HOUR;
/// Under a policy, the shortest time for which they make no trouble, and the hours that each hour
/// of punishment adds to it.
const LEAST_COWED: u64 = 2 * Tick::HOUR;
const COWED_PER_HOUR: u64 = 2;
const RESENTMENT_PER_HOUR: u8 = 4;
/// This many hours of punishment raise the chance of offending again as much as one more stay in
/// solitary.
const HARDENING_HOURS: u8 = 6;
/// From this grievance on, no punishment holds a prisoner back.
const DESPERATE: u8 = 70;

/// A guard has seized a prisoner in the act.
pub(crate) fn catch(world: &mut World, id: PersonId, offence: Offence) {
    world.state.people.inmate_mut(id).cowed_until = world.now() + COWED;
    punish(world, id, offence);
}

/// Sentences a prisoner to solitary, which a guard will come to take them to.
pub(crate) fn punish(world: &mut World, id: PersonId, offence: Offence) {
    if !world.state.rules.def().policy {
        world.state.people.inmate_mut(id).owes_solitary |= offence != Offence::Contraband;
        return;
    }
    let (hours, now) = (world.state.policy.hours(offence), world.now());
    world.remember(id, Happening::Punished(offence, hours));
    let (inmate, ticks) = (world.state.people.inmate_mut(id), u64::from(hours) * Tick::HOUR);
    inmate.owes_solitary |= hours > 0;
    inmate.cowed_until = now + LEAST_COWED + COWED_PER_HOUR * ticks;
    inmate.life.punished_until = inmate.life.punished_until.max(now + ticks);
    inmate.life.resent(Grudge::Punished, hours * RESENTMENT_PER_HOUR);
    inmate.treatment.punishments =
        inmate.treatment.punishments.saturating_add(hours / HARDENING_HOURS);
}

/// Whether the punishment keeps a prisoner from an offence today. It holds for the whole day, or
/// they would only have to think again. A threat is worth less with too few guards to carry it out.
pub(crate) fn is_deterred(world: &World, id: PersonId, offence: Offence) -> bool {
    let prisoners = world.roster.count(Role::Prisoner) as u32;
    let guarded =
        prisoners.min(world.roster.count(Role::Guard) as u32 * dispatch::PRISONERS_PER_GUARD);
    let nerve = || Rng::keyed(world.state.seed, ("nerve", id, world.now().day())).below(100);
    world.state.rules.def().policy
        && world.state.people.inmate(id).grievance < DESPERATE
        && nerve() * prisoners < world.state.policy.deterrence(offence) * guarded
}
