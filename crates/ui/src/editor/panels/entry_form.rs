//! The form of one entry of the Dungeon page.

use eframe::egui::Ui;
use turnkey_editor::{Command, Kind, Subject, Value};

use super::inspector::heading;
use super::spaced;
use crate::editor::form::{Menu, Offer, row};
use crate::editor::{Editor, icons};
use crate::theme::{self};
use crate::widgets::{IconButton, Row};

impl Editor {
    /// A heading, with a button that deletes the subject if it can be deleted.
    fn subject_heading(&mut self, ui: &mut Ui, subject: &Subject, title: &str, can_go: bool) {
        let name = format!("Delete: {title}");
        if heading(
            ui,
            title,
            "",
            Vec::from_iter(can_go.then(|| IconButton::new(icons::BIN, &name))),
        )
        .is_some()
        {
            self.orders.push(Command::Delete(subject.clone()));
        }
    }

    pub(super) fn entry_form(&mut self, ui: &mut Ui, subject: &Subject) {
        if let Subject::Phase(file, name, _) = subject {
            return self.entry_form(ui, &Subject::Enemy(file.clone(), name.clone()));
        }
        let (title, name, can_go) = match subject {
            Subject::World(_) => ("The world".into(), None, false),
            Subject::Alarm(_) => ("The alarm".into(), None, false),
            Subject::Sounds(_) => ("Sounds".into(), None, false),
            Subject::Props(_) => ("Models of things".into(), None, false),
            Subject::Item(_, name) | Subject::Enemy(_, name) => (spaced(name), Some(name), true),
            Subject::Switch(_, name) => ("Switch".into(), Some(name), false),
            Subject::Objective(_, index) => (format!("Objective {}", index + 1), None, true),
            Subject::Symbol(_, letter) => (format!("The character {letter}"), None, true),
            _ => (self.dungeon_name(&self.dungeon), None, false),
        };
        self.subject_heading(ui, subject, &title, can_go);
        name.into_iter().for_each(|name| self.rename_field(ui, subject, "In the files", name));
        self.form(ui, subject);
        let keys = self.project.files().keys(subject).unwrap_or(Value::EMPTY);
        let format = self.project.files().tileset(subject.file()).map_or(2, |it| it.format);
        match subject {
            Subject::Enemy(file, name) if format > 1 => {
                let phases = keys.all("phase").len();
                (0..phases).for_each(|it| {
                    self.part(
                        ui,
                        &Subject::Phase(file.clone(), name.clone(), it),
                        &format!("Phase {}", it + 1),
                    )
                });
                if ui
                    .add(Row::new(theme::icons::PLUS, "Add a phase").plain().height(28.0))
                    .clicked()
                {
                    self.orders.push(Command::Add(Subject::Phase(
                        file.clone(),
                        name.clone(),
                        phases,
                    )));
                }
            }
            Subject::Symbol(file, letter) => {
                let thing = |kind| Subject::SymbolThing(file.clone(), *letter, kind);
                let (placed, others): (Vec<_>, Vec<_>) =
                    Kind::all().partition(|it| self.project.files().keys(&thing(*it)).is_some());
                let others: Vec<_> =
                    others.into_iter().filter(|kind| format > 1 || *kind == Kind::Prop).collect();
                row(ui, "Places", "What stands on each tile that has this character.", |ui| {
                    let menu = Menu {
                        name: "Places",
                        text: "Add",
                        picture: None,
                        is_faint: true,
                        own: "",
                    };
                    let chosen = menu
                        .show(ui, || others.iter().map(|kind| Offer::new(kind.name())).collect());
                    self.orders.extend(
                        others
                            .iter()
                            .find(|it| Some(it.name()) == chosen.as_deref())
                            .map(|it| Command::Add(thing(*it))),
                    );
                });
                placed
                    .into_iter()
                    .for_each(|kind| self.part(ui, &thing(kind), &spaced(kind.name())));
            }
            _ => {}
        }
    }

    fn part(&mut self, ui: &mut Ui, subject: &Subject, title: &str) {
        ui.separator();
        self.subject_heading(ui, subject, title, true);
        self.form(ui, subject);
    }
}
