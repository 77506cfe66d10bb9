//! The site as the pathfinder sees it.

use std::collections::BTreeMap;

use turnkey_grid::{ChunkId, Pos};
use turnkey_nav::{self as nav, Class, Classes, Component, NavMap};

use super::World;
use crate::content::DoorKind;
use crate::geometry::straight_distance;
use crate::people::Access;
use crate::site::{Edit, Lock, Site, Structure, Tile};

/// Of an open stretch of the map's edge, every so many tiles is an exit.
const EXIT_SPACING: usize = 7;

/// The ways off the map, by the part of it that they can be reached from. It is filled when first asked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Exits {
    revision: u64,
    by_access: BTreeMap<Access, ByComponent>,
}

type ByComponent = BTreeMap<Component, Vec<Pos>>;

impl World {
    /// The exit nearest as the crow flies, of those that can be reached.
    pub(crate) fn exit_from(&mut self, from: Pos, access: Access) -> Option<Pos> {
        if self.exits.revision != self.site.revision() {
            self.exits = Exits { revision: self.site.revision(), by_access: BTreeMap::new() };
        }
        let find = || exits_of(&self.map, access);
        let exits = self.exits.by_access.entry(access).or_insert_with(find);
        nearest_exit(exits, &self.map, from, access)
    }

    /// The steps that a runaway would take from a tile off the map. It fills no cache.
    pub(crate) fn way_out_from(&self, from: Pos) -> Option<Vec<Pos>> {
        let access = Access::Runaway;
        let exit = nearest_exit(&exits_of(&self.map, access), &self.map, from, access)?;
        Some(self.map.route(from, exit, access.class())?.steps)
    }
}

fn exits_of(map: &NavMap, access: Access) -> ByComponent {
    let mut exits = ByComponent::new();
    for pos in map.extent().rect().outline().map(|point| point.on(0)) {
        if let Some(component) = map.component(pos, access.class()) {
            exits.entry(component).or_default().push(pos);
        }
    }
    // The outline takes its west and east sides in turn, so an odd stride keeps both.
    for tiles in exits.values_mut() {
        *tiles = tiles.iter().copied().step_by(EXIT_SPACING).collect();
    }
    exits
}

fn nearest_exit(exits: &ByComponent, map: &NavMap, from: Pos, access: Access) -> Option<Pos> {
    let reachable = exits.get(&map.component(from, access.class())?)?;
    reachable.iter().copied().min_by_key(|exit| straight_distance(from, *exit))
}

pub(super) fn map_of(site: &Site) -> NavMap {
    let extent = site.extent();
    let mut map = NavMap::new(extent);
    map.fill(extent.rect(), 0, nav::Tile::Open);
    let built = extent.chunks().filter_map(|chunk: ChunkId| Some((chunk, site.chunk(chunk)?)));
    for (chunk, tiles) in built {
        let level = extent.origin(chunk).z;
        let on_map = |index: usize| extent.contains(extent.pos(chunk, index as u8));
        let nav_tile = |index: usize| {
            if on_map(index) { nav_tile(level, tiles[index]) } else { nav::Tile::Blocked }
        };
        map.set_chunk(chunk, &std::array::from_fn(nav_tile));
    }
    map
}

/// The edits that matter to someone walking.
pub(crate) fn nav_changes(edits: &[Edit]) -> impl Iterator<Item = (Pos, nav::Tile)> {
    edits.iter().filter_map(|edit| {
        let after = nav_tile(edit.pos.z, edit.after);
        (after != nav_tile(edit.pos.z, edit.before)).then_some((edit.pos, after))
    })
}

fn nav_tile(level: i32, tile: Tile) -> nav::Tile {
    const GUARD: Class = Access::Guard.class();
    const PRISONER: Class = Access::Prisoner.class();
    if !tile.is_passable() || level > 0 && tile.floor.is_none() {
        return nav::Tile::Blocked;
    }
    match tile.structure {
        Some(Structure::Stairs) => nav::Tile::Stairs,
        Some(Structure::Door(door)) => nav::Tile::Door(match (door.lock, door.kind) {
            (Lock::Shut, _) => Classes::NONE,
            (Lock::Open, _) | (_, DoorKind::Plain) => Classes::ALL,
            (_, DoorKind::Jail) => Classes::of(&[GUARD, PRISONER]),
            (_, DoorKind::Staff) => Classes::of(&[GUARD]),
        }),
        _ => nav::Tile::Open,
    }
}
