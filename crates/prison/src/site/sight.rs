//! Lines of sight.

use turnkey_grid::Pos;

use super::{Site, Structure};
use crate::geometry::straight_distance;

/// Whether two tiles are on one level and within range, with no wall or door between. Fences hide nothing.
pub(crate) fn in_sight(site: &Site, a: Pos, b: Pos, range: i32) -> bool {
    let steps = a.point().chebyshev_distance(b.point()) as i32;
    let along = |from: i32, to: i32, step: i32| {
        from + (2 * (to - from) * step + steps).div_euclid(2 * steps)
    };
    let is_clear = |step| match site
        .tile(Pos::new(along(a.x, b.x, step), along(a.y, b.y, step), a.z))
        .structure
    {
        Some(Structure::Wall(wall)) => wall.def().fence,
        Some(Structure::Door(_)) => false,
        _ => true,
    };
    a.z == b.z && straight_distance(a, b) <= range && (1..steps).all(is_clear)
}
