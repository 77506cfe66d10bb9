//! The clock that a turn is acted out by.

use super::acts::Act;
use super::stage::Stage;

/// The acts of one turn that have not finished.
#[derive(Debug, Default)]
pub(super) struct Timeline {
    cues: Vec<Cue>,
    now: f32,
}

/// An act and its time, in seconds.
#[derive(Debug)]
pub(super) struct Cue {
    pub(super) act: Act,
    pub(super) start: f32,
    pub(super) length: f32,
}

impl Timeline {
    /// Cues that start together are performed in the order given.
    pub(super) fn new(mut cues: Vec<Cue>) -> Self {
        cues.sort_by(|a, b| a.start.total_cmp(&b.start));
        Self { cues, now: 0.0 }
    }

    pub(super) fn is_over(&self) -> bool {
        self.cues.is_empty()
    }

    pub(super) fn advance(&mut self, stage: &mut Stage, seconds: f32) {
        let stopped = stage.hit_stop.min(seconds);
        stage.hit_stop -= stopped;
        self.now += seconds - stopped;
        self.cues.retain(|cue| {
            let elapsed = self.now - cue.start;
            if elapsed >= 0.0 {
                cue.act
                    .perform(stage, if elapsed < cue.length { elapsed / cue.length } else { 1.0 });
            }
            elapsed < cue.length
        });
        if self.is_over() {
            stage.hit_stop = 0.0;
        }
    }
}
