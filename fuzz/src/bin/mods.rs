//! A mod is checked. If it passes, it is opened and played.

#![no_main]

use turnkey_files::mods::Stack;
use turnkey_files::{Opening, open};
use turnkey_fuzz::checks::{exercise, show};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let folder = turnkey_fuzz::unpack(input);
    let verdict = Stack::default().check(folder);
    if !verdict.passed() {
        return show(&verdict.diagnostics());
    }
    match open(folder, &Opening::default()) {
        Ok(opened) => exercise(opened.game, 60),
        Err(faults) => show(&faults),
    }
});
