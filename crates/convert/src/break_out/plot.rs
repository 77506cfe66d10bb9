//! The story of the escape: where it starts, which rooms it takes in, and where the keys lie.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_grid::Point;
use turnkey_prison::{Prison, Role};

use super::regions::{OUTSIDE, Region, Way};
use super::{Interior, Key, Refused, Regions};

/// The most rooms and tiles that are kept besides the escape route. A tile can be reached with three
/// different sets of keys, and within these limits the checker can still try them all.
const MAX_ROOMS: usize = 2000;
const MAX_TILES: usize = 600_000;

/// Where a key is best kept, and where else will do.
const KEY_ROOMS: [&[&str]; 2] = [
    &["office", "staff_room"],
    &["storage", "workshop", "infirmary", "kitchen", "visiting_room", "common_room", "showers"],
];

/// What else there is to find, and where it belongs.
const SUPPLIES: [(&str, &[&str]); 5] = [
    ("first_aid", &["infirmary", "showers"]),
    ("spanner", &["workshop", "storage", "yard"]),
    ("stab_vest", &["staff_room", "office", "common_room"]),
    ("first_aid", &["canteen", "kitchen"]),
    ("first_aid", &["yard", "holding_cell", "storage"]),
];

pub(super) type Interiors = BTreeMap<usize, Interior>;

pub(super) struct Plot {
    pub(super) start: usize,
    /// The regions that become rooms, in order.
    pub(super) rooms: BTreeSet<usize>,
}

impl Plot {
    pub(super) fn of(regions: &mut Regions, notes: &mut Vec<String>) -> Result<Self, Refused> {
        let start = choose_cell(regions)?;
        for (key, index, doors) in
            [(Key::Staff, OUTSIDE, "the doors to the outside"), (Key::Jail, start, "the cell")]
        {
            let others: Vec<_> = Key::ALL.into_iter().filter(|other| *other != key).collect();
            let is_needless = |regions: &Regions| escapes(regions, start, &others);
            if is_needless(regions) {
                let is_exit = |way: &Way| index == OUTSIDE && way.to != start;
                regions.relock(index, Some(key), |way| way.key().is_none() || is_exit(way));
                let note = format!("Locked {doors}, so that the {} matters.", key.item());
                notes.extend((!is_needless(regions)).then(|| note.replace('_', " ")));
            }
        }
        let rooms = choose_rooms(regions, start);
        if rooms.len() < regions.all.len() {
            let far = regions.all.len() - rooms.len();
            notes.push(format!("Left out the {far} rooms that are farthest from the cell."));
        }
        regions.all.iter_mut().for_each(|one| one.ways.retain(|way| rooms.contains(&way.to)));
        let cut_off = rooms.len() - explore(regions, start, &Key::ALL).len();
        if cut_off > 0 {
            notes.push(format!(
                "{cut_off} of the rooms cannot be reached: they have no door, are locked shut, or \
                 are entered from outside."
            ));
        }
        Ok(Self { start, rooms })
    }

    /// Puts each key in a room that the earlier keys can reach, and the supplies in any room that
    /// both keys can reach.
    pub(super) fn place_items(&self, regions: &mut Regions, interiors: &mut Interiors) {
        let (mut held, mut known) = (Vec::new(), BTreeSet::new());
        loop {
            let mut rooms = self.within_reach(regions, &held);
            let ways = rooms.iter().flat_map(|index| &regions.all[*index].ways);
            let wanted = ways.filter_map(|way| way.key()).filter(|key| !held.contains(key)).min();
            let Some(key) = wanted else { break };
            let rank = |one: &Region| KEY_ROOMS.iter().position(|kinds| one.is(kinds)).unwrap_or(9);
            rooms.reverse();
            rooms.sort_by_key(|index| (known.contains(index), rank(&regions.all[*index])));
            if place_chest(key.item(), rooms.iter(), interiors).is_none() {
                // The hero is shut in with no room for a chest.
                for index in &rooms {
                    regions.relock(*index, None, |way| way.key() == Some(key));
                }
                continue;
            }
            known.extend(rooms);
            held.push(key);
        }
        let mut rooms = self.within_reach(regions, &held);
        for (item, kinds) in SUPPLIES {
            let fitting = rooms.iter().filter(|index| regions.all[**index].is(kinds));
            let used = place_chest(item, fitting, interiors);
            rooms.retain(|index| Some(*index) != used);
        }
    }

