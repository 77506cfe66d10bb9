//! Spaces and rooms, derived from the tiles.
//!
//! Each chunk is labelled by itself ([`survey`]), and its parts are stitched to its neighbours'
//! ([`stitch`]). An edit surveys its own chunk again, and stitches only the spaces that reach into it.
//! A wide space is usually patched instead, from the chunks around the edit ([`patch`]).

mod gap;
mod object_set;
mod patch;
mod room;
mod stitch;
mod survey;

use std::collections::BTreeSet;

use turnkey_grid::{CHUNK, ChunkId, ChunkMask, Extent, Point, Pos, Rect};

use crate::site::{Edit, Site, Structure};
use stitch::{Space, Stitcher};
use survey::{PartFacts, Survey};

pub use room::{Problem, Room};

/// The rooms of a prison. They are never saved or hashed.
#[derive(Clone, Debug)]
pub struct Rooms {
    extent: Extent,
    surveys: Vec<Survey>,
    /// Dissolved ones are listed in `stitcher`, and have no rooms.
    spaces: Vec<Space>,
    stale: Vec<ChunkId>,
    /// The chunks in which the last update gave some tile another space.
    restitched: Vec<ChunkId>,
    stitcher: Stitcher,
    version: u64,
    pub(crate) chunks_surveyed: u64,
    pub(crate) chunks_stitched: u64,
}

impl Rooms {
    pub(crate) fn of(site: &Site) -> Self {
        let extent = site.extent();
        let mut rooms = Self {
            extent,
            surveys: vec![Survey::default(); extent.chunk_count()],
            spaces: Vec::new(),
            stale: Vec::new(),
            restitched: Vec::new(),
            stitcher: Stitcher::default(),
            version: 0,
            chunks_surveyed: 0,
            chunks_stitched: 0,
        };
        rooms.rebuild(site);
        rooms
    }

    /// Every room, from the ground up and in the reading order of their first tiles.
    pub fn all(&self) -> Vec<Room> {
        let mut rooms: Vec<_> = self.spaces.iter().flat_map(Space::rooms).collect();
        rooms.sort_unstable_by_key(|room| room.at);
        rooms
    }

    /// The room that a tile belongs to.
    pub fn at(&self, pos: Pos) -> Option<Room> {
        let (chunk, index) = self.extent.contains(pos).then(|| self.extent.locate(pos))?;
        let kind = self.surveys[chunk.index()].type_at(index)?;
        self.space_at(pos)?.rooms().find(|room| room.kind == kind)
    }

    /// The rooms that reach into a chunk, each with its tiles there. A room whose tiles are joined
    /// only outside the chunk comes more than once.
    pub fn in_chunk(&self, chunk: ChunkId) -> impl Iterator<Item = (Room, ChunkMask)> {
        let survey = &self.surveys[chunk.index()];
        survey.shares.iter().filter_map(move |share| {
            let space = &self.spaces[survey.space_of(share.part)];
            let room = space.rooms().find(|room| room.kind == share.kind)?;
            Some((room, survey.parts.mask(share.part) & survey.painted(share.kind)))
        })
    }

