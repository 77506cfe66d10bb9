//! The type of each of a map's tiles.

use turnkey_dungeon::TileType;
use turnkey_grid::{Dir, Point};
use turnkey_source::{Diagnostic, quoted, suggest};

use super::layer::{Gid, TileLayer};
use super::map::Map;
use super::object::CLASSES;
use crate::grid::{Grid, bounds, distance};

pub(super) type Terrain = Grid<Option<TileType>>;

/// What the layers say of a tile.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Ground {
    #[default]
    Closed,
    Open,
    Classed(TileType),
}

/// A layer that was asked for by name must be in one of the maps.
pub(super) fn check_solid_layer(maps: &[Map], solid: Option<&str>) -> Result<(), Diagnostic> {
    let (Some(name), Some(first)) = (solid, maps.first()) else { return Ok(()) };
    if maps.iter().any(|map| layer_named(map, name).is_some()) {
        return Ok(());
    }
    let names = maps.iter().flat_map(|map| &map.layers).map(|layer| layer.name.as_str());
    let fault = first.fault(format!("there is no tile layer {} for --solid", quoted(name)));
    Err(fault.with_hint(suggest(name, names)))
}

/// The highest tile with a class decides. With none, a tile is open where the first layer has one,
/// and gets the walls that close the open area on the north and west. The solid layer closes either.
pub(super) fn of(map: &Map, solid: Option<&str>) -> Terrain {
    let usual = || ["collision", "walls"].into_iter().find_map(|name| layer_named(map, name));
    let solid = solid.map_or_else(usual, |name| layer_named(map, name));
    let first = (0..map.layers.len()).find(|index| Some(*index) != solid);
    let bare = if first.is_none() && solid.is_some() { Ground::Open } else { Ground::Closed };
    let mut ground = Grid::from_fn(map.rect, |_| bare);
    let layers = first.into_iter().flat_map(|first| map.layers[first].tiles());
    layers.for_each(|(at, _)| ground.set(at, Ground::Open));
    for (at, gid) in map.layers.iter().flat_map(TileLayer::tiles) {
        classed(map, gid).into_iter().for_each(|kind| ground.set(at, Ground::Classed(kind)));
    }
    let is_object =
        |gid| map.tilesets.properties(gid).is_some_and(|one| CLASSES.contains(&&*one.class));
    for (at, gid) in solid.into_iter().flat_map(|solid| map.layers[solid].tiles()) {
        if classed(map, gid).is_none() && !is_object(gid) {
            ground.set(at, Ground::Closed);
        }
    }
    Grid::from_fn(map.rect, |at| match ground.get(at) {
        Ground::Closed => None,
        Ground::Classed(kind) => Some(kind),
        Ground::Open => {
            let is_edge = |dir| ground.get(at.step(dir)) == Ground::Closed;
            Some(match (is_edge(Dir::West), is_edge(Dir::North)) {
                (true, true) => TileType::CornerWest,
                (true, false) => TileType::WallWest,
                (false, true) => TileType::WallNorth,
                (false, false) => TileType::Floor,
            })
        }
    })
}

pub(super) fn door_on(edge: Dir) -> Option<TileType> {
    TileType::all().find(|kind| kind.door() == Some(edge))
}

/// The tile nearest the middle of the largest area that can be walked.
pub(super) fn central_tile(terrain: &Terrain, is_free: impl Fn(Point) -> bool) -> Option<Point> {
    let passes = |from: Point, dir: Dir| {
        let kinds = terrain.get(from).zip(terrain.get(from.step(dir)));
        kinds.is_some_and(|(here, there)| !here.closes(dir) && !there.closes(dir.opposite()))
    };
    let (mut seen, mut largest) = (Grid::<bool>::new(terrain.rect()), Vec::new());
    for first in terrain.rect().points() {
        let (mut part, mut waiting) = (Vec::new(), vec![first]);
        while let Some(at) = waiting.pop() {
            if !seen.get(at) && is_free(at) {
                seen.set(at, true);
                part.push(at);
                waiting.extend(
                    Dir::ALL.into_iter().filter(|dir| passes(at, *dir)).map(|dir| at.step(dir)),
                );
            }
        }
        if part.len() > largest.len() {
            largest = part;
        }
    }
    let rect = bounds(largest.iter().copied())?;
    let middle = rect.min() + Point::new(rect.width() / 2, rect.height() / 2);
    largest
        .into_iter()
        .min_by_key(|at| (terrain.get(*at) != Some(TileType::Floor), distance(*at, middle), *at))
}

fn layer_named(map: &Map, name: &str) -> Option<usize> {
    let position =
        |is_it: &dyn Fn(&str) -> bool| map.layers.iter().position(|one| is_it(&one.name));
    let loosely = |found: &str| found.trim().to_lowercase() == name.trim().to_lowercase();
    position(&|found| found == name).or_else(|| position(&loosely))
}

/// A door or a wall turns with its tile, as far as there is a type for it.
fn classed(map: &Map, gid: Gid) -> Option<TileType> {
    let class = &map.tilesets.properties(gid)?.class;
    let kind = TileType::all().find(|kind| kind.name() == &**class)?;
    match (kind, kind.door()) {
        (_, Some(edge)) => door_on(gid.turn(edge)),
        (TileType::WallNorth, _) if gid.turn(Dir::North) == Dir::West => Some(TileType::WallWest),
        (TileType::WallWest, _) if gid.turn(Dir::West) == Dir::North => Some(TileType::WallNorth),
        _ => Some(kind),
    }
}
