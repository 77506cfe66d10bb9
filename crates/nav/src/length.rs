use turnkey_grid::Pos;

/// A walking distance in 408ths of a tile, so that sums are exact and equal on every machine.
///
/// 577/408 is within 0.000003 of √2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Length(pub u32);

impl Length {
    /// A step to a side.
    pub const STRAIGHT: Self = Self(408);
    /// A step to a corner.
    pub const DIAGONAL: Self = Self(577);
    /// A step to another level.
    pub const STAIRS: Self = Self::of_tiles(3);
    /// Longer than any route.
    pub const MAX: Self = Self(u32::MAX);

    /// The length of a number of straight steps.
    pub const fn of_tiles(tiles: u32) -> Self {
        Self(tiles.saturating_mul(Self::STRAIGHT.0))
    }

    /// The walk between two tiles of a map if nothing were in the way and stairs were everywhere.
    /// No route is shorter.
    #[inline]
    pub fn unobstructed(a: Pos, b: Pos) -> Self {
        let (dx, dy) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
        let bend = Self::DIAGONAL.0 - Self::STRAIGHT.0;
        Self(dx.max(dy) * Self::STRAIGHT.0 + dx.min(dy) * bend + a.z.abs_diff(b.z) * Self::STAIRS.0)
    }

    /// In tiles, for display.
    pub fn tiles(self) -> f64 {
        f64::from(self.0) / f64::from(Self::STRAIGHT.0)
    }

    /// In tiles, rounded down.
    pub const fn whole_tiles(self) -> u32 {
        self.0 / Self::STRAIGHT.0
    }
}
