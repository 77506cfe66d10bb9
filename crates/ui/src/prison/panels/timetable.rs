//! The timetables, which the player paints hour by hour.

use eframe::egui::{
    Align2, Color32, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};
use turnkey_prison::{Activity, Risk, Tick};

use super::vitals::PAGE_WIDTH;
use crate::prison::{PrisonScreen, icons as own};
use crate::theme::colour::{self, Signals};
use crate::theme::{Icon, font, icons};
use crate::widgets::{Swatch, capital, chip, marked, muted, tooltip};

/// The width of the names before the rows.
const NAME_WIDTH: f32 = 52.0;
const HOUR_WIDTH: f32 = (PAGE_WIDTH - NAME_WIDTH) / 24.0;
/// An hour of the row for all risks, where they do different things.
const DIFFERING: Looks = Looks { name: "", colour: colour::FAINT, icon: own::UNEQUAL, help: "" };

/// How an activity is shown.
pub(super) struct Looks {
    pub(super) name: &'static str,
    pub(super) colour: Color32,
    icon: Icon,
    help: &'static str,
}

impl Looks {
    pub(super) fn of(activity: Activity) -> Self {
        let def = activity.def();
        let icon = icon_named(&def.icon).unwrap_or(icons::WARNING);
        Self { name: &def.label, colour: colour::rgb(def.colour.0), icon, help: &def.purpose }
    }
}

fn icon_named(name: &str) -> Option<Icon> {
    Some(match name {
        "bed" => icons::BED,
        "meal" => own::MEAL,
        "drop" => own::DROP,
        "weights" => own::WEIGHTS,
        "hammer" => icons::HAMMER,
        "smile" => own::SMILE,
        "padlock" => own::PADLOCK,
        _ => return None,
    })
}