    /// A room's tiles, chunk by chunk.
    pub fn tiles(&self, room: &Room) -> impl Iterator<Item = Pos> + use<'_> {
        let kind = room.kind;
        self.tiles_where(room.at, move |survey| survey.painted(kind))
    }

    /// The room's tile nearest to its middle, where a label belongs.
    pub fn centre(&self, room: &Room) -> Pos {
        let sum = self.tiles(room).fold(Point::default(), |sum, pos| sum + pos.point());
        let count = i64::from(room.tiles);
        let distance =
            |coordinate: i32, sum: i32| (i64::from(coordinate) * count - i64::from(sum)).pow(2);
        let nearest =
            self.tiles(room).min_by_key(|pos| distance(pos.x, sum.x) + distance(pos.y, sum.y));
        nearest.unwrap_or(room.at)
    }

    /// Where a room that is not enclosed leaks: the fewest tiles whose closing would enclose it,
    /// or, if it has hardly any walls yet, the open tiles around it. A void among them needs a floor.
    /// For an enclosed room that shares its space, the same toward the other rooms. For a fenced one, the fence.
    pub fn gap(&self, site: &Site, room: &Room) -> Vec<Pos> {
        if room.is_fenced {
            let rim = self.space_tiles(room.at).flat_map(Pos::sides);
            return rim
                .filter(|at| site.tile(*at).is_fence())
                .collect::<BTreeSet<_>>()
                .into_iter()
                .collect();
        }
        if room.enclosed && room.shares_with.is_none() {
            return Vec::new();
        }
        gap::find(site, &self.tiles(room).collect::<Vec<_>>(), room.enclosed)
    }

    /// Whether a tile is open, and its space reaches neither the map's edge nor a void.
    pub fn is_enclosed(&self, pos: Pos) -> bool {
        self.space_at(pos).is_some_and(|space| !space.flags.exposed)
    }

    /// Grows whenever any room may have changed.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// Grows whenever a room in this chunk may have changed.
    pub fn chunk_version(&self, chunk: ChunkId) -> u64 {
        self.surveys[chunk.index()].version
    }

    /// Derives every room afresh. The result equals that of keeping up with the edits.
    pub(crate) fn rebuild(&mut self, site: &Site) {
        self.spaces.clear();
        self.stitcher.forget();
        self.surveys.iter_mut().for_each(Survey::forget);
        self.stale.clear();
        self.stale.extend(self.extent.chunks());
        self.update(site);
    }

    /// Whether both have the same rooms and the same spaces, however those are numbered.
    pub(crate) fn finds_the_same(&self, other: &Self) -> bool {
        let describe = |rooms: &Self| -> Vec<_> {
            let mut first_parts = vec![None; rooms.spaces.len()];
            let parts = rooms.surveys.iter().flat_map(|survey| &survey.facts).enumerate();
            let describe = |(part, facts): (usize, &PartFacts)| {
                let (index, space) = (facts.space as usize, &rooms.spaces[facts.space as usize]);
                (*first_parts[index].get_or_insert(part), space.flags, space.bounds())
            };
            parts.map(describe).collect()
        };
        self.all() == other.all() && describe(self) == describe(other)
    }

    /// The chunks in which the last update may have given some tile another space.
    pub(crate) fn restitched(&self) -> &[ChunkId] {
        &self.restitched
    }

    /// A number for the enclosed space around a tile. It holds until its chunks are restitched.
    pub(crate) fn enclosure(&self, pos: Pos) -> Option<usize> {
        self.space_index(pos).filter(|space| !self.spaces[*space].flags.exposed)
    }

    pub(crate) fn space_tiles(&self, at: Pos) -> impl Iterator<Item = Pos> {
        self.tiles_where(at, |_| !ChunkMask::EMPTY)
    }

    /// Whether two tiles are open, and lie in one space.
    pub(crate) fn share_a_space(&self, a: Pos, b: Pos) -> bool {
        self.space_index(a).is_some_and(|space| self.space_index(b) == Some(space))
    }

    /// The whole chunks that a tile's space lies in.
    pub(crate) fn space_bounds(&self, at: Pos) -> Option<Rect> {
        self.space_at(at).map(Space::bounds)
    }

    /// Marks what an edit may have changed, for the next [`Self::update`].
    pub(crate) fn note(&mut self, edit: &Edit) {
        let Edit { pos, before, after } = *edit;
        let upstairs_floor = pos.z > 0 && before.floor.is_some() != after.floor.is_some();
        let reshaped = upstairs_floor || before.structure != after.structure;
        if reshaped || before.fitting != after.fitting || before.room != after.room {
            self.mark(pos);
        }
        let on_border =
            [pos.x, pos.y].iter().any(|along| [0, CHUNK - 1].contains(&(along % CHUNK)));
        if reshaped && on_border {
            pos.sides().into_iter().for_each(|side| self.mark(side));
        }
        if reshaped && [before.structure, after.structure].contains(&Some(Structure::Stairs)) {
            self.mark(pos.above());
        }
    }

    pub(crate) fn update(&mut self, site: &Site) {
        self.restitched.clone_from(&self.stale);
        if self.stale.is_empty() {
            return;
        }
        self.version += 1;
        self.chunks_surveyed += self.stale.len() as u64;
        let kept = self.space_to_keep();
        self.dissolve_stale_spaces(kept.as_ref().map(|it| it.space));
        for chunk in &self.stale {
            self.surveys[chunk.index()].take(site, *chunk, self.version);
        }
        self.loosen();
        if let Some(kept) = kept.filter(|kept| !self.patch(kept)) {
            self.stitcher.dissolve(kept.space, &mut self.spaces, self.extent);
            self.loosen();
        }
        self.stitch();
        self.stale.clear();
    }

    fn mark(&mut self, pos: Pos) {
        if self.extent.contains(pos) {
            let chunk = self.extent.locate(pos).0;
            if !std::mem::replace(&mut self.surveys[chunk.index()].is_stale, true) {
                self.stale.push(chunk);
            }
        }
    }

    fn space_index(&self, pos: Pos) -> Option<usize> {
        let (chunk, index) = self.extent.contains(pos).then(|| self.extent.locate(pos))?;
        let survey = &self.surveys[chunk.index()];
        Some(survey.space_of(survey.parts.part_at(index)?))
    }

    fn space_at(&self, pos: Pos) -> Option<&Space> {
        self.space_index(pos).map(|space| &self.spaces[space])
    }

    /// The tiles of the space around `at` that a filter keeps.
    fn tiles_where(
        &self,
        at: Pos,
        keep: impl Fn(&Survey) -> ChunkMask + Copy,
    ) -> impl Iterator<Item = Pos> {
        self.space_index(at).into_iter().flat_map(move |space| {
            self.extent.chunks_in(self.spaces[space].bounds(), at.z).flat_map(move |chunk| {
                let survey = &self.surveys[chunk.index()];
                let parts =
                    (0..survey.parts.count()).filter(|part| survey.space_of(*part) == space);
                let mask =
                    parts.fold(ChunkMask::EMPTY, |mask, part| mask | survey.parts.mask(part));
                let origin = self.extent.origin(chunk);
                let offset = |index| Point::new(i32::from(index) % CHUNK, i32::from(index) / CHUNK);
                (mask & keep(survey)).tiles().map(move |index| origin + offset(index))
            })
        })
    }
}
