//! What a client may ask of a game.

use std::sync::Arc;

use turnkey_grid::{Point, StateHash};

use super::{Enemy, Game, Status};
use crate::progress::Mark;
use crate::{Dungeon, Fixture, Item, ItemId, Lock, Room, RoomId, Spot, World, moves};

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
        self.dungeon().room(self.now.hero.room)
    }

    /// Where the hero is.
    pub fn hero(&self) -> Spot {
        self.now.hero
    }

    /// The seed that enemies roll from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The turns in which anything happened.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// A fingerprint of all that is saved.
    pub fn state_hash(&self) -> StateHash {
        StateHash::of(self)
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        if self.now.life == 0 {
            Status::Dead
        } else if !self.now.progress.has_won(self.dungeon()) {
            Status::Playing
        } else if self.stage + 1 < self.world.dungeons().len() {
            Status::Cleared
        } else {
            Status::Won
        }
    }

    /// The hero's life.
    pub fn life(&self) -> u32 {
        self.now.life
    }

    /// The life that potions heal up to.
    pub fn full_life(&self) -> u32 {
        self.dungeon().life.max(self.brought.0)
    }

    /// The damage of the hero's blows, with the best weapon held.
    pub fn strength(&self) -> u32 {
        let weapon = self.held().map(|item| item.strength).max();
        self.dungeon().strength.saturating_add(weapon.unwrap_or(0))
    }

    /// What the hero's armour takes off each blow.
    pub fn armour(&self) -> u32 {
        self.held().fold(0, |sum, item| sum.saturating_add(item.armour))
    }

    /// Each item that the hero holds, and how many of it.
    pub fn items(&self) -> impl Iterator<Item = (ItemId, usize)> {
        self.now.progress.items().chunk_by(|a, b| a == b).map(|same| (same[0], same.len()))
    }

    /// The potion to drink now: the smallest that heals fully, or else the largest.
    pub fn best_potion(&self) -> Option<ItemId> {
        let missing = self.full_life().saturating_sub(self.now.life);
        let heal = |item: &ItemId| self.dungeon().item(*item).heal;
        let potions = self.items().map(|held| held.0).filter(|item| heal(item) > 0);
        potions.min_by_key(|item| (missing.saturating_sub(heal(item)), heal(item)))
    }

    /// The living enemies in the hero's room, in the order that they act.
    pub fn enemies(&self) -> &[Enemy] {
        self.now.enemies.get(&self.now.hero.room).map_or(&[], |enemies| enemies)
    }

    /// The tiles that an enemy which has taken aim will attack on its next turn.
    pub fn threatened_by(&self, enemy: &Enemy) -> Vec<Point> {
        let Some(dir) = enemy.aim else { return Vec::new() };
        let reach = self.dungeon().kind(enemy.kind).reach();
        enemy.line(self.room(), dir, reach, &self.enemy_tiles()).collect()
    }

    /// Each objective's text, and whether it has been met.
    pub fn objectives(&self) -> impl Iterator<Item = (String, bool)> {
        self.dungeon().objectives.iter().enumerate().map(|(index, objective)| {
            (self.dungeon().describe(objective), self.now.progress.has(Mark::Met(index)))
        })
    }

    /// Whether the hero has been in a room.
    pub fn has_visited(&self, room: RoomId) -> bool {
        self.now.progress.has(Mark::Visited(room))
    }

    /// Whether the chest on this tile is open, the lever pulled or the plate pressed.
    pub fn is_worked(&self, spot: Spot) -> bool {
        self.now.progress.has(match self.dungeon().room(spot.room).fixtures.get(&spot.at) {
            Some(Fixture::Lever(switch) | Fixture::Plate(switch)) => Mark::On(*switch),
            _ => Mark::Opened(spot),
        })
    }

    /// What keeps the door on this tile shut, if anything does.
    pub fn lock(&self, door: Spot) -> Option<Lock> {
        moves::lock(self.dungeon(), &self.now.progress, door)
    }

    /// The key that the door on this tile still needs, whether or not switches hold it too.
    pub fn needed_key(&self, door: Spot) -> Option<ItemId> {
        moves::needed_key(self.dungeon(), &self.now.progress, door)
    }

    fn held(&self) -> impl Iterator<Item = &Item> {
        self.items().map(|(item, _)| self.dungeon().item(item))
    }
}
