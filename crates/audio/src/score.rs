//! The scores of `content/music`, and how they are performed.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use turnkey_grid::Rng;

use crate::synth::{Note, Tape, between, pitch};
use crate::{Clip, GameKind};

/// The loudness of music, in decibels.
pub(crate) const LEVEL: f32 = -23.0;
/// Each time round, the pieces are played in another key, by so many semitones.
const KEYS: [f32; 4] = [0.0, -2.0, 1.0, -3.0];

/// One piece. The head of `content/music/prison.toml` explains the keys.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Score {
    tempo: f32,
    beats: u8,
    room: f32,
    echo: f32,
    /// The notes of each chord, from the bass up.
    chords: BTreeMap<String, String>,
    bars: String,
    #[serde(rename = "part")]
    parts: Vec<Part>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    play: String,
    gain: f32,
    #[serde(default)]
    pan: f32,
    /// The first bar, from 1.
    from: Option<usize>,
    /// The last bar of a pattern.
    until: Option<usize>,
    /// The share of its notes off the first beat that are left out, by chance.
    #[serde(default)]
    sparse: f32,
    #[serde(default)]
    pattern: String,
    #[serde(default)]
    tune: String,
}

#[derive(Deserialize)]
struct Album {
    piece: Vec<Score>,
}

/// The pieces of a game.
pub(crate) fn all(place: GameKind) -> &'static [Score] {
    fn read(text: &str) -> Vec<Score> {
        toml::from_str::<Album>(text).expect("the built-in scores are valid").piece
    }
    static PRISON: LazyLock<Vec<Score>> =
        LazyLock::new(|| read(include_str!("../content/music/prison.toml")));
    static DUNGEON: LazyLock<Vec<Score>> =
        LazyLock::new(|| read(include_str!("../content/music/dungeon.toml")));
    match place {
        GameKind::Prison => &PRISON,
        GameKind::Dungeon => &DUNGEON,
    }
}

impl Score {
    /// Plays it as a person would: never twice with the same timing, touch or ornaments.
    pub(crate) fn perform(&self, turn: u64) -> Clip {
        let (mut tape, mut rng) = (Tape::default(), Rng::new(turn));
        let key = (KEYS[(turn / 3) as usize % KEYS.len()] / 12.0).exp2();
        let bar_seconds = f32::from(self.beats) * 60.0 / self.tempo;
        let chords: Vec<Vec<f32>> = (self.bars.split_whitespace())
            .map(|name| self.chords[name].split_whitespace().map(pitch).collect())
            .collect();
        for part in &self.parts {
            for (bar, steps) in part.bars(chords.len()) {
                let step_seconds = bar_seconds / steps.len() as f32;
                for (index, step) in steps.iter().enumerate() {
                    let is_left_out = index > 0 && between(&mut rng, 0.0, 1.0) < part.sparse;
                    if matches!(*step, "." | "-") || is_left_out {
                        continue;
                    }
                    let held = 1 + steps[index + 1..].iter().take_while(|it| **it == "-").count();
                    let start = bar as f32 * bar_seconds + index as f32 * step_seconds;
                    let accent = if index == 0 { 1.0 } else { 0.85 };
                    for name in step.split('+') {
                        let of_chord = name.parse().map(|place: usize| chords[bar][place - 1]);
                        let note = Note {
                            gain: part.gain * accent * between(&mut rng, 0.8, 1.0),
                            pan: part.pan + between(&mut rng, -0.15, 0.15),
                            ..Note::new(&part.play, key * of_chord.unwrap_or_else(|_| pitch(name)))
                        };
                        let late = between(&mut rng, 0.0, 0.018);
                        let note = note.lasting(held as f32 * step_seconds);
                        note.record(&mut tape, start + late, &mut rng);
                    }
                }
            }
        }
        tape.reverberate(self.room, self.echo);
        let mut clip = tape.into_clip();
        clip.level(LEVEL, f32::INFINITY);
        clip
    }
}

impl Part {
    /// The bars in which it plays, each with its steps. A tune is played once, and a pattern repeats.
    fn bars(&self, count: usize) -> impl Iterator<Item = (usize, Vec<&str>)> {
        let first = self.from.unwrap_or(1) - 1;
        let (text, end) = match self.tune.as_str() {
            "" => (self.pattern.as_str(), self.until.unwrap_or(count)),
            tune => (tune, first + tune.split('|').count()),
        };
        assert!(end <= count, "a part outlasts its piece");
        (first..end).zip(text.split('|').cycle().map(|bar| bar.split_whitespace().collect()))
    }
}
