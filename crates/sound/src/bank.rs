//! A game's sounds, ready to be played.

use std::collections::BTreeMap;

use kira::Frame;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use turnkey_audio::{Clip, GameKind, Sound, Sounds};

/// The takes of every sound but the music.
#[derive(Default)]
pub(crate) struct Bank(BTreeMap<Sound, Vec<StaticSoundData>>);

impl Bank {
    /// Synthesises and decodes them all, which is work for the background. It comes with a sentence
    /// for each file that could not be used.
    pub(crate) fn make(place: GameKind, sounds: &Sounds) -> (Self, Vec<String>) {
        let mut bank = Self::default();
        let faults = sounds.make_all(place, |sound, clips| {
            bank.0.insert(sound, clips.into_iter().map(playable).collect());
        });
        (bank, faults)
    }

    pub(crate) fn takes(&self, sound: Sound) -> &[StaticSoundData] {
        self.0.get(&sound).map_or(&[], Vec::as_slice)
    }
}

pub(crate) fn playable(clip: Clip) -> StaticSoundData {
    StaticSoundData {
        sample_rate: clip.rate,
        frames: clip.frames.into_iter().map(|[left, right]| Frame { left, right }).collect(),
        settings: StaticSoundSettings::default(),
        slice: None,
    }
}
