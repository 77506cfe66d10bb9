//! The whole program without its window, for the benchmark of frames.

use std::path::Path;

use turnkey_files::SaveFolder;

use crate::Start;
use crate::shell::{App, Folders};

/// The program with a game open, keeping its saves in `home`. This is no part of the stable API.
pub fn embedded(
    creation: &eframe::CreationContext<'_>,
    home: &Path,
    start: Start,
) -> impl eframe::App + use<> {
    let (saves, settings_file) = (SaveFolder::new(home), home.join("settings.toml"));
    App::new(creation, Folders { saves, settings_file }, Some(start))
}
