//! Runs the trials of rule set 2, and prints the tables in docs/contributing/balance.md.
//!
//! `cargo run -p turnkey-prison --example trials -- [SEEDS]`, or `-- search [CLIMBS] [STEPS]`

#[path = "../tests/scenes/funds.rs"]
mod funds;
#[path = "../tests/scenes/lines.rs"]
mod lines;
#[expect(dead_code, reason = "the `balance` example plays the whole careers")]
#[path = "../tests/career/players/mod.rs"]
mod players;
#[path = "../tests/career/players/spread.rs"]
mod spread;

use players::search;
use players::trial::{DORMITORIES, Design, Results};
use spread::spread;

/// A column's label, and its figure for one run.
type Measure = (&'static str, fn(&Results) -> i64);

const MEASURES: [Measure; 11] = [
    ("building", |it| it.building),
    ("profit a day", Results::profit),
    ("on the last day", |it| it.profits[it.profits.len() - 1]),
    ("danger", |it| it.danger),
    ("fights", |it| it.fights),
    ("thefts", |it| it.thefts),
    ("riots", |it| it.riots),
    ("deaths", |it| it.deaths),
    ("escapes", |it| it.escapes),
    ("contraband", |it| it.contraband),
    ("reoffending", |it| it.reoffending),
];

fn main() {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let number =
        |index: usize, usual| words.get(index).map_or(usual, |it| it.parse().expect("a number"));
    println!("| prison | days | {} |", MEASURES.map(|(label, _)| label).join(" | "));
    println!("|---|---|{}", "---|".repeat(MEASURES.len()));
    if words.first().is_some_and(|word| word == "search") {
        for (design, results) in
            on_seeds(number(1, 8), |seed| search::climb(seed, number(2, 60) as usize))
        {
            row(&format!("{} {design:?}", search::score(&results)), &[results]);
        }
    } else {
        for (name, design, days) in trials() {
            row(name, &on_seeds(number(0, 20), |seed| design.run(seed, days)));
        }
    }
}

fn trials() -> Vec<(&'static str, Design, i64)> {
    let sound = Design::sound;
    vec![
        ("decent cells for one", Design::decent_cells(), 5),
        ("decent cells for two", sound(), 5),
        ("decent dormitories of 20", Design { housing: DORMITORIES, ..sound() }, 5),
        ("one bare dormitory", Design::bare_dormitory(), 5),
        ("`sleep` all day", sound().with("regime 0-24 sleep"), 5),
        ("`lockup` all day", sound().with("regime 0-24 lockup"), 5),
        ("a locked gate", sound().with("lock 52,72 shut"), 5),
        (
            "no hour for meals",
            sound().with("regime 8-9 free; regime 12-13 free; regime 18-19 free"),
            5,
        ),
        ("no hour for sleep", sound().with("regime 22-7 free"), 5),
        ("strict", Design::strict(), 12),
        ("humane", Design::humane(), 12),
        ("sound, and repaired daily", sound(), 20),
        ("sound, and left alone", Design { repairs: false, ..sound() }, 20),
    ]
}

/// Shares the seeds between two threads.
fn on_seeds<T: Send>(seeds: u64, run: impl Fn(u64) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let half = |first| {
            let run = &run;
            scope.spawn(move || (first..seeds).step_by(2).map(run).collect::<Vec<_>>())
        };
        [0, 1]
            .map(half)
            .into_iter()
            .flat_map(|thread| thread.join().expect("a trial panicked"))
            .collect()
    })
}

fn row(name: &str, runs: &[Results]) {
    let cells = MEASURES.map(|(_, measure)| spread(runs.iter().map(measure).collect()));
    println!("| {name} | {} | {} |", runs[0].profits.len(), cells.join(" | "));
}
