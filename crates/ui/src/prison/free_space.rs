//! The parts of the window that no panel covers.

use eframe::egui::{Context, Order, Rangef, Rect};

/// Rectangles that lay between the panels in the last frame. The largest of any shape is among them.
pub(super) fn free_spaces(ctx: &Context) -> Vec<Rect> {
    let mut panels: Vec<Rect> = ctx.memory(|memory| {
        let layers = memory.layer_ids().filter(|layer| layer.order == Order::Middle);
        let shown = layers.filter(|layer| memory.areas().is_visible(layer));
        shown.filter_map(|layer| memory.area_rect(layer.id)).collect()
    });
    panels.sort_by(|a, b| a.top().total_cmp(&b.top()));
    let window = ctx.content_rect();
    let mut spaces = Vec::new();
    for left in panels.iter().map(Rect::right).chain([window.left()]) {
        let rights = panels.iter().map(Rect::left).chain([window.right()]);
        for right in rights.filter(|right| *right > left) {
            spaces.extend(gaps(&panels, Rangef::new(left, right), window.y_range()));
        }
    }
    spaces
}

/// What the panels, which are sorted by their tops, leave of an upright strip.
fn gaps(panels: &[Rect], across: Rangef, down: Rangef) -> Vec<Rect> {
    let (mut gaps, mut top) = (Vec::new(), down.min);
    for panel in panels.iter().filter(|it| it.left() < across.max && it.right() > across.min) {
        gaps.push(Rect::from_x_y_ranges(across, top..=panel.top()));
        top = top.max(panel.bottom());
    }
    gaps.push(Rect::from_x_y_ranges(across, top..=down.max));
    gaps.retain(Rect::is_positive);
    gaps
}
