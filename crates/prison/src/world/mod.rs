//! A game's state together with what is derived from it, and the few operations that keep the two
//! in step. The systems are functions over this, and it calls none of them.

mod bonuses;
mod conditions;
mod event;
mod finding;
mod people;
mod restore;
mod tasks;
mod timetable;
mod turns;
mod ways;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use turnkey_grid::{ChunkId, Pos};
use turnkey_nav::{NavMap, Walker};

use crate::build::worth;
use crate::content::{Content, CrisisKind, Role};
use crate::people::Roster;
use crate::person_id::PersonId;
use crate::places::Places;
use crate::rooms::Rooms;
use crate::rules::Rules;
use crate::site::{Condition, Edit, Site};
use crate::state::{Account, Incident, IncidentKind, Paving, State, Work};
use crate::time::Tick;
use crate::utilities::Supply;

pub use event::Event;
pub(crate) use ways::{Exits, nav_changes, rezone};

#[derive(Clone, Debug)]
pub(crate) struct World {
    pub(crate) content: Content,
    pub(crate) state: State,
    /// The tiles. They are state too, and keep their own caches.
    pub(crate) site: Site,
    /// Shared with clones until the next edit.
    pub(crate) rooms: Arc<Rooms>,
    /// The grids, in a game with utilities. They are shared in the same way.
    pub(crate) supply: Option<Arc<Supply>>,
    /// The chunks that have been edited since the grids were brought up to date.
    unwired: BTreeSet<ChunkId>,
    pub(crate) map: NavMap,
    pub(crate) paving: Paving,
    /// The places may lag behind the latest edits, so read them through [`Self::places`].
    places: Places,
    updated_places: OnceLock<Box<Places>>,
    pub(crate) roster: Roster,
    pub(crate) exits: Exits,
    /// Tiles from which a role can reach none of its upkeep, so that nobody there looks again.
    /// An edit or a new posting empties it.
    pub(crate) cut_off_from_upkeep: Vec<(Role, Pos)>,
    /// What it would cost to build everything again.
    pub(crate) worth: i64,
    /// The conditions that tiles take on at the end of this tick.
    due_conditions: BTreeMap<Pos, Condition>,
    /// What has happened in this tick so far. No rule reads it.
    pub(crate) events: Vec<Event>,
    /// How many times someone has chosen what to do: the work done so far.
    pub(crate) thoughts: u64,
}

impl World {
    pub(crate) fn now(&self) -> Tick {
        self.state.tick
    }

    pub(crate) fn position(&self, id: PersonId) -> Pos {
        self.walker(id).at()
    }

    pub(crate) fn walker(&self, id: PersonId) -> &Walker {
        self.state.crowd.walker(id.0).expect("everyone is in the crowd")
    }

    /// Whether someone has set off for a tile, and has no route to it.
    pub(crate) fn is_stuck(&self, id: PersonId) -> bool {
        self.walker(id).status() == turnkey_nav::Status::Stuck
    }

    /// Enters a sum in the books. In the sandbox it does nothing.
    pub(crate) fn book(&mut self, account: Account, sum: i64) {
        if let Some(career) = &mut self.state.career {
            career.book(account, sum);
        }
    }

    /// Pays a fine for disorder, which counts toward the cost of the riot that is on.
    pub(crate) fn fine(&mut self, sum: i64) {
        self.book(Account::Fines, -sum);
        if self.state.career.is_some() {
            self.state.security.note(|report| report.fines += sum);
        }
    }

    /// Notes something that happened where a prisoner is.
    pub(crate) fn record(&mut self, kind: IncidentKind, who: PersonId) -> Incident {
        let incident = Incident { kind, when: self.now(), at: self.position(who), who };
        self.state.security.record(incident);
        self.events.push(Event::Incident(incident));
        incident
    }

