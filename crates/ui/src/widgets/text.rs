//! Words, in the theme's sizes and colours.

use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Color32, FontId, Galley, Label, Painter, Pos2, Response, RichText, Sense, Stroke, StrokeKind,
    TextWrapMode, Ui, Vec2, vec2,
};

use crate::theme::{Icon, colour, font};

/// A name that stands out.
pub(crate) fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(font::strong())
}

/// An explanation.
pub(crate) fn muted(text: impl Into<String>) -> RichText {
    RichText::new(text).color(colour::MUTED)
}

/// A small heading over a group.
pub(crate) fn caption(ui: &mut Ui, text: &str) {
    let capitals = RichText::new(text.to_uppercase()).extra_letter_spacing(0.8);
    ui.label(capitals.font(font::tag()).color(colour::FAINT));
}

/// A sentence after a coloured icon.
pub(crate) fn marked(ui: &mut Ui, icon: Icon, tint: Color32, text: impl Into<RichText>) {
    ui.horizontal_top(|ui| {
        small_icon(ui, icon, tint);
        let wrap = ui.style().wrap_mode.unwrap_or(TextWrapMode::Wrap);
        ui.add(Label::new(text.into()).wrap_mode(wrap));
    });
}

/// An icon as high as a line of text.
pub(crate) fn small_icon(ui: &mut Ui, icon: Icon, tint: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(16.0), Sense::hover());
    icon.paint(ui.painter(), rect.center(), 15.0, tint);
}

/// A key's name, drawn as the key.
pub(crate) fn key_cap(ui: &mut Ui, key: &str) {
    let text = one_line(ui, key, font::tag(), f32::INFINITY);
    let size = vec2((text.size().x + 12.0).max(20.0), 20.0);
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let edge = Stroke::new(1.0, colour::HOVERED);
    ui.painter().rect(rect, 4, colour::RAISED, edge, StrokeKind::Inside);
    ui.painter().galley(rect.center() - text.size() / 2.0, text, colour::TEXT);
}

/// Gives a control a tooltip with its name, its key and what it does.
pub(crate) fn tooltip(response: Response, name: &str, key: &str, help: &str) -> Response {
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.horizontal(|ui| {
            ui.label(strong(name));
            if !key.is_empty() {
                key_cap(ui, key);
            }
        });
        if !help.is_empty() {
            ui.label(muted(help));
        }
    };
    response.on_hover_ui(contents).on_disabled_hover_ui(contents)
}

/// Text that ends in an ellipsis if it is too wide, and takes its colour when it is painted.
pub(crate) fn one_line(ui: &Ui, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
    job.wrap = TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(job)
}

/// Paints a dark edge for text, so that it can be read against any floor.
pub(crate) fn outline(painter: &Painter, corner: Pos2, text: &Arc<Galley>, alpha: u8) {
    let edge = Color32::from_black_alpha(alpha);
    for offset in [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.0, 1.5)] {
        painter.galley_with_override_text_color(corner + offset, text.clone(), edge);
    }
}
