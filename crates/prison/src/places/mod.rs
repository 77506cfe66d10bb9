//! The places that valid rooms offer, such as beds, seats and standing room, and who holds each.
//!
//! All of it is cache: places follow from the tiles, and claims from people's tasks and beds.

mod find;
mod search;
mod survey;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use turnkey_grid::{ChunkId, ChunkMask, Extent, Layer, Pos};

pub(crate) use search::Search;
pub(crate) use survey::object_used_from;

use crate::{ObjectKind, PersonId, RoomType, Rooms, Site};

/// A kind of place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Amenity {
    /// Where an object is used from.
    Object(ObjectKind),
    /// Somewhere to pass the time in a room.
    Floor(RoomType),
    /// Where a guard watches a room from.
    Post,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) at: Pos,
    pub(crate) amenity: Amenity,
}

#[derive(Clone, Debug)]
pub(crate) struct Places {
    extent: Extent,
    chunks: Vec<ChunkPlaces>,
    /// By chunk, a bit for each amenity. They are apart from `chunks` so that searches read little memory.
    offered: Vec<u64>,
    vacant: Vec<u64>,
    /// By amenity, the chunks that offer it and those where it is vacant.
    offered_in: [u32; 64],
    vacant_in: [u32; 64],
    holders: Layer<Option<PersonId>>,
    /// The site's revision and the rooms' version that were last surveyed.
    surveyed: Option<(u64, u64)>,
    /// The chunks whose claims may have outlived their places.
    unchecked: BTreeSet<ChunkId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct ChunkPlaces {
    /// In the order of their amenities' bits.
    offers: Arc<[Offer]>,
    claimed: ChunkMask,
}

/// The places of one kind in one chunk.
#[derive(Clone, Debug, PartialEq)]
struct Offer {
    amenity: Amenity,
    tiles: ChunkMask,
    groups: Vec<Group>,
}

/// The places of one kind, in one room and chunk.
#[derive(Clone, Debug, PartialEq)]
struct Group {
    amenity: Amenity,
    room: RoomType,
    /// The room's first tile.
    room_at: Pos,
    tiles: ChunkMask,
}

impl Amenity {
    fn index(self) -> usize {
        match self {
            Self::Object(kind) => kind.index(),
            Self::Floor(room) => 32 + room.index(),
            Self::Post => 63,
        }
    }
}

impl From<ObjectKind> for Amenity {
    fn from(kind: ObjectKind) -> Self {
        Self::Object(kind)
    }
}

impl From<RoomType> for Amenity {
    fn from(room: RoomType) -> Self {
        Self::Floor(room)
    }
}

impl Places {
    pub(crate) fn new(extent: Extent) -> Self {
        Self {
            extent,
            chunks: vec![ChunkPlaces::default(); extent.chunk_count()],
            offered: vec![0; extent.chunk_count()],
            vacant: vec![0; extent.chunk_count()],
            offered_in: [0; 64],
            vacant_in: [0; 64],
            holders: Layer::new(extent),
            surveyed: None,
            unchecked: BTreeSet::new(),
        }
    }

    /// Surveys the chunks whose tiles or rooms have changed.
    pub(crate) fn update(&mut self, site: &Site, rooms: &Rooms) {
        let current = Some((site.revision(), rooms.version()));
        let before = std::mem::replace(&mut self.surveyed, current);
        if before == current {
            return;
        }
        let extent = self.extent;
        let has_changed = |chunk: &ChunkId| {
            before.is_none_or(|(revision, version)| {
                site.changed_since(*chunk, revision) || rooms.chunk_version(*chunk) > version
            })
        };
        // An object near a border has places beyond it.
        let with_neighbours =
            |chunk| extent.chunks_in(extent.chunk_rect(chunk).grown(1), extent.origin(chunk).z);
        let stale: BTreeSet<_> =
            extent.chunks().filter(has_changed).flat_map(with_neighbours).collect();
        for chunk in stale {
            self.chunks[chunk.index()].offers = survey::offers(site, rooms, chunk);
            self.summarise(chunk);
            self.unchecked.insert(chunk);
        }
    }

