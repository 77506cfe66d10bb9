//! The rule for moving and turning an object. It costs nothing, and the object keeps its condition.

use std::collections::BTreeMap;

use turnkey_grid::{Dir, Pos};

use super::support::Support;
use super::{Area, Plan, Planner, Skip, Verdict, fittings, furniture};
use crate::site::{Condition, Object, Site, Tile};

pub(super) fn relocate(planner: Planner, from: Pos, to: Pos, facing: Option<Dir>) -> Plan {
    let site = planner.site;
    let Some(old) = site.object_at(from).or_else(|| site.fitting_at(from)) else {
        return Plan::of_area(planner, Area::at(from), |_, _| Err(Skip::NothingThere));
    };
    let new = Object { at: to, facing: facing.unwrap_or(old.facing), ..old };
    let verdict = judge(site, old, new)
        .and_then(|()| [old, new].into_iter().try_for_each(|it| planner.limits.allows_object(it)));
    let mut plan = Plan::new(planner, Area::new(old.footprint().union(new.footprint()), to.z));
    plan.tally.count(verdict);
    plan.objects.push((new, verdict));
    new.tiles().for_each(|(pos, _)| plan.show(site, pos, verdict));
    if verdict.is_ok() {
        results(site, old, new).into_iter().for_each(|(pos, tile)| plan.edit(site, pos, tile));
    }
    plan.free_of_charge()
}

fn judge(site: &Site, old: Object, new: Object) -> Verdict {
    Skip::AlreadyThere.when(old == new)?;
    if old.kind.def().mount.is_some() {
        return fittings::judge(site, new, Some(old));
    }
    furniture::judge(site, new, Some(old))?;
    let (support, tile) = (Support::over(site, Area::at(old.at)), site.tile(old.at));
    if tile.bears_floors() {
        support.add(new.at);
    }
    support.allows_change(old.at, tile, tile.with_structure(None))
}

fn results(site: &Site, old: Object, new: Object) -> BTreeMap<Pos, Tile> {
    if old.kind.def().mount.is_some() {
        let hung = [(old.at, None), (new.at, Some(fittings::fitting_of(new)))];
        return hung.map(|(at, fitting)| (at, Tile { fitting, ..site.tile(at) })).into();
    }
    let cleared = old.tiles().map(|(at, _)| (at, site.tile(at).with_structure(None)));
    let placed = new.tiles().map(|(at, part)| {
        let condition = if at == new.at { site.tile(old.at).condition } else { Condition::Sound };
        (at, Tile { structure: Some(part), condition, ..site.tile(at) })
    });
    cleared.chain(placed).collect()
}
