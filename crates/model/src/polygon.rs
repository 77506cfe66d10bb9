//! Cutting polygons into triangles.

use glam::Vec3;

/// The most corners that a face may have. Cutting one up takes cubic time at worst.
pub(super) const MAX_CORNERS: usize = 256;

/// The side from which the points run in positive order, unless they enclose nothing.
pub(super) fn normal(points: &[Vec3]) -> Option<Vec3> {
    let first = *points.first()?;
    let area: Vec3 = points.windows(2).map(|pair| (pair[0] - first).cross(pair[1] - first)).sum();
    area.try_normalize()
}

/// Triangles that cover the polygon, as indices of its points, by clipping ears.
pub(super) fn triangulate(points: &[Vec3], normal: Vec3) -> Vec<[usize; 3]> {
    let side = |a: usize, b: usize, c: usize| {
        (points[b] - points[a]).cross(points[c] - points[a]).dot(normal)
    };
    let mut left: Vec<usize> = (0..points.len()).collect();
    let mut triangles = Vec::new();
    while left.len() > 3 {
        let corner = |i: usize| [left[i], left[(i + 1) % left.len()], left[(i + 2) % left.len()]];
        let is_ear = |[a, b, c]: [usize; 3]| {
            let is_corner = |p: usize| [a, b, c].iter().any(|&q| points[q] == points[p]);
            let inside = |p| side(a, b, p) >= 0.0 && side(b, c, p) >= 0.0 && side(c, a, p) >= 0.0;
            side(a, b, c) > 0.0 && !left.iter().any(|&p| inside(p) && !is_corner(p))
        };
        // An outline that crosses itself may have no ear. A fan is as good as anything then.
        let Some(ear) = (0..left.len()).find(|&i| is_ear(corner(i))) else { break };
        triangles.push(corner(ear));
        left.remove((ear + 1) % left.len());
    }
    triangles.extend((2..left.len()).map(|i| [left[0], left[i - 1], left[i]]));
    triangles.retain(|&[a, b, c]| side(a, b, c) != 0.0);
    triangles
}

/// The work of cutting up a face with that many corners, in the budget's triangles.
pub(super) fn cost(corners: usize) -> usize {
    corners.saturating_sub(2) + corners.pow(3) / 1000
}
