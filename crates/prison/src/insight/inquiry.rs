//! Traces a need, or being stuck, back to something that the player can fix.
//!
//! Everyone in one connected part of the map gets the same answer, so each is worked out once.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use turnkey_grid::Pos;
use turnkey_nav::{Class, Component};

use super::room_stats::Heads;
use super::shortage::ByComponent;
use super::stuck::{blocked_trip, is_in_transit};
use super::work::{Crews, OVERDUE_AFTER};
use super::{Alert, PersonRef, alerts, hints};
use crate::content::{Facility, Need, Risk, Role, RoomUse};
use crate::jobs::beds::own_usable_bed;
use crate::jobs::escort::ESCORT_TIMEOUT;
use crate::people::{Access, Job, NEEDS_DOCTOR, WORRYING};
use crate::places::Search;
use crate::rooms::Room;
use crate::security::Totals;
use crate::state::Work;
use crate::words::{Barrier, Cause, Errand, Feeling, Lack, Reason, RewindLimit};
use crate::world::World;

/// From this level on, a need that nothing stands in the way of is put down to shortage.
pub(super) const NEGLECTED: u8 = 78;
/// From this level on, a prisoner feels a need, and is not just going to.
const FELT: u8 = 50;
/// Only this many faulty rooms get a hint, as each takes a search.
const ROOMS_LOOKED_AT: usize = 24;

/// Answers questions about one moment of a prison.
pub struct Inquiry<'a> {
    pub(super) world: &'a World,
    pub(super) past: RewindLimit,
    /// While alerts are gathered, how many more barriers may be looked for.
    barrier_searches_left: Option<usize>,
    pub(super) by_component: ByComponent,
    totals: Option<Rc<Totals>>,
    invalid_rooms: Option<Rc<[Room]>>,
    rooms_looked_at: usize,
    findings: BTreeMap<Question, Option<Rc<Reason>>>,
    pub(super) heads: Option<Heads>,
    pub(super) outages: BTreeMap<super::supply::Outage, Lack>,
    pub(super) gaps_searched: usize,
    pub(super) staff: BTreeMap<Role, Rc<Crews>>,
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
pub(super) enum Question {
    Route(Option<Component>, Result<Component, Pos>, Class),
    Room(Pos),
    Staff(Role, Result<Component, Pos>),
    Obstacle(Need, Cohort),
    Shortage(Need, Cohort),
    Bed(Cohort),
    Care(Option<Component>, Class),
}

/// The prisoners who get the same answers: those in one part of the map, and of one risk where the
/// risks have sectors or timetables of their own.
type Cohort = (Option<Risk>, Option<Component>);

impl<'a> Inquiry<'a> {
    pub(crate) fn new(world: &'a World, past: RewindLimit) -> Self {
        Self {
            world,
            past,
            barrier_searches_left: None,
            by_component: ByComponent::default(),
            totals: None,
            invalid_rooms: None,
            rooms_looked_at: 0,
            findings: BTreeMap::new(),
            heads: None,
            outages: BTreeMap::new(),
            gaps_searched: 0,
            staff: BTreeMap::new(),
        }
    }

    /// All that needs the player's attention, grouped by cause, the gravest first.
    pub fn alerts(&mut self) -> Vec<Alert> {
        alerts::gather(self)
    }

    /// Why someone is stuck, such as "no route: the staff door at 4,9".
    pub fn stuck(&mut self, person: PersonRef) -> Option<Cause> {
        self.why_stuck(person).map(|reason| reason.worded(self.world.content))
    }

    /// What is in the way between two tiles of the map, if there is no route.
    pub fn no_route(&mut self, from: Pos, to: Pos, access: Access) -> Option<Cause> {
        let extent = self.world.site.extent();
        (extent.contains(from) && extent.contains(to))
            .then(|| self.route(from, to, access.class()))?
            .map(|reason| reason.worded(self.world.content))
    }

    /// All that troubles someone, apart from being stuck.
    pub fn troubles(&mut self, person: PersonRef) -> Vec<Trouble> {
        let (content, mut found) = (self.world.content, Vec::new());
        self.each_trouble(person, |feeling, reason, is_felt| {
            found.extend(is_felt.then(|| Trouble {
                feeling: feeling.words(content),
                cause: reason.worded(content),
            }));
        });
        found
    }

