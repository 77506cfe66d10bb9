//! Walkers, and the commands that move them.

mod agenda;
mod aside;
mod detour;
mod gates;
mod motion;
mod planning;
mod state;
mod walker;

use turnkey_grid::{Extent, Pos};

use agenda::{Agenda, Request};
pub use gates::GateUse;
pub use state::CrowdError;
use state::State;
pub use walker::{Pace, Status, Stride, Walker};

use crate::spot::{Spot, unfold};
use crate::{Class, NavMap};

/// Walkers on a [`NavMap`], each known by an id that the caller chooses.
///
/// A crowd is plain data, and what it does depends only on that data, its commands and the map's
/// tiles. So one that was saved and loaded stays equal to one that ran on. A tick costs nothing for
/// a walker that is idle, arrived, stuck, queueing or in the middle of a step.
///
/// Always give it the same map, or one with the same tiles. Commands for an unknown id do nothing.
#[derive(Clone, Debug)]
pub struct Crowd {
    state: State,
    agenda: Agenda,
}

/// Something that happened to the walker with this id during a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// It has come to stand on its goal.
    Arrived(u32),
    /// The route to its goal has gone.
    Stuck(u32),
    /// It was stuck, and is on its way again.
    Resumed(u32),
    /// It has begun a step onto this tile.
    Entered(u32, Pos),
    /// It could not stand where it was, and has been put on this tile.
    Displaced(u32, Pos),
}

impl Crowd {
    /// Nobody, on a map of this size.
    pub fn new(extent: Extent) -> Self {
        Self { state: State::new(extent), agenda: Agenda::new(extent) }
    }

    /// An empty crowd whose clock starts at a given tick.
    #[doc(hidden)]
    pub fn starting_at(extent: Extent, now: u64) -> Self {
        let mut crowd = Self::new(extent);
        crowd.state.now = now;
        crowd
    }

    /// The number of ticks so far.
    pub fn now(&self) -> u64 {
        self.state.now
    }

    /// Sets the ticks from one walker to the next through a door or stairs, up to 20. It is 2 to
    /// begin with, and 0 means that nobody ever queues.
    pub fn set_gate_ticks(&mut self, ticks: u8) {
        self.state.gates.interval = ticks.min(gates::MEMORY);
    }

    /// Adds an idle walker on the nearest tile that it can stand on, in place of any with that id.
    /// Memory follows the highest id, so keep ids dense.
    pub fn add(&mut self, map: &NavMap, id: u32, at: Pos, class: Class) {
        self.remove(id);
        let extent = self.state.extent;
        let within = |value: i32, size: i32| value.clamp(0, size - 1);
        let (x, y) = (within(at.x, extent.width()), within(at.y, extent.height()));
        let at = Pos::new(x, y, within(at.z, extent.levels()));
        let at = aside::Refuges::default().find(map, at, at, class).unwrap_or(at);
        if self.state.walkers.len() <= id as usize {
            self.state.walkers.resize(id as usize + 1, None);
        }
        self.state.walkers[id as usize] = Some(Walker::new(Spot::of(at), class, self.now()));
        self.note_map(map);
    }

    /// Takes a walker off the map, and out of any queue.
    pub fn remove(&mut self, id: u32) {
        self.stop(id);
        self.cut_step_short(id);
        if let Some(slot) = self.state.walkers.get_mut(id as usize) {
            *slot = None;
        }
        while self.state.walkers.pop_if(|last| last.is_none()).is_some() {}
    }

    /// Makes a walker idle. It finishes the step that it is taking.
    pub fn stop(&mut self, id: u32) {
        if let Some(walker) = self.drop_route(id, Status::Idle) {
            walker.errand_mut().goal = None;
        }
    }

    /// Sends a walker to a tile.
    ///
    /// The answer is [`Status::Stuck`] if there is no route, and no event follows until there is.
    /// Otherwise [`Event::Arrived`] will follow, even if the walker is there already. Walkers with
    /// the same goal share a field by themselves.
    pub fn go(&mut self, map: &NavMap, id: u32, goal: Pos) -> Status {
        let Some(walker) = self.walker(id) else { return Status::Idle };
        if walker.goal() == Some(goal)
            && matches!(walker.status, Status::Walking | Status::Queueing)
        {
            return walker.status;
        }
        let reachable = map.reachable(walker.at(), goal, walker.class);
        self.note_map(map);
        if let Some(walker) = self.drop_route(id, Status::Stuck) {
            walker.errand_mut().goal = Some(goal);
        }
        if !reachable {
            return Status::Stuck;
        }
        self.ask_for_route(id);
        Status::Walking
    }

