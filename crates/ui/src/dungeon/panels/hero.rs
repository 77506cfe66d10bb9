//! The hero's life, strength, armour and items.

use eframe::egui::{Color32, Sense, Ui, vec2};
use turnkey_dungeon::{Command, Dungeon, ItemId};

use super::{Corner, MARGIN, SIDE_WIDTH};
use crate::dungeon::{DungeonScreen, icons};
use crate::screen::Shell;
use crate::theme::{self, Icon, colour};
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
            let height = (ui.content_rect().height() - 460.0).max(70.0);
            scroll_within(height).show(ui, |ui| self.items(ui));
        });
    }

    /// A click on a potion drinks it.
    fn items(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let game = &self.adventure.game;
        if game.items().next().is_none() {
            ui.label(muted("You carry nothing."));
        }
        for (id, count) in game.items() {
            let (item, (icon, power, help)) = (game.dungeon().item(id), use_of(game.dungeon(), id));
            let title = capital(&item.title);
            let name = if count > 1 { format!("{title} ×{count}") } else { title.clone() };
            let row = ui.add(Row::new(icon, &name).tint(colour::ACCENT).remark(&power).plain());
            if tooltip(row, &title, "", help).clicked() && item.heal > 0 {
                self.steering.queue(Command::Drink(id));
            }
        }
    }
}

/// An item's icon, its power in brief, and a sentence on it.
fn use_of(dungeon: &Dungeon, id: ItemId) -> (Icon, String, &'static str) {
    let item = dungeon.item(id);
    if item.heal > 0 {
        (icons::POTION, format!("+{}", item.heal), "Click to drink it, and regain life.")
    } else if item.strength > 0 {
        (icons::SWORD, format!("+{}", item.strength), "Your best weapon adds to your strength.")
    } else if item.armour > 0 {
        (icons::SHIELD, format!("+{}", item.armour), "Each piece adds to your armour.")
    } else if !dungeon.is_key(id) {
        (icons::GEM, String::new(), "A treasure.")
    } else if item.reusable {
        (theme::icons::KEY, String::new(), "Opens every door that needs it.")
    } else {
        (theme::icons::KEY, String::new(), "Opens one door, and is spent.")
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
