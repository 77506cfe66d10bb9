//! Steps. A walker decides once a tile, and checks each step against the map as it is now.

use prefetch_index::prefetch_index;

use super::detour::NODES_PER_TICK;
use super::walker::lane;
use super::{Crowd, Event, Status, walker_mut};
use crate::NavMap;
use crate::spot::{Spot, step_toward};

/// Walkers whose ids lie in one such range end their steps together, and then start their next.
/// Who sees whose traffic follows from it, so it must not depend on who else is woken.
const BATCH_IDS: u32 = 256;
/// A walker is prefetched three times this many places ahead in the list, and its surroundings
/// twice this many.
const LOOK_AHEAD: usize = 64;

impl Crowd {
    /// Moves the queues, and then all whose step has ended. Returns how many it looked at.
    pub(super) fn move_walkers(&mut self, map: &NavMap, report: &mut dyn FnMut(Event)) -> usize {
        let now = self.now();
        let due = self.agenda.take_due(now);
        let (mut visited, mut detour_budget) = (due.len(), NODES_PER_TICK);
        let ready = self.state.gates.sweep(now);
        let first_due = due.iter().take(3 * LOOK_AHEAD);
        let first = || ready.iter().map(|(_, id)| id).chain(first_due.clone());
        first().for_each(|id| self.prefetch_walker(*id));
        first().for_each(|id| self.prefetch_step(map, *id));
        for (gate, _) in ready {
            while let Some(id) = self.state.gates.call_next(gate, now) {
                visited += 1;
                self.take_step(map, id, Some(gate), report);
            }
        }
        let mut turns = 0..;
        for batch in due.chunk_by(|a, b| a / BATCH_IDS == b / BATCH_IDS) {
            batch.iter().for_each(|id| self.end_step(*id));
            for (id, index) in batch.iter().zip(&mut turns) {
                due.get(index + 3 * LOOK_AHEAD).inspect(|id| self.prefetch_walker(**id));
                due.get(index + 2 * LOOK_AHEAD).inspect(|id| self.prefetch_step(map, **id));
                self.walk_on(map, *id, &mut detour_budget, report);
            }
        }
        visited
    }

    /// A vast crowd does not fit the processor's cache, so walkers are fetched before their turn.
    #[inline]
    fn prefetch_walker(&self, id: u32) {
        // An item may straddle two cache lines, and the index after it then lies in the second.
        prefetch_index(&self.state.walkers, id as usize);
        prefetch_index(&self.state.walkers, id as usize + 1);
    }

    /// Fetches what the next step will read, for a walker who has been fetched.
    #[inline]
    fn prefetch_step(&self, map: &NavMap, id: u32) {
        let Some(walker) = self.walker(id) else { return };
        let (chunk, index) = self.state.extent.locate(walker.at());
        if walker.next_waypoint().is_none_or(|next| next == walker.at) {
            let errand = std::slice::from_ref(&*walker.errand);
            prefetch_index(errand, 0);
            prefetch_index(errand, 1);
        }
        self.agenda.prefetch_traffic(chunk, index);
        map.terrain.prefetch(chunk);
    }

    #[inline]
    fn end_step(&mut self, id: u32) {
        let Some(walker) = walker_mut(&mut self.state.walkers, id) else { return };
        let ended = walker.end == self.state.now;
        *self.agenda.traffic(walker.at) -= u8::from(ended);
        if ended && walker.next_waypoint() == Some(walker.at) {
            walker.reroute(walker.route().len() - 1, &[]);
        }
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
        if walker.status != Status::Walking || walker.end > self.now() {
            return;
        }
        let has_route = walker.next_waypoint().is_some();
        if !has_route && walker.errand.asked.is_some() {
            return;
        }
        if !has_route && walker.goal() == Some(walker.at()) {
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
        let next =
            walker.next_waypoint().map(|waypoint| step_toward(from, waypoint.pos(), lane(id)));
        let (own, class) = map.seen_by(walker.class);
        let free = |to: &_| *to != from && own.terrain.can_step(from, *to, class.into());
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
        let ticks = walker.pace.ticks(walker.at.span(spot), traffic.0.into());
        let end = now + u64::from(ticks);
        *traffic += 1;
        (walker.from, walker.at, walker.ticks, walker.end) = (walker.at, spot, ticks, end);
        self.agenda.wake(id, end);
        report(Event::Entered(id, to));
    }
}
