//! Trying each room of puzzles by itself, in a dungeon that is too large to search whole.

use std::collections::BTreeSet;

use super::relevance::Relevance;
use super::shortest::{Shortest, shortest};
use crate::check::hope::Hope;
use crate::check::limit::Limit;
use crate::check::workers::Workers;
use crate::{Dungeon, Goal, ItemId, RoomId, Spot};

/// Whether one room of puzzles makes the map unwinnable, even if everything outside that room is
/// assumed to succeed.
pub(in crate::check) fn has_unsolvable_room(
    dungeon: &Dungeon,
    brought: &[ItemId],
    limit: Limit<'_>,
) -> bool {
    let puzzles: Vec<_> = dungeon.each_room().filter(|(_, room)| room.is_puzzle()).collect();
    let (workers, share) = (Workers::of(dungeon), limit.share(puzzles.len().max(1)));
    let tiles: usize = dungeon.rooms.iter().map(|room| room.rect().area() as usize).sum();
    // More items can only help, unless one turns on a switch.
    if brought.iter().any(|item| dungeon.item(*item).switch.is_some()) {
        return false;
    }
    // Each try copies the dungeon, which must not cost more than the search itself.
    puzzles.iter().filter(|_| tiles < share.states).any(|(id, _)| {
        let eased = [eased(dungeon, &workers, *id)];
        let (rules, hope) = (Relevance::new(&eased), Hope::of_map(&eased[0]));
        !eased[0].objectives.is_empty()
            && matches!(shortest(&rules, &hope, brought, share).0, Shortest::Impossible)
    })
}

/// A copy whose doors and objectives ask only for what this room gives.
fn eased(dungeon: &Dungeon, workers: &Workers, id: RoomId) -> Dungeon {
    let room = dungeon.room(id);
    let drops = room.enemies.keys().flat_map(|at| dungeon.drops(Spot::new(id, *at)));
    let items: BTreeSet<_> =
        room.fixtures.values().flat_map(|one| one.items()).copied().chain(drops).collect();
    let is_own = |switch| workers.all(switch).iter().any(|worker| worker.room() == Some(id));
    let mut eased = dungeon.clone();
    for door in eased.rooms.iter_mut().flat_map(|room| room.doors.values_mut()) {
        door.key = door.key.filter(|key| items.contains(key));
        door.needs.retain(|item| items.contains(item));
        door.links.retain(|link| is_own(link.switch));
    }
    eased.groups.iter_mut().for_each(|group| group.retain(|switch| is_own(*switch)));
    eased.objectives.retain(|objective| match objective.goal {
        Goal::Collect(item) => items.contains(&item) || is_kept_beyond_puzzles(dungeon, item),
        Goal::Reach(_) | Goal::Switches(_) => true,
        Goal::Defeat(_) => false,
    });
    eased
}

/// Whether no room of puzzles gives an item, so that asking for it brings in no other such room.
fn is_kept_beyond_puzzles(dungeon: &Dungeon, item: ItemId) -> bool {
    let mut fixtures = dungeon
        .rooms
        .iter()
        .filter(|room| room.is_puzzle())
        .flat_map(|room| room.fixtures.values());
    !fixtures.any(|fixture| fixture.items().contains(&item))
}
