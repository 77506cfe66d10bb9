//! Power and water. All of it is cache: it follows from the tiles, and from whether there is a power cut.

mod balance;
mod grid;
mod networks;
mod run;

use std::collections::BTreeSet;

use turnkey_grid::ChunkId;

use crate::content::Utility;
use crate::rooms::Rooms;
use crate::site::Site;

pub(crate) use balance::Balance;
pub(crate) use grid::{Grid, REACH};
pub(crate) use networks::{NetworkId, Networks, touching};
pub(crate) use run::Wiring;

/// The grids of a game that has utilities.
#[derive(Clone, Debug)]
pub(crate) struct Supply {
    power: Grid,
    water: Grid,
    is_cut: bool,
}

impl Supply {
    /// Derives everything, and tells the site which objects go without.
    pub(crate) fn of(site: &mut Site, rooms: &Rooms, is_cut: bool) -> Self {
        let extent = site.extent();
        let mut supply = Self {
            power: Grid::new(extent, Utility::Power),
            water: Grid::new(extent, Utility::Water),
            is_cut,
        };
        let built = extent.chunks().filter(|chunk| site.chunk(*chunk).is_some()).collect();
        supply.update(site, rooms, built);
        supply
    }

    pub(crate) fn grid(&self, utility: Utility) -> &Grid {
        [&self.power, &self.water][utility as usize]
    }

    pub(crate) fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// Catches up with the chunks whose tiles or spaces have changed. Pumps need power, so that comes first.
    pub(crate) fn update(&mut self, site: &mut Site, rooms: &Rooms, mut edited: BTreeSet<ChunkId>) {
        let repowered = self.power.update(site, rooms, &edited, self.is_cut);
        edited.extend(repowered);
        self.water.update(site, rooms, &edited, self.is_cut);
    }

    /// Starts or ends a power cut.
    pub(crate) fn set_cut(&mut self, site: &mut Site, rooms: &Rooms, is_cut: bool) {
        self.is_cut = is_cut;
        let sources = self.power.sources().chain(self.water.sources());
        let chunks = sources.map(|source| site.extent().locate(source.object.at).0).collect();
        self.update(site, rooms, chunks);
    }
}
