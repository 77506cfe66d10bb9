use crate::Point;

/// A rectangle of at least one tile, with both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    min: Point,
    max: Point,
}

impl Rect {
    /// The rectangle between two opposite corners, given in any order.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self {
            min: Point::new(a.x.min(b.x), a.y.min(b.y)),
            max: Point::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    /// A single tile.
    pub fn at(point: Point) -> Self {
        Self::spanning(point, point)
    }

    /// The north-west tile.
    pub fn min(self) -> Point {
        self.min
    }

    /// The south-east tile.
    pub fn max(self) -> Point {
        self.max
    }

    /// Tiles along x.
    pub fn width(self) -> i32 {
        self.max.x - self.min.x + 1
    }

    /// Tiles along y.
    pub fn height(self) -> i32 {
        self.max.y - self.min.y + 1
    }

    /// The number of tiles.
    pub fn area(self) -> u64 {
        self.width() as u64 * self.height() as u64
    }

    /// Whether the tile lies inside.
    pub fn contains(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    /// The tiles that both cover, if any.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let min = Point::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y));
        let max = Point::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y));
        (min.x <= max.x && min.y <= max.y).then_some(Self { min, max })
    }

    /// The smallest rectangle that covers both.
    pub fn union(self, other: Self) -> Self {
        Self {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// This rectangle with a margin on every side.
    pub fn grown(self, margin: u16) -> Self {
        let margin = Point::new(margin.into(), margin.into());
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Every tile, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (self.min.y..=self.max.y)
            .flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Point::new(x, y)))
    }

    /// The tiles of the outline, each once, in reading order.
    pub fn outline(self) -> impl Iterator<Item = Point> + Clone {
        (self.min.y..=self.max.y).flat_map(move |y| {
            let whole_row = y == self.min.y || y == self.max.y;
            let stride = if whole_row { 1 } else { (self.width() - 1).max(1) };
            (self.min.x..=self.max.x).step_by(stride as usize).map(move |x| Point::new(x, y))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_visits_each_border_tile_once() {
        for (corner, tiles) in [((0, 0), 1), ((0, 4), 5), ((4, 0), 5), ((1, 3), 8), ((-8, -4), 24)]
        {
            let rect = Rect::spanning(Point::new(0, 0), Point::new(corner.0, corner.1));
            assert_eq!(rect.outline().count(), tiles);
            assert!(rect.outline().is_sorted_by(|a, b| a < b));
        }
    }
}
