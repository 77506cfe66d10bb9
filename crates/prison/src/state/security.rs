//! The state of law and order: the danger level, a riot, and what has happened lately.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};
use turnkey_grid::{Extent, Pos};

use super::RiotReport;
use super::accounts::MAX_MONEY;
use crate::content::{Need, Risk};
use crate::if_any::IfAny;
use crate::named::named_enum;
use crate::people::PerNeed;
use crate::person_id::PersonId;
use crate::time::Tick;

const MAX_INCIDENTS: usize = 100;
const REPORTS_KEPT: usize = 10;
const SAMPLES_KEPT: usize = 7 * 24;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Security {
    /// From 0 to 100. It creeps toward the sum of its factors.
    pub(crate) danger: u8,
    pub(crate) lockdown: bool,
    /// Whether there are enough high-risk prisoners to band together.
    pub(crate) has_gangs: bool,
    pub(crate) riot: Option<Incident>,
    pub(crate) no_riot_before: Tick,
    pub(crate) escaped: u32,
    /// The latest, oldest first.
    pub(crate) incidents: VecDeque<Incident>,
    /// One for each hour of the last week.
    pub(crate) samples: VecDeque<Sample>,
    /// The risks whose sectors alone are locked down.
    #[serde(default)]
    pub(crate) locked_sectors: IfAny<BTreeSet<Risk>>,
    #[serde(default)]
    pub(crate) deaths: IfAny<u32>,
    /// The latest, oldest first.
    #[serde(default)]
    pub(crate) reports: IfAny<VecDeque<RiotReport>>,
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Incident {
    /// What it was.
    pub kind: IncidentKind,
    /// When.
    pub when: Tick,
    /// Where.
    pub at: Pos,
    /// The prisoner at the heart of it, who may have left since.
    pub who: PersonId,
}

named_enum! {
    /// What can happen.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum IncidentKind {
        /// One prisoner attacked another.
        Fight = "fight",
        /// A riot broke out.
        Riot = "riot",
        /// A prisoner ran for the map's edge, or came out of a tunnel.
        Breakout = "breakout",
        /// A guard caught someone who was running.
        Caught = "caught",
        /// A prisoner got off the map.
        Escape = "escape",
        /// A search or a metal detector found a knife or a tool.
        Contraband = "contraband",
        /// A search found a tunnel.
        Tunnel = "tunnel",
        /// One prisoner robbed another in a dormitory.
        Theft = "theft",
        /// A prisoner cut through a fence.
        FenceCut = "fence_cut",
        /// A prisoner died of hunger or of lack of sleep.
        Death = "death",
        /// An informant was found out.
        Exposed = "exposed",
    }
}

/// How things stood at the top of an hour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sample {
    /// When.
    pub when: Tick,
    /// The danger level.
    pub danger: u8,
    pub(crate) needs: PerNeed<u8>,
}

impl Sample {
    /// The prisoners' mean level of a need.
    pub fn need(&self, need: Need) -> u8 {
        self.needs.0[need as usize]
    }
}

impl Security {
    pub(crate) fn is_sound(&self, extent: Extent) -> bool {
        let is_possible = |it: &RiotReport| {
            extent.contains(it.at)
                && [it.damage, it.fines, it.help].iter().all(|sum| (0..=MAX_MONEY).contains(sum))
                && it.broken.max(it.staff_hurt).max(it.prisoners_hurt).max(it.escaped)
                    < u32::MAX / 2
        };
        self.danger <= 100
            && self.reports.iter().all(is_possible)
            && self.incidents.iter().chain(&self.riot).all(|incident| extent.contains(incident.at))
    }

    pub(crate) fn recent(
        &self,
        kind: IncidentKind,
        now: Tick,
        ticks: u64,
    ) -> impl DoubleEndedIterator<Item = &Incident> {
        self.incidents
            .iter()
            .filter(move |incident| incident.kind == kind && now.since(incident.when) <= ticks)
    }

    pub(crate) fn record(&mut self, incident: Incident) {
        let incidents = &mut self.incidents;
        if incidents.len() >= MAX_INCIDENTS {
            // When the list is full, an incident of the commonest kind is dropped, so that many
            // fights cannot push an escape off it.
            let mut counts = BTreeMap::new();
            incidents.iter().for_each(|old| *counts.entry(old.kind).or_insert(0) += 1);
            let oldest =
                (0..incidents.len()).rev().max_by_key(|index| counts[&incidents[*index].kind]);
            incidents.remove(oldest.unwrap_or(0));
        }
        incidents.push_back(incident);
    }

    pub(crate) fn locks_down(&self, risk: Risk) -> bool {
        self.lockdown || self.locked_sectors.contains(&risk)
    }

    pub(crate) fn open_report(&mut self, report: RiotReport) {
        let surplus = self.reports.len().saturating_sub(REPORTS_KEPT - 1);
        self.reports.drain(..surplus);
        self.reports.push_back(report);
    }

    /// The report of the riot that is on.
    pub(crate) fn report(&self) -> Option<&RiotReport> {
        self.reports.back().filter(|it| it.ended.is_none())
    }

    /// Adds to the report of the riot that is on, if there is one.
    pub(crate) fn note(&mut self, change: impl FnOnce(&mut RiotReport)) {
        if let Some(report) = self.reports.back_mut().filter(|it| it.ended.is_none()) {
            change(report);
        }
    }

    pub(crate) fn add_sample(&mut self, sample: Sample) {
        self.samples.push_back(sample);
        self.samples.drain(..self.samples.len().saturating_sub(SAMPLES_KEPT));
    }
}
