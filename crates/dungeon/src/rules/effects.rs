//! Carries out a planned move, and reports its events.

use turnkey_grid::{Dir, Point};

use super::{Ground, Lock, Mark, Move, Progress, Walk};
use crate::{Actor, Disguise, Dungeon, Event, Fixture, ItemId, RoomId, Spot, SwitchId, TileType};

/// Changes progress, and adds an event for each change that the player would see.
pub(crate) struct Effects<'a> {
    pub(crate) dungeon: &'a Dungeon,
    pub(crate) progress: &'a mut Progress,
    pub(crate) events: &'a mut Vec<Event>,
}

impl Effects<'_> {
    /// Sets the switches that are on from the start. `stands` tells which tiles hold an enemy.
    pub(crate) fn begin(&mut self, stands: impl Fn(&Progress, Spot) -> bool) {
        let dungeon = self.dungeon;
        let brought: Vec<_> = self.progress.held().collect();
        brought.into_iter().for_each(|item| self.turn_on(dungeon.item(item).switch));
        for (id, _) in dungeon.each_room() {
            let before = self.progress.clone();
            self.weigh(id, |at| stands(&before, Spot::new(id, at)));
        }
    }

    /// Carries out a move as far as its destination, if it has one, and returns where the hero is.
    pub(crate) fn apply(&mut self, from: Spot, dir: Dir, planned: &Move) -> Point {
        let spot = |at| Spot::new(from.room, at);
        match *planned {
            Move::Blocked => self.events.push(Event::Bumped { dir }),
            Move::Unseen => self.events.push(Event::Groped { dir }),
            Move::Refused(lock) => {
                if lock != Lock::Cracked {
                    self.discover(from);
                }
                self.events.push(Event::Refused { dir, lock });
            }
            Move::Read(at) => self.events.push(Event::Read { sign: spot(at), dir }),
            Move::Attack(_) => {}
            Move::Open(at) => self.open(spot(at), dir),
            Move::Pull(at, switch) => {
                self.progress.toggle(Mark::On(switch));
                self.events.push(Event::Pulled {
                    at,
                    dir,
                    on: self.progress.has(Mark::On(switch)),
                });
            }
            Move::Talk { at, trades } => self.talk(spot(at), dir, trades),
            Move::Blast { at, bomb } => {
                self.pay([bomb]);
                self.events.push(Event::Blasted { from: from.at, at, dir, tiles: vec![at] });
                self.shatter(spot(at));
            }
            Move::Through { unlocks, .. } => self.pass(from, unlocks),
            Move::Walk(ref walk) => return self.walk(from, dir, walk),
        }
        from.at
    }

    fn open(&mut self, chest: Spot, dir: Dir) {
        let fixture = self.dungeon.room(chest.room).fixtures.get(&chest.at);
        let Some(&Fixture::Chest { ref contents, trap, switch }) = fixture else { return };
        self.progress.set(Mark::Opened(chest), true);
        self.events.push(Event::Opened { at: chest.at, dir, empty: contents.is_empty() });
        self.events.extend((trap > 0).then_some(Event::Trapped { at: chest.at, damage: trap }));
        self.give(chest.at, contents);
        self.turn_on(switch);
    }

    fn talk(&mut self, spot: Spot, dir: Dir, traded: bool) {
        self.events.push(Event::Talked { to: spot, dir, traded });
        let trade = self.dungeon.room(spot.room).fixtures.get(&spot.at).and_then(Fixture::trade);
        if let Some(trade) = trade.filter(|_| traded) {
            self.progress.add(Mark::Traded(spot));
            self.pay(trade.wants.iter().copied());
            self.give(spot.at, &trade.gives);
            self.turn_on(trade.switch);
        }
    }

    fn pass(&mut self, from: Spot, unlocks: bool) {
        self.discover(from);
        let door = self.dungeon.room(from.room).doors.get(&from.at).filter(|_| unlocks);
        if let Some((door, key)) = door.and_then(|door| Some((door, door.price().next()?))) {
            self.progress.set(Mark::Unlocked(from), true);
            self.pay(door.price());
            self.events.push(Event::Unlocked { at: from.at, key, door: from });
        }
    }

    fn walk(&mut self, from: Spot, dir: Dir, walk: &Walk) -> Point {
        let (room, next) = (self.dungeon.room(from.room), from.at.step(dir));
        let spot = |at| Spot::new(from.room, at);
        if let Some(push) = walk.push {
            self.progress.toggle(Mark::Block(spot(next), push.number));
            match push.fills {
                true => self.progress.set(Mark::Filled(spot(push.to)), true),
                false => self.progress.toggle(Mark::Block(spot(push.to), push.number)),
            }
            self.events.push(Event::Pushed { from: next, to: push.to, dir, filled: push.fills });
        }
        let slid = room.is(next, TileType::Ice);
        self.events.push(Event::Moved { who: Actor::Hero, from: from.at, to: walk.to, dir, slid });
        walk.finds.iter().for_each(|at| self.take(spot(*at)));
        for &(at, switch) in &walk.plates {
            self.turn_on(Some(switch));
            self.events.push(Event::Pressed { at });
        }
        if walk.fell {
            let damage = self.dungeon.pit_damage;
            self.events.push(Event::Fell { at: walk.to, back_to: from.at, damage });
            return from.at;
        }
        if room.is(from.at, TileType::Crumbling) && !self.progress.has(Mark::Crumbled(from)) {
            self.progress.set(Mark::Crumbled(from), true);
            self.events.push(Event::Crumbled { at: from.at });
        }
        walk.to
    }

    /// Puts a room that the hero has left for another as it will stay, and tells whether it was reset.
    pub(crate) fn leave(&mut self, id: RoomId, enemy_at: impl Fn(Point) -> bool) -> bool {
        self.weigh(id, &enemy_at);
        let room = self.dungeon.room(id);
        let is_on = |switch: &SwitchId| self.progress.is_on(*switch);
        let is_solved = !room.solved_by.is_empty() && room.solved_by.iter().all(is_on);
        let is_changed = || self.progress.marks().iter().any(|mark| mark.puzzle_room() == Some(id));
        let resets = room.resets && !is_solved && is_changed();
        if resets {
            self.progress.keep_marks(|mark| mark.puzzle_room() != Some(id));
            self.weigh(id, enemy_at);
        }
        resets
    }

    /// Lets the hero, who has just been put on a tile, find what is there.
    pub(crate) fn arrive(&mut self, spot: Spot) {
        self.progress.set(Mark::Visited(spot.room), true);
        self.discover(spot);
        self.take(spot);
    }

    /// Works out which switches the plates of a room hold on. `stands` tells where somebody is.
    ///
    /// A plate may show another, or a block. Starting with none held and only ever adding gives the
    /// same answer every time, even if a plate hides itself.
    pub(crate) fn weigh(&mut self, id: RoomId, stands: impl Fn(Point) -> bool) {
        if Ground::new(self.dungeon, self.progress, id).held_plates().next().is_none() {
            return;
        }
        let is_own = |mark| matches!(mark, Mark::Held(_, room) if room == id);
        let pressed = |progress: &Progress| -> Vec<_> {
            let ground = Ground::new(self.dungeon, progress, id);
            let is_pressed =
                |at| (stands(at) || ground.block_at(at).is_some()) && ground.fixture(at).is_some();
            let plates = ground.held_plates().filter(|plate| is_pressed(plate.0));
            plates.map(|plate| Mark::Held(plate.1, id)).collect()
        };
        if self.dungeon.room(id).conditions().next().is_none() {
            let pressed = pressed(self.progress);
            self.progress.keep_marks(|mark| !is_own(mark) || pressed.contains(&mark));
            return pressed.into_iter().for_each(|mark| self.progress.set(mark, true));
        }
        let mut after = self.progress.clone();
        after.keep_marks(|mark| !is_own(mark));
        while let Some(mark) = pressed(&after).into_iter().find(|mark| !after.has(*mark)) {
            after.set(mark, true);
        }
        if after != *self.progress {
            *self.progress = after;
        }
    }

    /// Turns on the switches of the enemy that started on a tile, and leaves its drops `at` another.
    pub(crate) fn defeat(&mut self, enemy: Spot, at: Point) {
        let dungeon = self.dungeon;
        dungeon.death_switches(enemy).for_each(|switch| self.turn_on(Some(switch)));
        if !self.progress.has(Mark::Robbed(enemy)) {
            let spot = Spot::new(enemy.room, at);
            dungeon.drops(enemy).for_each(|item| self.progress.add(Mark::Dropped(spot, item)));
        }
    }

    /// Breaks the rubble or the cracked wall on a tile, if there is any.
    pub(crate) fn shatter(&mut self, spot: Spot) {
        let ground = Ground::new(self.dungeon, self.progress, spot.room);
        let is_rubble = matches!(ground.fixture(spot.at), Some(Fixture::Rubble(_)));
        if is_rubble || ground.lock(spot.at) == Some(Lock::Cracked) {
            self.progress.set(Mark::Broken(spot), true);
            self.events.push(Event::Broke { at: spot.at, wall: !is_rubble });
        }
    }

    pub(crate) fn give(&mut self, at: Point, items: &[ItemId]) {
        let dungeon = self.dungeon;
        self.progress.gain(items);
        for same in items.chunk_by(|a, b| a == b && dungeon.item(*a).plural.is_some()) {
            self.events.push(Event::Found { at, item: same[0], count: same.len() });
            self.turn_on(dungeon.item(same[0]).switch);
        }
    }

    pub(crate) fn pay(&mut self, price: impl IntoIterator<Item = ItemId>) {
        let spent = price.into_iter().filter(|item| !self.dungeon.item(*item).reusable);
        spent.for_each(|item| self.progress.spend(item));
    }

    pub(crate) fn turn_on(&mut self, switch: Option<SwitchId>) {
        switch.into_iter().for_each(|switch| self.progress.set(Mark::On(switch), true));
    }

    fn take(&mut self, spot: Spot) {
        let ground = Ground::new(self.dungeon, self.progress, spot.room);
        if !ground.has_items(spot.at) {
            return;
        }
        let pickup = ground.fixture(spot.at).filter(|one| matches!(one, Fixture::Pickup(_)));
        let (is_pickup, mut items) =
            (pickup.is_some(), pickup.map_or(&[][..], Fixture::items).to_vec());
        for mark in self.progress.dropped_at(spot) {
            if let Mark::Dropped(_, item) = mark {
                items.push(*item);
            }
        }
        self.progress.keep_marks(|mark| !matches!(mark, Mark::Dropped(on, _) if on == spot));
        if is_pickup {
            self.progress.set(Mark::Opened(spot), true);
        }
        self.give(spot.at, &items);
    }

    fn discover(&mut self, spot: Spot) {
        let door = self.dungeon.room(spot.room).doors.get(&spot.at);
        let is_secret = door.is_some_and(|door| {
            door.disguise == Some(Disguise::Secret) && self.progress.meets(&door.shown)
        });
        if is_secret && !self.progress.has(Mark::Discovered(spot)) {
            self.progress.set(Mark::Discovered(spot), true);
            self.events.push(Event::Discovered { at: spot.at });
        }
    }
}
