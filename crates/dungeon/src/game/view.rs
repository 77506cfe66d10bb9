//! What a client may ask of a game.

use std::sync::Arc;

use turnkey_grid::{Point, StateHash};

use super::{Enemy, Game, Status};
use crate::rules::{Ground, Mark};
use crate::{Dungeon, Fixture, ItemId, Lock, Room, RoomId, Spot, SwitchId, World};

impl Game {
    /// What is being played.
    pub fn world(&self) -> &Arc<World> {
        &self.world
    }

    /// The current dungeon's place in the world, from 0.
    pub fn stage(&self) -> usize {
        self.stage
    }

    /// The current dungeon.
    pub fn dungeon(&self) -> &Dungeon {
        &self.world.dungeons()[self.stage]
    }

    /// The room that the hero is in.
    pub fn room(&self) -> &Room {
        self.dungeon().room(self.frame.now.hero.room)
    }

    /// Where the hero is.
    pub fn hero(&self) -> Spot {
        self.frame.now.hero
    }

    /// The seed that enemies roll from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The turns in which anything happened.
    pub fn turns(&self) -> u64 {
        self.frame.turns
    }

    /// A fingerprint of all that is saved.
    pub fn state_hash(&self) -> StateHash {
        StateHash::of(self)
    }

    /// A fingerprint of all that bears on what can happen next, apart from a retry. Unlike
    /// [`Self::state_hash`], it does not depend on how the game came to be so.
    #[doc(hidden)]
    pub fn position_hash(&self) -> StateHash {
        StateHash::of(&(self.stage, self.brought.0, &self.frame.now))
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        if self.frame.now.life == 0 {
            Status::Dead
        } else if !self.frame.now.progress.has_won(self.dungeon()) {
            Status::Playing
        } else if self.stage + 1 < self.world.dungeons().len() {
            Status::Cleared
        } else {
            Status::Won
        }
    }

    /// The hero's life.
    pub fn life(&self) -> u32 {
        self.frame.now.life
    }

    /// The life that potions heal up to.
    pub fn full_life(&self) -> u32 {
        self.frame.now.full_life(self.dungeon(), self.brought.0)
    }

    /// The damage of the hero's blows, with the best weapon held.
    pub fn strength(&self) -> u32 {
        self.frame.now.strength(self.dungeon())
    }

    /// What the hero's armour takes off each blow.
    pub fn armour(&self) -> u32 {
        self.frame.now.armour(self.dungeon())
    }

    /// Each item that the hero holds, and how many of it.
    pub fn items(&self) -> impl Iterator<Item = (ItemId, usize)> {
        self.frame.now.progress.items().chunk_by(|a, b| a == b).map(|same| (same[0], same.len()))
    }

    /// The potion to drink now: the smallest that heals fully, or else the largest.
    pub fn best_potion(&self) -> Option<ItemId> {
        let missing = self.full_life().saturating_sub(self.frame.now.life);
        let heal = |item: &ItemId| self.dungeon().item(*item).heal;
        let potions = self.items().map(|held| held.0).filter(|item| heal(item) > 0);
        potions.min_by_key(|item| (missing.saturating_sub(heal(item)), heal(item)))
    }

    /// The bow that [`Command::Shoot`](super::Command::Shoot) would use: the best that has arrows.
    pub fn bow(&self) -> Option<ItemId> {
        self.frame.now.bow(self.dungeon())
    }

    /// The bomb that [`Command::Throw`](super::Command::Throw) would use.
    pub fn bomb(&self) -> Option<ItemId> {
        self.frame.now.bomb(self.dungeon())
    }

    /// Whether there is a turn to take back, in a dungeon that allows it.
    pub fn can_take_back(&self) -> bool {
        self.history.start().is_some()
    }

    /// The turns for which the alarm will still sound.
    pub fn alarm(&self) -> u8 {
        self.frame.now.alarm
    }

    /// The living enemies in the hero's room, in the order that they act.
    pub fn enemies(&self) -> &[Enemy] {
        &self.frame.now.enemies
    }

