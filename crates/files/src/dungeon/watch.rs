use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::disk::has_extension;

/// An editor saves in several steps. A change counts once the files have been still this long.
const QUIET: Duration = Duration::from_millis(80);

/// Tells when a dungeon's files have changed.
///
/// It watches folders and not files, as many editors save by replacing the file.
pub struct Watcher {
    system: RecommendedWatcher,
    wanted: Arc<Mutex<Vec<PathBuf>>>,
    watched: Vec<PathBuf>,
    changed: Arc<AtomicBool>,
}

impl Watcher {
    pub(super) fn new(
        wanted: Arc<Mutex<Vec<PathBuf>>>,
        wake: impl Fn() + Send + 'static,
    ) -> notify::Result<Self> {
        let (sender, changes) = mpsc::channel();
        let system = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let idle = |event: notify::Event| {
                event.kind.is_access()
                    || (!event.need_rescan() && event.paths.iter().all(|path| is_scratch(path)))
            };
            if !event.is_ok_and(idle) {
                _ = sender.send(());
            }
        })?;
        let changed = Arc::new(AtomicBool::new(false));
        let flag = changed.clone();
        std::thread::Builder::new().name("dungeon watcher".into()).spawn(move || {
            while changes.recv().is_ok() {
                while changes.recv_timeout(QUIET).is_ok() {}
                flag.store(true, Ordering::Release);
                wake();
            }
        })?;
        let mut watcher = Self { system, wanted, watched: Vec::new(), changed };
        watcher.follow();
        Ok(watcher)
    }

    /// Whether anything has changed since the last call. It is cheap enough for every frame.
    pub fn changed(&mut self) -> bool {
        let changed = self.changed.swap(false, Ordering::Acquire);
        if changed {
            // A folder that was replaced, as version control does, has lost its watch.
            self.watched.clear();
        }
        self.follow();
        changed
    }

    fn follow(&mut self) {
        let wanted = self.wanted.lock().unwrap_or_else(PoisonError::into_inner);
        if *wanted != self.watched {
            for folder in wanted.iter() {
                // One that is missing shows up in its parent when it comes.
                _ = self.system.watch(folder, RecursiveMode::NonRecursive);
            }
            self.watched.clone_from(&wanted);
        }
    }
}

/// Whether it is an editor's working file or a saved game.
fn is_scratch(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(['.', '#']) || name.ends_with('~') || has_extension(path, "tksave")
}
