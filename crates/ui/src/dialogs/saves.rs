//! The Save and Load dialogs.

use std::path::{Path, PathBuf};

use eframe::egui::{Align, Context, Layout, Response, Ui};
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
}

/// Lists the saves, the newest first.
pub(crate) struct LoadGame {
    saves: Vec<SaveEntry>,
    chosen: usize,
    /// Whether Delete has been clicked once.
    deleting: bool,
    /// What came of the last deletion.
    note: String,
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
        Self { name, home: home.map(Path::to_owned), saves, then, is_new: true }
    }
}

impl Popup for SaveGame {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        Dialog::new("Save game", 480.0).show(ctx, Request::Back, |ui| {
            focused_field(ui, &mut self.name, "Name", &mut self.is_new);
            let path = services.saves.path_of(self.name.trim());
            if !self.saves.is_empty() {
                caption(ui, "Or replace one of these");
                let same = self.saves.iter().position(|save| save.path == path);
                if let Some((index, _)) =
                    rows(ui, &self.saves, same, list_height(ctx, 260.0, 192.0))
                {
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

impl LoadGame {
    /// Starts with the newest chosen.
    pub(crate) fn new(folder: &SaveFolder) -> Self {
        Self { saves: folder.list(), chosen: 0, deleting: false, note: String::new() }
    }

    fn delete_button(&mut self, ui: &mut Ui, services: &Services) {
        let save = self.saves.get(self.chosen);
        let button = Button::new(if self.deleting { "Delete for good?" } else { "Delete" });
        let clicked = ui.add_enabled(save.is_some(), button).clicked();
        let Some(save) = save.filter(|_| clicked) else { return };
        if std::mem::replace(&mut self.deleting, true) {
            let note = match storage().remove_file(&save.path) {
                Ok(()) => format!("Deleted “{}”.", save.name),
                Err(cause) => format!("“{}” could not be deleted: {cause}.", save.name),
            };
            *self = Self { note, ..Self::new(&services.saves) };
        }
    }
}

impl Popup for LoadGame {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        Dialog::new("Load game", 520.0).show(ctx, Request::Back, |ui| {
            let mut load = false;
            if let Some((index, row)) =
                rows(ui, &self.saves, Some(self.chosen), list_height(ctx, 190.0, 320.0))
            {
                (self.chosen, self.deleting, load) = (index, false, row.double_clicked());
            }
            // The line is kept while it is empty, so that the buttons stay where they are.
            ui.label(muted(&self.note));
            footer(ui, |ui| {
                load |= ui.add_enabled(!self.saves.is_empty(), Button::primary("Load")).clicked();
                if ui.add(Button::new("Cancel")).clicked() {
                    return Some(Request::Back);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    self.delete_button(ui, services)
                });
                let save = self.saves.get(self.chosen).filter(|_| load || entered(ui))?;
                Some(Request::Go(Destination::File(save.path.clone())))
            })
        })
    }
}

/// A list of saves. Returns the row that was clicked.
fn rows(
    ui: &mut Ui,
    saves: &[SaveEntry],
    chosen: Option<usize>,
    height: f32,
) -> Option<(usize, Response)> {
    let mut clicked = None;
    list(ui, height, |ui, scroll| {
        scroll.show(ui, |ui| {
            if saves.is_empty() {
                ui.centered_and_justified(|ui| ui.label(muted("Nothing has been saved yet.")));
            }
            for (index, save) in saves.iter().enumerate() {
                let (icon, kind) = match (save.is_rescue, save.is_autosave) {
                    (true, _) => (icons::CLOCK, "Rescued, "),
                    (_, true) => (icons::CLOCK, "Autosave, "),
                    _ => (icons::FILE, ""),
                };
                let remark = format!("{kind}{}", age(save.modified));
                let row =
                    ui.add(Row::new(icon, &save.name).remark(&remark).on(chosen == Some(index)));
                if row.clicked() {
                    clicked = Some((index, row));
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
