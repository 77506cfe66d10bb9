//! A game's state together with what is derived from it. Systems are functions over this.

mod finding;
mod meals;
mod paving;
mod state;
mod tasks;
mod turns;
mod ways;
mod wear;

use std::sync::Arc;

use turnkey_grid::Pos;
use turnkey_nav::{Event, NavMap};

use paving::Paving;
pub use state::Snapshot;
pub(crate) use state::State;
pub use ways::Access;
pub(crate) use ways::{Exits, nav_changes};
pub use wear::Wear;

use crate::build::Edit;
use crate::people::{Job, Roster};
use crate::places::Places;
use crate::{Activity, PersonId, Rooms, Site, Tick, career, routine, trouble};

/// No more people than this choose what to do in one tick. The rest wait for the next, in order.
const MAX_THOUGHTS: usize = 200;

#[derive(Clone, Debug)]
pub(crate) struct World {
    pub(crate) state: State,
    /// State too, which keeps its own caches.
    pub(crate) site: Site,
    /// Shared with clones until the next edit.
    pub(crate) rooms: Arc<Rooms>,
    pub(crate) map: NavMap,
    paving: Paving,
    /// Kept up to date only while someone needs it.
    pub(crate) places: Places,
    pub(crate) roster: Roster,
    pub(crate) exits: Exits,
    /// How many times someone has chosen what to do: the work done so far.
    pub(crate) thoughts: u64,
}

impl World {
    pub(crate) fn now(&self) -> Tick {
        self.state.tick
    }

    /// What prisoners should be doing, lockdown included.
    pub(crate) fn activity(&self) -> Activity {
        match self.state.regime.at(self.now()) {
            activity if activity != Activity::Sleep && self.state.order.lockdown => {
                Activity::Lockup
            }
            activity => activity,
        }
    }

    pub(crate) fn position(&self, id: PersonId) -> Pos {
        self.walker(id).at()
    }

    pub(crate) fn walker(&self, id: PersonId) -> &turnkey_nav::Walker {
        self.state.crowd.walker(id.0).expect("everyone is in the crowd")
    }

    /// Changes tiles and moves people out of the way. [`Self::derive`] must follow.
    pub(crate) fn write(&mut self, edits: &[Edit]) {
        let rooms = Arc::make_mut(&mut self.rooms);
        for edit in edits {
            self.site.set(edit.pos, edit.after);
            self.paving.set(edit.pos, edit.after);
            rooms.note(edit);
        }
        for id in self.state.crowd.edit_map(&mut self.map, nav_changes(edits)) {
            self.roster.moved(PersonId(id), self.position(PersonId(id)));
        }
    }

    /// Brings rooms and places up to date. It is free when nothing has changed.
    pub(crate) fn derive(&mut self) {
        // Rooms that are still shared have not been written to.
        if let Some(rooms) = Arc::get_mut(&mut self.rooms) {
            rooms.update(&self.site);
        }
        if self.state.people.next_id() != PersonId(1) || self.state.career.is_some() {
            self.places.update(&self.site, &self.rooms);
        }
    }

    pub(crate) fn tick(&mut self) {
        self.state.tick = self.state.tick + 1;
        self.end_lost_claims();
        self.walk();
        self.think();
        self.state.wear.fade(self.now());
        trouble::tick(self);
        career::tick(self);
        self.derive();
    }

    fn walk(&mut self) {
        let mut events = Vec::new();
        self.state.crowd.tick(&self.map, |event| events.push(event));
        // Everyone has moved before anyone reacts, so that the roster is right when it is asked.
        let moves = events.iter().filter_map(|event| match *event {
            Event::Entered(id, pos) | Event::Displaced(id, pos) => Some((PersonId(id), pos)),
            _ => None,
        });
        self.roster.all_moved(moves);
        let steps = events.iter().filter_map(|event| match *event {
            Event::Entered(_, pos) => Some(pos),
            _ => None,
        });
        self.state.wear.tread(&self.paving, steps);
        for event in events {
            match event {
                Event::Entered(id, _) if self.state.people.is_harmless(PersonId(id)) => {}
                Event::Entered(id, pos) => trouble::stepped(self, PersonId(id), pos),
                Event::Arrived(id) => routine::arrive(self, PersonId(id)),
                Event::Stuck(id) | Event::Resumed(id) => self.reconsider_route(PersonId(id)),
                _ => {}
            }
        }
    }

    fn reconsider_route(&mut self, id: PersonId) {
        if self.state.people.get(id).is_some_and(|person| person.task.job != Job::Sent) {
            self.wake_at(id, self.now());
        }
    }

    fn think(&mut self) {
        for _ in 0..MAX_THOUGHTS {
            let Some(id) = self.roster.next_due(self.now()) else { break };
            self.set_wake(id, None);
            routine::think(self, id);
            self.thoughts += 1;
        }
    }
}
