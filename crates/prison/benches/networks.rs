//! The cost of an edit to a network, on a small map and on a large one: `cargo bench --bench networks`.

#![expect(clippy::disallowed_types, reason = "a benchmark reads the clock")]

#[path = "../tests/scenes/mains.rs"]
mod mains;
#[expect(dead_code, reason = "only its reader of build lines is shared")]
#[path = "../tests/building/sketch.rs"]
mod sketch;

use std::time::{Duration, Instant};

use turnkey_prison::{Command, Prison, RuleSet, Rules, Setup};

const SIDES: [i32; 2] = [128, 1024];
const ROUNDS: usize = 200;

fn main() {
    compare("the same cables on each map", |_| mains::mesh(SIDES[0]));
    compare("a mesh over the whole map", mains::mesh);
    // To learn that a ring is still whole after a cut, all of it has to be followed.
    compare("one ring round the whole map", |side| {
        vec![format!("cable 32,32 {0},{0}", side - 1), "place 60,32 generator".into()]
    });
}

/// The two maps take turns, so that other work on the machine slows both alike.
fn compare(label: &str, lines: fn(i32) -> Vec<String>) {
    let mut prisons = SIDES.map(|side| {
        let mut setup = Setup::new(side, side);
        (setup.levels, setup.rules) = (1, Rules::new(RuleSet::Two));
        let mut prison = Prison::new(setup).unwrap();
        prison.build_all(lines(side).iter().map(|line| sketch::build(line)));
        (prison, Vec::new())
    });
    for _ in 0..ROUNDS {
        prisons.iter_mut().for_each(|(prison, times)| times.push(edit_and_undo(prison)));
    }
    let [small, large] = prisons.map(|(_, mut times)| {
        times.sort_unstable();
        times[ROUNDS / 2].as_secs_f64() * 1e6
    });
    println!("{label}: {small:.0} and {large:.0} µs an edit, which is {:.2} times", large / small);
}

/// The mean time of one edit or undo.
fn edit_and_undo(prison: &mut Prison) -> Duration {
    let edits = mains::EDITS.map(|line| Command::from(sketch::build(line)));
    let commands: Vec<_> = edits.into_iter().chain(mains::EDITS.map(|_| Command::Undo)).collect();
    let (count, start) = (commands.len() as u32, Instant::now());
    commands.into_iter().for_each(|command| _ = prison.execute(command).unwrap());
    start.elapsed() / count
}
