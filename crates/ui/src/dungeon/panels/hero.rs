//! The hero's life, strength, armour and items.

use eframe::egui::{Color32, Sense, Ui, vec2};
use turnkey_dungeon::Command;

use super::uses::Use;
use super::{Corner, MARGIN, SIDE_WIDTH};
use crate::dungeon::aiming::Weapon;
use crate::dungeon::{DungeonScreen, icons};
use crate::keys::Keys;
use crate::screen::Shell;
use crate::theme::{Icon, colour};
use crate::widgets::{Row, capital, muted, panel, scroll_within, small_icon, strong, tooltip};

/// The hero is in danger at this share of full life, or less.
const LOW_LIFE: f32 = 0.3;

impl DungeonScreen {
    pub(super) fn hero_panel(&mut self, ui: &Ui, corner: Corner, shell: &Shell<'_>) {
        let signals = shell.settings.signals();
        panel(ui, "hero", corner, MARGIN, |ui| {
            ui.set_width(SIDE_WIDTH);
            ui.spacing_mut().item_spacing = vec2(6.0, 7.0);
            ui.spacing_mut().interact_size.y = 16.0;
            let (life, full) = (self.view.figures()[0].life, self.game().full_life());
            let share = (life as f32 / full as f32).min(1.0);
            ui.horizontal(|ui| {
                small_icon(ui, icons::HEART, signals.bad);
                ui.label(strong(format!("Life {life} / {full}")));
            });
            meter(ui, share, if share > LOW_LIFE { signals.good } else { signals.bad });
            ui.horizontal(|ui| {
                let (strength, armour) = (self.game().strength(), self.game().armour());
                figure(
                    ui,
                    icons::SWORD,
                    "Strength",
                    strength,
                    "What your blows take, less the enemy's armour.",
                );
                ui.add_space(10.0);
                figure(
                    ui,
                    icons::SHIELD,
                    "Armour",
                    armour,
                    "Comes off each blow that you take, down to 1.",
                );
            });
            let height = (ui.content_rect().height() - 390.0).max(70.0);
            scroll_within(height).show(ui, |ui| self.items(ui, shell.keys));
        });
    }

    /// A click on a potion drinks it, and one on a bow or a bomb takes aim.
    fn items(&mut self, ui: &mut Ui, keys: Keys<'_>) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let game = &self.adventure.game;
        if game.items().next().is_none() {
            ui.label(muted("You carry nothing."));
        }
        let mut items: Vec<_> =
            game.items().map(|(id, count)| (id, count, Use::of(id, game.dungeon()))).collect();
        items.sort_by_key(|item| item.2.rank);
        for (id, count, Use { icon, power, help, .. }) in items {
            let item = game.dungeon().item(id);
            let title = capital(&item.title);
            let name = match (&item.plural, count) {
                (Some(_), _) => item.counted(count),
                (None, 1) => title.clone(),
                (None, _) => format!("{title} ×{count}"),
            };
            let weapon = Weapon::ALL.into_iter().find(|weapon| weapon.held(game) == Some(id));
            let key = weapon.map(|weapon| keys.label(weapon.action())).unwrap_or_default();
            let row =
                Row::new(icon, &name).tint(colour::ACCENT).remark(&power).plain().height(26.0);
            if tooltip(ui.add(row), &title, &key, &help).clicked() {
                match weapon {
                    _ if item.heal > 0 => self.steering.queue(Command::Drink(id)),
                    Some(weapon) => self.steering.ready(weapon),
                    None => {}
                }
            }
        }
    }
}

fn figure(ui: &mut Ui, icon: Icon, name: &str, value: u32, help: &str) {
    small_icon(ui, icon, colour::MUTED);
    tooltip(ui.label(format!("{name} {value}")), name, "", help);
}

fn meter(ui: &mut Ui, share: f32, tint: Color32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 9.0), Sense::hover());
    ui.painter().rect_filled(rect, 5, colour::SUNKEN);
    ui.painter().rect_filled(rect.with_max_x(rect.left() + rect.width() * share), 5, tint);
}
