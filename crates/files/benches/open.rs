//! Times opening the largest real prison, and saving and loading it. Run it with `scripts/bench open`.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use turnkey_files::{Opening, Save, open};

const CALLS: usize = 15;

fn main() {
    let beside_the_checkout = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");
    let data =
        PathBuf::from(std::env::var_os("TURNKEY_DATA").unwrap_or(beside_the_checkout.into()));
    let path = data.join("prison-architect/webdestroya_full.prison");
    let import = || open(&path, &Opening::default()).expect("the public test data is there");
    let game = report("import the prison", import).game;
    let bytes = report("pack its save", || game.to_save().to_bytes().unwrap());
    report("load its save", || Save::load_bytes("the save", &bytes).unwrap());
    println!("its save has {} bytes", bytes.len());
}

/// Prints the median time of some work, and gives its result.
fn report<T>(name: &str, work: impl Fn() -> T) -> T {
    let mut times = [(); CALLS].map(|()| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    });
    times.sort();
    println!("{name:<20} {:>9.1?}", times[CALLS / 2]);
    work()
}
