//! Which tiles are inside a building. Roofs, windows and the light in rooms follow from that.
//!
//! The rules' own spaces do not serve: a fence encloses one, and a gallery's is open.

use turnkey_grid::{CHUNK, ChunkId, ChunkMask, Dir, Extent, Rect};
use turnkey_prison::{Site, Structure};

use super::chunk_mesh::with_neighbour;
use super::patch::Patch;

/// One chunk's tiles, by what they mean for a building.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Footprint {
    /// Walls that are no fences.
    pub(super) walls: ChunkMask,
    pub(super) doors: ChunkMask,
    pub(super) floored: ChunkMask,
    /// Painted as an outdoor room.
    pub(super) yards: ChunkMask,
    /// Painted as a room that people sleep in.
    pub(super) bedrooms: ChunkMask,
    /// Those that the open air cannot reach along their level, walls and doors included.
    pub(super) sheltered: ChunkMask,
    /// Those that are indoors if they are sheltered.
    habitable: ChunkMask,
}

/// The footprints of all chunks.
#[derive(Debug, Default)]
pub(super) struct Enclosure {
    footprints: Vec<Footprint>,
    /// By the chunk on the ground, the revision at which anything above it last changed.
    changed: Vec<u64>,
    revision: Option<u64>,
}

impl Footprint {
    fn of(site: &Site, chunk: ChunkId) -> Self {
        let (mut it, is_upstairs) = (Self::default(), site.extent().origin(chunk).z > 0);
        for (index, tile) in (0..=u8::MAX).zip(site.chunk(chunk).into_iter().flatten()) {
            if tile.floor.is_some() {
                it.floored.set(index, true);
            }
            let kind = match (tile.structure, tile.room, tile.floor) {
                (Some(Structure::Wall(wall)), ..) if !wall.def().fence => &mut it.walls,
                (Some(Structure::Door(_)), ..) => &mut it.doors,
                (.., None) if is_upstairs => continue,
                (_, Some(room), _) if !room.def().indoor => &mut it.yards,
                (_, Some(room), _) => {
                    it.bedrooms.set(index, room.def().requires.iter().any(|it| it.is_bed()));
                    &mut it.habitable
                }
                (_, None, Some(floor)) if !floor.def().terrain => &mut it.habitable,
                _ => continue,
            };
            kind.set(index, true);
        }
        it
    }

    /// Walls and doors.
    pub(super) fn shut(&self) -> ChunkMask {
        self.walls | self.doors
    }

    pub(super) fn indoors(&self) -> ChunkMask {
        self.habitable & self.sheltered
    }
}

impl Enclosure {
    /// Looks again at the chunks that have changed, and at the levels whose walls have.
    pub(super) fn update(&mut self, site: &Site) {
        let (extent, since) = (site.extent(), self.revision.replace(site.revision()));
        if since == self.revision {
            return;
        }
        self.footprints.resize(extent.chunk_count(), Footprint::default());
        self.changed.resize(extent.chunks_per_level() as usize, 0);
        for level in 0..extent.levels() {
            let mut has_other_walls = false;
            for (ground, chunk) in extent.chunks_on(level).enumerate() {
                if since.is_none_or(|since| site.changed_since(chunk, since)) {
                    let old = &mut self.footprints[chunk.index()];
                    let new = Footprint { sheltered: old.sheltered, ..Footprint::of(site, chunk) };
                    has_other_walls |= new.shut() != old.shut();
                    (*old, self.changed[ground]) = (new, site.revision());
                }
            }
            if has_other_walls {
                self.find_shelter(extent, level, site.revision());
            }
        }
    }

    /// Lets the open air in from the map's edge, a chunk at a time.
    fn find_shelter(&mut self, extent: Extent, level: i32, revision: u64) {
        let count = extent.chunks_per_level() as usize;
        let footprints = &mut self.footprints[count * level as usize..][..count];
        let mut aired = vec![ChunkMask::EMPTY; count];
        let is_on_edge =
            |it: &ChunkId| Dir::ALL.iter().any(|d| extent.neighbour(*it, *d).is_none());
        let mut queue: Vec<_> = extent.chunks_on(0).filter(is_on_edge).collect();
        while let Some(chunk) = queue.pop() {
            let (open, known) = (!footprints[chunk.index()].shut(), aired[chunk.index()]);
            if known == open {
                continue;
            }
            let beside = Dir::ALL.map(|side| (side, extent.neighbour(chunk, side)));
            let coming = beside.iter().fold(known, |all, (side, next)| {
                all | across(next.map_or(!ChunkMask::EMPTY, |it| aired[it.index()]), *side)
            });
            aired[chunk.index()] = spread(coming & open, open);
            if aired[chunk.index()] != known {
                queue.extend(beside.into_iter().filter_map(|(_, next)| next));
            }
        }
        for ((footprint, aired), changed) in footprints.iter_mut().zip(aired).zip(&mut self.changed)
        {
            if std::mem::replace(&mut footprint.sheltered, !aired) != !aired {
                *changed = revision;
            }
        }
    }

    pub(super) fn of(&self, chunk: ChunkId) -> &Footprint {
        &self.footprints[chunk.index()]
    }

    /// Some kind of tile, in and around a chunk.
    pub(super) fn patch(
        &self,
        extent: Extent,
        chunk: ChunkId,
        kind: impl Fn(&Footprint) -> ChunkMask,
    ) -> Patch {
        Patch::around(extent, chunk, |chunk| kind(self.of(chunk)))
    }

    /// The revision at which anything last changed above a chunk on the ground, or the eight around it.
    pub(super) fn last_change_near(&self, extent: Extent, ground: ChunkId) -> u64 {
        let near = Rect::at(extent.origin(ground).point()).grown(CHUNK as u16);
        extent.chunks_in(near, 0).map(|chunk| self.changed[chunk.index()]).max().unwrap_or(0)
    }
}

/// The tiles of a chunk that touch these tiles of the chunk on one side of it.
fn across(ChunkMask(rows): ChunkMask, side: Dir) -> ChunkMask {
    ChunkMask(std::array::from_fn(|y| match side {
        Dir::North if y == 0 => rows[15],
        Dir::South if y == 15 => rows[0],
        Dir::West => rows[y] >> 15,
        Dir::East => rows[y] << 15,
        _ => 0,
    }))
}

/// All open tiles that are joined to these.
fn spread(mut tiles: ChunkMask, open: ChunkMask) -> ChunkMask {
    if !tiles.is_empty() && (!open).is_empty() {
        return open;
    }
    loop {
        let grown = Dir::ALL.into_iter().fold(tiles, |all, it| all | with_neighbour(tiles, it));
        if std::mem::replace(&mut tiles, grown & open) == grown & open {
            return tiles;
        }
    }
}
