//! What makes one state of the real game more promising than another. It only orders the search.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::Position;
use crate::game::Moment;
use crate::rules::Mark;
use crate::{Actor, Dungeon, Event};

/// Whether an event is an achievement, of which one game has only so many.
pub(super) fn is_gain(event: &Event) -> bool {
    match *event {
        Event::Entered { first, .. } | Event::Talked { traded: first, .. } => first,
        Event::Defeated { who: Actor::Enemy { id, .. }, .. } => id.x >= 0,
        Event::Found { .. }
        | Event::Opened { .. }
        | Event::Unlocked { .. }
        | Event::Broke { .. } => true,
        Event::ObjectiveMet { .. } | Event::Changed { .. } => true,
        _ => false,
    }
}

pub(super) fn foes_life(now: &Moment) -> i64 {
    now.enemies.iter().filter(|enemy| !enemy.is_summoned()).map(|enemy| i64::from(enemy.life)).sum()
}

/// The hero's life, with what potions would give back, and a little for each bomb.
pub(super) fn health(dungeon: &Dungeon, now: &Moment) -> i64 {
    let items = now.progress.items().iter().map(|item| dungeon.item(*item));
    i64::from(now.life) + items.map(|item| i64::from(item.heal + item.blast.min(2))).sum::<i64>()
}

/// A fingerprint of what tells apart the states that are worth trying first. It leaves out where the
/// enemies stand, and how other rooms were left.
pub(super) fn situation(dungeon: &Dungeon, position: &Position, level: u32) -> u64 {
    let Moment { hero, progress, alarm, beat, .. } = &position.now;
    let counts = |mark: &&Mark| match **mark {
        Mark::On(_) | Mark::Held(..) => true,
        mark => mark.puzzle_room() == Some(hero.room),
    };
    let is_supply = |item: &crate::ItemId| dungeon.item(*item).heal > 0;
    let marks = progress.marks().iter().filter(counts).map(|mark| FxBuildHasher.hash_one(mark));
    let items =
        progress.held().filter(|item| !is_supply(item)).map(|item| FxBuildHasher.hash_one(item));
    let rest = (position.stage, level, hero, *alarm > 0, beat, foes_life(&position.now));
    marks
        .chain(items)
        .fold(FxBuildHasher.hash_one(rest), |all, one| FxBuildHasher.hash_one((all, one)))
}
