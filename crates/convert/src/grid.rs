use turnkey_grid::{Point, Rect};

/// A value for each tile of a rectangle, and the default all round it.
#[derive(Clone, Debug)]
pub(super) struct Grid<T> {
    rect: Rect,
    values: Vec<T>,
}

impl<T: Copy + Default> Grid<T> {
    pub(super) fn new(rect: Rect) -> Self {
        Self::from_fn(rect, |_| T::default())
    }

    /// Calls `value` in reading order.
    pub(super) fn from_fn(rect: Rect, value: impl FnMut(Point) -> T) -> Self {
        Self { rect, values: rect.points().map(value).collect() }
    }

    pub(super) fn rect(&self) -> Rect {
        self.rect
    }

    pub(super) fn get(&self, at: Point) -> T {
        self.index(at).map_or_else(T::default, |index| self.values[index])
    }

    /// Does nothing outside the rectangle.
    pub(super) fn set(&mut self, at: Point, value: T) {
        if let Some(index) = self.index(at) {
            self.values[index] = value;
        }
    }

    fn index(&self, at: Point) -> Option<usize> {
        self.rect.contains(at).then(|| {
            let offset = at - self.rect.min();
            (offset.y * self.rect.width() + offset.x) as usize
        })
    }
}

/// The smallest rectangle that holds the tiles.
pub(super) fn bounds(tiles: impl IntoIterator<Item = Point>) -> Option<Rect> {
    tiles.into_iter().map(Rect::at).reduce(Rect::union)
}
