//! The rules for floors, walls, doors, stairs and demolition.

use std::collections::BTreeSet;

use turnkey_grid::Pos;

use super::support::Support;
use super::{Area, Plan, Planner, Skip};
use crate::content::{DoorKind, FloorMaterial, WallMaterial};
use crate::site::{Axis, Door, Lines, Lock, Site, Structure, Tile};

pub(super) fn floor(planner: Planner, area: Area, material: FloorMaterial) -> Plan {
    let support = Support::under(planner.site, area);
    Plan::of_area(planner, area, |pos, tile| {
        Skip::AlreadyThere.when(tile.floor == Some(material))?;
        support.allows_floor(pos)?;
        Ok(Tile { floor: Some(material), ..tile })
    })
}

pub(super) fn wall(planner: Planner, area: Area, material: WallMaterial) -> Plan {
    let (site, above) = (planner.site, Support::over(planner.site, area));
    Plan::of_points(planner, area, area.rect.outline(), |pos, tile| {
        Skip::NoFloor.when(site.is_void(pos))?;
        walled(site, &above, pos, tile, material)
    })
}

/// Builds the area's outline, and lays a floor wherever the area has none.
pub(super) fn shell(
    planner: Planner,
    area: Area,
    wall: WallMaterial,
    floor: FloorMaterial,
) -> Plan {
    let (site, Area { rect, .. }) = (planner.site, area);
    let (below, above) = (Support::under(site, area), Support::over(site, area));
    Plan::of_area(planner, area, |pos, tile| {
        below.allows_floor(pos)?;
        // Terrain that costs nothing is a site's bare ground, such as rock.
        let laid = tile.floor.filter(|it| !it.def().terrain || it.price() > 0);
        let floored = Tile { floor: laid.or(Some(floor)), ..tile };
        let only_floored = |reason| if floored == tile { Err(reason) } else { Ok(floored) };
        let is_inside = pos.sides().into_iter().all(|side| rect.contains(side.point()));
        match is_inside {
            true => only_floored(Skip::AlreadyThere),
            false => walled(site, &above, pos, floored, wall).or_else(only_floored),
        }
    })
}

fn walled(
    site: &Site,
    above: &Support,
    pos: Pos,
    tile: Tile,
    material: WallMaterial,
) -> Result<Tile, Skip> {
    let after = tile.with_structure(Some(Structure::Wall(material)));
    Skip::AlreadyThere.when(after == tile)?;
    let replaceable = matches!(tile.structure, None | Some(Structure::Wall(_)));
    Skip::Occupied.when(!replaceable || tile.fitting.is_some() || site.is_landing(pos))?;
    above.allows_change(pos, tile, after).map(|()| after)
}

pub(super) fn door(planner: Planner, at: Pos, kind: DoorKind, axis: Option<Axis>) -> Plan {
    let site = planner.site;
    Plan::of_area(planner, Area::at(at), |pos, tile| {
        let axis = axis.unwrap_or_else(|| site.natural_axis(pos));
        let door = Door { kind, axis, lock: tile.door().map_or(Lock::Normal, |door| door.lock) };
        Skip::NoFloor.when(site.is_void(pos))?;
        Skip::AlreadyThere.when(tile.door() == Some(door))?;
        let replaceable = tile.structure.is_none() || tile.divides();
        Skip::Occupied.when(!replaceable || tile.fitting.is_some() || site.is_landing(pos))?;
        let after = tile.with_structure(Some(Structure::Door(door)));
        Support::over(site, Area::at(pos)).allows_change(pos, tile, after).map(|()| after)
    })
}

pub(super) fn stairs(planner: Planner, at: Pos) -> Plan {
    let site = planner.site;
    let (stairs, landing) = (Some(Structure::Stairs), site.tile(at.above()));
    let mut plan = Plan::of_area(planner, Area::at(at), |pos, tile| {
        Skip::NoLevelAbove.when(!site.extent().contains(pos.above()))?;
        Skip::NoFloor.when(site.is_void(pos))?;
        Skip::AlreadyThere.when(tile.structure == stairs)?;
        let landing_is_free = landing.structure.is_none() || landing.structure == stairs;
        Skip::Occupied
            .when(tile.structure.is_some() || tile.fitting.is_some() || !landing_is_free)?;
        Ok(Tile { structure: stairs, ..tile })
    });
    if plan.tally.changed > 0 {
        let floor = Some(landing.floor.unwrap_or_default());
        plan.edit(site, at.above(), Tile { floor, ..landing });
    }
    plan.all_or_nothing()
}

pub(super) fn demolish(planner: Planner, area: Area, floors: bool) -> Plan {
    let site = planner.site;
    let (below, above) = (Support::under(site, area), Support::over(site, area));
    let mut plan = Plan::of_area(planner, area, |pos, tile| {
        let floor = tile.floor.filter(|_| !floors);
        let lines = if floors { Lines::default() } else { tile.lines };
        let cleared = Tile { floor, lines, fitting: None, ..tile.with_structure(None) };
        Skip::NothingThere.when(cleared == tile && !site.is_landing(pos))?;
        if site.is_landing(pos) && !floors {
            // The stairs go too, and the landing becomes a floor like any other.
            below.allows_change(pos.below(), site.tile(pos.below()), Tile::default())?;
        }
        above.allows_change(pos, tile, cleared).map(|()| cleared)
    });
    let mut beyond = BTreeSet::new();
    for (pos, _) in plan.verdicts().iter().filter(|(_, verdict)| verdict.is_ok()) {
        beyond.extend(site.is_landing(*pos).then(|| pos.below()));
        let footprint = site.object_at(*pos).into_iter().flat_map(|object| object.tiles());
        beyond.extend(footprint.map(|(at, _)| at).filter(|at| !area.rect.contains(at.point())));
    }
    for pos in beyond {
        plan.edit_structure(site, pos, None);
    }
    plan
}
