//! What can affect winning. The checker forgets the rest, or every chest of potions and every
//! room entered would double the states.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_grid::Point;

use crate::rules::{Mark, Progress};
use crate::{Disguise, Dungeon, Fixture, Goal, Item, ItemId, KindId, Room, RoomId, Spot, SwitchId};

pub(super) struct Relevance<'a> {
    pub(super) dungeon: &'a Dungeon,
    /// What doors, objectives and useful trades want, here or in a later dungeon.
    pub(super) items: BTreeSet<ItemId>,
    switches: BTreeSet<SwitchId>,
    /// The chests, pickups and trades that give or take something that matters.
    pub(super) fixtures: BTreeSet<Spot>,
    /// Doors that spend an item. With reusable ones, holding them is all that counts.
    doors: BTreeSet<Spot>,
    /// The rooms whose entering counts towards an objective, or defeats an enemy that matters.
    rooms: BTreeSet<RoomId>,
    /// The enemies whose defeat matters, by room.
    pub(super) foes: BTreeMap<RoomId, Vec<Point>>,
    /// For each kind of enemy that an objective names, the marks that record the defeat of them
    /// all.
    lairs: BTreeMap<KindId, BTreeSet<Mark>>,
}

impl<'a> Relevance<'a> {
    /// For the first of `dungeons`, given those that follow it.
    pub(super) fn new(dungeons: &'a [Dungeon]) -> Self {
        let dungeon = &dungeons[0];
        let (items, switches) = (needed_items(dungeons), used_switches(dungeon));
        let (fixtures, doors, rooms, foes, lairs) = Default::default();
        let mut relevance = Self { dungeon, items, switches, fixtures, doors, rooms, foes, lairs };
        for objective in &dungeon.objectives {
            match objective.goal {
                Goal::Reach(room) => _ = relevance.rooms.insert(room),
                Goal::Defeat(kind) => _ = relevance.lairs.insert(kind, BTreeSet::new()),
                Goal::Collect(_) | Goal::Switches(_) => {}
            }
        }
        dungeon.each_room().for_each(|(id, room)| relevance.note_room(id, room));
        relevance
    }

    fn note_room(&mut self, id: RoomId, room: &Room) {
        let dungeon = self.dungeon;
        for (at, fixture) in &room.fixtures {
            if is_useful(fixture, &self.items, &self.switches) {
                self.fixtures.insert(Spot::new(id, *at));
            }
        }
        for (at, door) in &room.doors {
            if door.price().any(|item| !dungeon.item(item).reusable) {
                self.doors.insert(Spot::new(id, *at));
            }
        }
        let is_arena = room.cleared.is_some_and(|switch| self.switches.contains(&switch));
        for (at, kind) in &room.enemies {
            let spot = Spot::new(id, *at);
            let mark = self.defeat_mark(spot);
            let is_quarry = self.lairs.get_mut(kind).map(|marks| marks.insert(mark)).is_some();
            let is_useful = dungeon.drops(spot).any(|item| self.items.contains(&item))
                || dungeon.death_switches(spot).any(|switch| self.switches.contains(&switch));
            if is_quarry || is_useful || is_arena {
                self.rooms.insert(id);
                self.foes.entry(id).or_default().push(*at);
            }
        }
    }

    /// The mark that records an enemy's defeat. Entering its room is enough, unless switches decide
    /// whether the enemy is there.
    pub(super) fn defeat_mark(&self, enemy: Spot) -> Mark {
        let post = self.dungeon.room(enemy.room).posts.get(&enemy.at);
        match post.is_some_and(|post| !post.shown.is_empty()) {
            true => Mark::Defeated(enemy),
            false => Mark::Visited(enemy.room),
        }
    }

    /// Whether the hero can put off winning, by leaving an enemy alive, and look around first.
    pub(super) fn can_delay_win(&self) -> bool {
        !self.lairs.is_empty()
    }

    /// Whether entering a room matters in itself.
    pub(super) fn is_goal_room(&self, room: RoomId) -> bool {
        self.rooms.contains(&room)
    }

    pub(super) fn uses(&self, switch: SwitchId) -> bool {
        self.switches.contains(&switch)
    }

