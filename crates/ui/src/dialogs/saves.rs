//! The Save dialog.

use std::path::{Path, PathBuf};

use eframe::egui::{Align, Context, Layout, Ui};
use turnkey_files::{SaveEntry, SaveFolder};
use turnkey_platform::{SystemTime, storage, time_since};

use super::{Popup, entered, list_height};
use crate::screen::{Destination, Request};
use crate::shell::Services;
use crate::theme::icons;
use crate::widgets::{
    Button, Dialog, Row, caption, focused_field, footer, list, marked, muted, plural,
};

/// Asks for a name to save under.
pub(crate) struct SaveGame {
    name: String,
    /// The game's own file, which may be replaced without a warning.
    home: Option<PathBuf>,
    saves: Vec<SaveEntry>,
    then: Option<Destination>,
    is_new: bool,
    /// Whether it asks because the game's own file now holds another game.
    pub(crate) was_replaced: bool,
}

impl SaveGame {
    /// Suggests the game's name, with a number after it if another game has that.
    pub(crate) fn new(
        name: &str,
        home: Option<&Path>,
        then: Option<Destination>,
        folder: &SaveFolder,
    ) -> Self {
        let is_free = |name: &String| {
            let path = folder.path_of(name);
            !storage().exists(&path) || Some(path.as_path()) == home
        };
        let numbered = (2..1000).map(|number| format!("{name} {number}"));
        let name =
            std::iter::once(name.to_owned()).chain(numbered).find(is_free).unwrap_or_default();
        let saves = folder.list().into_iter().filter(|save| !save.is_autosave).collect();
        Self {
            name,
            home: home.map(Path::to_owned),
            saves,
            then,
            is_new: true,
            was_replaced: false,
        }
    }
}

impl Popup for SaveGame {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        Dialog::new("Save game", 480.0).show(ctx, Request::Back, |ui| {
            if self.was_replaced {
                ui.label(muted(
                    "Another window has saved over this game's file, so choose a name.",
                ));
            }
            focused_field(ui, &mut self.name, "Name", &mut self.is_new);
            let path = services.saves.path_of(self.name.trim());
            if !self.saves.is_empty() {
                caption(ui, "Or replace one of these");
                let same = self.saves.iter().position(|save| save.path == path);
                if let Some(index) = rows(ui, &self.saves, same, list_height(ctx, 260.0, 192.0)) {
                    self.name = self.saves[index].name.clone();
                }
            }
            let replaces = storage().exists(&path) && Some(&path) != self.home.as_ref();
            footer(ui, |ui| {
                let is_named = !self.name.trim().is_empty();
                let button = Button::primary(if replaces { "Replace" } else { "Save" });
                let save = ui.add_enabled(is_named, button).clicked() || (is_named && entered(ui));
                let cancel = ui.add(Button::new("Cancel")).clicked();
                if replaces {
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        let bad = services.settings.signals().bad;
                        marked(ui, icons::WARNING, bad, "Another game has that name.");
                    });
                }
                let request = save.then(|| Request::SaveTo { path, then: self.then.clone() });
                request.or(cancel.then_some(Request::Back))
            })
        })
    }
}

/// A list of saves. Returns the row that was clicked.
fn rows(ui: &mut Ui, saves: &[SaveEntry], chosen: Option<usize>, height: f32) -> Option<usize> {
    let mut clicked = None;
    list(ui, height, |ui, scroll| {
        scroll.show(ui, |ui| {
            for (index, save) in saves.iter().enumerate() {
                let age = age(save.modified);
                let row = Row::new(icons::FILE, &save.name).remark(&age).on(chosen == Some(index));
                if ui.add(row).clicked() {
                    clicked = Some(index);
                }
            }
        });
    });
    clicked
}

/// How long ago something was, roughly.
pub(crate) fn age(then: SystemTime) -> String {
    match time_since(then).as_secs() / 60 {
        0 => "just now".to_owned(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..1440 => format!("{} ago", plural(minutes / 60, "hour")),
        minutes => format!("{} ago", plural(minutes / 1440, "day")),
    }
}
