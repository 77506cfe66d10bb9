//! Finds the places in one chunk.

use std::collections::BTreeMap;
use std::sync::Arc;

use turnkey_grid::{CHUNK, ChunkId, ChunkMask, Point, Pos, Rect};

use super::{Amenity, Furnishing, Group, Offer};
use crate::content::{Facility, MAX_OBJECT_SIDE, ObjectKind, RoomUse, Used};
use crate::rooms::{Room, Rooms};
use crate::site::{Object, Site, Structure};

/// How far away those who gather around an object may stand.
const VIEWING_RANGE: u16 = 3;
/// No place lies farther than this from its object's north-west tile.
const REACH: u16 = MAX_OBJECT_SIDE + VIEWING_RANGE;

pub(super) fn offers(site: &Site, rooms: &Rooms, chunk: ChunkId) -> Arc<[Offer]> {
    let mut groups = groups(site, rooms, chunk);
    groups.sort_by_key(|group| group.amenity.index());
    let offer = |groups: &[Group]| Offer {
        amenity: groups[0].amenity,
        tiles: groups.iter().fold(ChunkMask::EMPTY, |all, group| all | group.tiles),
        groups: groups.to_vec(),
    };
    groups.chunk_by(|a, b| a.amenity == b.amenity).map(offer).collect()
}

fn groups(site: &Site, rooms: &Rooms, chunk: ChunkId) -> Vec<Group> {
    let valid: Vec<_> = rooms.in_chunk(chunk).filter(|(room, _)| room.is_valid()).collect();
    if valid.is_empty() {
        return Vec::new();
    }
    let (extent, origin) = (site.extent(), site.extent().origin(chunk));
    let near = extent.chunk_rect(chunk).grown(REACH);
    let objects = extent.chunks_in(near, origin.z).flat_map(|chunk| site.objects_in(chunk));
    let mut used = BTreeMap::new();
    for object in objects.filter(|it| near.contains(it.at.point()) && site.works(*it)) {
        let mask = used.entry(object.kind).or_insert(ChunkMask::EMPTY);
        *mask = places_of(site, rooms, object).fold(*mask, |mask, at| with(mask, origin, at));
    }

    let mut groups = Vec::new();
    for (room, tiles) in valid {
        let mut add = |amenity, tiles: ChunkMask| {
            groups.extend((!tiles.is_empty()).then_some(Group {
                amenity,
                room: room.kind.standard(),
                room_at: room.at,
                tiles,
                is_scattered: is_scattered(site, chunk, amenity, tiles),
            }));
        };
        let mut taken = ChunkMask::EMPTY;
        let working = used.iter().filter(|(kind, _)| works_in(**kind, &room));
        let mut by_amenity = BTreeMap::new();
        for (kind, places) in working {
            let all = by_amenity.entry(Amenity::from(*kind)).or_insert(ChunkMask::EMPTY);
            *all = *all | *places & tiles;
            taken = taken | *all;
        }
        by_amenity.into_iter().for_each(|(amenity, places)| add(amenity, places));
        if !room.kind.is_for(RoomUse::Home) {
            let [post, floor] = standing_room(site, &room, chunk, tiles & !taken);
            add(Amenity::Post, post);
            add(room.kind.into(), floor);
        }
    }
    groups
}

/// Each room's share of the furnishing of a chunk, for the rooms with beds.
pub(super) fn furnishings(site: &Site, rooms: &Rooms, chunk: ChunkId) -> Arc<[(Pos, Furnishing)]> {
    let with_beds = rooms.in_chunk(chunk).filter(|(room, _)| room.has(Facility::Bed.into()));
    with_beds.map(|(room, tiles)| (room.at, Furnishing::of(site, rooms, chunk, tiles))).collect()
}

/// Whether some of these tiles may be out of reach from their neighbours: they are solid beds, or
/// lie in different sectors.
fn is_scattered(site: &Site, chunk: ChunkId, amenity: Amenity, tiles: ChunkMask) -> bool {
    let mut sectors = tiles.tiles().map(|index| site.tile(site.extent().pos(chunk, index)).sector);
    amenity == Facility::Bed.into() && site.rules().def().solid_beds
        || site.has_sectors()
            && sectors.next().is_some_and(|first| sectors.any(|other| other != first))
}

fn works_in(kind: ObjectKind, room: &Room) -> bool {
    // Whoever is in solitary has it to themselves.
    let is_public = !room.kind.is_for(RoomUse::Solitary);
    room.has(kind) && is_public && kind.works_in(room.kind)
}

