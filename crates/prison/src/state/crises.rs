//! The events that have been announced, are on, or are past.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use turnkey_grid::{Extent, Pos};

use crate::content::{Crisis, CrisisKind};
use crate::named::named_enum;
use crate::time::Tick;

/// The age of a fire that has gone out. Its tile does not catch again.
pub(crate) const ASH: u8 = u8::MAX;
const KEPT: usize = 24;

/// One occurrence of an event, from its announcement to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Occurrence {
    /// Which event it is.
    pub crisis: Crisis,
    /// How far it has come.
    pub stage: Stage,
    /// When the player was told.
    pub announced: Tick,
    /// When it starts.
    pub starts: Tick,
    /// When it ended, or will at the latest.
    pub ends: Tick,
    /// Where a fire starts.
    pub at: Option<Pos>,
    /// What it counts: an inspection's faults, the tiles that burned, those who fell ill, those
    /// who are transferred, a gang war's fights, or a strike's hours of good meals.
    pub count: u32,
    /// What it brought a career. A fine is negative.
    pub money: i64,
}

named_enum! {
    /// How far an event has come.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Stage {
        Announced = "announced",
        On = "on",
        Over = "over",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Crises {
    /// The latest, oldest first.
    pub(crate) all: Vec<Occurrence>,
    /// No event is drawn before this.
    pub(crate) next_draw: Tick,
    /// How many have been drawn. It seeds the next draw.
    pub(crate) drawn: u32,
    /// The minutes for which each tile has been burning, or [`ASH`].
    pub(crate) fires: BTreeMap<Pos, u8>,
}

impl Crises {
    pub(crate) fn add(&mut self, occurrence: Occurrence) {
        if let Some(oldest) = self
            .all
            .iter()
            .position(|it| it.stage == Stage::Over)
            .filter(|_| self.all.len() >= KEPT)
        {
            self.all.remove(oldest);
        }
        self.all.push(occurrence);
    }

    /// Those that are not over.
    pub(crate) fn pending(&self) -> impl Iterator<Item = &Occurrence> {
        self.all.iter().filter(|it| it.stage != Stage::Over)
    }

    pub(crate) fn current(&self, kind: CrisisKind) -> Option<&Occurrence> {
        self.all.iter().find(|it| it.stage == Stage::On && it.crisis.def().kind == kind)
    }

    pub(crate) fn is_on(&self, kind: CrisisKind) -> bool {
        self.current(kind).is_some()
    }

    /// Adds one to the count of the event of this kind that is on.
    pub(crate) fn count(&mut self, kind: CrisisKind) {
        let is_it = |it: &&mut Occurrence| it.stage == Stage::On && it.crisis.def().kind == kind;
        self.all.iter_mut().filter(is_it).for_each(|it| it.count = it.count.saturating_add(1));
    }

    pub(crate) fn burning(&self) -> impl Iterator<Item = Pos> {
        self.fires.iter().filter(|(_, age)| **age != ASH).map(|(at, _)| *at)
    }

    pub(crate) fn is_burning(&self, at: Pos) -> bool {
        self.fires.get(&at).is_some_and(|age| *age != ASH)
    }

    pub(super) fn is_sound(&self, extent: Extent) -> bool {
        let mut places = self.fires.keys().copied().chain(self.all.iter().filter_map(|it| it.at));
        places.all(|at| extent.contains(at))
    }
}
