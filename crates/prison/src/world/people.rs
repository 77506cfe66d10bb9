//! Adds and removes people, and reads and changes what is known about a prisoner.

use turnkey_grid::Pos;
use turnkey_nav::Class;

use super::{Event, World};
use crate::content::{Need, Risk, Role};
use crate::people::{Happening, Inmate, Job, Person, Task};
use crate::person_id::PersonId;
use crate::state::Work;

/// The most people in a prison at once.
const MAX_PEOPLE: usize = 200_000;
/// The most people over a whole game, as ids are never used again.
const MAX_IDS: usize = 1_000_000;

impl World {
    pub(crate) fn has_room_for(&self, count: u32) -> bool {
        let (present, ever) = (self.roster.everyone(), self.state.people.next_id().0 as usize);
        count as usize <= MAX_PEOPLE.saturating_sub(present).min(MAX_IDS.saturating_sub(ever))
    }

    /// Adds someone, who chooses what to do at the next tick.
    pub(crate) fn admit(&mut self, role: Role, at: Pos, risk: Option<Risk>) -> PersonId {
        let (id, now) = (self.state.people.next_id(), self.now());
        let inmate = (role == Role::Prisoner).then(|| {
            Inmate::drawn((self.content, self.state.rules), self.state.seed, id, now, risk)
        });
        self.state.people.push(Person::new(role, now, inmate));
        let class = self.class_during(id, Job::Idle);
        self.state.crowd.add(&self.map, id.0, self.approach(at, at, class), class);
        self.roster.add(id, role, self.position(id));
        self.wake_in(id, 1);
        self.events.push(Event::Arrived(id));
        id
    }

    pub(crate) fn dismiss(&mut self, id: PersonId) {
        self.set_task(id, Task::standing(Job::Idle, self.now()));
        if self.state.people[id].inmate.is_some() {
            self.set_bed(id, None);
            self.set_suspected(id, false);
        }
        self.set_wake(id, None);
        self.roster.remove(id, self.state.people[id].role);
        self.state.crowd.remove(id.0);
        self.state.people.remove(id);
        self.events.push(Event::Left(id));
    }

    /// Moves someone without walking, as out of a tunnel.
    pub(crate) fn put(&mut self, id: PersonId, at: Pos) {
        self.stand(id, Job::Idle, 1);
        let class = self.walker(id).class();
        self.state.crowd.remove(id.0);
        self.state.crowd.add(&self.map, id.0, at, class);
        self.roster.moved(id, self.position(id));
    }

    /// The doors and sectors that are open to someone while they do a job.
    #[inline]
    pub(crate) fn class_during(&self, id: PersonId, job: Job) -> Class {
        let person = &self.state.people[id];
        let is_zoned = job.keeps_to_sectors() && self.state.rules.def().sectors;
        let zoned =
            person.inmate.as_ref().filter(|_| is_zoned).map(|inmate| inmate.category().into());
        zoned.unwrap_or_else(|| job.access(person.role)).class()
    }

    /// The same for their routine. While there are no sectors, all prisoners get one class, so that
    /// they share their searches and the answers to questions.
    #[inline]
    pub(crate) fn class_of(&self, id: PersonId) -> Class {
        match self.site.has_sectors() {
            true => self.class_during(id, Job::Idle),
            false => Job::Idle.access(self.state.people[id].role).class(),
        }
    }

    /// Whether a tile's sector is open to someone.
    pub(crate) fn is_admitted(&self, id: PersonId, at: Pos) -> bool {
        let inmate = self.state.people[id].inmate.as_ref().filter(|_| self.site.has_sectors());
        inmate.is_none_or(|inmate| self.site.tile(at).sector.admits(inmate.category()))
    }

    /// Adds to a prisoner's history, under rules that keep one.
    pub(crate) fn remember(&mut self, id: PersonId, happening: Happening) {
        if self.state.rules.def().ties {
            let now = self.now();
            self.state.people.life_mut(id).remember(now, happening);
        }
    }

    /// The level of one of a prisoner's needs.
    #[inline]
    pub(crate) fn need(&self, id: PersonId, need: Need) -> u8 {
        self.state.people.inmate(id).needs.level(self.content, need, self.now())
    }

    pub(crate) fn raise_need(&mut self, id: PersonId, need: Need, points: u8) {
        let (content, now) = (self.content, self.now());
        self.state.people.inmate_mut(id).needs.raise(content, need, points, now);
    }

    /// Says whether a prisoner is to be searched, and keeps the board in step.
    pub(crate) fn set_suspected(&mut self, id: PersonId, is_suspected: bool) {
        self.state.people.inmate_mut(id).is_suspected = is_suspected;
        if is_suspected {
            self.state.board.post(Work::Search(id), self.now());
        } else {
            self.state.board.withdraw(Work::Search(id));
        }
    }
}
