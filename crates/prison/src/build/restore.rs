//! The rule for putting tiles back, which is how a replay repeats an undo.

use std::collections::BTreeMap;

use turnkey_grid::Pos;

use super::{Area, Plan, Planner};
use crate::site::could_be_built;
use crate::{Refusal, Tile};

const MAX_COST: i64 = 1 << 40;

pub(crate) fn restore(planner: Planner, tiles: &[(Pos, Tile)], cost: i64) -> Result<Plan, Refusal> {
    let site = planner.site;
    let tiles: BTreeMap<_, _> = tiles.iter().copied().collect();
    let mut result = site.tiles().clone();
    let mut plan = Plan::new(planner, Area::new(site.extent().rect(), 0));
    for (pos, tile) in &tiles {
        if !site.extent().contains(*pos) {
            return Err(Refusal::OutsideMap(*pos));
        }
        result.set(*pos, *tile);
        plan.edit(site, *pos, *tile);
    }
    // What was there may be left incomplete: the rest of an object, or the stairs to a landing.
    let affected = tiles.keys().flat_map(|pos| {
        let rest =
            site.object_at(*pos).into_iter().flat_map(|object| object.tiles().map(|(at, _)| at));
        rest.chain([*pos]).chain(site.is_landing(*pos).then(|| pos.below()))
    });
    if let Some(pos) = { affected }.find(|pos| !could_be_built(&result, *pos, result.get(*pos))) {
        return Err(Refusal::Unbuildable(pos));
    }
    plan.tally.changed = plan.edits.len() as u64;
    plan.tally.cost = planner.purse.map(|_| cost.clamp(-MAX_COST, MAX_COST));
    Ok(plan.all_or_nothing())
}
