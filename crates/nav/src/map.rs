use std::sync::{Mutex, MutexGuard};

use turnkey_grid::{CHUNK_TILES, ChunkId, Extent, Pos, Rect};

use crate::regions::Regions;
use crate::restriction::Restriction;
use crate::routing::Router;
use crate::terrain::{Chunk, Terrain};
use crate::tile::Key;
use crate::{Class, Component, Tile, Work};

/// A map of several levels, and all that is known about walking on it.
///
/// An edit only notes what it touched; the next question pays for catching up. Questions take
/// `&self` and fill caches behind a lock, so threads may share a map but take turns. Tiles off the
/// map are blocked, and edits to them are ignored.
#[derive(Debug)]
pub struct NavMap {
    pub(crate) terrain: Terrain,
    caches: Mutex<Caches>,
    /// By class.
    pub(crate) restrictions: [Option<Box<Restriction>>; Class::COUNT as usize],
}

#[derive(Debug, Default)]
pub(crate) struct Caches {
    regions: Option<Regions>,
    router: Option<Router>,
    pub(crate) work: Work,
}

impl NavMap {
    /// A map on which every tile is blocked.
    pub fn new(extent: Extent) -> Self {
        Self::of(Terrain::new(extent))
    }

    pub(crate) fn of(terrain: Terrain) -> Self {
        Self { terrain, caches: Mutex::default(), restrictions: Default::default() }
    }

    /// The map's size.
    pub fn extent(&self) -> Extent {
        self.terrain.extent()
    }

    /// What is on a tile.
    #[inline]
    pub fn tile(&self, pos: Pos) -> Tile {
        self.terrain.tile(pos)
    }

    /// Whether this class can stand on a tile.
    #[inline]
    pub fn passable(&self, pos: Pos, class: Class) -> bool {
        let (map, class) = self.seen_by(class);
        map.terrain.admits(pos, class.into())
    }

