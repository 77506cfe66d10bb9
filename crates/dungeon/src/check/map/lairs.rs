//! The enemies that an objective names, and that the hero can never come up to.
//!
//! The search leaves enemies out. One that moves, or is slid against, can be met where no state of
//! it stands, so this asks only whether any steps at all join the two, as if there were no ice.

use std::collections::BTreeMap;

use turnkey_grid::Point;

use super::search::Search;
use crate::{Goal, KindId, RoomId, Spot};

/// Those in rooms that the hero never enters are not listed.
pub(super) fn unreached_enemies(search: &Search<'_>) -> Vec<Spot> {
    let dungeon = search.rules.dungeon;
    let mut grounds: BTreeMap<RoomId, Vec<bool>> = BTreeMap::new();
    for hero in search.ids().map(|id| search.hero(id)) {
        if search.rules.is_goal_room(hero.room) {
            let room = dungeon.room(hero.room);
            let blank = || vec![false; room.rect().area() as usize];
            let ground = grounds.entry(hero.room).or_insert_with(blank);
            room.flood(hero.at, ground, |to| room.might_stand(to));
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
