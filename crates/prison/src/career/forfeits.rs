//! A grant whose work is taken back must be paid back.

use turnkey_nav::NavMap;

use super::grants::{is_met, measure};
use crate::content::{Facility, Goal, Grant};
use crate::security::insecure_rooms;
use crate::state::{Account, Career, Lapse};
use crate::time::Tick;
use crate::world::{Event, World};

/// The work may be missing for this long, as while a room is rebuilt.
const GRACE: u32 = 2 * Tick::HOUR as u32;
/// Grace comes back this many times slower than it is used, so that putting the work up for a
/// moment now and then gains nothing.
const RECOVERY: u32 = 4;
pub(super) const BETWEEN_AUDITS: u64 = 10 * Tick::MINUTE;

/// Notes the grants whose work is missing, and takes back those for which it has been too long.
pub(super) fn audit(world: &mut World) {
    let step = BETWEEN_AUDITS as u32;
    let met = world.state.career.as_ref().map_or(&[][..], met_grants);
    for (index, grant) in met.iter().enumerate() {
        let is_missing = missing_work(world, grant).is_some();
        let Some(career) = &mut world.state.career else { return };
        let mut lapse = career.lapses.remove(&index).unwrap_or_default();
        lapse.is_missing = is_missing;
        lapse.used = if is_missing {
            lapse.used.saturating_add(step).min(GRACE + step)
        } else {
            lapse.used.saturating_sub(step / RECOVERY)
        };
        let is_due = !lapse.is_forfeited && lapse.used > GRACE;
        lapse.is_forfeited |= is_due;
        career.lapses.extend((lapse != Lapse::default()).then_some((index, lapse)));
        if is_due {
            world.book(Account::Grants, -repayment(world, grant));
            world.events.push(Event::GrantForfeited(index));
        }
    }
}

/// Whether no grant's work is missing. No further grant is paid until it is back.
pub(super) fn is_in_good_standing(world: &World, career: &Career) -> bool {
    !world.state.rules.def().tight_money
        || met_grants(career).iter().all(|it| missing_work(world, it).is_none())
}

fn met_grants(career: &Career) -> &'static [Grant] {
    &career.grants()[..career.grants_met().min(career.grants().len())]
}

/// When a grant whose work stays missing will be forfeited, unless it has been.
pub(crate) fn deadline(now: Tick, lapse: Lapse) -> Option<Tick> {
    let audits_left = u64::from(GRACE.saturating_sub(lapse.used)) / BETWEEN_AUDITS + 1;
    (!lapse.is_forfeited).then_some(Tick((now.0 / BETWEEN_AUDITS + audits_left) * BETWEEN_AUDITS))
}

pub(crate) fn repayment(world: &World, grant: &Grant) -> i64 {
    grant.reward * world.content.prices().forfeit / 100
}

/// A goal that was built or hired for a grant, and is no longer there. Damage takes nothing back.
pub(crate) fn missing_work(world: &World, grant: &Grant) -> Option<Goal> {
    let career = world.state.career.as_ref()?;
    let broken = || world.site.broken().map(|at| (at, world.site.tile(at)));
    let broken_beds =
        |lowest| broken().filter(|(at, tile)| at.z >= lowest && tile.has(Facility::Bed)).count();
    let stands = |goal: Goal| {
        let with = |more: usize| {
            let [have, want] = measure(world, career, goal);
            is_met([have + more, want])
        };
        match goal {
            Goal::Rooms { .. } | Goal::Objects { .. } | Goal::Staff { .. } => with(0),
            Goal::Beds(_) => with(broken_beds(0)),
            Goal::UpstairsBeds(_) => with(broken_beds(1)),
            Goal::Secure => {
                let holes = broken()
                    .filter(|(_, tile)| tile.divides())
                    .map(|(at, _)| (at, turnkey_nav::Tile::Blocked));
                let is_secure = |map: &NavMap| insecure_rooms(world, map).next().is_none();
                is_secure(&world.map) || is_secure(&world.map.what_if(holes))
            }
            Goal::BedsFrom { level, .. } => with(broken_beds(level.into())),
            // These goals are milestones. They cannot be undone by demolishing or firing.
            Goal::Prisoners(_)
            | Goal::Reformed(_)
            | Goal::CalmHours(_)
            | Goal::GoodBeds { .. }
            | Goal::HighRisks(_)
            | Goal::Steady { .. }
            | Goal::Researched(_)
            | Goal::Topics(_)
            | Goal::Passed { .. }
            | Goal::Paroled(_)
            | Goal::Inspections(_)
            | Goal::Money(_)
            | Goal::Supplied
            | Goal::Repaired
            | Goal::Weathered => true,
        }
    };
    grant.goals.iter().copied().find(|goal| !stands(*goal))
}
