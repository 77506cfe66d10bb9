//! The rule for repairs.

use turnkey_grid::Pos;

use super::prices::price_of_change;
use super::{Plan, Planner, Skip};
use crate::site::{Condition, Tile};

/// Repairs what is on one tile, or else everything. What is broken comes before what is worn, for
/// when the money runs out.
pub(super) fn repair(planner: Planner, only: Option<Pos>) -> Plan {
    let site = planner.site;
    let mut tiles: Vec<_> = match only {
        Some(at) => vec![site.object_at(at).map_or(at, |object| object.at)],
        None => site.damaged().collect(),
    };
    tiles.sort_by_key(|at| site.tile(*at).condition != Condition::Broken);
    let mut plan = Plan::of_whole_site(planner);
    for pos in tiles {
        let before = site.tile(pos);
        let after = Tile { condition: Condition::Sound, ..before };
        let verdict = Skip::NothingThere
            .when(!before.condition.needs_repair())
            .and_then(|()| plan.afford(|| price_of_change(planner.content, before, after)));
        plan.tally.count(verdict);
        plan.show(site, pos, verdict);
        if verdict.is_ok() {
            plan.edit(site, pos, after);
        }
    }
    plan
}
