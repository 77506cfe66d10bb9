use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use turnkey_platform::FolderWatcher;
use turnkey_source::has_extension;

/// Tells when a dungeon's files have changed.
///
/// It watches folders and not files, as many editors save by replacing the file.
pub struct Watcher {
    system: FolderWatcher,
    /// The folders that the dungeon was last read from. Each reload updates them.
    wanted: Arc<Mutex<Vec<PathBuf>>>,
    watched: Vec<PathBuf>,
    changed: Arc<AtomicBool>,
}

impl Watcher {
    /// Watches the folders of a list, which may change later.
    #[doc(hidden)]
    pub fn new(
        wanted: Arc<Mutex<Vec<PathBuf>>>,
        wake: impl Fn() + Send + 'static,
    ) -> io::Result<Self> {
        let changed = Arc::new(AtomicBool::new(false));
        let flag = changed.clone();
        let system = FolderWatcher::new(is_ignored, move || {
            flag.store(true, Ordering::Release);
            wake();
        })?;
        let mut watcher = Self { system, wanted, watched: Vec::new(), changed };
        watcher.update_watches()?;
        Ok(watcher)
    }

    /// Whether anything has changed since the last call. It is cheap enough for every frame.
    pub fn changed(&mut self) -> bool {
        // Report a change after watching anew: a new folder may have changed since it was read, and
        // the old watches may have had events waiting.
        let has_new_watches = self.update_watches().unwrap_or(false);
        self.changed.swap(false, Ordering::Acquire) || has_new_watches
    }

    /// Returns whether the watches were replaced.
    fn update_watches(&mut self) -> io::Result<bool> {
        let wanted = self.wanted.lock().unwrap_or_else(PoisonError::into_inner);
        if *wanted == self.watched {
            return Ok(false);
        }
        self.watched.clone_from(&wanted);
        self.system.watch(&wanted).map(|()| true)
    }
}

/// Whether it is an editor's working file or a saved game.
fn is_ignored(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(['.', '#']) || name.ends_with('~') || has_extension(path, "tksave")
}
