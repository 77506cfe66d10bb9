//! A link is read. Most mutations change the zip file or the text inside it, and pack that again.

#![no_main]

use turnkey_fuzz::link::{check, unwrap, wrap};
use turnkey_fuzz::{mutated, replace};

libfuzzer_sys::fuzz_target!(|link: &str| {
    check(link);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, _most: usize, seed: u32| {
    let link = match unwrap(&String::from_utf8_lossy(&data[..size])) {
        Some((start, content)) if !seed.is_multiple_of(4) => wrap(start, &mutated(&content)).into(),
        _ => mutated(&data[..size]),
    };
    replace(data, &link)
});
