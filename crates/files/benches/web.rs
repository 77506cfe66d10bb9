//! The cost of a tick in a browser, against the desktop's: `scripts/bench web [PRISONERS]`.
//!
//! Both load one save, and take turns through the hours of eating and of the yard.

#[allow(dead_code, reason = "the scenes serve other benchmarks too")]
#[path = "../../prison/tests/scenes/mod.rs"]
mod scenes;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use scenes::Shape;
use turnkey_files::{Game, Save};
use turnkey_prison::Tick;

const TURNS: u64 = 20;
const TICKS_IN_TURN: u64 = 2 * Tick::HOUR / TURNS;

fn main() {
    let asked = std::env::args().skip(1).find_map(|word| word.parse().ok());
    let (prisoners, folder) = (asked.unwrap_or(5_000), tempfile::tempdir().unwrap());
    let shapes = [("blocks", Shape::Blocks), ("tower", Shape::Tower), ("maze", Shape::Maze)];
    let file = |name| folder.path().join(name).with_extension("tksave");
    for (name, shape) in shapes {
        let mut prison = scenes::shaped(shape, prisoners);
        (0..Tick::HOUR).for_each(|_| prison.tick());
        Save::from(&prison).write(&file(name)).unwrap();
    }

    let mut node = Command::new("node");
    node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/tests/ticks.js")).arg(folder.path());
    let mut browser = node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("Node.js");
    let mut input = browser.stdin.take().unwrap();
    let mut answers = BufReader::new(browser.stdout.take().unwrap()).lines();
    let mut in_browser = move |line: String| {
        writeln!(input, "{line}").unwrap();
        let answer = answers.next().expect("the browser answers").unwrap();
        let (milliseconds, hash) = answer.split_once(' ').unwrap();
        (milliseconds.parse::<f64>().unwrap(), hash.to_owned())
    };

    println!("{prisoners} prisoners, mean ms a tick: desktop, browser, ratio");
    for (name, _) in shapes {
        let Ok(Game::Prison(mut prison)) = Save::load(&file(name)) else { unreachable!() };
        in_browser(format!("open {name}.tksave"));
        let (mut desktop, mut web) = (0.0, 0.0);
        for _ in 0..TURNS {
            let started = Instant::now();
            (0..TICKS_IN_TURN).for_each(|_| prison.tick());
            desktop += started.elapsed().as_secs_f64() * 1e3;
            let (milliseconds, hash) = in_browser(format!("tick {TICKS_IN_TURN}"));
            web += milliseconds;
            assert_eq!(hash, prison.hash().to_string());
        }
        let ticks = (TURNS * TICKS_IN_TURN) as f64;
        println!("{name:8}{:8.3}{:8.3}{:8.2}", desktop / ticks, web / ticks, web / desktop);
    }
    drop(in_browser);
    browser.wait().unwrap();
}
