use turnkey_grid::StateHash;
use turnkey_prison::Prison;

/// A game of either kind.
#[derive(Clone, Debug)]
pub enum Game {
    /// A prison to build and run.
    Prison(Box<Prison>),
}

impl Game {
    /// A fingerprint of all its saved state.
    pub fn hash(&self) -> StateHash {
        match self {
            Self::Prison(prison) => prison.hash(),
        }
    }
}

impl From<Prison> for Game {
    fn from(prison: Prison) -> Self {
        Self::Prison(Box::new(prison))
    }
}