    /// Meets what objectives it can, and forgets all that cannot matter.
    pub(super) fn tidy(&self, progress: &mut Progress) {
        progress.meet_objectives(self.dungeon, |progress, kind| {
            self.lairs[&kind].iter().all(|mark| progress.has(*mark))
        });
        progress.keep_marks(|mark| self.matters(mark));
        progress.keep_items(|item| self.items.contains(&item));
    }

    fn matters(&self, mark: Mark) -> bool {
        match mark {
            Mark::Opened(spot) | Mark::Traded(spot) => self.fixtures.contains(&spot),
            Mark::Unlocked(door) => self.doors.contains(&door),
            Mark::On(switch) | Mark::Held(switch, _) => self.uses(switch),
            Mark::Visited(room) => self.is_goal_room(room),
            Mark::Dropped(_, item) => self.items.contains(&item),
            // With a light, a secret door works alike whether or not it has been found.
            Mark::Discovered(door) => self.dungeon.room(door.room).dark,
            Mark::Robbed(_) => false,
            Mark::Met(_) | Mark::Broken(_) | Mark::Defeated(_) | Mark::Passed(_) => true,
            Mark::Block(..) | Mark::Filled(_) | Mark::Crumbled(_) => true,
        }
    }
}

/// The switches that anything depends on.
fn used_switches(dungeon: &Dungeon) -> BTreeSet<SwitchId> {
    let links = dungeon.rooms.iter().flat_map(Room::links).map(|link| link.switch);
    links.chain(dungeon.groups.iter().flatten().copied()).collect()
}

fn is_useful(fixture: &Fixture, items: &BTreeSet<ItemId>, switches: &BTreeSet<SwitchId>) -> bool {
    let wants = fixture.trade().into_iter().flat_map(|trade| &trade.wants);
    fixture.items().iter().chain(wants).any(|item| items.contains(item))
        || fixture.switch().is_some_and(|switch| switches.contains(&switch))
}

/// The items of the first of `dungeons` that matter in it or in a later one.
pub(super) fn needed_items(dungeons: &[Dungeon]) -> BTreeSet<ItemId> {
    let (mut names, mut items) = (BTreeSet::new(), BTreeSet::new());
    for dungeon in dungeons.iter().rev() {
        let later = dungeon.each_item().filter(|(_, item)| names.contains(&item.name));
        items = later.map(|(id, _)| id).collect();
        add_needed_items(dungeon, &mut items);
        names.extend(items.iter().map(|item| &dungeon.item(*item).name));
    }
    items
}

fn add_needed_items(dungeon: &Dungeon, items: &mut BTreeSet<ItemId>) {
    let switches = used_switches(dungeon);
    let fixtures = || dungeon.rooms.iter().flat_map(|room| room.fixtures.values());
    let mut doors = dungeon.rooms.iter().flat_map(|room| room.doors.values());
    let has_cracks = fixtures().any(|fixture| matches!(fixture, Fixture::Rubble(_)))
        || doors.any(|door| door.disguise == Some(Disguise::Cracked));
    let is_dark = dungeon.rooms.iter().any(|room| room.dark);
    let is_tool = |item: &Item| {
        item.blast > 0 && has_cracks
            || item.light && is_dark
            || item.switch.is_some_and(|switch| switches.contains(&switch))
    };
    items.extend(dungeon.each_item().filter(|(_, item)| is_tool(item)).map(|(id, _)| id));
    items.extend(dungeon.keys());
    items.extend(dungeon.objectives.iter().filter_map(|objective| match objective.goal {
        Goal::Collect(item) => Some(item),
        _ => None,
    }));
    let mut trades: Vec<_> = fixtures().filter(|fixture| fixture.trade().is_some()).collect();
    while let Some(index) = trades.iter().position(|fixture| is_useful(fixture, items, &switches)) {
        items.extend(trades.swap_remove(index).trade().into_iter().flat_map(|trade| &trade.wants));
    }
    // With its bow, the hero can shoot away an item that is needed.
    let is_bow = |item: &Item| item.shot > 0 && item.ammo.is_some_and(|ammo| items.contains(&ammo));
    let bows: Vec<_> =
        dungeon.each_item().filter(|(_, item)| is_bow(item)).map(|(id, _)| id).collect();
    items.extend(bows);
}
