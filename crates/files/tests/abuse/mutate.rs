//! Spoils good input in the ways that editors, disks and people do.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use turnkey_grid::Rng;

const NUMBERS: [&str; 16] = [
    "0",
    "1",
    "-1",
    "2",
    "15",
    "16",
    "17",
    "255",
    "256",
    "-4096",
    "4097",
    "65536",
    "2147483647",
    "1e308",
    "nan",
    "99999999999999999999",
];
const ODDITIES: [&str; 14] =
    ["\"", "'''", "\\", "\0", "\u{feff}", "é", "\u{1f512}", "\r", "[", "]]", "{", ",", "#", "../"];

/// Runs a check on one input after another, and shows each input on which it panics.
pub(crate) fn fuzz<T>(
    rounds: u32,
    mut make: impl FnMut(&mut Rng) -> T,
    show: impl Fn(&T) -> String,
    mut check: impl FnMut(&T),
) {
    let factor = std::env::var("TURNKEY_FUZZ").map_or(1, |factor| factor.parse().unwrap());
    let mut failures = 0;
    for round in 0..rounds * factor {
        let input = make(&mut Rng::new(round.into()));
        if catch_unwind(AssertUnwindSafe(|| check(&input))).is_err() {
            eprintln!("round {round} failed on:\n{}", show(&input));
            failures += 1;
        }
    }
    assert_eq!(failures, 0, "so many rounds failed");
}

/// The text with one to three faults in it.
pub(crate) fn spoil(text: &str, rng: &mut Rng) -> Vec<u8> {
    let mut pieces: Vec<String> = text
        .split_inclusive(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .map(String::from)
        .collect();
    for _ in 0..=rng.below(3) {
        let [here, there] = [(); 2].map(|()| rng.below(pieces.len() as u32) as usize);
        let ending = |piece: &str| piece.chars().last().map(String::from).unwrap_or_default();
        match rng.below(8) {
            0 => pieces[here].clear(),
            1 => pieces.swap(here, there),
            2 => pieces[here] = pieces[there].clone(),
            3 => pieces[here] += rng.pick(&ODDITIES).unwrap(),
            4 => pieces[here] = pieces[there..].iter().take(12).cloned().collect(),
            _ => {
                let is_number =
                    |piece: &&mut String| piece.starts_with(|letter: char| letter.is_ascii_digit());
                if let Some(number) = pieces[here..].iter_mut().find(is_number) {
                    *number = format!("{}{}", rng.pick(&NUMBERS).unwrap(), ending(number));
                }
            }
        }
    }
    let mut bytes = pieces.concat().into_bytes();
    let at = rng.below(bytes.len() as u32) as usize;
    match rng.below(12) {
        0 => bytes.truncate(at),
        1 if at < bytes.len() => bytes[at] ^= 1 << rng.below(8),
        _ => {}
    }
    bytes
}

/// The bytes with a few changes, most of them within `often`.
pub(crate) fn damage(bytes: &[u8], often: Range<usize>, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=rng.below(3) {
        let within = if rng.chance(1, 2) { often.clone() } else { 0..bytes.len() };
        let at = within.start + rng.below(within.len() as u32) as usize;
        match rng.below(4) {
            0 => bytes[at] = 0,
            1 => bytes[at..].iter_mut().take(4).for_each(|byte| *byte = 0xff),
            _ => bytes[at] ^= 1 << rng.below(8),
        }
    }
    if rng.chance(1, 10) {
        bytes.truncate(rng.below(bytes.len() as u32) as usize);
    }
    bytes
}

pub(crate) fn lossy(bytes: &impl AsRef<[u8]>) -> String {
    String::from_utf8_lossy(bytes.as_ref()).into_owned()
}
