//! Turnkey's own dialog for finding a file, for where the system has none.

use std::path::{Path, PathBuf};

use eframe::egui::{Context, ScrollArea, Ui};
use turnkey_platform::storage;

use super::folder::{Entry, Wanted, entries, first_folder, resolve};
use super::{Popup, entered, list_height};
use crate::screen::Request;
use crate::shell::Services;
use crate::theme::{Icon, colour, icons};
use crate::widgets::{Button, Dialog, IconButton, Row, focused_field, footer, list, marked, muted};

/// The Open a file dialog.
pub(crate) struct Browser {
    wanted: Wanted,
    folder: PathBuf,
    entries: Vec<Entry>,
    places: Vec<(Icon, &'static str, PathBuf)>,
    typed: String,
    fault: Option<String>,
    /// Whether the path is to take the keyboard, so that the player can just type.
    wants_keys: bool,
}

impl Browser {
    /// Starts where the last file came from, or else in the working folder.
    pub(crate) fn new(services: &Services, wanted: Wanted) -> Self {
        let places = [
            (icons::HOME, "Home folder", std::env::home_dir()),
            (icons::FOLDER, "Working folder", storage().canonicalize(Path::new(".")).ok()),
            (icons::SAVE, "Saves folder", Some(services.saves.root().to_owned())),
        ];
        let places = places.into_iter().filter_map(|(icon, name, path)| {
            Some((icon, name, path.filter(|path| storage().is_dir(path))?))
        });
        let mut browser = Self {
            wanted,
            folder: PathBuf::new(),
            entries: Vec::new(),
            places: places.collect(),
            typed: String::new(),
            fault: None,
            wants_keys: true,
        };
        browser.enter(&first_folder(&services.settings));
        browser
    }

    fn enter(&mut self, folder: &Path) {
        let folder = storage().canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
        match entries(&folder, self.wanted) {
            Ok(entries) => {
                self.typed = folder.display().to_string();
                (self.folder, self.entries, self.fault) = (folder, entries, None);
            }
            Err(error) => self.fault = Some(format!("That folder cannot be read: {error}.")),
        }
    }

    /// Goes into a folder, or asks for a file to be opened.
    fn follow(&mut self, path: PathBuf, services: &mut Services) -> Option<Request> {
        self.wants_keys = true;
        if storage().is_dir(&path) {
            self.enter(&path);
            None
        } else if storage().exists(&path) {
            Some(self.wanted.open(path, &mut services.settings))
        } else {
            self.fault = Some("There is no file or folder of that name.".to_owned());
            None
        }
    }

    fn address_bar(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let mut chosen = None;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let up = IconButton::new(icons::UP, "Up one folder");
            if ui.add_enabled(self.folder.parent().is_some(), up).clicked() {
                chosen = self.folder.parent().map(Path::to_owned);
            }
            for (icon, name, path) in &self.places {
                if ui.add(IconButton::new(*icon, name)).clicked() {
                    chosen = Some(path.clone());
                }
            }
            focused_field(ui, &mut self.typed, "Type a path", &mut self.wants_keys);
        });
        chosen
    }

    fn rows(&self, ui: &mut Ui, scroll: ScrollArea) -> Option<PathBuf> {
        let mut chosen = None;
        let scroll = scroll.id_salt(&self.folder);
        scroll.show_rows(ui, 32.0, self.entries.len().max(1), |ui, shown| {
            let Some(entries) = self.entries.get(shown) else {
                ui.centered_and_justified(|ui| ui.label(muted("Nothing here can be opened.")));
                return;
            };
            for entry in entries {
                let row = match entry.kind {
                    Some(kind) => {
                        Row::new(icons::FILE, &entry.name).tint(colour::ACCENT).remark(kind)
                    }
                    None => Row::new(icons::FOLDER, &entry.name),
                };
                let response = ui.add(row);
                // The second click of a double click would land on whatever has come into view.
                if response.clicked() && !response.double_clicked() {
                    chosen = Some(entry.path.clone());
                }
            }
        });
        chosen
    }

    fn status(&self, ui: &mut Ui, services: &Services) {
        if let Some(fault) = &self.fault {
            marked(ui, icons::WARNING, services.settings.signals().bad, fault);
        } else if self.wanted == Wanted::Dungeon {
            ui.label(muted("Choose its dungeon.toml or world.toml."));
        } else {
            ui.label(muted("Click a file, or type its path and press Enter."));
        }
    }
}

impl Popup for Browser {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        Dialog::new(self.wanted.title(), 640.0).show(ctx, Request::Back, |ui| {
            let place = self.address_bar(ui);
            let row = list(ui, list_height(ctx, 230.0, 352.0), |ui, scroll| self.rows(ui, scroll));
            self.status(ui, services);
            let typed = resolve(&self.typed, &self.folder);
            let (open, cancel) = footer(ui, |ui| {
                let open = ui.add_enabled(typed != self.folder, Button::primary("Open")).clicked();
                (open || entered(ui), ui.add(Button::new("Cancel")).clicked())
            });
            if cancel {
                return Some(Request::Back);
            }
            self.follow(place.or(row).or(open.then_some(typed))?, services)
        })
    }
}
