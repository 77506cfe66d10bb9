//! Names for the rooms, items and enemies of a converted dungeon.

use std::collections::BTreeSet;

use turnkey_source::{folded, is_device};

/// The most characters in a name. A room's name is also its file's name.
const MAX_NAME: usize = 48;
/// The most characters that a name is made from. One long text may be looked up very many times.
const MAX_TEXT: usize = 256;

/// Lower-case letters and digits of any alphabet, with `_` between words. It may be empty.
pub(super) fn slug(text: &str) -> String {
    let end = text.char_indices().nth(MAX_TEXT).map_or(text.len(), |(at, _)| at);
    // An accent that is written apart is no letter, and would split its word.
    let lower = folded(&text[..end]);
    let words = lower.split(|one: char| !one.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_").chars().take(MAX_NAME).collect()
}

/// Hands out room names that are unique, and are legal file names on every system.
#[derive(Debug, Default)]
pub(super) struct Names(BTreeSet<String>);

impl Names {
    pub(super) fn claim(&mut self, preferred: &str) -> String {
        let preferred = match slug(preferred) {
            preferred if preferred.is_empty() => "room".into(),
            preferred if is_device(&preferred) => preferred + "_room",
            preferred => preferred,
        };
        let (mut name, mut number) = (preferred.clone(), 1);
        while !self.0.insert(name.clone()) {
            number += 1;
            name = format!("{preferred}_{number}");
        }
        name
    }
}
