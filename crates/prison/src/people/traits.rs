//! The traits of one prisoner.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};
use turnkey_grid::Rng;

use crate::content::Trait;

const _: () = assert!(Trait::ALL.len() <= u32::BITS as usize);

/// A bit for each of up to 32 traits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct TraitSet(u32);

impl TraitSet {
    /// Up to three of the first `choices` traits. Nobody is both volatile and stoic.
    pub(super) fn drawn(rng: &mut Rng, choices: u32) -> Self {
        let drawn = Self((0..3).fold(0, |bits, _| bits | 1 << rng.below(choices)));
        Self(drawn.0 & !(u32::from(drawn.contains(Trait::Volatile)) << Trait::Stoic as u32))
    }

    pub(super) fn contains(self, character: Trait) -> bool {
        self.0 >> character as u32 & 1 == 1
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Trait> {
        Trait::ALL.iter().copied().filter(move |character| self.contains(*character))
    }
}

/// The first release had eight traits in a byte, and those keep the hash that they had then.
impl Hash for TraitSet {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match u8::try_from(self.0) {
            Ok(byte) => byte.hash(hasher),
            Err(_) => self.0.hash(hasher),
        }
    }
}

#[cfg(test)]
mod tests {
    use turnkey_grid::StateHash;

    use super::*;

    #[test]
    fn thirty_two_traits_fit_and_the_first_eight_hash_as_a_byte() {
        let mut rng = Rng::new(1);
        let all = (0..200).fold(0, |bits, _| bits | TraitSet::drawn(&mut rng, 32).0);
        assert_eq!(all, u32::MAX);
        assert_eq!(StateHash::of(&TraitSet(0x81)), StateHash::of(&0x81_u8));
        assert_ne!(StateHash::of(&TraitSet(0x8000_0081)), StateHash::of(&TraitSet(0x81)));
    }
}
