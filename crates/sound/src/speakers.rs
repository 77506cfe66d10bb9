//! All of the program's sound, from cue to output.

use std::sync::Arc;
use std::time::Duration;

use turnkey_audio::{Clip, GameKind, Kind, Sound, Sounds};
use turnkey_platform::{Job, SystemTime, Worker, time_since};

use crate::bank::Bank;
use crate::jukebox::Jukebox;
use crate::mixer::Mixer;
use crate::output::Output;
use crate::{Cue, Volumes};

/// Plays cues, loops and music. The default has no output, and does nothing at all.
///
/// Opening a device and making sounds happen in the background, and no call waits for them. Until
/// they are done, cues are dropped.
#[derive(Default)]
pub struct Speakers {
    background: Background,
    opening: Option<Job<Result<(Output, Mixer), String>>>,
    output: Option<(Output, Mixer)>,
    no_device: Option<String>,
    /// The game whose sounds are in the bank, or are being made for it.
    game: Option<(GameKind, Sounds)>,
    making: Option<Job<(Bank, Vec<String>)>>,
    bank: Bank,
    jukebox: Jukebox,
    now: f64,
    /// What a buffer has played since it was last asked.
    played: Option<Vec<Sound>>,
}

/// Starts the jobs.
#[derive(Default)]
pub(crate) struct Background {
    worker: Worker,
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
    /// How long to wait for a job. Only a buffer waits, so that it always sounds the same.
    pub(crate) patience: Duration,
}

impl Background {
    pub(crate) fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Job<T> {
        let wake = self.wake.clone();
        self.worker.start(work, move || wake.iter().for_each(|wake| wake()))
    }
}

/// Takes a job's result, if it has one. A panic in the work costs the sound, and not the game.
pub(crate) fn finished<T>(
    job: &mut Option<Job<T>>,
    patience: Duration,
) -> Option<Result<T, String>> {
    let result = job.as_ref()?.wait(patience)?;
    *job = None;
    Some(result.map_err(|_| "A fault in Turnkey stopped a sound from being made.".into()))
}

impl Speakers {
    /// Plays on the system's default device, if it has one. `wake` is called from another thread
    /// when [`Self::update`] has work to do.
    pub fn on_device(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let background = Background { wake: Some(Arc::new(wake)), ..Background::default() };
        let opening = Some(background.start(Output::device));
        let mut speakers = Self { background, opening, ..Self::default() };
        // The game does not always open with the same piece.
        speakers.jukebox.turn = time_since(SystemTime::UNIX_EPOCH).subsec_millis() as usize;
        speakers
    }

    /// Plays into a buffer, which [`Self::render`] empties. It waits for its sounds to be made.
    pub fn into_buffer() -> Self {
        let background = Background { patience: Duration::MAX, ..Background::default() };
        let (output, played) = (Some(Output::buffer()), Some(Vec::new()));
        Self { background, output, played, ..Self::default() }
    }

    /// Why no device could be opened, once that is known.
    pub fn no_device(&self) -> Option<&str> {
        self.no_device.as_deref()
    }

    /// Whether anything but music could be heard. If not, finding cues is wasted work.
    pub fn is_listening(&self) -> bool {
        let kinds = [Kind::Effects, Kind::Crowd, Kind::Alarms];
        self.output.as_ref().is_some_and(|(_, mixer)| kinds.iter().any(|it| mixer.is_on(*it)))
    }

    /// Starts a frame at a time in seconds, in a game with these sounds. Returns a sentence for each
    /// that could not be made.
    pub fn update(
        &mut self,
        now: f64,
        place: GameKind,
        sounds: &Sounds,
        volumes: Volumes,
    ) -> Vec<String> {
        self.now = now;
        match finished(&mut self.opening, Duration::ZERO).map(|it| it.and_then(|it| it)) {
            Some(Ok(output)) => self.output = Some(output),
            Some(Err(cause)) => self.no_device = Some(cause),
            None => {}
        }
        self.follow_game(place, sounds);
        let Some((_, mixer)) = &mut self.output else { return Vec::new() };
        mixer.set_volumes(volumes);
        let mut faults = match finished(&mut self.making, self.background.patience) {
            Some(Ok((bank, faults))) => {
                mixer.stop_loops();
                self.bank = bank;
                faults
            }
            Some(Err(fault)) => vec![fault],
            None => Vec::new(),
        };
        faults.extend(self.jukebox.update(now, place, mixer, &self.background));
        faults
    }

    fn follow_game(&mut self, place: GameKind, sounds: &Sounds) {
        let is_current = |(at, had): &(GameKind, Sounds)| *at == place && had.is_same_as(sounds);
        if self.output.is_none() || self.game.as_ref().is_some_and(is_current) {
            return;
        }
        // A dungeon's files are read afresh at every edit, which must not interrupt its music.
        let before = self.game.replace((place, sounds.clone())).filter(|(at, _)| *at == place);
        if !before.as_ref().is_some_and(|(_, had)| had.has_same_music(sounds)) {
            self.jukebox.change(sounds);
        }
        if before.is_none_or(|(_, had)| had != *sounds) {
            let sounds = sounds.clone();
            self.making = Some(self.background.start(move || Bank::make(place, &sounds)));
        }
    }

    /// The seconds until [`Self::update`] should be called even if nothing happens.
    pub fn idle_seconds(&self) -> Option<f64> {
        self.jukebox.due(self.now).map(|due| due - self.now)
    }

    /// Plays a sound, unless it has only just been played or its kind has no voice to spare.
    pub fn play(&mut self, cue: impl Into<Cue>) {
        let (Some((_, mixer)), cue) = (&mut self.output, cue.into()) else { return };
        if mixer.play(cue, &self.bank, self.now) {
            self.played.iter_mut().for_each(|played| played.push(cue.sound));
        }
    }

    /// Sets the gain of each of [`Sound::LOOPS`], from 0 to 1.
    pub fn set_loops(&mut self, gains: [f32; 4]) {
        let Some((_, mixer)) = &mut self.output else { return };
        for (sound, gain) in Sound::LOOPS.into_iter().zip(gains) {
            mixer.set_loop(sound, gain, &self.bank, self.now);
        }
    }

    /// The loops that are playing, with their gains.
    pub fn loops(&self) -> Vec<(Sound, f32)> {
        self.output.iter().flat_map(|(_, mixer)| mixer.loops()).collect()
    }

    /// How many sounds are playing. It is never more than [`crate::MAX_VOICES`].
    pub fn voices(&self) -> usize {
        self.output.as_ref().map_or(0, |(_, mixer)| mixer.voices())
    }

    /// The next seconds of a buffer's sound, and the cues that it has played since the last call.
    pub fn render(&mut self, seconds: f32) -> Option<(Clip, Vec<Sound>)> {
        Some((self.output.as_mut()?.0.render(seconds)?, std::mem::take(self.played.as_mut()?)))
    }
}
