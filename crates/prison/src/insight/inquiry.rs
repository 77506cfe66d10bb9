//! Traces a need, or being stuck, back to something that the player can fix.
//!
//! Everyone in one connected part of the map gets the same answer, so each is worked out once.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use turnkey_grid::Pos;
use turnkey_nav::{Class, Component};

use super::{Cause, PersonRef};
use crate::content::{OBJECT, ROOM};
use crate::people::WORRYING;
use crate::places::{Amenity, Search};
use crate::routine::{NEEDS_DOCTOR, own_usable_bed};
use crate::world::World;
use crate::{Access, Activity, Need, ObjectKind, Role, Room, RoomType};

/// From this level on, a need that nothing stands in the way of is put down to shortage.
const NEGLECTED: u8 = 78;

/// Answers questions about one moment of a prison.
pub struct Inquiry<'a> {
    pub(super) world: &'a World,
    invalid_rooms: Option<Rc<[Room]>>,
    findings: BTreeMap<Question, Option<Rc<Cause>>>,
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
    Obstacle(Need, Option<Component>),
    Shortage(Need),
    Bed(Option<Component>),
    Care(Option<Component>, Class),
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(world: &'a World) -> Self {
        Self { world, invalid_rooms: None, findings: BTreeMap::new() }
    }

    /// Why someone is stuck, such as "no route: the staff door at 4,9".
    pub fn stuck(&mut self, person: PersonRef) -> Option<Cause> {
        self.why_stuck(person).as_deref().cloned()
    }

    /// What is in the way between two tiles of the map, if there is no route.
    pub fn no_route(&mut self, from: Pos, to: Pos, access: Access) -> Option<Cause> {
        let extent = self.world.site.extent();
        (extent.contains(from) && extent.contains(to))
            .then(|| self.route(from, to, access.class()))?
            .as_deref()
            .cloned()
    }

    /// All that troubles someone, apart from being stuck.
    pub fn troubles(&mut self, person: PersonRef) -> Vec<Trouble> {
        let mut found = Vec::new();
        self.each_trouble(person, |feeling, cause, is_felt| {
            found.extend(is_felt.then(|| Trouble { feeling, cause: Cause::clone(cause) }));
        });
        found
    }

    pub(super) fn why_stuck(&mut self, person: PersonRef) -> Option<Rc<Cause>> {
        let goal = person.goal().filter(|_| person.is_stuck())?;
        self.route(person.at(), goal, self.world.walker(person.id).class())
    }

    /// Reports each feeling, its cause, and whether it is felt yet. What is vital is reported beforehand.
    pub(super) fn each_trouble(
        &mut self,
        person: PersonRef,
        mut report: impl FnMut(&'static str, &Rc<Cause>, bool),
    ) {
        let (world, at) = (self.world, person.at());
        if person.injury() >= NEEDS_DOCTOR {
            self.care(at, world.walker(person.id).class())
                .inspect(|cause| report("ill or hurt", cause, true));
        }
        // A newcomer is outside, and will be brought in.
        let Some(inmate) = person.person.inmate.as_ref().filter(|inmate| !inmate.is_newcomer)
        else {
            return;
        };
        let here = world.map.component(at, PRISONER);
        if own_usable_bed(world, person.id).is_none() {
            self.bed(at, inmate.bed).inspect(|cause| report("without a bed", cause, true));
        }
        for need in Need::ALL.iter().copied() {
            let (level, def) = (inmate.needs.level(need, world.now()), need.def());
            if level < WORRYING && def.urgent.is_none() {
                continue;
            }
            let obstacle =
                self.remember(Question::Obstacle(need, here), |inquiry| inquiry.obstacle(need, at));
            let cause = obstacle.or_else(|| match need {
                _ if level < NEGLECTED => None,
                Need::Sleep if own_usable_bed(world, person.id).is_none() => {
                    self.bed(at, inmate.bed)
                }
                _ => {
                    self.remember(Question::Shortage(need), |inquiry| Some(inquiry.shortage(need)))
                }
            });
            cause.inspect(|cause| report(&def.feeling, cause, level >= WORRYING - 10));
        }
    }

    pub(super) fn invalid_rooms(&mut self) -> Rc<[Room]> {
        let all = || self.world.rooms.all().into_iter().filter(|room| !room.is_valid()).collect();
        self.invalid_rooms.get_or_insert_with(all).clone()
    }

    pub(super) fn route(&mut self, from: Pos, to: Pos, class: Class) -> Option<Rc<Cause>> {
        let (map, site) = (&self.world.map, &self.world.site);
        let question =
            Question::Route(map.component(from, class), map.component(to, class).ok_or(to), class);
        self.remember(question, |_| {
            (!map.reachable(from, to, class))
                .then(|| Cause::no_route(site, map.blame(from, to, class), to))
        })
    }

    /// What keeps someone from every place of a kind, if anything does.
    pub(super) fn lack(&mut self, search: Search) -> Option<Cause> {
        let (world, search) = (self.world, search.held_or_not().by_crow());
        if world.find(search).is_some() {
            return None;
        }
        if let Some((out_of_reach, class)) = world.find(search.reachable_or_not()).zip(search.class)
        {
            return self.route(search.from, out_of_reach, class).as_deref().cloned();
        }
        let (host, object) = match search.amenity {
            Amenity::Object(kind) => (search.room.or_else(|| host_of(kind)), Some(kind)),
            Amenity::Floor(room) => (Some(room), None),
            Amenity::Post => (None, None),
        };
        let could_serve = |room: &&Room| {
            Some(room.kind) == host
                || object.is_some_and(|kind| kind.def().anywhere && room.has(kind))
        };
        let largest = self
            .invalid_rooms()
            .iter()
            .filter(could_serve)
            .max_by_key(|room| room.tiles)
            .map(Cause::bad_room);
        // A valid room whose object cannot be got at offers floor, and no place at the object.
        let hemmed_in = object.zip(host).filter(|(_, host)| world.places.is_offered(*host)).map(
            |(kind, host)| {
                Cause::new(
                    format!("nobody can get at the {kind} in the {host}"),
                    "Leave a free tile beside it.",
                )
            },
        );
        largest.or(hemmed_in).or(host.map(Cause::no_room)).or(object.map(Cause::no_object))
    }

    fn remember(
        &mut self,
        question: Question,
        find: impl FnOnce(&mut Self) -> Option<Cause>,
    ) -> Option<Rc<Cause>> {
        if let Some(known) = self.findings.get(&question) {
            return known.clone();
        }
        let found = find(self).map(Rc::new);
        self.findings.insert(question, found.clone());
        found
    }

    /// What stands between the prisoners around here and a need, however few they are.
    fn obstacle(&mut self, need: Need, from: Pos) -> Option<Cause> {
        let hours = self.world.state.regime.hours();
        let untimed = |activities: &[Activity]| {
            (!activities.iter().any(|activity| hours.contains(activity)))
                .then(|| Cause::not_in_regime(activities[0]))
        };
        let def = need.def();
        let mut ways = def
            .rooms
            .iter()
            .map(|room| Amenity::from(*room))
            .chain(def.objects.iter().map(|kind| (*kind).into()));
        // It takes every way of meeting it to be lacking, and then the first is the one to name.
        let mut lacks_all = |inquiry: &mut Self| {
            ways.try_fold(None, |first, way| {
                Some(first.or(Some(inquiry.lack(Search::new(way, from, PRISONER))?)))
            })?
        };
        match need {
            Need::Food => self.food(from).or_else(|| untimed(&[Activity::Eat])),
            Need::Sleep => untimed(&[Activity::Sleep]),
            Need::Safety => None,
            Need::Toilet => lacks_all(self),
            Need::Hygiene => {
                lacks_all(self).or_else(|| untimed(&[Activity::Shower, Activity::Free]))
            }
            Need::Exercise | Need::Freedom => {
                lacks_all(self).or_else(|| untimed(&[Activity::Yard, Activity::Free]))
            }
            Need::Recreation | Need::Family => {
                lacks_all(self).or_else(|| untimed(&[Activity::Free]))
            }
        }
    }

    /// Follows a meal backward: the seat, the serving table, the cook and the kitchen.
    fn food(&mut self, from: Pos) -> Option<Cause> {
        let world = self.world;
        let tables = Search::new(OBJECT.serving_table, from, PRISONER).held_or_not().by_crow();
        let canteen = self
            .lack(Search::new(OBJECT.bench, from, PRISONER).within(ROOM.canteen))
            .or_else(|| self.lack(tables));
        let table = world.find(tables).filter(|_| canteen.is_none());
        let Some(table) = table else { return canteen };
        let kitchen = [OBJECT.cooker, OBJECT.fridge]
            .into_iter()
            .find_map(|kind| self.lack(Search::new(kind, table, GUARD)));
        let cooks = || world.roster.with_role(Role::Cook).iter().map(|id| world.position(*id));
        kitchen.or_else(|| match cooks().next() {
            None => Some(Cause::no_staff(Role::Cook)),
            Some(_) if cooks().any(|cook| world.map.reachable(cook, table, GUARD)) => None,
            Some(cook) => self.route(cook, table, GUARD).map(|cause| Cause {
                what: format!("the cooks have {cause}"),
                ..Cause::clone(&cause)
            }),
        })
    }

    fn shortage(&self, need: Need) -> Cause {
        let world = self.world;
        let stocked =
            || world.places.all(OBJECT.serving_table).any(|table| world.meals_at(table) > 0);
        match need {
            _ if world.state.order.lockdown => {
                Cause::new("the prison is in lockdown", "End the lockdown.")
            }
            Need::Food if !stocked() => {
                Cause::new("the cooks cannot keep up", "Hire another cook, with a cooker for each.")
            }
            Need::Food => Cause::new(
                "there are too few seats or mealtimes",
                "Add benches to the canteen, or `eat` hours to the regime.",
            ),
            Need::Sleep => {
                Cause::new("the nights are too short", "Paint more `sleep` hours in the regime.")
            }
            Need::Toilet => Cause::too_few("toilets"),
            Need::Hygiene => Cause::too_few("showers"),
            Need::Recreation => Cause::too_few("TVs"),
            Need::Family => Cause::too_few("phones and visitor tables"),
            Need::Safety => {
                Cause::new("there are fights, and too few guards in sight", "Hire more guards.")
            }
            Need::Exercise | Need::Freedom => Cause::new(
                "there is too little time outside the cells",
                "Paint more `yard` or `free` hours.",
            ),
        }
    }

    fn bed(&mut self, from: Pos, own: Option<Pos>) -> Option<Rc<Cause>> {
        let world = self.world;
        if let Some(bed) = own {
            let bad_room = world
                .rooms
                .at(bed)
                .filter(|room| !room.is_valid())
                .map(|room| Rc::new(Cause::bad_room(&room)));
            let unpainted = || {
                Rc::new(
                    Cause::new(
                        format!("the bed at {bed} is in no cell or dormitory"),
                        "Fill its room as a cell.",
                    )
                    .at(bed),
                )
            };
            return bad_room
                .or_else(|| self.route(from, bed, PRISONER))
                .or_else(|| Some(unpainted()));
        }
        self.remember(Question::Bed(world.map.component(from, PRISONER)), |inquiry| {
            let vacant = Search::new(OBJECT.bed, from, PRISONER).by_crow();
            // They will take it when they next think.
            if world.find(vacant).is_some() {
                return None;
            }
            let out_of_reach = world
                .find(vacant.reachable_or_not())
                .and_then(|bed| inquiry.route(from, bed, PRISONER));
            let unusable = || {
                inquiry
                    .invalid_rooms()
                    .iter()
                    .find(|room| [ROOM.cell, ROOM.dormitory].contains(&room.kind))
                    .map(Cause::bad_room)
            };
            let fix = match world.places.is_offered(ROOM.holding_cell) {
                true => "They sleep in the holding cell. Build more cells, or a dormitory.",
                false => {
                    "Build cells or a dormitory, or a holding cell for them to sleep in meanwhile."
                }
            };
            out_of_reach
                .as_deref()
                .cloned()
                .or_else(unusable)
                .or_else(|| Some(Cause::new("there is no free bed", fix)))
        })
    }

    fn care(&mut self, from: Pos, class: Class) -> Option<Rc<Cause>> {
        let has_doctor = self.world.roster.count(Role::Doctor) > 0;
        self.remember(Question::Care(self.world.map.component(from, class), class), |inquiry| {
            inquiry
                .lack(Search::new(OBJECT.medical_bed, from, class))
                .or_else(|| (!has_doctor).then(|| Cause::no_staff(Role::Doctor)))
        })
    }
}

/// Such as "hungry: the canteen at 12,30 has no table".
impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.feeling, self.cause)
    }
}

const PRISONER: Class = Access::Prisoner.class();
const GUARD: Class = Access::Guard.class();

/// The room that an object is built for. A toilet has many.
fn host_of(kind: ObjectKind) -> Option<RoomType> {
    RoomType::all()
        .find(|room| room.def().requires.contains(&kind))
        .filter(|_| kind != OBJECT.toilet)
}
