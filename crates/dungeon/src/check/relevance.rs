//! What can affect winning. The checker forgets the rest, or every chest of potions and every
//! room entered would double the states.

use std::collections::{BTreeMap, BTreeSet};

use crate::moves::Move;
use crate::progress::{Mark, Progress};
use crate::{Dungeon, Fixture, Goal, ItemId, KindId, RoomId, Spot, SwitchId};

pub(super) struct Relevance<'a> {
    pub(super) dungeon: &'a Dungeon,
    /// Keys and objectives' items, here or in a later dungeon.
    items: BTreeSet<ItemId>,
    chests: BTreeSet<Spot>,
    /// Doors that spend their key. With a reusable one, holding it is all that counts.
    doors: BTreeSet<Spot>,
    switches: BTreeSet<SwitchId>,
    /// The rooms whose entering counts towards an objective.
    rooms: BTreeSet<RoomId>,
    lairs: BTreeMap<KindId, Vec<RoomId>>,
}

impl<'a> Relevance<'a> {
    /// For the first of `dungeons`, given those that follow it.
    pub(super) fn new(dungeons: &'a [Dungeon]) -> Self {
        let dungeon = &dungeons[0];
        let needed: BTreeSet<_> = dungeons.iter().flat_map(needed_items).collect();
        let named = (0..).zip(&dungeon.items).filter(|(_, item)| needed.contains(&*item.name));
        let items = named.map(|(id, _)| ItemId(id)).collect();
        let (chests, doors, switches, rooms, lairs) = Default::default();
        let mut relevance = Self { dungeon, items, chests, doors, switches, rooms, lairs };
        relevance.note_rooms();
        relevance.note_objectives();
        relevance
    }

    fn note_rooms(&mut self) {
        for (id, room) in self.dungeon.each_room() {
            for (at, fixture) in &room.fixtures {
                if let Fixture::Chest { contents, .. } = fixture
                    && contents.iter().any(|item| self.items.contains(item))
                {
                    self.chests.insert(Spot::new(id, *at));
                }
            }
            for (at, door) in &room.doors {
                self.switches.extend(door.links.iter().map(|link| link.switch));
                if door.key.is_some_and(|key| !self.dungeon.item(key).reusable) {
                    self.doors.insert(Spot::new(id, *at));
                }
            }
        }
    }

    fn note_objectives(&mut self) {
        for objective in &self.dungeon.objectives {
            match objective.goal {
                Goal::Collect(_) => {}
                Goal::Reach(room) => drop(self.rooms.insert(room)),
                Goal::Defeat(kind) => {
                    let rooms = self.dungeon.each_room();
                    let lairs = rooms.filter(|(_, room)| room.enemies.values().any(|k| *k == kind));
                    let lairs: Vec<_> = lairs.map(|(id, _)| id).collect();
                    self.rooms.extend(&lairs);
                    self.lairs.insert(kind, lairs);
                }
            }
        }
    }

    /// Whether the hero can put off winning, by leaving an enemy alive, and look around first.
    pub(super) fn can_linger(&self) -> bool {
        !self.lairs.is_empty()
    }

    /// Whether entering a room counts towards an objective.
    pub(super) fn is_goal_room(&self, room: RoomId) -> bool {
        self.rooms.contains(&room)
    }

    /// The progress after a move, unless nothing that matters has changed.
    pub(super) fn after(&self, before: &Progress, from: Spot, planned: &Move) -> Option<Progress> {
        let is_new = |mark| self.matters(mark) && !before.has(mark);
        let changes = match *planned {
            Move::Walk { ref plates, .. } => plates.iter().any(|plate| is_new(Mark::On(plate.1))),
            Move::Through { to, .. } => {
                is_new(Mark::Unlocked(from)) || is_new(Mark::Visited(to.room))
            }
            Move::Open(chest) => is_new(Mark::Opened(chest)),
            Move::Pull(_, switch) => self.matters(Mark::On(switch)),
            Move::Blocked | Move::Refused(_) | Move::Attack(_) | Move::Read(_) => false,
        };
        changes.then(|| {
            let mut after = before.clone();
            after.apply(self.dungeon, from, planned);
            self.settle(after)
        })
    }

    /// The progress of a hero who has just come to the dungeon.
    pub(super) fn at_start(&self, items: &[ItemId]) -> Progress {
        let mut progress = Progress::new(items.to_vec());
        progress.set(Mark::Visited(self.dungeon.start.room), true);
        self.settle(progress)
    }

    fn settle(&self, mut progress: Progress) -> Progress {
        progress.meet_objectives(self.dungeon, |progress, kind| {
            self.lairs[&kind].iter().all(|room| progress.has(Mark::Visited(*room)))
        });
        progress.keep(|mark| self.matters(mark), |item| self.items.contains(&item));
        progress
    }

    fn matters(&self, mark: Mark) -> bool {
        match mark {
            Mark::Opened(chest) => self.chests.contains(&chest),
            Mark::Unlocked(door) => self.doors.contains(&door),
            Mark::On(switch) => self.switches.contains(&switch),
            Mark::Visited(room) => self.is_goal_room(room),
            Mark::Met(_) => true,
        }
    }
}

/// The names of a dungeon's keys, and of the items that its objectives ask for.
pub(super) fn needed_items(dungeon: &Dungeon) -> impl Iterator<Item = &str> {
    let collected = dungeon.objectives.iter().filter_map(|objective| match objective.goal {
        Goal::Collect(item) => Some(item),
        _ => None,
    });
    dungeon.keys().chain(collected).map(|item| dungeon.item(item).name.as_str())
}
