//! Levels, sums and moments in words.

use turnkey_prison::Tick;

use crate::widgets::grouped;

/// A level's name.
pub(super) fn level(level: i32) -> String {
    if level == 0 { "Ground".to_owned() } else { format!("Level {level}") }
}

/// A sum such as "$24,000" or "−$150".
pub(super) fn money(sum: i64) -> String {
    format!("{}${}", if sum < 0 { "−" } else { "" }, grouped(sum.unsigned_abs()))
}

/// Such as "day 2, 14:30".
pub(super) fn moment(when: Tick) -> String {
    format!("day {}, {when}", when.day())
}
