//! Choosing one of several.

use eframe::egui::{
    Align2, Color32, Frame, Label, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};
use turnkey_prison::ObjectKind;

use super::text::one_line;
use super::thumbnail::{object_thumbnail, thumbnail};
use super::{IconButton, strong, surface};
use crate::theme::{Icon, RADIUS, colour, font, icons};

/// A few named values side by side, across the width that is left.
pub(crate) fn segments<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, choices: &[(T, &str)]) {
    Frame::new().fill(colour::SUNKEN).corner_radius(RADIUS + 2).inner_margin(3).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let size = vec2((ui.available_width() / choices.len() as f32).floor(), 28.0);
        ui.horizontal(|ui| {
            for &(choice, name) in choices {
                let (rect, response) = ui.allocate_exact_size(size, Sense::click());
                let on = *value == choice;
                response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, on, name));
                let ink = surface(ui, &response, Color32::TRANSPARENT, on);
                let text = one_line(ui, name, font::strong(), size.x);
                ui.painter().galley(rect.center() - text.size() / 2.0, text, ink);
                if response.clicked() {
                    *value = choice;
                }
            }
        });
    });
}

/// A box with a tick while something is on, and its name, across the width that is left.
pub(crate) fn check_box(ui: &mut Ui, is_on: &mut bool, name: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::CLICK);
    *is_on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *is_on, name));
    let ink = surface(ui, &response, Color32::TRANSPARENT, false);
    let square =
        Align2::LEFT_CENTER.anchor_size(rect.left_center() + vec2(5.0, 0.0), Vec2::splat(18.0));
    if *is_on {
        ui.painter().rect_filled(square, 4, colour::ACCENT);
        icons::TICK.paint(ui.painter(), square.center(), 15.0, colour::INK);
    } else {
        ui.painter().rect(
            square,
            4,
            colour::SUNKEN,
            Stroke::new(1.5, colour::FAINT),
            StrokeKind::Inside,
        );
    }
    let text = one_line(ui, name, font::body(), rect.width() - 32.0);
    ui.painter().galley(square.right_center() + vec2(8.0, -text.size().y / 2.0), text, ink);
    response
}

/// A value between a minus and a plus, in a row that is laid out from the right. Returns the step
/// that was clicked: −1, 1, or else 0.
pub(crate) fn stepper(ui: &mut Ui, value: &str, [less, more]: [&str; 2]) -> i32 {
    let up = ui.add(IconButton::new(icons::PLUS, more).raised()).clicked();
    ui.add_sized([36.0, 20.0], Label::new(strong(value)));
    let down = ui.add(IconButton::new(icons::MINUS, less).raised()).clicked();
    i32::from(up) - i32::from(down)
}

/// What a [`chip`] shows before its name.
#[derive(Clone, Debug)]
pub(crate) enum Swatch {
    None,
    Colour(Color32),
    Icon(Icon, Color32),
    /// The stock model of this name.
    Model(String),
    Object(ObjectKind),
}

/// Paints the background of a picker's entry, and returns the colour for its name.
///
/// The chosen one is outlined and not filled, so that it never looks like a second tool.
pub(crate) fn choice_surface(ui: &Ui, response: &Response, on: bool) -> Color32 {
    surface(ui, response, colour::RAISED, false);
    if !on {
        return colour::TEXT;
    }
    let outline = Stroke::new(2.0, colour::ACCENT);
    ui.painter().rect(response.rect, RADIUS, colour::SUNKEN, outline, StrokeKind::Inside);
    colour::ACCENT
}

/// One entry of a picker.
pub(crate) fn chip(ui: &mut Ui, name: &str, swatch: &Swatch, width: f32, on: bool) -> Response {
    priced_chip(ui, [name, ""], swatch, width, on)
}

/// A [`chip`] with a price under its name, unless that is empty.
pub(crate) fn priced_chip(
    ui: &mut Ui,
    [name, price]: [&str; 2],
    swatch: &Swatch,
    width: f32,
    on: bool,
) -> Response {
    let (height, side) = match swatch {
        Swatch::None => (28.0, 0.0),
        Swatch::Colour(_) | Swatch::Icon(..) => (28.0, 16.0),
        Swatch::Model(_) | Swatch::Object(_) => (34.0, 28.0),
    };
    let (height, lift) = if price.is_empty() { (height, 0.0) } else { (34.0, 6.5) };
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, on, name));
    let ink = choice_surface(ui, &response, on);
    let square =
        Align2::LEFT_CENTER.anchor_size(rect.left_center() + vec2(6.0, 0.0), Vec2::splat(side));
    match swatch {
        Swatch::None => {}
        Swatch::Colour(colour) => _ = ui.painter().rect_filled(square, 4, *colour),
        Swatch::Icon(icon, colour) => icon.paint(ui.painter(), square.center(), side, *colour),
        Swatch::Model(model) => thumbnail(ui, model, square),
        Swatch::Object(kind) => object_thumbnail(ui, *kind, square),
    }
    let mut start = square.right_center() + vec2(6.0, 0.0);
    let text = one_line(ui, name, font::tag(), rect.right() - start.x);
    if matches!(swatch, Swatch::None) {
        start.x = rect.center().x - text.size().x / 2.0;
    }
    ui.painter().galley(start - vec2(0.0, text.size().y / 2.0 + lift), text, ink);
    let (align, x) = match swatch {
        Swatch::None => (Align2::CENTER_CENTER, rect.center().x),
        _ => (Align2::LEFT_CENTER, start.x),
    };
    ui.painter().text([x, start.y + lift].into(), align, price, font::small(), colour::MUTED);
    response
}
