//! Times rooms and plans against OpenCV's labelling of the same grid. Run it with `scripts/bench rooms`.

#![expect(clippy::disallowed_types, reason = "a benchmark reads the clock")]

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use turnkey_grid::{Point, Pos, Rect};
use turnkey_prison::{Area, Build, Diagnostics, DoorKind, Prison, RoomType, Setup};

const SIDE: i32 = 256;
/// From one wall to the next, which makes 51 × 51 cells.
const PITCH: usize = 5;
/// We and the peer take turns, so that a busy moment slows both.
const ROUNDS: usize = 15;
const CALLS: usize = 40;

fn main() -> ExitCode {
    let cells = cells();
    assert_eq!(cells.rooms().all().len(), 2601);
    let mut peer = Peer::start(&cells);
    let mut rebuilt = cells.clone();
    let met = [
        peer.compare("rebuild 2,601 rooms", 0.5, || black_box(&mut rebuilt).rebuild_rooms()),
        peer.compare("a wall in a cell", 0.1, toggling_a_wall(cells.clone(), 122, 122)),
        peer.compare("a wall on a chunk's corner", 0.1, toggling_a_wall(cells.clone(), 127, 127)),
        peer.compare("a wall in an open field", 0.1, toggling_a_wall(field(), 122, 122)),
        peer.compare("a wall between cell blocks", 0.1, toggling_a_wall(streets(&cells), 122, 102)),
    ];
    peer.stop();
    time_drags(&cells);
    if met.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn time_drags(prison: &Prison) {
    let area = area([0, 0], [SIDE - 1, SIDE - 1]);
    let drags = [
        ("floor", Build::Floor { area, material: Default::default() }),
        ("paint", Build::Paint { area, room: RoomType::named("yard").unwrap() }),
        ("demolish", Build::Demolish { area, floors: true }),
    ];
    for (name, drag) in drags {
        let time = median_time(|| drop(black_box(prison.plan(&drag))));
        println!("{:<28} {time:>9.1?}", format!("plan a whole map: {name}"));
    }
}

fn field() -> Prison {
    let mut setup = Setup::new(SIDE, SIDE);
    setup.levels = 1;
    Prison::new(setup).unwrap()
}

/// A level full of painted 4 × 4 cells, each with a door.
fn cells() -> Prison {
    let starts = || (0..SIDE - 1).step_by(PITCH);
    let cell = |(x, y)| {
        let room = RoomType::named("cell").unwrap();
        [
            Build::Wall { area: area([x, y], [x + 5, y + 5]), material: Default::default() },
            Build::Door { at: Pos::new(x + 2, y, 0), kind: DoorKind::Jail, axis: None },
            Build::Paint { area: area([x + 1, y + 1], [x + 4, y + 4]), room },
        ]
    };
    let mut prison = field();
    prison.build_all(starts().flat_map(|y| starts().map(move |x| (x, y))).flat_map(cell));
    prison
}

/// The hard case: one outdoor space that winds between the cells, through most of the chunks.
fn streets(cells: &Prison) -> Prison {
    let across = (1..SIDE - 5).step_by(4 * PITCH).map(|y| area([0, y], [SIDE - 1, y + 3]));
    let clear = |area| [Build::Demolish { area, floors: true }, Build::Erase { area }];
    let mut prison = cells.clone();
    prison.build_all(across.chain([area([1, 0], [4, SIDE - 1])]).flat_map(clear));
    prison
}

fn area(from: [i32; 2], to: [i32; 2]) -> Area {
    Area::new(Rect::spanning(from.into(), to.into()), 0)
}

/// Each call builds or removes one wall, and lets a tick pass.
fn toggling_a_wall(mut prison: Prison, x: i32, y: i32) -> impl FnMut() {
    let area = Area::at(Point::new(x, y).on(0));
    let edits = [
        Build::Wall { area, material: Default::default() },
        Build::Demolish { area, floors: false },
    ];
    let mut edits = edits.into_iter().cycle();
    move || {
        let version = prison.rooms().version();
        prison.execute(edits.next().unwrap().into()).unwrap();
        prison.tick();
        assert!(prison.rooms().version() > version);
    }
}

fn median_time(mut work: impl FnMut()) -> Duration {
    median((0..CALLS).map(|_| {
        let start = Instant::now();
        work();
        start.elapsed()
    }))
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<_> = times.collect();
    times.sort();
    times[times.len() / 2]
}

/// `rooms_peer.py`, holding the grid.
struct Peer {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Peer {
    fn start(prison: &Prison) -> Self {
        let mut process = Command::new("python3")
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/rooms_peer.py"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the peer needs Python: run `scripts/bench rooms`");
        let answers = BufReader::new(process.stdout.take().unwrap());
        let mut peer = Self { process, answers };
        let digit =
            |point: Point| if prison.site().tile(point.on(0)).divides() { '0' } else { '1' };
        let grid: String = prison.site().extent().rect().points().map(digit).collect();
        assert_eq!(peer.ask(&format!("{SIDE} {grid}")), prison.rooms().all().len() as u64);
        peer
    }

    /// Prints both times, and tells whether ours is within the target's share of the peer's.
    fn compare(&mut self, name: &str, target: f64, mut work: impl FnMut()) -> bool {
        let round = |_| (median_time(&mut work), self.ask(&CALLS.to_string()));
        let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
        let ours = median(rounds.iter().map(|round| round.0));
        let theirs = median(rounds.iter().map(|round| Duration::from_nanos(round.1)));
        let ratio = ours.div_duration_f64(theirs);
        let verdict = if ratio <= target { "met" } else { "MISSED" };
        println!(
            "{name:<28} {ours:>9.1?} = {ratio:.3} of OpenCV's {theirs:.1?} ({target}: {verdict})"
        );
        ratio <= target
    }

    fn ask(&mut self, line: &str) -> u64 {
        let mut answer = String::new();
        writeln!(self.process.stdin.as_ref().unwrap(), "{line}")
            .and_then(|()| self.answers.read_line(&mut answer))
            .ok()
            .and_then(|_| answer.trim().parse().ok())
            .expect("the peer needs OpenCV: run `scripts/bench rooms`")
    }

    fn stop(mut self) {
        assert!(self.process.wait().unwrap().success());
    }
}
