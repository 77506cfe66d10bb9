//! Saved games.

mod container;
mod folder;
mod size_check;

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};
use turnkey_dungeon_files::{Adventure, SavedAdventure};
use turnkey_platform::{storage, write_atomically};
use turnkey_prison::{Prison, Snapshot};

pub use folder::{SaveEntry, SaveFolder};

use crate::Game;
use crate::source::{Diagnostic, read_bytes};

/// A game's state at one moment. It is cheap to take, and can be written on another thread.
#[derive(Clone, Debug)]
pub struct Save(State);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum State {
    Prison(Box<Snapshot>),
    Dungeon(Box<SavedAdventure>),
}

impl Game {
    /// Its state, to be saved.
    pub fn to_save(&self) -> Save {
        match self {
            Self::Prison(prison) => Save::from(&**prison),
            Self::Dungeon(adventure) => Save::from(&**adventure),
        }
    }
}

impl From<Snapshot> for Save {
    fn from(snapshot: Snapshot) -> Self {
        Self(State::Prison(Box::new(snapshot)))
    }
}

impl From<&Prison> for Save {
    fn from(prison: &Prison) -> Self {
        prison.snapshot().into()
    }
}

impl From<&Adventure> for Save {
    fn from(adventure: &Adventure) -> Self {
        Self(State::Dungeon(Box::new(SavedAdventure::of(adventure))))
    }
}

impl Save {
    /// Writes a `.tksave` file. If that fails, the file that was there is left whole.
    pub fn write(&self, path: &Path) -> io::Result<()> {
        store(path, &self.to_bytes()?)
    }

    /// What [`Self::write`] writes.
    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        container::pack(&self.0)
    }

    /// The game in a `.tksave` file.
    pub fn load(path: &Path) -> Result<Game, Diagnostic> {
        Self::load_bytes(&path.display().to_string(), &read_bytes(path, container::MAX_BYTES)?)
    }

    /// The game in the bytes of a save. `name` is what an error calls it.
    pub fn load_bytes(name: &str, bytes: &[u8]) -> Result<Game, Diagnostic> {
        let restore = |state| match state {
            State::Dungeon(saved) => saved.resume().map(Game::from).map_err(container::invalid),
            State::Prison(snapshot) => {
                Prison::restore(*snapshot).map(Game::from).map_err(container::invalid)
            }
        };
        container::unpack(bytes)
            .and_then(restore)
            .map_err(|fault| Diagnostic::in_file(name, fault.to_string()).with_hint(fault.hint()))
    }
}

fn store(path: &Path, bytes: &[u8]) -> io::Result<()> {
    storage().remove_leftovers(path);
    write_atomically(path, bytes)
}
