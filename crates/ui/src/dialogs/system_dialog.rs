//! The desktop's own file dialog, through rfd.
//!
//! rfd returns no errors. It only logs them, so this listens to its log.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::CreationContext;
use log::{Level, LevelFilter, Log, Metadata, Record};
use rfd::AsyncFileDialog;

use super::{SystemDialog, Wanted};
use crate::job::Job;

/// Whether the last thing that rfd logged was an error. When a desktop has no portal, rfd logs an
/// error, then a warning that it will try zenity, and another error only if that is missing too.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Opens dialogs that belong to this window, and so stay in front of it.
pub(crate) fn system_dialog(window: &CreationContext<'_>) -> SystemDialog {
    if log::set_logger(&FailureLog).is_ok() {
        log::set_max_level(LevelFilter::Warn);
    }
    let (blank, ctx) = (AsyncFileDialog::new().set_parent(window), window.egui_ctx.clone());
    Box::new(move |wanted, folder| {
        let mut dialog = with_filters(blank.clone(), wanted);
        if cfg!(target_os = "linux") {
            // zenity starts in a folder only if that is given as the file's name. Portals ignore the name.
            dialog = dialog.set_file_name(folder.join("").to_string_lossy());
        }
        HAS_FAILED.store(false, Ordering::SeqCst);
        // macOS wants the dialog to be opened on the main thread. Any thread may wait for it.
        let answer = dialog.set_title(wanted.title()).set_directory(folder).pick_file();
        Job::start(&ctx, || match pollster::block_on(answer) {
            None if HAS_FAILED.load(Ordering::SeqCst) => Err("no dialog could be shown".into()),
            file => Ok(file.map(PathBuf::from)),
        })
    })
}

/// The system's dialogs can filter only by extension, so `dungeon.toml` lets any TOML file through.
fn with_filters(dialog: AsyncFileDialog, wanted: Wanted) -> AsyncFileDialog {
    let mut extensions = BTreeSet::new();
    for extension in wanted.kinds().iter().filter_map(|(ending, _)| ending.rsplit('.').next()) {
        extensions.insert(extension.to_owned());
        if cfg!(target_os = "linux") {
            extensions.insert(extension.to_uppercase());
        }
    }
    let name = match wanted {
        Wanted::Game => "Saves, scripts, dungeons and mods",
        Wanted::Dungeon => "dungeon.toml or world.toml",
        Wanted::Model => "Models and tile files",
    };
    let dialog = dialog.add_filter(name, &Vec::from_iter(extensions));
    // macOS merges all filters into one, and would take the star for an extension.
    if cfg!(target_os = "macos") { dialog } else { dialog.add_filter("All files", &["*"]) }
}

/// Keeps [`HAS_FAILED`] up to date, and prints nothing.
struct FailureLog;

impl Log for FailureLog {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) {
            HAS_FAILED.store(record.level() == Level::Error, Ordering::SeqCst);
        }
    }

    fn flush(&self) {}
}
