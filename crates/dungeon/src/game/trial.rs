//! Games that an editor sets up, to try a room out or to show what the checker found.

use std::sync::Arc;

use super::{Game, History};
use crate::{Spot, World};

#[doc(hidden)]
impl Game {
    /// A game at the start of one of a world's dungeons, with nothing carried.
    #[doc(hidden)]
    pub fn in_dungeon(world: Arc<World>, seed: u64, stage: usize) -> Self {
        Self::at_stage(world, seed, stage)
    }

    /// Moves the hero to a tile, or to the nearest free one. No earlier turn can be taken back.
    #[doc(hidden)]
    pub fn jump_to(&mut self, spot: Spot) {
        self.turn(&mut Vec::new()).jump(spot);
        self.frame.checkpoint = self.frame.now.clone();
        self.history = History::default();
    }

    /// Defeats the enemies in the hero's room and heals the hero, as the search of the map assumes.
    /// Tells whether there were any enemies.
    #[doc(hidden)]
    pub fn skip_combat(&mut self) -> bool {
        let had_enemies = !self.enemies().is_empty();
        self.turn(&mut Vec::new()).defeat_all();
        self.frame.now.life = self.full_life();
        had_enemies
    }
}
