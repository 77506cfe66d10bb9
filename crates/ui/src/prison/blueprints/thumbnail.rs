//! A blueprint as a small plan, seen from above.

use eframe::egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions};
use turnkey_grid::Point;
use turnkey_prison::{Axis, Blueprint, Structure};

use crate::theme::colour;

/// About how many pixels the longer side has.
const SIDE: i32 = 160;
const WALL: Color32 = Color32::from_rgb(222, 228, 238);
const PAPER: Color32 = Color32::from_rgb(30, 52, 86);

/// Draws the plan, once.
pub(super) fn thumbnail(ctx: &Context, blueprint: &Blueprint) -> TextureHandle {
    let rect = blueprint.rect();
    let scale = (SIDE / rect.width().max(rect.height())).max(1);
    let (width, height) = (rect.width() * scale, rect.height() * scale);
    let middle = |pixel: i32| (pixel as f32 + 0.5) / scale as f32;
    let pixels =
        (0..width * height).map(|at| paint(blueprint, middle(at % width), middle(at / width)));
    let image = ColorImage::new([width as usize, height as usize], pixels.collect());
    ctx.load_texture("blueprint", image, TextureOptions::LINEAR)
}

/// The colour at a spot, which is measured in tiles.
fn paint(blueprint: &Blueprint, x: f32, y: f32) -> Color32 {
    let point = Point::new(x as i32, y as i32);
    let tile = blueprint.tile(point);
    let ground = match (tile.room, tile.floor) {
        (Some(room), _) => PAPER.lerp_to_gamma(colour::rgb(room.def().colour.0), 0.5),
        (None, Some(floor)) => PAPER.lerp_to_gamma(colour::rgb(floor.def().colour.0), 0.25),
        (None, None) => Color32::TRANSPARENT,
    };
    let within = |at: f32, low: i32, high: i32, margin: f32| {
        (low as f32 + margin..high as f32 + 1.0 - margin).contains(&at)
    };
    let (ink, is_inked) = match tile.structure {
        Some(Structure::Wall(material)) if material.def().fence => (colour::FAINT, true),
        Some(Structure::Wall(_)) => (WALL, true),
        Some(Structure::Door(door)) => {
            let (at, own) = if door.axis == Axis::X { (y, point.y) } else { (x, point.x) };
            (colour::ACCENT, within(at, own, own, 0.25))
        }
        Some(Structure::Object(part)) => {
            let whole = part.whole(point.on(0)).footprint();
            let (min, max) = (whole.min(), whole.max());
            (colour::SUNKEN, within(x, min.x, max.x, 0.15) && within(y, min.y, max.y, 0.15))
        }
        Some(_) => (WALL, (y * 4.0).fract() < 0.5),
        None => (ground, false),
    };
    if is_inked { ink } else { ground }
}
