//! The points of the floor on which one person can stand, and which of them are taken.

use std::cell::Cell;
use std::sync::LazyLock;

use glam::{IVec2, IVec3, Vec2, ivec2, ivec3};
use turnkey_grid::{Point, Pos, Rect};
use turnkey_prison::Site;

use crate::camera::{centre, tile_of};

/// The furthest that someone is moved to make room, in half tiles.
const REACH: i32 = 6;
/// How many pegs lie within a metre and a half of one.
pub(super) const NEIGHBOURS: usize = 13;
/// The tiles beyond the outermost person over which a line may wind.
const MARGIN: i32 = 12;
/// The metres between the looks along a line of sight.
const SIGHT_STEP: f32 = 0.3;

/// The middle or a corner of a tile, in half tiles. No two are nearer than 0.7 m, which is about
/// the width of the broadest person.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Peg(IVec2, i32);

impl Peg {
    pub(super) fn middle_of(tile: Pos) -> Self {
        Self(ivec2(2 * tile.x + 1, 2 * tile.y + 1), tile.z)
    }

    /// The steps must be both odd or both even.
    pub(super) fn moved(self, steps: IVec2) -> Self {
        Self(self.0 + steps, self.1)
    }

    pub(super) fn spot(self) -> Vec2 {
        self.0.as_vec2() / 2.0
    }

    /// Itself and all within [`REACH`], the nearest first.
    pub(super) fn around(self) -> impl Iterator<Item = Self> + Clone {
        static STEPS: LazyLock<Vec<IVec2>> = LazyLock::new(|| {
            let square = (-REACH..=REACH).flat_map(|y| (-REACH..=REACH).map(move |x| ivec2(x, y)));
            let is_step =
                |it: &IVec2| (it.x + it.y) % 2 == 0 && it.length_squared() <= REACH * REACH;
            let mut steps: Vec<_> = square.filter(is_step).collect();
            steps.sort_by_key(|step| step.length_squared());
            steps
        });
        STEPS.iter().map(move |step| self.moved(*step))
    }

    /// The tile that it is the middle or the north-west corner of, and its mark there.
    fn home(self) -> (Pos, u8) {
        let mark = if self.0.x % 2 == 0 { CORNER_TAKEN } else { MIDDLE_TAKEN };
        (Pos::new(self.0.x >> 1, self.0.y >> 1, self.1), mark)
    }
}

// The marks of a tile.
const MIDDLE_TAKEN: u8 = 1;
const CORNER_TAKEN: u8 = 2;
const LOOKED_AT: u8 = 4;
const BARE: u8 = 8;

/// Which pegs around some people are bare floor, and which are taken. It remembers what it has seen,
/// as a crowd asks about each tile often.
pub(super) struct Occupancy<'a> {
    pub(super) site: &'a Site,
    min: IVec3,
    size: IVec3,
    marks: Vec<Cell<u8>>,
}

impl<'a> Occupancy<'a> {
    pub(super) fn around(site: &'a Site, tiles: impl Iterator<Item = Pos>) -> Self {
        let corners = tiles.map(|it| ivec3(it.x, it.y, it.z)).map(|it| (it, it));
        let (min, max) = corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        let margin = ivec3(MARGIN, MARGIN, 0);
        let size = max - min + 2 * margin + 1;
        let marks = vec![Cell::new(0); size.element_product() as usize];
        Self { site, min: min - margin, size, marks }
    }

    fn marks(&self, tile: Pos) -> Option<&Cell<u8>> {
        let (at, size) = (ivec3(tile.x, tile.y, tile.z) - self.min, self.size);
        let is_inside = at.min_element() >= 0 && at.cmplt(size).all();
        is_inside.then(|| &self.marks[((at.z * size.y + at.y) * size.x + at.x) as usize])
    }

    /// Says whether it was not taken before.
    pub(super) fn take(&mut self, peg: Peg) -> bool {
        let (tile, taken) = peg.home();
        self.marks(tile).is_some_and(|marks| marks.replace(marks.get() | taken) & taken == 0)
    }

    /// Takes all within so many metres of a spot, up to about one.
    pub(super) fn take_around(&mut self, spot: Vec2, level: i32, metres: f32) {
        let near = Peg::middle_of(tile_of(spot).on(level)).around().take(NEIGHBOURS);
        for peg in near.filter(|peg| peg.spot().distance_squared(spot) < metres * metres) {
            self.take(peg);
        }
    }

    /// Whether it is bare floor that nobody has taken.
    pub(super) fn is_free(&self, peg: Peg) -> bool {
        let (tile, taken) = peg.home();
        let is_bare = |(x, y)| self.is_bare(tile + Point::new(x, y));
        self.marks(tile).is_some_and(|marks| marks.get() & taken == 0)
            && self.is_bare(tile)
            && (taken == MIDDLE_TAKEN || [(-1, 0), (0, -1), (-1, -1)].into_iter().all(is_bare))
    }

    /// The same, and someone on a tile may be drawn there.
    pub(super) fn is_free_for(&self, peg: Peg, from: Pos) -> bool {
        self.is_free(peg) && self.is_open(from, peg.spot())
    }

    /// As [`is_open`], but quick where the floor all around is bare.
    pub(super) fn is_open(&self, from: Pos, to: Vec2) -> bool {
        let between = Rect::spanning(from.point(), tile_of(to));
        between.area() <= 16 && between.points().all(|it| self.is_bare(it.on(from.z)))
            || is_open(self.site, from, to)
    }

    fn is_bare(&self, tile: Pos) -> bool {
        let Some(marks) = self.marks(tile) else { return false };
        if marks.get() & LOOKED_AT == 0 {
            let is_bare = self.site.is_walkable(tile)
                && self.site.tile(tile).structure.is_none()
                && !self.site.is_landing(tile);
            marks.set(marks.get() | LOOKED_AT | if is_bare { BARE } else { 0 });
        }
        marks.get() & BARE != 0
    }
}

/// Whether the straight way from a tile to a spot passes no wall, fence, door or drop. From a
/// doorway none does, as either side may be closed to whoever stands in it.
pub(crate) fn is_open(site: &Site, from: Pos, to: Vec2) -> bool {
    let is_clear = |tile: Pos| !site.tile(tile).divides();
    tile_of(to) == from.point() || is_clear(from) && passes(site, from, to, is_clear)
}

/// Whether there is floor all along that way, and each of its tiles passes a test.
pub(super) fn passes(site: &Site, from: Pos, to: Vec2, test: impl Fn(Pos) -> bool) -> bool {
    let is_clear = |point: Point| {
        let tile = point.on(from.z);
        site.extent().contains(tile) && !site.is_void(tile) && test(tile)
    };
    let (start, mut last) = (centre(from.point()), from.point());
    let looks = (start.distance(to) / SIGHT_STEP).ceil() as u16;
    (1..=looks).all(|look| {
        let next = tile_of(start.lerp(to, f32::from(look) / f32::from(looks)));
        let last = std::mem::replace(&mut last, next);
        // A diagonal step must not slip between two walls that meet at a corner.
        next == last
            || [next, Point::new(next.x, last.y), Point::new(last.x, next.y)]
                .into_iter()
                .all(is_clear)
    })
}
