//! What is painted over the room: enemies' life, prices, and words and numbers that rise from a blow.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};
use glam::Vec3;
use turnkey_dungeon::{Actor, Enemy, Fixture, Spot};
use turnkey_grid::Rect as Area;
use turnkey_render::{Figure, News, Popup};

use super::DungeonScreen;
use crate::canvas::to_screen;
use crate::theme::colour::{self, Signals};
use crate::theme::font;
use crate::widgets::{capital, outline};

/// A ware shows its price to a hero within this many tiles.
const TAG_RANGE: u16 = 4;

impl DungeonScreen {
    pub(super) fn label(&self, painter: &Painter, signals: Signals) {
        self.price_tags(painter);
        for figure in self.view.figures()[1..].iter().filter(|it| self.view.shows_figure(it)) {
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
        let enemy = self.game().enemies().iter().find(|enemy| enemy.actor() == figure.who);
        let is_watcher = enemy.is_some_and(|enemy| enemy.traits(self.game().dungeon()).watch > 0);
        // A watcher is meant to be slipped past and not fought, so its life is shown only once it
        // has been hurt.
        let needs_no_bar = is_watcher && figure.life == figure.full_life
            || self.bosses().any(|boss| boss.0.who == figure.who);
        if !needs_no_bar {
            let filled = bar.width() * figure.life as f32 / figure.full_life as f32;
            painter.rect_filled(bar.expand(1.5), 4, colour::SUNKEN);
            painter.rect_filled(bar.with_max_x(bar.left() + filled), 3, signals.bad);
            let beside = (bar.left_center() - vec2(5.0, 0.0), Align2::RIGHT_CENTER);
            outlined(painter, beside, &figure.life.to_string(), font::tag(), colour::TEXT);
        }
        let Some(enemy) = enemy.filter(|_| !self.view.is_busy()) else { return };
        let above =
            if needs_no_bar { bar.center_bottom() } else { bar.center_top() - vec2(0.0, 3.0) };
        if enemy.aim.is_some() {
            outlined(
                painter,
                (above, Align2::CENTER_BOTTOM),
                "!",
                font::display(24.0),
                colour::ACCENT,
            );
        } else if let Some(state) = self.state_of(enemy) {
            tag(painter, above - vec2(0.0, 10.0), state, colour::CAUTION);
        }
    }

    /// What matters most about an enemy that is not about to attack.
    fn state_of(&self, enemy: &Enemy) -> Option<String> {
        if enemy.dazed() > 0 {
            Some(format!("Dazed for {}", enemy.dazed()))
        } else if self.forecast.summoners.contains(&enemy.actor()) {
            Some("Summoning".to_owned())
        } else {
            let pocket = self.game().pocket(enemy);
            let item = self.game().dungeon().item(*pocket.first()?);
            let name = item.plural.clone().unwrap_or_else(|| item.counted(1));
            let more =
                if pocket.iter().all(|other| *other == pocket[0]) { "" } else { ", and more" };
            Some(format!("Carries {name}{more}"))
        }
    }

    fn price_tags(&self, painter: &Painter) {
        let (game, hero) = (self.game(), self.game().hero());
        let near = Area::at(hero.at).grown(TAG_RANGE).points().filter(|at| self.view.shows(*at));
        for at in near.filter(|_| self.view.shows_hero(game)) {
            let spot = Spot::new(hero.room, at);
            let Some(Fixture::Ware(trade)) = game.fixture(spot) else { continue };
            if game.stock(spot) > 0 {
                let price = game.dungeon().describe_items(trade.wants.iter().copied());
                tag(painter, self.place_of(at) + vec2(0.0, 4.0), price, colour::CAUTION);
            }
        }
    }

    fn popup(&self, painter: &Painter, popup: &Popup, signals: Signals) {
        let (text, size, tint) = match popup.news {
            News::Hurt(Actor::Hero, damage) => (format!("−{damage}"), 26.0, signals.bad),
            News::Hurt(_, damage) => (format!("−{damage}"), 22.0, colour::TEXT),
            News::Healed(healed) => (format!("+{healed}"), 24.0, signals.good),
            News::Found(item, count) => {
                let item = self.game().dungeon().item(item);
                let counted = item.plural.as_ref().map(|_| format!("+{}", item.counted(count)));
                (counted.unwrap_or_else(|| capital(&item.title)), 16.0, colour::ACCENT)
            }
            News::Parried => ("Blocked".to_owned(), 17.0, colour::TEXT),
            News::Spotted => ("Alarm!".to_owned(), 22.0, signals.bad),
            News::Caught => ("Caught!".to_owned(), 26.0, signals.bad),
            News::Robbed => ("Picked".to_owned(), 16.0, signals.good),
            News::Discovered => ("A secret door!".to_owned(), 18.0, signals.good),
            News::Groped => ("Too dark".to_owned(), 16.0, colour::MUTED),
            News::Changed(phase) => (format!("Phase {}", phase + 2), 24.0, colour::ACCENT),
            News::Missed => ("Miss".to_owned(), 16.0, colour::MUTED),
        };
        let lowest = if matches!(popup.news, News::Found(..)) { 1.2 } else { 0.9 };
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

/// Small words on a dark plate, which can be read against any floor.
pub(super) fn tag(painter: &Painter, middle: Pos2, words: String, tint: Color32) {
    let text = painter.layout_no_wrap(words, font::tag(), tint);
    let plate = Rect::from_center_size(middle, text.size() + vec2(11.0, 4.0));
    painter.rect(plate, 6, colour::SUNKEN, Stroke::new(1.0, tint), StrokeKind::Outside);
    painter.galley(middle - text.size() / 2.0, text, tint);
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
