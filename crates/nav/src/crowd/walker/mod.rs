mod record;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use turnkey_grid::Pos;

use crate::spot::Spot;
use crate::{Class, Length};

/// Someone in a [`Crowd`](crate::Crowd).
// It holds only what every step reads, so that a vast crowd stays small in the processor's cache.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walker {
    pub(super) at: Spot,
    /// Where its last step began, the tick at which that ends, and the ticks that it takes.
    pub(super) from: Spot,
    pub(super) end: u64,
    pub(super) ticks: u8,
    pub(super) class: Class,
    pub(super) pace: Pace,
    pub(super) status: Status,
    /// The door or stairs that it queues at, or has settled on.
    pub(super) gate: Option<Spot>,
    /// A copy of the route's next waypoint.
    next: Option<Spot>,
    /// Shared with snapshots until it changes.
    pub(super) errand: Arc<Errand>,
}

/// Where a walker is bound.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Errand {
    pub(super) goal: Option<Pos>,
    /// The tick at which it asked for a route, until it gets one.
    pub(super) asked: Option<u64>,
    /// The waypoints ahead, with the next one last. The route is state, as one found later from
    /// further along could differ.
    route: SmallVec<[Spot; 8]>,
}

/// What a walker is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// It has no goal.
    Idle,
    /// It is on its way, or about to be.
    Walking,
    /// It waits for its turn at a door or stairs.
    Queueing,
    /// It stands on its goal.
    Arrived,
    /// There is no route to its goal. It sets off by itself once there is.
    Stuck,
}

/// A walker's latest step, for drawing it between two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stride {
    /// The tile that it leaves.
    pub from: Pos,
    /// The tile that it enters.
    pub to: Pos,
    /// The tick at which it is on `from`.
    pub start: u64,
    /// The tick from which it stands on `to`. This may equal `start`.
    pub end: u64,
}

/// How fast a walker goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub struct Pace(u8);

impl Pace {
    /// Five ticks a tile: four tiles a second at 20 ticks a second.
    pub const WALK: Self = Self(5);
    /// Three ticks a tile.
    pub const RUN: Self = Self(3);
    const SLOWEST: u8 = 20;

    /// A pace with this many ticks for a straight step, kept within 1 to 20.
    pub fn ticks_per_tile(ticks: u8) -> Self {
        Self(ticks.clamp(1, Self::SLOWEST))
    }

    /// The ticks for a step onto a tile that `others` are stepping onto as well. Each of them but
    /// the first makes it a fifth slower, up to three fifths.
    #[inline]
    pub(super) fn ticks(self, step: u32, others: u32) -> u8 {
        let fifths = 4 + others.clamp(1, 4);
        let whole = 5 * Length::STRAIGHT.0;
        ((step * u32::from(self.0) * fifths + whole / 2) / whole) as u8
    }

    /// How far one could have walked in so many ticks.
    pub(super) fn covers(self, ticks: u32) -> u32 {
        Length::of_tiles(ticks).0 / u32::from(self.0)
    }
}

impl From<u8> for Pace {
    fn from(ticks: u8) -> Self {
        Self::ticks_per_tile(ticks)
    }
}

impl From<Pace> for u8 {
    fn from(pace: Pace) -> Self {
        pace.0
    }
}

impl Walker {
    pub(super) fn new(at: Spot, class: Class, now: u64) -> Self {
        Self {
            at,
            from: at,
            end: now,
            ticks: 0,
            class,
            pace: Pace::WALK,
            status: Status::Idle,
            gate: None,
            next: None,
            errand: Arc::default(),
        }
    }

    #[inline]
    pub(super) fn errand_mut(&mut self) -> &mut Errand {
        Arc::make_mut(&mut self.errand)
    }

    /// The waypoints ahead, with the next one last.
    #[inline]
    pub(super) fn route(&self) -> &[Spot] {
        &self.errand.route
    }

    #[inline]
    pub(super) fn next_waypoint(&self) -> Option<Spot> {
        self.next
    }

    /// Keeps the last waypoints of the route, and replaces the ones before them.
    #[inline]
    pub(super) fn reroute(&mut self, kept: usize, waypoints: &[Spot]) {
        let route = &mut self.errand_mut().route;
        route.truncate(kept);
        match waypoints {
            [] if kept == 0 => route.shrink_to_fit(),
            [] => {}
            _ => route.extend(waypoints.iter().rev().copied()),
        }
        self.next = route.last().copied();
    }

    /// The tile that it stands on, or is stepping onto.
    #[inline]
    pub fn at(&self) -> Pos {
        self.at.pos()
    }

    /// Where it was last sent, unless it has been stopped since.
    pub fn goal(&self) -> Option<Pos> {
        self.errand.goal
    }

    /// Which doors it passes.
    pub fn class(&self) -> Class {
        self.class
    }

    /// How fast it goes.
    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// What it is doing.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// The door or stairs that it queues at, or whose queue it has seen and means to join.
    #[inline]
    #[doc(hidden)]
    pub fn gate(&self) -> Option<Pos> {
        self.gate.map(Spot::pos)
    }

    /// Its latest step.
    #[inline]
    pub fn stride(&self) -> Stride {
        let start = self.end - u64::from(self.ticks);
        Stride { from: self.from.pos(), to: self.at(), start, end: self.end }
    }
}

/// Where a walker makes the diagonal part of each leg. See [`step_toward`](crate::spot::step_toward).
#[inline]
pub(super) fn lane(id: u32) -> u32 {
    [0, 4096, 2, 5, 1, 9, 3, 14][id as usize % 8]
}
