//! Classes that must keep off some tiles.
//!
//! Such a class walks on a copy of the map in which those tiles are blocked. The copy shares every
//! other chunk, and no search needs to know about it.

use turnkey_grid::{ChunkId, Layer, Pos, Rect};

use crate::{Class, NavMap, Tile};

#[derive(Clone, Debug)]
pub(crate) struct Restriction {
    /// The class whose doors it passes.
    like: Class,
    barred: Layer<bool>,
    barred_tiles: usize,
    /// It exists only while a tile is barred, so that a restriction with none costs nothing.
    map: Option<NavMap>,
}

impl NavMap {
    /// Has a class pass the same doors as another, and keep off the tiles that [`Self::bar`] names.
    #[doc(hidden)]
    pub fn restrict(&mut self, class: Class, like: Class) {
        let barred = Layer::new(self.extent());
        let restriction = Restriction { like, barred, barred_tiles: 0, map: None };
        self.restrictions[class.index()] = Some(Box::new(restriction));
    }

    /// Closes a tile to a class that has been restricted, or opens it again. A walker who is on it
    /// is not moved, and is stuck until it is given another class.
    #[doc(hidden)]
    pub fn bar(&mut self, pos: Pos, class: Class, is_barred: bool) {
        if !self.extent().contains(pos) {
            return;
        }
        let tile = if is_barred { Tile::Blocked } else { self.tile(pos) };
        let own = self.restrictions[class.index()].as_mut();
        let Some(own) = own.filter(|own| own.barred.get(pos) != is_barred) else { return };
        own.barred.set(pos, is_barred);
        own.barred_tiles = if is_barred { own.barred_tiles + 1 } else { own.barred_tiles - 1 };
        own.map.get_or_insert_with(|| Self::of(self.terrain.clone())).set(pos, tile);
        own.map.take_if(|_| own.barred_tiles == 0);
    }

    /// The map that a class walks on, and the class whose doors it passes there.
    #[inline]
    pub(crate) fn seen_by(&self, class: Class) -> (&Self, Class) {
        match &self.restrictions[class.index()] {
            Some(own) => (own.map.as_ref().unwrap_or(self), own.like),
            None => (self, class),
        }
    }

    /// Whether a walker can stay on a tile, which it can even if the tile is barred to it.
    #[inline]
    pub(crate) fn holds(&self, pos: Pos, class: Class) -> bool {
        self.terrain.admits(pos, self.seen_by(class).1.into())
    }

    /// Each class's own copy of the map, where it has one.
    pub(crate) fn copies(&self) -> impl Iterator<Item = &Self> {
        self.restrictions.iter().flatten().filter_map(|own| own.map.as_ref())
    }

    /// A hash of the tiles and of what is barred, whatever edits led to them.
    pub(crate) fn fingerprint(&self) -> u64 {
        let copies = (1..).zip(&self.restrictions).filter_map(|(turn, own)| {
            Some(own.as_ref()?.map.as_ref()?.terrain.fingerprint().rotate_left(turn))
        });
        copies.fold(self.terrain.fingerprint(), |all, copy| all ^ copy)
    }
}

impl Restriction {
    /// Repeats in the copy a write to a rectangle of one chunk.
    pub(crate) fn follow(&mut self, chunk: ChunkId, rect: Rect, tile: &dyn Fn(u8) -> Tile) {
        let barred = self.barred.chunk(chunk);
        let is_barred = |index: u8| barred.is_some_and(|tiles| tiles[usize::from(index)]);
        if let Some(map) = &mut self.map {
            map.write_own(chunk, rect, |it| if is_barred(it) { Tile::Blocked } else { tile(it) });
        }
    }
}
