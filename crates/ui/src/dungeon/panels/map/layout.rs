//! Where the map puts each room.
//!
//! Only visited rooms take up space, so that a way through a prison of a thousand rooms is a chain
//! and not a scattering. Rooms that doors join make a wing, and wings keep a cell apart.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use turnkey_dungeon::{Game, Lock, MapRoom, RoomId};
use turnkey_grid::{Dir, Point, Rect};

/// The rooms that the hero has been in, by their ids.
pub(in crate::dungeon) type Rooms = BTreeMap<RoomId, MapRoom>;

pub(in crate::dungeon) fn lay_out(game: &Game) -> Rooms {
    let mut rooms: Rooms = game.map().into_iter().map(|room| (room.room, room)).collect();
    let mut placed: BTreeMap<RoomId, Point> = BTreeMap::new();
    let mut crowded = BTreeSet::new();
    let mut entrances = VecDeque::from([(game.dungeon().start.room, Point::default())]);
    let mut others = rooms.keys().map(|id| (*id, Point::default()));
    while let Some((root, near)) = entrances.pop_front().or_else(|| others.next()) {
        if placed.contains_key(&root) || !rooms.contains_key(&root) {
            continue;
        }
        let wing = wing(root, &rooms, &placed);
        let fits = |shift: &Point| wing.values().all(|cell| !crowded.contains(&(*cell + *shift)));
        let shift = outward(near).find(fits).unwrap_or(near);
        for (id, cell) in wing {
            let cell = cell + shift;
            placed.insert(id, cell);
            crowded.extend(Rect::at(cell).grown(1).points());
            entrances.extend(rooms[&id].ways.iter().map(|to| (*to, cell)));
        }
    }
    // A door counts as open if the hero holds its key and that key is never used up.
    let held = game.items().map(|held| held.0).filter(|item| game.dungeon().item(*item).reusable);
    let mastered: Vec<_> = held.map(Lock::Key).collect();
    for room in rooms.values_mut() {
        room.cell = placed[&room.room];
        room.exits.iter_mut().for_each(|exit| _ = exit.2.take_if(|lock| mastered.contains(lock)));
    }
    rooms
}

/// The rooms that doors join to one, each on the side of its door. One whose cell is taken waits for
/// the others, and then goes alongside, so that a row of doors gives a row of rooms.
fn wing(root: RoomId, rooms: &Rooms, placed: &BTreeMap<RoomId, Point>) -> BTreeMap<RoomId, Point> {
    let (mut cells, mut taken) = (BTreeMap::new(), BTreeSet::new());
    let mut queue = VecDeque::from([(root, Point::default(), Dir::North)]);
    let mut displaced = VecDeque::new();
    loop {
        let may_wait = !queue.is_empty();
        let Some((id, wanted, dir)) = queue.pop_front().or_else(|| displaced.pop_front()) else {
            return cells;
        };
        let is_new = !placed.contains_key(&id) && !cells.contains_key(&id);
        let Some(room) = rooms.get(&id).filter(|_| is_new) else { continue };
        if may_wait && taken.contains(&wanted) {
            displaced.push_back((id, wanted, dir));
            continue;
        }
        let along = Point::new(dir.offset().y.abs(), dir.offset().x.abs());
        let mut near = [wanted, wanted + along, wanted - along].into_iter().chain(outward(wanted));
        let cell = near.find(|cell| taken.insert(*cell)).unwrap_or(wanted);
        cells.insert(id, cell);
        queue.extend(room.exits.iter().map(|(dir, to, _)| (*to, cell.step(*dir), *dir)));
    }
}

/// Every cell, in rings round one. Those in line with it come first in each ring.
fn outward(middle: Point) -> impl Iterator<Item = Point> {
    (0..u16::MAX).flat_map(move |ring| {
        let mut cells: Vec<_> = Rect::at(middle).grown(ring).outline().collect();
        cells.sort_by_key(|cell| cell.manhattan_distance(middle));
        cells
    })
}
