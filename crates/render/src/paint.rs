//! The colour and markings of a face.

use turnkey_prison::Pattern;

/// The look of a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint {
    /// In sRGB.
    pub(crate) colour: [u8; 3],
    pub(crate) flags: u8,
    pattern: Pattern,
}

impl Paint {
    /// Takes the instance's tint.
    pub(crate) const TINTED: u8 = 1;
    /// Ignores the light.
    pub(crate) const GLOWING: u8 = 2;
    /// Is lowered with the walls of its level.
    pub(crate) const SQUASHED: u8 = 4;
    /// Shows the tints of rooms.
    pub(crate) const FLOOR: u8 = 8;
    /// Glows warmly once the lamps are on.
    pub(crate) const SHINING: u8 = 64;
    /// Has broad patches of other tones, as natural ground does.
    const WILD: u8 = 128;

    pub(crate) const fn plain(colour: [u8; 3]) -> Self {
        Self::patterned(colour, Pattern::Plain)
    }

    pub(crate) const fn patterned(colour: [u8; 3], pattern: Pattern) -> Self {
        let is_wild =
            matches!(pattern, Pattern::Grass | Pattern::Sand | Pattern::Gravel | Pattern::Water);
        Self { colour, pattern, flags: if is_wild { Self::WILD } else { 0 } }
    }

    pub(crate) const fn with(self, flags: u8) -> Self {
        Self { flags: self.flags | flags, ..self }
    }

    /// Whether it is one colour all over, which a far cheaper shader can draw.
    pub(crate) fn is_even(self) -> bool {
        self.pattern == Pattern::Plain && self.flags & Self::FLOOR == 0
    }

    /// The terms of the one formula in `surfaces.wgsl`, which explains them.
    pub(crate) fn markings(self) -> [[u8; 4]; 2] {
        const SEAMLESS: [u8; 4] = [100, 100, 0, 100];
        match self.pattern {
            Pattern::Slabs => [[100, 100, 0, 87], [25, 25, 10, 9]],
            Pattern::Tiles => [[50, 50, 0, 76], [10, 10, 4, 14]],
            Pattern::Planks => [[200, 25, 37, 68], [15, 220, 26, 40]],
            Pattern::Grass => [SEAMLESS, [37, 37, 26, 0]],
            Pattern::Dirt => [SEAMLESS, [23, 23, 34, 0]],
            Pattern::Sand => [SEAMLESS, [12, 50, 18, 0]],
            Pattern::Gravel => [SEAMLESS, [100, 100, 72, 0]],
            Pattern::Water => [SEAMLESS, [9, 36, 60, 0]],
            Pattern::Brick => [[50, 20, 50, 142], [60, 60, 12, 44]],
            Pattern::Blocks => [[100, 50, 50, 76], [30, 30, 14, 20]],
            Pattern::Metal => [[100, 100, 0, 70], [6, 140, 16, 10]],
            Pattern::Grain => [SEAMLESS, [90, 90, 12, 0]],
            _ => [SEAMLESS, [10, 10, 0, 0]],
        }
    }
}
