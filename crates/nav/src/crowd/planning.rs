//! Who gets a route in which tick.
//!
//! Each tick has a budget. It is charged with an estimate from the trip alone, since the true cost
//! depends on what is cached, and the crowd must not.

use super::agenda::Request;
use super::aside::Refuges;
use super::{Crowd, Event, Status, Walker, walker_mut};
use crate::routing::Trip;
use crate::spot::Spot;
use crate::{Length, NavMap};

/// A tick's budget for new routes: about 200 trips of 90 tiles, or 1,000 across a map to one goal.
const BUDGET: u32 = 50_000;
/// A tick's budget for looking over routes after an edit.
const REVIEW_BUDGET: u32 = 4_000;
/// This many trips to one goal are charged as searches, and the rest as lookups in its shared
/// field.
const SEARCHES_PER_GOAL: usize = 4;
/// The rows of tiles whose trips are served together.
const NEIGHBOURHOOD: i32 = 64;

fn estimate(from: Spot, goal: Spot, searched: bool) -> u32 {
    let tiles = Length(from.span(goal)).whole_tiles();
    if searched { 20 + tiles + tiles * tiles / 64 } else { 10 + tiles / 12 }
}

impl Crowd {
    /// After an edit, finds who has lost their footing, lost their way or found it again.
    /// Returns the number of walkers that it looked at.
    pub(super) fn follow_map(&mut self, map: &NavMap, report: &mut dyn FnMut(Event)) -> usize {
        let fingerprint = Some(map.fingerprint());
        if self.state.map_seen == fingerprint {
            return 0;
        }
        let count = self.state.walkers.len() as u32;
        let mut refuges = Refuges::default();
        for id in self.affected(map) {
            let Some((was_at, class)) = self.walker(id).map(|it| (it.at(), it.class)) else {
                continue;
            };
            if !map.holds(was_at, class) {
                self.step_aside(map, id, &mut refuges);
            }
            let Some(walker) = self.walker(id) else { continue };
            if walker.at() != was_at {
                report(Event::Displaced(id, walker.at()));
            }
            let Some(goal) = walker.goal() else { continue };
            if walker.status == Status::Arrived {
                continue;
            }
            match (walker.status == Status::Stuck, map.reachable(walker.at(), goal, walker.class)) {
                (true, true) => {
                    self.ask_for_route(id);
                    report(Event::Resumed(id));
                }
                (false, false) => self.get_stuck(id, report),
                _ => {}
            }
        }
        (self.state.map_seen, self.state.review_left) = (fingerprint, count);
        count as usize
    }

    /// Those who cannot stand where they are, or are wrong about being stuck.
    fn affected(&self, map: &NavMap) -> Vec<u32> {
        let is_affected = |walker: &Walker| {
            let (at, class) = (walker.at(), walker.class);
            let is_resting = matches!(walker.status, Status::Idle | Status::Arrived);
            let goal = if is_resting { None } else { walker.goal() };
            let stuck = walker.status == Status::Stuck;
            !map.holds(at, class)
                || goal.is_some_and(|goal| map.reachable(at, goal, class) == stuck)
        };
        self.walkers().filter(|(_, walker)| is_affected(walker)).map(|(id, _)| id).collect()
    }

    fn get_stuck(&mut self, id: u32, report: &mut dyn FnMut(Event)) {
        self.drop_route(id, Status::Stuck);
        report(Event::Stuck(id));
    }

    /// Serves the oldest requests for routes. Returns the number of walkers that it looked at.
    pub(super) fn plan(&mut self, map: &NavMap, report: &mut dyn FnMut(Event)) -> usize {
        let reviewed = self.review(map);
        let (mut spent, mut due) = (0, Vec::new());
        while spent < BUDGET && !self.agenda.requests.is_empty() {
            let group = self.take_group(&mut spent);
            due.extend((0..group.len() as u32).rev().zip(group));
        }
        // Trips to one neighbourhood search the same ground, which stays in the processor's cache.
        due.sort_by_key(|(_, request)| {
            let goal = request.goal.pos();
            (goal.y / NEIGHBOURHOOD, goal.x, request.goal)
        });
        let mut lost = Vec::new();
        for (followers, request) in &due {
            lost.extend((!self.find_route(map, request.id, *followers)).then_some(*request));
        }
        lost.sort_unstable();
        lost.into_iter().for_each(|request| self.get_stuck(request.id, report));
        reviewed + due.len()
    }

    /// Takes the oldest request, and as many for the same goal as the budget allows.
    fn take_group(&mut self, spent: &mut u32) -> Vec<Request> {
        let mut group: Vec<Request> = Vec::new();
        while let Some(&next) = self.agenda.requests.first().filter(|_| *spent < BUDGET) {
            if group.first().is_some_and(|first| Request { id: next.id, ..*first } != next) {
                break;
            }
            self.agenda.requests.pop_first();
            let from = self.walker(next.id).map_or(next.goal, |walker| walker.at);
            *spent += estimate(from, next.goal, group.len() < SEARCHES_PER_GOAL);
            group.push(next);
        }
        group
    }

    /// Gives the next few walkers a fresh route, so that they take new short cuts and turn early
    /// from new walls. Whoever meets a wall before their turn asks for a route there.
    fn review(&mut self, map: &NavMap) -> usize {
        let count = self.state.walkers.len() as u32;
        self.state.review_left = self.state.review_left.min(count);
        let (mut spent, mut reviewed) = (0, 0);
        while self.state.review_left > 0 && spent < REVIEW_BUDGET {
            let id = self.state.review_next % count;
            (self.state.review_next, self.state.review_left) = (id + 1, self.state.review_left - 1);
            let Some(walker) = self.walker(id).filter(|walker| walker.gate.is_none()) else {
                continue;
            };
            if let Some(&goal) = walker.route().first() {
                spent += estimate(walker.at, goal, true);
                reviewed += 1;
                self.find_route(map, id, 0);
            }
        }
        reviewed
    }

    /// Gives a walker the shortest route to its goal, if there is one.
    fn find_route(&mut self, map: &NavMap, id: u32, followers: u32) -> bool {
        let Some(walker) = walker_mut(&mut self.state.walkers, id) else { return false };
        let (map, class) = map.seen_by(walker.class);
        let goal = walker.goal().filter(|goal| map.reachable(walker.at(), *goal, class));
        let trip = goal.map(|goal| Trip::new(walker.at, Spot::of(goal), class.into()));
        let Some(way) = trip.and_then(|trip| map.way(Trip { variety: id, followers, ..trip }))
        else {
            return false;
        };
        walker.errand_mut().asked = None;
        walker.reroute(0, &way.waypoints);
        self.agenda.wake(id, walker.end.max(self.state.now + 1));
        true
    }
}
