use serde::{Deserialize, Serialize};

use crate::content::Activity;
use crate::time::Tick;

/// The timetable: an activity for each hour of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Regime([Activity; 24]);

impl Regime {
    /// The activity of each hour, from midnight.
    pub fn hours(&self) -> &[Activity; 24] {
        &self.0
    }

    /// The activity at a moment.
    pub fn at(&self, now: Tick) -> Activity {
        self.0[usize::from(now.hour())]
    }

    /// When the activity next changes, or a day from now if it never does.
    pub fn next_change(&self, now: Tick) -> Tick {
        let hour = Tick(now.0 - now.0 % Tick::HOUR);
        let mut later = (1..24).map(|hours| hour + hours * Tick::HOUR);
        later.find(|then| self.at(*then) != self.at(now)).unwrap_or(hour + Tick::DAY)
    }

    /// Sets the hours from `from` up to `to`, past midnight if need be. `0-24` is the whole day,
    /// and `5-5` no hour.
    pub(super) fn set(&mut self, from: u8, to: u8, activity: Activity) {
        let end = if to < from { to + 24 } else { to };
        (from..end).for_each(|hour| self.0[usize::from(hour % 24)] = activity);
    }
}

impl Default for Regime {
    fn default() -> Self {
        Self(std::array::from_fn(|hour| match hour {
            7 => Activity::Shower,
            8 | 12 | 18 => Activity::Eat,
            9..12 => Activity::Work,
            13..15 => Activity::Yard,
            15..21 => Activity::Free,
            21 => Activity::Lockup,
            _ => Activity::Sleep,
        }))
    }
}
