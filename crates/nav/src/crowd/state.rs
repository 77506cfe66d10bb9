//! What a crowd saves, compares and hashes, and the checks that loading makes.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use turnkey_grid::Extent;

use super::agenda::{Agenda, HORIZON, Request};
use super::gates::{self, Gates};
use super::{Crowd, Status, Walker};
use crate::NavMap;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) extent: Extent,
    pub(super) now: u64,
    pub(super) walkers: Vec<Option<Walker>>,
    pub(super) gates: Gates,
    /// The fingerprint of the tiles that every walker was last checked against.
    pub(super) map_seen: Option<u64>,
    /// After an edit routes are looked over in turn: the next id, and how many are left.
    pub(super) review_next: u32,
    pub(super) review_left: u32,
}

/// Why a saved crowd cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CrowdError {
    /// It belongs to a map of another size.
    #[error("the crowd was saved on a map of another size")]
    WrongMap,
    /// Its tick is past any that could have been reached.
    #[error("the crowd's clock is out of range")]
    Clock,
    /// The walker with this id is off the map, or contradicts itself.
    #[error("walker {0} is damaged")]
    Walker(u32),
    /// The queues and the walkers in them disagree.
    #[error("the queues at doors and stairs are damaged")]
    Queues,
}

impl State {
    pub(super) fn new(extent: Extent) -> Self {
        let gates = Gates { interval: 2, in_use: BTreeMap::new() };
        let walkers = Vec::new();
        Self { extent, now: 0, walkers, gates, map_seen: None, review_next: 0, review_left: 0 }
    }

    fn is_sound(&self, walker: &Walker) -> bool {
        let (goal, asked, route) = (walker.goal(), walker.errand.asked, walker.route());
        let spots = [walker.at, walker.from].into_iter().chain(route.iter().copied());
        let goal_on_map = goal.is_some_and(|goal| self.extent.contains(goal));
        let resting = asked.is_none() && route.is_empty() && walker.gate.is_none();
        let consistent = match walker.status {
            Status::Idle => resting && goal.is_none(),
            Status::Arrived => resting && goal == Some(walker.at()),
            Status::Stuck => resting && goal.is_some(),
            Status::Walking => goal_on_map && (asked.is_none() || route.is_empty()),
            Status::Queueing => goal_on_map && asked.is_none() && walker.end <= self.now,
        };
        consistent
            && spots.chain(walker.gate).all(|spot| self.extent.contains(spot.pos()))
            && walker.stride().start <= self.now
            && walker.end < self.now + HORIZON
    }
}

impl Crowd {
    /// Checks a loaded crowd against its map. Deserialising has checked all the rest.
    pub fn validate(&self, map: &NavMap) -> Result<(), CrowdError> {
        if self.state.extent != map.extent() {
            return Err(CrowdError::WrongMap);
        }
        self.check()
    }

    fn check(&self) -> Result<(), CrowdError> {
        if self.now() > u64::MAX / 2 {
            return Err(CrowdError::Clock);
        }
        if let Some((id, _)) = self.walkers().find(|(_, walker)| !self.state.is_sound(walker)) {
            return Err(CrowdError::Walker(id));
        }
        self.queues_agree().then_some(()).ok_or(CrowdError::Queues)
    }

    fn queues_agree(&self) -> bool {
        let Gates { interval, in_use } = &self.state.gates;
        let mut claims = BTreeMap::new();
        for gate in self.walkers().filter_map(|(_, walker)| walker.gate) {
            *claims.entry(gate).or_insert(0) += 1;
        }
        let mut queued: Vec<_> = in_use
            .iter()
            .flat_map(|(at, gate)| gate.queue.iter().map(|id| (*id, Some(*at))))
            .collect();
        queued.sort_unstable();
        let queueing = self.walkers().filter(|(_, walker)| walker.status == Status::Queueing);
        *interval <= gates::MEMORY
            && queueing.map(|(id, walker)| (id, walker.gate)).eq(queued)
            && claims.keys().all(|at| in_use.contains_key(at))
            && in_use.iter().all(|(at, gate)| {
                self.state.extent.contains(at.pos())
                    && gate.entered <= Some(self.now())
                    && gate.claims == claims.get(at).copied().unwrap_or(0)
            })
    }

    fn restore(state: State) -> Result<Self, CrowdError> {
        let mut crowd = Self { agenda: Agenda::new(state.extent), state };
        crowd.check()?;
        let (now, agenda) = (crowd.state.now, &mut crowd.agenda);
        for (id, walker) in (0..).zip(&crowd.state.walkers) {
            let Some(walker) = walker else { continue };
            agenda.requests.extend(Request::of(id, walker));
            if walker.end > now {
                *agenda.traffic(walker.at) += 1;
            }
            if walker.end > now || walker.status == Status::Walking {
                agenda.wake(id, walker.end.max(now + 1));
            }
        }
        Ok(crowd)
    }
}

impl PartialEq for Crowd {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl Eq for Crowd {}

impl Hash for Crowd {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state.hash(hasher);
    }
}

impl Serialize for Crowd {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.state.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Crowd {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::restore(State::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