    /// The claims in the chunks that were surveyed since this was last asked.
    pub(crate) fn take_unchecked_claims(&mut self) -> Vec<(Pos, PersonId)> {
        let chunks = std::mem::take(&mut self.unchecked).into_iter();
        let claimed = chunks.flat_map(|chunk| {
            self.chunks[chunk.index()].claimed.tiles().map(move |index| (chunk, index))
        });
        claimed
            .map(|(chunk, index)| self.extent.pos(chunk, index))
            .filter_map(|pos| Some((pos, self.holder(pos)?)))
            .collect()
    }

    pub(crate) fn holder(&self, pos: Pos) -> Option<PersonId> {
        self.holders.get(pos)
    }

    pub(crate) fn set_holder(&mut self, pos: Pos, holder: Option<PersonId>) {
        self.holders.set(pos, holder);
        let (chunk, index) = self.extent.locate(pos);
        self.chunks[chunk.index()].claimed.set(index, holder.is_some());
        self.summarise(chunk);
    }

    pub(crate) fn exists(&self, place: Place) -> bool {
        self.extent.contains(place.at) && {
            let (chunk, index) = self.extent.locate(place.at);
            self.offer(chunk, place.amenity).is_some_and(|offer| offer.tiles.get(index))
        }
    }

    pub(crate) fn is_offered(&self, amenity: impl Into<Amenity>) -> bool {
        self.offered_in[amenity.into().index()] > 0
    }

    /// Whether another place of the same kind is vacant in the same chunk.
    pub(crate) fn has_vacancy_near(&self, place: Place) -> bool {
        self.vacant[self.extent.locate(place.at).0.index()] >> place.amenity.index() & 1 == 1
    }

    /// Every place of a kind, held or not.
    pub(crate) fn all(&self, amenity: impl Into<Amenity>) -> impl Iterator<Item = Pos> {
        let amenity = amenity.into();
        let offering = self
            .extent
            .chunks()
            .filter(move |chunk| self.offered[chunk.index()] >> amenity.index() & 1 == 1);
        offering.flat_map(move |chunk| {
            self.groups(chunk, amenity)
                .flat_map(|group| group.tiles.tiles())
                .map(move |index| self.extent.pos(chunk, index))
        })
    }

    /// Every place that is held, and its holder.
    pub(crate) fn claims(&self) -> impl Iterator<Item = (Pos, PersonId)> {
        self.holders.used_tiles().filter_map(|(pos, holder)| Some((pos, holder?)))
    }

    /// Whether a claim here is yet to be checked against an edit.
    pub(crate) fn is_unchecked(&self, pos: Pos) -> bool {
        self.unchecked.contains(&self.extent.locate(pos).0)
    }

    pub(crate) fn offers_the_same(&self, other: &Self) -> bool {
        (&self.chunks, &self.vacant, self.vacant_in, &self.holders)
            == (&other.chunks, &other.vacant, other.vacant_in, &other.holders)
    }

    fn offer(&self, chunk: ChunkId, amenity: Amenity) -> Option<&Offer> {
        let (offered, bit) = (self.offered[chunk.index()], 1 << amenity.index());
        let rank = (offered & (bit - 1)).count_ones() as usize;
        (offered & bit != 0).then(|| &self.chunks[chunk.index()].offers[rank])
    }

    fn groups(&self, chunk: ChunkId, amenity: Amenity) -> impl Iterator<Item = &Group> {
        self.offer(chunk, amenity).map_or(&[][..], |offer| &offer.groups).iter()
    }

    fn summarise(&mut self, chunk: ChunkId) {
        let ChunkPlaces { offers, claimed } = &self.chunks[chunk.index()];
        let (mut offered, mut vacant) = (0, 0);
        for offer in offers.iter() {
            offered |= 1 << offer.amenity.index();
            vacant |= u64::from(!(offer.tiles & !*claimed).is_empty()) << offer.amenity.index();
        }
        recount(&mut self.offered[chunk.index()], offered, &mut self.offered_in);
        recount(&mut self.vacant[chunk.index()], vacant, &mut self.vacant_in);
    }
}

fn recount(bits: &mut u64, new: u64, counts: &mut [u32; 64]) {
    let mut changed = std::mem::replace(bits, new) ^ new;
    while changed != 0 {
        let bit = changed.trailing_zeros();
        changed &= changed - 1;
        let count = &mut counts[bit as usize];
        *count = if new >> bit & 1 == 1 { *count + 1 } else { *count - 1 };
    }
}
