//! Opening the window.

use std::path::PathBuf;

use eframe::egui::{IconData, Rect, ViewportBuilder, pos2};
use turnkey_files::Opened;

use crate::shell::{App, Folders};
use crate::theme::colour;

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
        .with_icon(icon())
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

/// A dark key on an orange square, for the task bar.
fn icon() -> IconData {
    const SIDE: u32 = 64;
    let block = |left, top, right, bottom| Rect::from_min_max(pos2(left, top), pos2(right, bottom));
    let blade = [
        block(28.0, 29.0, 56.0, 35.0),
        block(41.0, 29.0, 46.0, 42.0),
        block(51.0, 29.0, 56.0, 44.0),
    ];
    let pixel = |index: u32| {
        let at = pos2((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5);
        let bow = 3.5 - (at.distance(pos2(20.0, 32.0)) - 9.0).abs();
        let key =
            if blade.iter().any(|part| part.contains(at)) { 1.0 } else { bow.clamp(0.0, 1.0) };
        let [red, green, blue, _] = colour::ACCENT.lerp_to_gamma(colour::INK, key).to_array();
        let inside = 14.5 - block(14.0, 14.0, 50.0, 50.0).distance_to_pos(at);
        [red, green, blue, (inside * 255.0) as u8]
    };
    IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}
