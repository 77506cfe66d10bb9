//! The site as the pathfinder sees it.

use std::collections::BTreeMap;

use turnkey_grid::{ChunkId, Pos};
use turnkey_nav::{self as nav, Class, Classes, Component, NavMap};

use super::World;
use crate::content::{DoorKind, MAX_OBJECT_SIDE, Risk};
use crate::geometry::straight_distance;
use crate::people::Access;
use crate::person_id::PersonId;
use crate::rules::Rules;
use crate::site::{Condition, Edit, Lock, Sector, Site, Structure, Tile};

/// The tiles between two exits on an open stretch of the map's edge.
const EXIT_SPACING: usize = 7;

/// The ways off the map, by the part of it that they can be reached from. It is filled when first asked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Exits {
    revision: u64,
    by_access: BTreeMap<Access, ByComponent>,
}

type ByComponent = BTreeMap<Component, Vec<Pos>>;

impl World {
    /// The tile from which someone would be at a goal: the goal itself, or the side of a solid bed.
    /// Of a bed's sides it is one that they can reach if there is any, and a bare one if they can.
    #[inline]
    pub(crate) fn approach(&self, from: Pos, goal: Pos, class: Class) -> Pos {
        if !self.state.rules.def().solid_beds || self.map.passable(goal, Access::Guard.class()) {
            return goal;
        }
        let sides = self.site.approaches(goal);
        if sides.contains(&from) {
            return from;
        }
        let is_bare = |at: &Pos| self.site.tile(*at).structure.is_none();
        let in_order = sides.iter().copied().filter(is_bare).chain(sides.iter().copied());
        in_order
            .clone()
            .find(|at| self.map.reachable(from, *at, class))
            .or(in_order.clone().next())
            .unwrap_or(goal)
    }

    /// Whether someone can walk to a tile, or to the side of the solid bed on it.
    #[inline]
    pub(crate) fn can_reach(&self, from: Pos, goal: Pos, class: Class) -> bool {
        let is_solid =
            self.state.rules.def().solid_beds && !self.map.passable(goal, Access::Guard.class());
        let reaches = |at| self.map.reachable(from, at, class);
        if is_solid { self.site.ways_into(goal).any(reaches) } else { reaches(goal) }
    }

    /// Whether someone is on a tile, or beside the solid bed on it.
    pub(crate) fn is_at(&self, id: PersonId, goal: Pos) -> bool {
        let at = self.position(id);
        at == goal
            || straight_distance(at, goal) <= MAX_OBJECT_SIDE.into()
                && self.site.approaches(goal).contains(&at)
    }

    /// The parts of the map from which a tile, or the solid bed on it, can be reached.
    pub(crate) fn parts_at(&self, at: Pos, class: Class) -> impl Iterator<Item = Component> {
        self.site.approaches(at).into_iter().filter_map(move |at| self.map.component(at, class))
    }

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
    // The outline alternates between its west and east sides, so only an odd stride puts exits on
    // both.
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
            if on_map(index) {
                nav_tile(site.rules(), level, tiles[index])
            } else {
                nav::Tile::Blocked
            }
        };
        map.set_chunk(chunk, &std::array::from_fn(nav_tile));
    }
    for risk in Risk::ALL {
        map.restrict(Access::from(*risk).class(), Access::Prisoner.class());
    }
    if site.has_sectors() {
        site.tiles().used_tiles().for_each(|(pos, tile)| zone(&mut map, pos, tile.sector));
    }
    map
}

/// Closes a tile to the risks that its sector does not admit, and opens it to the others.
fn zone(map: &mut NavMap, pos: Pos, sector: Sector) {
    Risk::ALL
        .iter()
        .for_each(|risk| map.bar(pos, Access::from(*risk).class(), !sector.admits(*risk)));
}

/// Repeats on a map what some edits do to sectors.
pub(crate) fn rezone(map: &mut NavMap, edits: &[Edit]) {
    let changed = edits.iter().filter(|edit| edit.before.sector != edit.after.sector);
    changed.for_each(|edit| zone(map, edit.pos, edit.after.sector));
}

/// The edits that matter to someone walking.
pub(crate) fn nav_changes(rules: Rules, edits: &[Edit]) -> impl Iterator<Item = (Pos, nav::Tile)> {
    edits.iter().filter_map(move |edit| {
        let after = nav_tile(rules, edit.pos.z, edit.after);
        (after != nav_tile(rules, edit.pos.z, edit.before)).then_some((edit.pos, after))
    })
}

fn nav_tile(rules: Rules, level: i32, tile: Tile) -> nav::Tile {
    const GUARD: Class = Access::Guard.class();
    const PRISONER: Class = Access::Prisoner.class();
    if tile.is_solid_bed(rules) {
        return nav::Tile::Obstacle;
    }
    if !tile.is_passable(rules) || level > 0 && tile.floor.is_none() {
        return nav::Tile::Blocked;
    }
    match tile.structure {
        Some(Structure::Stairs) => nav::Tile::Stairs,
        Some(Structure::Door(door)) => nav::Tile::Door(match (door.lock, door.kind) {
            _ if tile.condition == Condition::Broken => Classes::ALL,
            (Lock::Shut, _) => Classes::NONE,
            (Lock::Open, _) | (_, DoorKind::Plain) => Classes::ALL,
            (_, DoorKind::Jail | DoorKind::Remote) => Classes::of(&[GUARD, PRISONER]),
            (_, DoorKind::Staff) => Classes::of(&[GUARD]),
        }),
        _ => nav::Tile::Open,
    }
}