    pub(super) fn why_stuck(&mut self, person: PersonRef) -> Option<Rc<Reason>> {
        let trip = blocked_trip(self.world, person.id)?;
        if trip.errand == Some(Errand::LeavingSector) {
            return Some(Rc::new(Reason::ShutInSector(self.world.site.tile(trip.to).sector)));
        }
        // Someone who has set off is bound for that very tile, even if a bed has been put on it since.
        let reason = match trip.errand {
            Some(_) => self.route(person.at(), trip.to, trip.class)?,
            None => self.route_to_tile(person.at(), trip.to, trip.class)?,
        };
        Some(trip.errand.map_or(reason.clone(), |errand| Rc::new(reason.for_errand(errand))))
    }

    /// Reports each feeling, its reason, and whether it is felt yet. An obstacle to an urgent need is
    /// reported before it is felt.
    pub(super) fn each_trouble(
        &mut self,
        person: PersonRef,
        mut report: impl FnMut(Feeling, &Rc<Reason>, bool),
    ) {
        let (world, job) = (self.world, person.person.task.job);
        let inmate = person.person.inmate.as_ref();
        // What is in the way from outside the gate says nothing about the prison.
        if inmate.is_some_and(|inmate| is_in_transit(job, inmate)) {
            self.stranded(person).inspect(|reason| report(Feeling::Stranded, reason, true));
            return;
        }
        if person.injury() >= NEEDS_DOCTOR {
            self.care(person).inspect(|reason| report(Feeling::Hurt, reason, true));
        }
        // Nothing is within reach from a closed sector, and they are on their way out of it.
        let Some(inmate) = inmate.filter(|_| world.is_admitted(person.id, person.at())) else {
            return;
        };
        let has_bed = own_usable_bed(world, person.id).is_some();
        if !has_bed {
            let feeling =
                if inmate.bed.is_some() { Feeling::KeptFromBed } else { Feeling::Bedless };
            self.bed(person, inmate.bed).inspect(|reason| report(feeling, reason, true));
        }
        let here = self.cohort(person);
        for need in world.content.needs().iter().copied() {
            let level = world.need(person.id, need);
            if level < WORRYING && world.content.need(need).urgent.is_none() {
                continue;
            }
            let obstacle =
                self.remember(Question::Obstacle(need, here), |it| it.obstacle(need, person));
            let reason = obstacle.or_else(|| match job {
                _ if level < NEGLECTED => None,
                Job::Sent => Some(Rc::new(Reason::Sent)),
                _ if world.now() < inmate.life.punished_until
                    && !matches!(need, Need::Food | Need::Sleep | Need::Toilet) =>
                {
                    Some(Rc::new(Reason::Punished))
                }
                _ if need == Need::Sleep && !has_bed => self.bed(person, inmate.bed),
                // In these jobs they cannot see to a need, so a shortage is not to blame.
                Job::CutOff(_) | Job::Solitary | Job::Patient => None,
                _ => self.remember(Question::Shortage(need, here), |it| it.shortage(need, person)),
            });
            reason.inspect(|reason| report(Feeling::InNeed(need), reason, level >= FELT));
        }
    }

    /// Asks some questions, with a limit on the number of searches for barriers.
    pub(super) fn with_barrier_searches<T>(&mut self, most: usize, ask: fn(&mut Self) -> T) -> T {
        self.barrier_searches_left = Some(most);
        let answer = ask(self);
        self.barrier_searches_left = None;
        // A later question about one person must get the real barrier.
        self.findings.retain(|_, found| found.as_deref() != Some(&Reason::ManyBarriers));
        answer
    }

    fn cohort(&self, prisoner: PersonRef) -> Cohort {
        let world = self.world;
        let risks_differ = world.site.has_sectors()
            || !world.state.has_one_regime()
            || !world.state.security.locked_sectors.is_empty();
        (
            prisoner.risk().filter(|_| risks_differ),
            world.map.component(prisoner.at(), world.class_of(prisoner.id)),
        )
    }

    /// Why no guard comes for someone who waits to be led in.
    fn stranded(&mut self, person: PersonRef) -> Option<Rc<Reason>> {
        let task = person.person.task;
        if task.job != Job::AwaitEscort || person.is_stuck() {
            return None;
        }
        let has_guards = self.world.roster.count(Role::Guard) > 0;
        let barrier =
            has_guards.then(|| self.staff_obstacle(Role::Guard, &[person.at()])).flatten();
        let is_late = self.world.now().since(task.since) > ESCORT_TIMEOUT;
        barrier.or(is_late.then_some(Reason::NoGuardToEscort)).map(Rc::new)
    }

