//! Plays one piece of music after another, with a silence between them.

use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use turnkey_audio::{GameKind, Kind, Sound, Sounds};
use turnkey_platform::Job;

use crate::bank::playable;
use crate::mixer::{Mixer, over};
use crate::speakers::{Background, finished};

/// The seconds of silence after a piece.
const REST: f64 = 20.0;
/// The seconds in which a piece gives way to another game's.
const FADE: f32 = 1.5;

/// Each piece is made when its turn comes, so only one is in memory.
#[derive(Default)]
pub(crate) struct Jukebox {
    sounds: Sounds,
    pub(crate) turn: usize,
    pub(crate) making: Option<Job<Result<StaticSoundData, String>>>,
    playing: Option<StaticSoundHandle>,
    /// When the next piece is due.
    due: f64,
}

impl Jukebox {
    /// Fades out what is playing, and goes over to the music of these sounds.
    pub(crate) fn change(&mut self, sounds: &Sounds) {
        if let Some(mut voice) = self.playing.take() {
            voice.stop(over(FADE));
        }
        *self = Self { sounds: sounds.clone(), turn: self.turn, ..Self::default() };
    }

    /// When it next has something to do.
    pub(crate) fn due(&self, now: f64) -> Option<f64> {
        (self.due > now && self.due.is_finite()).then_some(self.due)
    }

    /// Starts the next piece if it is due. Returns a sentence about a file that could not be used.
    pub(crate) fn update(
        &mut self,
        now: f64,
        place: GameKind,
        mixer: &mut Mixer,
        background: &Background,
    ) -> Option<String> {
        let is_due = now >= self.due && self.making.is_none();
        if is_due && mixer.is_on(Kind::Music) && self.sounds.pieces(place) > 0 {
            let (sounds, turn) = (self.sounds.clone(), self.turn);
            self.making = Some(background.start(move || sounds.music(place, turn).map(playable)));
            self.turn += 1;
        }
        match finished(&mut self.making, background.patience)?.and_then(|made| made) {
            Ok(piece) => self.play(piece, now, mixer),
            Err(fault) => {
                (self.sounds, self.due) = (Sounds::default(), now + REST);
                return Some(fault);
            }
        }
        None
    }

    fn play(&mut self, piece: StaticSoundData, now: f64, mixer: &mut Mixer) {
        // An author who gives one file has most likely made it to loop.
        let loops = self.sounds.paths(Sound::Music).is_some_and(|paths| paths.len() == 1);
        let seconds = if loops { f64::INFINITY } else { piece.duration().as_secs_f64() + REST };
        let piece = if loops { piece.loop_region(..) } else { piece };
        self.playing = mixer.start(Kind::Music, piece.fade_in_tween(over(0.05)));
        // Both voices may still be fading out, after quick changes of game.
        self.due = now + if self.playing.is_some() { seconds } else { FADE.into() };
    }
}
