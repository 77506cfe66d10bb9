//! The rule of support: a floor above the ground needs a wall or a column nearby on the level below.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use turnkey_grid::{Layer, Point, Pos, Rect};

use super::blueprint::index;
use super::{Area, Skip, Verdict};
use crate::content::RuleOption;
use crate::site::{Site, Structure, Tile};

/// How far a wall or column bears, along both x and y.
pub(super) const SPAN: u16 = 6;

/// For the tiles of a rectangle, how many walls and columns bear each from the level below.
pub(super) struct Support<'a> {
    site: &'a Site,
    rect: Rect,
    level: i32,
    /// In reading order. It is empty where there is nothing to judge.
    bearers: Vec<Cell<u8>>,
    /// The landings whose stairs are being taken away.
    lost_landings: RefCell<BTreeSet<Pos>>,
}

impl<'a> Support<'a> {
    /// For laying floors in an area.
    pub(super) fn under(site: &'a Site, Area { rect, level }: Area) -> Self {
        let extent = site.extent();
        let applies =
            site.rules().has(RuleOption::Support) && (1..extent.levels()).contains(&level);
        let Some(rect) = rect.intersection(extent.rect()).filter(|_| applies) else {
            return Self {
                site,
                rect,
                level,
                bearers: Vec::new(),
                lost_landings: RefCell::default(),
            };
        };
        let bearers = vec![Cell::new(0); rect.area() as usize];
        let support = Self { site, rect, level, bearers, lost_landings: RefCell::default() };
        let below = rect.grown(SPAN).points().map(|point| point.on(level - 1));
        below.filter(|at| site.tile(*at).bears_floors()).for_each(|at| support.add(at));
        support
    }

    /// For taking walls, columns and stairs out of an area. Stairs may lie just below it.
    pub(super) fn over(site: &'a Site, area: Area) -> Self {
        Self::under(site, Area::new(area.rect.grown(SPAN), area.level + 1))
    }

    /// Whether a floor may be laid on a tile.
    pub(super) fn allows_floor(&self, pos: Pos) -> Verdict {
        let is_borne = self.count(pos.point()).is_none_or(|bearers| bearers.get() > 0);
        Skip::NoSupport.when(!is_borne && self.site.is_void(pos))
    }

    /// Whether a tile may change like this. If so, what it bore no longer counts for later tiles.
    pub(super) fn allows_change(&self, pos: Pos, before: Tile, after: Tile) -> Verdict {
        let stairs = Some(Structure::Stairs);
        if before.structure == stairs && after.structure != stairs {
            let bearers = self.count(pos.point());
            Skip::LoadBearing.when(bearers.is_some_and(|bearers| bearers.get() == 0))?;
            self.lost_landings.borrow_mut().insert(pos.above());
        }
        if !before.bears_floors() || after.bears_floors() {
            return Ok(());
        }
        let has_stairs =
            |at: Pos| self.site.is_landing(at) && !self.lost_landings.borrow().contains(&at);
        let needs_it = |at: Pos| !self.site.is_void(at) && !has_stairs(at);
        let is_last = |(at, bearers): (Pos, &Cell<u8>)| bearers.get() == 1 && needs_it(at);
        Skip::LoadBearing.when(self.borne_by(pos).any(is_last))?;
        self.borne_by(pos).for_each(|(_, bearers)| bearers.update(|count| count - 1));
        Ok(())
    }

    /// Counts a wall or column that is about to stand on a tile of the level below.
    pub(super) fn add(&self, bearer: Pos) {
        self.borne_by(bearer).for_each(|(_, bearers)| bearers.update(|count| count + 1));
    }

    fn borne_by(&self, bearer: Pos) -> impl Iterator<Item = (Pos, &Cell<u8>)> {
        let applies = !self.bearers.is_empty() && bearer.z + 1 == self.level;
        let near = Rect::at(bearer.point()).grown(SPAN).intersection(self.rect).filter(|_| applies);
        let points = near.into_iter().flat_map(Rect::points);
        points.filter_map(|point| Some((point.on(self.level), self.count(point)?)))
    }

    fn count(&self, point: Point) -> Option<&Cell<u8>> {
        self.rect.contains(point).then(|| self.bearers.get(index(self.rect, point)))?
    }
}

/// Whether the floor on a tile, if it has one, is held up.
pub(super) fn is_held_up(tiles: &Layer<Tile>, pos: Pos) -> bool {
    let mut below = Rect::at(pos.point()).grown(SPAN).points().map(|point| point.on(pos.z - 1));
    pos.z == 0
        || tiles.get(pos).floor.is_none()
        || tiles.get(pos.below()).structure == Some(Structure::Stairs)
        || below.any(|at| tiles.get(at).bears_floors())
}