    /// Each objective's text, and whether it has been met.
    pub fn objectives(&self) -> impl Iterator<Item = (String, bool)> {
        self.dungeon().objectives.iter().enumerate().map(|(index, objective)| {
            (self.dungeon().describe(objective), self.frame.now.progress.has(Mark::Met(index)))
        })
    }

    /// Whether the hero has been in a room.
    pub fn has_visited(&self, room: RoomId) -> bool {
        self.frame.now.progress.has(Mark::Visited(room))
    }

    /// Whether the chest on this tile is open, the lever pulled or the plate pressed.
    pub fn is_worked(&self, spot: Spot) -> bool {
        let now = &self.frame.now;
        match self.dungeon().room(spot.room).fixtures.get(&spot.at) {
            Some(Fixture::Lever(switch) | Fixture::Plate(switch)) => {
                now.progress.has(Mark::On(*switch))
            }
            Some(Fixture::HeldPlate(_)) => {
                let is_stood_on =
                    spot.room == now.hero.room && (spot == now.hero || now.has_enemy_at(spot.at));
                is_stood_on || self.ground_of(spot.room).block_at(spot.at).is_some()
            }
            _ => now.progress.has(Mark::Opened(spot)),
        }
    }

    /// Whether a switch is on.
    pub fn is_on(&self, switch: SwitchId) -> bool {
        self.frame.now.progress.is_on(switch)
    }

    /// The fixture on a tile, unless it is hidden, taken or broken.
    pub fn fixture(&self, spot: Spot) -> Option<&Fixture> {
        self.ground_of(spot.room).fixture(spot.at)
    }

    /// The tiles of a room's blocks.
    pub fn blocks(&self, room: RoomId) -> impl Iterator<Item = Point> {
        self.ground_of(room).blocks()
    }

    /// The items that lie in a room, whether they were put there or dropped, each with its tile.
    pub fn lying(&self, room: RoomId) -> impl Iterator<Item = (Point, ItemId)> {
        let ground = self.ground_of(room);
        let pickups =
            ground.room.fixtures.keys().filter_map(move |at| match ground.fixture(*at)? {
                Fixture::Pickup(items) => Some(items.iter().map(|item| (*at, *item))),
                _ => None,
            });
        let dropped = ground.progress.marks().iter().filter_map(move |mark| match *mark {
            Mark::Dropped(spot, item) if spot.room == room => Some((spot.at, item)),
            _ => None,
        });
        pickups.flatten().chain(dropped)
    }

    /// Whether the floor of a tile has crumbled into a pit. A block may have filled it since.
    pub fn has_crumbled(&self, spot: Spot) -> bool {
        self.frame.now.progress.has(Mark::Crumbled(spot))
    }

    /// Whether a block has filled the pit on a tile.
    pub fn is_filled(&self, spot: Spot) -> bool {
        self.frame.now.progress.has(Mark::Filled(spot))
    }

    /// Whether a room is dark, and the hero has no light.
    pub fn is_unlit(&self, room: RoomId) -> bool {
        self.ground_of(room).is_unlit()
    }

    /// How many more times the trade on this tile can be made.
    pub fn stock(&self, spot: Spot) -> usize {
        self.ground_of(spot.room).stock(spot.at)
    }

    /// What keeps the door on this tile shut, if anything does.
    pub fn lock(&self, door: Spot) -> Option<Lock> {
        self.ground_of(door.room).lock(door.at)
    }

    /// The first item that the door on this tile still needs, whether or not switches hold it too.
    pub fn needed_key(&self, door: Spot) -> Option<ItemId> {
        let ground = self.ground_of(door.room);
        ground.room.doors.get(&door.at)?.price().next().filter(|_| ground.is_locked(door.at))
    }

    pub(super) fn ground(&self) -> Ground<'_> {
        self.ground_of(self.frame.now.hero.room)
    }

    fn ground_of(&self, room: RoomId) -> Ground<'_> {
        Ground::new(self.dungeon(), &self.frame.now.progress, room)
    }
}
