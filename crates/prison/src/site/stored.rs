use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use turnkey_grid::{CHUNK_TILES, ChunkId, Extent, Layer, Pos};

use super::{Condition, Fitting, Lines, Structure, Tile};

/// Tiles as a save holds them: each distinct tile once, by name, and runs that refer to those.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "Packed")]
pub(crate) struct StoredTiles(pub(crate) Layer<Tile>);

#[derive(Serialize, Deserialize)]
struct Packed {
    size: Extent,
    palette: Vec<Tile>,
    chunks: Vec<PackedChunk>,
}

#[derive(Serialize, Deserialize)]
struct PackedChunk {
    index: u32,
    /// A length and a place in the palette.
    runs: Vec<(u16, u32)>,
}

impl Serialize for StoredTiles {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut palette = Vec::new();
        let mut places = BTreeMap::new();
        let mut place_of = |tile: Tile| {
            *places.entry(tile).or_insert_with(|| {
                palette.push(tile);
                palette.len() as u32 - 1
            })
        };
        let chunks = self.0.used_chunks().map(|(chunk, tiles)| {
            let runs =
                tiles.chunk_by(|a, b| a == b).map(|run| (run.len() as u16, place_of(run[0])));
            PackedChunk { index: chunk.0, runs: runs.collect() }
        });
        let chunks = chunks.collect();
        Packed { size: self.0.extent(), palette, chunks }.serialize(serializer)
    }
}

impl TryFrom<Packed> for StoredTiles {
    type Error = String;

    fn try_from(packed: Packed) -> Result<Self, String> {
        let mut layer = Layer::new(packed.size);
        for PackedChunk { index, runs } in packed.chunks {
            let length: usize = runs.iter().map(|(length, _)| usize::from(*length)).sum();
            if index as usize >= packed.size.chunk_count() || length != CHUNK_TILES {
                return Err(format!("chunk {index} does not fit the map"));
            }
            let mut tiles = layer.chunk_mut(ChunkId(index)).iter_mut();
            for (length, place) in runs {
                let unknown = || format!("chunk {index} holds an unknown tile");
                let tile = packed.palette.get(place as usize).ok_or_else(unknown)?;
                tiles.by_ref().take(length.into()).for_each(|slot| *slot = *tile);
            }
        }
        let fault = layer.used_tiles().find(|(pos, tile)| !could_be_built(&layer, *pos, *tile));
        match fault {
            Some((pos, _)) => Err(format!("what stands at {pos} cannot have been built there")),
            None => Ok(Self(layer)),
        }
    }
}

/// Whether a tile keeps the rules that the build commands guarantee and the game relies on.
pub(crate) fn could_be_built(layer: &Layer<Tile>, pos: Pos, tile: Tile) -> bool {
    let sound = |structure| match structure {
        Structure::Stairs => {
            let landing = layer.get(pos.above());
            landing.floor.is_some() && landing.structure.is_none_or(|on| on == Structure::Stairs)
        }
        Structure::Object(part) => {
            let mut tiles = part.whole(pos).tiles();
            part.kind().def().mount.is_none()
                && tiles.clone().any(|(at, _)| at == pos)
                && tiles.all(|(at, part)| layer.get(at).structure == Some(part))
        }
        Structure::Wall(_) | Structure::Door(_) => true,
    };
    let supported = pos.z == 0 || tile.floor.is_some();
    let hangs = |fitting: Fitting| {
        fitting.kind.def().mount.is_some()
            && tile.has_headroom()
            && fitting.wall(pos).is_none_or(|wall| layer.get(wall).bears_fittings())
    };
    let has_upkeep = matches!(tile.structure, Some(Structure::Object(part))
        if part.is_anchor() && part.kind().def().upkeep.is_some());
    layer.extent().contains(pos)
        && tile.structure.is_none_or(|on| supported && sound(on))
        && (tile.lines == Lines::default() || supported && tile.lines.is_sound())
        && tile.fitting.is_none_or(|fitting| supported && hangs(fitting))
        && match tile.condition {
            Condition::Sound => true,
            Condition::Neglected => has_upkeep,
            Condition::Worn | Condition::Broken => tile.is_breakable(),
        }
}