    /// Posts each guard near where they stand, but never in the hero's cell. Returns the hero's tile.
    pub(super) fn place_people(
        &self,
        prison: &Prison,
        regions: &Regions,
        interiors: &mut Interiors,
        notes: &mut Vec<String>,
    ) -> Point {
        let mut off_duty = 0;
        for guard in prison.people().filter(|person| person.role() == Role::Guard) {
            let at = guard.at();
            let home = std::iter::once(at).chain(at.sides()).find_map(|pos| regions.at(pos));
            let next_door = home.iter().flat_map(|home| &regions.all[*home].ways).map(|way| way.to);
            let mut rooms = home.into_iter().chain(next_door).filter(|room| *room != self.start);
            let post =
                |room| interiors.get_mut(&room).is_some_and(|one| one.place_guard(at.point()));
            off_duty += usize::from(!rooms.any(post));
        }
        if off_duty > 0 {
            notes.push(format!("Left out {off_duty} of the guards, whose rooms are full."));
        }
        interiors[&self.start].start_tile()
    }

    fn within_reach(&self, regions: &Regions, keys: &[Key]) -> Vec<usize> {
        let rooms = explore(regions, self.start, keys).into_iter().map(|(index, _)| index);
        rooms.filter(|index| *index != OUTSIDE).collect()
    }
}

/// Puts a chest in the first room that has space for one.
fn place_chest<'a>(
    item: &'static str,
    rooms: impl Iterator<Item = &'a usize>,
    interiors: &mut Interiors,
) -> Option<usize> {
    rooms.copied().find(|index| interiors.get_mut(index).is_some_and(|room| room.place_chest(item)))
}

/// The regions that some keys lead to, nearest first, each with the one that it is entered from.
/// Getting outside ends the game, so no route leads on from there.
fn explore(regions: &Regions, from: usize, keys: &[Key]) -> Vec<(usize, usize)> {
    let (mut found, mut seen, mut done) = (vec![(from, from)], BTreeSet::from([from]), 0);
    while let Some(&(index, _)) = found.get(done) {
        let ways = regions.all[index].ways.iter().filter(|_| index == from || index != OUTSIDE);
        let open = ways.filter(|way| way.key().is_none_or(|key| keys.contains(&key)));
        found.extend(open.filter(|way| seen.insert(way.to)).map(|way| (way.to, index)));
        done += 1;
    }
    found
}

fn escapes(regions: &Regions, from: usize, keys: &[Key]) -> bool {
    explore(regions, from, keys).iter().any(|(index, _)| *index == OUTSIDE)
}

/// Among the cells that can be escaped from, chooses one that needs the most keys, and of those the
/// farthest from the outside.
fn choose_cell(regions: &Regions) -> Result<usize, Refused> {
    let reached = |keys: &[Key]| explore(regions, OUTSIDE, keys).into_iter().map(|found| found.0);
    let easier: [BTreeSet<_>; 3] =
        [&[][..], &[Key::Jail], &[Key::Staff]].map(|keys| reached(keys).collect());
    let hardness = |index: &usize| easier.iter().filter(|rooms| !rooms.contains(index)).count();
    let mut refusal = Refused::NoCell;
    for kinds in [["cell", "dormitory"], ["holding_cell", "solitary"]] {
        let is_cell = |index: &usize| *index != OUTSIDE && regions.all[*index].is(&kinds);
        if let Some(cell) = reached(&Key::ALL).filter(is_cell).max_by_key(hardness) {
            return Ok(cell);
        } else if (0..regions.all.len()).any(|index| is_cell(&index)) {
            return Err(Refused::NoWayOut);
        } else if regions.all[OUTSIDE].is(&kinds) {
            refusal = Refused::NotShutIn;
        }
    }
    Err(refusal)
}

/// The way out, and then as many rooms as the limits allow, nearest the cell first.
fn choose_rooms(regions: &Regions, start: usize) -> BTreeSet<usize> {
    let found = explore(regions, start, &Key::ALL);
    let from: BTreeMap<_, _> = found.iter().copied().collect();
    let way_back = |index: &usize| (*index != start).then(|| from.get(index).copied())?;
    let mut rooms: BTreeSet<_> = std::iter::successors(Some(OUTSIDE), way_back).collect();
    let mut tiles = 0;
    for index in found.iter().map(|found| found.0).chain(0..regions.all.len()) {
        if !rooms.contains(&index) {
            tiles += regions.all[index].tiles.len();
            if rooms.len() >= MAX_ROOMS || tiles > MAX_TILES {
                break;
            }
            rooms.insert(index);
        }
    }
    rooms
}
