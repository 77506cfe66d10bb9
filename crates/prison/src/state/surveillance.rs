//! What the cameras cover, and where contraband was found to come from.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use turnkey_grid::Pos;

use crate::people::{Contraband, ContrabandSource};
use crate::time::Tick;

const FINDS_KEPT: usize = 60;

/// A piece of contraband that was found, traced to where it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Find {
    /// What it was.
    pub item: Contraband,
    /// How it was come by.
    pub source: ContrabandSource,
    /// Where it was come by.
    pub from: Pos,
    /// Where it was found.
    pub at: Pos,
    /// When it was found.
    pub when: Tick,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Surveillance {
    /// The cameras that the operators at their desks can watch at once, as of the last minute.
    pub(crate) screens: u32,
    /// The cameras that work. They are counted only while there is a screen.
    pub(crate) cameras: u32,
    /// Whether an operator is at a door console.
    pub(crate) works_doors: bool,
    /// The latest, oldest first.
    pub(crate) finds: VecDeque<Find>,
}

impl Surveillance {
    pub(crate) fn add_find(&mut self, find: Find) {
        self.finds.push_back(find);
        self.finds.drain(..self.finds.len().saturating_sub(FINDS_KEPT));
    }
}
