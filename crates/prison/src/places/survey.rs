//! Finds the places in one chunk.

use std::sync::Arc;

use turnkey_grid::{CHUNK, ChunkId, ChunkMask, Dir, Point, Pos, Rect};

use super::{Amenity, Group, Offer};
use crate::content::{OBJECT, ROOM, Used};
use crate::{Activity, Object, ObjectKind, Room, Rooms, Site, Structure};

/// How far from a TV it can be watched.
const VIEWING_RANGE: u16 = 3;
/// No place lies farther than this from its object's north-west tile.
const REACH: u16 = 6;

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
    let used: Vec<_> = objects
        .filter(|object| near.contains(object.at.point()))
        .map(|object| {
            (
                object,
                places_of(site, rooms, object)
                    .fold(ChunkMask::EMPTY, |mask, at| with(mask, origin, at)),
            )
        })
        .collect();

    let mut groups = Vec::new();
    for (room, tiles) in valid {
        let mut add = |amenity, tiles: ChunkMask| {
            groups.extend((!tiles.is_empty()).then_some(Group {
                amenity,
                room: room.kind,
                room_at: room.at,
                tiles,
            }));
        };
        let mut taken = ChunkMask::EMPTY;
        for kind in ObjectKind::all().filter(|kind| works_in(*kind, &room)) {
            let of_kind = used.iter().filter(|(object, _)| object.kind == kind);
            let places = of_kind.fold(ChunkMask::EMPTY, |all, (_, places)| all | *places) & tiles;
            add(kind.into(), places);
            taken = taken | places;
        }
        if ![ROOM.cell, ROOM.dormitory].contains(&room.kind) {
            let [post, floor] = standing_room(site, &room, chunk, tiles & !taken);
            add(Amenity::Post, post);
            add(room.kind.into(), floor);
        }
    }
    groups
}

fn works_in(kind: ObjectKind, room: &Room) -> bool {
    // Whoever is in solitary has it to themselves.
    let is_public = room.kind != ROOM.solitary;
    room.has(kind) && is_public && (kind.def().anywhere || room.kind.def().requires.contains(&kind))
}

/// A guard's post if prisoners gather here, and the rest of the floor.
fn standing_room(site: &Site, room: &Room, chunk: ChunkId, tiles: ChunkMask) -> [ChunkMask; 2] {
    let origin = site.extent().origin(chunk);
    let is_clear = |pos: &Pos| {
        site.is_walkable(*pos)
            && match site.tile(*pos).structure {
                Some(Structure::Object(object)) => object.kind() == OBJECT.bench,
                Some(_) => false,
                None => !site.is_landing(*pos),
            }
    };
    if room.kind == ROOM.solitary {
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
    let is_watched = Activity::ALL.iter().any(|activity| activity.room() == Some(room.kind));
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

/// Where an object's users go: in front of it by choice.
fn places_of(site: &Site, rooms: &Rooms, object: Object) -> impl Iterator<Item = Pos> {
    let (footprint, level, def) = (object.footprint(), object.at.z, object.kind.def());
    let beside = |dir: Dir| footprint.points().map(move |point| point.step(dir).on(level));
    let room_of = |pos: Pos| rooms.at(pos).map(|room| room.at);
    let is_free = |pos: &Pos| {
        let seat_or_nothing = site
            .object_at(*pos)
            .is_none_or(|other| other.kind == OBJECT.bench && def.used == Some(Used::Around));
        let shares_its_room = room_of(*pos)
            .is_some_and(|room| footprint.points().any(|own| room_of(own.on(level)) == Some(room)));
        seat_or_nothing && shares_its_room
    };
    let mut tiles: Vec<Pos> = match def.used {
        None => Vec::new(),
        Some(Used::Anchor) => vec![object.at],
        Some(Used::On) => footprint.points().map(|point| point.on(level)).collect(),
        Some(Used::Beside) => {
            let front = object.facing;
            let sides = [front, front.opposite(), front.clockwise(), front.clockwise().opposite()];
            sides.into_iter().flat_map(beside).filter(is_free).collect()
        }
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
    tiles.retain(|pos| site.is_walkable(*pos));
    tiles.into_iter().take(def.users)
}

/// The nearest object of a kind that someone on this tile would be using.
pub(crate) fn object_used_from(site: &Site, at: Pos, kind: ObjectKind) -> Option<Object> {
    let of_kind = |pos: Pos| site.object_at(pos).filter(|object| object.kind == kind);
    match kind.def().used? {
        Used::Anchor | Used::On => of_kind(at),
        Used::Beside => at.sides().into_iter().find_map(of_kind),
        Used::Around => (1..=VIEWING_RANGE)
            .flat_map(|ring| Rect::at(at.point()).grown(ring).outline())
            .find_map(|point| of_kind(point.on(at.z))),
    }
}
