//! Choosing one of several.

use eframe::egui::{
    Color32, Frame, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::surface;
use super::text::one_line;
use crate::theme::{RADIUS, colour, font};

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

/// One entry of a picker: a name, after a swatch of its colour if it has one.
///
/// The chosen one is outlined and not filled, so that it never looks like a second tool.
pub(crate) fn chip(ui: &mut Ui, name: &str, swatch: Option<Color32>, on: bool) -> Response {
    const SWATCH: f32 = 16.0;
    let text = one_line(ui, name, font::tag(), 160.0);
    let indent = if swatch.is_some() { SWATCH + 13.0 } else { 10.0 };
    let size = vec2(indent + text.size().x + 10.0, 28.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, on, name));
    surface(ui, &response, if on { colour::SUNKEN } else { colour::RAISED }, false);
    let painter = ui.painter();
    if on {
        painter.rect_stroke(rect, RADIUS, Stroke::new(2.0, colour::ACCENT), StrokeKind::Inside);
    }
    if let Some(swatch) = swatch {
        let centre = rect.left_center() + vec2(6.0 + SWATCH / 2.0, 0.0);
        painter.rect_filled(Rect::from_center_size(centre, Vec2::splat(SWATCH)), 4, swatch);
    }
    let ink = if on { colour::ACCENT } else { colour::TEXT };
    painter.galley(rect.left_center() + vec2(indent, -text.size().y / 2.0), text, ink);
    response
}
