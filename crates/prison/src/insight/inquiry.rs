//! Traces a need, or being stuck, back to something that the player can fix.
//!
//! Everyone in one connected part of the map gets the same answer, so each is worked out once.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use turnkey_grid::Pos;
use turnkey_nav::{Class, Component};

use super::{Alert, PersonRef, alerts, hints};
use crate::content::{Facility, Need, Role, RoomUse};
use crate::jobs::beds::own_usable_bed;
use crate::jobs::escort::LONGEST_WAIT;
use crate::people::{Access, Job, NEEDS_DOCTOR, WORRYING};
use crate::places::Search;
use crate::rooms::Room;
use crate::security::Totals;
use crate::time::Tick;
use crate::words::{Cause, Feeling, Reason};
use crate::world::World;

/// From this level on, a need that nothing stands in the way of is put down to shortage.
const NEGLECTED: u8 = 78;
/// From this level on, a prisoner feels a need, and is not just going to.
const FELT: u8 = 50;
/// Only this many faulty rooms get a hint, as each takes a search.
const ROOMS_LOOKED_AT: usize = 24;

/// Answers questions about one moment of a prison.
pub struct Inquiry<'a> {
    pub(super) world: &'a World,
    /// How far back the game can be rewound.
    pub(super) earliest: Tick,
    totals: Option<Rc<Totals>>,
    invalid_rooms: Option<Rc<[Room]>>,
    rooms_looked_at: usize,
    findings: BTreeMap<Question, Option<Rc<Reason>>>,
    /// For each role, where one of them stands in each part of the map that has any.
    pub(super) staff: BTreeMap<Role, Rc<BTreeMap<Option<Component>, Pos>>>,
}

/// How someone feels, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trouble {
    /// Such as "hungry".
    pub feeling: &'static str,
    /// What is behind it.
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Question {
    Route(Option<Component>, Result<Component, Pos>, Class),
    Room(Pos),
    Obstacle(Need, Option<Component>),
    Shortage(Need),
    Bed(Option<Component>),
    Care(Option<Component>, Class),
}

impl<'a> Inquiry<'a> {
    pub(crate) fn new(world: &'a World, earliest: Tick) -> Self {
        Self {
            world,
            earliest,
            totals: None,
            invalid_rooms: None,
            rooms_looked_at: 0,
            findings: BTreeMap::new(),
            staff: BTreeMap::new(),
        }
    }

    /// All that needs the player's attention, grouped by cause, the gravest first.
    pub fn alerts(&mut self) -> Vec<Alert> {
        alerts::gather(self)
    }

    /// Why someone is stuck, such as "no route: the staff door at 4,9".
    pub fn stuck(&mut self, person: PersonRef) -> Option<Cause> {
        self.why_stuck(person).as_deref().map(Reason::worded)
    }

    /// What is in the way between two tiles of the map, if there is no route.
    pub fn no_route(&mut self, from: Pos, to: Pos, access: Access) -> Option<Cause> {
        let extent = self.world.site.extent();
        (extent.contains(from) && extent.contains(to))
            .then(|| self.route(from, to, access.class()))?
            .as_deref()
            .map(Reason::worded)
    }

    /// All that troubles someone, apart from being stuck.
    pub fn troubles(&mut self, person: PersonRef) -> Vec<Trouble> {
        let mut found = Vec::new();
        self.each_trouble(person, |feeling, reason, is_felt| {
            found.extend(
                is_felt.then(|| Trouble { feeling: feeling.words(), cause: reason.worded() }),
            );
        });
        found
    }

    pub(super) fn why_stuck(&mut self, person: PersonRef) -> Option<Rc<Reason>> {
        let goal = person.goal().filter(|_| person.is_stuck())?;
        self.route(person.at(), goal, self.world.walker(person.id).class())
    }

    /// Reports each feeling, its reason, and whether it is felt yet. An obstacle to an urgent need is
    /// reported before it is felt.
    pub(super) fn each_trouble(
        &mut self,
        person: PersonRef,
        mut report: impl FnMut(Feeling, &Rc<Reason>, bool),
    ) {
        let (world, at) = (self.world, person.at());
        if person.injury() >= NEEDS_DOCTOR {
            self.care(at, world.walker(person.id).class())
                .inspect(|cause| report(Feeling::Hurt, cause, true));
        }
        let task = person.person.task;
        if task.job == Job::AwaitEscort && world.now().since(task.since) > LONGEST_WAIT {
            report(Feeling::Stranded, &Rc::new(Reason::NoGuardToEscort), true);
        }
        // A newcomer is outside, and will be brought in.
        let Some(inmate) = person.person.inmate.as_ref().filter(|inmate| !inmate.is_newcomer)
        else {
            return;
        };
        let here = world.map.component(at, PRISONER);
        if own_usable_bed(world, person.id).is_none() {
            let feeling =
                if inmate.bed.is_some() { Feeling::KeptFromBed } else { Feeling::Bedless };
            self.bed(at, inmate.bed).inspect(|cause| report(feeling, cause, true));
        }
        for need in Need::ALL.iter().copied() {
            let (level, def) = (world.need(person.id, need), world.content.need(need));
            if level < WORRYING && def.urgent.is_none() {
                continue;
            }
            let obstacle = self
                .remember(Question::Obstacle(need, here), |inquiry| inquiry.obstacle(need, person));
            let cause = obstacle.or_else(|| match need {
                _ if level < NEGLECTED => None,
                Need::Sleep if own_usable_bed(world, person.id).is_none() => {
                    self.bed(at, inmate.bed)
                }
                _ => {
                    self.remember(Question::Shortage(need), |inquiry| Some(inquiry.shortage(need)))
                }
            });
            cause.inspect(|cause| report(Feeling::InNeed(need), cause, level >= FELT));
        }
    }

