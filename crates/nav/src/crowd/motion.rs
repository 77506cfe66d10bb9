//! Steps. A walker decides once a tile, and checks each step against the map as it is now.

use std::hint::black_box;

use super::detour::NODES_PER_TICK;
use super::walker::lane;
use super::{Crowd, Event, Status, walker_mut};
use crate::NavMap;
use crate::spot::{Spot, step_toward};

const BATCH: usize = 64;

impl Crowd {
    /// Moves the queues, and then all whose step has ended. Returns how many it looked at.
    pub(super) fn move_walkers(&mut self, map: &NavMap, report: &mut dyn FnMut(Event)) -> usize {
        let now = self.now();
        let due = self.agenda.take_due(now);
        let (mut visited, mut detour_budget) = (due.len(), NODES_PER_TICK);
        for gate in self.state.gates.sweep(now) {
            while let Some(id) = self.state.gates.call_next(gate, now) {
                visited += 1;
                self.take_step(map, id, Some(gate), report);
            }
        }
        for batch in due.chunks(BATCH) {
            self.fetch(batch);
            batch.iter().for_each(|id| self.end_step(*id));
            batch.iter().for_each(|id| self.walk_on(map, *id, &mut detour_budget, report));
        }
        visited
    }

    /// Reads walkers and their next waypoints in loops so short that the processor fetches a whole
    /// batch's memory at once.
    fn fetch(&self, batch: &[u32]) {
        let walkers = || batch.iter().filter_map(|id| self.walker(*id));
        walkers().for_each(|walker| _ = black_box((walker.end, walker.status)));
        walkers().for_each(|walker| _ = black_box(walker.route.last().copied()));
    }

    #[inline]
    fn end_step(&mut self, id: u32) {
        let Some(walker) = walker_mut(&mut self.state.walkers, id) else { return };
        let ended = walker.end == self.state.now;
        *self.agenda.traffic(walker.at) -= u8::from(ended);
        let reached = ended && walker.route.last() == Some(&walker.at);
        walker.route.truncate(walker.route.len() - usize::from(reached));
    }

    #[inline]
    fn walk_on(
        &mut self,
        map: &NavMap,
        id: u32,
        detour_budget: &mut u32,
        report: &mut dyn FnMut(Event),
    ) {
        let Some(walker) = self.walker(id) else { return };
        if walker.status != Status::Walking || walker.end > self.now() || walker.asked.is_some() {
            return;
        }
        if walker.route.is_empty() && walker.goal == Some(walker.at()) {
            self.drop_route(id, Status::Arrived);
            return report(Event::Arrived(id));
        }
        self.avoid_queue(map, id, detour_budget);
        self.take_step(map, id, None, report);
    }

    /// Starts a walker's next step, unless it must queue or find another route.
    /// `called_by` is the gate whose queue it has just left.
    #[inline]
    fn take_step(
        &mut self,
        map: &NavMap,
        id: u32,
        called_by: Option<Spot>,
        report: &mut dyn FnMut(Event),
    ) {
        let (now, gates) = (self.state.now, &mut self.state.gates);
        let Some(walker) = walker_mut(&mut self.state.walkers, id) else { return };
        walker.status = Status::Walking;
        let from = walker.at();
        let next = walker.route.last().map(|waypoint| step_toward(from, waypoint.pos(), lane(id)));
        let free = |to: &_| *to != from && map.terrain.can_step(from, *to, walker.class.into());
        let Some(to) = next.filter(free) else { return self.ask_for_route(id) };
        let spot = Spot::of(to);
        let gate = map.terrain.gate(walker.at, spot);
        if gate.is_some_and(|at| !gates.enter(at, id, gate == called_by, now)) {
            gates.claim(&mut walker.gate, gate);
            walker.status = Status::Queueing;
            return;
        }
        // A claim is spent on passing its tile, even if the door there has gone.
        if walker.gate.is_some() && (gate.is_some() || walker.gate == Some(walker.at)) {
            gates.claim(&mut walker.gate, None);
        }
        let traffic = self.agenda.traffic(spot);
        let end = now + walker.pace.ticks(walker.at.span(spot), traffic.0.into());
        *traffic += 1;
        (walker.from, walker.at, walker.start, walker.end) = (walker.at, spot, now, end);
        self.agenda.wake(id, end);
        report(Event::Entered(id, to));
    }
}
