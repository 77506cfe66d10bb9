//! What the hero must get before the way out opens, and where each thing is.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_grid::Point;

use super::Interiors;
use super::regions::{CELLS, Key, OUTSIDE};
use super::security::Security;
use super::watch::Watch;
use super::wing::Wing;

/// The floor that an officer needs to walk about on.
const OFFICERS_FLOOR: usize = 20;
/// In a room of more tiles than this, one officer is hard to find.
const VAST: usize = 600;
/// Where a forger is to be found, and where cigarettes are.
const HAUNTS: [&str; 7] =
    ["common_room", "yard", "workshop", "library", "showers", "canteen", "laundry"];
const STORES: [&str; 7] =
    ["office", "staff_room", "storage", "kitchen", "infirmary", "workshop", "visiting_room"];

/// A tile of a room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct RoomTile {
    pub(super) room: usize,
    pub(super) at: Point,
}

pub(super) struct KeyPlace {
    pub(super) key: Key,
    /// Where it lies if no guard carries it.
    pub(super) place: RoomTile,
    /// The rooms that can be reached without it.
    without: BTreeSet<usize>,
}

pub(super) struct Plot {
    pub(super) start: Point,
    /// In an order in which they can be had.
    pub(super) keys: Vec<KeyPlace>,
    pub(super) cellmate: Option<RoomTile>,
    /// The inmate who sells a pass for cigarettes. It may be the cellmate.
    pub(super) forger: Option<RoomTile>,
    pub(super) packets: Vec<RoomTile>,
}

impl Plot {
    pub(super) fn of(wing: &Wing, security: &Security, interiors: &mut Interiors) -> Self {
        let cellmate = (security.prisoners > 0).then(|| stand(wing.cell, interiors)).flatten();
        let start = claim(wing.cell, interiors).at;
        let keys = place_keys(wing, interiors);
        let mut plot = Self { start, keys, cellmate, forger: None, packets: Vec::new() };
        let mut rooms = inner(wing, &Key::ALL);
        if security.prisoners > 0 && !rooms.is_empty() {
            rooms.sort_by_key(|room| !wing.regions.all[*room].is(&HAUNTS));
            plot.forger = rooms.iter().find_map(|room| stand(*room, interiors)).or(cellmate);
        }
        if let Some(forger) = plot.forger {
            let rank = |room: &usize| {
                let region = &wing.regions.all[*room];
                (
                    *room == forger.room,
                    plot.keys.iter().any(|one| one.place.room == *room),
                    region.is_doorway,
                    !region.is(&STORES),
                    region.kind.is_none(),
                )
            };
            rooms.sort_by_key(rank);
            let stores = rooms.iter().cycle().take(security.packets());
            plot.packets = stores.map(|room| claim(*room, interiors)).collect();
        }
        plot
    }

    /// Whether the hero can be in a room without a key. If not, its doors need show no padlock.
    pub(super) fn may_lack(&self, key: Key, room: usize) -> bool {
        self.keys.iter().any(|one| one.key == key && one.without.contains(&room))
    }

    /// What lies on the floor of a room.
    pub(super) fn lying(&self, watch: &Watch, room: usize) -> BTreeMap<Point, Vec<&'static str>> {
        let loose = self.keys.iter().filter(|one| watch.carrier(one.key).is_none());
        let keys = loose.map(|one| (one.place, one.key.item()));
        let packets = self.packets.iter().map(|place| (*place, "cigarettes"));
        let mut lying = BTreeMap::<_, Vec<_>>::new();
        for (place, item) in keys.chain(packets).filter(|(place, _)| place.room == room) {
            lying.entry(place.at).or_default().push(item);
        }
        lying
    }

    /// The places that a hero who does everything goes to, in order.
    pub(super) fn stops(&self) -> impl Iterator<Item = RoomTile> {
        let keys = self.keys.iter().map(|one| one.place);
        keys.chain(self.packets.iter().copied()).chain(self.forger)
    }
}

/// Puts each key where the keys before it lead, and best in a room that only the last of them opens,
/// and that is off the way out.
fn place_keys(wing: &Wing, interiors: &mut Interiors) -> Vec<KeyPlace> {
    let (mut held, mut places, mut known) = (Vec::new(), Vec::<RoomTile>::new(), BTreeSet::new());
    loop {
        let reached = wing.regions.reach(wing.cell, &held);
        let rooms = inner(wing, &held);
        let inside = reached.iter().filter(|room| **room != OUTSIDE);
        let ways = inside.flat_map(|room| &wing.regions.all[*room].ways);
        let wanted = ways.filter_map(|way| way.key()).filter(|key| !held.contains(key)).min();
        let rank = |room: &&usize| {
            let region = &wing.regions.all[**room];
            let is_cramped = interiors[room].open_tiles().len() < OFFICERS_FLOOR;
            let is_taken = places.iter().any(|place| place.room == **room);
            let is_awkward = region.is(&CELLS) || region.tiles.len() > VAST;
            (is_cramped, known.contains(*room), is_taken, is_awkward, wing.way_out.contains(room))
        };
        let Some((key, &room)) = wanted.zip(rooms.iter().min_by_key(rank)) else { break };
        held.push(key);
        places.push(claim(room, interiors));
        known.extend(rooms);
    }
    let placed: Vec<_> = held.into_iter().zip(places).collect();
    let described = |&(key, place)| KeyPlace { key, place, without: without(wing, key, &placed) };
    placed.iter().map(described).collect()
}

/// The rooms that a hero can reach who takes every key but one.
fn without(wing: &Wing, key: Key, placed: &[(Key, RoomTile)]) -> BTreeSet<usize> {
    let mut held = Vec::new();
    loop {
        let rooms = wing.regions.reach(wing.cell, &held);
        let is_next = |one: &&(Key, RoomTile)| {
            one.0 != key && !held.contains(&one.0) && rooms.contains(&one.1.room)
        };
        match placed.iter().find(is_next) {
            Some(next) => held.push(next.0),
            None => return rooms.into_iter().collect(),
        }
    }
}

/// The rooms between the cell and the outside that some keys lead to, farthest first.
fn inner(wing: &Wing, keys: &[Key]) -> Vec<usize> {
    let rooms = wing.regions.reach(wing.cell, keys).into_iter().rev();
    rooms.filter(|room| ![wing.cell, OUTSIDE].contains(room)).collect()
}

fn claim(room: usize, interiors: &mut Interiors) -> RoomTile {
    RoomTile { room, at: interiors.get_mut(&room).map(|one| one.claim_spot()).unwrap_or_default() }
}

/// Finds a tile for an inmate.
fn stand(room: usize, interiors: &mut Interiors) -> Option<RoomTile> {
    let interior = interiors.get_mut(&room)?;
    let at = interior.hiding_places().into_iter().find(|at| interior.stand(*at))?;
    Some(RoomTile { room, at })
}
