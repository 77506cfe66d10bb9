//! The choice of overlay, and its legend.

use eframe::egui::{Align2, Color32, Rect, RichText, Sense, Stroke, Ui, Vec2, pos2, vec2};
use turnkey_prison::{Access, RuleOption};
use turnkey_render::Pattern;

use crate::prison::networks::Wiring;
use crate::prison::overlay::Theme;
use crate::prison::{PrisonScreen, contraband};
use crate::theme::colour::{self, Signals};
use crate::theme::{font, icons};
use crate::widgets::{Swatch, marked, muted, panel, plural, priced_chip, segments, tooltip};

/// The least width, and the usual one.
const WIDTH: (f32, f32) = (344.0, 400.0);
/// The width that a button needs for the longest name of an overlay.
const BUTTON_WIDTH: f32 = 88.0;
const RIM: f32 = 18.0;
/// By their places in [`Access::ALL`].
const WALKERS: [(usize, &str); 5] = [
    (Access::Guard as usize, "Guard"),
    (Access::Low as usize, "Low"),
    (Access::Medium as usize, "Medium"),
    (Access::High as usize, "High"),
    (Access::Runaway as usize, "Runaway"),
];

impl PrisonScreen {
    /// Draws it at the bottom of a space, as near to `x` as fits. In a narrow
    /// window it waits while a page takes its place.
    pub(super) fn legend(&mut self, ui: &Ui, space: Rect, x: f32, signals: Signals) {
        let room = space.width() - RIM;
        let Some(theme) = self.overlay.on_show().filter(|_| room >= WIDTH.0) else { return };
        let mut themes = Theme::all(self.prison.rules());
        themes.retain(|_| self.overlay.for_tool.is_none());
        // It hides least of the map with all its buttons in one row, where there is room for that.
        let one_row = BUTTON_WIDTH * themes.len() as f32;
        let (width, rows) = if one_row <= room { (one_row, 1) } else { (0.0, 2) };
        let width = width.max(WIDTH.1).min(room);
        let half = (width + RIM) / 2.0;
        let bottom = pos2(x.min(space.right() - half).max(space.left() + half), space.bottom());
        panel(ui, "legend", (Align2::CENTER_BOTTOM, bottom), 8, |ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
            if theme == Theme::Access {
                segments(ui, &mut self.overlay.access, &WALKERS);
            }
            match theme {
                Theme::Contraband => self.contraband_sources(ui),
                _ => self.samples(ui, theme, signals),
            }
            self.shortfalls(ui, signals);
            let hint = match theme {
                Theme::Security => "Dashes show a runaway's way out, and dots a tunnel.",
                Theme::Access => {
                    "Choose a walker or a risk. With Inspect, click a tile to start from."
                }
                Theme::Sectors => "Every prisoner may walk on what is not marked.",
                Theme::Sight => "What guards see from where they are now. Dashes are patrols.",
                Theme::Traffic => "Where people have walked in the last few hours.",
                Theme::Supply(_) => {
                    "Signs give load/capacity. Dashes are dead; arrows change level."
                }
                Theme::Contraband => {
                    "Each arrow runs from a source to where a knife or tool was found."
                }
            };
            ui.label(muted(hint).font(font::small()));
            for row in themes.chunks(themes.len().div_ceil(rows).max(1)) {
                segments(ui, &mut self.overlay.theme, row);
            }
        });
    }

    fn samples(&self, ui: &mut Ui, theme: Theme, signals: Signals) {
        let mut legend = theme.legend(signals);
        // The last line is the dark, which only a game with utilities has.
        if theme == Theme::Sight && !self.prison.rules().has(RuleOption::Utilities) {
            legend.pop();
        }
        ui.horizontal(|ui| {
            for (name, colour, pattern) in legend {
                sample(ui, colour, pattern);
                ui.label(RichText::new(name).font(font::small()));
                ui.add_space(4.0);
            }
        });
    }

    /// How many objects of the whole prison go without each utility that is shown.
    fn shortfalls(&self, ui: &mut Ui, signals: Signals) {
        let wirings = self.overlay.survey(self.view.level()).into_iter().flat_map(|it| &it.wirings);
        let count = |it: &Wiring| {
            format!("{} without {}", plural(it.lacking as u64, "object"), it.utility.name())
        };
        let counts: Vec<_> = wirings.filter(|it| it.lacking > 0).map(count).collect();
        if !counts.is_empty() {
            marked(
                ui,
                icons::WARNING,
                signals.bad,
                RichText::new(counts.join(", ")).font(font::small()),
            );
        }
    }

    /// A row for each source, which leads to it, and advice on the worst.
    fn contraband_sources(&mut self, ui: &mut Ui) {
        let sources = contraband::sources(&self.prison);
        let Some((worst, ..)) = sources.first().copied() else {
            ui.label("Nothing has been found yet. Searches, metal detectors and dogs find it.");
            return;
        };
        ui.horizontal(|ui| {
            for (source, count, at) in sources {
                let (name, advice) = contraband::source_words(source);
                let finds = plural(count as u64, "find");
                let chip =
                    priced_chip(ui, [name, &finds], &Swatch::None, WIDTH.0 / 4.0 - 5.0, false);
                if tooltip(chip, name, "", advice).clicked() {
                    self.view.go_to(at);
                }
            }
        });
        ui.label(
            RichText::new(contraband::source_words(worst).1)
                .font(font::small())
                .color(colour::ACCENT),
        );
    }
}

fn sample(ui: &mut Ui, colour: Color32, pattern: Pattern) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 3, if pattern == Pattern::Fill { colour } else { colour::RAISED });
    if pattern == Pattern::Dot {
        painter.circle_filled(rect.center(), 3.5, colour);
    } else if pattern == Pattern::Checks {
        painter.rect_filled(rect, 3, colour.lerp_to_gamma(colour::MUTED, 0.6));
        for corner in [rect.min, rect.max] {
            painter.rect_filled(Rect::from_two_pos(corner, rect.center()), 1, colour);
        }
    } else if pattern == Pattern::Hatch {
        for shift in [-8.0, 0.0, 8.0].map(|x| vec2(x, 0.0)) {
            let ends = [rect.left_bottom() + shift, rect.right_top() + shift];
            painter.line_segment(ends, Stroke::new(2.5, colour));
        }
    }
}
