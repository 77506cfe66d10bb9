//! What is saved and hashed, and how a world is made from it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use turnkey_grid::{Extent, Layer, Rng};
use turnkey_nav::Crowd;

use super::meals::Meals;
use super::wear::WearMap;
use super::{Exits, Paving, World, ways};
use crate::career::Career;
use crate::people::{People, Person, Roster};
use crate::places::Places;
use crate::site::StoredTiles;
use crate::trouble::Order;
use crate::{Refusal, Regime, Role, Rooms, Setup, Site, Tick};

const MIN_SIDE: i32 = 8;
/// Far beyond any game, and far from overflowing.
const MAX_TICK: Tick = Tick(1 << 40);

/// All of a game's state and nothing derived: what is saved and hashed.
///
/// It shares the map's memory with the game, so it is cheap to take and can be saved on another thread.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Snapshot {
    tiles: StoredTiles,
    state: State,
}

/// The state apart from the tiles.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct State {
    pub(crate) seed: u64,
    pub(crate) tick: Tick,
    pub(crate) rng: Rng,
    pub(crate) regime: Regime,
    pub(crate) people: People,
    pub(crate) crowd: Crowd,
    pub(crate) meals: Meals,
    pub(crate) wear: WearMap,
    pub(crate) order: Order,
    pub(crate) career: Option<Career>,
}

impl Snapshot {
    pub(crate) fn empty(setup: Setup) -> Result<Self, Refusal> {
        let extent =
            Extent::new(setup.width, setup.height, setup.levels).or(Err(Refusal::BadSize))?;
        let state = State {
            seed: setup.seed,
            tick: Tick(0),
            rng: Rng::new(setup.seed),
            regime: Regime::default(),
            people: People::default(),
            crowd: Crowd::new(extent),
            meals: Meals::default(),
            wear: WearMap::new(extent),
            order: Order::default(),
            career: setup.career.then(Career::new),
        };
        Ok(Self { tiles: StoredTiles(Layer::new(extent)), state })
    }

    /// The moment at which it was taken.
    pub fn now(&self) -> Tick {
        self.state.tick
    }

    /// Roughly the most memory that it holds, were it to share none.
    pub(crate) fn bytes(&self) -> usize {
        let extent = self.tiles.0.extent();
        let built = extent.chunks().filter(|chunk| self.tiles.0.chunk(*chunk).is_some()).count();
        let per_person = size_of::<Person>() + 256;
        16 * extent.chunk_count()
            + 2560 * built
            + per_person * self.state.people.next_id().0 as usize
    }
}

impl World {
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot { tiles: StoredTiles(self.site.tiles().clone()), state: self.state.clone() }
    }

    pub(crate) fn restore(Snapshot { tiles, state }: Snapshot) -> Result<Self, Refusal> {
        let site = Site::new(tiles.0);
        let extent = site.extent();
        if extent.width().min(extent.height()) < MIN_SIDE {
            return Err(Refusal::BadSize);
        }
        let (rooms, map) = (Arc::new(Rooms::of(&site)), ways::map_of(&site));
        let (places, roster, exits) = (Places::new(extent), Roster::new(extent), Exits::default());
        let paving = Paving::of(&site);
        let mut world =
            Self { state, site, rooms, map, paving, places, roster, exits, thoughts: 0 };
        world.check().and_then(|()| world.index_people()).map_err(Refusal::Inconsistent)?;
        world.derive();
        Ok(world)
    }

    /// Derives all that belongs to people and routes again.
    pub(crate) fn drop_caches(&mut self) {
        let extent = self.site.extent();
        Arc::make_mut(&mut self.rooms).rebuild(&self.site);
        (self.map, self.paving) = (ways::map_of(&self.site), Paving::of(&self.site));
        (self.places, self.roster, self.exits) =
            (Places::new(extent), Roster::new(extent), Exits::default());
        self.index_people().expect("a running game is consistent");
        self.derive();
    }

    fn check(&self) -> Result<(), String> {
        let State { tick, crowd, people, wear, order, career, .. } = &self.state;
        crowd.validate(&self.map).map_err(|error| error.to_string())?;
        let extent = self.site.extent();
        let faults = [
            (*tick > MAX_TICK || crowd.now() != tick.0, "its clock is wrong"),
            (wear.extent() != extent, "its dirt does not fit the map"),
            (
                !crowd.walkers().map(|(id, _)| id).eq(people.iter().map(|(id, _)| id.0)),
                "its people and their places differ",
            ),
            (
                people.iter().any(|(_, person)| !is_sound(person, *tick)),
                "someone in it is not what their role says",
            ),
            (!order.is_sound(extent), "its incidents do not fit the map"),
            (career.as_ref().is_some_and(|career| !career.is_sound()), "its accounts are wrong"),
        ];
        faults.into_iter().find(|(holds, _)| *holds).map_or(Ok(()), |(_, fault)| Err(fault.into()))
    }

    fn index_people(&mut self) -> Result<(), String> {
        for (id, person) in self.state.people.iter() {
            self.roster.add(id, person.role, self.position(id));
            self.roster.reschedule(id, None, person.wake);
            for pos in claims(person) {
                if !self.site.extent().contains(pos) || self.places.holder(pos).is_some() {
                    return Err(format!(
                        "person {id} holds the place at {pos}, which is not theirs to hold"
                    ));
                }
                self.places.set_holder(pos, Some(id));
            }
        }
        Ok(())
    }

    /// Checks every cache that can be compared with a rebuild, and says which differs.
    pub(crate) fn validate(&self) -> Result<(), String> {
        let fresh = Self::restore(self.snapshot()).map_err(|refusal| refusal.to_string())?;
        let extent = self.site.extent();
        let mut tiles =
            (0..extent.levels()).flat_map(|z| extent.rect().points().map(move |point| point.on(z)));
        let outlives_its_place =
            |(pos, id)| !self.places.is_unchecked(pos) && self.is_lost(pos, id);
        if let Some((pos, id)) = self.places.claims().find(|claim| outlives_its_place(*claim)) {
            return Err(format!("person {id} holds a place at {pos} that is gone"));
        }
        let faults = [
            (!self.rooms.finds_the_same(&fresh.rooms), "rooms"),
            (tiles.any(|pos| self.map.tile(pos) != fresh.map.tile(pos)), "ways"),
            (self.paving != fresh.paving, "hard floors"),
            (!self.places.offers_the_same(&fresh.places), "places"),
            (!self.roster.lists_the_same(&fresh.roster), "roster"),
        ];
        faults
            .into_iter()
            .find(|(holds, _)| *holds)
            .map_or(Ok(()), |(_, cache)| Err(format!("the {cache} differ from a rebuild")))
    }
}

fn claims(person: &Person) -> impl Iterator<Item = turnkey_grid::Pos> {
    let bed = person.inmate.as_ref().and_then(|inmate| inmate.bed);
    bed.into_iter().chain(person.task.reserved.map(|place| place.at))
}

fn is_sound(person: &Person, now: Tick) -> bool {
    let is_prisoner = person.role == Role::Prisoner;
    person.inmate.is_some() == is_prisoner
        && person.inmate.as_ref().is_none_or(|inmate| inmate.admitted <= now)
        && person.task.since <= now
        && person.injury <= 100
}
