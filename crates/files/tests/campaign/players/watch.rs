//! The time that a game takes on the player's own clock.

use turnkey_prison::{Activity, Prison, Tick};

use super::PACE;
use super::player::Turn;

/// The game minutes in a second, at the window's first three speeds.
const NORMAL: f64 = 1.0;
const FAST: f64 = 3.0;
const FASTER: f64 = 10.0;

/// Each time is in minutes of play. None is counted for reading, thinking or pausing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Watch {
    pub(crate) commands: u32,
    /// Normal speed for a command, fast between commands, and faster while the prisoners sleep.
    pub(crate) usual: f64,
    /// Normal speed for a command, and faster for all else.
    pub(crate) hurried: f64,
    /// Of the usual time, that in which the next command could not be paid for.
    pub(crate) saving_up: f64,
    pub(crate) longest_wait: f64,
    wait: f64,
}

impl Watch {
    pub(super) fn count(&mut self, turn: &Turn, prison: &Prison) {
        let minutes = |speed: f64| (PACE / Tick::MINUTE) as f64 / speed / 60.0;
        let is_night = prison.regime().hours()[usize::from(prison.now().hour())] == Activity::Sleep;
        let [usual, hurried] = match turn {
            Turn::Sent(_) | Turn::Heeded(_) => [NORMAL; 2],
            _ if is_night => [FASTER; 2],
            _ => [FAST, FASTER],
        }
        .map(minutes);
        (self.usual, self.hurried) = (self.usual + usual, self.hurried + hurried);
        self.commands += u32::from(turn.line().is_some());
        match turn {
            Turn::Sent(_) => self.wait = 0.0,
            Turn::Saving => {
                (self.saving_up, self.wait) = (self.saving_up + usual, self.wait + usual);
                self.longest_wait = self.longest_wait.max(self.wait);
            }
            Turn::Heeded(_) | Turn::Watching => {}
        }
    }
}
