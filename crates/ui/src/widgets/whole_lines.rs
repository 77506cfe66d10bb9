//! A scroll area whose lower edge never runs through a line of text or a button.

use eframe::egui::layers::ShapeIdx;
use eframe::egui::{Rangef, Shape, Ui};

use super::scroll_within;

/// A taller shape is a background or a plot, which may be cut anywhere.
const TALLEST_LINE: f32 = 40.0;

/// Shows as many whole lines as fit in a height, and returns the height of what does not fit.
pub(crate) fn scroll_whole_lines(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) -> f32 {
    let layer = ui.layer_id();
    let next_shape = |ui: &Ui| ui.graphics_mut(|layers| layers.entry(layer).next_idx().0);
    let shown = scroll_within(height.max(0.0)).show(ui, |ui| {
        let first = next_shape(ui);
        contents(ui);
        first..next_shape(ui)
    });
    let overflow = (shown.content_size.y - shown.inner_rect.height()).max(0.0);
    if overflow > shown.state.clamped_offset().y + 0.5 {
        ui.graphics_mut(|layers| {
            let (list, shapes) = (layers.entry(layer), shown.inner);
            let painted = list.all_entries().skip(shapes.start).take(shapes.len());
            let lines = painted.flat_map(|clipped| lines_of(&clipped.shape)).collect();
            let edge = gap_above(shown.inner_rect.bottom(), lines);
            for index in shapes {
                list.mutate_shape(ShapeIdx(index), |shape| {
                    shape.clip_rect.max.y = shape.clip_rect.max.y.min(edge);
                });
            }
        });
    }
    overflow
}

/// The top and bottom of each part of a shape that must not be cut.
fn lines_of(shape: &Shape) -> Vec<Rangef> {
    if let Shape::Text(text) = shape {
        let rows = text.galley.rows.iter();
        return rows.map(|row| row.rect().translate(text.pos.to_vec2()).y_range()).collect();
    }
    let span = shape.visual_bounding_rect().y_range();
    if span.span() <= TALLEST_LINE { vec![span] } else { Vec::new() }
}

/// The lowest height, at or above `edge`, that runs through none of the lines.
fn gap_above(edge: f32, mut lines: Vec<Rangef>) -> f32 {
    lines.sort_by(|a, b| b.min.total_cmp(&a.min));
    // Neighbouring lines may overlap by the rounding to whole pixels.
    let is_cut = |line: &Rangef, edge: f32| line.min < edge && edge < line.max - 1.0;
    lines.iter().fold(edge, |edge, line| if is_cut(line, edge) { line.min } else { edge })
}
