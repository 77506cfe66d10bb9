//! The player's volumes.

use serde::{Deserialize, Serialize};
use turnkey_audio::Kind;

/// How loud each kind of sound is, in per cent. More than 100 counts as 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    /// Silences everything, and keeps the volumes.
    pub muted: bool,
    /// Of all sound together.
    pub master: u8,
    /// Of [`Kind::Music`].
    pub music: u8,
    /// Of [`Kind::Effects`].
    pub effects: u8,
    /// Of [`Kind::Crowd`].
    pub crowd: u8,
    /// Of [`Kind::Alarms`].
    pub alarms: u8,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { muted: false, master: 80, music: 80, effects: 100, crowd: 100, alarms: 100 }
    }
}

impl Volumes {
    /// What a kind's samples are multiplied by. A volume is squared, so that equal steps sound equal.
    pub(crate) fn gain(self, kind: Kind) -> f32 {
        let own = match kind {
            Kind::Music => self.music,
            Kind::Effects => self.effects,
            Kind::Crowd => self.crowd,
            Kind::Alarms => self.alarms,
        };
        let share = |volume: u8| f32::from(volume.min(100)) / 100.0;
        if self.muted { 0.0 } else { (share(self.master) * share(own)).powi(2) }
    }
}
