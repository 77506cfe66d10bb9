//! Articles, plurals and lists.

use crate::content::{ObjectKind, Role, RoomType};

impl ObjectKind {
    /// "a bed", or "some weights".
    #[doc(hidden)]
    pub fn with_article(self) -> String {
        format!("{} {self}", self.def().article.as_deref().unwrap_or("a"))
    }
}

/// "a cook", or "an operator".
pub(super) fn a_role(role: Role) -> String {
    let is_vowel = role.name().starts_with(['a', 'e', 'i', 'o', 'u']);
    format!("{} {role}", if is_vowel { "an" } else { "a" })
}

/// "toilets", or "benches".
pub(super) fn plural(kind: ObjectKind) -> String {
    kind.def().plural.clone().unwrap_or_else(|| format!("{kind}s"))
}

/// "1 more toilet", or "3 more benches".
pub(super) fn more_of(kind: ObjectKind, count: usize) -> String {
    counted(count, [&format!("more {kind}"), &format!("more {}", plural(kind))])
}

/// The form of a verb that goes with a room's label.
pub(super) fn verb(room: RoomType, [one, many]: [&'static str; 2]) -> &'static str {
    if room.def().plural { many } else { one }
}

pub(super) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "1 prisoner is", or "1,200 prisoners are".
pub(super) fn counted(count: usize, [one, many]: [&str; 2]) -> String {
    format!("{} {}", grouped(count as u64), if count == 1 { one } else { many })
}

/// "$1,200".
pub(super) fn dollars(sum: i64) -> String {
    format!("${}", grouped(sum.unsigned_abs()))
}

fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// "a", "a and b", or "a, b and c".
pub(super) fn list(items: impl Iterator<Item = String>) -> String {
    let mut items: Vec<_> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
