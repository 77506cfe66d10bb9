//! All that decides where the hero can go next, apart from enemies.

use std::ops::Range;
use std::sync::Arc;

use turnkey_grid::Point;

use crate::{Dungeon, Goal, ItemId, KindId, Link, RoomId, Spot, SwitchId};

/// The bytes that a stored [`Progress`] takes besides its lists.
const OVERHEAD: usize = 112;

/// Something that has been done. Marks are hashed by their places here, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mark {
    /// A chest was opened, or a pickup taken.
    Opened(Spot),
    Unlocked(Spot),
    On(SwitchId),
    Visited(RoomId),
    /// By the objective's place in its list.
    Met(usize),
    /// A plate in this room is holding the switch on.
    Held(SwitchId, RoomId),
    /// A block has come to this tile, or has left it if it began there. So a room that is as it
    /// began has no marks. Plain blocks are alike and have the number 0, and one that switches
    /// show has its place among the room's blocks, from 1.
    Block(Spot, u16),
    Filled(Spot),
    Crumbled(Spot),
    /// An item lies here. There is a mark for each one.
    Dropped(Spot, ItemId),
    /// There is a mark for each time that the trade was made.
    Traded(Spot),
    /// Rubble, or a cracked wall.
    Broken(Spot),
    /// A secret door.
    Discovered(Spot),
    /// The enemy that starts here has lost what it carried.
    Robbed(Spot),
    /// Only in the search of the map: the enemy that starts here counts as defeated.
    Defeated(Spot),
    /// Only in the search for a shortest route: the hero has been through this door.
    Passed(Spot),
}

impl Mark {
    /// The tile that it belongs to.
    pub(crate) fn spot(self) -> Option<Spot> {
        match self {
            Self::On(_) | Self::Visited(_) | Self::Met(_) | Self::Held(..) => None,
            Self::Opened(spot)
            | Self::Unlocked(spot)
            | Self::Block(spot, _)
            | Self::Filled(spot)
            | Self::Crumbled(spot)
            | Self::Dropped(spot, _)
            | Self::Traded(spot)
            | Self::Broken(spot)
            | Self::Discovered(spot)
            | Self::Robbed(spot)
            | Self::Defeated(spot)
            | Self::Passed(spot) => Some(spot),
        }
    }

    /// The room whose blocks or floor this has changed.
    pub(crate) fn puzzle_room(self) -> Option<RoomId> {
        match self {
            Self::Block(spot, _) | Self::Filled(spot) | Self::Crumbled(spot) => Some(spot.room),
            _ => None,
        }
    }
}

/// Clones share their lists until one changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Progress(Arc<Lists>);

/// Both are sorted, so that equal progress is equal data. An item appears once for each held.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Lists {
    marks: Vec<Mark>,
    items: Vec<ItemId>,
}

impl Progress {
    pub(crate) fn new(mut items: Vec<ItemId>) -> Self {
        items.sort();
        Self(Arc::new(Lists { marks: Vec::new(), items }))
    }

    /// Whether this is an unchanged clone of the other.
    pub(crate) fn is_shared_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Roughly the memory that it takes in a set.
    pub(crate) fn bytes(&self) -> usize {
        OVERHEAD + size_of_val(self.marks()) + size_of_val(self.items())
    }

    pub(crate) fn marks(&self) -> &[Mark] {
        &self.0.marks
    }

    pub(crate) fn items(&self) -> &[ItemId] {
        &self.0.items
    }

    pub(crate) fn has(&self, mark: Mark) -> bool {
        self.marks().binary_search(&mark).is_ok()
    }

    /// The marks from one to another, both included.
    pub(crate) fn between(&self, first: Mark, last: Mark) -> &[Mark] {
        &self.marks()[span(self.marks(), first, last)]
    }

    pub(crate) fn count(&self, mark: Mark) -> usize {
        self.between(mark, mark).len()
    }

    /// The items that were dropped on a tile.
    pub(crate) fn dropped_at(&self, spot: Spot) -> &[Mark] {
        self.between(Mark::Dropped(spot, ItemId(0)), Mark::Dropped(spot, ItemId(u16::MAX)))
    }

    /// The marks of a room's blocks.
    pub(crate) fn block_marks(&self, room: RoomId) -> &[Mark] {
        let corner = |far| Spot::new(room, Point::new(far, far));
        self.between(Mark::Block(corner(i32::MIN), 0), Mark::Block(corner(i32::MAX), 0))
    }

