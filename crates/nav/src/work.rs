/// Running counts of what a map, and the crowds on it, have computed.
///
/// They are the same on every machine, so tests and budgets can use them in place of a clock.
/// They follow the algorithms, so another release may count more, fewer or none of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// Chunks whose regions were labelled.
    pub chunks_labelled: u64,
    /// Regions that were joined into components.
    pub regions_joined: u64,
    /// Times that a tile was looked around from, to find the portals in sight.
    pub scans: u64,
    /// Searches for one route.
    pub searches: u64,
    /// Portals and tiles visited by searches, and while building or repairing fields and landmarks.
    pub nodes_visited: u64,
    /// Portals passed while reading routes off.
    pub portals_followed: u64,
    /// Shared fields built from nothing.
    pub fields_built: u64,
    /// Shared fields brought up to date after an edit.
    pub fields_repaired: u64,
    /// Landmarks whose distance to every portal was measured, to guide later searches.
    pub landmarks_placed: u64,
    /// Times that a tick looked at a walker.
    pub walkers_visited: u64,
}

impl Work {
    /// One figure for all of it: the regions, scans, portals and walkers that were handled.
    pub fn total(&self) -> u64 {
        self.chunks_labelled
            + self.regions_joined
            + self.scans
            + self.nodes_visited
            + self.portals_followed
            + self.walkers_visited
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            chunks_labelled: self.chunks_labelled + other.chunks_labelled,
            regions_joined: self.regions_joined + other.regions_joined,
            scans: self.scans + other.scans,
            searches: self.searches + other.searches,
            nodes_visited: self.nodes_visited + other.nodes_visited,
            portals_followed: self.portals_followed + other.portals_followed,
            fields_built: self.fields_built + other.fields_built,
            fields_repaired: self.fields_repaired + other.fields_repaired,
            landmarks_placed: self.landmarks_placed + other.landmarks_placed,
            walkers_visited: self.walkers_visited + other.walkers_visited,
        }
    }
}
