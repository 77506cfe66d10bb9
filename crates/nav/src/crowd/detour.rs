//! Spreading over parallel doors and stairs.
//!
//! A walker that comes up to a long queue makes one small search, in which each gate costs its
//! wait. It then claims the gate that it chose, so that the next walker counts it in.

use super::{Crowd, Walker, walker_mut};
use crate::routing::{Limits, Trip};
use crate::spot::Spot;
use crate::terrain::Terrain;
use crate::{Length, NavMap};

/// The most nodes for all of a tick's searches, and for one of them.
pub(super) const NODES_PER_TICK: u32 = 6_000;
const NODES_PER_SEARCH: u32 = 400;
/// A wait of fewer ticks is put up with.
const PATIENCE: u32 = 10;
/// The wait that any longer one counts as, which keeps sums of tolls from overflowing.
const LONGEST_WAIT: u32 = 2_000;
/// A walker looks at a queue from this many steps away, and again on reaching it.
const FORESIGHT: u32 = 5;
/// A detour joins the old route again after this length of it.
const REJOIN: Length = Length::of_tiles(30);

/// The gate that a walker is about to enter, or has just come in sight of.
#[inline]
fn gate_ahead(terrain: &Terrain, walker: &Walker) -> Option<Spot> {
    let next = walker.next_waypoint()?;
    let (at, waypoint) = (walker.at(), next.pos());
    match at.point().chebyshev_distance(waypoint.point()) {
        0 | 1 => terrain.gate(walker.at, next),
        FORESIGHT => terrain.gate(next, *walker.route().iter().nth_back(1)?),
        _ => None,
    }
}

impl Crowd {
    /// Changes the next stretch of a walker's route, if that gets it past a queue sooner.
    #[inline]
    pub(super) fn avoid_queue(&mut self, map: &NavMap, id: u32, budget: &mut u32) {
        let unsettled = self.walker(id).filter(|walker| walker.gate.is_none() && *budget > 0);
        let gate = unsettled.and_then(|walker| gate_ahead(&map.terrain, walker));
        if let Some(gate) = gate.filter(|gate| self.state.gates.wait(*gate) >= PATIENCE) {
            self.choose_gate(map, id, gate, budget);
        }
    }

    fn choose_gate(&mut self, map: &NavMap, id: u32, gate: Spot, budget: &mut u32) {
        let Some(walker) = walker_mut(&mut self.state.walkers, id) else { return };
        let (map, class) = map.seen_by(walker.class);
        let (terrain, gates) = (&map.terrain, &self.state.gates);
        let pace = walker.pace;
        let toll = |gate| pace.covers(gates.wait(gate).min(LONGEST_WAIT));
        let (mut rejoin, mut kept, mut length, mut tolls) = (walker.at, walker.route().len(), 0, 0);
        while kept > 0 && length < REJOIN.0 {
            kept -= 1;
            let next = walker.route()[kept];
            length += rejoin.span(next);
            tolls += terrain.gate(rejoin, next).map_or(0, toll);
            rejoin = next;
        }
        let mut chosen = Some(gate);
        if [walker.at, rejoin].iter().all(|end| map.passable(end.pos(), class)) {
            let trip = Trip { variety: id, ..Trip::new(walker.at, rejoin, class.into()) };
            let worthwhile = (length + tolls).saturating_sub(Length::STRAIGHT.0);
            let limits = Limits { length: worthwhile, nodes: NODES_PER_SEARCH };
            let mut caches = map.caches();
            let (router, work) = caches.router(terrain);
            let (detour, nodes) = router.detour(terrain, trip, (toll, limits), work);
            *budget = budget.saturating_sub(nodes + 10);
            if let Some(detour) = detour {
                let starts = [&walker.at].into_iter().chain(&detour);
                chosen = starts.zip(&detour).find_map(|(from, to)| terrain.gate(*from, *to));
                walker.reroute(kept, &detour);
            }
        }
        self.state.gates.claim(&mut walker.gate, chosen);
    }
}
