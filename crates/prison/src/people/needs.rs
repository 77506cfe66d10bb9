//! A need is a value, a rate and a tick, so it costs nothing until someone looks.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::{ObjectKind, RoomType, Tick, content};

/// From this level on, a need is a grievance.
pub(crate) const WORRYING: u8 = 60;
/// Steps in one point, so that a tenth of a point an hour is one step a tick.
const POINT: i64 = 10 * Tick::HOUR as i64;
const COUNT: usize = Need::ALL.len();

/// Something that a prisoner cannot do without. Its level runs from 0 to 100, which is desperate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "content/needs.toml describes each")]
pub enum Need {
    Food,
    Sleep,
    Toilet,
    Hygiene,
    Exercise,
    Recreation,
    Family,
    Safety,
    Freedom,
}

/// The facts about a [`Need`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NeedDef {
    /// Its name for players.
    pub label: String,
    /// How it feels, such as "hungry".
    pub feeling: String,
    /// The level at which a prisoner leaves the regime to meet it.
    pub(crate) urgent: Option<u8>,
    /// The objects that meet it.
    #[serde(default)]
    pub objects: Vec<ObjectKind>,
    /// The rooms in which time spent meets it.
    #[serde(default)]
    pub rooms: Vec<RoomType>,
    rises: i64,
    falls: i64,
    grievance: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct NeedSet(u16);

/// A prisoner's needs, in the order of [`Need::ALL`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Needs {
    /// The levels at `since`.
    #[serde(deserialize_with = "crate::growing::padded")]
    steps: [u32; COUNT],
    since: Tick,
    being_met: NeedSet,
    /// Those that rise faster in this prisoner.
    keen: NeedSet,
}

impl Need {
    /// Every need.
    pub const ALL: &[Self] = &[
        Self::Food,
        Self::Sleep,
        Self::Toilet,
        Self::Hygiene,
        Self::Exercise,
        Self::Recreation,
        Self::Family,
        Self::Safety,
        Self::Freedom,
    ];

    /// Its name in a script's answers.
    pub fn name(self) -> &'static str {
        [
            "food",
            "sleep",
            "toilet",
            "hygiene",
            "exercise",
            "recreation",
            "family",
            "safety",
            "freedom",
        ][self as usize]
    }

    /// Its row of the data file.
    pub fn def(self) -> &'static NeedDef {
        static DEFS: LazyLock<Vec<NeedDef>> = LazyLock::new(|| {
            let mut rows: BTreeMap<String, NeedDef> =
                content::parse(include_str!("../../content/needs.toml"));
            Need::ALL
                .iter()
                .map(|need| rows.remove(need.name()).expect("each need has a row"))
                .collect()
        });
        &DEFS[self as usize]
    }

    /// What it adds to a prisoner's grievance at this level.
    pub(crate) fn grievance(self, level: u8) -> u32 {
        self.def().grievance * u32::from(level.saturating_sub(WORRYING)) / u32::from(100 - WORRYING)
    }
}

impl NeedSet {
    pub(crate) fn matching(test: impl Fn(Need) -> bool) -> Self {
        Self(Need::ALL.iter().fold(0, |set, need| set | u16::from(test(*need)) << *need as u16))
    }

    pub(crate) fn contains(self, need: Need) -> bool {
        self.0 >> need as u16 & 1 == 1
    }
}

impl Needs {
    pub(super) fn new(now: Tick, keen: NeedSet, mut level: impl FnMut(Need) -> u32) -> Self {
        let steps = std::array::from_fn(|index| level(Need::ALL[index]) * POINT as u32);
        Self { steps, since: now, being_met: NeedSet::default(), keen }
    }

    pub(crate) fn level(&self, need: Need, now: Tick) -> u8 {
        (i64::from(self.steps_at(need, now)) / POINT) as u8
    }

    /// From now on these needs fall, and the others rise.
    pub(crate) fn meet(&mut self, needs: NeedSet, now: Tick) {
        if needs != self.being_met {
            self.settle(now);
            self.being_met = needs;
        }
    }

    pub(crate) fn raise(&mut self, need: Need, points: u8, now: Tick) {
        self.settle(now);
        let steps = &mut self.steps[need as usize];
        *steps = (i64::from(*steps) + i64::from(points) * POINT).min(100 * POINT) as u32;
    }

    fn settle(&mut self, now: Tick) {
        self.steps = std::array::from_fn(|index| self.steps_at(Need::ALL[index], now));
        self.since = now;
    }

    fn steps_at(&self, need: Need, now: Tick) -> u32 {
        let def = need.def();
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
        (i64::from(self.steps[need as usize]) + rate * elapsed).clamp(0, 100 * POINT) as u32
    }
}
