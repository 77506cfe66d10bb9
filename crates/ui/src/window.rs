//! Opening the window.

use std::path::PathBuf;

use eframe::egui::ViewportBuilder;
use turnkey_files::Opened;

use crate::shell::{App, Folders};

/// A game for the window to open with.
#[derive(Debug)]
pub struct Start {
    /// The file that it came from, which gives it its name.
    pub path: PathBuf,
    /// The game, and its warnings.
    pub opened: Opened,
}

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No display answers, as on a server.
    #[error("there is no display to open a window on")]
    NoDisplay,
    /// No graphics driver works.
    #[error(
        "no graphics driver could be started ({0}). Install your graphics card's driver, or a \
         software one: on Debian and Ubuntu, the packages mesa-vulkan-drivers and libvulkan1"
    )]
    NoGraphics(String),
    /// The window system refused.
    #[error("the window could not be opened: {0}")]
    Window(String),
}

/// Opens the window on a game or the title screen, and returns when the player has closed it.
pub fn run(start: Option<Start>) -> Result<(), Error> {
    let viewport = ViewportBuilder::default()
        .with_title("Turnkey")
        .with_app_id("turnkey")
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([800.0, 480.0]);
    let options = eframe::NativeOptions { viewport, centered: true, ..Default::default() };
    let create: eframe::AppCreator<'_> =
        Box::new(|creation| Ok(Box::new(App::new(creation, Folders::of_user(), start))));
    eframe::run_native("Turnkey", options, create).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => Error::NoDisplay,
        eframe::Error::Wgpu(cause) => Error::NoGraphics(cause.to_string()),
        other => Error::Window(other.to_string()),
    })
}
