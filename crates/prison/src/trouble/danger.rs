//! The danger level, its factors, and the riots that it sets off.

use serde::{Deserialize, Serialize};

use super::{IncidentKind, record};
use crate::people::Job;
use crate::routine::rouse_prisoners;
use crate::world::World;
use crate::{Mood, Need, PersonId, Risk, Role, Tick};

/// At this danger, a riot breaks out.
pub(crate) const RIOT_DANGER: u8 = 80;
/// The most that danger moves in ten minutes, so that there are hours of warning.
const CREEP: i32 = 2;
const FEWEST_RIOTERS: u32 = 3;
const BETWEEN_RIOTS: u64 = 12 * Tick::HOUR;
const SAMPLES_KEPT: usize = 7 * 24;
const PRISONERS_PER_GUARD: u32 = 12;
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
    needs: [u8; NEEDS],
}

/// The prisoners, added up.
#[derive(Debug, Default)]
pub(crate) struct Census {
    pub(crate) prisoners: u32,
    levels: [u32; NEEDS],
    grievances: [u32; NEEDS],
    pub(crate) bedless: u32,
    high_risk: u32,
    pub(crate) unhappy: u32,
    pub(crate) rioting: u32,
    /// The first of the unhappy.
    pub(crate) ringleader: Option<PersonId>,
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
        for (id, person, inmate) in world.state.people.inmates() {
            for need in Need::ALL {
                let level = inmate.needs.level(*need, world.now());
                census.levels[*need as usize] += u32::from(level);
                census.grievances[*need as usize] += need.grievance(level);
            }
            let is_unhappy = Mood::of(inmate.grievance.into()) == Mood::Unhappy;
            census.prisoners += 1;
            census.bedless += u32::from(inmate.bed.is_none());
            census.high_risk += u32::from(inmate.risk == Risk::High);
            census.rioting += u32::from(person.task.job == Job::Riot);
            census.unhappy += u32::from(is_unhappy);
            census.ringleader = census.ringleader.or(is_unhappy.then_some(id));
        }
        census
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
    let guards = world.roster.count(Role::Guard) as u32;
    let cover = census.per_head(20 * guards * PRISONERS_PER_GUARD).min(20);
    let fights = order.recent(IncidentKind::Fight, world.now(), 6 * Tick::HOUR).count() as u32;
    let needs = Need::ALL.iter().map(|need| {
        (
            format!("Prisoners are {}", need.def().feeling),
            census.per_head(census.grievances[*need as usize] * 5 / 4),
        )
    });
    let others = [
        ("Prisoners have no bed", census.per_head(20 * census.bedless)),
        ("High-risk prisoners", census.per_head(25 * census.high_risk)),
        ("Recent fights", census.per_head(100 * fights).min(15)),
        ("Too few guards", 20 - cover),
        ("A riot is on", if order.riot.is_some() { 15 } else { 0 }),
        ("Lockdown", if order.lockdown { -25 } else { 0 }),
    ];
    let all = needs.chain(others.map(|(label, points)| (label.to_owned(), points)));
    let mut factors: Vec<_> = all
        .filter(|(_, points)| *points != 0 && census.prisoners > 0)
        .map(|(label, points)| Factor { label, points })
        .collect();
    factors.sort_by_key(|factor| -factor.points);
    factors
}

pub(super) fn assess(world: &mut World) {
    let (census, now) = (Census::of(world), world.now());
    let target: i32 = factors(world, &census).iter().map(|factor| factor.points).sum();
    let order = &mut world.state.order;
    let danger = i32::from(order.danger);
    order.danger = target.clamp(danger - CREEP, danger + CREEP).clamp(0, 100) as u8;

    if now.0.is_multiple_of(Tick::HOUR) {
        let needs = std::array::from_fn(|index| census.mean(Need::ALL[index]));
        order.samples.push_back(Sample { when: now, danger: order.danger, needs });
        order.samples.drain(..order.samples.len().saturating_sub(SAMPLES_KEPT));
    }
    let is_ripe = order.danger >= RIOT_DANGER
        && census.unhappy >= FEWEST_RIOTERS
        && now >= order.no_riot_before;
    match (order.riot, census.ringleader) {
        (Some(_), _) if census.rioting == 0 => {
            (order.riot, order.no_riot_before, order.danger) =
                (None, now + BETWEEN_RIOTS, order.danger / 2);
        }
        (None, Some(ringleader))
            if is_ripe && !order.lockdown && world.activity() != crate::Activity::Sleep =>
        {
            world.state.order.riot = Some(record(world, IncidentKind::Riot, ringleader));
            rouse_prisoners(world);
        }
        _ => {}
    }
}
