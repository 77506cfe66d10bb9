//! The rule for placing objects.

use turnkey_grid::{Point, Rect};

use super::{Area, Plan, Planner, Skip, Verdict, fittings};
use crate::site::{Object, Site, Tile};

/// Places `first`, and copies of it side by side until they cover `to`.
pub(super) fn place(planner: Planner, first: Object, to: Point) -> Plan {
    let site = planner.site;
    let size = first.kind.size(first.facing);
    // Which copy covers a tile, counted from the first.
    let copy_at = |point: Point| {
        let offset = point - first.at.point();
        Point::new(offset.x.div_euclid(size.x), offset.y.div_euclid(size.y))
    };
    let copies = Rect::spanning(Point::default(), copy_at(to));
    let map = site.extent().rect();
    let on_map = copies.intersection(Rect::spanning(copy_at(map.min()), copy_at(map.max())));

    let mut plan = Plan::new(planner, Area::new(first.footprint().union(Rect::at(to)), first.at.z));
    plan.tally.skip(Skip::OutsideMap, copies.area() - on_map.map_or(0, Rect::area));
    for copy in on_map.into_iter().flat_map(Rect::points) {
        let object =
            Object { at: first.at + Point::new(copy.x * size.x, copy.y * size.y), ..first };
        let hangs = object.kind.def().mount.is_some();
        let verdict =
            if hangs { fittings::judge(site, object, None) } else { judge(site, object, None) };
        let verdict = verdict
            .and_then(|()| planner.limits.allows_object(object))
            .and_then(|()| plan.afford(|| object.kind.def().price));
        plan.tally.count(verdict);
        plan.objects.push((object, verdict));
        for (pos, part) in object.tiles() {
            plan.show(site, pos, verdict);
            if verdict.is_ok() && hangs {
                let fitting = Some(fittings::fitting_of(object));
                plan.edit(site, pos, Tile { fitting, ..site.tile(pos) });
            } else if verdict.is_ok() {
                plan.edit_structure(site, pos, Some(part));
            }
        }
    }
    plan
}

/// `moved` is an object that will be out of the way by then.
pub(super) fn judge(site: &Site, object: Object, moved: Option<Object>) -> Verdict {
    let is_taken = |pos| {
        site.tile(pos).structure.is_some() && (moved.is_none() || site.object_at(pos) != moved)
    };
    let tiles = || object.tiles().map(|(pos, _)| pos);
    Skip::OutsideMap.when(tiles().any(|pos| !site.extent().contains(pos)))?;
    Skip::NoFloor.when(tiles().any(|pos| site.is_void(pos)))?;
    Skip::Occupied.when(tiles().any(|pos| is_taken(pos) || site.is_landing(pos)))
}
