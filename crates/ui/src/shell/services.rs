//! What lasts from one game to the next.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use eframe::egui::{Context, Vec2, ViewportCommand, vec2};
use eframe::egui_wgpu::RenderState;
use turnkey_files::SaveFolder;
use turnkey_files::mods::Library;
use turnkey_platform::storage;

use super::chosen_mods::ChosenMods;
use crate::audio::Audio;
use crate::canvas::Canvas;
use crate::dialogs::SystemDialog;
use crate::keys::{Keyboard, Keys};
use crate::page::Page;
use crate::settings::{Graphics, Settings};
use crate::theme;
use crate::toasts::Toasts;
use crate::user_folder::UserFolder;

/// Every screen is laid out to fit in this many points, so the interface grows no further.
const SMALLEST_SCREEN: Vec2 = vec2(1024.0, 576.0);
/// In a window of more points than this, as on a 4K display that is not scaled, it grows unasked.
const LARGEST_SCREEN: Vec2 = vec2(1920.0, 1080.0);

/// Where the player's own files are.
pub(crate) struct Folders {
    pub(crate) saves: SaveFolder,
    pub(crate) settings_file: PathBuf,
}

/// The parts of the shell that dialogs may use.
pub(crate) struct Services {
    pub(crate) canvas: Canvas,
    pub(crate) audio: Audio,
    /// Only a real window on a desktop has one, so a test never opens it.
    pub(crate) system_dialog: Option<SystemDialog>,
    pub(crate) keyboard: Keyboard,
    pub(crate) settings: Settings,
    pub(crate) saves: SaveFolder,
    pub(crate) mods: Library,
    pub(crate) toasts: Toasts,
    /// The web page, if the program runs in one.
    pub(crate) page: Option<Rc<dyn Page>>,
    settings_file: PathBuf,
    /// The settings as they were read or last written.
    remembered: Settings,
    is_full_screen: bool,
    /// What the window last said of itself.
    is_maximised: bool,
}

impl Folders {
    /// The usual places on this system, or the working folder for a user who has no home.
    pub(crate) fn of_user() -> Self {
        let usual = storage().user_folders();
        let settings = usual.as_ref().map_or(Path::new("."), |folders| &folders.config);
        Self {
            saves: SaveFolder::user().unwrap_or_else(|| SaveFolder::new("saves")),
            settings_file: settings.join("settings.toml"),
        }
    }
}

impl Services {
    pub(super) fn new(graphics: Option<&RenderState>, folders: Folders) -> Self {
        let Folders { saves, settings_file } = folders;
        let mut toasts = Toasts::default();
        let settings = Settings::read(&settings_file).unwrap_or_else(|cause| {
            toasts.warn(format!(
                "The settings in {} were not used: {cause}",
                settings_file.display()
            ));
            Settings::default()
        });
        let mut canvas = Canvas::new(graphics);
        canvas.configure(&settings);
        Self {
            canvas,
            audio: Audio::default(),
            system_dialog: None,
            keyboard: Keyboard::default(),
            remembered: settings.clone(),
            settings,
            mods: Library::new(UserFolder::Mods.beside(&saves)),
            saves,
            toasts,
            page: None,
            settings_file,
            is_full_screen: false,
            is_maximised: false,
        }
    }

    /// Takes over what another tab or a backup has changed, so that the next change does not undo it.
    pub(crate) fn read_settings_again(&mut self) {
        if let Ok(settings) = Settings::read(&self.settings_file) {
            self.canvas.configure(&settings);
            (self.remembered, self.settings) = (settings.clone(), settings);
        }
    }

    /// Whether a file can be changed. A browser gives the game only a copy of one that the player opens.
    pub(super) fn can_change(&self, path: &Path) -> bool {
        self.page.is_none() || self.saves.root().parent().is_some_and(|home| path.starts_with(home))
    }

    /// The keyboard, read through the player's bindings.
    pub(crate) fn keys(&self) -> Keys<'_> {
        Keys { keyboard: &self.keyboard, bindings: &self.settings.keys }
    }

    /// The mods that new games are played with.
    pub(crate) fn chosen_mods(&self) -> ChosenMods {
        ChosenMods { library: self.mods.clone(), files: self.settings.mods.clone() }
    }

    /// The largest interface size that the window has room for, in per cent.
    pub(crate) fn largest_scale(ctx: &Context) -> u16 {
        let (usual, most) = zooms(ctx);
        (most / usual * 100.0).round() as u16
    }

    /// Notes that the player has maximised or restored the window. Only a change counts, because a
    /// window that starts maximised may not say so in its first frames.
    fn watch_window(&mut self, ctx: &Context) {
        let reported = ctx.input(|input| {
            let window = input.viewport();
            // Some systems call a window restored while it is hidden or fills the screen.
            let is_ordinary = window.minimized != Some(true) && window.fullscreen != Some(true);
            window.maximized.filter(|_| is_ordinary && !self.is_full_screen)
        });
        if let Some(maximised) = reported.filter(|now| *now != self.is_maximised) {
            (self.is_maximised, self.settings.maximised) = (maximised, maximised);
        }
    }

    /// Puts changed settings into effect and on disk, and draws the toasts.
    pub(super) fn end_frame(&mut self, ctx: &Context) {
        self.watch_window(ctx);
        theme::cast_shadows(ctx, self.settings.graphics != Graphics::Low);
        if self.settings != self.remembered {
            self.remembered = self.settings.clone();
            self.canvas.configure(&self.settings);
            if let Err(cause) = self.settings.write(&self.settings_file) {
                self.toasts.warn(format!("The settings could not be saved: {cause}"));
            }
            ctx.request_repaint();
        }
        if self.is_full_screen != self.settings.full_screen {
            self.is_full_screen = self.settings.full_screen;
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.is_full_screen));
        }
        let (usual, most) = zooms(ctx);
        let zoom = (usual * f32::from(self.settings.interface_scale) / 100.0).min(most).max(0.5);
        if (zoom - ctx.zoom_factor()).abs() > 0.01 {
            ctx.set_zoom_factor(zoom);
        }
        self.toasts.show(ctx, self.settings.signals());
    }
}

/// The zoom that counts as 100% in this window, in steps of a quarter, and the most that fits.
fn zooms(ctx: &Context) -> (f32, f32) {
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    let usual = ((window / LARGEST_SCREEN).min_elem() * 4.0).round().max(4.0) / 4.0;
    (usual, (window / SMALLEST_SCREEN).min_elem())
}
