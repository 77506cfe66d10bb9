//! The state of law and order: the danger level, a riot, and what has happened lately.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};
use turnkey_grid::{Extent, Pos};

use crate::content::Need;
use crate::named::named_enum;
use crate::person_id::PersonId;
use crate::time::Tick;

const MAX_INCIDENTS: usize = 100;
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
    #[serde(deserialize_with = "crate::padded_list::padded")]
    pub(crate) needs: [u8; Need::ALL.len()],
}

impl Sample {
    /// The prisoners' mean level of a need.
    pub fn need(&self, need: Need) -> u8 {
        self.needs[need as usize]
    }
}

impl Security {
    pub(crate) fn is_sound(&self, extent: Extent) -> bool {
        self.danger <= 100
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
            // The commonest kind gives way, so that many fights cannot push an escape off the list.
            let mut counts = BTreeMap::new();
            incidents.iter().for_each(|old| *counts.entry(old.kind).or_insert(0) += 1);
            let oldest =
                (0..incidents.len()).rev().max_by_key(|index| counts[&incidents[*index].kind]);
            incidents.remove(oldest.unwrap_or(0));
        }
        incidents.push_back(incident);
    }

    pub(crate) fn add_sample(&mut self, sample: Sample) {
        self.samples.push_back(sample);
        self.samples.drain(..self.samples.len().saturating_sub(SAMPLES_KEPT));
    }
}
