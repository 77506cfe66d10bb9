use std::io;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

/// An editor saves in several steps, so a change is reported once the files have been still this long.
const QUIET: Duration = Duration::from_millis(80);

/// Reports changes to the files in some folders on disk.
pub struct FolderWatcher(RecommendedWatcher);

impl FolderWatcher {
    /// Calls `on_change` from another thread after each burst of changes to files that are not ignored.
    pub fn new(
        is_ignored: fn(&Path) -> bool,
        on_change: impl Fn() + Send + 'static,
    ) -> io::Result<Self> {
        let (sender, changes) = mpsc::channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let is_irrelevant = |event: notify::Event| {
                event.kind.is_access()
                    || (!event.need_rescan() && event.paths.iter().all(|path| is_ignored(path)))
            };
            if !event.is_ok_and(is_irrelevant) {
                _ = sender.send(());
            }
        });
        let watcher = watcher.map_err(io::Error::other)?;
        std::thread::Builder::new().name("folder watcher".into()).spawn(move || {
            while changes.recv().is_ok() {
                while changes.recv_timeout(QUIET).is_ok() {}
                on_change();
            }
        })?;
        Ok(Self(watcher))
    }

    /// Starts to watch a folder, but not the folders inside it.
    pub fn watch(&mut self, folder: &Path) -> io::Result<()> {
        self.0.watch(folder, RecursiveMode::NonRecursive).map_err(io::Error::other)
    }
}
