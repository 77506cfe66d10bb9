//! Searches for places, as people make them.

use turnkey_grid::Pos;

use super::World;
use crate::content::{Facility, ObjectKind, RoomType, RoomUse};
use crate::geometry::straight_distance;
use crate::people::Access;
use crate::person_id::PersonId;
use crate::places::{Amenity, Search, object_used_from};

/// With more people than this, each compares the walks to fewer rooms.
const VAST: usize = 1000;
const ROOMS_COMPARED_WHEN_VAST: usize = 2;
/// The tiles that a prisoner walks further for an empty room than for a full one. In a vast prison
/// it is fewer, as a search must look that much further.
const CROWD_AVERSION: i32 = 100;
const CROWD_AVERSION_WHEN_VAST: i32 = 12;

impl World {
    /// A search by this person, from where they stand.
    pub(crate) fn search(&self, id: PersonId, amenity: impl Into<Amenity>) -> Search {
        let mut search = Search::new(amenity, self.position(id), self.class_of(id));
        search.spread = self.spread(id);
        let is_vast = self.roster.everyone() > VAST;
        if is_vast {
            search.rooms_compared = ROOMS_COMPARED_WHEN_VAST;
        }
        if let Some(inmate) =
            self.state.people[id].inmate.as_ref().filter(|_| self.state.rules.def().spreads_crowds)
        {
            search.crowd_aversion = if is_vast { CROWD_AVERSION_WHEN_VAST } else { CROWD_AVERSION };
            search.own_sector = self.site.has_sectors().then(|| inmate.category().into());
        }
        search
    }

    /// A number that spreads people over equally good choices. It is not drawn from the game's
    /// generator, so that an explanation can search without changing the game.
    pub(crate) fn spread(&self, id: PersonId) -> u32 {
        (id.0 ^ (self.now().0 as u32).rotate_left(16)).wrapping_mul(0x9e37_79b1) >> 8
    }

    pub(crate) fn find(&self, search: Search) -> Option<Pos> {
        self.find_where(search, |_| true)
    }

    pub(crate) fn find_where(&self, search: Search, accept: impl Fn(Pos) -> bool) -> Option<Pos> {
        self.places().find((&self.site, &self.map), search, accept)
    }

    /// The nearest such place, if there are some and none of them can be reached.
    pub(crate) fn out_of_reach(&self, search: Search) -> Option<Pos> {
        let any = search.held_or_not().by_straight_line();
        self.find(any).is_none().then(|| self.find(any.reachable_or_not()))?
    }

    /// The way out that someone cannot get to, if staff could get to none from there.
    pub(crate) fn way_out_of_reach(&self, from: Pos) -> Option<Pos> {
        let guard = Access::Guard.class();
        let deliveries =
            Search::new(RoomUse::Arrivals, from, guard).held_or_not().by_straight_line();
        if self.map.reaches_edge(from, guard) || self.find(deliveries).is_some() {
            return None;
        }
        self.find(deliveries.reachable_or_not()).or(self.nearest_edge(from))
    }

    /// A tile of the map's edge that is near, whether or not it can be reached.
    pub(crate) fn nearest_edge(&self, from: Pos) -> Option<Pos> {
        let (Pos { x, y, .. }, last) = (from, self.site.extent().rect().max());
        let edges = [(0, y), (last.x, y), (x, 0), (x, last.y)].map(|(x, y)| Pos::new(x, y, 0));
        edges
            .into_iter()
            .min_by_key(|at| (!self.site.is_walkable(*at), straight_distance(from, *at)))
    }

    /// Keeps a search to the room that it starts in, if that is a valid one of this type.
    pub(crate) fn confine(&self, search: Search, kind: impl Into<RoomType>) -> Search {
        let kind = kind.into().standard();
        let here =
            self.rooms.at(search.from).filter(|it| it.kind.standard() == kind && it.is_valid());
        here.map_or(search, |room| search.confined_to(room.at))
    }

    /// The kind of object that is used from a place of this standard kind.
    pub(crate) fn kind_used_from(&self, at: Pos, standard: ObjectKind) -> ObjectKind {
        let own = || standard.within(self.content).unwrap_or(standard);
        object_used_from(&self.site, at, standard).map_or_else(own, |object| object.kind)
    }

    /// The north-west tile of the serving table that is used from this place.
    pub(crate) fn counter_at(&self, place: Pos) -> Option<Pos> {
        object_used_from(&self.site, place, Facility::MealCounter.into()).map(|table| table.at)
    }

    /// The fresh meals on the serving table that is used from this place.
    pub(crate) fn meals_at(&self, place: Pos) -> u16 {
        self.counter_at(place).map_or(0, |table| self.state.meals.on(table, self.now()))
    }

    /// Where people from outside arrive and leave: the deliveries area, or else the map's edge.
    pub(crate) fn way_in(&mut self, to: Pos) -> Option<Pos> {
        let deliveries = Search::new(RoomUse::Arrivals, to, Access::Guard.class())
            .held_or_not()
            .by_straight_line();
        self.find(deliveries).or_else(|| self.exit_from(to, Access::Guard))
    }
}
