//! The right column: a palette, or the form of the selection or the room.

use eframe::egui::{Align, Id, Label, Layout, RichText, Ui, vec2};
use turnkey_editor::{Command, FilePath, Kind, Spot, Subject, Topic, stem};

use super::{Page, spaced};
use crate::editor::form::{Entry, labelled};
use crate::editor::tool::Tool;
use crate::editor::{Editor, Selection, actions, icons};
use crate::screen::Shell;
use crate::theme::{self, Icon, font};
use crate::widgets::{IconButton, Row, muted, scroll_within};

/// A title with buttons after it. Returns the place of the one that was clicked.
pub(super) fn heading(
    ui: &mut Ui,
    title: &str,
    remark: &str,
    buttons: Vec<IconButton<'_>>,
) -> Option<usize> {
    let mut clicked = None;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 32.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (index, button) in buttons.into_iter().enumerate().rev() {
                clicked = clicked.or(ui.add(button).clicked().then_some(index));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 8.0;
                ui.add(Label::new(RichText::new(title).font(font::menu())).truncate());
                ui.add(Label::new(muted(remark).small()).truncate());
            });
        },
    );
    clicked
}

fn link(ui: &mut Ui, icon: Icon, text: &str) -> bool {
    ui.add(Row::new(icon, text).plain().height(28.0)).clicked()
}

impl Editor {
    pub(super) fn inspector(&mut self, ui: &mut Ui, height: f32, shell: &mut Shell<'_>) {
        let Some(path) = self.room.clone() else {
            ui.label(muted("There is no room."));
            return;
        };
        let room = self.room().filter(|_| self.page == Page::Room);
        let scroll = |name: &str, height: f32| {
            scroll_within(height).id_salt(name).auto_shrink([false, true])
        };
        match (&room, self.tool, self.selection) {
            (Some(room), tool, _) if tool.paints() => {
                _ = scroll("tiles", height).show(ui, |ui| self.tile_palette(ui, room, shell))
            }
            (Some(room), Tool::Things, Selection::Thing(at, kind)) if has_much_to_say(kind) => {
                let top = scroll("things", (height * 0.5).floor())
                    .show(ui, |ui| self.thing_palette(ui, room, shell));
                ui.separator();
                let left = height - top.inner_rect.height() - 17.0;
                scroll("placed", left)
                    .show(ui, |ui| self.thing_form(ui, Spot::new(&path, at), kind, shell));
            }
            (Some(room), Tool::Things, _) => {
                _ = scroll("things", height).show(ui, |ui| self.thing_palette(ui, room, shell))
            }
            (Some(_), _, Selection::Thing(at, kind)) => {
                scroll("thing", height)
                    .show(ui, |ui| self.thing_form(ui, Spot::new(&path, at), kind, shell));
            }
            (Some(_), _, Selection::Area(area)) => {
                let copy = IconButton::new(icons::COPY, "Copy")
                    .key("Ctrl+C")
                    .help("Copies the tiles and their things, but not the links of doors.");
                let buttons =
                    vec![copy, IconButton::action(icons::BIN, &actions::DELETE, shell.keys)];
                match heading(
                    ui,
                    "Selection",
                    &format!("{} × {}", area.width(), area.height()),
                    buttons,
                ) {
                    Some(0) => _ = self.copy(ui.ctx(), shell.toasts),
                    Some(_) => self.delete_selection(),
                    None => {}
                }
                self.paste_button(ui, shell);
            }
            _ => _ = scroll("room", height).show(ui, |ui| self.room_form(ui, &path, shell)),
        }
    }

    fn paste_button(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        if self.clipping.is_some()
            && ui
                .add(Row::new(icons::COPY, "Paste").plain().height(28.0).remark("Ctrl+V"))
                .clicked()
        {
            self.begin_paste(shell.toasts);
        }
    }

    /// A field for the name that the files know something by.
    pub(super) fn rename_field(&mut self, ui: &mut Ui, subject: &Subject, label: &str, name: &str) {
        labelled(
            ui,
            label,
            "",
            "Its name in the files. Changing it changes every file that refers to it.",
            |ui, id| {
                let (entry, subject) = (
                    Entry {
                        id: Id::unique((subject, "rename")),
                        text: name,
                        hint: "",
                        is_long: false,
                    },
                    subject.clone(),
                );
                self.entry(ui, entry, move |name| {
                    Ok(Command::Rename(subject.clone(), name.into()))
                })
                .labelled_by(id);
            },
        );
    }

    fn room_form(&mut self, ui: &mut Ui, path: &FilePath, shell: &mut Shell<'_>) {
        let (subject, rect) = (Subject::Room(path.clone()), self.room().map(|room| room.rect()));
        let buttons = vec![
            IconButton::new(icons::COPY, "Duplicate the room")
                .help("Makes another like it, with its doors unlinked."),
            IconButton::new(icons::BIN, "Delete the room")
                .help("Removes it, and the doors that lead to it."),
        ];
        let size =
            rect.map(|rect| format!("{} × {}", rect.width(), rect.height())).unwrap_or_default();
        let commands = [Command::Duplicate(path.clone()), Command::Delete(subject.clone())];
        self.orders
            .extend(heading(ui, "Room", &size, buttons).map(|index| commands[index].clone()));
        if rect.is_some() {
            self.rename_field(ui, &subject, "File", stem(path));
            self.form(ui, &subject);
            self.paste_button(ui, shell);
        }
    }

    fn thing_form(&mut self, ui: &mut Ui, spot: Spot, kind: Kind, shell: &mut Shell<'_>) {
        let Some(thing) = self.room().and_then(|room| room.thing(spot.at, kind)) else { return };
        let subject = Subject::Thing(spot.clone(), kind);
        let delete = IconButton::action(icons::BIN, &actions::DELETE, shell.keys);
        if heading(ui, &spaced(kind.name()), &format!("at {}", spot.at), vec![delete]).is_some() {
            self.orders.push(Command::Delete(subject.clone()));
        }
        self.form(ui, &subject);
        let (files, links) = (self.project.files(), self.project.files().links(&spot.room));
        let own_kind = thing
            .keys
            .text("kind")
            .and_then(|name| files.declared(&self.dungeon, Topic::Enemy, name));
        if let Some(enemy) =
            own_kind.filter(|_| link(ui, theme::icons::SETTINGS, "Life and behaviour"))
        {
            (self.page, self.catalogue.entry) = (Page::Dungeon, Some(enemy));
        }
        let to = links.way(&spot, kind).and_then(|way| way.to.as_ref());
        if let Some(to) = to.filter(|_| link(ui, theme::icons::DOOR, "Go to the other side")) {
            self.go_to(to, Some(kind));
        }
    }
}

/// Whether a thing that has just been placed is likely to want its form filled in.
fn has_much_to_say(kind: Kind) -> bool {
    matches!(kind, Kind::Chest | Kind::Sign | Kind::Character)
}
