//! Which objects go without power or water. The `utilities` module works it out, and keeps it here
//! so that whoever reads the site can tell whether an object works.

use turnkey_grid::{CHUNK_TILES, ChunkId, Pos, Rect};

use super::{Object, Site, in_sight};
use crate::content::{EffectKind, MAX_EFFECT_RANGE, Utility};
use crate::geometry::straight_distance;

impl Site {
    /// Whether an object needs a utility, and goes without.
    #[inline]
    pub fn lacks(&self, object: Object, utility: Utility) -> bool {
        self.lacks.get(object.at) & bit(object, utility) != 0
    }

    /// Whether an object has all that it needs, and is neither neglected nor broken.
    pub(crate) fn works(&self, object: Object) -> bool {
        self.is_in_order(object) && !Utility::ALL.iter().any(|it| self.lacks(object, *it))
    }

    /// Whether an object is neither neglected nor broken. What hangs is never either.
    pub(crate) fn is_in_order(&self, object: Object) -> bool {
        object.kind.def().mount.is_some() || self.tile(object.at).condition.works()
    }

    /// The objects that go without a utility.
    pub fn lacking(&self, utility: Utility) -> impl Iterator<Item = Object> {
        let objects = self.lacks.used_chunks().flat_map(|(chunk, _)| self.objects_in(chunk));
        objects.filter(move |object| self.lacks(*object, utility))
    }

    /// Says which of a chunk's objects go without a utility. True if that is a change.
    pub(crate) fn set_lacking(
        &mut self,
        chunk: ChunkId,
        utility: Utility,
        objects: impl Iterator<Item = Object>,
    ) -> bool {
        let before = self.lacks.chunk(chunk).copied().unwrap_or([0; CHUNK_TILES]);
        let mut after = before.map(|bits| bits & !(0b11 << (2 * utility as u8)));
        for object in objects {
            after[usize::from(self.extent().locate(object.at).1)] |= bit(object, utility);
        }
        if after != before {
            *self.lacks.chunk_mut(chunk) = after;
            self.revision += 1;
            self.versions[chunk.index()].anything = self.revision;
        }
        after != before
    }

    pub(crate) fn lacks_the_same(&self, other: &Self) -> bool {
        self.lacks == other.lacks
    }

    /// The working objects with an effect that is in range of a tile, whatever stands between.
    pub(crate) fn in_range_of(&self, at: Pos, kind: EffectKind) -> impl Iterator<Item = Object> {
        let chunks = self.extent().chunks_in(Rect::at(at.point()).grown(MAX_EFFECT_RANGE), at.z);
        let reaches = move |object: &Object| {
            object.kind.def().effect.is_some_and(|it| {
                it.kind == kind && straight_distance(object.at, at) <= it.tiles.into()
            })
        };
        // Callers stop at the first, and the tile's own chunk is the likeliest to have one.
        let own = self.extent().contains(at).then(|| self.extent().locate(at).0);
        let chunks = own.into_iter().chain(chunks.filter(move |chunk| Some(*chunk) != own));
        let objects = chunks.flat_map(|chunk| self.objects_on(chunk, self.masks(chunk).effects));
        objects.filter(reaches).filter(|object| self.works(*object))
    }

    /// Whether a working object with an effect has a tile in range and in sight.
    pub(crate) fn is_under(&self, at: Pos, kind: EffectKind) -> bool {
        self.in_range_of(at, kind).any(|object| in_sight(self, object.at, at, i32::MAX))
    }

    /// A chunk's working objects with an effect.
    pub(crate) fn with_effect(
        &self,
        chunk: ChunkId,
        kind: EffectKind,
    ) -> impl Iterator<Item = Object> {
        let objects = self.objects_on(chunk, self.masks(chunk).effects);
        objects.filter(move |object| {
            object.kind.def().effect.is_some_and(|it| it.kind == kind) && self.works(*object)
        })
    }
}

/// A tile has two bits for each utility: one for what stands there, and one for what hangs.
#[inline]
fn bit(object: Object, utility: Utility) -> u8 {
    1 << (2 * utility as u8 + u8::from(object.kind.def().mount.is_some()))
}
