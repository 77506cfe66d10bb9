//! Why a need goes unmet when nothing stands in its way: too few places, a queue, or distance.
//!
//! A need is put down to a shortage only if the numbers say so. Otherwise the player would add
//! toilets to a prison whose toilets stand empty behind one crowded stair.

use std::collections::BTreeMap;
use std::rc::Rc;

use turnkey_grid::Pos;
use turnkey_nav::{Class, Component, Status};

use super::inquiry::NEGLECTED;
use super::{Inquiry, PersonRef};
use crate::content::{Content, Facility, Need, ObjectKind, Role, RoomUse, Utility};
use crate::geometry::straight_distance;
use crate::people::{Access, WORRYING};
use crate::person_id::PersonId;
use crate::places::{Amenity, Place};
use crate::site::Object;
use crate::state::IncidentKind;
use crate::time::Tick;
use crate::words::Reason;
use crate::world::World;

/// A walk of this many tiles takes a quarter of an hour, and counts as far.
const FAR: u32 = 60;
/// A queue of this many takes two minutes to pass, and counts as long.
const LONG_QUEUE: usize = 20;
/// A queue is to blame if it holds up at least one in this many of those in need.
const SHARE_HELD_UP: usize = 10;
/// The walks of this many of those in need are measured.
const SAMPLE: usize = 9;
/// A place is held on the way to it, so each turn takes this much longer than its use.
const WALK_MINUTES: i64 = 4;
/// A seat is held while the meal is fetched and eaten.
const MEAL_MINUTES: i64 = 25;
const MEALS_A_DAY: i64 = 2;
const PRISONERS_PER_COOK: usize = 100;
/// The hours of a day, if those of sleep count for a third, as needs rise that much slower then.
const WAKING_HOURS: i64 = 18;
const SHORTEST_NIGHT: usize = 7;

type Lists<T> = BTreeMap<Option<Component>, Vec<T>>;

/// The prisoners and the places in each part of the map, listed when they are first asked for.
#[derive(Default)]
pub(super) struct ByComponent {
    prisoners: BTreeMap<Class, Rc<Lists<PersonId>>>,
    places: BTreeMap<(Need, Class), Rc<Lists<Pos>>>,
}

/// One need, in one part of the map.
struct Shortfall<'a> {
    world: &'a World,
    need: Need,
    prisoners: &'a [PersonId],
    in_need: Vec<PersonId>,
    /// The places that are shared out to meet it. A need that a room meets has none.
    places: &'a [Pos],
    /// One of the prisoners.
    asker: PersonId,
}

impl Inquiry<'_> {
    /// Why a need goes unmet in this prisoner's part of the map.
    pub(super) fn shortage(&mut self, need: Need, prisoner: PersonRef) -> Option<Reason> {
        let (world, class) = (self.world, self.world.class_of(prisoner.id));
        let part = world.map.component(prisoner.at(), class);
        let everyone = world.roster.with_role(Role::Prisoner).iter().copied();
        let all = self
            .by_component
            .prisoners
            .entry(class)
            .or_insert_with(|| list(world, class, everyone, |id| world.position(id)));
        let places = self
            .by_component
            .places
            .entry((need, class))
            .or_insert_with(|| list(world, class, shared_places(world, need), |at| at));
        let (prisoners, places) =
            (all.get(&part)?, places.get(&part).map_or(&[][..], Vec::as_slice));
        let in_need =
            prisoners.iter().copied().filter(|id| world.need(*id, need) >= NEGLECTED).collect();
        let reason =
            Shortfall { world, need, prisoners, in_need, places, asker: prisoner.id }.explain();
        // More of a kind will not help while those that there are go without.
        let lacking = |kind: ObjectKind| {
            Utility::ALL
                .iter()
                .flat_map(|it| world.site.lacking(*it))
                .find(|it| it.kind.standard() == kind)
        };
        let idle = match reason {
            Some(Reason::TooFew(_, kind, _)) => lacking(kind),
            Some(Reason::CooksBehind(_)) => lacking(Facility::Cooker.into()),
            _ => None,
        };
        idle.and_then(|object| self.why_unsupplied(object)).or(reason)
    }
}

fn list<T: Copy>(
    world: &World,
    class: Class,
    items: impl Iterator<Item = T>,
    at: impl Fn(T) -> Pos,
) -> Rc<Lists<T>> {
    let mut lists = Lists::new();
    items
        .for_each(|item| lists.entry(world.map.component(at(item), class)).or_default().push(item));
    Rc::new(lists)
}

