//! The prison's spaces, and the ways between them.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_grid::{Dir, Layer, Point, Pos};
use turnkey_prison::{Condition, DoorKind, Lock, RoomType, Sector, Site, Structure};

use super::doorways;

/// What opens a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Jail,
    Staff,
    Card,
}

/// What a way looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Passage {
    Door(Option<Key>),
    /// The door of the hero's cell, which has failed to lock.
    Unlatched,
    Up,
    Down,
}

/// A way out of a region.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub(super) passage: Passage,
    /// For a door, its tile, which lies outside the region. For stairs or a landing, their tile
    /// inside it.
    pub(super) at: Point,
    /// The move that goes through a door.
    pub(super) dir: Dir,
    pub(super) to: usize,
    /// The `at` of the way back.
    pub(super) back: Point,
}

/// A part of the prison that becomes one room of the dungeon.
#[derive(Debug, Default)]
pub(super) struct Region {
    pub(super) level: i32,
    pub(super) tiles: Vec<Point>,
    /// The type that most of its painted tiles have.
    pub(super) kind: Option<RoomType>,
    pub(super) is_mostly_painted: bool,
    /// The sector that most of its tiles are in.
    sector: Sector,
    /// Whether the doors of several cells open onto it.
    pub(super) is_cell_block: bool,
    /// Whether it is a door's own tile, where the ways through it branch.
    pub(super) is_doorway: bool,
    pub(super) ways: Vec<Way>,
}

/// Every region. All the ground that reaches the map's edge counts as one, the first.
pub(super) struct Regions {
    pub(super) all: Vec<Region>,
    /// Each tile's region, from 1.
    labels: Layer<u32>,
}

pub(super) const OUTSIDE: usize = 0;
pub(super) const CELLS: [&str; 4] = ["cell", "dormitory", "holding_cell", "solitary"];

impl Key {
    pub(super) const ALL: [Self; 3] = [Self::Jail, Self::Staff, Self::Card];

    pub(super) fn item(self) -> &'static str {
        match self {
            Self::Jail => "jail_key",
            Self::Staff => "staff_key",
            Self::Card => "key_card",
        }
    }

    pub(super) fn title(self) -> String {
        self.item().replace('_', " ")
    }
}

impl Way {
    pub(super) fn key(&self) -> Option<Key> {
        if let Passage::Door(key) = self.passage { key } else { None }
    }

    pub(super) fn is_stairs(&self) -> bool {
        matches!(self.passage, Passage::Up | Passage::Down)
    }
}

impl Region {
    pub(super) fn is(&self, kinds: &[&str]) -> bool {
        self.kind.is_some_and(|kind| kinds.contains(&kind.name()))
    }
}

impl Regions {
    pub(super) fn of(site: &Site) -> Self {
        let mut regions = Self { all: vec![Region::default()], labels: Layer::new(site.extent()) };
        let rect = site.extent().rect();
        for edge in rect.outline() {
            regions.flood(site, edge.on(0), OUTSIDE);
        }
        let levels = 0..site.extent().levels();
        let built = |level: &i32| {
            *level == 0 || site.extent().chunks_on(*level).any(|one| site.chunk(one).is_some())
        };
        let (mut doors, mut stairs) = (Vec::new(), Vec::new());
        for pos in levels.filter(built).flat_map(|z| rect.points().map(move |at| at.on(z))) {
            if is_open(site, pos) && regions.at(pos).is_none() {
                let index = regions.add(pos.z);
                regions.flood(site, pos, index);
            }
            doors.extend(door_key(site, pos).map(|_| pos));
            stairs.extend((site.tile(pos).structure == Some(Structure::Stairs)).then_some(pos));
        }
        regions.all.iter_mut().for_each(|region| record_paint(site, region));
        doorways::link(site, &mut regions, &doors);
        stairs.into_iter().for_each(|foot| regions.link_stairs(foot));
        for index in 0..regions.all.len() {
            let ways = regions.all[index].ways.iter();
            let cells = ways.filter(|way| regions.all[way.to].is(&CELLS)).count();
            regions.all[index].is_cell_block = cells >= 3;
            regions.lock_sector(index);
        }
        regions
    }

    /// The regions that some keys lead to, nearest first, each with the one that it is entered from.
    /// Getting outside ends the game, so no route leads on from there.
    pub(super) fn explore(&self, from: usize, keys: &[Key]) -> Vec<(usize, usize)> {
        let (mut found, mut seen, mut done) = (vec![(from, from)], BTreeSet::from([from]), 0);
        while let Some(&(index, _)) = found.get(done) {
            let ways = self.all[index].ways.iter().filter(|_| index == from || index != OUTSIDE);
            let open = ways.filter(|way| way.key().is_none_or(|key| keys.contains(&key)));
            found.extend(open.filter(|way| seen.insert(way.to)).map(|way| (way.to, index)));
            done += 1;
        }
        found
    }

