//! Damaged OGG and WAV files, as a damaged save would carry them past every check.

use turnkey_audio::Clip;
use turnkey_grid::Rng;

use crate::mutate::{damage, fuzz};
use crate::shared::checks::listen;
use crate::shared::ogg::reseal;

const OGG: &[u8] = include_bytes!("../mods/tone.ogg");

fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    reseal(&mut bytes);
    bytes
}

/// Returns how many of the files were played, and how many were refused.
fn play_all(rounds: u32, make: impl FnMut(&mut Rng) -> Vec<u8>) -> (u32, u32) {
    let (mut played, mut refused) = (0, 0);
    let check = |bytes: &Vec<u8>| *(if listen(bytes) { &mut played } else { &mut refused }) += 1;
    fuzz(rounds, make, |bytes| format!("{bytes:?}"), check);
    (played, refused)
}

#[test]
fn a_damaged_wav_file_plays_or_is_refused() {
    let wav = Clip { rate: 8_000, frames: vec![[0.1, -0.2]; 50] }.to_wav();
    let (played, refused) = play_all(2_000, |rng| damage(&wav, 0..44, rng));
    assert!(played > 200 && refused > 200, "{played} played, and {refused} were refused");
}

#[test]
fn a_damaged_ogg_file_plays_or_is_refused() {
    assert_eq!(resealed(OGG.to_vec()), OGG);
    let (played, refused) = play_all(200, |rng| resealed(damage(OGG, 0..200, rng)));
    assert!(played > 10 && refused > 10, "{played} played, and {refused} were refused");
}
