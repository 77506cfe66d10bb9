//! The recipes of `content/sounds.toml`, and how they are cooked.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use turnkey_grid::Rng;

use crate::synth::{Crowd, Note, Tape, between, pitch};
use crate::{Clip, GameKind, Sound};

/// How one sound is made. The head of `content/sounds.toml` explains the keys.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recipe {
    pub(crate) level: f32,
    #[serde(default = "usual_gap")]
    pub(crate) gap: f32,
    #[serde(default)]
    pub(crate) wobble: f32,
    #[serde(default)]
    room: f32,
    #[serde(default, rename = "loop")]
    loop_seconds: Option<f32>,
    crowd: Option<Crowd>,
    #[serde(default)]
    layers: Vec<Layer>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Layer {
    play: String,
    hz: f32,
    to: Option<f32>,
    notes: String,
    at: f32,
    times: usize,
    every: f32,
    scatter: f32,
    fade: f32,
    gain: f32,
    attack: Option<f32>,
    hold: f32,
    decay: Option<f32>,
    q: f32,
    flutter: f32,
}

impl Default for Layer {
    fn default() -> Self {
        let ((play, notes), (to, attack, decay)) = Default::default();
        let (hz, at, every, scatter, hold, flutter) = Default::default();
        let (times, fade, gain, q) = (1, 1.0, 1.0, 1.0);
        Self {
            play,
            hz,
            to,
            notes,
            at,
            times,
            every,
            scatter,
            fade,
            gain,
            attack,
            hold,
            decay,
            q,
            flutter,
        }
    }
}

fn usual_gap() -> f32 {
    0.06
}

pub(crate) static RECIPES: LazyLock<BTreeMap<String, Recipe>> = LazyLock::new(|| {
    toml::from_str(include_str!("../content/sounds.toml")).expect("the built-in recipes are valid")
});

/// The music has none.
pub(crate) fn of(sound: Sound) -> Option<&'static Recipe> {
    RECIPES.get(sound.name())
}

impl Recipe {
    /// A sound that may differ in pitch has several takes, so that no two in a row are alike.
    pub(crate) fn takes(&self, sound: Sound, place: GameKind) -> Vec<Clip> {
        let count = if self.wobble > 0.0 { 3 } else { 1 };
        (0..count).map(|take| self.take(place, &mut Rng::keyed(take, sound.name()))).collect()
    }

    fn take(&self, place: GameKind, rng: &mut Rng) -> Clip {
        let mut tape = Tape::default();
        self.layers.iter().for_each(|layer| layer.record(&mut tape, self.wobble, rng));
        if let (Some(crowd), Some(seconds)) = (&self.crowd, self.loop_seconds) {
            crowd.record(&mut tape, seconds, rng);
        }
        match place {
            GameKind::Prison => tape.reverberate(self.room, 0.9),
            GameKind::Dungeon => tape.reverberate(self.room + 0.08, 1.3),
        }
        let mut clip = match self.loop_seconds {
            Some(seconds) => tape.into_loop(seconds),
            None => tape.into_clip(),
        };
        clip.level(self.level, f32::INFINITY);
        clip
    }
}

impl Layer {
    fn record(&self, tape: &mut Tape, wobble: f32, rng: &mut Rng) {
        let mut pitches: Vec<f32> = self.notes.split_whitespace().map(pitch).collect();
        if pitches.is_empty() {
            pitches.push(self.hz);
        }
        // What falls at random, such as rubble, also falls in pieces of all sizes.
        let spread = if self.scatter > 0.0 { 0.35 } else { wobble };
        for (index, hz) in pitches.repeat(self.times).into_iter().enumerate() {
            let start = self.at + index as f32 * self.every + between(rng, 0.0, self.scatter);
            let detune = between(rng, 1.0 - spread, 1.0 + spread);
            let note = Note {
                to: self.to.unwrap_or(hz) * detune,
                gain: self.gain * self.fade.powi(index as i32) * between(rng, 1.0 - spread, 1.0),
                attack: self.attack,
                hold: self.hold,
                decay: self.decay,
                q: self.q,
                flutter: self.flutter,
                ..Note::new(&self.play, hz * detune)
            };
            note.record(tape, start, rng);
        }
    }
}
