use turnkey_grid::{ChunkId, ChunkMask, Layer};

use super::{Structure, Tile};
use crate::content::RoomType;

/// A chunk's tiles as bits, so that rooms are found a row at a time.
#[derive(Clone, Debug, Default)]
pub(crate) struct Masks {
    /// Tiles of the map that are not wall, door or void.
    pub(crate) open: ChunkMask,
    pub(crate) void: ChunkMask,
    pub(crate) doors: ChunkMask,
    pub(crate) fences: ChunkMask,
    /// Tiles whose object, door or fence needs a repair.
    pub(crate) damaged: ChunkMask,
    pub(crate) stairs: ChunkMask,
    /// Tiles on which an object stands or hangs.
    pub(crate) objects: ChunkMask,
    /// Those of them whose object has an effect on the tiles around.
    pub(crate) effects: ChunkMask,
    /// One entry for each type that is painted here, sorted so that the order of painting leaves no trace.
    pub(crate) painted: Vec<(RoomType, ChunkMask)>,
}

impl Masks {
    pub(super) fn of(tiles: &Layer<Tile>, chunk: ChunkId) -> Self {
        let (rect, level) = (tiles.extent().chunk_rect(chunk), tiles.extent().origin(chunk).z);
        let on_map = ChunkMask::corner(rect.width(), rect.height());
        let mut masks = Self::default();
        *(if level == 0 { &mut masks.open } else { &mut masks.void }) = on_map;
        if let Some(tiles) = tiles.chunk(chunk) {
            for index in on_map.tiles() {
                masks.set(index, level, None, tiles[usize::from(index)]);
            }
        }
        masks
    }

    pub(super) fn set(&mut self, index: u8, level: i32, old_room: Option<RoomType>, tile: Tile) {
        let void = level > 0 && tile.floor.is_none();
        self.open.set(index, !void && !tile.divides());
        self.void.set(index, void);
        self.doors.set(index, tile.door().is_some());
        self.fences.set(index, tile.is_fence());
        self.damaged.set(index, tile.condition.needs_repair());
        self.stairs.set(index, tile.structure == Some(Structure::Stairs));
        let has_object = matches!(tile.structure, Some(Structure::Object(_)));
        self.objects.set(index, has_object || tile.fitting.is_some());
        let stands = matches!(tile.structure, Some(Structure::Object(part)) if part.kind().def().effect.is_some());
        self.effects
            .set(index, stands || tile.fitting.is_some_and(|it| it.kind.def().effect.is_some()));
        if old_room == tile.room {
            return;
        }
        if let Some(room) = tile.room
            && let Err(place) = self.painted.binary_search_by_key(&room, |(kind, _)| *kind)
        {
            self.painted.insert(place, (room, ChunkMask::EMPTY));
        }
        self.painted.retain_mut(|(kind, mask)| {
            mask.set(index, tile.room == Some(*kind));
            !mask.is_empty()
        });
    }
}
