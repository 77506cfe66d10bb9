//! The timetable, which the player paints hour by hour.

use eframe::egui::{
    Align2, Color32, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};
use turnkey_prison::{Activity, Tick};

use super::vitals::PAGE_WIDTH;
use crate::prison::{PrisonScreen, icons as own};
use crate::theme::colour::{self, Signals};
use crate::theme::{Icon, font, icons};
use crate::widgets::{Swatch, chip, marked, muted, tooltip};

const HOUR_WIDTH: f32 = PAGE_WIDTH / 24.0;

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
        ui.label(muted("Choose an activity, then click or drag over the hours."));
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
        self.hours(ui);
        let hours = self.prison.regime().hours();
        for activity in Activity::ALL.iter().filter(|activity| hours.contains(activity)) {
            if let Some(room) = activity.room().filter(|room| !self.rooms.has_valid(*room)) {
                let name = Looks::of(*activity).name;
                let warning = muted(format!("{name} hours need a room: build or mend the {room}."));
                marked(ui, icons::WARNING, signals.bad, warning);
            }
        }
    }

    fn hours(&mut self, ui: &mut Ui) {
        let (whole, _) = ui.allocate_exact_size(vec2(PAGE_WIDTH, 76.0), Sense::hover());
        let strip = Rect::from_min_size(whole.min + vec2(0.0, 10.0), vec2(PAGE_WIDTH, 46.0));
        let response = ui.interact(strip, ui.scope_id().with("hours"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, "Hours"));
        let hour_at = |x: f32| ((x - strip.left()) / HOUR_WIDTH).clamp(0.0, 23.0) as u8;
        let here = response.interact_pointer_pos().map(|pos| hour_at(pos.x));
        let origin = ui.input(|input| input.pointer.press_origin()).map(|pos| hour_at(pos.x));
        // A stroke is one command, sent when the button comes up.
        self.stroke =
            here.map(|here| (self.stroke.map(|(from, _)| from).or(origin).unwrap_or(here), here));
        let span = self.stroke.map(|(from, to)| from.min(to)..from.max(to) + 1).unwrap_or_default();
        if (response.drag_stopped() || response.clicked()) && !span.is_empty() {
            let before = *self.prison.regime().hours();
            self.outbox.push(self.strokes.paint(before, span.start, span.end, self.brush));
        }
        let (painter, hovered) = (ui.painter(), response.hover_pos().map(|pos| hour_at(pos.x)));
        for (hour, activity) in (0..).zip(self.prison.regime().hours()) {
            let looks = Looks::of(if span.contains(&hour) { self.brush } else { *activity });
            let corner = strip.min + vec2(f32::from(hour) * HOUR_WIDTH, 0.0);
            let cell = Rect::from_min_size(corner, vec2(HOUR_WIDTH - 1.0, strip.height()));
            let edge =
                if hovered == Some(hour) { (2.0, colour::TEXT).into() } else { Stroke::NONE };
            painter.rect(cell, 3, looks.colour, edge, StrokeKind::Inside);
            looks.icon.paint(painter, cell.center(), 14.0, colour::INK);
            let (below, number) = (cell.center_bottom() + vec2(0.0, 3.0), hour.to_string());
            painter.text(below, Align2::CENTER_TOP, number, font::small(), colour::FAINT);
        }
        let x = strip.left() + PAGE_WIDTH * self.prison.now().of_day() as f32 / Tick::DAY as f32;
        icons::DOWN.paint(painter, pos2(x, strip.top() - 5.0), 16.0, colour::TEXT);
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
