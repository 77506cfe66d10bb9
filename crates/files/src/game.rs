use turnkey_grid::StateHash;
use turnkey_prison::Prison;

use crate::dungeon::Adventure;

/// A game of either kind. There will be no third.
#[derive(Clone, Debug)]
pub enum Game {
    /// A prison to build and run.
    Prison(Box<Prison>),
    /// A dungeon, or a world of them.
    Dungeon(Box<Adventure>),
}

impl Game {
    /// A fingerprint of all its saved state.
    pub fn hash(&self) -> StateHash {
        match self {
            Self::Prison(prison) => prison.hash(),
            Self::Dungeon(adventure) => adventure.game.state_hash(),
        }
    }
}

impl From<Adventure> for Game {
    fn from(adventure: Adventure) -> Self {
        Self::Dungeon(Box::new(adventure))
    }
}

impl From<Prison> for Game {
    fn from(prison: Prison) -> Self {
        Self::Prison(Box::new(prison))
    }
}
