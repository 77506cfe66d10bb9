//! The cards of an object, a door and a fence.

use eframe::egui::Ui;
use turnkey_grid::Pos;
use turnkey_prison::{Build, Command, Condition, Door, Lock, Object};

use super::THIRD;
use crate::keys::Keys;
use crate::prison::{PrisonScreen, Tool, actions, icons as own, words};
use crate::theme::colour::{self, Signals};
use crate::theme::icons;
use crate::widgets::{Row, Swatch, caption, chip, marked, muted, segments, tooltip};

const LOCKS: [(Lock, &str); 3] =
    [(Lock::Normal, "Normal"), (Lock::Shut, "Shut"), (Lock::Open, "Open")];

impl PrisonScreen {
    pub(super) fn object_card(
        &mut self,
        ui: &mut Ui,
        object: Object,
        keys: Keys<'_>,
        signals: Signals,
    ) {
        let (def, prison) = (object.kind.def(), self.prison.clone());
        self.card_title(ui, None, &def.label, "");
        ui.label(muted(&def.purpose));
        // A tile's condition is that of what stands on it, and not of what hangs over it.
        if def.mount.is_none() {
            self.condition(ui, object.at, "Broken: nobody can use it", signals);
        }
        self.object_supply(ui, object, signals);
        self.outages(ui, object.at, Some(object));
        ui.horizontal(|ui| {
            let mut button = |name, icon, key: &str, help, on| {
                let button = chip(ui, name, &Swatch::Icon(icon, colour::TEXT), THIRD, on);
                tooltip(button, name, key, help).clicked()
            };
            let (key, is_moving) = (keys.label(&actions::MOVE), self.tools.tool() == Tool::Move);
            if button("Move", own::MOVE, &key, actions::MOVE.help, is_moving) {
                self.pick_up();
            }
            let help = "Turns it by a quarter. If it does not fit that way, you get it in hand.";
            if button("Turn", icons::TURN_RIGHT, &keys.label(&actions::ROTATE), help, false) {
                self.rotate();
            }
        });
        let holder = prison.holder(object.at).and_then(|id| prison.person(id));
        if let Some(holder) = holder {
            self.person_link(ui, holder.id(), "Uses it");
        }
        if let Some(room) = prison.rooms().at(object.at) {
            let row = match room.is_valid() {
                true => Row::new(icons::HOME, &room.kind.def().label).remark("Show its room"),
                false => Row::new(icons::WARNING, &room.kind.def().label)
                    .tint(signals.bad)
                    .remark("See what it lacks"),
            };
            if ui.add(row).clicked() {
                self.object = None;
            }
        }
    }

    pub(super) fn door_card(&mut self, ui: &mut Ui, at: Pos, door: Door, signals: Signals) {
        self.card_title(ui, None, door.kind.label(), "");
        ui.label(muted(door.kind.purpose()));
        self.condition(ui, at, "Broken: it stops nobody", signals);
        caption(ui, "Lock");
        let mut lock = door.lock;
        segments(ui, &mut lock, &LOCKS);
        if lock != door.lock {
            self.outbox.push(Command::Lock(at, lock));
        }
    }

    pub(super) fn fence_card(&mut self, ui: &mut Ui, at: Pos, signals: Signals) {
        self.card_title(ui, None, "Fence", "");
        ui.label(muted(words::fence(self.prison.rules())));
        self.condition(ui, at, "Broken: anyone can walk through", signals);
    }

    /// The state of what stands on a tile, and the button that repairs it.
    fn condition(&mut self, ui: &mut Ui, at: Pos, if_broken: &str, signals: Signals) {
        let condition = self.prison.site().tile(at).condition;
        let (icon, tint, text) = match condition {
            Condition::Sound => (icons::TICK, signals.good, "In good order"),
            Condition::Neglected => {
                (icons::WARNING, colour::CAUTION, "Neglected: unused until it is tended")
            }
            Condition::Worn => {
                (icons::WARNING, colour::CAUTION, "Worn: it will break within a week")
            }
            _ => (icons::BARRED, signals.bad, if_broken),
        };
        marked(ui, icon, tint, text);
        if !condition.needs_repair() {
            return;
        }
        let repair = Build::Repair { at: Some(at) };
        let tally = self.prison.plan(&repair).tally().clone();
        let price = match tally.changed {
            0 => "Not enough money".to_owned(),
            _ => tally.cost.map(words::money).unwrap_or_default(),
        };
        let row = Row::new(own::SPANNER, "Repair").tint(colour::ACCENT).remark(&price);
        if ui.add_enabled(tally.changed > 0, row).clicked() {
            self.send_build(repair);
        }
    }
}
