use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use turnkey_dungeon::{Game, World};
use turnkey_platform::Meter;
use turnkey_source::{Diagnostic, Faults};

use super::dungeon_path::{DungeonPath, Root, home_of};
use super::read::Loaded;
use super::{Art, Watcher};

/// A dungeon or a world in play: the game, its models, and the files that both came from.
/// Clones share all but the game's state.
#[derive(Clone, Debug)]
pub struct Adventure {
    /// The game.
    pub game: Game,
    pub(super) dungeon_path: Arc<DungeonPath>,
    pub(super) loaded: Arc<Loaded>,
    warnings: Arc<[Diagnostic]>,
    /// The folders that the last reading looked into, whether or not it succeeded.
    folders: Arc<Mutex<Vec<PathBuf>>>,
}

impl Adventure {
    /// Starts a dungeon or a world, given its folder or its file. If there are errors, they come
    /// back with the warnings.
    pub fn open(path: &Path, seed: u64) -> Result<Self, Faults> {
        Self::open_metered(path, seed, &Meter::default())
    }

    /// As [`Self::open`], counting each room as a step of the meter.
    #[doc(hidden)]
    pub fn open_metered(path: &Path, seed: u64, meter: &Meter) -> Result<Self, Faults> {
        let dungeon_path = DungeonPath::find(path)?;
        let rename = |faults: &[Diagnostic]| -> Faults {
            faults.iter().map(|fault| fault.clone().under(home_of(path))).collect()
        };
        let mut adventure =
            Self::start(dungeon_path, seed, meter).map_err(|faults| rename(&faults))?;
        adventure.warnings = rename(&adventure.warnings).into();
        Ok(adventure)
    }

    /// Starts the world that is built into the program.
    pub fn built_in(seed: u64) -> Result<Self, Faults> {
        Self::start(DungeonPath::built_in(), seed, &Meter::default())
    }

    pub(super) fn start(
        dungeon_path: DungeonPath,
        seed: u64,
        meter: &Meter,
    ) -> Result<Self, Faults> {
        let loaded = Loaded::read(&dungeon_path, meter);
        Ok(Self {
            game: Game::new(playable(&loaded)?, seed),
            warnings: loaded.diagnostics().cloned().collect(),
            folders: Arc::new(Mutex::new(folders_to_watch(&dungeon_path, &loaded))),
            dungeon_path: Arc::new(dungeon_path),
            loaded: Arc::new(loaded),
        })
    }

    /// Puts a warning about the files as a whole before the others.
    pub(super) fn with_warning(self, note: &str) -> Self {
        let note = Diagnostic::in_file(&self.dungeon_path.entry, note).into_warning();
        Self {
            warnings: std::iter::once(note).chain(self.warnings.iter().cloned()).collect(),
            ..self
        }
    }

    /// The models of the dungeon that the hero is in.
    pub fn art(&self) -> &Art {
        &self.loaded.dungeons[self.game.stage()].art
    }

    /// The sounds that this dungeon replaces.
    #[doc(hidden)]
    pub fn sounds(&self) -> &turnkey_audio::Sounds {
        &self.loaded.dungeons[self.game.stage()].sounds
    }

    /// What reading the files warned of. The checker has not run.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Reads the files again, and carries the game over if they have changed. After errors, the game
    /// and its models stay as they were.
    pub fn reload(&mut self) -> Result<(), Faults> {
        let loaded = Loaded::read(&self.dungeon_path, &Meter::default());
        *self.folders.lock().unwrap_or_else(PoisonError::into_inner) =
            folders_to_watch(&self.dungeon_path, &loaded);
        let world = playable(&loaded)?;
        if loaded.files != self.loaded.files {
            self.game = self.game.carried_over(world);
            self.warnings = loaded.diagnostics().cloned().collect();
            self.loaded = Arc::new(loaded);
        }
        Ok(())
    }

    /// Its dungeon file or world file, if that is on disk.
    #[doc(hidden)]
    pub fn file(&self) -> Option<PathBuf> {
        let Root::Disk(root) = &self.dungeon_path.root else { return None };
        Some(root.join(&self.dungeon_path.entry))
    }

    /// Watches the files, if they are on disk and the system allows it. `wake` is called from another
    /// thread when [`Watcher::changed`] has news.
    pub fn watch(&self, wake: impl Fn() + Send + 'static) -> Option<Watcher> {
        let Root::Disk(_) = self.dungeon_path.root else { return None };
        Watcher::new(self.folders.clone(), wake).ok()
    }
}

fn playable(loaded: &Loaded) -> Result<Arc<World>, Faults> {
    loaded.world.clone().ok_or_else(|| {
        let mut faults: Vec<_> = loaded.diagnostics().cloned().collect();
        faults.sort_by_key(|fault| fault.severity);
        faults
    })
}

fn folders_to_watch(dungeon_path: &DungeonPath, loaded: &Loaded) -> Vec<PathBuf> {
    let Root::Disk(root) = &dungeon_path.root else { return Vec::new() };
    // A missing root folder is watched too, so that its return is noticed.
    let others = loaded.folders.iter().filter(|folder| !folder.is_empty());
    std::iter::once(root.clone()).chain(others.map(|folder| root.join(folder))).collect()
}
