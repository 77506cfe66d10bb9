//! Counts in messages.

/// "1 room" or "3 rooms", for a noun whose plural adds an "s".
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
