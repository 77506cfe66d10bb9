//! What stands in the way of a need: something that is missing or out of reach.

use turnkey_grid::Pos;
use turnkey_nav::Class;

use super::inquiry::GUARD;
use super::{Inquiry, PersonRef};
use crate::content::{
    Activity, Content, Facility, Link, Need, NeedDef, ObjectKind, Role, RoomType, RoomUse, Utility,
};
use crate::jobs::{cooking, upkeep};
use crate::places::{Amenity, Search};
use crate::rooms::Room;
use crate::site::Object;
use crate::words::{Errand, Reason};

impl Inquiry<'_> {
    /// What stands between a need and the prisoners around this one, however few they are.
    pub(super) fn obstacle(&mut self, need: Need, prisoner: PersonRef) -> Option<Reason> {
        let def = self.world.content.need(need);
        let walker = (prisoner.at(), self.world.class_of(prisoner.id));
        let missing = match need {
            Need::Food => self.food(walker),
            // Their own bed and a guard in sight meet these, and each has its own explanation.
            Need::Sleep | Need::Safety => None,
            _ => self.lack_of_all(def, walker),
        };
        let hours = self.world.regime_of(prisoner.id).hours();
        let has_no_hour = !def.hours.iter().any(|activity| hours.contains(activity));
        missing.or(def
            .hours
            .first()
            .filter(|_| has_no_hour)
            .map(|it| self.not_in_regime(prisoner, *it)))
    }

    /// It names the prisoner's risk, if that has a timetable of its own.
    pub(super) fn not_in_regime(&self, prisoner: PersonRef, activity: Activity) -> Reason {
        Reason::NotInRegime(
            activity,
            prisoner.risk().filter(|_| !self.world.state.has_one_regime()),
        )
    }

    /// If every way of meeting a need is lacking, what is wrong with the first. One that has been built
    /// comes before those that have not.
    fn lack_of_all(&mut self, need: &NeedDef, walker: (Pos, Class)) -> Option<Reason> {
        let rooms = need.rooms.iter().map(|room| Amenity::from(*room));
        let ways = rooms.chain(need.objects.iter().map(|kind| Amenity::from(*kind)));
        let mut lacks = ways.map(|way| self.lack_of(way, walker)).collect::<Option<Vec<_>>>()?;
        lacks.sort_by_key(|lack| matches!(lack, Reason::NoObject(_) | Reason::NoRoom(_)));
        lacks.into_iter().next()
    }

    fn lack_of(&mut self, amenity: Amenity, (from, class): (Pos, Class)) -> Option<Reason> {
        let search = Search::new(amenity, from, class);
        self.lack(search).or_else(|| {
            let has_visits = amenity == Facility::VisitTable.into();
            let way_in = has_visits.then(|| self.world.way_out_of_reach(from))??;
            Some(self.route(way_in, from, GUARD)?.for_staff(Role::Visitor))
        })
    }

    /// Follows a meal backward: the seat, the serving table, the cook and the kitchen.
    fn food(&mut self, (from, class): (Pos, Class)) -> Option<Reason> {
        let world = self.world;
        let tables =
            Search::new(Facility::MealCounter, from, class).held_or_not().by_straight_line();
        let canteen = self
            .lack(Search::new(Facility::Seat, from, class).within(RoomUse::Dining))
            .or_else(|| self.lack(tables));
        let table = world.find(tables).filter(|_| canteen.is_none());
        let Some(table) = table else { return canteen };
        let kitchen = [Facility::Cooker, Facility::Fridge]
            .into_iter()
            .find_map(|kind| self.lack(Search::new(kind, table, GUARD)));
        kitchen.or_else(|| self.staff_obstacle(Role::Cook, &[table])).or_else(|| {
            let edge =
                (!cooking::has_supplies(world, table)).then(|| world.nearest_edge(table))??;
            Some(self.route(edge, table, GUARD)?.for_errand(Errand::Supplies))
        })
    }

    /// What keeps someone from every place of a kind, if anything does.
    pub(super) fn lack(&mut self, search: Search) -> Option<Reason> {
        let (world, search) = (self.world, search.held_or_not().by_straight_line());
        if world.find(search).is_some() {
            return None;
        }
        if let Some((out_of_reach, class)) = world.find(search.reachable_or_not()).zip(search.class)
        {
            return self.route(search.from, out_of_reach, class).as_deref().cloned();
        }
        let (host, object) = match search.amenity {
            Amenity::Object(kind) => {
                (search.room.or_else(|| host_of(world.content, kind)), Some(kind))
            }
            Amenity::Floor(room) => (Some(room), None),
            Amenity::Post => (None, None),
        };
        let could_serve = |room: &&Room| {
            Some(room.kind.standard()) == host.map(RoomType::standard)
                || object.is_some_and(|kind| kind.def().anywhere && room.has(kind))
        };
        let largest = self
            .invalid_rooms()
            .iter()
            .filter(could_serve)
            .max_by_key(|room| room.tiles)
            .and_then(|room| self.bad_room(*room).as_deref().cloned());
        let would_serve = |it: &Object| {
            Some(it.kind.standard()) == object
                && world
                    .rooms
                    .at(it.at)
                    .is_some_and(|room| room.is_valid() && search.admits_paint(Some(room.kind)))
        };
        let is_out_of_order = |it: &Object| would_serve(it) && !world.site.is_in_order(*it);
        let unsupplied =
            Utility::ALL.iter().flat_map(|it| world.site.lacking(*it)).find(would_serve);
        if let Some(reason) = unsupplied.and_then(|it| self.why_unsupplied(it)) {
            return Some(reason);
        }
        let broken =
            world.site.damaged().filter_map(|at| world.site.object_at(at)).find(is_out_of_order);
        let neglected = upkeep::posted(world).map(|(it, _)| it).find(is_out_of_order);
        // A valid room whose object cannot be got at offers floor, and no place at the object.
        let hemmed_in = object.zip(host).filter(|(_, host)| world.places().is_offered(*host));
        largest
            .or(broken.map(|it| Reason::Broken(it.kind, it.at)))
            .or(neglected.map(|it| Reason::Neglected(it.kind, it.at)))
            .or(hemmed_in.map(|(kind, host)| Reason::HemmedIn(kind, host)))
            .or(host.map(Reason::NoRoom))
            .or(object.map(Reason::NoObject))
    }
}

/// The room that an object is built for. One that works anywhere and that several rooms require,
/// as a toilet does, has none.
fn host_of(content: Content, kind: ObjectKind) -> Option<RoomType> {
    let listed = kind.def().rooms.iter().map(Link::get);
    let mut hosts =
        content.rooms().filter(|room| room.def().requires.contains(&kind)).chain(listed);
    let host = hosts.next().filter(|_| !kind.def().anywhere || hosts.next().is_none());
    // A gym requires weights, and a yard serves them as well.
    host.filter(|room| !kind.def().anywhere || *room == room.standard())
}
