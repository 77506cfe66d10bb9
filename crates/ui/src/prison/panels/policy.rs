//! The policy: punishments, searches and meals, each with what it gains and what it costs.

use eframe::egui::{Align, Label, Layout, Ui, vec2};
use turnkey_prison::{Command, MealQuality, Offence, Policy, PolicyChange, Searches};

use super::vitals::PAGE_WIDTH;
use crate::prison::{PrisonScreen, words};
use crate::theme::colour::Signals;
use crate::theme::{font, icons};
use crate::widgets::{Swatch, capital, caption, marked, muted, priced_chip, segments, stepper};

/// The punishments that the buttons step through, in hours.
const HOURS: [u8; 10] = [0, 1, 2, 3, 4, 6, 8, 12, 18, Policy::MAX_HOURS];
const SEARCHES: [(Searches, &str); 4] = [
    (Searches::Never, "Never"),
    (Searches::Random, "At random"),
    (Searches::Daily, "Daily"),
    (Searches::Twice, "Twice a day"),
];

impl PrisonScreen {
    pub(super) fn policy_page(&mut self, ui: &mut Ui, signals: Signals) {
        let Some(policy) = self.prison.policy() else {
            return self.offer_upgrade(ui, "punishments, searches and meals to set");
        };
        ui.spacing_mut().item_spacing.y = 3.0;
        let mut changes = Vec::new();
        caption(ui, "Hours of solitary");
        changes.extend(Offence::ALL.iter().filter_map(|offence| punishment(ui, policy, *offence)));
        let cost = "Each hour adds resentment, and six make reoffending more likely.";
        sides(
            ui,
            ["Longer ones hold more prisoners back, but never the desperate.", cost],
            signals,
        );
        ui.add_space(5.0);
        changes.extend(searches(ui, policy, signals));
        ui.add_space(5.0);
        changes.extend(meals(ui, policy, self.prison.career().is_some()));
        self.outbox.extend(changes.into_iter().map(Command::Policy));
    }
}

fn punishment(ui: &mut Ui, policy: Policy, offence: Offence) -> Option<PolicyChange> {
    let (hours, name) = (policy.hours(offence), offence.label());
    let (size, from_right) = (vec2(PAGE_WIDTH - 12.0, 32.0), Layout::right_to_left(Align::Center));
    let row = ui.allocate_ui_with_layout(size, from_right, |ui| {
        ui.add_sized(
            [110.0, 20.0],
            Label::new(muted(format!("Deters {}%", policy.deterrence(offence)))),
        );
        let names = ["Shorter", "Longer"].map(|it| format!("{it} for {}", name.to_lowercase()));
        let step = stepper(ui, &format!("{hours} h"), [&names[0], &names[1]]);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(name));
        step
    });
    let chosen = match row.inner {
        0 => None,
        1.. => HOURS.into_iter().find(|step| *step > hours),
        _ => HOURS.into_iter().rfind(|step| *step < hours),
    };
    chosen.map(|hours| PolicyChange::Punishment(offence, hours))
}

fn searches(ui: &mut Ui, policy: Policy, signals: Signals) -> Option<PolicyChange> {
    caption(ui, "Searches");
    let mut chosen = policy.searches;
    segments(ui, &mut chosen, &SEARCHES);
    let words = match chosen {
        Searches::Never => [
            "Nobody resents being searched.",
            "Knives, tools and tunnels stay hidden until you order a search.",
        ],
        Searches::Random => [
            "Guards find some knives, tools and tunnels on their rounds.",
            "Much stays hidden, and those who are searched resent it.",
        ],
        Searches::Daily => [
            "Everyone is searched once a day, so little stays hidden for long.",
            "Everyone resents it, and it takes up the guards' time.",
        ],
        _ => [
            "Everyone is searched twice a day, so hardly anything stays hidden.",
            "Twice the resentment, and twice the guards' time.",
        ],
    };
    sides(ui, words, signals);
    (chosen != policy.searches).then_some(PolicyChange::Searches(chosen))
}

fn meals(ui: &mut Ui, policy: Policy, is_priced: bool) -> Option<PolicyChange> {
    caption(ui, "Meals: cheap ones are resented, and good ones calm");
    let mut chosen = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for &quality in MealQuality::ALL {
            let price = is_priced.then(|| format!("{} each, ", words::money(quality.price())));
            let effect = format!(
                "{}grievance {}",
                price.unwrap_or_default(),
                words::signed(quality.strain().into())
            );
            let (name, on) = (capital(quality.name()), quality == policy.meals);
            if priced_chip(ui, [&name, &effect], &Swatch::None, 153.0, on).clicked() {
                chosen = Some(PolicyChange::Meals(quality));
            }
        }
    });
    chosen
}

/// What a choice gains, and what it costs.
fn sides(ui: &mut Ui, [gain, cost]: [&str; 2], signals: Signals) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        marked(ui, icons::PLUS, signals.good, muted(gain).font(font::small()));
        marked(ui, icons::MINUS, signals.bad, muted(cost).font(font::small()));
    });
}
