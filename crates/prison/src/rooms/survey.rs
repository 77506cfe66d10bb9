//! What one chunk knows by itself: its parts, and each part's share of a room.

use turnkey_grid::{Block, ChunkId, ChunkMask, Dir, Parts, Pos};

use super::object_set::ObjectSet;
use crate::content::RoomType;
use crate::site::{Site, Structure};

#[derive(Clone, Debug, Default)]
pub(super) struct Survey {
    pub(super) origin: Pos,
    pub(super) parts: Parts,
    pub(super) facts: Vec<PartFacts>,
    pub(super) shares: Vec<Share>,
    painted: Vec<(RoomType, ChunkMask)>,
    /// The open tiles of the first and last column, and the part that each belongs to.
    pub(super) west: Edge,
    pub(super) east: Edge,
    pub(super) version: u64,
    pub(super) is_stale: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Edge {
    pub(super) open: u16,
    pub(super) parts: [u8; 16],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct PartFacts {
    pub(super) space: u32,
    pub(super) flags: SpaceFlags,
}

/// What holds for a whole space as soon as it holds for one of its tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct SpaceFlags {
    /// On the map's edge, or beside a void.
    pub(super) exposed: bool,
    /// Beside a door, or stairs or a landing.
    pub(super) entrance: bool,
    /// Beside a fence, under rules by which that is no wall.
    pub(super) fenced: bool,
}

/// The tiles of one type in one part.
#[derive(Clone, Copy, Debug)]
pub(super) struct Share {
    pub(super) part: u8,
    pub(super) kind: RoomType,
    pub(super) first_tile: u8,
    pub(super) tiles: u16,
    /// The kinds of object that stand or hang on them.
    pub(super) objects: ObjectSet,
}

impl PartFacts {
    /// The space of a part that waits to be stitched.
    pub(super) const LOOSE: u32 = u32::MAX;
}

impl SpaceFlags {
    pub(super) fn absorb(&mut self, other: Self) {
        self.exposed |= other.exposed;
        self.entrance |= other.entrance;
        self.fenced |= other.fenced;
    }

    pub(super) fn includes(self, other: Self) -> bool {
        self.exposed >= other.exposed
            && self.entrance >= other.entrance
            && self.fenced >= other.fenced
    }
}

impl Survey {
    pub(super) fn space_of(&self, part: u8) -> usize {
        self.facts[usize::from(part)].space as usize
    }

    pub(super) fn painted(&self, kind: RoomType) -> ChunkMask {
        self.painted
            .iter()
            .find(|(known, _)| *known == kind)
            .map_or(ChunkMask::EMPTY, |(_, mask)| *mask)
    }

    pub(super) fn has_paint(&self, part: u8) -> bool {
        self.shares.iter().any(|share| share.part == part)
    }

    pub(super) fn type_at(&self, index: u8) -> Option<RoomType> {
        self.painted.iter().find(|(_, mask)| mask.get(index)).map(|(kind, _)| *kind)
    }

    pub(super) fn forget(&mut self) {
        self.facts.clear();
    }

    /// Surveys the chunk again. All its parts are then loose.
    pub(super) fn take(&mut self, site: &Site, chunk: ChunkId, version: u64) {
        let masks = site.masks(chunk);
        (self.origin, self.version, self.is_stale) = (site.extent().origin(chunk), version, false);
        self.parts.relabel(masks.open);
        self.painted.clone_from(&masks.painted);
        self.facts.clear();
        self.shares.clear();
        (self.west.open, self.east.open) = (masks.open.column(0), masks.open.column(15));
        if self.parts.count() > 0 {
            self.find_facts(surroundings(site, chunk, self.origin));
            self.find_shares();
            self.find_objects(site, chunk);
        }
    }

    fn find_facts(&mut self, [exposed, entrances, fenced]: [ChunkMask; 3]) {
        let loose = PartFacts { space: PartFacts::LOOSE, flags: SpaceFlags::default() };
        self.facts.resize(self.parts.count().into(), loose);
        for band in bands(&self.parts) {
            let rows = rows_of(band[0]);
            let any_row =
                |mask: &ChunkMask| mask.0[rows.clone()].iter().fold(0, |any, row| any | row);
            let [exposed, entrances, fenced] = [&exposed, &entrances, &fenced].map(any_row);
            for block in band {
                self.facts[usize::from(block.part)].flags.absorb(SpaceFlags {
                    exposed: exposed & block.columns != 0,
                    entrance: entrances & block.columns != 0,
                    fenced: fenced & block.columns != 0,
                });
            }
            let (first, last) = (band[0], band[band.len() - 1]);
            for row in rows {
                (self.west.parts[row], self.east.parts[row]) = (first.part, last.part);
            }
        }
    }