    pub(super) fn totals(&mut self) -> Rc<Totals> {
        self.totals.get_or_insert_with(|| Rc::new(Totals::of(self.world))).clone()
    }

    pub(super) fn invalid_rooms(&mut self) -> Rc<[Room]> {
        let all = || self.world.rooms.all().into_iter().filter(|room| !room.is_valid()).collect();
        self.invalid_rooms.get_or_insert_with(all).clone()
    }

    pub(super) fn route(&mut self, from: Pos, to: Pos, class: Class) -> Option<Rc<Reason>> {
        let (world, map) = (self.world, &self.world.map);
        let question =
            Question::Route(map.component(from, class), map.component(to, class).ok_or(to), class);
        self.remember(question, |_| {
            hints::barrier(world, from, to, class).map(|(barrier, at)| Reason::NoRoute(barrier, at))
        })
    }

    /// What is wrong with a room, unless it is valid.
    pub(super) fn bad_room(&mut self, room: Room) -> Option<Rc<Reason>> {
        self.remember(Question::Room(room.at), |inquiry| {
            let looks = inquiry.rooms_looked_at < ROOMS_LOOKED_AT && hints::is_worth_a_look(&room);
            inquiry.rooms_looked_at += usize::from(looks);
            let hint = |problem| Some((problem, hints::locate(inquiry.world, &room, problem)?));
            let hints = room.problems().filter(|_| looks).filter_map(hint);
            (!room.is_valid()).then(|| Reason::BadRoom(room, hints.collect()))
        })
    }

    fn remember(
        &mut self,
        question: Question,
        find: impl FnOnce(&mut Self) -> Option<Reason>,
    ) -> Option<Rc<Reason>> {
        if let Some(known) = self.findings.get(&question) {
            return known.clone();
        }
        let found = find(self).map(Rc::new);
        self.findings.insert(question, found.clone());
        found
    }

    fn bed(&mut self, from: Pos, own: Option<Pos>) -> Option<Rc<Reason>> {
        let world = self.world;
        if let Some(bed) = own {
            let bad_room = world.rooms.at(bed).and_then(|room| self.bad_room(room));
            return bad_room
                .or_else(|| self.route(from, bed, PRISONER))
                .or_else(|| Some(Rc::new(Reason::BedOutsideCell(bed))));
        }
        self.remember(Question::Bed(world.map.component(from, PRISONER)), |inquiry| {
            let vacant =
                Search::new(Facility::Bed, from, PRISONER).by_straight_line().however_far();
            // They will take it when they next think.
            if world.find(vacant).is_some() {
                return None;
            }
            let out_of_reach = world
                .find(vacant.reachable_or_not())
                .and_then(|bed| inquiry.route(from, bed, PRISONER));
            let is_for_sleeping = |room: &&Room| room.kind.is_for(RoomUse::Home);
            let unusable = inquiry.invalid_rooms().iter().find(is_for_sleeping).copied();
            let has_holding_cell = world.places().is_offered(RoomUse::Holding);
            out_of_reach
                .or_else(|| inquiry.bad_room(unusable?))
                .as_deref()
                .cloned()
                .or(Some(Reason::NoFreeBed { has_holding_cell }))
        })
    }

    fn care(&mut self, from: Pos, class: Class) -> Option<Rc<Reason>> {
        let has_doctor = self.world.roster.count(Role::Doctor) > 0;
        self.remember(Question::Care(self.world.map.component(from, class), class), |inquiry| {
            inquiry
                .lack(Search::new(Facility::MedicalBed, from, class))
                .or_else(|| (!has_doctor).then_some(Reason::NoStaff(Role::Doctor)))
        })
    }
}

/// Such as "hungry: the canteen at 12,30 has no table".
impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.feeling, self.cause)
    }
}

pub(super) const PRISONER: Class = Access::Prisoner.class();
pub(super) const GUARD: Class = Access::Guard.class();
