//! A sound to be played once.

use turnkey_audio::Sound;

/// A sound, and how and when to play it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// Which sound.
    pub sound: Sound,
    /// From 0 to 1.
    pub gain: f32,
    /// From −1 on the left to 1 on the right.
    pub pan: f32,
    /// The seconds to wait first.
    pub delay: f32,
    /// Whether it is part of the background, which must leave voices free for what the player does.
    pub is_background: bool,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, gain: 1.0, pan: 0.0, delay: 0.0, is_background: false }
    }
}
