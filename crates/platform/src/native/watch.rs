use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

/// An editor saves in several steps, so a change is reported once the files have been still this long.
const QUIET: Duration = Duration::from_millis(80);

type Folders = BTreeSet<PathBuf>;

/// Reports changes to the files in some folders on disk.
///
/// It follows each folder's path, so a folder may be missing, or be deleted, renamed or replaced.
pub struct FolderWatcher(Arc<Mutex<Watches>>);

struct Watches {
    wanted: Folders,
    is_ignored: fn(&Path) -> bool,
    changes: Sender<()>,
    /// Dropping this ends its watches.
    system: Option<RecommendedWatcher>,
}

impl FolderWatcher {
    /// Calls `on_change` from another thread after each burst of changes to files that are not ignored.
    pub fn new(
        is_ignored: fn(&Path) -> bool,
        on_change: impl Fn() + Send + 'static,
    ) -> io::Result<Self> {
        let (changes, received) = mpsc::channel();
        let watches = Watches { wanted: Folders::new(), is_ignored, changes, system: None };
        let watcher = Self(Arc::new(Mutex::new(watches)));
        let watches = Arc::downgrade(&watcher.0);
        std::thread::Builder::new().name("folder watcher".into()).spawn(move || {
            while received.recv().is_ok() {
                while received.recv_timeout(QUIET).is_ok() {}
                let Some(watches) = watches.upgrade() else { return };
                // The system watches a folder and not its name, and the change may have replaced
                // one. Renewing comes first, so that no later change falls between the two.
                _ = watches.lock().unwrap_or_else(PoisonError::into_inner).renew();
                on_change();
            }
        })?;
        Ok(watcher)
    }

    /// Watches these folders and no others, nor the folders inside them. The paths must be absolute.
    ///
    /// A change from just before this call may go unreported, so look at the files afterwards.
    pub fn watch(&mut self, folders: &[PathBuf]) -> io::Result<()> {
        let mut watches = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        watches.wanted = folders.iter().cloned().collect();
        watches.renew()
    }
}

impl Watches {
    fn renew(&mut self) -> io::Result<()> {
        let (wanted, is_ignored, changes) =
            (self.wanted.clone(), self.is_ignored, self.changes.clone());
        let parents = self.parents();
        let others: Folders = parents.difference(&wanted).cloned().collect();
        let matters = move |path: &Path| {
            let is_beside = path.parent().is_some_and(|parent| others.contains(parent));
            wanted.iter().any(|folder| folder.starts_with(path)) || !(is_beside || is_ignored(path))
        };
        let system = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let is_irrelevant = |event: notify::Event| {
                event.kind.is_access()
                    || !(event.need_rescan() || event.paths.iter().any(|path| matters(path)))
            };
            if !event.is_ok_and(is_irrelevant) {
                _ = changes.send(());
            }
        });
        let mut system = system.map_err(io::Error::other)?;
        // Parents sort first. A missing folder cannot be watched, but its parent reports its coming.
        for folder in parents.union(&self.wanted) {
            _ = system.watch(folder, RecursiveMode::NonRecursive);
        }
        self.system = Some(system);
        if parents != self.parents() {
            // A folder came or went before its parent was being watched.
            _ = self.changes.send(());
        }
        Ok(())
    }

    /// The nearest folder that exists above each wanted one.
    fn parents(&self) -> Folders {
        let nearest = |folder: &PathBuf| {
            folder.ancestors().skip(1).find(|above| above.is_dir()).map(Path::to_owned)
        };
        self.wanted.iter().filter_map(nearest).collect()
    }
}
