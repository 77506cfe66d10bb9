//! The answers to a riot, the report on it, and the repairs.

use eframe::egui::Ui;
use turnkey_prison::{Build, Command, Prison, Response, RiotReport, Risk};

use super::figures::{fact, factors};
use crate::prison::{PrisonScreen, icons as own, words};
use crate::theme::colour::{self, Signals};
use crate::theme::icons;
use crate::widgets::{Row, Swatch, capital, caption, chip, plural, tooltip};

/// A report names this many of a riot's causes.
const CAUSES_SHOWN: usize = 4;

impl PrisonScreen {
    /// Whether a riot is on that the player can answer.
    pub(super) fn has_riot(&self) -> bool {
        self.prison.riots().next_back().is_some_and(|riot| riot.ended.is_none())
    }

    /// Sending in the guards, and calling for outside help.
    pub(super) fn riot_answers(&mut self, ui: &mut Ui) {
        let are_sent = self.prison.riots().next_back().is_some_and(|riot| riot.guards_sent);
        let remark = if are_sent { "They have gone in" } else { "Some will be hurt" };
        let row = Row::new(own::SHIELD, "Send guards").tint(colour::ACCENT).remark(remark);
        let help = "Every guard goes in, even where the rioters hold the ground.";
        if tooltip(ui.add_enabled(!are_sent, row), "Send guards", "", help).clicked() {
            self.outbox.push(Command::Quell(Response::Guards));
        }
        let Some((officers, price)) = self.report.latest().and_then(|it| it.help) else { return };
        let price = self.prison.career().map(|_| format!(", {}", words::money(price)));
        let remark = plural(officers, "officer") + &price.unwrap_or_default();
        let row = Row::new(own::SIREN, "Outside help").tint(colour::ACCENT).remark(&remark);
        let help = "Officers in armour come from the map's edge, and leave when it is over.";
        if tooltip(ui.add(row), "Outside help", "", help).clicked() {
            self.outbox.push(Command::Quell(Response::Help));
        }
    }

    /// A switch for the lockdown of each risk.
    pub(super) fn sector_locks(&mut self, ui: &mut Ui) {
        caption(ui, "Lock down one risk");
        let width = (ui.available_width() - 8.0) / 3.0;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for &risk in Risk::ALL {
                let is_on = self.prison.is_sector_locked(risk);
                let sign = match is_on {
                    true => Swatch::Icon(own::PADLOCK, colour::ACCENT),
                    false => Swatch::Icon(own::OPEN_PADLOCK, colour::FAINT),
                };
                let switch = chip(ui, &capital(risk.name()), &sign, width.floor(), is_on);
                let verb = if is_on { "End the lockdown of" } else { "Lock down" };
                let help = "Keeps these prisoners in their cells, while the others carry on.";
                if tooltip(switch, &format!("{verb} {} risks", risk.name()), "", help).clicked() {
                    self.outbox.push(Command::LockSector(risk, !is_on));
                }
            }
        });
    }

    /// One click that repairs all that is worn or broken, if anything is.
    pub(super) fn repair_all(&mut self, ui: &mut Ui) {
        let Some(tally) = self.report.latest().map(|report| &report.repairs) else { return };
        let unpaid: u64 = tally.skipped.iter().map(|(_, count)| count).sum();
        if tally.changed + unpaid == 0 {
            return;
        }
        let price = tally.cost.map(|cost| format!(", {}", words::money(cost))).unwrap_or_default();
        let remark = match (tally.changed, unpaid) {
            (0, _) => "Not enough money".to_owned(),
            (count, 0) => plural(count, "thing") + &price,
            (count, _) => format!("Only {count} of {}{price}", count + unpaid),
        };
        let row = Row::new(own::SPANNER, "Repair all").tint(colour::ACCENT).remark(&remark);
        let help = "Repairs what is broken, and then what is worn, as far as the money goes.";
        if tooltip(ui.add_enabled(tally.changed > 0, row), "Repair all", "", help).clicked() {
            self.send_build(Build::Repair { at: None });
        }
    }

    /// The causes and the cost of the latest riot, and the earlier ones on request.
    pub(super) fn riot_reports(&mut self, ui: &mut Ui, signals: Signals) {
        let prison = self.prison.clone();
        let latest = prison.riots().next_back().map(|riot| riot.began);
        let is_kept = |began: &_| prison.riots().any(|riot| riot.began == *began);
        let shown = self.riot_shown.filter(is_kept).or(latest);
        for riot in prison.riots().rev() {
            let name = format!("Riot of {}", words::moment(riot.began));
            let length = riot.ended.map_or("Still on".to_owned(), |end| {
                format!("Lasted {}", words::duration(end.since(riot.began)))
            });
            if ui.add(Row::new(icons::FILE, &name).remark(&length)).clicked() {
                self.riot_shown = Some(riot.began).filter(|_| Some(riot.began) != latest);
                self.view.go_to(riot.at);
            }
            if shown == Some(riot.began) {
                report(ui, riot, &prison, signals);
            }
        }
    }
}

fn report(ui: &mut Ui, riot: &RiotReport, prison: &Prison, signals: Signals) {
    let (causes, is_priced) = (riot.causes(prison.content()), prison.career().is_some());
    caption(ui, "Its causes");
    factors(ui, &causes[..causes.len().min(CAUSES_SHOWN)], signals);
    caption(ui, "Its cost");
    let counts = [
        ("Rioters", riot.rioters),
        ("Escaped", riot.escaped),
        ("Staff hurt", riot.staff_hurt),
        ("Prisoners hurt", riot.prisoners_hurt),
        ("Things broken", riot.broken),
    ];
    let sums = [
        ("Damage", riot.damage),
        ("Fines", riot.fines),
        ("Help from outside", riot.help),
        ("In all", riot.cost()),
    ];
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 24.0;
        ui.columns_const(|[left, right]| {
            counts.into_iter().for_each(|(name, count)| fact(left, name, count));
            for (name, sum) in sums.into_iter().filter(|_| is_priced) {
                fact(right, name, words::money(sum));
            }
        });
    });
    ui.separator();
}
