//! A save is loaded, played and saved again. Mutations change its content and then seal it, so they
//! get past the checksum and LZ4, and each finding is a save that the game can be tried on.

#![no_main]

use turnkey_files::Save;
use turnkey_fuzz::checks::{exercise, show};
use turnkey_fuzz::tamper::{seal, tamper, unseal};
use turnkey_fuzz::{mutated, replace, use_memory};
use turnkey_grid::Rng;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    use_memory();
    match Save::load_bytes("save", input) {
        Ok(game) => exercise(game, 60),
        Err(fault) => show(&[fault]),
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, _most: usize, seed: u32| {
    let Some(mut content) = unseal(&data[..size]) else { return size };
    tamper(&mut content, &mut Rng::new(seed.into()), |bytes, _| mutated(bytes));
    let save = seal(data, &content);
    replace(data, &save)
});
