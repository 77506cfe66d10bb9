//! The program's icon.

use eframe::egui::{IconData, Rect, pos2};

use crate::theme::colour;

/// A dark key on an orange square, for the task bar.
pub(super) fn icon() -> IconData {
    const SIDE: u32 = 64;
    let block = |left, top, right, bottom| Rect::from_min_max(pos2(left, top), pos2(right, bottom));
    let blade = [
        block(28.0, 29.0, 56.0, 35.0),
        block(41.0, 29.0, 46.0, 42.0),
        block(51.0, 29.0, 56.0, 44.0),
    ];
    let pixel = |index: u32| {
        let at = pos2((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5);
        let bow = 3.5 - (at.distance(pos2(20.0, 32.0)) - 9.0).abs();
        let key =
            if blade.iter().any(|part| part.contains(at)) { 1.0 } else { bow.clamp(0.0, 1.0) };
        let [red, green, blue, _] = colour::ACCENT.lerp_to_gamma(colour::INK, key).to_array();
        let inside = 14.5 - block(14.0, 14.0, 50.0, 50.0).distance_to_pos(at);
        [red, green, blue, (inside * 255.0) as u8]
    };
    IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}
