//! The line along the top: the room's name, and under it a boss's life and the alarm.

use eframe::egui::{Align2, Area, Frame, Id, Label, Pos2, Rect, RichText, Sense, Stroke, Ui, vec2};
use turnkey_dungeon::{Actor, EnemyKind};
use turnkey_render::Figure;

use super::SIDE_WIDTH;
use crate::dungeon::{DungeonScreen, icons};
use crate::theme::colour::{self, Signals};
use crate::theme::font;
use crate::widgets::{capital, muted, plural, small_icon, strong};

const BOSS_BAR: f32 = 240.0;
/// Any more bosses have the small bars of other enemies.
const MOST_BOSSES: usize = 2;

impl DungeonScreen {
    /// Returns the area that it covers.
    pub(super) fn banner(&self, ui: &Ui, top: Pos2, signals: Signals) -> Rect {
        let width = ui.content_rect().width() - 2.0 * SIDE_WIDTH - 140.0;
        let mut covered = plate(ui, 0, top, |ui| {
            ui.set_max_width(width);
            let title = RichText::new(&self.view.room(self.game()).title);
            ui.add(Label::new(title.font(font::heading())).truncate());
        });
        for (index, (figure, kind)) in self.bosses().enumerate() {
            let bar = |ui: &mut Ui| boss_bar(ui, figure, kind, signals);
            covered |= plate(ui, 2 + index, covered.center_bottom() + vec2(0.0, 2.0), bar);
        }
        if self.game().alarm() > 0 {
            covered |= plate(ui, 1, covered.center_bottom() + vec2(0.0, 2.0), |ui| {
                small_icon(ui, icons::BELL, signals.bad);
                ui.label(strong("Alarm!").color(signals.bad));
                ui.label(format!("Keep out of sight for {}.", plural(self.game().alarm(), "turn")));
            });
        }
        covered
    }

    /// The enemies that have phases.
    pub(in crate::dungeon) fn bosses(&self) -> impl Iterator<Item = (&Figure, &EnemyKind)> {
        let figures = self.view.figures().iter().filter(|figure| self.view.shows_figure(figure));
        let enemies = figures.filter_map(|figure| match figure.who {
            Actor::Enemy { kind, .. } => Some((figure, self.game().dungeon().kind(kind))),
            _ => None,
        });
        enemies.filter(|(_, kind)| !kind.phases.is_empty()).take(MOST_BOSSES)
    }
}

/// A row on a faint ground, which takes no clicks.
fn plate(ui: &Ui, number: usize, top: Pos2, row: impl FnOnce(&mut Ui)) -> Rect {
    let area = Area::new(Id::unique(("banner", number))).interactable(false).fade_in(false);
    let shown = area.pivot(Align2::CENTER_TOP).fixed_pos(top).show(ui.ctx(), |ui| {
        let plate = Frame::new().fill(colour::SUNKEN.gamma_multiply(0.7)).corner_radius(10);
        ui.spacing_mut().interact_size.y = 16.0;
        plate.inner_margin(vec2(14.0, 5.0)).show(ui, |ui| ui.horizontal(row));
    });
    shown.response.rect
}

/// A notch shows where each phase begins.
fn boss_bar(ui: &mut Ui, figure: &Figure, kind: &EnemyKind, signals: Signals) {
    ui.scope(|ui| {
        ui.set_max_width(130.0);
        ui.add(Label::new(strong(capital(&kind.title))).truncate());
    });
    let (bar, _) = ui.allocate_exact_size(vec2(BOSS_BAR, 11.0), Sense::hover());
    let x = |life: u32| bar.left() + bar.width() * (life as f32 / figure.full_life as f32).min(1.0);
    ui.painter().rect_filled(bar.expand(1.5), 6, colour::HOVERED);
    ui.painter().rect_filled(bar.with_max_x(x(figure.life)), 5, signals.bad);
    for phase in &kind.phases {
        ui.painter().vline(
            x(phase.life),
            bar.y_range().expand(3.0),
            Stroke::new(2.0, colour::TEXT),
        );
    }
    ui.label(muted(format!("{} / {}", figure.life, figure.full_life)));
}
