//! The rules for room types.

use turnkey_grid::Pos;

use super::{Area, Plan, Planner, Skip};
use crate::content::RoomType;
use crate::rooms::Rooms;
use crate::site::Tile;

pub(super) fn paint(planner: Planner, area: Area, room: RoomType) -> Plan {
    let site = planner.site;
    Plan::of_area(planner, area, |pos, tile| {
        Skip::NoFloor.when(site.is_void(pos))?;
        painted(tile, room)
    })
}

pub(super) fn fill(planner: Planner, rooms: &Rooms, at: Pos, room: RoomType) -> Plan {
    let site = planner.site;
    // A change anywhere in the space, or on its rim, can change the answer.
    let read = rooms.space_bounds(at).map_or(Area::at(at), |rect| Area::new(rect, at.z));
    if rooms.is_enclosed(at) {
        let tiles = rooms.space_tiles(at).map(Pos::point);
        return Plan::of_points(planner, read, tiles, |_, tile| painted(tile, room));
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
