//! What an import tells the player.

use std::collections::BTreeMap;
use std::fmt;

use turnkey_grid::Pos;
use turnkey_prison::{AlertKind, Lock, Prison};

const MAX_ROOMS_NAMED: usize = 12;

/// What became of a Prison Architect save.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportReport {
    /// How many objects, people and rooms were dropped, by the file's own names.
    pub left_out: BTreeMap<String, u32>,
    /// What was changed so that a career runs under our rules.
    pub changes: Vec<Change>,
    /// The doors that are locked shut.
    pub locked_doors: Vec<Pos>,
}

/// One thing that an import mended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// What was done and why, as a sentence.
    pub what: String,
    /// Where, unless it was to the whole prison.
    pub at: Option<Pos>,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.at {
            Some(at) => write!(f, "{at}: {}", self.what),
            None => f.write_str(&self.what),
        }
    }
}

pub(super) fn locked_doors(prison: &Prison) -> Vec<Pos> {
    let tiles = prison.site().extent().rect().points().map(|point| point.on(0));
    tiles
        .filter(|at| prison.site().tile(*at).door().is_some_and(|door| door.lock == Lock::Shut))
        .collect()
}

/// Our rules differ a little from those that the prison was built under. The largest rooms matter most.
pub(super) fn unusable_rooms(prison: &Prison) -> Vec<String> {
    let mut rooms = prison.rooms().all();
    rooms.retain(|room| !room.is_valid());
    rooms.sort_by_key(|room| std::cmp::Reverse(room.tiles));
    let named = rooms.iter().take(MAX_ROOMS_NAMED).map(|room| {
        let problems: Vec<_> = room.problems().map(|problem| room.advice(problem)).collect();
        format!("The {} at {} cannot be used yet. {}.", room.kind, room.at, problems.join(". "))
    });
    let more = rooms.len().saturating_sub(MAX_ROOMS_NAMED);
    named
        .chain((more > 0).then(|| format!("Smaller rooms that cannot be used yet: {more}.")))
        .collect()
}

pub(super) fn beds_cut_off(prison: &Prison) -> impl Iterator<Item = String> {
    prison
        .alerts()
        .into_iter()
        .filter(|alert| alert.kind == AlertKind::Beds)
        .map(|alert| alert.to_string())
}
