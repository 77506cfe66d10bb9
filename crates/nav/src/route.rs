use std::f64::consts::SQRT_2;

use turnkey_grid::Pos;

use crate::routing::{Trip, Way};
use crate::spot::{Spot, unfold};
use crate::tile::Key;
use crate::{Class, Length, NavMap};

/// A shortest walk between two tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// Every tile, both ends included.
    pub steps: Vec<Pos>,
    /// The sum of the steps.
    pub length: Length,
}

impl Route {
    /// The walk through these tiles, each of which is one step from the last.
    #[doc(hidden)]
    pub fn through(steps: Vec<Pos>) -> Self {
        let length = steps.windows(2).map(|pair| Length::unobstructed(pair[0], pair[1]).0).sum();
        Self { steps, length: Length(length) }
    }

    /// Its length in tiles, with each diagonal counted as a true √2.
    pub fn tiles(&self) -> f64 {
        let is_diagonal = |pair: &&[Pos]| pair[0].x != pair[1].x && pair[0].y != pair[1].y;
        let diagonals = self.steps.windows(2).filter(is_diagonal).count() as f64;
        let rest = f64::from(self.length.0) - diagonals * f64::from(Length::DIAGONAL.0);
        rest / f64::from(Length::STRAIGHT.0) + diagonals * SQRT_2
    }
}

impl NavMap {
    /// A shortest route, if there is any.
    pub fn route(&self, from: Pos, to: Pos, class: Class) -> Option<Route> {
        let (map, class) = self.seen_by(class);
        map.route_for(from, to, class.into())
    }

    /// The length of the shortest route. A goal that is asked for often gets a shared field, and
    /// the answer then takes one look around the start.
    pub fn distance(&self, from: Pos, goal: Pos, class: Class) -> Option<Length> {
        self.distance_within(from, goal, class, Length::MAX, 0)
    }

    pub(crate) fn route_for(&self, from: Pos, to: Pos, key: Key) -> Option<Route> {
        if !self.connects(from, to, key) {
            return None;
        }
        let trip = Trip { earns_landmarks: true, ..Trip::new(Spot::of(from), Spot::of(to), key) };
        let Way { length, waypoints } = self.way(trip)?;
        Some(Route { steps: unfold(from, waypoints.iter().copied(), 0), length: Length(length) })
    }

    /// The waypoints of a trip whose ends are known to be connected.
    pub(crate) fn way(&self, trip: Trip) -> Option<Way> {
        let mut caches = self.caches();
        let (router, work) = caches.router(&self.terrain);
        router.way(&self.terrain, trip, work)
    }

    pub(crate) fn distance_within(
        &self,
        from: Pos,
        goal: Pos,
        class: Class,
        limit: Length,
        followers: u32,
    ) -> Option<Length> {
        let (map, class) = self.seen_by(class);
        let mut caches = map.caches();
        if !caches.connects(&map.terrain, from, goal, class.into()) {
            return None;
        }
        let trip = Trip { followers, ..Trip::new(Spot::of(from), Spot::of(goal), class.into()) };
        let (router, work) = caches.router(&map.terrain);
        router.length(&map.terrain, trip, limit.0, work).map(Length)
    }
}
