//! Joins the parts of neighbouring chunks into spaces, and their shares into rooms.

use smallvec::SmallVec;
use turnkey_grid::{CHUNK, ChunkId, Dir, Extent, Point, Pos, Rect};

use super::object_set::ObjectSet;
use super::survey::{PartFacts, Share, SpaceFlags, Survey};
use super::{Room, Rooms};
use crate::content::RoomType;

#[derive(Clone, Debug)]
pub(super) struct Space {
    pub(super) flags: SpaceFlags,
    level: u8,
    is_dissolved: bool,
    /// The north-west and south-east chunk that it reaches, in chunks along x and y.
    min: [u8; 2],
    max: [u8; 2],
    rooms: SmallVec<[Sum; 1]>,
}

/// The shares of one room, added up.
#[derive(Clone, Copy, Debug)]
struct Sum {
    kind: RoomType,
    /// `y << 16 | x`, so that the least is the first in reading order.
    first_tile: u32,
    tiles: u32,
    objects: ObjectSet,
}

/// Memory that stitching keeps from one time to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Stitcher {
    /// Places in `Rooms::spaces` that can be used again.
    free: Vec<u32>,
    /// The chunks that may hold loose parts.
    chunks: Vec<ChunkId>,
    /// For each chunk of the map, where its parts begin in `parents`, if it is one of `chunks`.
    starts: Vec<Option<u32>>,
    /// A union-find forest over parts, in which a parent comes before its child.
    parents: Vec<u32>,
}

impl Space {
    pub(super) fn rooms(&self) -> impl Iterator<Item = Room> {
        self.rooms.iter().map(|sum| Room {
            kind: sum.kind,
            at: Pos::new(
                (sum.first_tile & 0xffff) as i32,
                (sum.first_tile >> 16) as i32,
                self.level.into(),
            ),
            tiles: sum.tiles,
            enclosed: !self.flags.exposed,
            is_fenced: self.flags.fenced && !self.flags.exposed && sum.kind.def().indoor,
            has_entrance: self.flags.entrance,
            shares_with: self
                .rooms
                .iter()
                .map(|other| other.kind)
                .filter(|kind| *kind != sum.kind)
                .min(),
            objects: sum.objects,
        })
    }

    pub(super) fn bounds(&self) -> Rect {
        let origin = |[x, y]: [u8; 2]| Point::new(i32::from(x) * CHUNK, i32::from(y) * CHUNK);
        Rect::spanning(origin(self.min), origin(self.max) + Point::new(CHUNK - 1, CHUNK - 1))
    }

    fn add(&mut self, share: &Share, origin: Pos) {
        let (x, y) = (u32::from(share.first_tile % 16), u32::from(share.first_tile / 16));
        let first_tile = (origin.y as u32 + y) << 16 | (origin.x as u32 + x);
        let Share { kind, tiles, objects, .. } = *share;
        match self.rooms.iter_mut().find(|sum| sum.kind == kind) {
            Some(sum) => {
                sum.first_tile = sum.first_tile.min(first_tile);
                sum.tiles += u32::from(tiles);
                sum.objects.insert_all(objects);
            }
            None => self.rooms.push(Sum { kind, first_tile, tiles: tiles.into(), objects }),
        }
    }
}

impl Stitcher {
    pub(super) fn forget(&mut self) {
        self.free.clear();
    }

    pub(super) fn include(&mut self, chunk: ChunkId) {
        if self.starts[chunk.index()].replace(0).is_none() {
            self.chunks.push(chunk);
        }
    }

    /// Frees a space's place, and includes the chunks that it reaches beyond a stale one.
    pub(super) fn dissolve(&mut self, index: u32, spaces: &mut [Space], extent: Extent) {
        let space = &mut spaces[index as usize];
        if !std::mem::replace(&mut space.is_dissolved, true) {
            space.rooms.clear();
            self.free.push(index);
            if space.min != space.max {
                let reach = extent.chunks_in(space.bounds(), space.level.into());
                reach.for_each(|chunk| self.include(chunk));
            }
        }
    }

    /// Each part of the included chunks, with a number that it shares with those it is joined to.
    pub(super) fn roots(&mut self, surveys: &[Survey]) -> Vec<(ChunkId, u8, u32)> {
        let parts_of =
            |chunk: ChunkId| (0..surveys[chunk.index()].parts.count()).map(move |it| (chunk, it));
        let parts: Vec<_> = self.chunks.iter().copied().flat_map(parts_of).collect();
        (0..).zip(parts).map(|(number, (chunk, part))| (chunk, part, self.root(number))).collect()
    }

    fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b) as usize] = a.min(b);
    }

    fn root(&mut self, mut part: u32) -> u32 {
        while self.parents[part as usize] != part {
            let grandparent = self.parents[self.parents[part as usize] as usize];
            self.parents[part as usize] = grandparent;
            part = grandparent;
        }
        part
    }

    /// Joins the parts that touch across the border with the chunk to the east or south.
    fn join_across(
        &mut self,
        dir: Dir,
        (own, own_start): (&Survey, u32),
        (next, next_start): (&Survey, u32),
    ) {
        let touching = match dir {
            Dir::East => own.east.open & next.west.open,
            _ => own.parts.open().0[15] & next.parts.open().0[0],
        };
        let mut span_starts = touching & !(touching << 1);
        while span_starts != 0 {
            let along = span_starts.trailing_zeros() as u8;
            span_starts &= span_starts - 1;
            let parts = match dir {
                Dir::East => {
                    Some((own.east.parts[usize::from(along)], next.west.parts[usize::from(along)]))
                }
                _ => own.parts.part_at(240 + along).zip(next.parts.part_at(along)),
            };
            if let Some((a, b)) = parts {
                self.join(own_start + u32::from(a), next_start + u32::from(b));
            }
        }
    }
}

impl Rooms {
    /// Dissolves every space that reaches into a stale chunk, but for the one that is kept.
    pub(super) fn dissolve_stale_spaces(&mut self, kept: Option<u32>) {
        self.stitcher.starts.resize(self.surveys.len(), None);
        for chunk in &self.stale {
            self.stitcher.include(*chunk);
            for facts in &self.surveys[chunk.index()].facts {
                if Some(facts.space) != kept {
                    self.stitcher.dissolve(facts.space, &mut self.spaces, self.extent);
                }
            }
        }
    }

    /// Loosens every part of the dissolved spaces.
    pub(super) fn loosen(&mut self) {
        for chunk in &self.stitcher.chunks {
            for facts in &mut self.surveys[chunk.index()].facts {
                if self.spaces.get(facts.space as usize).is_some_and(|space| space.is_dissolved) {
                    facts.space = PartFacts::LOOSE;
                }
            }
        }
    }

    /// Makes spaces of the loose parts. They touch no others: an edit on a border makes the chunks
    /// on both sides stale, so whatever a loose part touches was in a dissolved space.
    pub(super) fn stitch(&mut self) {
        self.join_parts();
        let mut chunks = std::mem::take(&mut self.stitcher.chunks);
        self.chunks_stitched += chunks.len() as u64;
        chunks.drain(..).for_each(|chunk| self.gather(chunk));
        self.stitcher.chunks = chunks;
    }

    /// Numbers the parts of the included chunks, and joins those that touch.
    pub(super) fn join_parts(&mut self) {
        let chunks = std::mem::take(&mut self.stitcher.chunks);
        let mut count = 0;
        for chunk in &chunks {
            self.stitcher.starts[chunk.index()] = Some(count);
            count += u32::from(self.surveys[chunk.index()].parts.count());
        }
        self.stitcher.parents.clear();
        self.stitcher.parents.extend(0..count);
        chunks.iter().for_each(|chunk| self.join_to_neighbours(*chunk));
        self.stitcher.chunks = chunks;
    }

    fn join_to_neighbours(&mut self, chunk: ChunkId) {
        let own = &self.surveys[chunk.index()];
        for dir in [Dir::East, Dir::South] {
            if let Some(next) = self.extent.neighbour_of(chunk, own.origin, dir)
                && let Some(start) = self.stitcher.starts[chunk.index()]
                && let Some(next_start) = self.stitcher.starts[next.index()]
            {
                self.stitcher.join_across(
                    dir,
                    (own, start),
                    (&self.surveys[next.index()], next_start),
                );
            }
        }
    }

    /// Adds a chunk's loose parts to their spaces. Each part's entry in `parents` becomes its
    /// space, which is where its children, who come later, look theirs up.
    fn gather(&mut self, chunk: ChunkId) {
        let Stitcher { free, starts, parents, .. } = &mut self.stitcher;
        let survey = &mut self.surveys[chunk.index()];
        let start = starts[chunk.index()].take().unwrap_or_default() as usize;
        let (origin, level) = (survey.origin, survey.origin.z as u8);
        let here = [(origin.x / CHUNK) as u8, (origin.y / CHUNK) as u8];
        let mut was_loose = [false; 128];
        for (part, facts) in survey.facts.iter_mut().enumerate() {
            if facts.space != PartFacts::LOOSE {
                continue;
            }
            was_loose[part] = true;
            let parent = parents[start + part] as usize;
            if parent == start + part {
                let (flags, rooms) = (facts.flags, SmallVec::new());
                let space =
                    Space { flags, level, is_dissolved: false, min: here, max: here, rooms };
                facts.space = free.pop().unwrap_or(self.spaces.len() as u32);
                match self.spaces.get_mut(facts.space as usize) {
                    Some(place) => *place = space,
                    None => self.spaces.push(space),
                }
            } else {
                facts.space = parents[parent];
                let space = &mut self.spaces[facts.space as usize];
                space.flags.absorb(facts.flags);
                space.min = [space.min[0].min(here[0]), space.min[1].min(here[1])];
                space.max = [space.max[0].max(here[0]), space.max[1].max(here[1])];
            }
            parents[start + part] = facts.space;
        }
        self.restitched.extend(was_loose.contains(&true).then_some(chunk));
        for share in survey.shares.iter().filter(|share| was_loose[usize::from(share.part & 127)]) {
            self.spaces[survey.facts[usize::from(share.part)].space as usize].add(share, origin);
            survey.version = self.version;
        }
    }
}
