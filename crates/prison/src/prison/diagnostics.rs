//! Checks and counts of a prison's inner workings.

use std::sync::Arc;

use super::Prison;
use crate::content::Utility;

/// Checks and counts of work, for tests, benchmarks and debug overlays. No game needs them.
///
/// They follow how the rules are implemented, so unlike the rest of the crate they may change in
/// any release. The counts start again when a game is opened or rewound.
#[doc(hidden)]
pub trait Diagnostics {
    /// Compares every cache with a rebuild, and names the first that differs.
    fn validate(&self) -> Result<(), String>;

    /// Derives everything again from the state. Nothing but the time taken may depend on this.
    fn drop_caches(&mut self);

    /// Derives the rooms again, which gives what keeping up with the edits gave.
    fn rebuild_rooms(&mut self);

    /// How many times someone has chosen what to do.
    fn thoughts(&self) -> u64;

    /// How many times a chunk has been labelled for its rooms.
    fn chunks_surveyed(&self) -> u64;

    /// How many times a chunk's parts have been joined to its neighbours'.
    fn chunks_stitched(&self) -> u64;

    /// How many times a chunk has been looked into for a place.
    fn chunks_searched(&self) -> u64;

    /// How many times a chunk has been surveyed for its places.
    fn places_surveyed(&self) -> u64;

    /// How many times a chunk has been wired up, or one of its lines followed.
    fn wiring_work(&self) -> u64;

    /// An upper estimate of the bytes that are kept for rewinding.
    fn rewind_bytes(&self) -> usize;
}

impl Diagnostics for Prison {
    fn validate(&self) -> Result<(), String> {
        self.world.validate()
    }

    fn drop_caches(&mut self) {
        self.world.drop_caches();
    }

    fn rebuild_rooms(&mut self) {
        self.world.update_places();
        Arc::make_mut(&mut self.world.rooms).rebuild(&self.world.site);
        // The grids refer to spaces by number, and rebuilding the rooms changes those numbers.
        if self.world.supply.is_some() {
            self.world.drop_caches();
        }
    }

    fn thoughts(&self) -> u64 {
        self.world.thoughts
    }

    fn chunks_surveyed(&self) -> u64 {
        self.rooms().chunks_surveyed
    }

    fn chunks_stitched(&self) -> u64 {
        self.rooms().chunks_stitched
    }

    fn chunks_searched(&self) -> u64 {
        self.world.places().chunks_searched.get()
    }

    fn places_surveyed(&self) -> u64 {
        self.world.places().chunks_surveyed
    }

    fn wiring_work(&self) -> u64 {
        let grids = self
            .world
            .supply
            .iter()
            .flat_map(|supply| Utility::ALL.iter().map(|it| supply.grid(*it)));
        grids.map(|grid| grid.chunks_wired + grid.networks.parts_visited).sum()
    }

    fn rewind_bytes(&self) -> usize {
        self.timeline.checkpoint_bytes()
    }
}
