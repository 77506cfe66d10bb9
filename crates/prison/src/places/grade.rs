//! How good a room with beds is to live in.

use std::iter::Sum;

use turnkey_grid::{ChunkId, ChunkMask};

use crate::content::Facility;
use crate::named::named_enum;
use crate::rooms::Rooms;
use crate::site::{Object, Site};

/// The tiles for each bed that earn a point each.
const SPACE: [u32; 3] = [4, 6, 9];
/// The most beds to a toilet that earn a point each.
const BEDS_TO_A_TOILET: [u32; 2] = [6, 2];
const BEDS_TO_A_WINDOW: u32 = 6;
/// The most beds to a comfort that earn a point each.
const BEDS_TO_A_COMFORT: [u32; 2] = [4, 1];

named_enum! {
    /// What a grade is made of.
    #[non_exhaustive]
    pub enum GradePart {
        /// The tiles for each bed.
        Space = "space",
        /// The beds to a toilet.
        Toilets = "toilets",
        /// Windows with open air behind them.
        Daylight = "daylight",
        /// A hard floor throughout.
        Flooring = "flooring",
        /// Such as a TV, a bookshelf or a shower.
        Comforts = "comforts",
    }
}

/// How good a room with beds is, from 0 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade([u8; GradePart::ALL.len()]);

/// What a room with beds holds, or its share of one chunk.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Furnishing {
    /// Broken ones too.
    pub(crate) beds: u32,
    toilets: u32,
    windows: u32,
    comforts: u32,
    bare_tiles: u32,
}

impl GradePart {
    /// The points that it gives at best.
    pub fn most(self) -> u8 {
        [3, 2, 2, 1, 2][self as usize]
    }
}

impl Grade {
    /// The sum of its parts.
    pub fn total(self) -> u8 {
        self.0.iter().sum()
    }

    /// What one part gives.
    pub fn points(self, part: GradePart) -> u8 {
        self.0[part as usize]
    }

    /// The part that is furthest from its best.
    pub(crate) fn weakest(self) -> GradePart {
        let parts = GradePart::ALL.iter().rev().copied();
        parts.max_by_key(|part| part.most() - self.points(*part)).unwrap_or(GradePart::Space)
    }
}

impl Furnishing {
    /// What stands on a room's tiles in one chunk.
    pub(super) fn of(site: &Site, rooms: &Rooms, chunk: ChunkId, tiles: ChunkMask) -> Self {
        let (extent, mut found) = (site.extent(), Self::default());
        let is_bare = |index: &u8| !site.tile(extent.pos(chunk, *index)).has_hard_floor();
        found.bare_tiles = tiles.tiles().filter(is_bare).count() as u32;
        for object in site.objects_in(chunk).filter(|it| tiles.get(extent.locate(it.at).1)) {
            let (kind, works) = (object.kind, site.works(object));
            found.beds += u32::from(kind.offers(Facility::Bed));
            found.toilets += u32::from(works && kind.offers(Facility::Toilet));
            found.windows +=
                u32::from(kind.offers(Facility::Window) && lets_in_light(site, rooms, object));
            found.comforts += u32::from(works && kind.def().comfort);
        }
        found
    }

    pub(crate) fn grade(self, tiles: u32) -> Option<Grade> {
        let Self { beds, toilets, windows, comforts, bare_tiles } = self;
        let serving = |count: u32, steps: &[u32]| {
            steps.iter().filter(|each| count.saturating_mul(**each) >= beds).count() as u8
        };
        (beds > 0).then_some(Grade([
            SPACE.iter().filter(|each| tiles >= *each * beds).count() as u8,
            serving(toilets, &BEDS_TO_A_TOILET),
            serving(windows, &[beds, BEDS_TO_A_WINDOW]),
            (bare_tiles == 0).into(),
            serving(comforts, &BEDS_TO_A_COMFORT),
        ]))
    }
}

impl Sum for Furnishing {
    fn sum<I: Iterator<Item = Self>>(shares: I) -> Self {
        shares.fold(Self::default(), |all, share| Self {
            beds: all.beds + share.beds,
            toilets: all.toilets + share.toilets,
            windows: all.windows + share.windows,
            comforts: all.comforts + share.comforts,
            bare_tiles: all.bare_tiles + share.bare_tiles,
        })
    }
}

/// Whether there is open air behind a window's wall: a void, or ground that no indoor room or hard
/// floor covers. A valid yard is open air whatever it is paved with.
fn lets_in_light(site: &Site, rooms: &Rooms, window: Object) -> bool {
    let behind = window.facing.opposite();
    let beyond = window.at.step(behind).step(behind);
    let tile = site.tile(beyond);
    let is_outdoors = rooms
        .at(beyond)
        .map_or(!tile.has_hard_floor(), |room| !room.kind.def().indoor && room.is_valid());
    site.is_void(beyond) || is_outdoors && !tile.bears_fittings()
}