    /// Changes the doors that a walker passes. If that makes it stuck or frees it, the next ticks
    /// tell.
    pub fn set_class(&mut self, map: &NavMap, id: u32, class: Class) {
        let Some(walker) = self.walker(id).filter(|walker| walker.class != class) else { return };
        let (at, goal, status) = (walker.at(), walker.goal(), walker.status);
        if let Some(walker) = self.drop_route(id, status) {
            walker.class = class;
        }
        self.note_map(map);
        if !map.holds(at, class) {
            self.step_aside(map, id, &mut aside::Refuges::default());
        } else if matches!(status, Status::Walking | Status::Queueing) {
            self.ask_for_route(id);
        }
        if status == Status::Stuck && goal.is_some_and(|goal| map.reachable(at, goal, class)) {
            self.state.map_seen = None;
        }
    }

    /// Changes a walker's speed, from its next step on.
    pub fn set_pace(&mut self, id: u32, pace: Pace) {
        if let Some(walker) = walker_mut(&mut self.state.walkers, id) {
            walker.pace = pace;
        }
    }

    /// Advances one tick, and reports what happened.
    pub fn tick(&mut self, map: &NavMap, mut report: impl FnMut(Event)) {
        let visited = self.follow_map(map, &mut report) + self.plan(map, &mut report);
        self.state.now += 1;
        let visited = visited + self.move_walkers(map, &mut report);
        map.caches().work.walkers_visited += visited as u64;
    }

    /// The walker with this id.
    #[inline]
    pub fn walker(&self, id: u32) -> Option<&Walker> {
        self.state.walkers.get(id as usize)?.as_ref()
    }

    /// Every walker with its id, in order.
    pub fn walkers(&self) -> impl Iterator<Item = (u32, &Walker)> {
        (0..).zip(&self.state.walkers).filter_map(|(id, walker)| Some((id, walker.as_ref()?)))
    }

    /// The tiles that a walker means to walk, starting with its own.
    pub fn route_ahead(&self, id: u32) -> Vec<Pos> {
        self.walker(id).map_or_else(Vec::new, |walker| {
            unfold(walker.at(), walker.route().iter().rev().copied(), walker::lane(id))
        })
    }

    /// The doors and stairs that were entered in the last 20 ticks, and those that were entered
    /// earlier and have had someone queueing or on the way ever since.
    pub fn gates(&self) -> impl Iterator<Item = GateUse> {
        self.state.gates.in_use.iter().filter_map(|(at, gate)| gate.report(*at))
    }

    /// The door, or the stairs with their foot on this tile, if it is among [`Self::gates`].
    pub fn gate(&self, pos: Pos) -> Option<GateUse> {
        let at = self.state.extent.contains(pos).then(|| Spot::of(pos))?;
        self.state.gates.in_use.get(&at)?.report(at)
    }

    /// Notes that a command has seen tiles that the last tick did not. The next tick must then
    /// check every walker, even if those tiles have been changed back.
    fn note_map(&mut self, map: &NavMap) {
        self.state.map_seen.take_if(|seen| *seen != map.fingerprint());
    }

    /// Takes away a walker's route, its request for one and its place at a gate.
    fn drop_route(&mut self, id: u32, status: Status) -> Option<&mut Walker> {
        let walker = walker_mut(&mut self.state.walkers, id)?;
        if let Some(request) = Request::of(id, walker) {
            self.agenda.requests.remove(&request);
        }
        if let (Status::Queueing, Some(gate)) = (walker.status, walker.gate) {
            self.state.gates.leave_queue(gate, id);
        }
        self.state.gates.claim(&mut walker.gate, None);
        (walker.status, walker.errand_mut().asked) = (status, None);
        walker.reroute(0, &[]);
        Some(walker)
    }

    /// Puts a walker whose goal is on the map in line for a new route.
    fn ask_for_route(&mut self, id: u32) {
        let now = self.now();
        let request = self.drop_route(id, Status::Walking).and_then(|walker| {
            walker.errand_mut().asked = Some(now);
            Request::of(id, walker)
        });
        self.agenda.requests.extend(request);
    }

    /// Ends the step that a walker is taking, if any.
    fn cut_step_short(&mut self, id: u32) {
        let now = self.now();
        let Some(walker) = walker_mut(&mut self.state.walkers, id) else { return };
        if walker.end > now {
            *self.agenda.traffic(walker.at) -= 1;
            (walker.ticks, walker.end) = (walker.ticks - (walker.end - now) as u8, now);
        }
    }
}

#[inline]
fn walker_mut(walkers: &mut [Option<Walker>], id: u32) -> Option<&mut Walker> {
    walkers.get_mut(id as usize)?.as_mut()
}
