//! The danger level, and what drives it.

use super::Totals;
use crate::content::{CrisisKind, Need};
use crate::people::{PerNeed, Strain};
use crate::state::{Hazard, IncidentKind, Sample};
use crate::time::Tick;
use crate::world::World;

/// The most that danger moves in ten minutes, so that there are hours of warning.
const CREEP: i32 = 2;
/// Gangs form when this many prisoners are of high risk, and they are over a third of all.
const SMALLEST_GANG: u32 = 8;
const FIGHTS_REMEMBERED: u64 = 6 * Tick::HOUR;

// The points of each hazard at its worst. A need has 1.25 times the mean grievance that it causes.
const NO_BEDS: u32 = 20;
const HIGH_RISK: u32 = 20;
const NO_GUARDS: u32 = 20;
const FIGHTS: i32 = 15;
const RIOT: i32 = 15;
const UNWATCHED: u32 = 8;
const DEATH: i32 = 10;
const DEATHS: i32 = 30;
const GANG_WAR: i32 = 10;
const FIRE: i32 = 15;
/// A lockdown lowers the danger by this much.
const LOCKDOWN: u32 = 25;

/// Each hazard with its points, the largest first. The danger level creeps toward their sum.
pub(crate) fn hazards(world: &World, totals: &Totals) -> Vec<(Hazard, i32)> {
    let security = &world.state.security;
    let fights =
        security.recent(IncidentKind::Fight, world.now(), FIGHTS_REMEMBERED).count() as u32;
    let points = |need: Need| totals.per_head(totals.grievances[need as usize] * 5 / 4);
    let needs = world.content.needs().iter().map(|need| (Hazard::Unmet(*need), points(*need)));
    let others = [
        (Hazard::NoBeds, totals.per_head(NO_BEDS * totals.bedless)),
        (Hazard::HighRisk, totals.per_head(HIGH_RISK * totals.high_risk)),
        (Hazard::Fights, totals.per_head(100 * fights).min(FIGHTS)),
        (Hazard::TooFewGuards, totals.per_head(NO_GUARDS * totals.unguarded)),
        (Hazard::Riot, if security.riot.is_some() { RIOT } else { 0 }),
        (Hazard::GangWar, GANG_WAR * i32::from(world.state.crises.is_on(CrisisKind::GangWar))),
        (Hazard::Fire, FIRE * i32::from(world.state.crises.is_on(CrisisKind::Fire))),
        (Hazard::Lockdown, -totals.per_head(LOCKDOWN * totals.locked_down)),
        (Hazard::Unwatched, totals.per_head(UNWATCHED * totals.out_of_sight)),
        (
            Hazard::Deaths,
            DEATHS.min(
                DEATH * security.recent(IncidentKind::Death, world.now(), Tick::DAY).count() as i32,
            ),
        ),
    ];
    let strains = Strain::ALL.map(|strain| {
        let sum = totals.strains[strain as usize];
        let hazard = if sum < 0 { Hazard::Eased(strain) } else { Hazard::Strained(strain) };
        (hazard, sum.signum() * totals.per_head(sum.unsigned_abs()))
    });
    let mut all: Vec<_> = needs
        .chain(others)
        .chain(strains)
        .filter(|(_, points)| *points != 0 && totals.prisoners > 0)
        .collect();
    all.sort_by_key(|(_, points)| -points);
    all
}

pub(super) fn assess(world: &mut World, totals: &Totals) {
    let target: i32 = hazards(world, totals).iter().map(|(_, points)| points).sum();
    let (now, security) = (world.now(), &mut world.state.security);
    let danger = i32::from(security.danger);
    security.danger = target.clamp(danger - CREEP, danger + CREEP).clamp(0, 100) as u8;
    security.has_gangs =
        totals.high_risk >= SMALLEST_GANG && 3 * totals.high_risk > totals.prisoners;

    if now.0.is_multiple_of(Tick::HOUR) {
        let needs = PerNeed::from_fn(world.content, |need| totals.mean(need));
        security.add_sample(Sample { when: now, danger: security.danger, needs });
    }
}
