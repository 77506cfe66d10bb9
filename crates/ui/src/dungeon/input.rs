//! From the player's wishes to commands, or to the reason why not.

use eframe::egui::Context;
use turnkey_dungeon::Command;

use super::aiming::Weapon;
use super::steering::Steering;
use super::talk::Talk;
use super::{DungeonScreen, actions};
use crate::screen::Shell;

impl DungeonScreen {
    pub(super) fn obey(&mut self, ctx: &Context, shell: &mut Shell<'_>) {
        if shell.paused || !self.is_in_play() {
            (self.steering, self.hover) = (Steering::default(), None);
            return;
        }
        self.steering.listen(shell.keys, shell.seconds);
        if shell.keys.pressed(&actions::DRINK) {
            self.drink(shell);
        }
        self.follow_pointer(ctx, shell);
        let is_walking_on = self.steering.is_walking_on();
        let next = (!self.view.is_busy()).then(|| self.steering.next(&self.adventure.game));
        if let Some(command) = next.flatten() {
            self.attempt(command, is_walking_on, shell);
        }
        let weapon = self.steering.weapon().filter(|_| !self.steering.is_impatient());
        if let Some(reason) = weapon.and_then(|weapon| weapon.hindrance(self.game())) {
            self.steering.stop();
            shell.toasts.warn(reason);
        }
        if self.steering.take_hindrance() {
            shell.toasts.warn("You stop, as an enemy bars the way.");
        }
    }

    /// Plays a command, unless there is something to say or to ask first.
    fn attempt(&mut self, command: Command, is_walking_on: bool, shell: &mut Shell<'_>) {
        let question = match command {
            Command::Move(dir) => Talk::before(dir, self.game()),
            _ => None,
        };
        if let Some(reason) = self.objection(command, is_walking_on) {
            shell.toasts.warn(reason);
        } else if let Some(question) = question {
            self.talk = Some(question.following(self.talk.as_ref()));
        } else {
            return self.play(command);
        }
        self.steering = Steering::default();
    }

    fn objection(&self, command: Command, is_walking_on: bool) -> Option<String> {
        let risk = self.forecast.risk_of(command).filter(|_| is_walking_on);
        match (command, risk) {
            (Command::Back, _) => self.why_not_back().map(str::to_owned),
            (Command::Shoot(_), _) => Weapon::Bow.hindrance(self.game()),
            (Command::Throw(_), _) => Weapon::Bomb.hindrance(self.game()),
            (_, Some(risk)) if risk.is_seen => Some("You stop, as you would be seen.".into()),
            (_, Some(risk)) if risk.is_spiked => {
                Some("You stop, as the spikes are about to rise.".into())
            }
            _ => None,
        }
    }

    pub(super) fn why_not_back(&self) -> Option<&'static str> {
        match (self.game().dungeon().takes_back, self.game().can_take_back()) {
            (false, _) => Some("This dungeon does not let you take back a turn."),
            (true, false) => Some("There is no turn to take back."),
            (true, true) => None,
        }
    }

    pub(super) fn drink(&mut self, shell: &mut Shell<'_>) {
        match self.game().best_potion() {
            None => shell.toasts.warn("You have no potion."),
            Some(_) if self.game().life() >= self.game().full_life() => {
                shell.toasts.warn("You are not hurt, so you keep the potion.");
            }
            Some(potion) => self.steering.queue(Command::Drink(potion)),
        }
    }
}
