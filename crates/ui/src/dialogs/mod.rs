//! The shell's dialogs. Each one only answers with a [`Request`], which the shell carries out.

mod break_out;
mod browser;
mod campaign;
mod delete_button;
mod difficulty;
mod dungeon_errors;
mod file_picker;
mod folder;
mod import;
mod key_list;
mod load;
mod menu;
mod mod_list;
mod new_prison;
mod notice;
mod save_summary;
mod saves;
mod seed;
mod settings;
#[cfg(not(target_family = "wasm"))]
mod system_dialog;
mod volumes;
mod workshop;
mod your_files;

use std::path::Path;

use eframe::egui::{Context, Key, Ui};

pub(crate) use break_out::BreakOut;
pub(crate) use campaign::Campaign;
pub(crate) use dungeon_errors::DungeonErrors;
pub(crate) use file_picker::{FilePicker, SystemDialog};
pub(crate) use folder::Wanted;
pub(crate) use import::ImportChoice;
pub(crate) use key_list::KeyList;
pub(crate) use load::LoadGame;
pub(crate) use menu::{Guard, Menu};
pub(crate) use mod_list::ModList;
pub(crate) use new_prison::NewPrison;
pub(crate) use notice::Notice;
pub(crate) use saves::{SaveGame, age};
pub(crate) use settings::Preferences;
#[cfg(not(target_family = "wasm"))]
pub(crate) use system_dialog::system_dialog;
pub(crate) use volumes::VolumeChoice;
pub(crate) use workshop::Workshop;
pub(crate) use your_files::{YourFiles, as_download};

use crate::keys::struck;
use crate::screen::Request;
use crate::shell::Services;

/// A dialog and what has been entered in it. They stack, and only the top one is shown.
pub(crate) trait Popup {
    /// One frame.
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request>;

    /// Escape was pressed. Returns whether that cancelled something; if not, the dialog closes.
    fn cancel(&mut self) -> bool {
        false
    }

    /// A file was dropped, or chosen in a browser. Returns whether it was used; if not, it opens.
    fn take_file(&mut self, _: &Context, _: &Path, _: &mut Services) -> bool {
        false
    }
}

/// Whether Enter asks for the dialog's main button: it does unless another control has the focus.
fn entered(ui: &Ui) -> bool {
    struck(ui.ctx(), Key::Enter) && ui.memory(|memory| memory.focused().is_none())
}

/// The height for a dialog's list, given the height of everything else in the dialog.
fn list_height(ctx: &Context, rest: f32, most: f32) -> f32 {
    (ctx.content_rect().height() - rest - 32.0).clamp(96.0, most)
}
