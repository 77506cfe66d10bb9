//! The places that valid rooms offer, such as beds, seats and standing room, and who holds each.
//!
//! All of it is cache: places follow from the tiles, and claims from people's tasks and beds.

mod amenity;
mod chunk_set;
mod counter;
mod find;
mod grade;
mod reach;
mod search;
mod survey;

use std::collections::BTreeSet;
use std::sync::Arc;

use smallvec::SmallVec;
use turnkey_grid::{ChunkId, ChunkMask, Extent, Layer, Pos};

use crate::content::RoomType;
use crate::person_id::PersonId;
use crate::rooms::{Room, Rooms};
use crate::site::Site;
use chunk_set::ChunkSet;
use counter::Counter;
use reach::ReachIndexes;

pub(crate) use amenity::{Amenity, Place};
pub(crate) use grade::Furnishing;
pub use grade::{Grade, GradePart};
pub(crate) use search::Search;
pub(crate) use survey::object_used_from;

#[derive(Clone, Debug)]
pub(crate) struct Places {
    extent: Extent,
    chunks: Vec<ChunkPlaces>,
    /// By amenity. They are apart from `chunks` so that searches read little memory.
    listings: Vec<Listing>,
    holders: Layer<Option<PersonId>>,
    /// The site's revision and the rooms' version that were last surveyed.
    surveyed: Option<(u64, u64)>,
    /// The chunks whose claims may have outlived their places.
    unchecked: BTreeSet<ChunkId>,
    reach: ReachIndexes,
    /// The work done so far: how many chunks have been looked into, and how many surveyed.
    pub(crate) chunks_searched: Counter,
    pub(crate) chunks_surveyed: u64,
}

/// The chunks that offer one amenity, and those of them in which a place is vacant.
#[derive(Clone, Debug, Default, PartialEq)]
struct Listing {
    offered: ChunkSet,
    vacant: ChunkSet,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct ChunkPlaces {
    /// The index of each offer's amenity, so that an offer is found without fetching the others.
    amenities: SmallVec<[u16; 8]>,
    offers: Arc<[Offer]>,
    claimed: ChunkMask,
    /// For each room with beds, its first tile and what it holds here.
    furnishings: Arc<[(Pos, Furnishing)]>,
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
    /// The standard type for the room's use.
    room: RoomType,
    /// The room's first tile.
    room_at: Pos,
    tiles: ChunkMask,
    /// Whether places that lie side by side may be in different parts of the map.
    is_scattered: bool,
}

impl Places {
    pub(crate) fn new(extent: Extent) -> Self {
        Self {
            extent,
            chunks: vec![ChunkPlaces::default(); extent.chunk_count()],
            listings: vec![Listing::default(); Amenity::COUNT],
            holders: Layer::new(extent),
            surveyed: None,
            unchecked: BTreeSet::new(),
            reach: ReachIndexes::default(),
            chunks_searched: Counter::default(),
            chunks_surveyed: 0,
        }
    }

    #[inline]
    pub(crate) fn is_current(&self, site: &Site, rooms: &Rooms) -> bool {
        self.surveyed == Some((site.revision(), rooms.version()))
    }

