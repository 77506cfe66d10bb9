//! Tiles as a small plan, seen from above, for a blueprint or a saved prison.

use eframe::egui::{Color32, ColorImage, Rgba};
use turnkey_grid::{Point, Rect};
use turnkey_prison::{Axis, Structure, Tile, Utility};

use crate::theme::colour;

/// The most pixels that the longer side has.
const SIDE: i32 = 160;
/// A pixel that covers many tiles is the mean of at most this many along each side.
const MOST_SAMPLES: i32 = 8;
const WALL: Color32 = Color32::from_rgb(222, 228, 238);
const PIPE: Color32 = Color32::from_rgb(96, 200, 255);
const PAPER: Color32 = Color32::from_rgb(30, 52, 86);

/// Draws the tiles of a rectangle. The time that it takes has a limit, however many they are.
pub(crate) fn plan(rect: Rect, tile_at: impl Fn(Point) -> Tile) -> ColorImage {
    let longer = rect.width().max(rect.height());
    // Either a tile is a whole number of pixels, or a pixel is a whole number of tiles.
    let (pixels, tiles) = ((SIDE / longer).max(1), (longer + SIDE - 1) / SIDE);
    let [width, height] = [rect.width(), rect.height()].map(|it| (it * pixels + tiles - 1) / tiles);
    let samples = tiles.min(MOST_SAMPLES);
    let spot = |start: i32, pixel: i32, sample: i32| {
        let within = (sample as f32 + 0.5) / samples as f32;
        start as f32 + (pixel as f32 + within) * tiles as f32 / pixels as f32
    };
    let pixel = |at: i32| {
        let colours = (0..samples * samples).map(|sample| {
            let x = spot(rect.min().x, at % width, sample % samples);
            let y = spot(rect.min().y, at / width, sample / samples);
            let point = Point::new(x.floor() as i32, y.floor() as i32);
            let tile = if rect.contains(point) { tile_at(point) } else { Tile::default() };
            Rgba::from(paint(tile, point, x, y))
        });
        let sum = colours.fold(Rgba::TRANSPARENT, |sum, colour| sum + colour);
        Color32::from(sum * (1.0 / (samples * samples) as f32))
    };
    ColorImage::new([width as usize, height as usize], (0..width * height).map(pixel).collect())
}

/// The colour of the tile at `point` in a spot, which is measured in tiles.
fn paint(tile: Tile, point: Point, x: f32, y: f32) -> Color32 {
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
        None => {
            let runs_at = |low: f32| {
                (low..low + 0.25).contains(&x.fract()) || (low..low + 0.25).contains(&y.fract())
            };
            match (tile.carries(Utility::Power), tile.carries(Utility::Water)) {
                (true, _) if runs_at(0.2) => (colour::CAUTION, true),
                (_, has_pipe) => (PIPE, has_pipe && runs_at(0.55)),
            }
        }
    };
    if is_inked { ink } else { ground }
}
