//! Forms. `turnkey-editor` describes their fields, and this gives each kind of field its controls.

mod lists;
mod menu;
mod names;
mod typing;

use eframe::egui::{Id, Ui};
use turnkey_editor::{Command, Field, Input, Subject, Value};

pub(super) use lists::list_entry;
pub(super) use menu::{Menu, Offer, Picture, choose, labelled, row};
pub(super) use typing::{Entry, Fields};

use super::Editor;
use super::panels::spaced;
use crate::widgets::{check_box, muted, tooltip};

/// One field of one subject, with its value.
#[derive(Clone)]
struct Line {
    subject: Subject,
    field: &'static Field,
    value: Option<Value>,
    /// What holds without a value.
    usual: Option<Value>,
    format: u32,
}

impl Line {
    fn set(&self, value: Option<Value>) -> Command {
        Command::Set { subject: self.subject.clone(), key: self.field.key, value }
    }

    fn values(&self) -> Vec<Value> {
        self.value.as_ref().map_or(Vec::new(), |value| value.many().to_vec())
    }
}

/// A value as it is typed: a text as it is, and a range as `3-5`.
fn typed(value: Option<&Value>) -> String {
    let part = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let mut parts: Vec<_> = value.into_iter().flat_map(Value::many).map(part).collect();
    parts.dedup();
    parts.join("-")
}

fn read(line: &Line, text: &str) -> Result<Command, String> {
    let numbers = || {
        text.split(['-', '–', ',', ' '])
            .filter(|it| !it.is_empty())
            .map(|it| it.parse().map(Value::Integer))
    };
    Ok(line.set(match line.field.input {
        _ if text.trim().is_empty() => None,
        // What is no number is handed on, and the gate says what the key must be.
        Input::Number(..) => Some(text.trim().parse().map_or(text.into(), Value::Integer)),
        Input::Roll(_) if text.trim().starts_with('-') => Some(text.into()),
        Input::Roll(_) => {
            numbers().collect::<Result<_, _>>().map_or(Some(text.into()), Value::one_or_list)
        }
        _ => Some(text.into()),
    }))
}

impl Editor {
    pub(super) fn form(&mut self, ui: &mut Ui, subject: &Subject) {
        let files = self.project.files();
        let Some(keys) = files.keys(subject) else { return };
        let format = files.tileset(subject.file()).map_or(2, |tileset| tileset.format);
        let is_shown = |field: &&Field| {
            field.format <= format && !matches!(field.input, Input::Part | Input::Drawn)
        };
        let line = |field: &'static Field| Line {
            subject: subject.clone(),
            field,
            value: keys.get(field.key).cloned(),
            usual: files.usual(subject, field),
            format,
        };
        let lines: Vec<_> = subject.fields().iter().filter(is_shown).map(line).collect();
        ui.spacing_mut().item_spacing.y = 5.0;
        for line in &lines {
            ui.push_id((subject, line.field.key), |ui| self.line(ui, line));
        }
        let is_known = |key: &str| {
            subject.fields().iter().any(|it| it.key == key)
                || turnkey_editor::Kind::all().any(|it| it.name() == key)
        };
        let others: Vec<_> = keys
            .entries()
            .iter()
            .map(|entry| entry.0.as_str())
            .filter(|key| !is_known(key))
            .collect();
        if !others.is_empty() {
            ui.label(muted(format!("Kept as written: {}", others.join(", "))).small());
        }
    }

    fn line(&mut self, ui: &mut Ui, line: &Line) {
        let Field { key, label, help, input, .. } = *line.field;
        if input == Input::Flag {
            let usual = line.usual == Some(true.into());
            let mut is_on = line.value.as_ref().map_or(usual, |value| *value == true.into());
            if tooltip(check_box(ui, &mut is_on, label), label, key, help).clicked() {
                self.orders.push(line.set((is_on != usual).then_some(is_on.into())));
            }
            return;
        }
        labelled(ui, &spaced(label), key, help, |ui, name| match input {
            Input::Line | Input::Text | Input::Number(..) | Input::Roll(_) => {
                let (text, hint, own) =
                    (typed(line.value.as_ref()), typed(line.usual.as_ref()), line.clone());
                let entry = Entry {
                    id: Id::unique((&line.subject, key)),
                    text: &text,
                    hint: &hint,
                    is_long: input == Input::Text,
                };
                self.entry(ui, entry, move |text| read(&own, text)).labelled_by(name);
            }
            Input::Pages => self.pages(ui, line, name),
            Input::Items
            | Input::Files
            | Input::Switches
            | Input::Choices(_)
            | Input::Designs
            | Input::Path => self.list(ui, line),
            Input::Dungeons => self.order(ui, line),
            Input::Target => self.target(ui, line),
            _ => self.one_name(ui, line),
        });
    }

    /// A field for each page, and one for a new page. An emptied page goes.
    fn pages(&mut self, ui: &mut Ui, line: &Line, name: Id) {
        let pages = line.values();
        for index in 0..=pages.len() {
            let (text, own) = (typed(pages.get(index)), line.clone());
            let hint = if index == 0 { "" } else { "Another page" };
            let entry = Entry {
                id: Id::unique((&line.subject, line.field.key, index)),
                text: &text,
                hint,
                is_long: true,
            };
            let read = move |text: &str| {
                let mut pages = own.values();
                pages.splice(
                    index..pages.len().min(index + 1),
                    (!text.trim().is_empty()).then(|| text.into()),
                );
                Ok(own.set(Value::one_or_list(pages)))
            };
            self.entry(ui, entry, read).labelled_by(name);
        }
    }
}
