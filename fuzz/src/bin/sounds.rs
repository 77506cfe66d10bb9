//! An OGG or WAV file is decoded. Mutations keep the checksums of OGG's pages right.

#![no_main]

use libfuzzer_sys::fuzzer_mutate;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    turnkey_fuzz::checks::listen(input);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, _seed: u32| {
    let size = fuzzer_mutate(data, size, most);
    turnkey_fuzz::ogg::reseal(&mut data[..size]);
    size
});
