//! The choice after a victory or a death, or on asking to start over.

use eframe::egui::{Color32, RichText, Ui};
use turnkey_dungeon::{Command, Game, Status};

use super::Corner;
use crate::dungeon::{DungeonScreen, actions};
use crate::screen::{Destination, Request, Shell};
use crate::theme::colour::{self, Signals};
use crate::theme::font;
use crate::widgets::{Button, footer, muted, panel, plural, scroll_within};

/// What the panel says and offers.
struct Verdict {
    title: &'static str,
    tint: Color32,
    words: String,
    /// Enter takes the first.
    choices: Vec<(&'static str, Choice)>,
}

#[derive(Clone, Copy)]
enum Choice {
    Play(Command),
    CarryOn,
    Leave,
}

impl DungeonScreen {
    pub(super) fn verdict(&mut self, ui: &Ui, corner: Corner, shell: &mut Shell<'_>) {
        let (keys, status) = (shell.keys, self.game().status());
        if self.is_in_play() {
            self.is_starting_over = keys.pressed(&actions::RETRY);
            return;
        }
        if self.view.is_busy() {
            return;
        }
        let mut verdict = Verdict::of(self.game(), shell.settings.signals());
        if status == Status::Dead {
            verdict.offer_back(self.why_not_back(), &keys.label(&actions::BACK));
        }
        if status == Status::Won && shell.is_trial {
            verdict.choices[0].0 = "Go on editing";
        }
        let offers_retry = matches!(status, Status::Playing | Status::Dead);
        let is_confirmed =
            keys.pressed(&actions::CONFIRM) || (offers_retry && keys.pressed(&actions::RETRY));
        if status == Status::Dead && keys.pressed(&actions::BACK) {
            match self.why_not_back() {
                Some(reason) => shell.toasts.warn(reason),
                None => return self.play(Command::Back),
            }
        }
        let clicked = panel(ui, "verdict", corner, 24, |ui| verdict.show(ui)).inner;
        match clicked.or(is_confirmed.then_some(verdict.choices[0].1)) {
            Some(Choice::Play(command)) => self.play(command),
            Some(Choice::CarryOn) => self.is_starting_over = false,
            // A game that is won has nothing left to lose.
            Some(Choice::Leave) => shell.ask(Request::Abandon(Destination::Title)),
            None => {}
        }
    }
}

impl Verdict {
    fn of(game: &Game, signals: Signals) -> Self {
        let retry = ("Retry this room", Choice::Play(Command::Retry));
        let restart = ("Restart the dungeon", Choice::Play(Command::Restart));
        let outro = game.dungeon().outro.as_deref().map(str::trim);
        let outro =
            outro.map_or_else(|| format!("You have won {}.", game.dungeon().name), str::to_owned);
        let (title, tint, words, choices) = match game.status() {
            Status::Playing => {
                let words = "Go back to the moment when you entered this room, or this dungeon.";
                (
                    "Start over?",
                    colour::TEXT,
                    words.to_owned(),
                    vec![retry, restart, ("Cancel", Choice::CarryOn)],
                )
            }
            Status::Dead => {
                let least = game.dungeon().life.div_ceil(2);
                let words =
                    format!("You can try again from this room's door, with at least {least} life.");
                ("You have died", signals.bad, words, vec![retry, restart])
            }
            Status::Cleared => {
                let next =
                    game.world().dungeons().get(game.stage() + 1).map_or("", |next| &next.name);
                let words =
                    format!("{outro}\n\nNext is {next}. You keep your life and your items.");
                (
                    "Dungeon cleared",
                    signals.good,
                    words,
                    vec![("Go on", Choice::Play(Command::Continue))],
                )
            }
            Status::Won => {
                let words = format!("{outro}\n\nIt took {}.", plural(game.turns(), "turn"));
                ("Victory", colour::ACCENT, words, vec![("Title screen", Choice::Leave), restart])
            }
        };
        Self { title, tint, words, choices }
    }

    fn offer_back(&mut self, hindrance: Option<&str>, key: &str) {
        self.words.push(' ');
        match hindrance {
            Some(reason) => self.words.push_str(reason),
            None => {
                let key = if key.is_empty() { String::new() } else { format!(" ({key})") };
                self.words += &format!("Or take back the turn that killed you{key}.");
                self.choices.insert(1, ("Take it back", Choice::Play(Command::Back)));
            }
        }
    }

    fn show(&self, ui: &mut Ui) -> Option<Choice> {
        ui.set_width(440.0);
        ui.label(RichText::new(self.title).font(font::display(32.0)).color(self.tint));
        let words = muted(&self.words).line_height(Some(19.0));
        scroll_within(ui.content_rect().height() - 380.0).show(ui, |ui| ui.label(words));
        footer(ui, |ui| {
            let mut chosen = None;
            for (index, &(name, choice)) in self.choices.iter().enumerate() {
                let button = if index == 0 { Button::primary(name) } else { Button::new(name) };
                chosen = chosen.or(ui.add(button).clicked().then_some(choice));
            }
            chosen
        })
    }
}
