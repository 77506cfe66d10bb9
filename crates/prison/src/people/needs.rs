//! A prisoner's needs. Each is stored as its level at some tick, and the level now is worked out
//! from its rate, so needs cost nothing until someone looks.

use serde::{Deserialize, Serialize};
use std::hash::{Hash, Hasher};

use crate::content::{Content, Need};
use crate::time::Tick;

/// From this level on, a need is a grievance.
pub(crate) const WORRYING: u8 = 60;
/// Below this level, a need is not worth a trip even in its own period.
pub(crate) const SATISFIED: u8 = 10;
/// Levels are kept in steps, this many to a point. A rate of a tenth of a point an hour is then
/// exactly one step a tick.
const POINT: i64 = 10 * Tick::HOUR as i64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct NeedSet(u16);

/// A prisoner's needs.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Needs {
    /// The levels at `since`.
    steps: PerNeed<u32>,
    since: Tick,
    being_met: NeedSet,
    /// Those that rise faster in this prisoner.
    keen: NeedSet,
}

/// A number for each need that a content can have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent, bound(deserialize = "T: Deserialize<'de> + Copy + Default"))]
pub(crate) struct PerNeed<T>(
    #[serde(deserialize_with = "crate::padded_list::padded")] pub(crate) [T; Need::SLOTS.len()],
);

impl<T: Default> PerNeed<T> {
    #[inline]
    pub(crate) fn from_fn(content: Content, value: impl FnMut(Need) -> T) -> Self {
        let mut values = content.needs().iter().copied().map(value);
        Self(std::array::from_fn(|_| values.next().unwrap_or_default()))
    }
}

/// The needs that a mod adds are hashed only when they have a level.
impl<T: Default + PartialEq + Hash> Hash for PerNeed<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let (built_in, added) = self.0.split_at(Need::ALL.len());
        built_in.hash(hasher);
        if added.iter().any(|level| *level != T::default()) {
            added.hash(hasher);
        }
    }
}

/// What a need at this level adds to a prisoner's grievance.
#[inline]
pub(crate) fn grievance_from(content: Content, need: Need, level: u8) -> u32 {
    let past_worrying = u32::from(level.saturating_sub(WORRYING));
    content.need(need).grievance * past_worrying / u32::from(100 - WORRYING)
}

impl NeedSet {
    pub(crate) fn matching(content: Content, test: impl Fn(Need) -> bool) -> Self {
        Self(
            content
                .needs()
                .iter()
                .fold(0, |set, need| set | u16::from(test(*need)) << *need as u16),
        )
    }

    pub(crate) fn contains(self, need: Need) -> bool {
        self.0 >> need as u16 & 1 == 1
    }
}

impl Needs {
    pub(super) fn new(
        content: Content,
        now: Tick,
        keen: NeedSet,
        mut level: impl FnMut(Need) -> u32,
    ) -> Self {
        let steps = PerNeed::from_fn(content, |need| level(need) * POINT as u32);
        Self { steps, since: now, being_met: NeedSet::default(), keen }
    }

    pub(crate) fn level(&self, content: Content, need: Need, now: Tick) -> u8 {
        (i64::from(self.steps_at(content, need, now)) / POINT) as u8
    }

    pub(super) fn take_keenness(&mut self, other: &Self) {
        self.keen = other.keen;
    }

    /// From now on these needs fall, and the others rise.
    pub(crate) fn meet(&mut self, content: Content, needs: NeedSet, now: Tick) {
        if needs != self.being_met {
            self.settle(content, now);
            self.being_met = needs;
        }
    }

    pub(crate) fn raise(&mut self, content: Content, need: Need, points: u8, now: Tick) {
        self.settle(content, now);
        let steps = &mut self.steps.0[need as usize];
        *steps = (i64::from(*steps) + i64::from(points) * POINT).min(100 * POINT) as u32;
    }

    pub(crate) fn set(&mut self, content: Content, need: Need, level: u8, now: Tick) {
        self.settle(content, now);
        self.steps.0[need as usize] = u32::from(level.min(100)) * POINT as u32;
    }

    fn settle(&mut self, content: Content, now: Tick) {
        self.steps = PerNeed::from_fn(content, |need| self.steps_at(content, need, now));
        self.since = now;
    }

    fn steps_at(&self, content: Content, need: Need, now: Tick) -> u32 {
        let def = content.need(need);
        let rate = if self.being_met.contains(need) {
            -def.falls
        } else if self.being_met.contains(Need::Sleep) {
            def.rises / 3
        } else if self.keen.contains(need) {
            def.rises * 5 / 4
        } else {
            def.rises
        };
        let elapsed = now.since(self.since).min(1 << 32) as i64;
        (i64::from(self.steps.0[need as usize]) + rate * elapsed).clamp(0, 100 * POINT) as u32
    }
}
