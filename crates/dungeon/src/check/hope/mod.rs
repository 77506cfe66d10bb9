//! What a hero might still do if everything went their way.
//!
//! Here no key is ever spent, nothing hurts, ice stops where the hero likes, and no block or enemy is
//! in the way. It takes one pass over the dungeon, and what it rules out no play of the real game can do.

mod obstacles;

use std::collections::{BTreeMap, BTreeSet};

use turnkey_grid::{Dir, Point};

use super::Findings;
use super::pushes::{Pushes, Weights};
use super::workers::{Workers, is_meant_to_be_worked};
use crate::rules::{Ground, Mark, Progress};
use crate::{Dungeon, Fixture, Goal, ItemId, RoomId, Spot, SwitchId, TileType};

/// What all questions about one dungeon share.
pub(super) struct Hope<'a> {
    dungeon: &'a Dungeon,
    /// Whether an enemy counts as defeated as soon as the hero is in its room.
    ignores_enemies: bool,
    pub(super) workers: Workers,
    pub(super) pushes: Pushes<'a>,
}

/// Something that the hero has come up to, and may yet get past or work.
#[derive(Clone, Copy)]
enum Chance {
    Tile(Spot),
    Door(Spot),
    Fixture(Spot),
    Enemy(Spot),
}

/// All that might be reached from one state.
pub(super) struct Prospect<'a> {
    hope: &'a Hope<'a>,
    progress: &'a Progress,
    sealed: &'a [Spot],
    tiles: BTreeMap<RoomId, Vec<bool>>,
    items: BTreeSet<ItemId>,
    on: BTreeSet<SwitchId>,
    defeated: BTreeSet<Spot>,
    chances: Vec<Chance>,
}

impl<'a> Hope<'a> {
    pub(super) fn new(dungeon: &'a Dungeon) -> Self {
        Self {
            dungeon,
            ignores_enemies: false,
            workers: Workers::of(dungeon),
            pushes: Pushes::new(dungeon),
        }
    }

    /// For the search of the map, whose progress leaves out the hero's weapons.
    pub(super) fn of_map(dungeon: &'a Dungeon) -> Self {
        Self { ignores_enemies: true, ..Self::new(dungeon) }
    }

    /// What might be reached from a state without the `sealed` doors.
    pub(super) fn from<'b>(
        &'b self,
        progress: &'b Progress,
        hero: Spot,
        sealed: &'b [Spot],
    ) -> Prospect<'b> {
        let (tiles, items, on, defeated, chances) = Default::default();
        let mut prospect =
            Prospect { hope: self, progress, sealed, tiles, items, on, defeated, chances };
        prospect.begin(hero);
        loop {
            let (chances, on) = (std::mem::take(&mut prospect.chances), prospect.on.len());
            let count = chances.len();
            let left: Vec<_> =
                chances.into_iter().filter(|chance| !prospect.take(*chance)).collect();
            let is_stuck = left.len() == count && prospect.on.len() == on;
            prospect.chances.extend(left);
            if is_stuck {
                return prospect;
            }
        }
    }
}

