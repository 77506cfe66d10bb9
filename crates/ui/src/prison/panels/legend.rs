//! The choice of overlay, and its legend.

use eframe::egui::{Align2, Color32, Rect, RichText, Sense, Stroke, Ui, Vec2, pos2, vec2};
use turnkey_prison::{Access, RuleOption};
use turnkey_render::Pattern;

use crate::prison::overlay::Theme;
use crate::prison::{PrisonScreen, contraband};
use crate::theme::colour::{self, Signals};
use crate::theme::{font, icons};
use crate::widgets::{Swatch, marked, muted, panel, plural, priced_chip, segments, tooltip};

const WIDTH: f32 = 380.0;
const MOST_IN_A_ROW: usize = 5;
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
        let span = space.x_range().shrink(WIDTH / 2.0 + 9.0);
        let Some(theme) = self.overlay.on_show().filter(|_| span.span() >= 0.0) else { return };
        let bottom = pos2(span.clamp(x), space.bottom());
        panel(ui, "legend", (Align2::CENTER_BOTTOM, bottom), 8, |ui| {
            ui.set_width(WIDTH);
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
                    "Dashed lines are dead, and arrows lead to another level. Each sign gives a network's load and capacity."
                }
                Theme::Contraband => {
                    "Each arrow runs from a source to where a knife or tool was found."
                }
            };
            ui.label(muted(hint).font(font::small()));
            if self.overlay.for_tool.is_none() {
                let themes = Theme::all(self.prison.rules());
                let rows = themes.len().div_ceil(MOST_IN_A_ROW);
                for row in themes.chunks(themes.len().div_ceil(rows)) {
                    segments(ui, &mut self.overlay.theme, row);
                }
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
        for wiring in wirings.filter(|it| it.lacking > 0) {
            let count = plural(wiring.lacking as u64, "object");
            let text = RichText::new(format!("{count} without {}", wiring.utility.name()));
            marked(ui, icons::WARNING, signals.bad, text.font(font::small()));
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
                let chip = priced_chip(ui, [name, &finds], &Swatch::None, WIDTH / 4.0 - 5.0, false);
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
