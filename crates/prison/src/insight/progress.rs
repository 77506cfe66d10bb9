//! How far research and the programmes have come, and what holds them up.

use crate::jobs::{research, study};
use std::collections::BTreeSet;

use turnkey_grid::Pos;

use super::Inquiry;
use super::inquiry::GUARD;
use crate::content::{Activity, Facility, ObjectKind, Programme, Risk, Role, RuleOption, Topic};
use crate::people::{Inmate, Job, Person};
use crate::person_id::PersonId;
use crate::places::Search;
use crate::words::{Cause, Reason};

/// A topic, and how far it has come.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TopicProgress {
    /// Which topic.
    pub topic: Topic,
    /// Whether it is done.
    pub is_done: bool,
    /// Its place in the queue, from 0, if it has been ordered.
    pub place: Option<usize>,
    /// Whether it is the one that its researcher works on now.
    pub is_current: bool,
    /// The minutes of work so far.
    pub minutes: u32,
    /// What ordering it would cost now, with all that it waits for.
    pub price: i64,
    /// Why no work is done on it, although it has been ordered and is next.
    pub obstacle: Option<Cause>,
}

/// A programme, and how it is going.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProgrammeProgress {
    /// Which programme.
    pub programme: Programme,
    /// The seats that can be used.
    pub seats: usize,
    /// The prisoners who have begun it, and not finished.
    pub pupils: usize,
    /// The chance in a hundred that a prisoner passes, before their grievance is taken off.
    pub pass_rate: u8,
    /// Why nobody can take it.
    pub obstacle: Option<Cause>,
}

impl Inquiry<'_> {
    /// Every topic, unless the game has no research.
    pub fn research(&mut self) -> Vec<TopicProgress> {
        let (world, state) = (self.world, &self.world.state.research);
        let topics = world.content.topics().filter(|_| world.state.rules.has(RuleOption::Research));
        let progress = |topic: Topic| TopicProgress {
            topic,
            is_done: state.done.contains(&topic),
            place: state.queue.iter().position(|it| *it == topic),
            is_current: state.topic_for(topic.def().role) == Some(topic),
            minutes: state.minutes.get(&topic).copied().unwrap_or(0),
            price: research::price_of(world, &research::to_order(world, topic)),
            obstacle: self.why_stalled(topic).map(|it| it.worded(world.content)),
        };
        topics.map(progress).collect()
    }

    /// Every programme.
    pub fn programmes(&mut self) -> Vec<ProgrammeProgress> {
        let world = self.world;
        let is_taking = |programme, it: &Inmate| {
            it.life.courses.iter().any(|it| it.programme == programme && it.is_open())
        };
        let progress = |programme: Programme| ProgrammeProgress {
            programme,
            seats: world.places().all(programme.seat()).count(),
            pupils: world
                .state
                .people
                .inmates()
                .filter(|(.., it)| is_taking(programme, it))
                .count(),
            pass_rate: study::pass_rate(world, programme, 0),
            obstacle: self.why_not_taught(programme).map(|it| it.worded(world.content)),
        };
        world.content.programmes().map(progress).collect()
    }

    pub(super) fn why_stalled(&mut self, topic: Topic) -> Option<Reason> {
        let (world, role) = (self.world, topic.def().role);
        let state = &world.state.research;
        let is_ordered = |it: &Topic| state.queue.contains(it) || state.done.contains(it);
        if let Some(earlier) =
            topic.after().find(|it| state.queue.contains(&topic) && !is_ordered(it))
        {
            return Some(Reason::AwaitsTopic(earlier));
        }
        if state.topic_for(role) != Some(topic) {
            return None;
        }
        let Some(id) = world.roster.with_role(role).first() else {
            return Some(Reason::NoStaff(role));
        };
        self.why_no_place(*id, world.content.object_for(Facility::Desk))
    }

    pub(super) fn why_not_taught(&mut self, programme: Programme) -> Option<Reason> {
        self.why_not_attended(programme.def().teacher, programme.seat(), programme.lectern())
            .or_else(|| {
                let has_hours = |risk: &Risk| {
                    self.world.state.regime_for(*risk).hours().contains(&Activity::Work)
                };
                (!Risk::ALL.iter().any(has_hours))
                    .then_some(Reason::NotInRegime(Activity::Work, None))
            })
    }

    /// Why no prisoner can take a seat before a member of staff at their station.
    pub(super) fn why_not_attended(
        &mut self,
        role: Role,
        seat: ObjectKind,
        station: ObjectKind,
    ) -> Option<Reason> {
        let world = self.world;
        let nowhere = Search::new(seat, Pos::default(), GUARD).reachable_or_not();
        if !world.places().is_offered(seat) {
            return self.lack(nowhere);
        }
        let Some(teacher) = world.roster.with_role(role).first() else {
            return Some(Reason::NoStaff(role));
        };
        let is_taught = world.places().all(station).any(|at| world.places().holder(at).is_some());
        let no_teacher = if is_taught { None } else { self.why_no_place(*teacher, station) };
        no_teacher.or_else(|| self.out_of_everyones_reach(seat))
    }

    /// What keeps every prisoner from the objects of a kind, if anything does.
    pub(super) fn out_of_everyones_reach(&mut self, kind: ObjectKind) -> Option<Reason> {
        let world = self.world;
        let (mut tried, mut barrier) = (BTreeSet::new(), None);
        for (id, ..) in world.state.people.inmates().filter(|(.., it)| !it.is_newcomer) {
            let (from, class) = (world.position(id), world.class_of(id));
            if tried.insert((class, world.map.component(from, class))) {
                barrier = Some(self.lack(Search::new(kind, from, class))?);
            }
        }
        barrier
    }

    /// Why a member of staff can get no place at an object of this kind.
    pub(super) fn why_no_place(&mut self, id: PersonId, kind: ObjectKind) -> Option<Reason> {
        let (world, Person { role, task, .. }) = (self.world, &self.world.state.people[id]);
        let search = world.search(id, kind).by_straight_line().however_far();
        // A guard sits at a desk only for a while.
        let is_free = |at| {
            world
                .places()
                .holder(at)
                .is_none_or(|it| it == id || world.state.people[it].role == Role::Guard)
        };
        match self.lack(search) {
            Some(reason) => Some(reason.for_staff(*role)),
            None if task.job == Job::Sent => Some(Reason::StaffSent(*role, world.position(id))),
            None => world
                .find_where(search.held_or_not(), is_free)
                .is_none()
                .then_some(Reason::NoPlaceFor(*role, kind)),
        }
    }
}
