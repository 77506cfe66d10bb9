//! A track for each kind of sound, and the voices that are playing on them.

use std::collections::BTreeMap;
use std::time::Duration;

use kira::backend::Backend;
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, Decibels, Panning, Tween};
use turnkey_audio::{Kind, Sound};
use turnkey_grid::Rng;

use crate::bank::Bank;
use crate::{Cue, Volumes};

/// The voices of each of [`Kind::ALL`]. No kind can take another's, so an alarm is heard in any din.
const VOICES: [usize; 4] = [2, 16, 10, 4];
/// The most sounds that ever play at once.
pub const MAX_VOICES: usize = VOICES[0] + VOICES[1] + VOICES[2] + VOICES[3];
/// The voices of each kind that the background leaves free.
const RESERVED: usize = 4;
/// The seconds in which a loop follows its cause.
const SWELL: f32 = 0.9;
/// A loop changes its pitch a little once in so many seconds, so that no two laps are alike.
const DRIFT: f32 = 7.0;
/// What is fainter than this is not worth a voice.
const FAINT: f32 = 0.02;

pub(crate) struct Mixer {
    tracks: [TrackHandle; 4],
    gains: [f32; 4],
    /// When each sound last started, and with which take.
    last: BTreeMap<Sound, (f64, usize)>,
    loops: BTreeMap<Sound, Loop>,
    rng: Rng,
}

struct Loop {
    voice: StaticSoundHandle,
    gain: f32,
    next_drift: f64,
}

pub(crate) fn over(seconds: f32) -> Tween {
    Tween { duration: Duration::from_secs_f32(seconds), ..Tween::default() }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}

/// A random pitch within a share of the usual one.
fn wobbled(rng: &mut Rng, share: f32) -> f64 {
    1.0 + f64::from(share) * f64::from(rng.within(-100..=100)) / 100.0
}

impl Mixer {
    /// It is silent until it is given volumes.
    pub(crate) fn new<B: Backend>(manager: &mut AudioManager<B>) -> Self {
        let tracks = VOICES.map(|voices| {
            let track = TrackBuilder::new().sound_capacity(voices).volume(Decibels::SILENCE);
            manager.add_sub_track(track).expect("a new manager has room for four tracks")
        });
        let (last, loops) = Default::default();
        Self { tracks, gains: [0.0; 4], last, loops, rng: Rng::new(0) }
    }

    pub(crate) fn set_volumes(&mut self, volumes: Volumes) {
        for (index, gain) in Kind::ALL.map(|kind| volumes.gain(kind)).into_iter().enumerate() {
            if std::mem::replace(&mut self.gains[index], gain) != gain {
                self.tracks[index].set_volume(decibels(gain), over(0.04));
            }
        }
    }

    pub(crate) fn is_on(&self, kind: Kind) -> bool {
        self.gains[kind as usize] > 0.0
    }

    pub(crate) fn voices(&self) -> usize {
        self.tracks.iter().map(TrackHandle::num_sounds).sum()
    }

    /// Starts a sound, if its kind has a voice to spare.
    pub(crate) fn start(&mut self, kind: Kind, data: StaticSoundData) -> Option<StaticSoundHandle> {
        self.tracks[kind as usize].play(data).ok()
    }

    /// Plays a cue, and says whether it did.
    pub(crate) fn play(&mut self, cue: Cue, bank: &Bank, now: f64) -> bool {
        let (sound, kind, takes) = (cue.sound, cue.sound.kind(), bank.takes(cue.sound));
        let (when, last) = (now + f64::from(cue.delay), self.last.get(&sound).copied());
        let is_too_soon = last.is_some_and(|(then, _)| (when - then).abs() < sound.gap().into());
        let free = VOICES[kind as usize].saturating_sub(self.tracks[kind as usize].num_sounds());
        let is_crowded = cue.is_background && kind != Kind::Alarms && free <= RESERVED;
        if takes.is_empty() || !self.is_on(kind) || cue.gain < FAINT || is_too_soon || is_crowded {
            return false;
        }
        // Any take but the last one.
        let other = 1 + self.rng.below(takes.len() as u32 - 1) as usize;
        let take = last.map_or(0, |(_, take)| (take + other) % takes.len());
        let data = (takes[take].volume(decibels(cue.gain.min(1.0))))
            .panning(Panning(cue.pan))
            .playback_rate(wobbled(&mut self.rng, sound.wobble() / 2.0))
            .start_time(Duration::from_secs_f32(cue.delay));
        let has_started = self.start(kind, data).is_some();
        if has_started {
            self.last.insert(sound, (when, take));
        }
        has_started
    }

    /// Lets a loop swell or fade to a gain. One that has faded away gives up its voice.
    pub(crate) fn set_loop(&mut self, sound: Sound, gain: f32, bank: &Bank, now: f64) {
        let is_heard = gain >= FAINT && self.is_on(sound.kind());
        self.loops.retain(|_, it| it.voice.state() != PlaybackState::Stopped);
        match self.loops.get_mut(&sound) {
            Some(playing) if is_heard => playing.follow(gain, now, &mut self.rng),
            Some(playing) => playing.fade_out(),
            None if is_heard => {
                let Some(data) = bank.takes(sound).first() else { return };
                let from = data.duration().as_secs_f64() * f64::from(self.rng.below(90)) / 100.0;
                let data = data.loop_region(..).start_position(from).volume(decibels(gain));
                if let Some(voice) = self.start(sound.kind(), data.fade_in_tween(over(SWELL))) {
                    self.loops.insert(sound, Loop { voice, gain, next_drift: now });
                }
            }
            None => {}
        }
    }

    /// The loops that are playing or fading in.
    pub(crate) fn loops(&self) -> impl Iterator<Item = (Sound, f32)> {
        self.loops.iter().map(|(sound, it)| (*sound, it.gain)).filter(|(_, gain)| *gain > 0.0)
    }

    pub(crate) fn stop_loops(&mut self) {
        self.loops.values_mut().for_each(Loop::fade_out);
    }
}

impl Loop {
    fn follow(&mut self, gain: f32, now: f64, rng: &mut Rng) {
        // One that is fading out starts afresh once it has stopped.
        if self.gain > 0.0 && (gain / self.gain - 1.0).abs() > 0.03 {
            self.gain = gain;
            self.voice.set_volume(decibels(gain), over(SWELL));
        }
        if now >= self.next_drift {
            self.next_drift = now + f64::from(DRIFT);
            self.voice.set_playback_rate(wobbled(rng, 0.05), over(DRIFT));
        }
    }

    fn fade_out(&mut self) {
        if std::mem::take(&mut self.gain) > 0.0 {
            self.voice.stop(over(SWELL));
        }
    }
}
