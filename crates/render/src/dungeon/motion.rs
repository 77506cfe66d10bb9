//! Which of its model's clips a figure is playing, and how far it has come.
//!
//! A clip never makes a turn take longer. An attack or a death plays on after its turn is over.

use turnkey_grid::Point;
use turnkey_model::ClipKind;

// In seconds. A longer clip is played faster, so that it keeps up with the game.
const LONGEST_ATTACK: f32 = 0.45;
const LONGEST_DEATH: f32 = 1.2;
/// How long a defeated enemy lies still, and then how long it takes to shrink away.
const LYING: f32 = 0.5;
const SHRINKING: f32 = 0.25;

/// How many seconds each of [`ClipKind::ALL`] lasts, if a model has it.
pub(super) type Lengths = [Option<f32>; ClipKind::ALL.len()];

/// What a figure is doing, as far as its clips go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Motion {
    /// These are known once a scene has been made with the figure.
    pub(super) lengths: Lengths,
    /// Seconds into the idle clip.
    idled: f32,
    /// How far it is through a pair of steps, from 0 to 1, while it walks.
    stride: Option<f32>,
    /// Seconds since it last began to attack, and since it was defeated.
    since_attack: f32,
    since_death: f32,
}

impl Motion {
    /// Standing on a tile. Neighbours start at different moments, so as not to breathe in time.
    pub(super) fn at(tile: Point) -> Self {
        Self {
            lengths: Lengths::default(),
            idled: (0.37 * tile.x as f32 + 0.61 * tile.y as f32).abs(),
            stride: None,
            since_attack: f32::INFINITY,
            since_death: f32::INFINITY,
        }
    }

    pub(super) fn has(&self, clip: ClipKind) -> bool {
        self.lengths[clip as usize].is_some()
    }

    /// Puts it so far through a pair of steps, or with `None` stops its legs. Either ends an attack.
    pub(super) fn walk(&mut self, stride: Option<f32>) {
        (self.stride, self.since_attack) = (stride, f32::INFINITY);
    }

    pub(super) fn attack(&mut self) {
        self.since_attack = 0.0;
    }

    pub(super) fn die(&mut self) {
        self.since_death = 0.0;
    }

    /// Lets time pass, and says whether an attack or a death has moved on.
    pub(super) fn advance(&mut self, seconds: f32) -> bool {
        let moved = self.since_attack < self.seconds(ClipKind::Attack)
            || self.since_death < self.seconds(ClipKind::Death);
        self.since_attack += seconds;
        self.since_death += seconds;
        if self.idles() && seconds.is_finite() {
            self.idled = (self.idled + seconds) % self.seconds(ClipKind::Idle);
        }
        moved
    }

    /// Whether it keeps moving while it stands.
    pub(super) fn idles(&self) -> bool {
        self.seconds(ClipKind::Idle) > 0.0
    }

    /// The clip that it shows, and how far through it from 0 to 1. With none, its model is at rest.
    pub(super) fn playing(&self, is_alive: bool) -> Option<(ClipKind, f32)> {
        // A clip that is a single pose has no length to divide by.
        let share = |clip, elapsed: f32| elapsed / self.seconds(clip).max(f32::EPSILON);
        let if_there = |clip, progress| self.has(clip).then_some((clip, progress));
        if !is_alive {
            // A rigged model often rests with its arms spread, so its idle pose is the better stand-in.
            let death =
                if_there(ClipKind::Death, share(ClipKind::Death, self.since_death).min(1.0));
            return death.or(if_there(ClipKind::Idle, 0.0));
        }
        let walk = self.stride.and_then(|stride| if_there(ClipKind::Walk, stride));
        let attack = if_there(ClipKind::Attack, share(ClipKind::Attack, self.since_attack));
        walk.or(attack.filter(|(_, progress)| *progress < 1.0))
            .or(if_there(ClipKind::Idle, share(ClipKind::Idle, self.idled).fract()))
    }

    /// The size of a defeated enemy. It is 1 until it has lain still a while, and 0 once it is gone.
    pub(super) fn remains(&self) -> f32 {
        let shrunk = (self.since_death - self.seconds(ClipKind::Death) - LYING) / SHRINKING;
        1.0 - shrunk.clamp(0.0, 1.0).powi(2)
    }

    /// How long a clip is played for. It is 0 if there is no such clip.
    fn seconds(&self, clip: ClipKind) -> f32 {
        self.lengths[clip as usize].map_or(0.0, |length| match clip {
            ClipKind::Attack if length == 0.0 => LONGEST_ATTACK,
            ClipKind::Attack => length.min(LONGEST_ATTACK),
            ClipKind::Death => length.min(LONGEST_DEATH),
            _ => length,
        })
    }
}
