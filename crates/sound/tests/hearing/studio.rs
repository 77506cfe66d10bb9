//! Speakers that play into a buffer, with a clock of their own.

use turnkey_files::Game;
use turnkey_files::script::{Form, Runner};
use turnkey_files::source::Source;
use turnkey_sound::{Clip, GameKind, MAX_VOICES, Sound, Sounds, Speakers, Volumes};

/// The seconds of a frame, which is one tick of a prison.
pub(crate) const FRAME: f32 = 0.05;
/// The loudness of a clip of silence is below this.
pub(crate) const SILENT: f32 = -100.0;
pub(crate) const NO_MUSIC: Volumes = Volumes { music: 0, ..FULL };
pub(crate) const FULL: Volumes =
    Volumes { muted: false, master: 100, music: 100, effects: 100, crowd: 100, alarms: 100 };

pub(crate) struct Studio {
    pub(crate) speakers: Speakers,
    pub(crate) place: GameKind,
    pub(crate) sounds: Sounds,
    pub(crate) volumes: Volumes,
    pub(crate) now: f64,
    pub(crate) faults: Vec<String>,
}

/// What came out in some frames.
#[derive(Default)]
pub(crate) struct Take {
    pub(crate) clip: Clip,
    pub(crate) played: Vec<Sound>,
    pub(crate) most_voices: usize,
}

impl Studio {
    pub(crate) fn new(place: GameKind) -> Self {
        let (speakers, sounds, faults) = (Speakers::into_buffer(), Sounds::default(), Vec::new());
        let mut studio = Self { speakers, place, sounds, volumes: NO_MUSIC, now: 0.0, faults };
        studio.wait(0.1);
        studio
    }

    /// Runs frames, and gives each one's number and time to `frame`. None may clip.
    pub(crate) fn run(
        &mut self,
        seconds: f32,
        mut frame: impl FnMut(usize, f64, &mut Speakers),
    ) -> Take {
        let mut take = Take::default();
        for number in 0..(seconds / FRAME).round() as usize {
            let faults = self.speakers.update(self.now, self.place, &self.sounds, self.volumes);
            self.faults.extend(faults);
            frame(number, self.now, &mut self.speakers);
            take.most_voices = take.most_voices.max(self.speakers.voices());
            let (clip, played) = self.speakers.render(FRAME).unwrap();
            take.clip.rate = clip.rate;
            take.clip.frames.extend(clip.frames);
            take.played.extend(played);
            self.now += f64::from(FRAME);
        }
        assert!(take.clip.peak() <= 0.9001, "it peaks at {}", take.clip.peak());
        assert!(take.most_voices <= MAX_VOICES, "{} voices", take.most_voices);
        take
    }

    pub(crate) fn wait(&mut self, seconds: f32) -> Take {
        self.run(seconds, |_, _, _| ())
    }

    /// Plays one sound, and listens for a second.
    pub(crate) fn play(&mut self, sound: Sound) -> Take {
        self.run(1.0, |frame, _, speakers| {
            if frame == 0 {
                speakers.play(sound);
            }
        })
    }
}

impl Take {
    pub(crate) fn count(&self, sound: Sound) -> usize {
        self.played.iter().filter(|it| **it == sound).count()
    }
}

/// The game that a script leaves. `; ` separates its lines.
pub(crate) fn scripted(script: &str) -> Game {
    let (source, mut runner) =
        (Source::new("test.tk", &script.replace("; ", "\n")), Runner::new(Form::Json));
    runner.run(&source, ".".as_ref()).collect::<Result<Vec<_>, _>>().unwrap();
    runner.game().unwrap().clone()
}
