//! All that decides where the hero can go next, apart from enemies. The game and the checker share it.

use crate::moves::Move;
use crate::{Dungeon, Fixture, Goal, ItemId, KindId, RoomId, Spot, SwitchId};

/// Something that has been done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mark {
    Opened(Spot),
    Unlocked(Spot),
    On(SwitchId),
    Visited(RoomId),
    /// By the objective's place in its list.
    Met(usize),
}

/// Both lists are sorted, so that equal progress is equal data. An item appears once for each held.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Progress {
    marks: Vec<Mark>,
    items: Vec<ItemId>,
}

impl Progress {
    pub(crate) fn new(mut items: Vec<ItemId>) -> Self {
        items.sort();
        Self { marks: Vec::new(), items }
    }

    pub(crate) fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub(crate) fn items(&self) -> &[ItemId] {
        &self.items
    }

    pub(crate) fn has(&self, mark: Mark) -> bool {
        self.marks.binary_search(&mark).is_ok()
    }

    pub(crate) fn holds(&self, item: ItemId) -> bool {
        self.items.binary_search(&item).is_ok()
    }

    pub(crate) fn set(&mut self, mark: Mark, wanted: bool) {
        match (self.marks.binary_search(&mark), wanted) {
            (Err(index), true) => self.marks.insert(index, mark),
            (Ok(index), false) => drop(self.marks.remove(index)),
            _ => {}
        }
    }

    pub(crate) fn spend(&mut self, item: ItemId) {
        if let Ok(index) = self.items.binary_search(&item) {
            self.items.remove(index);
        }
    }

    /// Drops whatever cannot matter, and the memory that it took.
    pub(crate) fn keep(&mut self, mark: impl Fn(Mark) -> bool, item: impl Fn(ItemId) -> bool) {
        self.marks.retain(|held| mark(*held));
        self.items.retain(|held| item(*held));
        self.marks.shrink_to_fit();
        self.items.shrink_to_fit();
    }

    /// Carries out a move from `from`, without judging it again.
    pub(crate) fn apply(&mut self, dungeon: &Dungeon, from: Spot, planned: &Move) {
        match *planned {
            Move::Walk { ref plates, .. } => {
                plates.iter().for_each(|&(_, switch)| self.set(Mark::On(switch), true));
            }
            Move::Through { to, key } => {
                if let Some(key) = key {
                    self.set(Mark::Unlocked(from), true);
                    if !dungeon.item(key).reusable {
                        self.spend(key);
                    }
                }
                self.set(Mark::Visited(to.room), true);
            }
            Move::Open(chest) => {
                self.set(Mark::Opened(chest), true);
                let fixture = dungeon.room(chest.room).fixtures.get(&chest.at);
                if let Some(Fixture::Chest { contents, .. }) = fixture {
                    self.items.extend(contents);
                    self.items.sort();
                }
            }
            Move::Pull(_, switch) => self.set(Mark::On(switch), !self.has(Mark::On(switch))),
            Move::Blocked | Move::Refused(_) | Move::Attack(_) | Move::Read(_) => {}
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
}
