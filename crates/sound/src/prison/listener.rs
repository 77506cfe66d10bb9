//! The player's ears, which are where the camera looks.

use turnkey_audio::Sound;
use turnkey_grid::Pos;

use crate::Cue;

/// With at most so many tiles from the middle of the view to its side, everything is at its loudest.
const NEAR: f32 = 14.0;
/// With more than so many, no single thing is heard, but only the crowd and the alarms.
const FAR: f32 = 80.0;
/// The share of a crowd's noise that passes through a floor.
const THROUGH_FLOORS: f32 = 0.2;

/// What part of a prison is in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listener {
    /// The spot in the middle of the view, in tiles.
    pub focus: [f32; 2],
    /// The level that is shown.
    pub level: i32,
    /// The step of one tile's length that leads to the right on the screen.
    pub right: [f32; 2],
    /// The tiles from the middle of the view to its side.
    pub reach: f32,
}

impl Listener {
    /// The gain of a crowd, which is never quite lost in zooming out.
    pub(super) fn nearness(&self) -> f32 {
        (NEAR / self.reach).sqrt().clamp(0.15, 1.0)
    }

    /// The gain of a single thing in the middle of the view.
    pub(super) fn detail(&self) -> f32 {
        ((FAR - self.reach) / (FAR - NEAR)).clamp(0.0, 1.0)
    }

    /// From 1 about the middle of the view to 0 at its edge.
    pub(super) fn presence(&self, at: Pos) -> f32 {
        let [x, y] = self.offset(at);
        let through = if at.z == self.level { 1.0 } else { THROUGH_FLOORS };
        through * ((1.1 - (x * x + y * y).sqrt()) / 0.8).clamp(0.0, 1.0)
    }

    /// A sound from a tile, unless that is out of view.
    pub(super) fn cue(&self, sound: Sound, at: Pos) -> Option<Cue> {
        let (gain, [x, y]) = (self.detail() * self.presence(at), self.offset(at));
        let pan = (0.8 * (x * self.right[0] + y * self.right[1])).clamp(-0.8, 0.8);
        let cue = Cue { gain, pan, is_background: true, ..sound.into() };
        (gain > 0.0 && at.z == self.level).then_some(cue)
    }

    fn offset(&self, at: Pos) -> [f32; 2] {
        let from_focus = |tile: i32, focus: f32| (tile as f32 + 0.5 - focus) / self.reach;
        [from_focus(at.x, self.focus[0]), from_focus(at.y, self.focus[1])]
    }
}
