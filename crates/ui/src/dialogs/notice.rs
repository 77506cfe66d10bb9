//! Errors and warnings that the player must read.

use eframe::egui::{Context, Label, RichText};

use super::{Popup, entered, list_height};
use crate::screen::Request;
use crate::shell::Services;
use crate::theme::font;
use crate::widgets::{Button, Dialog, footer, muted, well};

/// A message with one button.
pub(crate) struct Notice {
    title: &'static str,
    summary: String,
    details: Vec<RichText>,
}

impl Notice {
    /// Something that failed. The cause may quote a line of a file with a caret under it.
    pub(crate) fn error(title: &'static str, summary: String, cause: impl ToString) -> Self {
        let cause = cause.to_string();
        let font = if cause.trim_end().contains('\n') { font::code() } else { font::body() };
        Self { title, summary, details: vec![RichText::new(cause.trim_end()).font(font)] }
    }

    /// Something that worked, with a detail that can be copied.
    pub(crate) fn new(title: &'static str, summary: String, detail: impl ToString) -> Self {
        Self { title, summary, details: vec![RichText::new(detail.to_string())] }
    }

    /// What was left out or changed when a file was opened.
    pub(crate) fn warnings(name: &str, warnings: &[String]) -> Self {
        Self {
            title: "Opened, with notes",
            summary: format!("“{name}” is ready to play."),
            details: warnings.iter().map(RichText::new).collect(),
        }
    }
}

impl Popup for Notice {
    fn show(&mut self, ctx: &Context, _: &mut Services) -> Option<Request> {
        Dialog::new(self.title, 620.0).show(ctx, Request::Back, |ui| {
            ui.label(muted(&self.summary));
            well(ui, list_height(ctx, 220.0, 340.0), |ui| {
                for (index, paragraph) in self.details.iter().enumerate() {
                    if index > 0 {
                        ui.separator();
                    }
                    ui.add(Label::new(paragraph.clone()).selectable(true));
                }
            });
            let done = footer(ui, |ui| ui.add(Button::primary("OK")).clicked() || entered(ui));
            done.then_some(Request::Back)
        })
    }
}
