//! The page about courses, prisoners' jobs and parole.

use eframe::egui::{
    Align, Align2, Frame, Layout, Rect, Response, Role as Kind, Sense, Ui, Vec2, WidgetInfo, vec2,
};
use turnkey_prison::{Command, Labour, ObjectKind, PolicyChange, ProgrammeProgress, Role, Unlock};

use super::figures::fact;
use crate::prison::{PrisonScreen, words};
use crate::theme::colour::{self, Signals};
use crate::theme::{RADIUS, font};
use crate::widgets::{
    caption, muted, object_thumbnail, one_line, plural, segments, stepper, tooltip,
};

/// What a click adds to the parole policy, or takes off it.
const PAROLE_STEP: i8 = 5;
const FIGURE_WIDTH: f32 = 62.0;
const TABS: [(ReformTab, &str); 3] =
    [(ReformTab::Courses, "Courses"), (ReformTab::Jobs, "Jobs"), (ReformTab::Parole, "Parole")];

/// A part of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::prison) enum ReformTab {
    #[default]
    Courses,
    Jobs,
    Parole,
}

impl PrisonScreen {
    pub(super) fn reform_page(&mut self, ui: &mut Ui, _: Signals) {
        let Some(report) = self.report.latest() else { return };
        let (programmes, labour) = (report.programmes.clone(), report.labour.clone());
        // Nobody is released from a sandbox.
        let tabs = if self.prison.career().is_some() { &TABS[..] } else { &TABS[..2] };
        segments(ui, &mut self.reform_tab, tabs);
        match self.reform_tab {
            ReformTab::Courses => {
                programmes.iter().for_each(|it| boxed(ui, |ui| self.programme(ui, it)))
            }
            ReformTab::Jobs => {
                labour.iter().for_each(|it| boxed(ui, |ui| self.labour(ui, it)));
                fact(ui, "Clean uniforms in stock", self.prison.reform().uniforms);
                fact(ui, "Prepared portions in stock", self.prison.reform().portions);
            }
            ReformTab::Parole => self.parole(ui),
        }
    }

    fn programme(&mut self, ui: &mut Ui, it: &ProgrammeProgress) {
        let (programme, def, reform) = (it.programme, it.programme.def(), self.prison.reform());
        let passed = reform.passed(programme);
        let figures = [
            ("seats", it.seats.to_string()),
            ("pupils", it.pupils.to_string()),
            ("pass rate", format!("{}%", it.pass_rate)),
            ("passed", format!("{passed}/{}", passed + reform.failed(programme))),
        ];
        tooltip(heading(ui, programme.seat(), &def.label, &figures), &def.label, "", &def.purpose);
        let gains = [
            (def.reform > 0).then(|| format!("reoffending −{}", def.reform)),
            (def.calm > 0).then(|| format!("grievance −{}", def.calm)),
            (def.skill > 0).then(|| format!("workshop output +{}%", def.skill)),
            (def.reward > 0 && self.prison.career().is_some())
                .then(|| format!("pays {}", words::money(def.reward.into()))),
        ];
        let gains: Vec<_> = gains.into_iter().flatten().collect();
        let terms = format!(
            "{} with {} in {}. A pass: {}.",
            plural(def.hours, "work hour"),
            words::a(def.teacher),
            words::a(programme.room()),
            if gains.is_empty() { "no gain".to_owned() } else { gains.join(", ") }
        );
        ui.label(muted(terms).font(font::small()));
        if !self.lock_row(ui, Unlock::Room(programme.room())) {
            it.obstacle.iter().for_each(|cause| self.hindrance(ui, cause));
        }
    }

    fn labour(&mut self, ui: &mut Ui, it: &Labour) {
        heading(
            ui,
            it.object,
            it.label,
            &[("places", it.places.to_string()), ("at work", it.workers.to_string())],
        );
        if !self.lock_row(ui, Unlock::Object(it.object)) {
            match &it.obstacle {
                Some(cause) => self.hindrance(ui, cause),
                None => _ = ui.label(muted(&it.object.def().purpose).font(font::small())),
            }
        }
    }

    fn parole(&mut self, ui: &mut Ui) {
        let Some(policy) = self.prison.policy() else {
            return self.offer_upgrade(ui, "parole policy");
        };
        let (size, from_right) =
            (vec2(ui.available_width(), 34.0), Layout::right_to_left(Align::Center));
        ui.allocate_ui_with_layout(size, from_right, |ui| {
            let step = stepper(ui, &format!("{}%", policy.parole), ["Stricter", "More lenient"]);
            let chance = policy.parole.saturating_add_signed(step as i8 * PAROLE_STEP).min(100);
            self.outbox.extend(
                (chance != policy.parole).then_some(Command::Policy(PolicyChange::Parole(chance))),
            );
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.label("Grant parole up to a chance of reoffending of");
            });
        });
        let help = "A parole officer hears those who have served half their time, in a parole room. Each parole brings a bonus and frees a bed, and costs a fine if they offend again. A refusal is resented. At 0%, nobody is heard.";
        ui.label(muted(help).font(font::small()));
        self.lock_row(ui, Unlock::Role(Role::ParoleOfficer));
        let reform = self.prison.reform();
        caption(ui, "So far");
        fact(ui, "Paroled", reform.paroled);
        fact(ui, "Refused", reform.refused);
        if let Some(career) = self.prison.career() {
            fact(ui, "Released", career.released());
            if let Some(chance) = career.reoffending() {
                fact(ui, "Their chance of reoffending", format!("{chance}%"));
            }
        }
        fact(ui, "Came back", reform.returned);
    }
}

fn boxed(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Frame::new().fill(colour::SUNKEN).corner_radius(RADIUS).inner_margin(vec2(8.0, 5.0)).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            contents(ui);
        },
    );
}

/// A picture and a name, with figures over their own names on the right.
fn heading(ui: &mut Ui, picture: ObjectKind, name: &str, figures: &[(&str, String)]) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::hover());
    response.widget_info(|| {
        let figures: Vec<_> =
            figures.iter().map(|(name, value)| format!("{name} {value}")).collect();
        WidgetInfo::labeled(Kind::Label, true, format!("{name}: {}", figures.join(", ")))
    });
    object_thumbnail(
        ui,
        picture,
        Rect::from_min_size(rect.min + vec2(0.0, 1.0), Vec2::splat(30.0)),
    );
    let name = one_line(
        ui,
        name,
        font::strong(),
        rect.width() - 40.0 - FIGURE_WIDTH * figures.len() as f32,
    );
    let painter = ui.painter();
    painter.galley(rect.left_center() + vec2(38.0, -name.size().y / 2.0), name, colour::TEXT);
    for (column, (name, value)) in (0_u8..).zip(figures.iter().rev()) {
        let middle = rect.right_center() - vec2((f32::from(column) + 0.5) * FIGURE_WIDTH, 0.0);
        painter.text(middle, Align2::CENTER_BOTTOM, value, font::strong(), colour::TEXT);
        painter.text(middle, Align2::CENTER_TOP, name, font::small(), colour::FAINT);
    }
    response
}
