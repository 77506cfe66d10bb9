//! Floors, terrain, walls and room types.

use std::collections::BTreeMap;

use turnkey_grid::Pos;
use turnkey_prison::{Area, Build, FloorMaterial, Prison, RoomType, WallMaterial};

use super::left_out::{LeftOut, Loss};
use super::syntax::Block;
use crate::source::{Diagnostic, Source, quoted};

/// Prison Architect's names, and ours.
const FLOORS: &[(&str, &str)] = &[
    ("BambooFloor", "wood"),
    ("BuildingFrame", "concrete"),
    ("CeramicFloor", "terracotta"),
    ("ConcreteFloor", "concrete"),
    ("ConcreteTiles", "linoleum"),
    ("Dirt", "dirt"),
    ("FancyTiles", "terracotta"),
    ("Grass", "grass"),
    ("Gravel", "gravel"),
    ("LongGrass", "grass"),
    ("MarbleTiles", "marble"),
    ("MetalFloor", "metal"),
    ("MosaicFloor", "mosaic"),
    ("Mud", "dirt"),
    ("NewIronFloor", "metal"),
    ("PavingStone", "paving"),
    ("Road", "road"),
    ("RoadMarkings", "road_marking"),
    ("RoadMarkingsLeft", "road"),
    ("RoadMarkingsRight", "road"),
    ("Sand", "sand"),
    ("Stone", "gravel"),
    ("Water", "water"),
    ("WhiteTiles", "tiles"),
    ("WoodenFloor", "wood"),
];

const RENAMED_ROOMS: &[(&str, &str)] =
    &[("Shower", "showers"), ("MedicalWard", "infirmary"), ("Visitation", "visiting_room")];

/// The number of room types that the first release had.
const FIRST_ROOM_TYPES: usize = 16;

pub(super) fn build(
    prison: &mut Prison,
    save: &Block,
    source: &Source,
    left_out: &mut LeftOut,
) -> Result<(), Diagnostic> {
    let rooms = room_types(save, left_out);
    let mut builds = Vec::new();
    for cell in save.items_of("Cells") {
        let pos = position(cell, source)?;
        if !prison.site().extent().contains(pos) {
            left_out.note(Loss::DoesNotFit, "tile outside the map");
            continue;
        }
        let area = Area::at(pos);
        builds.extend(cell.get("Mat").map(|name| material(name, area, left_out)));
        match cell.id("Room.i", "Room.u").map(|id| rooms.get(&id)) {
            Some(Some(room)) => builds.extend(room.map(|room| Build::Paint { area, room })),
            Some(None) => left_out.note(Loss::Dangling, "tile"),
            None => {}
        }
    }
    prison.build_all(builds);
    Ok(())
}

pub(super) fn position(cell: &Block, source: &Source) -> Result<Pos, Diagnostic> {
    let parse = |(x, y): (&str, &str)| Some(Pos::new(x.parse().ok()?, y.trim().parse().ok()?, 0));
    cell.name.trim().split_once(char::is_whitespace).and_then(parse).ok_or_else(|| {
        source.error(
            source.span_of(cell.name),
            format!("a cell is named by its x and y, not {}", quoted(cell.name)),
        )
    })
}

fn material(name: &str, area: Area, left_out: &mut LeftOut) -> Build {
    let wall = match name {
        "BrickWall" => Some("brick"),
        "PerimeterWall" => Some("perimeter"),
        _ if name.ends_with("Fence") => Some("fence"),
        _ => name.ends_with("Wall").then_some("concrete"),
    };
    if let Some(material) = wall.and_then(WallMaterial::named) {
        return Build::Wall { area, material };
    }
    let floor = FLOORS
        .iter()
        .find(|(theirs, _)| *theirs == name)
        .and_then(|(_, ours)| FloorMaterial::named(ours));
    if floor.is_none() {
        left_out.note(Loss::Material, name);
    }
    Build::Floor { area, material: floor.unwrap_or_default() }
}

/// Each room's id, and its type if we have it.
fn room_types<'a>(
    save: &Block<'a>,
    left_out: &mut LeftOut,
) -> BTreeMap<(&'a str, &'a str), Option<RoomType>> {
    let typed = |room: &Block<'a>| {
        let name = room.get("RoomType");
        let kind = name.and_then(room_type);
        if let (Some(name), None) = (name, kind) {
            left_out.note(Loss::RoomType, name);
        }
        Some((room.id("Id.i", "Id.u")?, kind))
    };
    save.items_of("Rooms").filter_map(typed).collect()
}

fn room_type(name: &str) -> Option<RoomType> {
    match RENAMED_ROOMS.iter().find(|(theirs, _)| *theirs == name) {
        Some((_, ours)) => RoomType::named(ours),
        None => {
            // Later types would lack their furniture, and an old script must find the rooms that it did.
            RoomType::all()
                .take(FIRST_ROOM_TYPES)
                .find(|kind| kind.name().replace('_', "").eq_ignore_ascii_case(name))
        }
    }
}
