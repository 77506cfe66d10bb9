//! A dungeon is read. If it has no errors, it is searched by the checker and played.

#![no_main]

use turnkey_dungeon::prove_until;
use turnkey_dungeon_files::Reading;
use turnkey_fuzz::checks::{exercise, show};

/// Far fewer than `turnkey check` allows, as the first states are as likely to fail as the last.
const MAX_STATES: usize = 300;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let reading = Reading::new(turnkey_fuzz::unpack(input), "dungeon.toml", Default::default());
    let Some(world) = reading.world() else { return show(&reading.verdict(None).errors) };
    reading.verdict(Some(&prove_until(world, 0, MAX_STATES, &|| false))).summary(0);
    exercise(reading.adventure(0).unwrap().into(), 100);
});
