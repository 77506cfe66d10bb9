//! Shapes with straight edges, and the tiles that they cover.

use glam::{DAffine2, DVec2};
use turnkey_grid::{Point, Rect};

use super::projection::{EPSILON, tile_under};

/// How often a line is sampled along the length of a tile.
const SAMPLES: f64 = 8.0;

pub(super) enum Outline {
    Area(Vec<DVec2>),
    Line(Vec<DVec2>),
    Point(DVec2),
}

impl Outline {
    pub(super) fn rectangle(corner: DVec2, size: DVec2) -> Self {
        let parts = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y];
        Self::Area(parts.map(|part| corner + size * part).into())
    }

    pub(super) fn of_tile(at: Point) -> Self {
        Self::Point(DVec2::new(at.x.into(), at.y.into()) + 0.5)
    }

    pub(super) fn point_count(&self) -> usize {
        match self {
            Self::Area(points) | Self::Line(points) => points.len(),
            Self::Point(_) => 1,
        }
    }

    pub(super) fn moved(mut self, by: DAffine2) -> Self {
        let points = match &mut self {
            Self::Area(points) | Self::Line(points) => points.as_mut_slice(),
            Self::Point(point) => std::slice::from_mut(point),
        };
        points.iter_mut().for_each(|point| *point = by.transform_point2(*point));
        self
    }

    pub(super) fn contains(&self, point: DVec2) -> bool {
        let Self::Area(points) = self else { return false };
        crossings(points, point.y).filter(|x| *x <= point.x).count() % 2 == 1
    }

    /// A bound on the steps that [`Self::tiles`] takes.
    pub(super) fn cost(&self, within: Rect) -> u64 {
        match self {
            Self::Area(points) => reach(points, within)
                .map_or(0, |rect| rect.area() + rect.height() as u64 * points.len() as u64),
            Self::Line(points) => points.windows(2).map(|ends| u64::from(samples(ends))).sum(),
            Self::Point(_) => 1,
        }
    }

    /// The tiles whose middles an area covers, or that a line runs through, or that a point is on.
    /// The outline must be measured in tiles.
    pub(super) fn tiles(&self, within: Rect) -> Vec<Point> {
        match self {
            Self::Area(points) => {
                reach(points, within).map_or(Vec::new(), |rect| fill(points, rect))
            }
            Self::Line(points) => {
                points.windows(2).flat_map(trace).filter(|at| within.contains(*at)).collect()
            }
            Self::Point(point) => {
                Some(tile_under(*point)).into_iter().filter(|at| within.contains(*at)).collect()
            }
        }
    }
}

/// The part of `within` that a polygon's bounds touch.
fn reach(points: &[DVec2], within: Rect) -> Option<Rect> {
    crate::grid::bounds(points.iter().copied().map(tile_under))?.intersection(within)
}

/// Where a polygon's edges cross a level line.
fn crossings(points: &[DVec2], y: f64) -> impl Iterator<Item = f64> {
    let edges = points.iter().zip(points.iter().cycle().skip(1));
    let crossing = edges.filter(move |(from, to)| (from.y <= y) != (to.y <= y));
    crossing.map(move |(from, to)| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y))
}

/// A scan line fill by the even-odd rule.
fn fill(points: &[DVec2], rect: Rect) -> Vec<Point> {
    let middle = 0.5 + EPSILON;
    let column = |x: f64| ((x - middle).ceil() as i32).clamp(rect.min().x, rect.max().x + 1);
    let mut tiles = Vec::new();
    for y in rect.min().y..=rect.max().y {
        let mut edges: Vec<_> = crossings(points, f64::from(y) + middle).map(column).collect();
        edges.sort_unstable();
        for [from, to] in edges.as_chunks::<2>().0 {
            tiles.extend((*from..*to).map(|x| Point::new(x, y)));
        }
    }
    tiles
}

fn samples(ends: &[DVec2]) -> u32 {
    (ends[0].distance(ends[1]) * SAMPLES).ceil() as u32
}

/// A line that runs between two tiles is in neither.
fn trace(ends: &[DVec2]) -> impl Iterator<Item = Point> {
    let count = samples(ends);
    let sample = move |step| ends[0].lerp(ends[1], (f64::from(step) + 0.5) / f64::from(count));
    let is_inside = |at: &DVec2| (*at - at.round()).abs().min_element() > EPSILON;
    (0..count).map(sample).filter(is_inside).map(tile_under)
}