/// A guard's post if prisoners gather here, and the rest of the floor.
fn standing_room(site: &Site, room: &Room, chunk: ChunkId, tiles: ChunkMask) -> [ChunkMask; 2] {
    let origin = site.extent().origin(chunk);
    let is_clear = |pos: &Pos| {
        site.is_walkable(*pos)
            && match site.tile(*pos).structure {
                Some(Structure::Object(object)) => object.kind().offers(Facility::Seat),
                Some(_) => false,
                None => !site.is_landing(*pos),
            }
    };
    if room.kind.is_for(RoomUse::Solitary) {
        let is_first_part =
            site.extent().locate(room.at).0 == chunk && tiles.get(site.extent().locate(room.at).1);
        let mut own = tiles.tiles().map(|index| site.extent().pos(chunk, index));
        let only = own.find(|pos| is_first_part && site.is_walkable(*pos));
        return [
            ChunkMask::EMPTY,
            only.map_or(ChunkMask::EMPTY, |at| with(ChunkMask::EMPTY, origin, at)),
        ];
    }
    let mut clear =
        tiles.tiles().map(|index| site.extent().pos(chunk, index)).filter(is_clear).peekable();
    let is_watched = room.kind.is_for_gathering();
    let post = clear
        .next_if(|_| is_watched)
        .map_or(ChunkMask::EMPTY, |at| with(ChunkMask::EMPTY, origin, at));
    [post, clear.fold(ChunkMask::EMPTY, |mask, at| with(mask, origin, at))]
}

/// The mask with a tile added, if that lies in the chunk at `origin`.
fn with(mut mask: ChunkMask, origin: Pos, at: Pos) -> ChunkMask {
    let Point { x, y } = at.point() - origin.point();
    if (0..CHUNK).contains(&x) && (0..CHUNK).contains(&y) {
        mask.set((y * CHUNK + x) as u8, true);
    }
    mask
}

/// The tiles from which an object is used. Those in front of it come first.
fn places_of(site: &Site, rooms: &Rooms, object: Object) -> impl Iterator<Item = Pos> {
    let (footprint, level, def) = (object.footprint(), object.at.z, object.kind.def());
    let room_of = |pos: Pos| rooms.at(pos).map(|room| room.at);
    let is_free = |pos: &Pos| {
        let seat_or_nothing = site.object_at(*pos).is_none_or(|other| {
            other.kind.offers(Facility::Seat) && def.used == Some(Used::Around)
        });
        let shares_its_room = room_of(*pos)
            .is_some_and(|room| footprint.points().any(|own| room_of(own.on(level)) == Some(room)));
        seat_or_nothing && shares_its_room
    };
    let mut tiles: Vec<Pos> = match def.used {
        None => Vec::new(),
        Some(Used::Anchor) => vec![object.at],
        Some(Used::On) => footprint.points().map(|point| point.on(level)).collect(),
        Some(Used::Beside) => object.tiles_beside().filter(is_free).collect(),
        Some(Used::Around) => {
            let ahead = object.facing.offset();
            let best_view = object.at.point() + ahead + ahead;
            let mut around: Vec<_> = footprint
                .grown(VIEWING_RANGE)
                .points()
                .map(|point| point.on(level))
                .filter(is_free)
                .collect();
            around.sort_by_key(|pos| (pos.x - best_view.x).pow(2) + (pos.y - best_view.y).pow(2));
            around
        }
    };
    tiles.retain(|pos| site.approaches(*pos).iter().any(|at| site.is_walkable(*at)));
    tiles.into_iter().take(def.users)
}

/// The nearest object that someone on this tile would be using, of this kind or one that stands in
/// for it.
pub(crate) fn object_used_from(site: &Site, at: Pos, kind: ObjectKind) -> Option<Object> {
    let used_so = |pos: Pos, ways: &[Used]| {
        let suits = |object: &Object| {
            object.kind.def().used.is_some_and(|used| ways.contains(&used))
                && object.kind.standard() == kind
        };
        site.object_at(pos).filter(suits).or_else(|| site.fitting_at(pos).filter(suits))
    };
    let mut around =
        (0..=VIEWING_RANGE).flat_map(|ring| Rect::at(at.point()).grown(ring).outline());
    used_so(at, &[Used::Anchor, Used::On])
        .or_else(|| at.sides().into_iter().find_map(|side| used_so(side, &[Used::Beside])))
        .or_else(|| around.find_map(|point| used_so(point.on(at.z), &[Used::Around])))
}
