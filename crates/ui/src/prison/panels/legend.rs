//! The choice of overlay, and its legend.

use eframe::egui::{Align2, Color32, Rect, RichText, Sense, Stroke, Ui, Vec2, pos2, vec2};
use turnkey_prison::Access;
use turnkey_render::Pattern;

use crate::prison::PrisonScreen;
use crate::prison::overlay::Theme;
use crate::theme::colour::{self, Signals};
use crate::theme::font;
use crate::widgets::{muted, panel, segments};

const WIDTH: f32 = 380.0;
const THEMES: [(Theme, &str); 5] = [
    (Theme::Security, "Security"),
    (Theme::Access, "Access"),
    (Theme::Sectors, "Sectors"),
    (Theme::Sight, "Sight"),
    (Theme::Traffic, "Traffic"),
];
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
        let overlay = &mut self.overlay;
        let Some(theme) = overlay.on_show().filter(|_| span.span() >= 0.0) else { return };
        let bottom = pos2(span.clamp(x), space.bottom());
        panel(ui, "legend", (Align2::CENTER_BOTTOM, bottom), 8, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
            if theme == Theme::Access {
                segments(ui, &mut overlay.access, &WALKERS);
            }
            ui.horizontal(|ui| {
                for (name, colour, pattern) in theme.legend(signals) {
                    sample(ui, colour, pattern);
                    ui.label(RichText::new(name).font(font::small()));
                    ui.add_space(4.0);
                }
            });
            let hint = match theme {
                Theme::Security => "Dashes show a runaway's way out, and dots a tunnel.",
                Theme::Access => {
                    "Choose a walker or a risk. With Inspect, click a tile to start from."
                }
                Theme::Sectors => "Every prisoner may walk on what is not marked.",
                Theme::Sight => "What guards see from where they are now. Dashes are patrols.",
                Theme::Traffic => "Where people have walked in the last few hours.",
            };
            ui.label(muted(hint).font(font::small()));
            if overlay.for_tool.is_none() {
                segments(ui, &mut overlay.theme, &THEMES);
            }
        });
    }
}

fn sample(ui: &mut Ui, colour: Color32, pattern: Pattern) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 3, if pattern == Pattern::Fill { colour } else { colour::RAISED });
    if pattern == Pattern::Dot {
        painter.circle_filled(rect.center(), 3.5, colour);
    } else if pattern == Pattern::Checks {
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