    pub(crate) fn is_on(&self, switch: SwitchId) -> bool {
        let [first, last] = [0, u16::MAX].map(|room| Mark::Held(switch, RoomId(room)));
        self.has(Mark::On(switch)) || !self.between(first, last).is_empty()
    }

    /// Whether every switch stands as its link wants.
    pub(crate) fn meets(&self, links: &[Link]) -> bool {
        links.iter().all(|link| self.is_on(link.switch) == link.on)
    }

    /// The marks that say which switches are on.
    pub(crate) fn switch_marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks().iter().filter(|mark| matches!(mark, Mark::On(_) | Mark::Held(..)))
    }

    pub(crate) fn holds(&self, item: ItemId) -> bool {
        self.items().binary_search(&item).is_ok()
    }

    /// Each item that is held, once.
    pub(crate) fn held(&self) -> impl Iterator<Item = ItemId> {
        self.items().chunk_by(|a, b| a == b).map(|same| same[0])
    }

    /// The first item of a price that the hero has too few of.
    pub(crate) fn lacks(&self, price: impl Iterator<Item = ItemId>) -> Option<ItemId> {
        let mut price = Vec::from_iter(price);
        price.sort();
        let is_short = |same: &&[ItemId]| span(self.items(), same[0], same[0]).len() < same.len();
        price.chunk_by(|a, b| a == b).find(is_short).map(|same| same[0])
    }

    pub(crate) fn set(&mut self, mark: Mark, wanted: bool) {
        match (self.marks().binary_search(&mark), wanted) {
            (Err(index), true) => self.lists().marks.insert(index, mark),
            (Ok(index), false) => _ = self.lists().marks.remove(index),
            _ => {}
        }
    }

    pub(crate) fn toggle(&mut self, mark: Mark) {
        self.set(mark, !self.has(mark));
    }

    /// Adds a mark of which there may be several.
    pub(crate) fn add(&mut self, mark: Mark) {
        let index = self.marks().partition_point(|other| *other < mark);
        self.lists().marks.insert(index, mark);
    }

    pub(crate) fn gain(&mut self, items: &[ItemId]) {
        self.lists().items.extend(items);
        self.lists().items.sort();
    }

    pub(crate) fn spend(&mut self, item: ItemId) {
        if let Ok(index) = self.items().binary_search(&item) {
            self.lists().items.remove(index);
        }
    }

    /// Drops the marks that are not wanted, and the memory that they took.
    pub(crate) fn keep_marks(&mut self, wanted: impl Fn(Mark) -> bool) {
        if !self.marks().iter().all(|mark| wanted(*mark)) {
            self.lists().marks.retain(|mark| wanted(*mark));
            self.lists().marks.shrink_to_fit();
        }
    }

    pub(crate) fn keep_items(&mut self, wanted: impl Fn(ItemId) -> bool) {
        if !self.items().iter().all(|item| wanted(*item)) {
            self.lists().items.retain(|item| wanted(*item));
        }
    }

    /// Marks the objectives that have just been met, and returns them.
    pub(crate) fn meet_objectives(
        &mut self,
        dungeon: &Dungeon,
        defeated: impl Fn(&Self, KindId) -> bool,
    ) -> Vec<usize> {
        let is_met = |index: &usize| match dungeon.objectives[*index].goal {
            Goal::Collect(item) => self.holds(item),
            Goal::Reach(room) => self.has(Mark::Visited(room)),
            Goal::Defeat(kind) => defeated(self, kind),
            Goal::Switches(group) => dungeon.group(group).iter().all(|one| self.is_on(*one)),
        };
        let open = (0..dungeon.objectives.len()).filter(|index| !self.has(Mark::Met(*index)));
        let met: Vec<_> = open.filter(is_met).collect();
        met.iter().for_each(|index| self.set(Mark::Met(*index), true));
        met
    }

    pub(crate) fn has_won(&self, dungeon: &Dungeon) -> bool {
        let count = dungeon.objectives.len();
        count > 0 && (0..count).all(|index| self.has(Mark::Met(index)))
    }

    fn lists(&mut self) -> &mut Lists {
        Arc::make_mut(&mut self.0)
    }
}

/// The places in a sorted list from one value to another, both included.
fn span<T: Ord>(list: &[T], first: T, last: T) -> Range<usize> {
    let start = list.partition_point(|one| *one < first);
    start..start + list[start..].partition_point(|one| *one <= last)
}
