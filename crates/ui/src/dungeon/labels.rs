//! What is painted over the room: enemies' life, and numbers that rise from a blow.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, vec2};
use glam::Vec3;
use turnkey_dungeon::Actor;
use turnkey_render::{Figure, News, Popup};

use super::DungeonScreen;
use crate::canvas::to_screen;
use crate::theme::colour::{self, Signals};
use crate::theme::font;
use crate::widgets::{capital, outline};

impl DungeonScreen {
    pub(super) fn label(&self, painter: &Painter, signals: Signals) {
        for figure in self.view.figures().iter().filter(|figure| figure.who != Actor::Hero) {
            self.life_bar(painter, figure, signals);
        }
        self.view.popups().for_each(|popup| self.popup(painter, popup, signals));
    }

    fn life_bar(&self, painter: &Painter, figure: &Figure, signals: Signals) {
        let centre =
            to_screen(self.camera.project(figure.at + Vec3::Z * figure.height)) - vec2(0.0, 14.0);
        let bar = Rect::from_center_size(
            centre,
            vec2((self.camera.scale() * 0.55).clamp(22.0, 46.0), 5.0),
        );
        if figure.life == 0 || !painter.clip_rect().intersects(bar) {
            return;
        }
        let filled = bar.width() * figure.life as f32 / figure.full_life as f32;
        painter.rect_filled(bar.expand(1.5), 4, colour::SUNKEN);
        painter.rect_filled(bar.with_max_x(bar.left() + filled), 3, signals.bad);
        let beside = bar.left_center() - vec2(5.0, 0.0);
        outlined(
            painter,
            (beside, Align2::RIGHT_CENTER),
            &figure.life.to_string(),
            font::tag(),
            colour::TEXT,
        );
        let aims = self
            .game()
            .enemies()
            .iter()
            .any(|enemy| enemy.actor() == figure.who && enemy.aim.is_some());
        if aims && !self.view.is_busy() {
            outlined(
                painter,
                (bar.center_top(), Align2::CENTER_BOTTOM),
                "!",
                font::display(24.0),
                colour::ACCENT,
            );
        }
    }

    fn popup(&self, painter: &Painter, popup: &Popup, signals: Signals) {
        let (text, size, tint) = match popup.news {
            News::Hurt(Actor::Hero, damage) => (format!("−{damage}"), 26.0, signals.bad),
            News::Hurt(_, damage) => (format!("−{damage}"), 22.0, colour::TEXT),
            News::Healed(healed) => (format!("+{healed}"), 24.0, signals.good),
            News::Found(item) => {
                (capital(&self.game().dungeon().item(item).title), 16.0, colour::ACCENT)
            }
            _ => ("Miss".to_owned(), 16.0, colour::MUTED),
        };
        let lowest = if matches!(popup.news, News::Found(_)) { 1.2 } else { 0.9 };
        let spot = popup.at + Vec3::Z * (lowest + popup.age);
        let tint = tint.gamma_multiply(((1.0 - popup.age) * 4.0).min(1.0));
        outlined(
            painter,
            (to_screen(self.camera.project(spot)), Align2::CENTER_BOTTOM),
            &text,
            font::display(size),
            tint,
        );
    }
}

fn outlined(
    painter: &Painter,
    (at, anchor): (Pos2, Align2),
    text: &str,
    font: FontId,
    tint: Color32,
) {
    let text = painter.layout_no_wrap(text.to_owned(), font, tint);
    let corner = anchor.anchor_size(at, text.size()).min;
    outline(painter, corner, &text, tint.a() / 4 * 3);
    painter.galley(corner, text, tint);
}
