//! The panels that are read: the log, the author's card, and what is known of the files.

use eframe::egui::{Align2, Color32, Label, Rect, RichText, Ui, Vec2, vec2};
use turnkey_dungeon::Proof;
use turnkey_files::dungeon::Verdict;
use turnkey_files::source::Severity;

use super::{Corner, MARGIN, SIDE_WIDTH, is_narrow};
use crate::dungeon::checker::Check;
use crate::dungeon::log::Tone;
use crate::dungeon::{DungeonScreen, icons};
use crate::faults::report;
use crate::theme::colour::{self, Signals};
use crate::theme::{self, Icon, font};
use crate::widgets::{
    IconButton, caption, marked, muted, panel, plural, scroll_within, strong, well,
};

const FIRST_HELP: &str =
    "Click a tile to walk there, or use the keys. Walk into things to open, pull or strike them.";
const LOG_HEIGHT: f32 = 112.0;

impl DungeonScreen {
    pub(super) fn messages(&self, ui: &Ui, corner: Corner, signals: Signals) {
        panel(ui, "messages", corner, MARGIN, |ui| {
            ui.set_width(SIDE_WIDTH + if is_narrow(ui) || self.is_map_large { 0.0 } else { 40.0 });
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

    /// It keeps to the side, where it hides nothing of the room.
    pub(super) fn story_card(&mut self, ui: &Ui, space: Rect) {
        let story = self.log.card().collect::<Vec<_>>().join("\n\n");
        if card(ui, space, (icons::SCROLL, colour::ACCENT, "Story"), &story) {
            self.log.close_card();
        }
    }

    /// The checker's verdict on the files as they were last saved.
    pub(super) fn check_card(&mut self, ui: &Ui, space: Rect, signals: Signals) {
        let (heading, words) = match &self.reloader.checker.status {
            None => return,
            Some(Check::Running) => (
                (theme::icons::CLOCK, colour::MUTED, "Checking"),
                "You can play on meanwhile.".into(),
            ),
            Some(Check::Done(verdict)) => {
                (headline(verdict, signals), verdict.summary(self.game().seed()))
            }
            Some(Check::Failed(cause)) => (
                (theme::icons::WARNING, signals.bad, "Not checked"),
                format!("The check failed: {cause}."),
            ),
        };
        if card(ui, space, heading, &words) {
            self.reloader.checker.status = None;
        }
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

type Heading = (Icon, Color32, &'static str);

/// Only a game that was played to its end earns the tick.
fn headline(verdict: &Verdict, signals: Signals) -> Heading {
    let warning = theme::icons::WARNING;
    match (verdict.proof, verdict.winnable, verdict.can_be_lost) {
        (Proof::Played, _, Some(true)) => (warning, colour::CAUTION, "Has a dead end"),
        (Proof::Played, ..) => (theme::icons::TICK, signals.good, "Can be won"),
        (Proof::Impossible, ..) => (warning, signals.bad, "Cannot be won"),
        (_, Some(true), _) if verdict.route.is_none() => {
            (theme::icons::FLAG, colour::MUTED, "Nothing to win")
        }
        _ => (warning, colour::CAUTION, "Not settled"),
    }
}

/// Some words at the top right of a space. Says whether the player put them away.
fn card(ui: &Ui, space: Rect, (icon, tint, heading): Heading, words: &str) -> bool {
    let shown = panel(ui, "card", (Align2::RIGHT_TOP, space.right_top()), MARGIN, |ui| {
        ui.set_width(SIDE_WIDTH);
        ui.spacing_mut().interact_size.y = 16.0;
        let corner = ui.max_rect().right_top() - vec2(26.0, 8.0);
        marked(ui, icon, tint, strong(heading).color(tint));
        let words = RichText::new(words).line_height(Some(19.0));
        scroll_within(space.height() - 52.0).show(ui, |ui| ui.label(words));
        let close = IconButton::new(theme::icons::CLOSE, "Put away");
        ui.place(Rect::from_min_size(corner, Vec2::splat(32.0)), close).clicked()
    });
    shown.inner
}
