use std::fmt;
use std::ops::Add;

use serde::{Deserialize, Serialize};

/// Ticks in a second at normal speed.
pub const TICKS_PER_SECOND: u32 = 20;

/// A moment in a game: the ticks since it began, on day 1 at 08:00.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Tick(pub u64);

impl Tick {
    /// Ticks in a game minute.
    pub const MINUTE: u64 = 20;
    /// Ticks in a game hour.
    pub const HOUR: u64 = 60 * Self::MINUTE;
    /// Ticks in a game day.
    pub const DAY: u64 = 24 * Self::HOUR;
    const START: u64 = 8 * Self::HOUR;

    /// The ticks since an earlier moment, or 0 if that is still to come.
    pub fn since(self, earlier: Self) -> u64 {
        self.0.saturating_sub(earlier.0)
    }

    /// The day, from 1.
    pub fn day(self) -> u64 {
        (self + Self::START).0 / Self::DAY + 1
    }

    /// The ticks since midnight.
    pub fn of_day(self) -> u64 {
        (self + Self::START).0 % Self::DAY
    }

    /// The hour, 0 to 23.
    pub fn hour(self) -> u8 {
        (self.of_day() / Self::HOUR) as u8
    }

    /// The minute, 0 to 59.
    pub fn minute(self) -> u8 {
        (self.of_day() % Self::HOUR / Self::MINUTE) as u8
    }
}

impl Add<u64> for Tick {
    type Output = Self;
    fn add(self, ticks: u64) -> Self {
        Self(self.0.saturating_add(ticks))
    }
}

/// The time of day, as `08:00`.
impl fmt::Display for Tick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.hour(), self.minute())
    }
}