    /// Changes tiles and moves people out of the way. [`Self::derive`] must follow.
    pub(crate) fn write(&mut self, edits: &[Edit]) {
        self.keep_updated_places();
        let rooms = Arc::make_mut(&mut self.rooms);
        for edit in edits {
            self.site.set(edit.pos, edit.after);
            self.paving.set(edit.pos, edit.after);
            rooms.note(edit);
            if self.supply.is_some() {
                self.unwired.insert(self.site.extent().locate(edit.pos).0);
            }
            if self.state.owns(edit.pos) {
                self.worth += worth(self.content, edit.after) - worth(self.content, edit.before);
            }
            // An undo may bring back a neglected object after its work was withdrawn.
            if edit.after.condition == Condition::Neglected {
                self.state.board.post(Work::Upkeep(edit.pos), self.state.tick);
            }
        }
        self.cut_off_from_upkeep.clear();
        rezone(&mut self.map, edits);
        let changes = nav_changes(self.state.rules, edits);
        // The crowd would look at every walker, and most edits are nowhere near one.
        if !self.may_displace(edits) {
            return changes.for_each(|(pos, tile)| self.map.set(pos, tile));
        }
        for id in self.state.crowd.edit_map(&mut self.map, changes) {
            self.roster.moved(PersonId(id), self.position(PersonId(id)));
        }
    }

    /// Changes the rules, and all that follows from them. Whoever is on a bed steps off it.
    pub(crate) fn set_rules(&mut self, rules: Rules) {
        self.state.rules = rules;
        self.site.set_rules(rules);
        let beds = self.site.tiles().used_tiles().filter(|(_, tile)| tile.is_solid_bed(rules));
        self.state
            .crowd
            .edit_map(&mut self.map, beds.map(|(at, _)| (at, turnkey_nav::Tile::Obstacle)));
        self.drop_caches();
        let ids: Vec<_> = self.roster.with_role(Role::Prisoner).iter().copied().collect();
        ids.into_iter().for_each(|id| self.update_class(id));
    }

    /// Whether someone near these edits now stands in a doorway, or where nobody can.
    fn may_displace(&self, edits: &[Edit]) -> bool {
        let chunks: BTreeSet<_> = nav_changes(self.state.rules, edits)
            .map(|(at, _)| self.site.extent().locate(at).0)
            .collect();
        let mut near =
            chunks.into_iter().flat_map(|it| self.roster.in_chunk(it)).map(|id| self.position(id));
        near.any(|at| !self.site.is_walkable(at) || self.site.tile(at).door().is_some())
    }

    /// Brings the rooms and the grids up to date. It is free when nothing has changed.
    pub(crate) fn derive(&mut self) {
        // If the rooms are still shared with a clone, no edit has touched them.
        if let Some(rooms) = Arc::get_mut(&mut self.rooms) {
            rooms.update(&self.site);
        }
        if let Some(supply) = self.supply.as_mut().filter(|_| !self.unwired.is_empty()) {
            let mut edited = std::mem::take(&mut self.unwired);
            edited.extend(self.rooms.restitched());
            Arc::make_mut(supply).update(&mut self.site, &self.rooms, edited);
        }
    }

    /// Has the grids follow the start or the end of a power cut.
    pub(crate) fn follow_power_cut(&mut self) {
        let is_cut = self.state.crises.is_on(CrisisKind::PowerCut);
        self.keep_updated_places();
        if let Some(supply) = self.supply.as_mut().filter(|it| it.is_cut() != is_cut) {
            Arc::make_mut(supply).set_cut(&mut self.site, &self.rooms, is_cut);
            self.update_places();
        }
    }

    /// The places that the rooms offer. A question between an edit and the next tick gets an
    /// updated copy, so that a run of edits pays for one survey and not for one each.
    #[inline]
    pub(crate) fn places(&self) -> &Places {
        if self.places.is_current(&self.site, &self.rooms) {
            return &self.places;
        }
        self.updated_places.get_or_init(|| {
            let mut places = Box::new(self.places.clone());
            places.update(&self.site, &self.rooms);
            places
        })
    }

    /// Brings the places up to date for a tick, unless there is nobody to use them.
    pub(crate) fn update_places(&mut self) {
        self.keep_updated_places();
        if self.state.people.next_id() != PersonId(1) || self.state.career.is_some() {
            self.places.update(&self.site, &self.rooms);
        }
    }

    fn keep_updated_places(&mut self) {
        if let Some(updated) = self.updated_places.take() {
            self.places = *updated;
        }
    }

    fn set_holder(&mut self, pos: Pos, holder: Option<PersonId>) {
        self.places.set_holder(pos, holder);
        if let Some(updated) = self.updated_places.get_mut() {
            updated.set_holder(pos, holder);
        }
    }
}
