//! Panels that float over the scene.

use eframe::egui::{Align2, Area, Frame, Id, InnerResponse, Pos2, Rect, Sense, Stroke, Ui, vec2};

use crate::theme::{SHADOW, colour};

/// A panel with its `pivot` corner at a point. It keeps clicks from the scene behind it.
pub(crate) fn panel<R>(
    ui: &Ui,
    name: &str,
    (pivot, at): (Align2, Pos2),
    margin: i8,
    contents: impl FnOnce(&mut Ui) -> R,
) -> InnerResponse<R> {
    let area = Area::new(Id::unique(("panel", name))).pivot(pivot).fixed_pos(at);
    area.sense(Sense::CLICK | Sense::DRAG)
        .fade_in(false)
        .show(ui.ctx(), |ui| frame().inner_margin(margin).show(ui, contents).inner)
}

/// A panel that is one row of buttons. Returns where it was drawn.
pub(crate) fn bar(ui: &Ui, name: &str, corner: (Align2, Pos2), row: impl FnOnce(&mut Ui)) -> Rect {
    let shown = panel(ui, name, corner, 5, |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        ui.horizontal(row);
    });
    shown.response.rect
}

/// The background of a panel or dialog.
pub(super) fn frame() -> Frame {
    let edge = Stroke::new(1.0, colour::EDGE);
    Frame::new().fill(colour::PANEL).stroke(edge).corner_radius(11).shadow(SHADOW)
}

/// An upright rule between groups in a row.
pub(crate) fn divider(ui: &mut Ui, height: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(9.0, height), Sense::hover());
    let span = rect.y_range().shrink(5.0);
    ui.painter().vline(rect.center().x, span, Stroke::new(1.0, colour::EDGE));
}
