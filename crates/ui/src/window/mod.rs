//! Opening the window.

mod icon;
mod restart;

use std::cell::Cell;
use std::path::Path;

use eframe::egui::ViewportBuilder;

use self::icon::icon;
use crate::Start;
use crate::canvas::graphics;
use crate::dialogs::system_dialog;
use crate::settings::Settings;
use crate::shell::{App, Folders};

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No display answers, as on a server.
    #[error("there is no display to open a window on")]
    NoDisplay,
    /// The display went away while the window was open.
    #[error("the connection to the display was lost")]
    DisplayLost,
    /// No graphics driver works.
    #[error(
        "no graphics driver could be started ({0}). Install your graphics card's driver, or a \
         software one: on Debian and Ubuntu, the packages mesa-vulkan-drivers and libvulkan1"
    )]
    NoGraphics(String),
    /// A library of the window system is not installed.
    #[error(
        "the library {0} is missing. Install it: on Debian and Ubuntu, the packages \
         libxkbcommon-x11-0, libxcursor1, libxi6, libxrandr2 and libx11-xcb1 have all that is needed"
    )]
    NoLibrary(&'static str),
    /// The window system refused.
    #[error("the window could not be opened: {0}")]
    Window(String),
}

/// Opens the window on a game or the title screen, and returns when the player has closed it.
pub fn run(start: Option<Start>) -> Result<(), Error> {
    #[cfg(target_os = "linux")]
    if let Some(library) = missing_library() {
        return Err(Error::NoLibrary(library));
    }
    let folders = Folders::of_user();
    let viewport = viewport(&folders.settings_file);
    let options = eframe::NativeOptions {
        viewport,
        centered: true,
        wgpu_options: graphics(),
        ..Default::default()
    };
    let has_opened = Cell::new(false);
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        has_opened.set(true);
        let mut app = App::new(creation, folders, start);
        app.services.audio.open_device_once(&creation.egui_ctx);
        app.services.system_dialog = Some(system_dialog(creation));
        protect(&mut app, creation);
        Ok(Box::new(app))
    });
    eframe::run_native("Turnkey", options, create).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) if has_opened.get() => Error::DisplayLost,
        eframe::Error::WinitEventLoop(_) => Error::NoDisplay,
        eframe::Error::Wgpu(cause) => Error::NoGraphics(cause.to_string()),
        other => Error::Window(other.to_string()),
    })
}

/// Ties the safety net to the process and the graphics device.
fn protect(app: &mut App, creation: &eframe::CreationContext<'_>) {
    let net = app.safety_net.clone();
    if let Some(state) = &creation.wgpu_render_state {
        net.watch_device(&state.device, &creation.egui_ctx, restart::restart);
    }
    if let Err(error) = turnkey_platform::before_ending(move |ending| net.on_ending(ending)) {
        app.services.toasts.warn(format!("Ctrl+C will end the game with no autosave: {error}"));
    }
    restart::resume(app);
}

/// The window to ask for. A fault in the settings is reported once it is open.
pub(crate) fn viewport(settings_file: &Path) -> ViewportBuilder {
    ViewportBuilder::default()
        .with_title("Turnkey")
        .with_app_id("turnkey")
        .with_icon(icon())
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([800.0, 480.0])
        .with_maximized(Settings::read(settings_file).is_ok_and(|settings| settings.maximised))
}

/// Without these, the window system would panic, or claim that there is no display.
#[cfg(target_os = "linux")]
fn missing_library() -> Option<&'static str> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let uses_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    let uses_x11 = !uses_wayland && is_set("DISPLAY");
    let lacks = [
        ("libxkbcommon", (uses_x11 || uses_wayland) && xkbcommon_dl::xkbcommon_option().is_none()),
        ("libxkbcommon-x11", uses_x11 && xkbcommon_dl::x11::xkbcommon_x11_option().is_none()),
        ("libX11", uses_x11 && x11_dl::xlib::Xlib::open().is_err()),
        ("libX11-xcb", uses_x11 && x11_dl::xlib_xcb::Xlib_xcb::open().is_err()),
        ("libXcursor", uses_x11 && x11_dl::xcursor::Xcursor::open().is_err()),
        ("libXi", uses_x11 && x11_dl::xinput2::XInput2::open().is_err()),
    ];
    lacks.into_iter().find_map(|(library, is_missing)| is_missing.then_some(library))
}
