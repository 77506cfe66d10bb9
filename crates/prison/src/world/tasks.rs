//! Starts and ends people's tasks. Only this file takes or gives up a place,
//! so no reservation outlives its owner.

use turnkey_grid::Pos;
use turnkey_nav::{Pace, Status};

use super::World;
use crate::content::Facility;
use crate::people::{Job, NeedSet, Person, Task};
use crate::person_id::PersonId;
use crate::places::{Amenity, Place};
use crate::state::Work;
use crate::time::Tick;

/// However long a walk takes, they think again after this.
const LONGEST_WALK: u64 = 3 * Tick::HOUR;
/// Someone who is stuck looks for something else to do after this.
const RETRY: u64 = 10 * Tick::MINUTE;
/// Someone who is injured this badly limps.
const LIMP: u8 = 50;

impl World {
    /// Sends someone off to do a job at `goal`, holding a place meanwhile.
    pub(crate) fn set_off(&mut self, id: PersonId, job: Job, goal: Pos, reserved: Option<Place>) {
        self.set_task(id, Task { job, reserved, arrived: false, since: self.now() });
        let goal = self.approach(self.position(id), goal, self.walker(id).class());
        let is_stuck = self.state.crowd.go(&self.map, id.0, goal) == Status::Stuck;
        match job {
            Job::Sent => self.set_wake(id, None),
            _ if is_stuck => self.wake_in(id, RETRY),
            _ => self.wake_in(id, LONGEST_WALK),
        }
    }

    /// Sends someone off to a vacant place, which they hold.
    pub(crate) fn set_off_to(
        &mut self,
        id: PersonId,
        job: Job,
        at: Pos,
        amenity: impl Into<Amenity>,
    ) {
        self.set_off(id, job, at, Some(Place { at, amenity: amenity.into() }));
    }

    /// Has someone do a job where they stand, for a number of ticks.
    pub(crate) fn stand(&mut self, id: PersonId, job: Job, ticks: u64) {
        self.set_task(id, Task::standing(job, self.now()));
        self.state.crowd.stop(id.0);
        self.wake_in(id, ticks);
    }

    /// The whole minutes since someone arrived at their task, or set off for it.
    pub(crate) fn minutes_at_task(&self, id: PersonId) -> u32 {
        (self.now().since(self.state.people[id].task.since) / Tick::MINUTE).min(1 << 20) as u32
    }

    pub(crate) fn wake_in(&mut self, id: PersonId, ticks: u64) {
        self.wake_at(id, self.end_of_wait(id, ticks));
    }

    pub(crate) fn wake_at(&mut self, id: PersonId, when: Tick) {
        self.set_wake(id, Some(when));
    }

    pub(crate) fn set_wake(&mut self, id: PersonId, when: Option<Tick>) {
        let old = std::mem::replace(&mut self.state.people[id].wake, when);
        self.roster.reschedule(id, old, when);
    }

    /// Has someone think again by then, if they would not anyway.
    pub(crate) fn wake_by(&mut self, id: PersonId, when: Tick) {
        if self.state.people[id].wake.is_none_or(|wake| wake > when) {
            self.wake_at(id, when);
        }
    }

    pub(crate) fn set_bed(&mut self, id: PersonId, bed: Option<Pos>) {
        let old = std::mem::replace(&mut self.state.people.inmate_mut(id).bed, bed);
        self.move_claim(id, old, bed);
    }

    /// Ends the claims whose place or bed is gone. It runs at the next tick and not at the edit, so
    /// that an undo in between restores the hash. Checking a sound claim changes nothing, so it does
    /// not matter that a loaded game checks them all.
    pub(crate) fn end_lost_claims(&mut self) {
        for (pos, id) in self.places.take_unchecked_claims() {
            if self.is_lost(pos, id) {
                self.evict(id, pos);
            }
        }
    }

    /// Whether the place or bed that someone holds on a tile is gone, or is closed to them.
    pub(crate) fn is_lost(&self, pos: Pos, holder: PersonId) -> bool {
        let (task, is_closed) = (self.state.people[holder].task, !self.is_admitted(holder, pos));
        match task.reserved.filter(|place| place.at == pos) {
            Some(place) => !self.places().exists(place) || is_closed && task.job.keeps_to_sectors(),
            None => {
                is_closed
                    || self
                        .site
                        .object_at(pos)
                        .is_none_or(|bed| !bed.kind.offers(Facility::Bed) || bed.at != pos)
            }
        }
    }

    /// Takes a bed or a reserved place from its holder, who thinks again if they were using it.
    pub(crate) fn evict(&mut self, id: PersonId, from: Pos) {
        let person = &self.state.people[id];
        let owns_it = person.inmate.as_ref().is_some_and(|inmate| inmate.bed == Some(from));
        let is_using_it = match owns_it {
            true => matches!(person.task.job, Job::Sleep | Job::StayInCell),
            false => person.task.reserved.is_some_and(|place| place.at == from),
        };
        if owns_it {
            self.set_bed(id, None);
        }
        if is_using_it {
            self.stand(id, Job::Idle, 1);
        }
    }

    pub(super) fn set_task(&mut self, id: PersonId, task: Task) {
        let now = self.now();
        let person = &mut self.state.people[id];
        let old = std::mem::replace(&mut person.task, task);
        if let Some(inmate) = &mut person.inmate {
            inmate.needs.meet(self.content, NeedSet::default(), now);
            inmate.life.is_astray |= !task.job.keeps_to_sectors() && self.site.has_sectors();
        }
        let pace = pace(person);
        let [withdrawn, posted] = [old.job, task.job].map(|job| Work::awaited(id, job));
        if withdrawn != posted {
            withdrawn.inspect(|work| self.state.board.withdraw(*work));
            posted.inspect(|work| self.state.board.post(*work, now));
        }
        self.move_claim(
            id,
            old.reserved.map(|place| place.at),
            task.reserved.map(|place| place.at),
        );
        if self.walker(id).class() != self.class_during(id, task.job) {
            self.state.crowd.stop(id.0);
            self.update_class(id);
        }
        self.state.crowd.set_pace(id.0, pace);
    }

    /// Tells the crowd which doors and sectors are open to someone now.
    pub(crate) fn update_class(&mut self, id: PersonId) {
        let class = self.class_during(id, self.state.people[id].task.job);
        self.state.crowd.set_class(&self.map, id.0, class);
        // They step out of a doorway that they may no longer pass.
        self.roster.moved(id, self.position(id));
    }

    fn move_claim(&mut self, id: PersonId, from: Option<Pos>, to: Option<Pos>) {
        if from != to {
            from.into_iter().for_each(|pos| self.set_holder(pos, None));
            to.into_iter().for_each(|pos| self.set_holder(pos, Some(id)));
        }
    }
}

fn pace(person: &Person) -> Pace {
    match person.task.job {
        Job::Chase(_) | Job::Douse => Pace::ticks_per_tile(3),
        Job::Flee | Job::Evacuate => Pace::ticks_per_tile(4),
        _ if person.injury >= LIMP => Pace::ticks_per_tile(7),
        _ => Pace::WALK,
    }
}
