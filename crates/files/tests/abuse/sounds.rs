//! Damaged OGG and WAV files, as a damaged save would carry them past every check.

use std::sync::Arc;

use turnkey_audio::{Clip, GameKind, Sounds};
use turnkey_grid::Rng;

use crate::mutate::fuzz;

const OGG: &[u8] = include_bytes!("../mods/tone.ogg");

/// The bytes with a few changes, most of them among the first `head`.
fn damage(bytes: &[u8], head: u32, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=rng.below(3) {
        let within = if rng.chance(1, 2) { head } else { bytes.len() as u32 };
        let at = rng.below(within) as usize;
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

/// Mends the checksum of each page, so that the damage reaches the decoder.
fn reseal(mut bytes: Vec<u8>) -> Vec<u8> {
    let starts = (0..OGG.len()).filter(|at| OGG[*at..].starts_with(b"OggS"));
    let borders: Vec<_> = starts.chain([OGG.len()]).collect();
    for pair in borders.windows(2) {
        let Some(page) = bytes.get_mut(pair[0]..pair[1]) else { break };
        page[22..26].fill(0);
        let sum = page.iter().fold(0_u32, |sum, byte| {
            let shift = |sum: u32, _| (sum << 1) ^ ((sum >> 31) * 0x04c1_1db7);
            (0..8).fold(sum ^ u32::from(*byte) << 24, shift)
        });
        page[22..26].copy_from_slice(&sum.to_le_bytes());
    }
    bytes
}

/// Returns how many of the files were refused. The others must be fit to play.
fn play_all(rounds: u32, make: impl FnMut(&mut Rng) -> Vec<u8>) -> (u32, u32) {
    let (mut played, mut refused) = (0, 0);
    let check = |bytes: &Vec<u8>| {
        let files = [("/sounds/music", b"file".as_slice()), ("file", bytes)];
        let files = files.map(|(path, bytes)| (path.to_owned(), Arc::from(bytes)));
        match Sounds::carried(&files.into()).music(GameKind::Prison, 0) {
            Ok(clip) => {
                assert!(clip.frames.as_flattened().iter().all(|sample| sample.abs() <= 1.0));
                assert!((8_000..=48_000).contains(&clip.rate) && clip.seconds() <= 300.0);
                played += 1;
            }
            Err(fault) => {
                assert!(fault.starts_with("The sound `file` cannot be played: "), "{fault}");
                refused += 1;
            }
        }
    };
    fuzz(rounds, make, |bytes| format!("{bytes:?}"), check);
    (played, refused)
}

#[test]
fn a_damaged_wav_file_plays_or_is_refused() {
    let wav = Clip { rate: 8_000, frames: vec![[0.1, -0.2]; 50] }.to_wav();
    let (played, refused) = play_all(2_000, |rng| damage(&wav, 44, rng));
    assert!(played > 200 && refused > 200, "{played} played, and {refused} were refused");
}

#[test]
fn a_damaged_ogg_file_plays_or_is_refused() {
    assert_eq!(reseal(OGG.to_vec()), OGG);
    let (played, refused) = play_all(200, |rng| reseal(damage(OGG, 200, rng)));
    assert!(played > 10 && refused > 10, "{played} played, and {refused} were refused");
}
