use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// Every watcher that has not been dropped.
static WATCHES: Mutex<Vec<Weak<Mutex<Watch>>>> = Mutex::new(Vec::new());

/// Reports changes to the files in some folders, whether this tab or another made them.
pub struct FolderWatcher(Arc<Mutex<Watch>>);

struct Watch {
    folders: Vec<PathBuf>,
    is_ignored: fn(&Path) -> bool,
    on_change: Box<dyn Fn() + Send>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl FolderWatcher {
    /// Calls `on_change` after each change to a file that is not ignored.
    pub fn new(
        is_ignored: fn(&Path) -> bool,
        on_change: impl Fn() + Send + 'static,
    ) -> io::Result<Self> {
        let watch = Watch { folders: Vec::new(), is_ignored, on_change: Box::new(on_change) };
        let watcher = Self(Arc::new(Mutex::new(watch)));
        let mut watches = locked(&WATCHES);
        watches.retain(|watch| watch.strong_count() > 0);
        watches.push(Arc::downgrade(&watcher.0));
        Ok(watcher)
    }

    /// Watches these folders and no others, nor the folders inside them. The paths must be absolute.
    pub fn watch(&mut self, folders: &[PathBuf]) -> io::Result<()> {
        locked(&self.0).folders = folders.to_vec();
        Ok(())
    }
}

/// Tells the watchers of a file's folder that it has been written or removed.
pub(super) fn report_change(path: &Path) {
    for watch in locked(&WATCHES).iter().filter_map(Weak::upgrade) {
        let watch = locked(&watch);
        let is_watched = watch.folders.iter().any(|folder| path.parent() == Some(folder));
        if is_watched && !(watch.is_ignored)(path) {
            (watch.on_change)();
        }
    }
}