    /// Surveys the chunks whose tiles or rooms have changed.
    pub(crate) fn update(&mut self, site: &Site, rooms: &Rooms) {
        let current = Some((site.revision(), rooms.version()));
        let before = std::mem::replace(&mut self.surveyed, current);
        if before == current {
            return;
        }
        self.reach = ReachIndexes::default();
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
        self.chunks_surveyed += stale.len() as u64;
        for chunk in stale {
            self.set_offers(chunk, survey::offers(site, rooms, chunk));
            self.chunks[chunk.index()].furnishings = survey::furnishings(site, rooms, chunk);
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
        self.list_vacancies(chunk);
    }

    pub(crate) fn exists(&self, place: Place) -> bool {
        self.extent.contains(place.at) && {
            let (chunk, index) = self.extent.locate(place.at);
            self.offer(chunk, place.amenity).is_some_and(|offer| offer.tiles.get(index))
        }
    }

    pub(crate) fn is_offered(&self, amenity: impl Into<Amenity>) -> bool {
        self.listing(amenity.into()).offered.len() > 0
    }

    /// Whether another place of the same kind is vacant in the same chunk.
    pub(crate) fn has_vacancy_near(&self, place: Place) -> bool {
        self.listing(place.amenity).vacant.contains(self.extent.locate(place.at).0)
    }

    /// Every place of a kind, held or not.
    pub(crate) fn all(&self, amenity: impl Into<Amenity>) -> impl Iterator<Item = Pos> {
        let amenity = amenity.into();
        self.listing(amenity).offered.iter().flat_map(move |chunk| {
            self.groups(chunk, amenity)
                .flat_map(|group| group.tiles.tiles())
                .map(move |index| self.extent.pos(chunk, index))
        })
    }

    /// What a room with beds holds.
    pub(crate) fn furnishing(&self, rooms: &Rooms, room: &Room) -> Furnishing {
        let shares = self
            .chunks_of(rooms, room)
            .flat_map(|chunk| self.chunks[chunk.index()].furnishings.iter());
        shares.filter(|(at, _)| *at == room.at).map(|(_, share)| *share).sum()
    }

    /// The places of a kind in one room.
    pub(crate) fn in_room(
        &self,
        rooms: &Rooms,
        room: &Room,
        amenity: Amenity,
    ) -> impl Iterator<Item = Pos> {
        self.chunks_of(rooms, room).flat_map(move |chunk| {
            let own = self.groups(chunk, amenity).filter(move |group| group.room_at == room.at);
            own.flat_map(|group| group.tiles.tiles())
                .map(move |index| self.extent.pos(chunk, index))
        })
    }

    fn chunks_of(&self, rooms: &Rooms, room: &Room) -> impl Iterator<Item = ChunkId> + use<> {
        let (extent, level) = (self.extent, room.at.z);
        rooms
            .space_bounds(room.at)
            .into_iter()
            .flat_map(move |bounds| extent.chunks_in(bounds, level))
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
        (&self.chunks, &self.listings, &self.holders)
            == (&other.chunks, &other.listings, &other.holders)
    }

    #[inline]
    fn listing(&self, amenity: Amenity) -> &Listing {
        &self.listings[amenity.index()]
    }

    fn offer(&self, chunk: ChunkId, amenity: Amenity) -> Option<&Offer> {
        let ChunkPlaces { amenities, offers, .. } = &self.chunks[chunk.index()];
        Some(&offers[amenities.iter().position(|index| usize::from(*index) == amenity.index())?])
    }

    fn groups(&self, chunk: ChunkId, amenity: Amenity) -> impl Iterator<Item = &Group> {
        self.offer(chunk, amenity).map_or(&[][..], |offer| &offer.groups).iter()
    }

    fn set_offers(&mut self, chunk: ChunkId, offers: Arc<[Offer]>) {
        let places = &mut self.chunks[chunk.index()];
        for index in places.amenities.drain(..) {
            let listing = &mut self.listings[usize::from(index)];
            listing.offered.set(chunk, false);
            listing.vacant.set(chunk, false);
        }
        for offer in offers.iter() {
            places.amenities.push(offer.amenity.index() as u16);
            self.listings[offer.amenity.index()].offered.set(chunk, true);
        }
        places.offers = offers;
        self.list_vacancies(chunk);
    }

    fn list_vacancies(&mut self, chunk: ChunkId) {
        let ChunkPlaces { offers, claimed, .. } = &self.chunks[chunk.index()];
        for offer in offers.iter() {
            let has_vacancy = !(offer.tiles & !*claimed).is_empty();
            self.listings[offer.amenity.index()].vacant.set(chunk, has_vacancy);
        }
    }
}
