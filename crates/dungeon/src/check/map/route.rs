//! What a route of the map tells the searches of the real game, for a hero who brings nothing.

use std::collections::BTreeSet;

use turnkey_grid::Dir;

use super::relevance::Relevance;
use super::step::Step;
use crate::rules::Move;
use crate::{Dungeon, RoomId, Spot};

#[derive(Clone, Copy)]
pub(in crate::check) enum Errand {
    /// To make this move from this tile.
    Move(Spot, Dir),
    /// To get what the enemy that starts on this tile carries.
    Rob(Spot),
}

/// The moves of a route that achieve something. Between them the hero only walks.
pub(in crate::check) fn errands(dungeon: &Dungeon, route: &[Dir]) -> Vec<Errand> {
    let errand = |(from, dir, step): (Spot, Dir, Step)| {
        let is_loot = matches!(&step.planned, Move::Walk(walk) if !walk.finds.is_empty())
            && dungeon.drops(step.hero).next().is_some();
        if is_loot {
            return Some(Errand::Rob(step.hero));
        }
        (step.after.is_some() || step.planned.destination().is_some())
            .then_some(Errand::Move(from, dir))
    };
    follow(dungeon, route).filter_map(errand).collect()
}

/// The rooms that a route leads through.
pub(in crate::check) fn rooms_on_route(dungeon: &Dungeon, route: &[Dir]) -> BTreeSet<RoomId> {
    follow(dungeon, route).map(|(.., step)| step.hero.room).chain([dungeon.start.room]).collect()
}

/// Each move of a route, with the tile that it is made from and what comes of it.
fn follow(dungeon: &Dungeon, route: &[Dir]) -> impl Iterator<Item = (Spot, Dir, Step)> {
    let rules = Relevance::new(std::slice::from_ref(dungeon));
    let (mut progress, mut hero) = (rules.at_start(&[]), dungeon.start);
    route.iter().map(move |&dir| {
        let step = rules.step(&progress, hero, dir);
        if let Some(after) = &step.after {
            progress = after.clone();
        }
        (std::mem::replace(&mut hero, step.hero), dir, step)
    })
}
