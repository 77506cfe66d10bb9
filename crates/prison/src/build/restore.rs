//! The rule for putting tiles back, which is how a replay repeats an undo.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_grid::{Layer, Pos, Rect};

use super::prices::greatest_refund;
use super::support::{SPAN, is_held_up};
use super::{Area, Plan, Planner};
use crate::content::RuleOption;
use crate::refusal::Refusal;
use crate::site::{Edit, Sector, Site, Tile, could_be_built};

const MAX_COST: i64 = 1 << 40;

pub(crate) fn restore(planner: Planner, tiles: &[(Pos, Tile)], cost: i64) -> Result<Plan, Refusal> {
    let site = planner.site;
    let own = |(pos, tile): &(Pos, Tile)| Some((*pos, tile.within(planner.content)?));
    let tiles: BTreeMap<_, _> =
        tiles.iter().map(own).collect::<Option<_>>().ok_or(Refusal::NotATile)?;
    let mut result = site.tiles().clone();
    let mut plan = Plan::new(planner, Area::new(site.extent().rect(), 0));
    for (pos, tile) in &tiles {
        if !site.extent().contains(*pos) {
            return Err(Refusal::OutsideMap(*pos));
        }
        if tile.sector != Sector::Any && !site.rules().def().sectors {
            return Err(Refusal::NeedsUpgrade);
        }
        result.set(*pos, *tile);
        plan.edit(site, *pos, *tile);
    }
    // What was there may be left incomplete: the rest of an object, the stairs to a landing, or
    // something that hung on a wall.
    let affected = tiles.keys().flat_map(|pos| {
        let rest =
            site.object_at(*pos).into_iter().flat_map(|object| object.tiles().map(|(at, _)| at));
        let hung = pos.sides().into_iter().filter(|side| site.tile(*side).fitting.is_some());
        rest.chain([*pos]).chain(site.is_landing(*pos).then(|| pos.below())).chain(hung)
    });
    if let Some(pos) = { affected }.find(|pos| !could_be_built(&result, *pos, result.get(*pos))) {
        return Err(Refusal::Unbuildable(pos));
    }
    if let Some(pos) = unsupported(site, &result, &plan.edits) {
        return Err(Refusal::Unbuildable(pos));
    }
    plan.tally.changed = plan.edits.len() as u64;
    plan.tally.cost = planner.money.map(|_| cost.clamp(-MAX_COST, MAX_COST));
    let plan = plan.all_or_nothing();
    // A replay names the price of an undo itself. A refund never exceeds the price that was paid.
    let least = -greatest_refund(planner.content, &plan.edits);
    let is_too_cheap = plan.tally.cost.is_some_and(|cost| cost < least);
    if is_too_cheap { Err(Refusal::TooCheap(least)) } else { Ok(plan) }
}

/// A floor that these edits would leave with nothing to hold it up.
fn unsupported(site: &Site, result: &Layer<Tile>, edits: &[Edit]) -> Option<Pos> {
    let borne = |edit: &Edit| {
        let is_lost = (edit.before.bears_floors() || site.is_landing(edit.pos.above()))
            && edit.before.structure != edit.after.structure;
        let (near, level) =
            (is_lost.then(|| Rect::at(edit.pos.point()).grown(SPAN)), edit.pos.z + 1);
        near.into_iter().flat_map(Rect::points).map(move |point| point.on(level))
    };
    let edits = edits.iter().filter(|_| site.rules().has(RuleOption::Support));
    let floors: BTreeSet<_> = edits.flat_map(|edit| borne(edit).chain([edit.pos])).collect();
    floors.into_iter().find(|at| !is_held_up(result, *at))
}