    pub(super) fn reach(&self, from: usize, keys: &[Key]) -> Vec<usize> {
        self.explore(from, keys).into_iter().map(|found| found.0).collect()
    }

    /// The fewest regions that lead from one to another, with both ends.
    pub(super) fn path(&self, from: usize, to: usize, keys: &[Key]) -> Option<Vec<usize>> {
        let before: BTreeMap<_, _> = self.explore(from, keys).into_iter().collect();
        let back = |index: &usize| (*index != from).then(|| before[index]);
        let end = before.contains_key(&to).then_some(to);
        let mut path: Vec<_> = std::iter::successors(Some(end?), back).collect();
        path.reverse();
        Some(path)
    }

    pub(super) fn at(&self, pos: Pos) -> Option<usize> {
        self.labels.get(pos).checked_sub(1).map(|index| index as usize)
    }

    pub(super) fn add(&mut self, level: i32) -> usize {
        self.all.push(Region { level, ..Region::default() });
        self.all.len() - 1
    }

    pub(super) fn assign_tile(&mut self, pos: Pos, index: usize) {
        self.labels.set(pos, index as u32 + 1);
        self.all[index].tiles.push(pos.point());
    }

    /// Changes some doors of a region, on both sides.
    pub(super) fn refit(&mut self, index: usize, passage: Passage, which: impl Fn(&Way) -> bool) {
        for way_index in 0..self.all[index].ways.len() {
            let way = self.all[index].ways[way_index];
            if !way.is_stairs() && which(&way) {
                self.all[index].ways[way_index].passage = passage;
                let ways = self.all[way.to].ways.iter_mut();
                for back in ways.filter(|back| back.to == index && back.at == way.back) {
                    back.passage = passage;
                }
            }
        }
    }

    /// Locks the plain doors that lead out of a region's sector.
    fn lock_sector(&mut self, index: usize) {
        let sector = self.all[index].sector;
        let key = match sector {
            Sector::Any => return,
            Sector::Staff => Key::Staff,
            _ => Key::Jail,
        };
        let beside = self.all[index].ways.iter().map(|way| way.to);
        let is_other = |to: &usize| ![sector, Sector::Staff].contains(&self.all[*to].sector);
        let others: BTreeSet<_> = beside.filter(is_other).collect();
        self.refit(index, Passage::Door(Some(key)), |way| {
            way.key().is_none() && others.contains(&way.to)
        });
    }

    fn flood(&mut self, site: &Site, from: Pos, index: usize) {
        let mut waiting = vec![from];
        while let Some(pos) = waiting.pop() {
            if self.at(pos).is_none() && is_open(site, pos) {
                self.assign_tile(pos, index);
                waiting.extend(pos.sides());
            }
        }
    }

    fn link_stairs(&mut self, foot: Pos) {
        let (Some(below), Some(above)) = (self.at(foot), self.at(foot.above())) else { return };
        let (at, dir) = (foot.point(), Dir::North);
        self.all[below].ways.push(Way { passage: Passage::Up, at, dir, to: above, back: at });
        self.all[above].ways.push(Way { passage: Passage::Down, at, dir, to: below, back: at });
    }
}

/// Whether a tile is part of a space. Furniture never divides one, but water does here.
fn is_open(site: &Site, pos: Pos) -> bool {
    !site.tile(pos).divides() && is_ground(site, pos)
}

fn is_ground(site: &Site, pos: Pos) -> bool {
    let is_dry = site.tile(pos).floor.is_none_or(|floor| floor.def().walkable);
    site.extent().contains(pos) && !site.is_void(pos) && is_dry
}

/// For a door that anyone can pass, the key that it takes.
pub(super) fn door_key(site: &Site, pos: Pos) -> Option<Option<Key>> {
    let door = site.tile(pos).door().filter(|_| is_ground(site, pos))?;
    match (door.lock, door.kind) {
        _ if site.tile(pos).condition == Condition::Broken => Some(None),
        (Lock::Shut, _) => None,
        (Lock::Normal, DoorKind::Remote) => Some(Some(Key::Card)),
        (Lock::Normal, DoorKind::Jail) => Some(Some(Key::Jail)),
        (Lock::Normal, DoorKind::Staff) => Some(Some(Key::Staff)),
        _ => Some(None),
    }
}

fn record_paint(site: &Site, region: &mut Region) {
    let tiles = || region.tiles.iter().map(|at| site.tile(at.on(region.level)));
    let usual = commonest(tiles().filter_map(|tile| tile.room));
    region.sector = commonest(tiles().map(|tile| tile.sector)).unwrap_or_default().0;
    region.kind = usual.map(|(kind, _)| kind);
    region.is_mostly_painted = usual.is_some_and(|(_, count)| 3 * count > region.tiles.len());
}

/// The value that comes most often, and how often.
pub(super) fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Option<(T, usize)> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    counts.into_iter().max_by_key(|(_, count)| *count)
}
