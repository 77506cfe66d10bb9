//! Where a thing stands, and which way it faces.

use turnkey_grid::{Dir, Point, Pos, Rect};

use super::syntax::Block;
use crate::source::{Diagnostic, Source};

/// The middle of a thing's footprint, and the way that it faces.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    x: f64,
    y: f64,
    pub(super) facing: Dir,
}

impl Stance {
    pub(super) fn of(block: &Block, source: &Source) -> Result<Self, Diagnostic> {
        let (east, south) =
            (block.number("Or.x", 0.0, source)?, block.number("Or.y", 1.0, source)?);
        let facing = match east.abs() > south.abs() {
            true if east > 0.0 => Dir::East,
            true => Dir::West,
            false if south < 0.0 => Dir::North,
            false => Dir::South,
        };
        Ok(Self {
            x: block.number("Pos.x", 0.0, source)?,
            y: block.number("Pos.y", 0.0, source)?,
            facing,
        })
    }

    /// The north-west tile of a footprint of this size. Far off the map is as good as just off it.
    pub(super) fn corner(self, size: Point) -> Pos {
        let start = |middle: f64, size: i32| {
            (middle - f64::from(size) / 2.0).round().clamp(-64.0, 4096.0) as i32
        };
        Pos::new(start(self.x, size.x), start(self.y, size.y), 0)
    }

    pub(super) fn runs_along_x(self) -> bool {
        self.facing.offset().x == 0
    }

    /// The tiles of a door or a window of this width.
    pub(super) fn span(self, width: i32) -> impl Iterator<Item = Pos> {
        let size = if self.runs_along_x() { Point::new(width, 1) } else { Point::new(1, width) };
        let corner = self.corner(size).point();
        Rect::spanning(corner, corner + size - Point::new(1, 1)).points().map(|point| point.on(0))
    }
}
