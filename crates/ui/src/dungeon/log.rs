//! What the player has been told.

use std::collections::VecDeque;

use turnkey_dungeon::{Actor, Event, Game};

const MOST_KEPT: usize = 200;
/// The author's words stay on their card for this many commands.
const CARD_COMMANDS: u64 = 20;

/// The messages so far, oldest first.
#[derive(Debug, Default)]
pub(super) struct Log {
    messages: VecDeque<Message>,
    commands: u64,
    /// Stories from before this command have left the card.
    card_from: u64,
}

#[derive(Debug)]
pub(super) struct Message {
    pub(super) text: String,
    pub(super) tone: Tone,
    command: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Good,
    Bad,
    /// The author's own words, which show on a card first.
    Story,
}

impl Log {
    /// What there is to read on opening a game.
    pub(super) fn opening(game: &Game) -> Self {
        let mut log = Self::default();
        let is_at_start = game.turns() == 0 && game.hero() == game.dungeon().start;
        log.add(game.dungeon().intro.clone().filter(|_| is_at_start), Tone::Story);
        log.add(game.room().text.clone(), Tone::Story);
        log
    }

    /// Takes in the events of one command.
    pub(super) fn tell(&mut self, events: &[Event], game: &Game) {
        self.commands += 1;
        for event in events {
            if matches!(
                event,
                Event::Began { .. }
                    | Event::Entered { .. }
                    | Event::Read { .. }
                    | Event::Changed { .. }
                    | Event::Ended { .. }
            ) {
                self.card_from = self.commands;
            }
            let text = match event {
                Event::TookBack { .. } => Some("You take back a turn.".to_owned()),
                _ => game.describe(event),
            };
            // A bridge of several tiles appears once.
            let last = self.messages.back().filter(|last| last.command == self.commands);
            if matches!(event, Event::Shown { .. }) && last.map(|last| &last.text) == text.as_ref()
            {
                continue;
            }
            self.add(text, tone(event));
            if matches!(event, Event::Began { retry: false, .. }) {
                self.add(game.room().text.clone(), Tone::Story);
            }
        }
    }

    fn add(&mut self, text: Option<String>, tone: Tone) {
        let Some(text) = text.map(|text| text.trim().to_owned()) else { return };
        // Reading a sign twice, or trying a locked door again, tells nothing new.
        self.messages.pop_back_if(|last| {
            last.text == text && last.command < self.commands && tone != Tone::Bad
        });
        self.messages.push_back(Message { text, tone, command: self.commands });
        if self.messages.len() > MOST_KEPT {
            self.messages.pop_front();
        }
    }

    /// The stories that are on the card.
    pub(super) fn card(&self) -> impl Iterator<Item = &str> {
        self.messages.iter().filter(|message| self.is_on_card(message)).map(|story| &story.text[..])
    }

    /// Takes the stories off the card.
    pub(super) fn close_card(&mut self) {
        self.card_from = self.commands + 1;
    }

    /// The other messages, each with whether it is from the latest command that had any.
    pub(super) fn history(&self) -> impl Iterator<Item = (&Message, bool)> {
        let latest = self.messages.back().map(|last| last.command);
        let told = self.messages.iter().filter(|message| !self.is_on_card(message));
        told.map(move |message| (message, Some(message.command) == latest))
    }

    fn is_on_card(&self, message: &Message) -> bool {
        let shown = self.card_from.max(self.commands.saturating_sub(CARD_COMMANDS))..;
        message.tone == Tone::Story && shown.contains(&message.command)
    }
}

fn tone(event: &Event) -> Tone {
    match event {
        Event::Began { retry: false, .. }
        | Event::Entered { .. }
        | Event::Read { .. }
        | Event::Changed { .. } => Tone::Story,
        Event::Found { .. }
        | Event::Drank { .. }
        | Event::ObjectiveMet { .. }
        | Event::Discovered { .. }
        | Event::Robbed { .. }
        | Event::Calmed { .. }
        | Event::Unlocked { .. } => Tone::Good,
        Event::Struck { target: Actor::Hero, .. }
        | Event::Shot { damage: Some(_), .. }
        | Event::Fell { .. }
        | Event::Trapped { .. }
        | Event::Swept { damage: Some(_), .. }
        | Event::Hit { target: Actor::Hero, .. }
        | Event::Spiked { who: Actor::Hero, .. }
        | Event::Spotted { .. }
        | Event::Caught { .. }
        | Event::Aimed { .. } => Tone::Bad,
        _ => Tone::Plain,
    }
}
