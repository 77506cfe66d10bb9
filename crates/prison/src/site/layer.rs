//! The layers of a tile, and edits to them.
//!
//! A new layer is a field of [`Tile`] and a variant of [`TileLayer`]. The compiler then asks how
//! it is hashed, spelt, priced and put in a blueprint. Previews, undo and saves need nothing more.

use turnkey_grid::Pos;

use super::{Door, Fitting, Structure, Tile};
use crate::content::Content;

/// A part of a tile that is edited by itself. A blueprint builds them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileLayer {
    Floor,
    Structure,
    Fitting,
    Condition,
    Room,
    Sector,
    Sketch,
    Lines,
}

/// One tile's change. A plan edits a tile at most once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub(crate) pos: Pos,
    pub(crate) before: Tile,
    pub(crate) after: Tile,
}

impl TileLayer {
    pub(crate) const ALL: [Self; 8] = [
        Self::Floor,
        Self::Structure,
        Self::Fitting,
        Self::Condition,
        Self::Room,
        Self::Sector,
        Self::Sketch,
        Self::Lines,
    ];
}

impl Tile {
    /// This tile with one layer taken from another.
    fn with_layer(self, layer: TileLayer, from: Self) -> Self {
        match layer {
            TileLayer::Floor => Self { floor: from.floor, ..self },
            TileLayer::Structure => self.with_structure(keeping_lock(from, self)),
            TileLayer::Fitting => Self { fitting: from.fitting, ..self },
            TileLayer::Condition => Self { condition: from.condition, ..self },
            TileLayer::Room => Self { room: from.room, ..self },
            TileLayer::Sector => Self { sector: from.sector, ..self },
            TileLayer::Sketch => Self { sketch: from.sketch, ..self },
            TileLayer::Lines => Self { lines: from.lines, ..self },
        }
    }

    pub(crate) fn differs_in(self, layer: TileLayer, other: Self) -> bool {
        match layer {
            TileLayer::Floor => self.floor != other.floor,
            TileLayer::Structure => self.structure != other.structure,
            TileLayer::Fitting => self.fitting != other.fitting,
            TileLayer::Condition => self.condition != other.condition,
            TileLayer::Room => self.room != other.room,
            TileLayer::Sector => self.sector != other.sector,
            TileLayer::Sketch => self.sketch != other.sketch,
            TileLayer::Lines => self.lines != other.lines,
        }
    }

    /// The same tile with the kinds of a game's content, if that has them all.
    pub(crate) fn within(self, content: Content) -> Option<Self> {
        let Self { mut floor, mut structure, mut room, mut fitting, .. } = self;
        if let Some(floor) = &mut floor {
            *floor = floor.within(content)?;
        }
        if let Some(room) = &mut room {
            *room = room.within(content)?;
        }
        if let Some(Fitting { kind, .. }) = &mut fitting {
            *kind = kind.within(content)?;
        }
        match &mut structure {
            Some(Structure::Wall(material)) => *material = material.within(content)?,
            Some(Structure::Object(part)) => part.kind = part.kind.within(content)?,
            Some(Structure::Door(_) | Structure::Stairs) | None => {}
        }
        Some(Self { floor, structure, room, fitting, ..self })
    }
}

impl Edit {
    /// What a tile becomes when this edit is taken back. Layers that it did not touch stay as they
    /// are now, as the game may have changed them since.
    pub(crate) fn reverted(&self, current: Tile) -> Tile {
        let edited =
            TileLayer::ALL.into_iter().filter(|it| self.before.differs_in(*it, self.after));
        edited.fold(current, |tile, layer| tile.with_layer(layer, self.before))
    }
}

/// Locking is no build command, so a door that is replaced by a door keeps its lock.
fn keeping_lock(restored: Tile, current: Tile) -> Option<Structure> {
    match restored.door().zip(current.door()) {
        Some((door, Door { lock, .. })) => Some(Structure::Door(Door { lock, ..door })),
        None => restored.structure,
    }
}
