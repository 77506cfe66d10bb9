//! The pause menu, and the question that guards unsaved work.

use eframe::egui::Context;

use super::{Popup, entered};
use crate::editor::{actions::EDIT, icons::BRUSH};
use crate::keys::{Scope, actions};
use crate::screen::{Destination, Request};
use crate::shell::Services;
use crate::theme::icons;
use crate::widgets::{Button, Dialog, Row, footer, muted};

/// The pause menu.
pub(crate) struct Menu(pub(crate) Scope);

/// Asks what to do with unsaved work.
pub(crate) struct Guard {
    pub(crate) name: String,
    pub(crate) destination: Destination,
}

impl Popup for Menu {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        let key = |action| services.keys().label(action);
        let entries = [
            (icons::PLAY, "Resume", "Esc".to_owned(), Request::Back),
            (icons::SAVE, "Save", key(&actions::SAVE), Request::Save { then: None }),
            (icons::FILE, "Save as", String::new(), Request::SaveAs),
            (icons::LABEL, "Export as a script", String::new(), Request::Export),
            (icons::KEY, "Break out", "Play it as a dungeon".to_owned(), Request::BreakOut),
            (BRUSH, "Edit this dungeon", key(&EDIT), Request::Edit),
            (BRUSH, "Edit another dungeon", String::new(), Request::Workshop),
            (icons::LINK, "Copy a link to this dungeon", String::new(), Request::CopyLink),
            (icons::LOAD, "Load", key(&actions::LOAD), Request::Load),
            (icons::FOLDER, "Open a file", key(&actions::OPEN), Request::Browse),
            (icons::SAVE, "Your files", String::new(), Request::YourFiles),
            (icons::SETTINGS, "Settings", String::new(), Request::Settings),
            (icons::KEYBOARD, "Keys", key(&actions::SHOW_KEYS), Request::Keys),
            (icons::HOME, "Title screen", String::new(), Request::Go(Destination::Title)),
            (icons::QUIT, "Quit", String::new(), Request::Go(Destination::Desktop)),
        ];
        let in_page = services.page.is_some();
        let is_offered = |entry: &(_, _, _, Request)| match entry.3 {
            Request::Export | Request::BreakOut => self.0 == Scope::Prison,
            Request::Edit => self.0 == Scope::Dungeon,
            Request::Workshop => self.0 == Scope::Editor,
            Request::SaveAs | Request::Load => self.0 != Scope::Editor,
            Request::CopyLink => in_page && self.0 != Scope::Prison,
            Request::YourFiles => in_page,
            Request::Go(Destination::Desktop) => !in_page,
            _ => true,
        };
        let title = if self.0 == Scope::Editor { "Menu" } else { "Paused" };
        Dialog::new(title, 280.0).show(ctx, Request::Back, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let mut chosen = None;
            for (icon, name, key, request) in entries.into_iter().filter(is_offered) {
                if ui.add(Row::large(icon, name).remark(&key)).clicked() {
                    chosen = Some(request);
                }
            }
            chosen
        })
    }
}

impl Popup for Guard {
    fn show(&mut self, ctx: &Context, _: &mut Services) -> Option<Request> {
        Dialog::new("Save your changes?", 400.0).show(ctx, Request::Back, |ui| {
            ui.label(muted(format!("“{}” has changes that are not saved yet.", self.name)));
            footer(ui, |ui| {
                let save = ui.add(Button::primary("Save")).clicked() || entered(ui);
                let discard = ui.add(Button::new("Don't save")).clicked();
                let cancel = ui.add(Button::new("Cancel")).clicked();
                if save {
                    Some(Request::Save { then: Some(self.destination.clone()) })
                } else if discard {
                    Some(Request::Abandon(self.destination.clone()))
                } else {
                    cancel.then_some(Request::Back)
                }
            })
        })
    }
}
