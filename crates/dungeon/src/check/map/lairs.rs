//! The enemies that an objective names, and that the hero can never come up to.
//!
//! The search leaves enemies out. One that moves, or is slid against, can be met where no state of
//! it stands, so this asks only whether any steps at all join the two, as if there were no ice.

use std::collections::BTreeMap;

use turnkey_grid::{Dir, Point};

use super::search::Search;
use crate::{Goal, KindId, Room, RoomId, Spot};

/// Those in rooms that the hero never enters are not listed.
pub(super) fn unreached_enemies(search: &Search<'_>) -> Vec<Spot> {
    let dungeon = search.rules.dungeon;
    let mut grounds: BTreeMap<RoomId, Vec<bool>> = BTreeMap::new();
    for hero in search.ids().map(|id| search.hero(id)) {
        if search.rules.is_goal_room(hero.room) {
            let room = dungeon.room(hero.room);
            let blank = || vec![false; room.rect().area() as usize];
            spread(room, hero.at, grounds.entry(hero.room).or_insert_with(blank));
        }
    }
    let mut unreached = Vec::new();
    for (id, ground) in grounds {
        let room = dungeon.room(id);
        let is_cut_off = |at: Point| room.index(at).is_some_and(|index| !ground[index]);
        let is_quarry =
            |kind: KindId| dungeon.objectives.iter().any(|one| one.goal == Goal::Defeat(kind));
        let found = room.enemies.iter().filter(|(at, kind)| is_cut_off(**at) && is_quarry(**kind));
        unreached.extend(found.map(|(at, _)| Spot::new(id, *at)));
    }
    unreached
}

/// Marks every tile that steps lead to from one.
fn spread(room: &Room, from: Point, ground: &mut [bool]) {
    let mut mark = |at: &Point| {
        room.index(*at).is_some_and(|index| !std::mem::replace(&mut ground[index], true))
    };
    let mut pending = Vec::from_iter(Some(from).filter(&mut mark));
    while let Some(at) = pending.pop() {
        let steps = Dir::ALL.into_iter().filter_map(|dir| room.beyond(at, dir));
        pending.extend(steps.filter(|to| room.might_stand(*to)).filter(&mut mark));
    }
}
