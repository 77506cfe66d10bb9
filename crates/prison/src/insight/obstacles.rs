//! What stands in the way of a need: something missing, out of reach or in short supply.

use turnkey_grid::Pos;

use super::inquiry::{GUARD, PRISONER};
use super::{Cause, Inquiry};
use crate::content::{OBJECT, ROOM};
use crate::places::{Amenity, Search};
use crate::{Activity, Need, ObjectKind, Role, Room, RoomType};

impl Inquiry<'_> {
    /// What stands between the prisoners around here and a need, however few they are.
    pub(super) fn obstacle(&mut self, need: Need, from: Pos) -> Option<Cause> {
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

    /// What there is too little of, when nothing stands in the way.
    pub(super) fn shortage(&self, need: Need) -> Cause {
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
                "Add benches to the canteen, or `eat` hours to the timetable.",
            ),
            Need::Sleep => {
                Cause::new("the nights are too short", "Paint more `sleep` hours in the timetable.")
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
            .and_then(|room| self.bad_room(*room).as_deref().cloned());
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
}

/// The room that an object is built for. A toilet has many.
fn host_of(kind: ObjectKind) -> Option<RoomType> {
    RoomType::all()
        .find(|room| room.def().requires.contains(&kind))
        .filter(|_| kind != OBJECT.toilet)
}
