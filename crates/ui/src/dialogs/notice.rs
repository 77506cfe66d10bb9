//! Errors and warnings that the player must read.

use eframe::egui::{Context, Frame, Label, RichText, ScrollArea};

use super::{Popup, entered, list_height};
use crate::screen::Request;
use crate::shell::Services;
use crate::theme::{RADIUS, colour, font};
use crate::widgets::{Button, Dialog, footer, muted};

/// A message with one button.
pub(crate) struct Notice {
    title: &'static str,
    summary: String,
    details: RichText,
}

impl Notice {
    /// Something that failed. The cause may quote a line of a file with a caret under it.
    pub(crate) fn error(title: &'static str, summary: String, cause: impl ToString) -> Self {
        let cause = cause.to_string();
        let font = if cause.trim_end().contains('\n') { font::code() } else { font::body() };
        Self { title, summary, details: RichText::new(cause.trim_end()).font(font) }
    }

    /// What was left out or changed when a file was opened.
    pub(crate) fn warnings(name: &str, warnings: &[String]) -> Self {
        let lines: Vec<_> = warnings.iter().map(|warning| format!("•  {warning}")).collect();
        Self {
            title: "Opened, with notes",
            summary: format!("“{name}” is ready to play. The file itself is never changed."),
            details: RichText::new(lines.join("\n")).line_height(Some(21.0)),
        }
    }
}

impl Popup for Notice {
    fn show(&mut self, ctx: &Context, _: &mut Services) -> Option<Request> {
        Dialog::new(self.title, 620.0).show(ctx, Request::Back, |ui| {
            ui.label(muted(&self.summary));
            Frame::new().fill(colour::SUNKEN).corner_radius(RADIUS).inner_margin(12).show(
                ui,
                |ui| {
                    let scroll = ScrollArea::vertical().max_height(list_height(ctx, 220.0, 340.0));
                    scroll.auto_shrink([false, true]).show(ui, |ui| {
                        ui.add(Label::new(self.details.clone()).selectable(true));
                    });
                },
            );
            let done = footer(ui, |ui| ui.add(Button::primary("OK")).clicked() || entered(ui));
            done.then_some(Request::Back)
        })
    }
}
