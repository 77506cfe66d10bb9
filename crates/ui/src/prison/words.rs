//! Levels, sums, moments and the like in words.

use std::fmt::Display;

use turnkey_prison::{Rules, Sketch, Tick};

use crate::widgets::{grouped, plural};

/// A level's name.
pub(super) fn level(level: i32) -> String {
    if level == 0 { "Ground".to_owned() } else { format!("Level {level}") }
}

/// The name of a role or a room after "a" or "an". An object has an article of its own.
pub(super) fn a(name: impl Display) -> String {
    let name = name.to_string();
    format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// A whole number with commas, such as "1,200" or "−50".
pub(super) fn number(number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, grouped(number.unsigned_abs()))
}

/// A sum such as "$24,000" or "−$150".
pub(super) fn money(sum: i64) -> String {
    format!("{}${}", if sum < 0 { "−" } else { "" }, grouped(sum.unsigned_abs()))
}

/// Such as "day 2, 14:30".
pub(super) fn moment(when: Tick) -> String {
    format!("day {}, {when}", when.day())
}

/// Points such as "+8", "0" or "−6".
pub(super) fn signed(points: i32) -> String {
    let sign = ["−", "", "+"][(points.signum() + 1) as usize];
    format!("{sign}{}", grouped(points.unsigned_abs().into()))
}

/// Such as "30 h", or from two days on "4 days".
pub(super) fn hours(hours: u64) -> String {
    if hours < 48 { format!("{hours} h") } else { plural(hours / 24, "day") }
}

/// Such as "40 min" or "3 h".
pub(super) fn duration(ticks: u64) -> String {
    match ticks / Tick::MINUTE {
        minutes @ 0..120 => format!("{minutes} min"),
        minutes => hours(minutes / 60),
    }
}

/// The same for a time that is left, which is rounded up.
pub(super) fn countdown(ticks: u64) -> String {
    let unit = if ticks < 2 * Tick::HOUR { Tick::MINUTE } else { Tick::HOUR };
    duration(ticks.next_multiple_of(unit))
}

/// How many guards no post or patrol claims. The count is negative if there are too few.
pub(super) fn free_guards(count: i64) -> String {
    match count {
        0 => "No guard free".to_owned(),
        1.. => format!("{} free", plural(count.unsigned_abs(), "guard")),
        _ => format!("{} short", plural(count.unsigned_abs(), "guard")),
    }
}

/// The name of a mark on the planning layer, or of clearing one.
pub(super) fn sketch(sketch: Option<Sketch>) -> &'static str {
    match sketch {
        Some(Sketch::Wall) => "Plan walls",
        Some(Sketch::Door) => "Plan doors",
        Some(_) => "Plan objects",
        None => "Clear plans",
    }
}

/// What a fence is good for under a game's rules.
pub(super) fn fence(rules: Rules) -> &'static str {
    match rules.has_solid_walls() {
        false => "It encloses a room as a wall does.",
        true => {
            "It keeps prisoners in, but can be cut or pushed down. It makes no indoor room, and holds up no floor."
        }
    }
}
