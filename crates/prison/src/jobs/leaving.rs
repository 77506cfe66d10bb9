//! Leaving: a prisoner whose time is served, or a visitor, walks to the way out.

use super::returning;
use crate::content::Activity;
use crate::people::Job;
use crate::person_id::PersonId;
use crate::state::Account;
use crate::time::Tick;
use crate::world::World;

/// Below this chance of offending again, a released prisoner counts as reformed.
pub(crate) const REFORMED: u8 = 40;
/// From this chance of offending again, a release earns no bonus.
const NO_BONUS: u8 = 50;
/// A release waits for the morning, but no longer than this, whatever the timetable.
const LONGEST_NIGHT: u64 = 10 * Tick::HOUR;

/// Someone who has served their time walks out, by day. In the sandbox nobody does.
pub(crate) fn walk_free(world: &mut World, id: PersonId) -> bool {
    if !may_leave(world, id) {
        return false;
    }
    let way_out = world.way_in(world.position(id));
    way_out.map(|way_out| world.set_off(id, Job::Leave, way_out, None)).is_some()
}

/// For how long a career's prisoner has been free to go, if they are.
pub(crate) fn overdue(world: &World, id: PersonId) -> Option<u64> {
    let release = world.state.people[id].inmate.as_ref()?.release();
    (world.state.career.is_some() && world.now() >= release).then(|| world.now().since(release))
}

/// Whether a prisoner has served their time, and has no night to sleep through first.
pub(crate) fn may_leave(world: &World, id: PersonId) -> bool {
    overdue(world, id)
        .is_some_and(|ticks| ticks >= LONGEST_NIGHT || world.activity_of(id) != Activity::Sleep)
}

/// A visitor who has no way out is stuck until there is one.
pub(crate) fn end_visit(world: &mut World, visitor: PersonId) {
    let at = world.position(visitor);
    let way_out = world.way_in(at).or_else(|| world.way_out_of_reach(at)).unwrap_or(at);
    world.set_off(visitor, Job::Leave, way_out, None);
}

/// A visitor, or a prisoner who is free, has reached the way out.
pub(crate) fn see_off(world: &mut World, id: PersonId) {
    let chance = world.state.people[id].inmate.is_some().then(|| world.reoffending(id));
    if let Some((chance, career)) = chance.zip(world.state.career.as_mut()) {
        career.released = career.released.saturating_add(1);
        career.reformed = career.reformed.saturating_add((chance < REFORMED).into());
        career.reoffending = career.reoffending.saturating_add(chance.into());
        let merit = i64::from(NO_BONUS.saturating_sub(chance));
        world.book(
            Account::Grants,
            world.content.prices().reform_bonus * merit / i64::from(NO_BONUS),
        );
        returning::foresee(world, id, chance);
    }
    world.dismiss(id);
}