impl Prospect<'_> {
    pub(super) fn has_room(&self, room: RoomId) -> bool {
        self.tiles.contains_key(&room) || self.progress.has(Mark::Visited(room))
    }

    /// The objectives that no play can meet, by their place in the list.
    pub(super) fn unmet(&self) -> Vec<usize> {
        let dungeon = self.hope.dungeon;
        let is_possible = |goal| match goal {
            Goal::Collect(item) => self.items.contains(&item),
            Goal::Reach(room) => self.has_room(room),
            Goal::Defeat(kind) => dungeon.each_room().all(|(id, room)| {
                let mut placed = room.enemies.iter().filter(|(_, placed)| **placed == kind);
                placed.all(|(at, _)| self.defeated.contains(&Spot::new(id, *at)))
            }),
            Goal::Switches(group) => {
                self.might_hold(dungeon.group(group).iter().copied(), Weights::BlocksAndHero)
            }
        };
        let is_unmet = |index: &usize| {
            !self.progress.has(Mark::Met(*index)) && !is_possible(dungeon.objectives[*index].goal)
        };
        (0..dungeon.objectives.len()).filter(is_unmet).collect()
    }

    pub(super) fn unreached_rooms(&self) -> Vec<RoomId> {
        self.hope.dungeon.each_room().map(|room| room.0).filter(|id| !self.has_room(*id)).collect()
    }

    /// The rooms, fixtures and keys that no play gets to.
    pub(super) fn unreached(&self) -> Findings {
        let dungeon = self.hope.dungeon;
        let mut findings =
            Findings { unreached_rooms: self.unreached_rooms(), ..Findings::default() };
        for (id, room) in dungeon.each_room() {
            for (at, fixture) in &room.fixtures {
                let spot = Spot::new(id, *at);
                let is_cut_off = || !self.has_room(id) || !self.might_use(spot, fixture);
                // To hear a character out, the hero need not be able to pay.
                let is_heard = fixture.trade().is_some() && self.is_beside(spot);
                let is_fault =
                    is_meant_to_be_worked(room, *at, fixture) && !is_heard && is_cut_off();
                findings
                    .unreached_fixtures
                    .extend((is_fault && !self.progress.has(Mark::Opened(spot))).then_some(spot));
            }
        }
        let keys: BTreeSet<_> = dungeon.keys().collect();
        findings.unreached_keys.extend(keys.difference(&self.items));
        findings
    }

    fn begin(&mut self, hero: Spot) {
        let (dungeon, progress) = (self.hope.dungeon, self.progress);
        self.gain(progress.held());
        self.on.extend(
            (0..dungeon.switches.len() as u16).map(SwitchId).filter(|one| progress.is_on(*one)),
        );
        self.on.extend(dungeon.alarm_switch);
        for mark in progress.marks() {
            if let Mark::Dropped(_, item) = mark {
                self.gain([*item]);
            }
        }
        for (id, room) in dungeon.each_room() {
            let is_weighed = |at| !room.enemies.is_empty() || room.blocks.contains_key(&at);
            let plates = self.ground(id).held_plates().filter(|plate| is_weighed(plate.0));
            self.on.extend(plates.map(|plate| plate.1).collect::<Vec<_>>());
            if progress.has(Mark::Visited(id)) {
                room.enemies.keys().for_each(|at| self.defeat(Spot::new(id, *at)));
            }
        }
        self.flood(hero);
        if dungeon.kinds.iter().flat_map(|kind| kind.forms()).any(|kind| kind.catches) {
            self.flood(dungeon.start);
        }
    }

    fn ground(&self, room: RoomId) -> Ground<'_> {
        Ground::new(self.hope.dungeon, self.progress, room)
    }

    pub(super) fn has_tile(&self, spot: Spot) -> bool {
        let index = self.hope.dungeon.room(spot.room).index(spot.at);
        self.tiles.get(&spot.room).zip(index).is_some_and(|(tiles, index)| tiles[index])
    }

    fn is_beside(&self, spot: Spot) -> bool {
        let room = self.hope.dungeon.room(spot.room);
        let mut beside = Dir::ALL.into_iter().filter_map(|dir| room.beyond(spot.at, dir));
        self.has_tile(spot) || beside.any(|at| self.has_tile(Spot::new(spot.room, at)))
    }

    /// Reaches a tile, and all that plain steps lead to from it.
    fn flood(&mut self, from: Spot) {
        let (room, spot) =
            (self.hope.dungeon.room(from.room), |at: &Point| Spot::new(from.room, *at));
        let tiles = self.tiles.entry(from.room).or_insert_with(|| {
            let is_live = |one: &Fixture| {
                one.switch().is_some() || !one.items().is_empty() || one.destination().is_some()
            };
            let fixtures = room.fixtures.iter().filter(|(_, fixture)| is_live(fixture));
            self.chances.extend(fixtures.map(|(at, _)| Chance::Fixture(spot(at))));
            self.chances.extend(room.doors.keys().map(spot).map(Chance::Door));
            self.chances.extend(room.enemies.keys().map(spot).map(Chance::Enemy));
            self.on.extend(room.cleared);
            vec![false; room.rect().area() as usize]
        });
        room.flood(from.at, tiles, |to| {
            let is_plain = !room.is(to, TileType::Pit)
                && !room.is(to, TileType::Crumbling)
                && !room.fixtures.get(&to).is_some_and(Fixture::blocks);
            if !is_plain && room.might_stand(to) {
                self.chances.push(Chance::Tile(spot(&to)));
            }
            is_plain
        });
    }

    /// Tries to get past an obstacle or to work a fixture. Returns true if it need not be tried
    /// again.
    fn take(&mut self, chance: Chance) -> bool {
        let dungeon = self.hope.dungeon;
        match chance {
            Chance::Tile(spot) if self.might_cross(spot) => self.flood(spot),
            Chance::Door(spot) => {
                let door = &dungeon.room(spot.room).doors[&spot.at];
                if !self.might_pass(spot, door) {
                    return false;
                }
                self.flood(door.to);
            }
            Chance::Fixture(spot) => {
                let fixture = &dungeon.room(spot.room).fixtures[&spot.at];
                if !self.might_use(spot, fixture) {
                    return false;
                }
                self.gain(fixture.items().iter().copied());
                self.on.extend(fixture.switch());
                fixture.destination().into_iter().for_each(|to| self.flood(to));
            }
            Chance::Enemy(spot) if self.might_defeat(spot) => self.defeat(spot),
            Chance::Tile(_) | Chance::Enemy(_) => return false,
        }
        true
    }

    fn gain(&mut self, items: impl IntoIterator<Item = ItemId>) {
        for item in items {
            self.items.insert(item);
            self.on.extend(self.hope.dungeon.item(item).switch);
        }
    }

    fn defeat(&mut self, enemy: Spot) {
        let dungeon = self.hope.dungeon;
        self.defeated.insert(enemy);
        self.gain(dungeon.drops(enemy));
        self.on.extend(dungeon.death_switches(enemy));
    }
}