    /// Changes one tile. With a crowd on the map, use [`Crowd::edit_map`](crate::Crowd::edit_map).
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        if self.tile(pos) != tile && self.extent().contains(pos) {
            self.write(self.extent().locate(pos).0, Rect::at(pos.point()), |_| tile);
        }
    }

    /// Changes a whole chunk, given in reading order.
    pub fn set_chunk(&mut self, chunk: ChunkId, tiles: &[Tile; CHUNK_TILES]) {
        if chunk.index() < self.extent().chunk_count() {
            self.write(chunk, self.extent().chunk_rect(chunk), |index| tiles[usize::from(index)]);
        }
    }

    /// Puts the same tile all over a rectangle.
    pub fn fill(&mut self, rect: Rect, level: i32, tile: Tile) {
        for chunk in self.extent().chunks_in(rect, level) {
            if let Some(part) = rect.intersection(self.extent().chunk_rect(chunk)) {
                self.write(chunk, part, |_| tile);
            }
        }
    }

    /// Writes a rectangle that lies within one chunk.
    fn write(&mut self, chunk: ChunkId, rect: Rect, tile: impl Fn(u8) -> Tile) {
        self.restrictions.iter_mut().flatten().for_each(|it| it.follow(chunk, rect, &tile));
        self.write_own(chunk, rect, tile);
    }

    pub(crate) fn write_own(&mut self, chunk: ChunkId, rect: Rect, tile: impl Fn(u8) -> Tile) {
        let (extent, origin) = (self.extent(), self.extent().origin(chunk));
        let mask = self.terrain.mask(chunk, rect);
        let Chunk { plain: was_plain, doors: had_doors, stairs: had_stairs, .. } =
            *self.terrain.chunk(chunk);
        if !self.terrain.write(chunk, mask, tile) {
            return;
        }
        let Ok(caches) = self.caches.get_mut() else { return };
        if let Some(regions) = &mut caches.regions {
            regions.touch(chunk);
        }
        if let Some(router) = &mut caches.router {
            router.touch(chunk, rect);
            let Chunk { plain, doors, stairs, .. } = *self.terrain.chunk(chunk);
            let opened =
                plain & !was_plain | doors & !(had_doors | was_plain) | stairs & !had_stairs;
            if !opened.is_empty() {
                router.note_short_cut();
            }
            let up = had_stairs | stairs;
            let down = self.terrain.chunk_at(origin.below()).map(|below| below.stairs);
            for (stairs, other) in
                [(up, origin.above()), (down.unwrap_or_default(), origin.below())]
            {
                if !(stairs & mask).is_empty() && extent.contains(other) {
                    router.touch(extent.locate(other).0, rect);
                }
            }
        }
    }

    /// The component of a tile, if this class can stand on it.
    pub fn component(&self, pos: Pos, class: Class) -> Option<Component> {
        let (map, class) = self.seen_by(class);
        map.component_for(pos, class.into())
    }

    /// Whether this class can walk from one tile to the other. No search is made.
    pub fn reachable(&self, from: Pos, to: Pos, class: Class) -> bool {
        let (map, class) = self.seen_by(class);
        map.connects(from, to, class.into())
    }

    /// Whether this class can walk from a tile to the edge of the map on level 0.
    pub fn reaches_edge(&self, from: Pos, class: Class) -> bool {
        let (map, class) = self.seen_by(class);
        map.caches().component(&map.terrain, from, class.into()).is_some_and(|(_, edge)| edge)
    }

    /// The map as it would be after these changes, for a preview. It shares all unchanged chunks
    /// and their regions with this one, so asking it what is reachable costs little.
    pub fn what_if(&self, changes: impl IntoIterator<Item = (Pos, Tile)>) -> Self {
        self.copies().chain([self]).for_each(|map| _ = map.caches().regions(&map.terrain));
        let mut fork = self.clone();
        changes.into_iter().for_each(|(pos, tile)| fork.set(pos, tile));
        fork
    }

    /// The places in the list of those trips that are possible now, and not after the changes.
    pub fn cut_off(
        &self,
        changes: impl IntoIterator<Item = (Pos, Tile)>,
        trips: impl IntoIterator<Item = (Pos, Pos, Class)>,
    ) -> Vec<usize> {
        let after = self.what_if(changes);
        let lost = |(from, to, class)| {
            !after.reachable(from, to, class) && self.reachable(from, to, class)
        };
        trips.into_iter().enumerate().filter(|(_, trip)| lost(*trip)).map(|(at, _)| at).collect()
    }

    /// What has been computed so far.
    pub fn work(&self) -> Work {
        self.copies().fold(self.caches().work, |all, copy| all.plus(copy.work()))
    }

    /// Frees all that is derived from the tiles. No answer changes.
    pub fn drop_caches(&self) {
        self.copies().for_each(Self::drop_caches);
        let mut caches = self.caches();
        *caches = Caches { work: caches.work, ..Caches::default() };
    }

    pub(crate) fn component_for(&self, pos: Pos, key: Key) -> Option<Component> {
        self.caches().component(&self.terrain, pos, key).map(|(component, _)| component)
    }

    pub(crate) fn connects(&self, from: Pos, to: Pos, key: Key) -> bool {
        self.caches().connects(&self.terrain, from, to, key)
    }

    pub(crate) fn caches(&self) -> MutexGuard<'_, Caches> {
        // A panic may have left them half updated.
        self.caches.lock().unwrap_or_else(|poisoned| {
            self.caches.clear_poison();
            let mut caches = poisoned.into_inner();
            *caches = Caches::default();
            caches
        })
    }
}

/// Shares the tiles and regions chunk by chunk, and starts with no routing caches.
impl Clone for NavMap {
    fn clone(&self) -> Self {
        let caches = Caches { regions: self.caches().regions.clone(), ..Caches::default() };
        let restrictions = self.restrictions.clone();
        Self { terrain: self.terrain.clone(), caches: Mutex::new(caches), restrictions }
    }
}

impl Caches {
    #[inline]
    pub(crate) fn regions(&mut self, terrain: &Terrain) -> (&mut Regions, &mut Work) {
        let regions = self.regions.get_or_insert_with(|| Regions::new(terrain));
        regions.refresh(terrain, &mut self.work);
        (regions, &mut self.work)
    }

    pub(crate) fn router(&mut self, terrain: &Terrain) -> (&mut Router, &mut Work) {
        let router = self.router.get_or_insert_with(|| Router::new(terrain));
        router.refresh(terrain, &mut self.work);
        (router, &mut self.work)
    }

    #[inline]
    fn component(&mut self, terrain: &Terrain, pos: Pos, key: Key) -> Option<(Component, bool)> {
        terrain.admits(pos, key).then(|| {
            let (regions, work) = self.regions(terrain);
            regions.component(regions.region(terrain.extent(), pos), key, work)
        })
    }

    #[inline]
    pub(crate) fn connects(&mut self, terrain: &Terrain, from: Pos, to: Pos, key: Key) -> bool {
        let start = self.component(terrain, from, key);
        start.is_some() && start == self.component(terrain, to, key)
    }
}
