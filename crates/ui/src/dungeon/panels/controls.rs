//! A button for each key, with the key beside it, as the moves run slantwise on screen.

use eframe::egui::{RichText, Ui};
use turnkey_dungeon::{Command, Status};
use turnkey_grid::Dir;

use super::is_narrow;
use crate::dungeon::aiming::Weapon;
use crate::dungeon::{DungeonScreen, actions, icons};
use crate::keys::{Action, Keys};
use crate::screen::Shell;
use crate::theme::{self, Icon, colour, font};
use crate::widgets::{IconButton, divider};

impl DungeonScreen {
    pub(super) fn controls(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let (keys, can_act) = (shell.keys, self.is_in_play());
        let plain =
            |ui: &mut Ui, icon, action, enabled| Control::new(icon, action, keys).show(ui, enabled);
        for dir in [Dir::West, Dir::North, Dir::South, Dir::East] {
            if plain(ui, icons::ARROWS[dir as usize], actions::MOVES[dir as usize].1, can_act) {
                self.steering.point(dir);
            }
        }
        divider(ui, 32.0);
        if plain(ui, theme::icons::CLOCK, &actions::WAIT, can_act) {
            self.steering.queue(Command::Wait);
        }
        for (weapon, icon) in Weapon::ALL.into_iter().zip([icons::BOW, icons::BOMB]) {
            let mut control = Control::new(icon, weapon.action(), keys);
            control.is_on = self.steering.weapon() == Some(weapon);
            control.hindrance = weapon.hindrance(self.game());
            if weapon.held(self.game()).is_some() && control.show(ui, can_act) {
                self.steering.ready(weapon);
            }
        }
        if plain(ui, icons::POTION, &actions::DRINK, can_act && self.game().best_potion().is_some())
        {
            self.drink(shell);
        }
        let mut back = Control::new(theme::icons::UNDO, &actions::BACK, keys);
        back.hindrance = self.why_not_back().map(str::to_owned);
        if back.show(ui, can_act) {
            self.steering.queue(Command::Back);
        }
        let is_playing = self.game().status() == Status::Playing;
        self.is_starting_over ^= plain(ui, theme::icons::TURN_LEFT, &actions::RETRY, is_playing);
    }
}

struct Control<'a> {
    icon: Icon,
    action: &'a Action,
    keys: Keys<'a>,
    is_on: bool,
    /// Why it does not work now. This takes the place of its tooltip.
    hindrance: Option<String>,
}

impl<'a> Control<'a> {
    fn new(icon: Icon, action: &'a Action, keys: Keys<'a>) -> Self {
        Self { icon, action, keys, is_on: false, hindrance: None }
    }

    /// Says whether it was clicked.
    fn show(&self, ui: &mut Ui, enabled: bool) -> bool {
        let help = self.hindrance.as_deref().unwrap_or(self.action.help);
        let button =
            IconButton::action(self.icon, self.action, self.keys).help(help).on(self.is_on);
        let clicked = ui.add_enabled(enabled && self.hindrance.is_none(), button).clicked();
        ui.label(
            RichText::new(self.keys.label(self.action)).font(font::tag()).color(colour::MUTED),
        );
        ui.add_space(if is_narrow(ui) { 0.0 } else { 7.0 });
        clicked
    }
}
