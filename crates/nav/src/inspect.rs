//! A look inside a map's caches, for debug layers and tests.

use turnkey_grid::{CHUNK_TILES, ChunkId, Pos};

use crate::{Class, Length, NavMap, Region};

/// A cache that differs from a full rebuild. This is always a bug in this crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StaleCache {
    /// The regions or their components.
    #[error("the regions differ from a full rebuild")]
    Regions,
    /// The portals or their edges.
    #[error("the portals differ from a full rebuild")]
    Portals,
    /// A shared field.
    #[error("a field differs from a full rebuild")]
    Field,
    /// The distances to the landmarks, which a search's estimate is taken from.
    #[error("a landmark overestimates a distance")]
    Landmarks,
}

impl NavMap {
    /// The region of a tile that is not blocked.
    pub fn region(&self, pos: Pos) -> Option<Region> {
        (!self.tile(pos).is_blocked())
            .then(|| self.caches().regions(&self.terrain).0.region(self.extent(), pos))
    }

    /// The tiles of a chunk at which routes may bend: outer corners, doors, the tiles beside
    /// doors, and both ends of stairs. The only door of a small rectangular room needs none.
    pub fn portals(&self, chunk: ChunkId) -> Vec<Pos> {
        let portals = self.caches().router(&self.terrain).0.portals(chunk);
        portals.tiles().map(|index| self.extent().pos(chunk, index)).collect()
    }

    /// The flow field of a goal within one chunk: each tile that has a way to go, and its next.
    pub fn flow(&self, goal: Pos, class: Class, chunk: ChunkId) -> Vec<(Pos, Pos)> {
        let (rect, level) = (self.extent().chunk_rect(chunk), self.extent().origin(chunk).z);
        let (map, class) = self.seen_by(class);
        let measure = |pos| map.distance_within(pos, goal, class, Length::MAX, CHUNK_TILES as u32);
        let around = rect.grown(1);
        let known: Vec<_> = around.points().map(|point| measure(point.on(level))).collect();
        let distance = |pos: Pos| {
            let offset = pos.point() - around.min();
            let index = (offset.y * around.width() + offset.x) as usize;
            if pos.z == level { known[index] } else { measure(pos) }
        };
        let arrow = |pos| {
            let left = distance(pos)?;
            let through =
                |next| Some(Length(distance(next)?.0 + Length::unobstructed(pos, next).0));
            let mut steps = map.terrain.steps(pos, class.into());
            Some((pos, steps.find(|next| through(*next) == Some(left))?))
        };
        rect.points().filter_map(|point| arrow(point.on(level))).collect()
    }

    /// Brings every cache up to date, and compares it with a full rebuild.
    pub fn validate(&self) -> Result<(), StaleCache> {
        self.copies().try_for_each(Self::validate)?;
        let mut caches = self.caches();
        if !caches.regions(&self.terrain).0.equal_a_rebuild(&self.terrain) {
            return Err(StaleCache::Regions);
        }
        caches.router(&self.terrain).0.validate(&self.terrain)
    }
}
