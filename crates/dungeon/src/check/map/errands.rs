//! The moves of a route that achieve something. Between them the hero only walks.

use turnkey_grid::Dir;

use super::relevance::Relevance;
use crate::rules::Move;
use crate::{Dungeon, Spot};

#[derive(Clone, Copy)]
pub(in crate::check) enum Errand {
    /// To make this move from this tile.
    Move(Spot, Dir),
    /// To get what the enemy that starts on this tile carries.
    Rob(Spot),
}

pub(in crate::check) fn errands(dungeon: &Dungeon, route: &[Dir]) -> Vec<Errand> {
    let rules = Relevance::new(std::slice::from_ref(dungeon));
    let (mut progress, mut hero) = (rules.at_start(&[]), dungeon.start);
    let mut errands = Vec::new();
    for &dir in route {
        let step = rules.step(&progress, hero, dir);
        let is_loot = matches!(&step.planned, Move::Walk(walk) if !walk.finds.is_empty())
            && dungeon.drops(step.hero).next().is_some();
        if is_loot {
            errands.push(Errand::Rob(step.hero));
        } else if step.after.is_some() || step.planned.destination().is_some() {
            errands.push(Errand::Move(hero, dir));
        }
        (progress, hero) = (step.after.unwrap_or(progress), step.hero);
    }
    errands
}
