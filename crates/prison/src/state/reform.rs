//! What work and reform have come to, and who will be back.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::Programme;
use crate::people::Inmate;
use crate::time::Tick;

/// The running totals of work and reform.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reform {
    /// The clean uniforms in stock.
    pub uniforms: u32,
    /// The portions that prisoners have prepared. Each halves the price of one meal.
    pub portions: u32,
    /// Those who were granted parole.
    pub paroled: u32,
    /// The hearings at which it was refused.
    pub refused: u32,
    /// Those who offended again, and came back.
    pub returned: u32,
    /// For each programme, the tests that were passed and those that were failed.
    pub(crate) tests: BTreeMap<Programme, [u32; 2]>,
    /// Those who will come back.
    pub(crate) reoffenders: VecDeque<Reoffender>,
}

/// Someone who has been released, and will offend again.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Reoffender {
    /// They come on the first bus after this that brings someone of their risk.
    pub(crate) due: Tick,
    pub(crate) name: Arc<str>,
    /// Their file as it was when they left.
    pub(crate) inmate: Arc<Inmate>,
}

impl Reform {
    /// How many have passed a programme.
    pub fn passed(&self, programme: Programme) -> u32 {
        self.tests.get(&programme).map_or(0, |[passed, _]| *passed)
    }

    /// How many of its tests were failed.
    pub fn failed(&self, programme: Programme) -> u32 {
        self.tests.get(&programme).map_or(0, |[_, failed]| *failed)
    }
}