    fn find_shares(&mut self) {
        for (kind, mask) in &self.painted {
            // For each part, its place in `shares`.
            let mut places = [u16::MAX; 128];
            for band in bands(&self.parts) {
                let rows = &mask.0[rows_of(band[0])];
                let (any, all) =
                    rows.iter().fold((0, !0), |(any, all), row| (any | row, all & row));
                for block in band.iter().filter(|block| any & block.columns != 0) {
                    let (first_tile, tiles) = if all & block.columns == block.columns {
                        (block.first_tile(), u16::from(block.width()) * u16::from(block.height))
                    } else {
                        partly_painted(*block, rows)
                    };
                    let place = &mut places[usize::from(block.part & 127)];
                    if let Some(share) = self.shares.get_mut(usize::from(*place)) {
                        share.first_tile = share.first_tile.min(first_tile);
                        share.tiles += tiles;
                    } else {
                        *place = self.shares.len() as u16;
                        self.shares.push(Share {
                            part: block.part,
                            kind: *kind,
                            first_tile,
                            tiles,
                            objects: ObjectSet::default(),
                        });
                    }
                }
            }
        }
    }

    fn find_objects(&mut self, site: &Site, chunk: ChunkId) {
        let Some(tiles) = site.chunk(chunk) else { return };
        for index in site.masks(chunk).objects.tiles() {
            let (tile, part) = (tiles[usize::from(index)], self.parts.part_at(index));
            let is_its_share =
                |share: &&mut Share| (Some(share.part), Some(share.kind)) == (part, tile.room);
            let Some(share) = self.shares.iter_mut().find(is_its_share) else { continue };
            if let Some(Structure::Object(object)) = tile.structure {
                share.objects.insert(object.kind());
            }
            if let Some(fitting) = tile.fitting {
                share.objects.insert(fitting.kind);
            }
        }
    }
}

/// The blocks that cover the same rows.
fn bands(parts: &Parts) -> impl Iterator<Item = &[Block]> {
    parts.blocks().chunk_by(|a, b| a.top == b.top)
}

fn rows_of(block: Block) -> std::ops::Range<usize> {
    usize::from(block.top)..usize::from(block.top + block.height)
}

/// The first and the number of a block's tiles that are set in its rows.
fn partly_painted(block: Block, rows: &[u16]) -> (u8, u16) {
    let painted = (block.top..).zip(rows).map(|(y, row)| (y, row & block.columns));
    painted.filter(|(_, row)| *row != 0).fold((u8::MAX, 0), |(first, count), (y, row)| {
        (first.min(y * 16 + row.trailing_zeros() as u8), count + row.count_ones() as u16)
    })
}

/// The chunk's tiles that are exposed, those that are entrances, and those beside a fence.
fn surroundings(site: &Site, chunk: ChunkId, origin: Pos) -> [ChunkMask; 3] {
    let (extent, own) = (site.extent(), site.masks(chunk));
    let around =
        Dir::ALL.map(|dir| extent.neighbour_of(chunk, origin, dir).map(|next| site.masks(next)));
    let mut exposed = map_edge(site, origin);
    let mut entrances =
        own.stairs | beside(&own.doors, around.map(|next| next.map(|next| &next.doors)));
    if origin.z > 0 {
        exposed = exposed | beside(&own.void, around.map(|next| next.map(|next| &next.void)));
        entrances = entrances | site.masks(ChunkId(chunk.0 - extent.chunks_per_level())).stairs;
    }
    let fenced = site
        .rules()
        .def()
        .solid_walls
        .then(|| beside(&own.fences, around.map(|next| next.map(|next| &next.fences))));
    [exposed, entrances, fenced.unwrap_or_default()]
}

fn map_edge(site: &Site, origin: Pos) -> ChunkMask {
    let ends = |start: i32, length: i32| {
        u16::from(start == 0) | 1_u16.checked_shl((length - 1 - start) as u32).unwrap_or(0)
    };
    let (columns, rows) =
        (ends(origin.x, site.extent().width()), ends(origin.y, site.extent().height()));
    if rows == 0 {
        return ChunkMask([columns; 16]);
    }
    ChunkMask(std::array::from_fn(|y| if rows >> y & 1 == 1 { !0 } else { columns }))
}

/// The tiles that share a side with one of the set, which goes on in the chunks around.
fn beside(own: &ChunkMask, around: [Option<&ChunkMask>; 4]) -> ChunkMask {
    let [north, east, south, west] = around.map(|mask| &mask.unwrap_or(&ChunkMask::EMPTY).0);
    let mut rows = [0; 18];
    (rows[0], rows[17]) = (north[15], south[0]);
    rows[1..17].copy_from_slice(&own.0);
    ChunkMask(std::array::from_fn(|y| {
        own.0[y] << 1 | own.0[y] >> 1 | west[y] >> 15 | east[y] << 15 | rows[y] | rows[y + 2]
    }))
}
