//! The road that the bus and the lorry come by, and the track from it to the deliveries area.

use std::ops::Range;

use glam::{Vec2, vec2};
use turnkey_grid::{Dir, Rect};
use turnkey_prison::{Site, Structure};

use super::border::{Border, is_water};
use crate::camera::{span, tile_of};

/// The width of the road that passes a map which has none, and its distance from the map.
const WIDTH: i32 = 6;
const VERGE: i32 = 2;
/// A map's own road must be this wide for a bus.
const NARROWEST: usize = 3;
/// From the middle of a vehicle to just past its nose.
const NOSE: f32 = 4.5;
/// It takes a track of this length to turn off the road.
const SHORTEST_TRACK: f32 = 5.0;

/// A straight road from one horizon to the other.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Road {
    runs_east: bool,
    /// The rows, or the columns, that it covers.
    pub(super) across: Range<i32>,
    /// Whether it is one of the map's own.
    pub(super) is_on_map: bool,
}

/// The way to where vehicles stop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Route {
    /// The way that they drive along the road.
    pub(super) onward: Vec2,
    /// Where they leave the road, or stop on it.
    pub(super) junction: Vec2,
    /// The way from there to the stop, and how far that is.
    pub(super) inward: Vec2,
    pub(super) track: f32,
}

impl Road {
    /// One that crosses the map with nothing built on it, or else one beside the map on dry land.
    pub(super) fn of(site: &Site, border: &Border) -> Option<Self> {
        let crossing = [Dir::West, Dir::North].into_iter().flat_map(|side| {
            let goes_through = move |run: &&Range<i32>| {
                run.len() >= NARROWEST && border.side(side.opposite()).roads().any(|it| it == *run)
            };
            let roads = border.side(side).roads().filter(goes_through).cloned();
            roads.map(move |across| Self { runs_east: side == Dir::West, across, is_on_map: true })
        });
        let own = crossing
            .filter(|road| road.is_clear(site))
            .max_by_key(|it| (it.runs_east, it.across.start));
        own.or_else(|| {
            let mut sides = [Dir::South, Dir::East, Dir::North, Dir::West].into_iter();
            let side = sides.find(|side| !is_water(border.side(*side).usual))?;
            let start = match side {
                Dir::South => border.map.height() + VERGE,
                Dir::East => border.map.width() + VERGE,
                _ => -VERGE - WIDTH,
            };
            let runs_east = matches!(side, Dir::North | Dir::South);
            Some(Self { runs_east, across: start..start + WIDTH, is_on_map: false })
        })
    }

    /// Gates open for a bus, and walls do not.
    fn is_clear(&self, site: &Site) -> bool {
        let (_, size) = span(site.extent().rect());
        let across = (self.across.start + self.across.end) as f32 / 2.0;
        let mut spots = (0..self.turned(size).x as i32).map(|it| vec2(it as f32, across));
        spots.all(|spot| {
            let tile = site.tile(tile_of(self.turned(spot)).on(0));
            matches!(tile.structure, None | Some(Structure::Door(_)))
        })
    }

    /// From x and y to metres along and across the road, or back.
    pub(super) fn turned(&self, spot: Vec2) -> Vec2 {
        if self.runs_east { spot } else { vec2(spot.y, spot.x) }
    }

    /// Whether a spot is on it, or within so many metres.
    pub(super) fn is_near(&self, spot: Vec2, metres: f32) -> bool {
        let across = self.turned(spot).y;
        self.across.start as f32 - metres < across && across < self.across.end as f32 + metres
    }

    /// Straight toward the deliveries area, for as far as the ground is open.
    pub(super) fn route(&self, site: &Site, deliveries: Option<Rect>) -> Route {
        let (min, max) = span(deliveries.unwrap_or(site.extent().rect()));
        let (goal, depth) = (self.turned(min.midpoint(max)), self.turned(max - min).y);
        let middle = (self.across.start + self.across.end) as f32 / 2.0;
        let side = (goal.y - middle).signum();
        let lane = middle + side * (self.across.len() as f32 / 4.0).min(1.5);
        let is_open = |metres: &i32| {
            let row = [-1.0, 0.0, 1.0].map(|it| vec2(goal.x + it, lane + side * *metres as f32));
            row.into_iter().map(|spot| site.tile(tile_of(self.turned(spot)).on(0))).all(|tile| {
                tile.structure.is_none() && tile.floor.is_none_or(|it| it.def().walkable)
            })
        };
        let furthest = deliveries.map_or(0.0, |_| (goal.y - lane).abs() - depth / 2.0);
        let track = (1..=furthest as i32).take_while(is_open).count() as f32 - NOSE;
        Route {
            onward: self.turned(Vec2::X),
            junction: self.turned(vec2(goal.x, lane)),
            inward: self.turned(Vec2::Y * side),
            track: if track < SHORTEST_TRACK { 0.0 } else { track },
        }
    }
}

impl Route {
    /// The spot so many metres before the stop, or past it if they are negative.
    pub(super) fn spot(&self, before: f32) -> Vec2 {
        match self.track - before {
            along if along > 0.0 && self.track > 0.0 => self.junction + self.inward * along,
            along => self.junction + self.onward * along,
        }
    }
}
