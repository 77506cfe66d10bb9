//! The cost of a tick with the whole routine running: `cargo bench --bench routine [-- SCENE [N]]`.
//!
//! The scenes are `growth`, `routine`, `walls` and `send`. With none named, all of them run.

#![expect(clippy::disallowed_types, reason = "a benchmark reads the clock")]

#[path = "../tests/scenes/mod.rs"]
mod scenes;

use std::hint::black_box;
use std::time::{Duration, Instant};

use turnkey_grid::Rng;
use turnkey_prison::nav::Status;
use turnkey_prison::{Need, Prison, TICKS_PER_SECOND, Tick};

const FULL: usize = 50_000;
/// The hours of eating and of the yard.
const PERIODS: u64 = 2 * Tick::HOUR;
/// In `growth`, the large prison runs for so many ticks between two whole runs of the small one.
const SLICE: u64 = PERIODS / 10;
const LONGEST_WALK: u64 = 10 * Tick::HOUR;

/// How long each tick took, with the commands before it.
#[derive(Default)]
struct Times(Vec<Duration>);

#[expect(clippy::disallowed_methods, reason = "Linux reports memory in a file")]
fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let prisoners = words.get(1).map_or(FULL, |count| count.parse().expect("a number"));
    match words.first().map(String::as_str) {
        Some("growth") => growth(prisoners),
        Some("routine") => routine(prisoners, false),
        Some("walls") => routine(prisoners, true),
        Some("send") => send(prisoners),
        _ => {
            growth(FULL);
            [FULL / 10, FULL].into_iter().for_each(|prisoners| routine(prisoners, false));
            routine(FULL, true);
            send(FULL);
        }
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("peak memory: {}", peak.map_or("unknown", str::trim));
}

/// Compares the cost a head with that of a prison a tenth the size. They take turns, so that other
/// work on the machine slows both alike.
fn growth(prisoners: usize) {
    println!("{prisoners} prisoners against {}", prisoners / 10);
    let (mut large, mut few, mut many) = (settled(prisoners).0, Times::default(), Times::default());
    for _ in 0..PERIODS / SLICE {
        few.run(&mut settled(prisoners / 10).0, PERIODS);
        many.run(&mut large, SLICE);
    }
    let [few, many] = [few.report("few"), many.report("many")];
    println!("  a head costs {:.2} times as much\n", many / few / 10.0);
}

/// The prison after its hour of lockup, and what that took.
fn settled(prisoners: usize) -> (Prison, Times) {
    let (mut prison, mut times) = (scenes::blocks(prisoners), Times::default());
    times.run(&mut prison, Tick::HOUR);
    (prison, times)
}

fn routine(prisoners: usize, builds_walls: bool) {
    println!("{prisoners} prisoners{}", if builds_walls { ", and a wall a second" } else { "" });
    let ((mut prison, first_hour), mut rng) = (settled(prisoners), Rng::new(1));
    first_hour.report("settling in");

    let mut times = Times::default();
    for _ in 0..PERIODS / Tick::HOUR {
        for tick in 1..=Tick::HOUR {
            if tick == Tick::HOUR {
                attendance(&prison);
            }
            times.tick(&mut prison, |prison| {
                if builds_walls && tick.is_multiple_of(TICKS_PER_SECOND.into()) {
                    prison.execute(scenes::wall_in_the_way(prison, &mut rng)).unwrap();
                }
            });
        }
    }
    times.report("two periods");
    let costs = [
        timed(|| prison.snapshot()),
        timed(|| prison.status()),
        timed(|| prison.alerts()),
        timed(|| prison.hash()),
        timed(|| prison.clone()),
    ];
    let [snapshot, status, alerts, hash, clone] = costs.map(milliseconds);
    println!(
        "  snapshot {snapshot:.1}, status {status:.1}, alerts {alerts:.1}, hash {hash:.1}, clone {clone:.1} ms\n"
    );
}

fn send(prisoners: usize) {
    println!("{prisoners} prisoners sent to dozens of goals, and a wall a second");
    let (mut prison, mut rng, mut times) =
        (scenes::blocks(prisoners), Rng::new(2), Times::default());
    let arrived = |prison: &Prison| {
        let sent = prison.people().filter(|person| person.is_sent());
        let walkers = sent.filter_map(|person| prison.crowd().walker(person.id().0));
        walkers.filter(|walker| walker.status() == Status::Arrived).count()
    };
    for order in scenes::send_everyone(&prison, &mut rng) {
        prison.execute(order).unwrap();
    }
    while arrived(&prison) < prisoners && prison.now().0 < LONGEST_WALK {
        times.tick(&mut prison, |prison| {
            prison.execute(scenes::wall_in_the_way(prison, &mut rng)).unwrap();
        });
        (1..TICKS_PER_SECOND).for_each(|_| times.tick(&mut prison, |_| {}));
    }
    println!("  {} arrived within {} ticks", arrived(&prison), prison.now().0);
    times.report("the walk");
}

fn attendance(prison: &Prison) {
    let status = prison.status();
    let hunger = status.needs[Need::Food as usize].1;
    let (activity, share) =
        (status.activity.name(), 100.0 * status.attending as f64 / status.prisoners as f64);
    println!(
        "  {}, {activity}: {share:.1}% attend, {} stuck, hunger {hunger}",
        prison.now(),
        status.stuck
    );
}

impl Times {
    fn run(&mut self, prison: &mut Prison, ticks: u64) {
        (0..ticks).for_each(|_| self.tick(prison, |_| {}));
    }

    fn tick(&mut self, prison: &mut Prison, commands: impl FnOnce(&mut Prison)) {
        self.0.push(timed(|| {
            commands(prison);
            prison.tick();
        }));
    }

    /// Prints the spread, and gives the mean.
    fn report(mut self, label: &str) -> f64 {
        self.0.sort_unstable();
        let mean = milliseconds(self.0.iter().sum()) / self.0.len() as f64;
        let [median, high, worst] =
            [50, 99, 100].map(|share| milliseconds(self.0[(self.0.len() - 1) * share / 100]));
        println!(
            "  {label}: mean {mean:.3}, median {median:.3}, 99th percentile {high:.1}, worst {worst:.1} ms"
        );
        mean
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
