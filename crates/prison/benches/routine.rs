//! The cost of a tick with the whole routine running: `cargo bench --bench routine [-- SCENE [N]]`.
//!
//! The scenes are `growth`, `routine`, `walls` and `send` in a prison of blocks; `wings`, `cut-off`,
//! `toilets`, `tower` and `maze` in awkward ones; `script`; and `rules`,
//! `sectors` and `options` in rule set 2. With none named, all of them run.

#![expect(clippy::disallowed_types, reason = "a benchmark reads the clock")]

#[path = "../tests/scenes/mod.rs"]
mod scenes;

use std::hint::black_box;
use std::time::{Duration, Instant};

use turnkey_grid::Rng;
use turnkey_prison::nav::Status;
use turnkey_prison::{Need, Prison, TICKS_PER_SECOND, Tick};

use scenes::Shape;

/// Each scene's name, its usual number of prisoners, and what runs it.
type Scene = (&'static str, usize, fn(usize));
const SCENES: [Scene; 13] = [
    ("growth", 50_000, |count| growth(Shape::Blocks, count)),
    ("routine", 50_000, |count| routine(count, false)),
    ("walls", 50_000, |count| routine(count, true)),
    ("send", 50_000, send),
    ("wings", 49_600, |count| growth(Shape::Wings, count)),
    ("cut-off", 10_000, |count| against_blocks(Shape::CutOff, count)),
    ("toilets", 10_000, |count| against_blocks(Shape::CentralToilets, count)),
    ("tower", 10_000, |count| against_blocks(Shape::Tower, count)),
    ("maze", 10_000, |count| against_blocks(Shape::Maze, count)),
    ("script", 11_200, script),
    ("rules", 50_000, |count| against_first_rules(count, scenes::blocks_anew(count, false))),
    ("sectors", 50_000, |count| against_first_rules(count, scenes::blocks_anew(count, true))),
    ("options", 50_000, |count| against_first_rules(count, scenes::blocks_wired(count))),
];
/// The ticks after a bell that count as its cost: ten seconds.
const BELL: usize = 10 * TICKS_PER_SECOND as usize;
/// The hours of eating and of the yard.
const PERIODS: u64 = 2 * Tick::HOUR;
/// A prison runs for so many ticks before it is its peer's turn.
const SLICE: u64 = PERIODS / 10;
const LONGEST_WALK: u64 = 10 * Tick::HOUR;

/// How long each tick took, with the commands before it.
#[derive(Default)]
struct Times(Vec<Duration>);

#[expect(clippy::disallowed_methods, reason = "Linux reports memory in a file")]
fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let asked = words.get(1).map(|count| count.parse().expect("a number"));
    for (name, usual, scene) in SCENES {
        if words.first().is_none_or(|word| word == name) {
            println!("{name}: {} prisoners", asked.unwrap_or(usual));
            scene(asked.unwrap_or(usual));
        }
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("peak memory: {}", peak.map_or("unknown", str::trim));
}

/// Compares the cost a head with that of a prison of about 5,000.
fn growth(shape: Shape, prisoners: usize) {
    let few = if shape == Shape::Wings { 5_184 } else { 5_000 };
    compare((shape, prisoners), (shape, few));
}

/// Compares a shape with the friendly one, at the same size.
fn against_blocks(shape: Shape, prisoners: usize) {
    compare((shape, prisoners), (Shape::Blocks, prisoners));
}

/// The two prisons take turns, so that other work on the machine slows both alike. A much smaller
/// peer is run through several times, as it is over too soon to share the noise otherwise.
fn compare((shape, prisoners): (Shape, usize), (peers_shape, peers): (Shape, usize)) {
    let (mut prison, mut peer) = (settled(shape, prisoners).0, settled(peers_shape, peers).0);
    let (mut own_times, mut peers_times) = (Times::default(), Times::default());
    for _ in 0..PERIODS / SLICE {
        if peers * 2 < prisoners {
            peers_times.run(&mut settled(peers_shape, peers).0, PERIODS);
        } else {
            peers_times.run(&mut peer, SLICE);
        }
        own_times.run(&mut prison, SLICE);
    }
    let bells = own_times.0.chunks(Tick::HOUR as usize).map(|hour| mean(&hour[..BELL]));
    let bell = bells.fold(0.0, f64::max);
    let peers_mean = peers_times.report(&format!("{peers_shape:?}, {peers}"));
    let own_mean = own_times.report(&format!("{shape:?}, {prisoners}"));
    let ratio = own_mean / prisoners as f64 / (peers_mean / peers as f64);
    println!(
        "  a head costs {ratio:.2} times as much; the worse bell is {:.2} times the mean",
        bell / own_mean
    );
    let alerts = milliseconds(timed(|| prison.alerts()));
    println!("  {} stuck; alerts take {alerts:.1} ms\n", prison.status().stuck);
}

/// Compares rule set 2 with rule set 1, in the same prison. They take turns, as above.
fn against_first_rules(prisoners: usize, prison: Prison) {
    let mut prisons = [scenes::blocks(prisoners), prison];
    let mut times = [Times::default(), Times::default()];
    prisons.iter_mut().for_each(|prison| Times::default().run(prison, Tick::HOUR));
    for _ in 0..PERIODS / SLICE {
        times.iter_mut().zip(&mut prisons).for_each(|(times, prison)| times.run(prison, SLICE));
    }
    let [first, second] = times;
    let [first, second] = [first.report("rule set 1"), second.report("rule set 2")];
    let alerts = milliseconds(timed(|| prisons[1].alerts()));
    println!(
        "  a head costs {:.2} times as much; {} stuck; alerts take {alerts:.1} ms\n",
        second / first,
        prisons[1].status().stuck
    );
}

/// Compares a script that spawns as it builds with one that spawns last.
fn script(prisoners: usize) {
    let best_of_three = |spawns_as_it_goes| {
        let times = (0..3).map(|_| timed(|| scenes::scripted(prisoners, spawns_as_it_goes)));
        milliseconds(times.min().unwrap_or_default())
    };
    let [last, mixed] = [false, true].map(best_of_three);
    println!(
        "  spawning last {last:.0} ms, and as it goes {mixed:.0} ms: {:.2} times\n",
        mixed / last
    );
}

/// The prison after its hour of lockup, and what that took.
fn settled(shape: Shape, prisoners: usize) -> (Prison, Times) {
    let (mut prison, mut times) = (scenes::shaped(shape, prisoners), Times::default());
    times.run(&mut prison, Tick::HOUR);
    (prison, times)
}

fn routine(prisoners: usize, builds_walls: bool) {
    let ((mut prison, first_hour), mut rng) = (settled(Shape::Blocks, prisoners), Rng::new(1));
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

/// Sends everyone to dozens of goals, with a wall going up every second.
fn send(prisoners: usize) {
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
        let mean = mean(&self.0);
        let [median, high, worst] =
            [50, 99, 100].map(|share| milliseconds(self.0[(self.0.len() - 1) * share / 100]));
        println!(
            "  {label}: mean {mean:.3}, median {median:.3}, 99th percentile {high:.1}, worst {worst:.1} ms"
        );
        mean
    }
}

fn mean(times: &[Duration]) -> f64 {
    milliseconds(times.iter().sum()) / times.len() as f64
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
