//! The forecast on the floor. Each kind of danger has a pattern or a sign of its own.

use eframe::egui::{Align2, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};
use turnkey_dungeon::Command;
use turnkey_grid::{Dir, Point};
use turnkey_render::{Pattern, Scene};

use super::forecast::Risk;
use super::labels::tag;
use super::{DungeonScreen, icons};
use crate::canvas::{mark, to_screen};
use crate::theme::colour::{self, Signals};
use crate::theme::font;

impl DungeonScreen {
    /// Cones stay while a turn is acted out, or they would flicker at every step.
    pub(super) fn mark_cones(&self, scene: &mut Scene) {
        for (tiles, alpha, pattern) in [
            (&self.forecast.watched, 120, Pattern::Fill),
            (&self.forecast.watched, 200, Pattern::Outline),
            (&self.forecast.watched_next, 210, Pattern::Dot),
        ] {
            for tile in tiles.iter().filter(|tile| self.view.shows(**tile)) {
                scene.mark(tile.on(0), mark(colour::CAUTION, alpha, pattern).underfoot());
            }
        }
    }

    /// Stripes each tile on which the hero would be hurt.
    pub(super) fn mark_danger(&self, scene: &mut Scene, signals: Signals) {
        let forecast = &self.forecast;
        let rising = forecast.spikes.iter().filter(|spikes| *spikes.1 == 1).map(|spikes| spikes.0);
        let blows = forecast.risks.iter().filter(|risk| risk.damage > 0).map(|risk| &risk.tile);
        let mut tiles: Vec<_> = forecast.aimed_at.keys().chain(rising).chain(blows).collect();
        tiles.sort();
        tiles.dedup();
        for tile in tiles.into_iter().filter(|tile| self.view.shows(**tile)) {
            scene.mark(tile.on(0), mark(signals.bad, 220, Pattern::Hatch).underfoot());
        }
    }

    /// The spikes' counts, the way that each attack travels, and what each step would cost.
    pub(super) fn paint_warnings(&self, painter: &Painter, signals: Signals) {
        let (forecast, game) = (&self.forecast, self.game());
        // These are painted over the picture, so they keep off anyone's feet.
        let is_clear = |tile: Point| {
            self.view.shows(tile)
                && tile != game.hero().at
                && forecast.risk_on(tile).is_none()
                && game.enemies().iter().all(|enemy| enemy.at != tile)
        };
        for (&tile, turns) in forecast.spikes.iter().filter(|spikes| is_clear(*spikes.0)) {
            let (fill, ink) = match turns {
                1 => (signals.bad, colour::INK),
                _ => (colour::SUNKEN.gamma_multiply(0.85), colour::TEXT),
            };
            let at = self.place_of(tile);
            painter.circle_filled(at, 8.5, fill);
            painter.text(at, Align2::CENTER_CENTER, turns, font::tag(), ink);
        }
        for (&tile, dir) in &forecast.aimed_at {
            if let Some(dir) =
                dir.filter(|_| !forecast.spikes.contains_key(&tile) && is_clear(tile))
            {
                self.chevron(painter, tile, dir);
            }
        }
        for risk in forecast.risks.iter().filter(|risk| self.view.shows(risk.tile)) {
            self.risk_badge(painter, risk, signals);
        }
    }

    /// A glow along the window's edge.
    pub(super) fn paint_alarm(&self, painter: &Painter, window: Rect, signals: Signals) {
        for step in (1..=8_u8).filter(|_| self.game().alarm() > 0) {
            let glow = Stroke::new(f32::from(step) * 3.0, signals.bad.gamma_multiply(0.07));
            painter.rect_stroke(window, 0, glow, StrokeKind::Inside);
        }
    }

    /// The middle of a tile's floor, on screen.
    pub(super) fn place_of(&self, tile: Point) -> Pos2 {
        to_screen(self.camera.project_tile(tile))
    }

    fn chevron(&self, painter: &Painter, tile: Point, dir: Dir) {
        let middle = self.place_of(tile);
        let [ahead, aside] =
            [dir, dir.clockwise()].map(|way| self.place_of(tile.step(way)) - middle);
        let points = vec![
            middle - ahead * 0.1 + aside * 0.2,
            middle + ahead * 0.14,
            middle - ahead * 0.1 - aside * 0.2,
        ];
        painter.line(points.clone(), Stroke::new(5.5, colour::SUNKEN));
        painter.line(points, Stroke::new(2.5, colour::TEXT));
    }

    fn risk_badge(&self, painter: &Painter, risk: &Risk, signals: Signals) {
        let is_underfoot = risk.command == Command::Wait;
        let at = self.place_of(risk.tile) + vec2(0.0, if is_underfoot { 16.0 } else { 0.0 });
        if risk.damage > 0 {
            let cost = if risk.is_caught { "Caught".into() } else { format!("−{}", risk.damage) };
            tag(painter, at, cost, signals.bad);
        } else if risk.is_seen {
            painter.circle(at, 11.0, colour::SUNKEN, Stroke::new(1.5, colour::CAUTION));
            icons::EYE.paint(painter, at, 15.0, colour::CAUTION);
        }
    }
}
