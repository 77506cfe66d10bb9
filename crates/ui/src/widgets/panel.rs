//! Panels that float over the scene.

use eframe::egui::{
    Align, Align2, Area, Color32, Context, Frame, Id, InnerResponse, Label, Layout, Order, Pos2,
    Rect, RichText, ScrollArea, Sense, Shadow, Shape, Stroke, TextWrapMode, Ui, Vec2, vec2,
};

use super::{IconButton, muted};
use crate::fill::Fill;
use crate::theme::{colour, icons, shadow};

/// A panel with its `pivot` corner at a point. It keeps clicks from the scene behind it.
pub(crate) fn panel<R>(
    ui: &Ui,
    name: &str,
    (pivot, at): (Align2, Pos2),
    margin: i8,
    contents: impl FnOnce(&mut Ui) -> R,
) -> InnerResponse<R> {
    let area = Area::new(Id::unique(("panel", name))).pivot(pivot).fixed_pos(at);
    area.sense(Sense::CLICK | Sense::DRAG).fade_in(false).show(ui.ctx(), |ui| {
        let frame = frame(ui.ctx()).inner_margin(margin);
        let Some(fill) = Fill::of(ui.ctx()) else { return frame.show(ui, contents).inner };
        let behind = ui.painter().add(Shape::Noop);
        // Where shadows are too dear for the driver, so is the edge.
        let edge = if frame.shadow == Shadow::NONE { Color32::TRANSPARENT } else { colour::EDGE };
        let bare = frame.fill(Color32::TRANSPARENT).shadow(Shadow::NONE);
        let shown = bare.stroke(Stroke::new(frame.stroke.width, edge)).show(ui, contents);
        ui.painter().set(behind, fill.background(&frame, shown.response.rect));
        shown.inner
    })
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
pub(super) fn frame(ctx: &Context) -> Frame {
    let edge = Stroke::new(1.0, colour::EDGE);
    Frame::new().fill(colour::PANEL).stroke(edge).corner_radius(11).shadow(shadow(ctx))
}

/// An upright rule between groups in a row.
pub(crate) fn divider(ui: &mut Ui, height: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(9.0, height), Sense::hover());
    let span = rect.y_range().shrink(5.0);
    ui.painter().vline(rect.center().x, span, Stroke::new(1.0, colour::EDGE));
}

/// A scroll area that grows with its contents, up to a height.
pub(crate) fn scroll_within(height: f32) -> ScrollArea {
    ScrollArea::vertical().max_height(height).min_scrolled_height(height)
}

/// The heading of a card or dialog. Returns whether its cross, which is called `close`, was clicked.
pub(crate) fn title(
    ui: &mut Ui,
    swatch: Option<Color32>,
    name: &str,
    remark: &str,
    close: &str,
) -> bool {
    let (size, from_right) =
        (vec2(ui.available_width(), 32.0), Layout::right_to_left(Align::Center));
    let shown = ui.allocate_ui_with_layout(size, from_right, |ui| {
        let closed = ui.add(IconButton::new(icons::CLOSE, close)).clicked();
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            if let Some(swatch) = swatch {
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(16.0), Sense::hover());
                ui.painter().rect_filled(rect, 4, swatch);
            }
            ui.add(Label::new(RichText::new(name).heading()).truncate());
            if !remark.is_empty() {
                ui.label(muted(remark));
            }
        });
        closed
    });
    shown.inner
}

/// A label that follows the pointer.
pub(crate) fn beside(ctx: &Context, pointer: Pos2, contents: impl FnOnce(&mut Ui)) {
    let near_right = pointer.x > ctx.content_rect().right() - 330.0;
    let (pivot, offset) =
        if near_right { (Align2::RIGHT_TOP, -16.0) } else { (Align2::LEFT_TOP, 22.0) };
    let area =
        Area::new(Id::unique("beside the pointer")).order(Order::Tooltip).interactable(false);
    area.pivot(pivot).fixed_pos(pointer + vec2(offset, 20.0)).fade_in(false).show(ctx, |ui| {
        Frame::popup(ui.style()).inner_margin(8).show(ui, |ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            ui.spacing_mut().item_spacing = vec2(6.0, 2.0);
            ui.spacing_mut().interact_size.y = 16.0;
            contents(ui);
        });
    });
}
