//! The map of the rooms visited.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use turnkey_grid::{Dir, Point, Rect};

use super::Game;
use crate::{Dungeon, Fixture, Lock, Room, RoomId, Spot};

/// A room on the map.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapRoom {
    /// The room.
    pub room: RoomId,
    /// Its cell on a grid of one room a cell, with the first room at 0,0. It never changes.
    pub cell: Point,
    /// Whether it has a chest that is still shut.
    pub has_treasure: bool,
    /// Each door's edge, the room that it leads to, and what keeps it shut. Hidden doors are left out.
    pub exits: Vec<(Dir, RoomId, Option<Lock>)>,
    /// The other rooms that its stairs and teleporters lead to.
    pub ways: Vec<RoomId>,
}

impl Game {
    /// The rooms that the hero has been in, laid out by the sides that their doors are on.
    pub fn map(&self) -> Vec<MapRoom> {
        let cells = lay_out(self.dungeon());
        let visited = self.dungeon().each_room().filter(|(id, _)| self.has_visited(*id));
        let describe = |(id, room): (RoomId, &Room)| {
            let shut = |at: &Point| {
                let spot = Spot::new(id, *at);
                matches!(self.fixture(spot), Some(Fixture::Chest { .. })) && !self.is_worked(spot)
            };
            let exits = exits(room).map(|(at, dir, to)| (dir, to, self.lock(Spot::new(id, at))));
            let exits = exits.filter(|exit| exit.2 != Some(Lock::Hidden)).collect();
            let leads = |at: &Point| Some(self.fixture(Spot::new(id, *at))?.destination()?.room);
            let ways = room.fixtures.keys().filter_map(leads).filter(|to| *to != id).collect();
            let has_treasure = room.fixtures.keys().any(shut);
            MapRoom { room: id, cell: cells[&id], has_treasure, exits, ways }
        };
        visited.map(describe).collect()
    }
}

fn exits(room: &Room) -> impl Iterator<Item = (Point, Dir, RoomId)> {
    room.doors
        .iter()
        .filter_map(|(&at, door)| Some((at, room.tile(at).kind?.door()?, door.to.room)))
}

fn lay_out(dungeon: &Dungeon) -> BTreeMap<RoomId, Point> {
    let (mut cells, mut taken) = (BTreeMap::new(), BTreeSet::new());
    let roots = std::iter::once(dungeon.start.room).chain(dungeon.each_room().map(|room| room.0));
    for root in roots {
        let mut queue = VecDeque::from([(root, Point::default())]);
        // Doors say where a room belongs and stairs do not, so doors choose their cells first.
        let mut later = VecDeque::new();
        while let Some((id, wanted)) = queue.pop_front().or_else(|| later.pop_front()) {
            if cells.contains_key(&id) {
                continue;
            }
            let mut around = (0..).flat_map(|ring| Rect::at(wanted).grown(ring).outline());
            let cell = around.find(|cell| taken.insert(*cell)).unwrap_or(wanted);
            cells.insert(id, cell);
            queue.extend(exits(dungeon.room(id)).map(|(_, dir, to)| (to, cell.step(dir))));
            let ways = dungeon.room(id).fixtures.values().filter_map(Fixture::destination);
            later.extend(ways.map(|to| (to.room, cell)));
        }
    }
    cells
}
