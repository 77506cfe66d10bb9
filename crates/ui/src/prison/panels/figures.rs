//! Ways of showing numbers.

use eframe::egui::{Align2, Color32, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};
use egui_plot::{GridMark, Line, Plot, uniform_grid_spacer};
use turnkey_prison::{Factor, Tick};

use crate::prison::words;
use crate::theme::colour::{self, Signals};
use crate::theme::font;
use crate::widgets::muted;

/// One line of a plot. Its x is in days, as [`days`] gives them.
pub(super) struct Series {
    pub(super) name: String,
    pub(super) colour: Color32,
    pub(super) points: Vec<[f64; 2]>,
}

/// A moment as a day's number and the part of it that has passed.
pub(super) fn days(when: Tick) -> f64 {
    when.day() as f64 + when.of_day() as f64 / Tick::DAY as f64
}

/// Plots lines over the last days, from 0 up to at least `top`.
pub(super) fn plot(ui: &mut Ui, name: &str, top: f64, lines: Vec<Series>) {
    let Some(first) = lines.first().and_then(|line| line.points.first()).map(|point| point[0])
    else {
        ui.label(muted("The plot starts at the next full hour."));
        return;
    };
    let day = |mark: GridMark, _: &_| match mark.value.fract() {
        0.0 => format!("Day {}", mark.value),
        part => format!("{:02.0}:00", part * 24.0),
    };
    let plot = Plot::new(name).height(130.0).sense(Sense::hover()).show_x(false).show_y(false);
    let plot = plot.allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false);
    let plot = plot.include_y(0.0).include_y(top).include_x(first + 1.0).x_axis_formatter(day);
    let plot = plot.x_grid_spacer(uniform_grid_spacer(|_| [0.25, 1.0, 10.0]));
    let plot = plot.grid_color(colour::EDGE).y_axis_min_width(32.0);
    let plot = plot.y_axis_formatter(|mark, _| words::number(mark.value as i64));
    let shown = plot.show(ui, |plot| {
        for Series { name, colour, points } in lines {
            plot.line(Line::new(name, points).color(colour).width(2.0));
        }
    });
    shown
        .response
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("Plot of {name}")));
}

/// The colour for a level from 0 to 100, of which more is worse.
pub(super) fn level_colour(level: u8, signals: Signals) -> Color32 {
    match level {
        0..50 => signals.good,
        50..75 => colour::CAUTION,
        _ => signals.bad,
    }
}

/// A name and a level from 0 to 100, over a bar.
pub(super) fn meter(ui: &mut Ui, name: &str, level: u8, width: f32, signals: Signals) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 24.0), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Meter, true, name));
    let painter = ui.painter();
    painter.text(rect.left_top(), Align2::LEFT_TOP, name, font::small(), colour::MUTED);
    painter.text(rect.right_top(), Align2::RIGHT_TOP, level, font::tag(), colour::TEXT);
    let track = Rect::from_min_size(rect.min + vec2(0.0, 17.0), vec2(width, 5.0));
    painter.rect_filled(track, 2, colour::RAISED);
    let bar = track.with_max_x(track.left() + width * f32::from(level) / 100.0);
    painter.rect_filled(bar, 2, level_colour(level, signals));
    response
}

/// A line of a table: a name on the left, and values in columns from the right.
pub(super) fn table_row(ui: &mut Ui, name: &str, values: &[(String, Color32)]) {
    const COLUMN: f32 = 110.0;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 15.0), Sense::hover());
    response.widget_info(|| {
        let values = values.iter().map(|(value, _)| value.as_str());
        WidgetInfo::labeled(
            Role::Label,
            true,
            [name].into_iter().chain(values).collect::<Vec<_>>().join(" "),
        )
    });
    let painter = ui.painter();
    painter.text(rect.left_center(), Align2::LEFT_CENTER, name, font::body(), colour::MUTED);
    for (column, (value, ink)) in (0_u8..).zip(values.iter().rev()) {
        let end = rect.right_center() - vec2(4.0 + f32::from(column) * COLUMN, 0.0);
        painter.text(end, Align2::RIGHT_CENTER, value, font::strong(), *ink);
    }
}

/// A line of a table with one plain value.
pub(super) fn fact(ui: &mut Ui, name: &str, value: impl ToString) {
    table_row(ui, name, &[(value.to_string(), colour::TEXT)]);
}

/// A line for each of the things that add to a danger or a grievance, or take from it.
pub(super) fn factors(ui: &mut Ui, factors: &[Factor], signals: Signals) {
    for factor in factors {
        let ink = if factor.points > 0 { signals.bad } else { signals.good };
        table_row(ui, &factor.label, &[(words::signed(factor.points), ink)]);
    }
}
