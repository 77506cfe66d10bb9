//! The box in which someone talks, and the reminder of how to aim.

use eframe::egui::{Align, Label, Layout, RichText, Ui};
use turnkey_dungeon::Command;

use super::{Corner, MARGIN};
use crate::dungeon::aiming::Weapon;
use crate::dungeon::talk::Talk;
use crate::dungeon::{DungeonScreen, actions, icons};
use crate::keys::Keys;
use crate::theme::{colour, font};
use crate::widgets::{
    Button, footer, key_cap, marked, muted, panel, scroll_within, small_icon, strong,
};

const WIDTH: f32 = 460.0;

#[derive(Clone, Copy)]
enum Answer {
    Yes,
    No,
}

impl DungeonScreen {
    /// The hero may walk away at any page.
    pub(super) fn speech(&mut self, ui: &Ui, corner: Corner, keys: Keys<'_>) {
        let Some(talk) = &mut self.talk else { return };
        let clicked = panel(ui, "speech", corner, MARGIN + 2, |ui| show(ui, talk, keys)).inner;
        match clicked.or(keys.pressed(&actions::CONFIRM).then_some(Answer::Yes)) {
            Some(Answer::Yes) if !talk.is_on_last_page() => talk.page += 1,
            Some(Answer::Yes) => {
                if let Some((dir, _)) = self.talk.take().and_then(|talk| talk.deal) {
                    self.play(Command::Move(dir));
                }
            }
            Some(Answer::No) => self.talk = None,
            None => return,
        }
        ui.request_repaint();
    }

    pub(super) fn aiming_help(&self, ui: &Ui, corner: Corner) {
        let Some(weapon) = self.steering.weapon() else { return };
        let verb = if weapon == Weapon::Bow { "Shoot" } else { "Throw" };
        panel(ui, "aiming", corner, 8, |ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            ui.horizontal(|ui| {
                ui.label(strong(format!("{verb} which way?")));
                ui.label(muted("Press a direction or click. Esc cancels."));
            });
        });
    }
}

fn show(ui: &mut Ui, talk: &Talk, keys: Keys<'_>) -> Option<Answer> {
    ui.set_width(WIDTH);
    ui.spacing_mut().interact_size.y = 16.0;
    ui.spacing_mut().item_spacing.y = 5.0;
    ui.horizontal(|ui| {
        small_icon(ui, icons::SPEECH, colour::ACCENT);
        ui.add(Label::new(strong(&talk.name).color(colour::ACCENT)).truncate());
    });
    let is_last = talk.is_on_last_page();
    scroll_within(130.0).id_salt(talk.page).show(ui, |ui| {
        if let Some(page) = talk.pages.get(talk.page) {
            ui.label(RichText::new(page.trim()).size(15.0).line_height(Some(21.0)));
        }
        if let Some(offer) = talk.offer.as_ref().filter(|_| is_last) {
            let lack = if talk.deal.is_none() { " You do not have that." } else { "" };
            marked(ui, icons::COIN, colour::CAUTION, strong(format!("{offer}{lack}")));
        }
    });
    footer(ui, |ui| {
        let deal = talk.deal.filter(|_| is_last).map(|deal| deal.1);
        let word = deal.unwrap_or(if is_last { "Close" } else { "Next" });
        let yes = ui.add(Button::primary(word)).clicked().then_some(Answer::Yes);
        key_cap(ui, &keys.label(&actions::CONFIRM));
        let no = deal.and_then(|_| ui.add(Button::new("Not now")).clicked().then_some(Answer::No));
        if talk.pages.len() > 1 {
            let count = format!("{} of {}", talk.page + 1, talk.pages.len());
            let count = RichText::new(count).font(font::small()).color(colour::FAINT);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(count));
        }
        yes.or(no)
    })
}
