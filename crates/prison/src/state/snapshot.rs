//! A whole game at one moment, as it is saved and hashed.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use turnkey_grid::{CHUNK_TILES, Extent, Layer};

use super::{Setup, State, migrations};
use crate::content::{Content, NameScope, SavedContent};
use crate::refusal::Refusal;
use crate::rules::Rules;
use crate::site::{StoredTiles, Tile};
use crate::time::Tick;

/// All of a game's state and nothing derived: what is saved and hashed.
///
/// It shares the map's memory with the game, so it is cheap to take and can be saved on another thread.
/// One that an earlier release serialised is brought up to date as it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub(crate) content: Content,
    pub(crate) tiles: StoredTiles,
    pub(crate) state: State,
}

/// A snapshot's fields as they are written. The content comes first, as the others name its kinds.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Snapshot")]
struct Stored<T, S> {
    #[serde(default = "migrations::first_format")]
    format: u32,
    #[serde(default)]
    content: SavedContent,
    tiles: T,
    state: S,
}

impl Snapshot {
    /// The version of the format in which it is serialised.
    pub const FORMAT: u32 = migrations::FORMAT;

    pub(crate) fn empty(setup: Setup) -> Result<Self, Refusal> {
        let extent =
            Extent::new(setup.width, setup.height, setup.levels).or(Err(Refusal::BadSize))?;
        if !setup.rules.is_sound() {
            return Err(Refusal::Inconsistent("the rule set has no such options".into()));
        }
        let tiles = StoredTiles(Layer::new(extent));
        Ok(Self { content: setup.content, tiles, state: State::new(setup, extent) })
    }

    /// The rules that the game was under.
    pub fn rules(&self) -> Rules {
        self.state.rules
    }

    /// The moment at which it was taken.
    pub fn now(&self) -> Tick {
        self.state.tick
    }

    /// Roughly the memory that it would take if it shared none with the game.
    pub(crate) fn bytes(&self) -> usize {
        let extent = self.tiles.0.extent();
        let built = extent.chunks().filter(|chunk| self.tiles.0.chunk(*chunk).is_some()).count();
        // This is not `size_of`, which is less in a browser: a rewind must reach as far everywhere.
        let per_person = 648;
        16 * extent.chunk_count()
            + (size_of::<Tile>() + 4) * CHUNK_TILES * built
            + per_person * self.state.people.next_id().0 as usize
    }
}

impl Hash for Snapshot {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.tiles, &self.state).hash(hasher);
        self.content.hash_extensions(hasher);
    }
}

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { content, tiles, state } = self;
        let (format, content) = (Self::FORMAT, SavedContent(*content));
        Stored { format, content, tiles, state }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let _scope = NameScope;
        let Stored { format, content, tiles, state } = Stored::deserialize(deserializer)?;
        let mut snapshot = Self { content: content.0, tiles, state };
        migrations::migrate(&mut snapshot, format).map_err(serde::de::Error::custom)?;
        Ok(snapshot)
    }
}