    pub(super) fn totals(&mut self) -> Rc<Totals> {
        self.totals.get_or_insert_with(|| Rc::new(Totals::of(self.world))).clone()
    }

    pub(super) fn invalid_rooms(&mut self) -> Rc<[Room]> {
        let all = || self.world.rooms.all().into_iter().filter(|room| !room.is_valid()).collect();
        self.invalid_rooms.get_or_insert_with(all).clone()
    }

    /// What is in the way between two tiles. Either may be a solid bed, which stands for its aisle.
    pub(super) fn route(&mut self, from: Pos, to: Pos, class: Class) -> Option<Rc<Reason>> {
        let to = self.world.approach(from, to, class);
        self.route_to_tile(self.world.approach(to, from, class), to, class)
    }

    fn route_to_tile(&mut self, from: Pos, to: Pos, class: Class) -> Option<Rc<Reason>> {
        let (world, map) = (self.world, &self.world.map);
        let question =
            Question::Route(map.component(from, class), map.component(to, class).ok_or(to), class);
        self.remember(question, |inquiry| {
            if let Some(left) =
                inquiry.barrier_searches_left.as_mut().filter(|_| !map.reachable(from, to, class))
            {
                let Some(fewer) = left.checked_sub(1) else { return Some(Reason::ManyBarriers) };
                *left = fewer;
            }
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

    pub(super) fn remember(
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

    pub(super) fn bed(&mut self, prisoner: PersonRef, own: Option<Pos>) -> Option<Rc<Reason>> {
        let (world, from, class) = (self.world, prisoner.at(), self.world.class_of(prisoner.id));
        if let Some(bed) = own {
            let bad_room = world.rooms.at(bed).and_then(|room| self.bad_room(room));
            return bad_room
                .or_else(|| unusable_bed(world, bed).map(Rc::new))
                .or_else(|| self.route(from, bed, class))
                .or_else(|| Some(Rc::new(Reason::BedOutsideCell(bed))));
        }
        self.remember(Question::Bed(self.cohort(prisoner)), |inquiry| {
            let vacant = Search::new(Facility::Bed, from, class).by_straight_line().however_far();
            // They will take it when they next think.
            if world.find_where(vacant, |bed| world.is_admitted(prisoner.id, bed)).is_some() {
                return None;
            }
            let out_of_reach = world.find(vacant.reachable_or_not()).and_then(|bed| {
                let closed = Reason::NoRoute(Barrier::Sector(world.site.tile(bed).sector), bed);
                inquiry
                    .route(from, bed, class)
                    .or_else(|| (!world.is_admitted(prisoner.id, bed)).then(|| Rc::new(closed)))
            });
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

    /// Why someone who needs a doctor is not being treated.
    fn care(&mut self, person: PersonRef) -> Option<Rc<Reason>> {
        let (world, from) = (self.world, person.at());
        let class = world.class_of(person.id);
        let beds = Search::new(Facility::MedicalBed, from, class).by_straight_line();
        let obstacle = self
            .remember(Question::Care(world.map.component(from, class), class), |it| {
                it.lack(beds).or_else(|| it.staff_obstacle(Role::Doctor, &[from]))
            });
        let delay = || match world.state.board.get(Work::Treat(person.id)) {
            Some(posting) => (world.now().since(posting.since) > OVERDUE_AFTER)
                .then_some(Reason::NobodyCame(Role::Doctor, from)),
            None if person.is_sent() => Some(Reason::Sent),
            None => world.find(beds).is_none().then_some(Reason::NoFreeMedicalBed),
        };
        obstacle.or_else(|| delay().map(Rc::new))
    }
}

/// What is wrong with a bed itself.
pub(super) fn unusable_bed(world: &World, at: Pos) -> Option<Reason> {
    let bed = world.site.object_at(at)?;
    let broken = (!world.site.is_in_order(bed)).then_some(Reason::Broken(bed.kind, at));
    broken.or(world.site.approaches(at).is_empty().then_some(Reason::NoAisle(at)))
}

/// Such as "hungry: the canteen at 12,30 has no table".
impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.feeling, self.cause)
    }
}

pub(super) const PRISONER: Class = Access::Prisoner.class();
pub(super) const GUARD: Class = Access::Guard.class();
