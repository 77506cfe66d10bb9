//! The danger level and its factors.

use serde::{Deserialize, Serialize};

use super::IncidentKind;
use crate::people::Job;
use crate::world::World;
use crate::{Mood, Need, Risk, Role, Tick};

/// The most that danger moves in ten minutes, so that there are hours of warning.
const CREEP: i32 = 2;
const SAMPLES_KEPT: usize = 7 * 24;
pub(crate) const PRISONERS_PER_GUARD: u32 = 12;
/// Gangs form when this many prisoners are of high risk, and they are over a third of all.
const SMALLEST_GANG: u32 = 8;
const FIGHTS_REMEMBERED: u64 = 6 * Tick::HOUR;

// The points of each factor when it is at its worst. A need's are its mean grievance, and a quarter.
const NO_BEDS: u32 = 20;
const HIGH_RISK: u32 = 20;
const NO_GUARDS: u32 = 20;
const FIGHTS: i32 = 15;
const RIOT: i32 = 15;
const LOCKDOWN: i32 = -25;

const NEEDS: usize = Need::ALL.len();

/// One reason for the danger level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Factor {
    /// What it is, such as "Prisoners are hungry".
    pub label: String,
    /// What it adds. Some things take away.
    pub points: i32,
}

/// How things stood at the top of an hour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sample {
    /// When.
    pub when: Tick,
    /// The danger level.
    pub danger: u8,
    #[serde(deserialize_with = "crate::growing::padded")]
    needs: [u8; NEEDS],
}

/// The prisoners, added up.
#[derive(Debug, Default)]
pub(crate) struct Census {
    pub(crate) prisoners: u32,
    levels: [u32; NEEDS],
    grievances: [u32; NEEDS],
    pub(crate) bedless: u32,
    pub(crate) high_risk: u32,
    /// The unhappy are among them.
    pub(crate) resentful: u32,
    pub(crate) unhappy: u32,
    pub(crate) rioting: u32,
    /// How many more there are than the guards can watch.
    pub(crate) unguarded: u32,
}

impl Sample {
    /// The prisoners' mean level of a need.
    pub fn need(&self, need: Need) -> u8 {
        self.needs[need as usize]
    }
}

impl Census {
    pub(crate) fn of(world: &World) -> Self {
        let mut census = Self::default();
        for (_, person, inmate) in world.state.people.inmates() {
            for need in Need::ALL {
                let level = inmate.needs.level(*need, world.now());
                census.levels[*need as usize] += u32::from(level);
                census.grievances[*need as usize] += need.grievance(level);
            }
            let mood = Mood::of(inmate.grievance.into());
            census.prisoners += 1;
            census.bedless += u32::from(inmate.bed.is_none());
            census.high_risk += u32::from(inmate.risk == Risk::High);
            census.rioting += u32::from(person.task.job == Job::Riot);
            census.resentful += u32::from(mood >= Mood::Resentful);
            census.unhappy += u32::from(mood == Mood::Unhappy);
        }
        let watched = world.roster.count(Role::Guard) as u32 * PRISONERS_PER_GUARD;
        Self { unguarded: census.prisoners.saturating_sub(watched), ..census }
    }

    pub(crate) fn mean(&self, need: Need) -> u8 {
        self.per_head(self.levels[need as usize]) as u8
    }

    fn per_head(&self, total: u32) -> i32 {
        (total + self.prisoners / 2).checked_div(self.prisoners).unwrap_or(0) as i32
    }
}

/// What the danger level is heading for, the largest first.
pub(crate) fn factors(world: &World, census: &Census) -> Vec<Factor> {
    let order = &world.state.order;
    let fights = order.recent(IncidentKind::Fight, world.now(), FIGHTS_REMEMBERED).count() as u32;
    let needs = Need::ALL.iter().map(|need| {
        let points = census.per_head(census.grievances[*need as usize] * 5 / 4);
        (format!("Prisoners are {}", need.def().feeling), points)
    });
    let others = [
        ("Prisoners have no bed", census.per_head(NO_BEDS * census.bedless)),
        ("High-risk prisoners", census.per_head(HIGH_RISK * census.high_risk)),
        ("Recent fights", census.per_head(100 * fights).min(FIGHTS)),
        ("Too few guards", census.per_head(NO_GUARDS * census.unguarded)),
        ("A riot is on", if order.riot.is_some() { RIOT } else { 0 }),
        ("Lockdown", if order.lockdown { LOCKDOWN } else { 0 }),
    ];
    let all = needs.chain(others.map(|(label, points)| (label.to_owned(), points)));
    let mut factors: Vec<_> = all
        .filter(|(_, points)| *points != 0 && census.prisoners > 0)
        .map(|(label, points)| Factor { label, points })
        .collect();
    factors.sort_by_key(|factor| -factor.points);
    factors
}

pub(super) fn assess(world: &mut World, census: &Census) {
    let target: i32 = factors(world, census).iter().map(|factor| factor.points).sum();
    let (now, order) = (world.now(), &mut world.state.order);
    let danger = i32::from(order.danger);
    order.danger = target.clamp(danger - CREEP, danger + CREEP).clamp(0, 100) as u8;
    order.has_gangs = census.high_risk >= SMALLEST_GANG && 3 * census.high_risk > census.prisoners;

    if now.0.is_multiple_of(Tick::HOUR) {
        let needs = std::array::from_fn(|index| census.mean(Need::ALL[index]));
        order.samples.push_back(Sample { when: now, danger: order.danger, needs });
        order.samples.drain(..order.samples.len().saturating_sub(SAMPLES_KEPT));
    }
}
