//! Maps drawn as text, with a crowd on them.

use std::collections::BTreeMap;

use turnkey_grid::{Extent, Pos};
use turnkey_nav::{Class, Classes, Crowd, Event, NavMap, Status, Tile};

pub(crate) const GUARD: Class = Class::new(0);
pub(crate) const PRISONER: Class = Class::new(1);
pub(crate) const RUNAWAY: Class = Class::new(2);
pub(crate) const CLASSES: [Class; 3] = [GUARD, PRISONER, RUNAWAY];

pub(crate) const PLAIN: Tile = Tile::Door(Classes::ALL);
pub(crate) const JAIL: Tile = Tile::Door(Classes::of(&[GUARD, PRISONER]));
pub(crate) const STAFF: Tile = Tile::Door(Classes::of(&[GUARD]));
pub(crate) const SHUT: Tile = Tile::Door(Classes::NONE);

#[derive(Clone)]
pub(crate) struct World {
    pub(crate) map: NavMap,
    pub(crate) crowd: Crowd,
    pub(crate) events: Vec<Event>,
    marks: BTreeMap<char, Pos>,
}

/// `#` is blocked, `^` stairs, `+` a plain door and `$` a staff door. A letter marks an open tile.
/// Levels stand side by side, from the ground up.
pub(crate) fn sketch(text: &str) -> World {
    let rows: Vec<Vec<_>> =
        text.trim().lines().map(|row| row.split_whitespace().collect()).collect();
    let extent = Extent::new(rows[0][0].len() as i32, rows.len() as i32, rows[0].len() as i32);
    let mut world = World::on(NavMap::new(extent.unwrap()));
    for (y, levels) in (0..).zip(rows) {
        for (z, row) in (0..).zip(levels) {
            for (x, symbol) in (0..).zip(row.chars()) {
                let tile = match symbol {
                    '#' => Tile::Blocked,
                    '^' => Tile::Stairs,
                    '+' => PLAIN,
                    '$' => STAFF,
                    _ => Tile::Open,
                };
                world.map.set(Pos::new(x, y, z), tile);
                world.marks.entry(symbol).or_insert(Pos::new(x, y, z));
            }
        }
    }
    world
}

impl World {
    pub(crate) fn on(map: NavMap) -> Self {
        Self { crowd: Crowd::new(map.extent()), map, events: Vec::new(), marks: BTreeMap::new() }
    }

    /// The first tile that was drawn with this symbol.
    pub(crate) fn at(&self, mark: char) -> Pos {
        self.marks[&mark]
    }

    /// Adds prisoners on one mark, and sends them to another.
    pub(crate) fn send(&mut self, count: u32, from: char, to: char) {
        let (first, from, to) = (self.crowd.walkers().count() as u32, self.at(from), self.at(to));
        for id in first..first + count {
            self.crowd.add(&self.map, id, from, PRISONER);
            self.crowd.go(&self.map, id, to);
        }
    }

    pub(crate) fn build(&mut self, marks: &str, tile: Tile) -> Vec<u32> {
        let changes: Vec<_> = marks.chars().map(|mark| (self.at(mark), tile)).collect();
        self.crowd.edit_map(&mut self.map, changes)
    }

    pub(crate) fn tick(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.crowd.tick(&self.map, |event| self.events.push(event));
        }
    }

    /// Runs until nobody is on their way, and returns the ticks that it took.
    pub(crate) fn settle(&mut self) -> u32 {
        let done = (0..20_000).find(|_| {
            let busy = self.count(Status::Walking) + self.count(Status::Queueing) > 0;
            self.tick(busy.into());
            !busy
        });
        done.expect("the crowd should come to rest")
    }

    pub(crate) fn count(&self, status: Status) -> usize {
        self.crowd.walkers().filter(|(_, walker)| walker.status() == status).count()
    }

    /// How many steps were taken onto a tile.
    pub(crate) fn visits(&self, pos: Pos) -> usize {
        self.events
            .iter()
            .filter(|event| matches!(event, Event::Entered(_, to) if *to == pos))
            .count()
    }

    pub(crate) fn first_walker(&self) -> Pos {
        self.crowd.walker(0).unwrap().at()
    }

    /// Saves the crowd and loads it onto a map that is built afresh.
    pub(crate) fn reload(&mut self) {
        let extent = self.map.extent();
        let mut map = NavMap::new(extent);
        for chunk in extent.chunks() {
            let tile = |index| self.map.tile(extent.pos(chunk, index as u8));
            map.set_chunk(chunk, &std::array::from_fn(tile));
        }
        let saved = rmp_serde::to_vec_named(&self.crowd).unwrap();
        (self.map, self.crowd) = (map, rmp_serde::from_slice(&saved).unwrap());
        self.crowd.validate(&self.map).unwrap();
    }
}
