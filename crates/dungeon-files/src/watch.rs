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
    pub(super) fn new(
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
        watcher.update_watches();
        Ok(watcher)
    }

    /// Whether anything has changed since the last call. It is cheap enough for every frame.
    pub fn changed(&mut self) -> bool {
        let changed = self.changed.swap(false, Ordering::Acquire);
        if changed {
            // A folder that was replaced, as version control does, has lost its watch.
            self.watched.clear();
        }
        self.update_watches();
        changed
    }

    fn update_watches(&mut self) {
        let wanted = self.wanted.lock().unwrap_or_else(PoisonError::into_inner);
        if *wanted != self.watched {
            for folder in wanted.iter() {
                // A missing folder cannot be watched, but its parent reports when it is created.
                _ = self.system.watch(folder);
            }
            self.watched.clone_from(&wanted);
        }
    }
}

/// Whether it is an editor's working file or a saved game.
fn is_ignored(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(['.', '#']) || name.ends_with('~') || has_extension(path, "tksave")
}
