//! The rules for what is only marked on tiles: room types, sectors and sketches.

use turnkey_grid::Pos;

use super::{Area, Plan, Planner, Skip};
use crate::content::RoomType;
use crate::rooms::Rooms;
use crate::site::{Sector, Site, Sketch, Tile};

pub(super) fn paint(planner: Planner, area: Area, room: RoomType) -> Plan {
    let site = planner.site;
    Plan::of_area(planner, area, |pos, tile| {
        Skip::NoFloor.when(site.is_void(pos))?;
        painted(tile, room)
    })
}

pub(super) fn fill(planner: Planner, rooms: &Rooms, at: Pos, room: RoomType) -> Plan {
    whole_space(planner, rooms, at, |tile| painted(tile, room))
}

pub(super) fn sector(planner: Planner, area: Area, sector: Sector) -> Plan {
    let site = planner.site;
    Plan::of_area(planner, area, |pos, tile| {
        // A sector that lost its floor can still be cleared.
        Skip::NoFloor.when(site.is_void(pos) && tile.sector == Sector::Any)?;
        zoned(site, tile, sector)
    })
}

pub(super) fn fill_sector(planner: Planner, rooms: &Rooms, at: Pos, sector: Sector) -> Plan {
    whole_space(planner, rooms, at, |tile| zoned(planner.site, tile, sector))
}

pub(super) fn sketch(planner: Planner, area: Area, sketch: Option<Sketch>) -> Plan {
    let rule = |_, tile: Tile| {
        let reason = if sketch.is_some() { Skip::AlreadyThere } else { Skip::NothingThere };
        reason.when(tile.sketch == sketch).map(|()| Tile { sketch, ..tile })
    };
    match sketch {
        Some(Sketch::Wall) => Plan::of_points(planner, area, area.rect.outline(), rule),
        _ => Plan::of_area(planner, area, rule),
    }
}

/// Judges every tile of the enclosed space around one.
fn whole_space(
    planner: Planner,
    rooms: &Rooms,
    at: Pos,
    rule: impl Fn(Tile) -> Result<Tile, Skip>,
) -> Plan {
    let site = planner.site;
    // A change anywhere in the space, or on its rim, can change the answer.
    let read = rooms.space_bounds(at).map_or(Area::at(at), |rect| Area::new(rect, at.z));
    if rooms.is_enclosed(at) {
        let tiles = rooms.space_tiles(at).map(Pos::point);
        return Plan::of_points(planner, read, tiles, |_, tile| rule(tile));
    }
    Plan::of_points(planner, read, std::iter::once(at.point()), |pos, tile| {
        Skip::NoFloor.when(site.is_void(pos))?;
        Skip::Occupied.when(tile.divides())?;
        Err(Skip::NotEnclosed)
    })
}

pub(super) fn erase(planner: Planner, area: Area) -> Plan {
    Plan::of_area(planner, area, |_, tile| {
        Skip::NothingThere.when(tile.room.is_none())?;
        Ok(Tile { room: None, ..tile })
    })
}

fn painted(tile: Tile, room: RoomType) -> Result<Tile, Skip> {
    Skip::AlreadyThere.when(tile.room == Some(room))?;
    Ok(Tile { room: Some(room), ..tile })
}

fn zoned(site: &Site, tile: Tile, sector: Sector) -> Result<Tile, Skip> {
    Skip::NotInRules.when(!site.rules().def().sectors)?;
    Skip::AlreadyThere.when(tile.sector == sector)?;
    Ok(Tile { sector, ..tile })
}
