//! The panels that are read: the log, the author's card, and faults in the files.

use eframe::egui::{Label, Rect, RichText, Ui};
use turnkey_files::source::Severity;

use super::{Corner, MARGIN, SIDE_WIDTH};
use crate::dungeon::log::Tone;
use crate::dungeon::{DungeonScreen, icons};
use crate::faults::report;
use crate::theme::colour::{self, Signals};
use crate::theme::{self, font};
use crate::widgets::{
    IconButton, caption, marked, muted, panel, plural, scroll_within, small_icon, strong, well,
};

const FIRST_HELP: &str =
    "Click a tile to walk there, or use the keys. Walk into things to open, pull or strike them.";
const LOG_HEIGHT: f32 = 112.0;

impl DungeonScreen {
    pub(super) fn messages(&self, ui: &Ui, corner: Corner, signals: Signals) {
        panel(ui, "messages", corner, MARGIN, |ui| {
            ui.set_width(SIDE_WIDTH + if ui.content_rect().width() < 1100.0 { 0.0 } else { 40.0 });
            caption(ui, "Messages");
            scroll_within(LOG_HEIGHT).auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                for (message, is_new) in self.log.history() {
                    let tint = match message.tone {
                        Tone::Good => signals.good,
                        Tone::Bad => signals.bad,
                        Tone::Plain | Tone::Story => colour::TEXT,
                    };
                    let tint = tint.gamma_multiply(if is_new { 1.0 } else { 0.75 });
                    ui.label(RichText::new(&message.text).color(tint));
                }
                if self.log.history().next().is_none() {
                    ui.label(muted(FIRST_HELP));
                }
            });
        });
    }

    /// Returns the area that it covers.
    pub(super) fn story_card(&mut self, ui: &Ui, corner: Corner) -> Rect {
        let story = self.log.card().collect::<Vec<_>>().join("\n");
        if story.is_empty() {
            return Rect::ZERO;
        }
        let width = (ui.content_rect().width() - 700.0).clamp(240.0, 520.0);
        panel(ui, "story", corner, MARGIN, |ui| {
            ui.horizontal_top(|ui| {
                // The icon and the first line are level with the middle of the button.
                ui.vertical(|ui| {
                    ui.add_space(8.0);
                    small_icon(ui, icons::SCROLL, colour::ACCENT);
                });
                ui.vertical(|ui| {
                    ui.set_width(width);
                    ui.add_space(7.0);
                    scroll_within(160.0)
                        .show(ui, |ui| ui.label(RichText::new(story).line_height(Some(19.0))));
                });
                if ui.add(IconButton::new(theme::icons::CLOSE, "Put away")).clicked() {
                    self.log.close_card();
                }
            });
        })
        .response
        .rect
    }

    /// Returns the area that it covers.
    pub(super) fn faults(&self, ui: &Ui, corner: Corner, signals: Signals) -> Rect {
        let faults = &self.reloader.faults;
        let errors = faults.iter().filter(|fault| fault.severity == Severity::Error).count() as u64;
        let (tint, summary) = match (errors, faults.len() as u64) {
            (0, warnings) => {
                (colour::ACCENT, format!("Reloaded, with {}", plural(warnings, "warning")))
            }
            _ => (
                signals.bad,
                format!("{} in the files. This is the last good version.", plural(errors, "error")),
            ),
        };
        let width = (ui.content_rect().width() - 580.0).clamp(300.0, 720.0);
        // If there are only warnings, the room shows the new files, and the author wants to see it.
        let height = if errors == 0 { 96.0 } else { 230.0 };
        panel(ui, "faults", corner, MARGIN, |ui| {
            ui.set_width(width);
            marked(ui, theme::icons::WARNING, tint, strong(summary));
            let text = RichText::new(report(faults)).font(font::code());
            well(ui, height, |ui| _ = ui.add(Label::new(text).selectable(true)));
            ui.label(muted("Save a file to read them again. Esc hides this."));
        })
        .response
        .rect
    }
}
