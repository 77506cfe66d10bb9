//! Floors, terrain, walls, room types, cables and pipes.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_grid::Pos;
use turnkey_prison::{Area, Build, RoomType, Utility};

use super::Import;
use super::left_out::Loss;
use super::syntax::{Block, Id};
use crate::source::{Diagnostic, Source, quoted};

/// The tiles of each of the file's rooms.
pub(super) type RoomTiles<'a> = BTreeMap<Id<'a>, Vec<Pos>>;

pub(super) fn build<'a>(import: &mut Import<'a>, tiles: &RoomTiles<'a>) -> Result<(), Diagnostic> {
    let (rooms, mut builds) = (room_types(import, tiles)?, Vec::new());
    for cell in import.save.items_of("Cells") {
        let pos = position(cell, import.source)?;
        if !import.prison.site().extent().contains(pos) {
            import.left_out.note(Loss::OffTheMap, "tile outside the map");
            continue;
        }
        let area = Area::at(pos);
        builds.extend(cell.get("Mat").map(|name| material(import, name, area)));
        match cell.id("Room.i", "Room.u").map(|id| rooms.get(&id)) {
            Some(Some(room)) => builds.extend(room.map(|room| Build::Paint { area, room })),
            Some(None) => import.left_out.note(Loss::Dangling, "tile"),
            None => {}
        }
    }
    import.prison.build_all(builds);
    Ok(())
}

/// In the imported game a line need only touch a source. Here it must run under the source.
pub(super) fn lay_lines(import: &mut Import) {
    let (site, mut builds) = (import.prison.site(), Vec::new());
    let objects: Vec<_> = site.objects().collect();
    for (block, utility) in [("Electricity", Utility::Power), ("Water", Utility::Water)] {
        let sources = objects
            .iter()
            .filter(|it| it.kind.def().supplies.is_some_and(|feed| feed.utility == utility));
        // The imported game's stations are a tile wider than Turnkey's, so the lines reach a tile
        // further.
        let under = sources
            .flat_map(|it| it.footprint().grown((it.footprint().width() > 1).into()).points());
        let tiles = import
            .save
            .items_of(block)
            .filter_map(Block::tile)
            .chain(under.map(|point| point.on(0)));
        builds.extend(tiles.map(|at| Build::Line { area: Area::at(at), utility }));
    }
    import.prison.build_all(builds);
}

pub(super) fn room_tiles<'a>(import: &Import<'a>) -> Result<RoomTiles<'a>, Diagnostic> {
    let mut tiles = RoomTiles::new();
    for cell in import.save.items_of("Cells") {
        if let Some(room) = cell.id("Room.i", "Room.u") {
            tiles.entry(room).or_default().push(position(cell, import.source)?);
        }
    }
    Ok(tiles)
}

fn position(cell: &Block, source: &Source) -> Result<Pos, Diagnostic> {
    let parse = |(x, y): (&str, &str)| Some(Pos::new(x.parse().ok()?, y.trim().parse().ok()?, 0));
    cell.name.trim().split_once(char::is_whitespace).and_then(parse).ok_or_else(|| {
        source.error(
            source.span_of(cell.name),
            format!("a cell is named by its x and y, not {}", quoted(cell.name)),
        )
    })
}

fn material(import: &mut Import, name: &str, area: Area) -> Build {
    if let Some(material) = import.names.wall(name) {
        return Build::Wall { area, material };
    }
    let floor = import.names.floor(name);
    if floor.is_none() {
        import.left_out.note(Loss::Material, name);
    }
    Build::Floor { area, material: floor.unwrap_or_default() }
}

/// Each room's id, and its type if we have it.
fn room_types<'a>(
    import: &mut Import<'a>,
    tiles: &RoomTiles<'a>,
) -> Result<BTreeMap<Id<'a>, Option<RoomType>>, Diagnostic> {
    let (homes, mut types) = (homes(import, tiles)?, BTreeMap::new());
    for room in import.save.items_of("Rooms") {
        let Some(id) = room.id("Id.i", "Id.u") else { continue };
        // Early saves leave out the type of some cells.
        let name = room.get("RoomType").or(homes.contains(&id).then_some("Cell"));
        let kind = name.and_then(|name| import.names.room(name));
        if kind.is_none() && (name.is_some() || tiles.contains_key(&id)) {
            import.left_out.note(Loss::RoomType, name.unwrap_or("Room"));
        }
        types.insert(id, kind);
    }
    Ok(types)
}

/// The rooms that a prisoner names as their cell, or that hold a bed and a toilet.
fn homes<'a>(import: &Import<'a>, tiles: &RoomTiles<'a>) -> Result<BTreeSet<Id<'a>>, Diagnostic> {
    let (mut homes, mut furniture) = (BTreeSet::new(), BTreeSet::new());
    for block in import.save.items_of("Objects") {
        homes.extend(block.id("Cell.i", "Cell.u"));
        if let Some(kind) = block.get("Type").and_then(|name| import.names.object(name)) {
            furniture.insert((block.point("Pos", import.source)?, kind.name()));
        }
    }
    let is_furnished = |tiles: &[Pos]| {
        ["bed", "toilet"]
            .iter()
            .all(|kind| tiles.iter().any(|at| furniture.contains(&(*at, *kind))))
    };
    homes.extend(tiles.iter().filter(|(_, tiles)| is_furnished(tiles)).map(|(id, _)| *id));
    Ok(homes)
}