/// The kinds of object that prisoners take turns at to meet a need.
fn shared_kinds(content: Content, need: Need) -> Vec<ObjectKind> {
    let def = content.need(need);
    match need {
        Need::Food => vec![content.object_for(Facility::Seat)],
        _ => def
            .objects
            .iter()
            .copied()
            .filter(|it| def.supply.is_some() && *it == it.standard())
            .collect(),
    }
}

fn shared_places(world: &World, need: Need) -> impl Iterator<Item = Pos> {
    let is_canteen =
        |at: &Pos| world.site.tile(*at).room.is_some_and(|it| it.is_for(RoomUse::Dining));
    let all =
        shared_kinds(world.content, need).into_iter().flat_map(|kind| world.places().all(kind));
    all.filter(move |at| need != Need::Food || is_canteen(at))
}

impl Shortfall<'_> {
    fn explain(&self) -> Option<Reason> {
        let (world, def) = (self.world, self.world.content.need(self.need));
        let missing = self.places_for(self.prisoners.len()).saturating_sub(self.places.len());
        let is_of_use = |it: &Object| {
            shared_kinds(world.content, self.need).contains(&it.kind.standard())
                && !world.site.is_in_order(*it)
                && it.sides().any(|at| {
                    world.map.reachable(world.position(self.asker), at, world.class_of(self.asker))
                })
        };
        let broken = || {
            world
                .site
                .damaged()
                .filter_map(|at| world.site.object_at(at))
                .find(is_of_use)
                .map(|it| Reason::Broken(it.kind, it.at))
        };
        let first = match self.need {
            Need::Safety => {
                let mut fights =
                    world.state.security.recent(IncidentKind::Fight, world.now(), Tick::DAY);
                Some(Reason::NoGuardInSight { are_fights: fights.next().is_some() })
            }
            Need::Sleep => (self.hours() < SHORTEST_NIGHT).then_some(Reason::ShortNights),
            _ if world
                .state
                .security
                .locks_down(world.state.people.inmate(self.asker).category())
                && !def.hours.is_empty() =>
            {
                let risk = world.state.people.inmate(self.asker).category();
                Some(Reason::Lockdown((!world.state.security.lockdown).then_some(risk)))
            }
            Need::Food if !self.has_meals() => Some(self.cooks_behind()),
            _ if self.kind() == Some(Facility::VisitTable.into()) => Some(Reason::RareVisits),
            _ => self.too_few(missing).map(|too_few| broken().unwrap_or(too_few)),
        };
        first.or_else(|| self.queue()).or_else(|| self.distance()).or_else(|| self.last_resort())
    }

    /// The numbers are enough on paper, and nobody is held up or far away.
    fn last_resort(&self) -> Option<Reason> {
        let is_held = |at: &Pos| self.world.places().holder(*at).is_some();
        let is_full = !self.places.is_empty() && self.places.iter().all(is_held);
        match self.need {
            _ if is_full => self.too_few(self.places_for(self.in_need.len())),
            Need::Sleep => Some(Reason::ShortNights),
            _ if self.places.is_empty() => Some(Reason::TooLittleTimeOut),
            _ if self.hours() == self.world.regime_of(self.asker).hours().len() => None,
            _ => self.world.content.need(self.need).hours.first().copied().map(Reason::TooFewHours),
        }
    }

    /// The hours of the day that leave time for the need.
    fn hours(&self) -> usize {
        let suitable = &self.world.content.need(self.need).hours;
        self.world.regime_of(self.asker).hours().iter().filter(|it| suitable.contains(it)).count()
    }

    /// The kind of object to add: the first that this part of the map has already.
    fn kind(&self) -> Option<ObjectKind> {
        let has = |kind: &ObjectKind| {
            self.places.first().is_some_and(|at| {
                self.world.places().exists(Place { at: *at, amenity: (*kind).into() })
            })
        };
        shared_kinds(self.world.content, self.need).into_iter().find(has)
    }

    /// The places that it takes to give so many prisoners their turns.
    fn places_for(&self, prisoners: usize) -> usize {
        let (def, Some(kind)) = (self.world.content.need(self.need), self.kind()) else { return 0 };
        let (use_minutes, minutes_a_day) =
            (i64::from(kind.def().period.minutes), 60 * self.hours() as i64);
        let turn = use_minutes + WALK_MINUTES;
        // The minutes for which one prisoner occupies a place, and the minutes that are available.
        let (taken, available) = match def.urgent {
            _ if self.need == Need::Food => (MEALS_A_DAY * MEAL_MINUTES, minutes_a_day),
            // Everyone may feel it at once, and all must have their turn before it is neglected.
            Some(urgent) if def.hours.is_empty() => {
                (turn, 600 * i64::from(NEGLECTED.saturating_sub(urgent)) / def.rises.max(1))
            }
            _ => {
                let relief = (def.falls * use_minutes / 60).clamp(1, 10 * i64::from(WORRYING));
                (turn * def.rises * WAKING_HOURS / relief, minutes_a_day)
            }
        };
        let wanted = (prisoners as u64 * taken as u64).div_ceil(available.max(1) as u64);
        usize::try_from(wanted).unwrap_or(usize::MAX)
    }

    fn too_few(&self, places: usize) -> Option<Reason> {
        let kind = self.kind().filter(|_| places > 0)?;
        Some(Reason::TooFew(self.need, kind, places.div_ceil(kind.def().users.max(1))))
    }

    fn has_meals(&self) -> bool {
        let counters = self.world.search(self.asker, Facility::MealCounter).held_or_not();
        let counters = counters.by_straight_line().however_far();
        self.world.find_where(counters, |at| self.world.meals_at(at) > 0).is_some()
    }

    fn cooks_behind(&self) -> Reason {
        let (world, from) = (self.world, self.world.position(self.asker));
        let can_come =
            |id: &&PersonId| world.map.reachable(world.position(**id), from, Access::Guard.class());
        let cooks = world.roster.with_role(Role::Cook).iter().filter(can_come).count();
        Reason::CooksBehind(
            self.prisoners.len().div_ceil(PRISONERS_PER_COOK).saturating_sub(cooks).max(1),
        )
    }

    /// The longest queue among those that hold up the people in need, or those whose places they wait for.
    fn queue(&self) -> Option<Reason> {
        let world = self.world;
        let holders = self.places.iter().filter_map(|at| world.places().holder(*at));
        let queueing = self.in_need.iter().copied().chain(holders);
        let queues =
            queueing.filter(|id| world.walker(*id).status() == Status::Queueing).filter_map(|id| {
                let at = world.position(id);
                let gates = [at, at.below()].into_iter().chain(at.sides());
                gates
                    .filter_map(|at| world.state.crowd.gate(at))
                    .map(|gate| (gate.waiting, gate.at))
                    .max()
            });
        let long: Vec<_> = queues.filter(|(waiting, _)| *waiting >= LONG_QUEUE).collect();
        let (waiting, at) =
            *long.iter().max().filter(|_| long.len() * SHARE_HELD_UP >= self.in_need.len())?;
        Some(Reason::Queue { is_stairs: world.site.tile(at).door().is_none(), at, waiting })
    }

    /// The median walk to a place, over a sample of those in need, if that walk is long.
    fn distance(&self) -> Option<Reason> {
        let sample = self.in_need.iter().step_by(self.in_need.len().div_ceil(SAMPLE).max(1));
        let mut walks: Vec<_> = sample.filter_map(|id| self.walk_for(*id)).collect();
        walks.sort_unstable();
        let (tiles, from, amenity) = *walks.get(walks.len() / 2)?;
        (tiles >= FAR).then_some(Reason::TooFar(self.need, amenity, from, tiles))
    }

    /// The tiles from where someone stands to the nearest place that has room for them.
    fn walk_for(&self, id: PersonId) -> Option<(u32, Pos, Amenity)> {
        let (world, from) = (self.world, self.world.position(id));
        let is_near = |at: Pos| straight_distance(from, at) < FAR as i32;
        let neighbours =
            self.prisoners.iter().filter(|other| is_near(world.position(**other))).count();
        // Where the places nearby cannot serve the neighbours, one that is free just now is no help.
        let is_short =
            self.places.iter().filter(|at| is_near(**at)).count() < self.places_for(neighbours);
        let nearest = |amenity: Amenity| {
            let search = world.search(id, amenity).by_straight_line().however_far();
            let to = match self.need {
                Need::Sleep => world.state.people.inmate(id).bed,
                Need::Food => {
                    world.find_where(search.within(RoomUse::Dining), |at| !is_short || !is_near(at))
                }
                _ => world.find_where(search, |at| !is_short || !is_near(at)),
            };
            let class = world.class_of(id);
            Some((
                world.map.distance(from, world.approach(from, to?, class), class)?.whole_tiles(),
                from,
                amenity,
            ))
        };
        let def = world.content.need(self.need);
        let objects =
            if self.need == Need::Food { vec![Facility::Seat.into()] } else { def.objects.clone() };
        let rooms = def.rooms.iter().map(|room| Amenity::from(*room));
        objects.into_iter().map(Amenity::from).chain(rooms).filter_map(nearest).min()
    }
}