impl PrisonScreen {
    pub(super) fn timetable_page(&mut self, ui: &mut Ui, signals: Signals) {
        ui.label(muted(
            "Choose an activity, then drag over the hours of all prisoners or of one risk.",
        ));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for &activity in Activity::ALL {
                let Looks { name, colour, icon, help } = Looks::of(activity);
                let on = activity == self.brush;
                let choice = chip(ui, name, &Swatch::Icon(icon, colour), 116.0, on);
                if tooltip(choice, name, "", help).clicked() {
                    self.brush = activity;
                }
            }
        });
        self.ruler(ui);
        self.hours(ui, None);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            Risk::ALL.iter().for_each(|risk| self.hours(ui, Some(*risk)));
        });
        for warning in self.timetable_warnings() {
            marked(ui, icons::WARNING, signals.bad, muted(warning));
        }
    }

    fn timetable_warnings(&self) -> Vec<String> {
        let risks_without = |activity| {
            let lacks = |risk: &&Risk| !self.prison.regime_for(**risk).hours().contains(&activity);
            Risk::ALL.iter().filter(lacks).map(|risk| risk.name()).collect::<Vec<_>>()
        };
        let mut warnings = Vec::new();
        for (activity, verb) in [(Activity::Eat, "eat"), (Activity::Sleep, "sleep")] {
            let who = match risks_without(activity) {
                none if none.is_empty() => continue,
                all if all.len() == Risk::ALL.len() => "Prisoners".to_owned(),
                some => format!("{} risks", capital(&some.join(" and "))),
            };
            let outcome =
                if self.can_upgrade() { "" } else { " They will fall ill, and in the end die." };
            warnings.push(format!("{who} have no hour to {verb}.{outcome}"));
        }
        for &activity in
            Activity::ALL.iter().filter(|it| risks_without(**it).len() < Risk::ALL.len())
        {
            let has_other_work = activity == Activity::Work && self.has_work_or_study();
            if let Some(room) =
                activity.room().filter(|room| !self.rooms.has_valid(*room) && !has_other_work)
            {
                let name = Looks::of(activity).name;
                warnings.push(format!("{name} hours need a room: build or mend the {room}."));
            }
        }
        warnings
    }

    /// Whether there is a place at any job or in any course.
    fn has_work_or_study(&self) -> bool {
        self.report.latest().is_some_and(|report| {
            report.labour.iter().any(|it| it.places > 0)
                || report.programmes.iter().any(|it| it.seats > 0)
        })
    }

    /// The numbers of the hours, and an arrow at the present time.
    fn ruler(&self, ui: &mut Ui) {
        let (rect, _) = ui.allocate_exact_size(vec2(PAGE_WIDTH, 20.0), Sense::hover());
        let (painter, x) =
            (ui.painter(), |hours: f32| rect.left() + NAME_WIDTH + hours * HOUR_WIDTH);
        for hour in 0..24_u8 {
            let at = pos2(x(f32::from(hour) + 0.5), rect.top());
            painter.text(at, Align2::CENTER_TOP, hour, font::small(), colour::FAINT);
        }
        let now = self.prison.now().of_day() as f32 / Tick::HOUR as f32;
        icons::DOWN.paint(painter, pos2(x(now), rect.bottom()), 16.0, colour::TEXT);
    }

    /// The row of one risk's timetable, or the one that paints all three.
    fn hours(&mut self, ui: &mut Ui, only: Option<Risk>) {
        let (name, label, height) = match only {
            Some(risk) => (capital(risk.name()), format!("Hours of {} risks", risk.name()), 26.0),
            None => ("All".to_owned(), "Hours".to_owned(), 38.0),
        };
        let (row, _) = ui.allocate_exact_size(vec2(PAGE_WIDTH, height), Sense::hover());
        let strip = row.with_min_x(row.left() + NAME_WIDTH);
        let response = ui.interact(strip, ui.scope_id().with(&label), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, &label));
        let hour_at = |x: f32| ((x - strip.left()) / HOUR_WIDTH).clamp(0.0, 23.0) as u8;
        let origin = ui.input(|input| input.pointer.press_origin()).map(|pos| hour_at(pos.x));
        let begun = self.stroke.take_if(|(row, ..)| *row == only).map(|(_, from, _)| from);
        if let Some(here) = response.interact_pointer_pos().map(|pos| hour_at(pos.x)) {
            self.stroke = Some((only, begun.or(origin).unwrap_or(here), here));
        }
        let stroke = self.stroke.filter(|(row, ..)| row.is_none() || *row == only);
        let span = stroke.map(|(_, from, to)| from.min(to)..from.max(to) + 1).unwrap_or_default();
        // A stroke is one command, sent when the button comes up.
        if (response.drag_stopped() || response.clicked()) && !span.is_empty() {
            self.outbox.push(self.strokes.paint(
                &self.prison,
                only,
                (span.start, span.end),
                self.brush,
            ));
        }
        let (painter, hovered) = (ui.painter(), response.hover_pos().map(|pos| hour_at(pos.x)));
        painter.text(row.left_center(), Align2::LEFT_CENTER, name, font::tag(), colour::MUTED);
        for hour in 0..24 {
            let activity =
                if span.contains(&hour) { Some(self.brush) } else { self.planned(only, hour) };
            let looks = activity.map_or(DIFFERING, Looks::of);
            let corner = strip.min + vec2(f32::from(hour) * HOUR_WIDTH, 0.0);
            let cell = Rect::from_min_size(corner, vec2(HOUR_WIDTH - 1.0, height));
            let edge =
                if hovered == Some(hour) { (2.0, colour::TEXT).into() } else { Stroke::NONE };
            painter.rect(cell, 3, looks.colour, edge, StrokeKind::Inside);
            looks.icon.paint(painter, cell.center(), 13.0, colour::INK);
        }
    }

    /// What one risk does in an hour, or what all do unless they differ.
    fn planned(&self, only: Option<Risk>, hour: u8) -> Option<Activity> {
        let of = |risk| self.prison.regime_for(risk).hours()[usize::from(hour)];
        let activity = of(only.unwrap_or(Risk::Medium));
        (only.is_some() || Risk::ALL.iter().all(|risk| of(*risk) == activity)).then_some(activity)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_activity_names_an_icon_that_exists() {
        for activity in Activity::ALL {
            assert!(icon_named(&activity.def().icon).is_some(), "{activity:?}");
        }
    }
}
