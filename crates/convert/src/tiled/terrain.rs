//! The type of each of a map's tiles.

use turnkey_dungeon::TileType;
use turnkey_grid::{Dir, Point};
use turnkey_source::{Diagnostic, quoted, suggest};

use super::Notes;
use super::layer::{Gid, Role, TileLayer};
use super::map::{Effect, Map};
use super::object::CLASSES;
use super::tileset::Collision;
use crate::grid::{Grid, bounds};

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
    if maps.iter().any(|map| map.contents.has_solid_layer) {
        return Ok(());
    }
    let names = maps.iter().flat_map(|map| &map.contents.layer_names).map(String::as_str);
    let fault = first
        .fault(format!("there is no tile layer {} for --solid, nor one of objects", quoted(name)));
    Err(fault.with_hint(suggest(name, names)))
}

/// The highest tile with a class decides. With none, a tile is open where the ground has one, and
/// gets the walls that close the open area on the north and west. What is solid closes either.
pub(super) fn of(map: &Map, notes: &mut Notes) -> Terrain {
    let layers = &map.contents.layers;
    let of_role = |role| layers.iter().filter(move |layer| layer.role == role);
    let is_all_open = map.contents.has_solid_layer && of_role(Role::Ground).next().is_none();
    let bare = if is_all_open { Ground::Open } else { Ground::Closed };
    let mut ground = Grid::from_fn(map.rect, |_| bare);
    of_role(Role::Ground)
        .flat_map(TileLayer::tiles)
        .for_each(|(at, _)| ground.set(at, Ground::Open));
    for (at, gid) in layers.iter().flat_map(TileLayer::tiles) {
        classed(map, gid).into_iter().for_each(|kind| ground.set(at, Ground::Classed(kind)));
    }
    for (at, _) in of_role(Role::Solid).flat_map(|layer| plain_tiles(map, layer)) {
        ground.set(at, Ground::Closed);
    }
    if !map.contents.has_solid_layer {
        close_collision_shapes(map, &mut ground, notes);
    }
    apply_patches(map, &mut ground, notes);
    for layer in of_role(Role::PassedOver) {
        if plain_tiles(map, layer).any(|(at, _)| ground.get(at) != Ground::Closed) {
            let name = quoted(&layer.name);
            let message =
                format!("the layer {name} closes nothing, as there is a `collision` layer");
            notes.add(&map.source, &layer.span, message);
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

/// The tiles of a layer whose class, if they have one, means nothing in a dungeon.
fn plain_tiles(map: &Map, layer: &TileLayer) -> impl Iterator<Item = (Point, Gid)> {
    let is_object = |gid| CLASSES.contains(&map.tilesets.class(gid));
    layer.tiles().filter(move |(_, gid)| classed(map, *gid).is_none() && !is_object(*gid))
}

/// Closes the tiles whose own collision shapes cover their middles.
fn close_collision_shapes(map: &Map, ground: &mut Grid<Ground>, notes: &mut Notes) {
    let (mut closed, mut has_part) = (ground.clone(), false);
    for (at, gid) in map.contents.layers.iter().flat_map(|layer| plain_tiles(map, layer)) {
        match map.tilesets.tile(gid).map_or(Collision::None, |tile| tile.collision) {
            Collision::Middle => closed.set(at, Ground::Closed),
            Collision::Part => has_part = true,
            Collision::None => {}
        }
    }
    for patch in map.contents.patches.iter().filter(|patch| patch.effect == Effect::Collides) {
        patch.outline.tiles(map.rect).into_iter().for_each(|at| closed.set(at, Ground::Closed));
    }
    let has_room = |grid: &Grid<Ground>| map.rect.points().any(|at| grid.get(at) != Ground::Closed);
    let mut note = |message| notes.add(&map.source, &map.span, message);
    // In a map seen from the side, the only tiles are those that are walked on top of.
    if has_room(ground) && !has_room(&closed) {
        return note("left out the collision shapes of the tiles, as they would close every one");
    }
    if has_part {
        note("left out the collision shapes that do not cover the middle of their tile");
    }
    *ground = closed;
}

fn apply_patches(map: &Map, ground: &mut Grid<Ground>, notes: &mut Notes) {
    let mut open = map.rect.points().filter(|at| ground.get(*at) != Ground::Closed).count();
    let mut thin = Vec::new();
    for patch in &map.contents.patches {
        let becomes = match patch.effect {
            Effect::Becomes(kind) => Ground::Classed(kind),
            Effect::Closes => Ground::Closed,
            Effect::Collides => continue,
        };
        let mut tiles = patch.outline.tiles(map.rect);
        if tiles.is_empty() {
            thin.push(&patch.span);
            continue;
        }
        // A line lists a tile many times, and each must count once.
        tiles.retain(|at| map.rect.contains(*at));
        tiles.sort_unstable();
        tiles.dedup();
        let covered = tiles.iter().filter(|at| ground.get(**at) != Ground::Closed).count();
        match becomes {
            // A border round the map is often drawn as a polygon, of which only the edge is meant.
            Ground::Closed if open > 0 && covered == open => {
                let message = "left out this shape, as it would close every open tile";
                notes.add(&map.source, &patch.span, message);
                continue;
            }
            Ground::Closed => open -= covered,
            _ => open += tiles.len() - covered,
        }
        tiles.into_iter().for_each(|at| ground.set(at, becomes));
    }
    if let Some(first) = thin.first() {
        let shapes = match thin.len() {
            1 => "1 shape that lies".into(),
            count => format!("{count} shapes that lie"),
        };
        let message = format!(
            "left out {shapes} between the middles of tiles, or off the map; \
             widen or move a shape until it covers the middle of a tile"
        );
        notes.add(&map.source, first, message);
    }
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
    largest.into_iter().min_by_key(|at| {
        (terrain.get(*at) != Some(TileType::Floor), at.manhattan_distance(middle), *at)
    })
}

fn classed(map: &Map, gid: Gid) -> Option<TileType> {
    tile_type(map.tilesets.class(gid), |edge| gid.turn(edge))
}

/// The type that a class names. A door or a wall turns with its tile, as far as there is a type for it.
pub(super) fn tile_type(class: &str, turn: impl Fn(Dir) -> Dir) -> Option<TileType> {
    let kind = TileType::all().find(|kind| kind.format() == 1 && kind.name() == class)?;
    match (kind, kind.door()) {
        (_, Some(edge)) => door_on(turn(edge)),
        (TileType::WallNorth, _) if turn(Dir::North) == Dir::West => Some(TileType::WallWest),
        (TileType::WallWest, _) if turn(Dir::West) == Dir::North => Some(TileType::WallNorth),
        _ => Some(kind),
    }
}
