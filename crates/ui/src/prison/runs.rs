//! Many tiles as few rectangles.

use turnkey_grid::{Point, Rect};

/// Joins tiles that follow each other along x and have equal values.
pub(super) fn runs<T: PartialEq>(tiles: impl Iterator<Item = (Point, T)>) -> Vec<(Rect, T)> {
    let mut runs: Vec<(Point, Point, T)> = Vec::new();
    for (tile, value) in tiles {
        match runs.last_mut() {
            Some((_, end, kind)) if end.y == tile.y && end.x + 1 == tile.x && *kind == value => {
                *end = tile;
            }
            _ => runs.push((tile, tile, value)),
        }
    }
    runs.into_iter().map(|(start, end, value)| (Rect::spanning(start, end), value)).collect()
}
