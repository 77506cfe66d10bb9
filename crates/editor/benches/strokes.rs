//! Times a stroke in the starter dungeon, in a room of 256×256 and in a dungeon of 500 rooms.
//!
//! `scripts/bench strokes`
//!
//! A stroke is all that the window's thread does for it: planning it, reading its tiles for the
//! preview, applying it, and taking the checker's copy. Strokes that must also change a reference are timed too, as is the work
//! that follows on the checker's thread.

use std::path::Path;
use std::time::{Duration, Instant};

use turnkey_dungeon::TileType;
use turnkey_editor::{Checker, Command, FilePath, Ink, Project};
use turnkey_grid::{Point, Rect};

const ROUNDS: usize = 31;
const STROKES: u32 = 400;

/// The starter, with more files.
fn starter(folder: &Path, more: Vec<(String, String)>) -> Project {
    turnkey_dungeon_files::write_starter(folder).unwrap();
    for (name, text) in more {
        std::fs::write(folder.join(format!("rooms/{name}.toml")), text).unwrap();
    }
    Project::open(folder).unwrap()
}

/// A room with a sign on every twentieth tile each way.
fn large_room() -> Vec<(String, String)> {
    let rows = format!("+{}\n{}", "-".repeat(255), format!("|{}\n", ".".repeat(255)).repeat(255));
    let sign = |index: i32| {
        format!(
            "[[sign]]\nat = [{}, {}]\ntext = 'A sign'\n",
            10 + index % 12 * 20,
            10 + index / 12 * 20
        )
    };
    vec![(
        "large".into(),
        format!("sketch = '''\n{rows}'''\n{}", (0..144).map(sign).collect::<String>()),
    )]
}

/// A ring of rooms, which makes 500 with the starter's three.
fn many_rooms() -> Vec<(String, String)> {
    let room = |index: usize| {
        let door = |at, step| format!("[[door]]\nat = '{at}'\nto = 'r{}'\n", (index + step) % 497);
        (
            format!("r{index}"),
            format!(
                "sketch = '''\n+-----\n|.....\nW....E\n|.....\n'''\n{}{}",
                door('W', 496),
                door('E', 1)
            ),
        )
    };
    (0..497).map(room).collect()
}

/// Paints some tiles over and over with two inks in turn, and returns the time for one stroke.
fn time(
    project: &mut Project,
    room: &FilePath,
    tiles: Rect,
    kinds: [TileType; 2],
    strokes: u32,
) -> Duration {
    let commands = kinds.map(|kind| Command::Paint {
        room: room.clone(),
        ink: Ink::plain(kind),
        tiles: tiles.points().collect(),
    });
    let (mut _handed_over, started) = (project.snapshot(), Instant::now());
    for command in commands.iter().cycle().take(strokes as usize) {
        let plan = project.plan(command).unwrap();
        let preview = plan.room(project.files(), room).unwrap();
        tiles.points().for_each(|at| _ = std::hint::black_box(preview.tile(at)));
        drop(preview);
        assert!(project.apply(plan).unwrap().is_some());
        _handed_over = project.snapshot();
    }
    started.elapsed() / strokes
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e6
}

fn main() {
    let folders = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let cases = [
        ("the starter", "hall", Vec::new()),
        ("a room of 256×256", "large", large_room()),
        ("500 rooms", "r250", many_rooms()),
    ];
    let mut cases: Vec<_> = (cases.into_iter().zip(&folders))
        .map(|((name, room, more), folder)| {
            (name, FilePath::from(format!("rooms/{room}.toml")), starter(folder.path(), more))
        })
        .collect();
    let tiles = Rect::spanning(Point::new(2, 1), Point::new(4, 2));
    let mut times = vec![Vec::new(); cases.len()];
    // The cases take turns, so that a busy machine slows them alike.
    for _ in 0..ROUNDS {
        for ((_, room, project), times) in cases.iter_mut().zip(&mut times) {
            times.push(time(project, room, tiles, [TileType::Ice, TileType::Floor], STROKES));
        }
    }
    let strokes: Vec<_> = times.into_iter().map(median).collect();
    println!(
        "{:<20}{:>12}{:>10}{:>22}{:>22}",
        "", "a stroke", "ratio", "one that grows it", "reading and checking"
    );
    for ((name, room, project), stroke) in cases.iter_mut().zip(&strokes) {
        let (mut growing, mut checking) = (Vec::new(), Vec::new());
        for _ in 0..5 {
            growing.push(time(project, room, Rect::at(Point::new(2, -1)), [TileType::Floor; 2], 1));
            let started = Instant::now();
            Checker::default().poll(project, Duration::MAX, || ());
            checking.push(started.elapsed());
        }
        let (ratio, growing, checking) =
            (stroke / strokes[0], median(growing) / 1e3, median(checking) / 1e3);
        println!("{name:<20}{stroke:>9.1} µs{ratio:>10.2}{growing:>19.2} ms{checking:>19.1} ms");
    }
    assert!(
        strokes.iter().all(|stroke| *stroke <= 2.0 * strokes[0]),
        "a stroke costs over twice one in the starter"
    );
}
