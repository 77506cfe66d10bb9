//! Makes a world from a snapshot, and checks its caches against a rebuild.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use turnkey_grid::Pos;

use super::{Exits, World, ways};
use crate::build;
use crate::content::{CrisisKind, RuleOption};
use crate::people::{Access, Person, Roster};
use crate::places::Places;
use crate::refusal::Refusal;
use crate::rooms::Rooms;
use crate::site::{Site, StoredTiles};
use crate::state::{Paving, Snapshot, State};
use crate::utilities::Supply;

const MIN_SIDE: i32 = 8;

impl World {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let tiles = StoredTiles(self.site.tiles().clone());
        Snapshot { content: self.content, tiles, state: self.state.clone() }
    }

    pub(crate) fn restore(Snapshot { content, tiles, state }: Snapshot) -> Result<Self, Refusal> {
        let mut site = Site::new(tiles.0, state.rules);
        let extent = site.extent();
        if extent.width().min(extent.height()) < MIN_SIDE {
            return Err(Refusal::BadSize);
        }
        if site.has_sectors() && !state.rules.def().sectors {
            return Err(Refusal::Inconsistent("its rule set has no sectors".into()));
        }
        let (rooms, map) = (Arc::new(Rooms::of(&site)), ways::map_of(&site));
        let (places, roster, exits) = (Places::new(extent), Roster::new(extent), Exits::default());
        let paving = Paving::of(&site);
        let supply = supply_of(&mut site, &rooms, &state);
        let owned = site.tiles().used_tiles().filter(|(at, _)| state.owns(*at));
        let worth = owned.map(|(_, tile)| build::worth(content, tile)).sum();
        let mut world = Self {
            content,
            state,
            site,
            rooms,
            map,
            paving,
            places,
            updated_places: OnceLock::new(),
            roster,
            exits,
            events: Vec::new(),
            cut_off_from_upkeep: Vec::new(),
            thoughts: 0,
            worth,
            due_conditions: BTreeMap::new(),
            supply,
            unwired: BTreeSet::new(),
        };
        let walkers = world.state.crowd.validate(&world.map).map_err(|error| error.to_string());
        walkers
            .and_then(|()| world.state.check(extent))
            .and_then(|()| world.index_people())
            .map_err(Refusal::Inconsistent)?;
        world.state.mend_board();
        world.update_places();
        Ok(world)
    }

    /// Derives all that belongs to people and routes again.
    pub(crate) fn drop_caches(&mut self) {
        let extent = self.site.extent();
        Arc::make_mut(&mut self.rooms).rebuild(&self.site);
        self.supply = supply_of(&mut self.site, &self.rooms, &self.state);
        (self.map, self.paving) = (ways::map_of(&self.site), Paving::of(&self.site));
        self.updated_places = OnceLock::new();
        self.cut_off_from_upkeep.clear();
        (self.places, self.roster, self.exits) =
            (Places::new(extent), Roster::new(extent), Exits::default());
        self.index_people().expect("a running game is consistent");
        self.update_places();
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
        let way = |world: &Self, pos| {
            let open_to = [Access::Low, Access::Medium, Access::High]
                .map(|it| world.map.passable(pos, it.class()));
            (world.map.tile(pos), open_to)
        };
        let outlives_its_place =
            |(pos, id)| !self.places().is_unchecked(pos) && self.is_lost(pos, id);
        if let Some((pos, id)) = self.places().claims().find(|claim| outlives_its_place(*claim)) {
            return Err(format!("person {id} holds a place at {pos} that is gone"));
        }
        let faults = [
            (!self.rooms.finds_the_same(&fresh.rooms), "rooms"),
            (tiles.any(|pos| way(self, pos) != way(&fresh, pos)), "ways"),
            (!self.site.lacks_the_same(&fresh.site), "objects without power or water"),
            (self.worth != fresh.worth, "prices of what is built"),
            (self.paving != fresh.paving, "hard floors"),
            (!self.places().offers_the_same(fresh.places()), "places"),
            (!self.roster.lists_the_same(&fresh.roster), "roster"),
            (!self.state.is_board_right(), "postings on the board"),
        ];
        faults
            .into_iter()
            .find(|(holds, _)| *holds)
            .map_or(Ok(()), |(_, cache)| Err(format!("the {cache} differ from a rebuild")))
    }
}

fn supply_of(site: &mut Site, rooms: &Rooms, state: &State) -> Option<Arc<Supply>> {
    let is_cut = state.crises.is_on(CrisisKind::PowerCut);
    state.rules.has(RuleOption::Utilities).then(|| Arc::new(Supply::of(site, rooms, is_cut)))
}

fn claims(person: &Person) -> impl Iterator<Item = Pos> {
    let bed = person.inmate.as_ref().and_then(|inmate| inmate.bed);
    bed.into_iter().chain(person.task.reserved.map(|place| place.at))
}
