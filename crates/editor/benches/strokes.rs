//! Times a stroke in the starter dungeon, in a room of 256×256 and in a dungeon of 500 rooms.
//!
//! `scripts/bench strokes`
//!
//! A stroke is all that the window's thread does for it: planning it, reading its tiles for the
//! preview, applying it, and taking the checker's copy.
//! It is timed again after the room has been filled. Strokes that rewrite the room's text are timed too,
//! as is the work that follows on the checker's thread.

use std::path::Path;
use std::time::{Duration, Instant};

use turnkey_dungeon::TileType;
use turnkey_editor::{Checker, Command, FilePath, Ink, Kind, Project, Spot, Value};
use turnkey_grid::{Dir, Point, Rect};

const ROUNDS: usize = 31;
const STROKES: u32 = 400;

/// A name, the room that is painted, and its project.
type Case = (&'static str, FilePath, Project);

/// Makes a stroke's command for a room.
type Stroke<'a> = &'a dyn Fn(&FilePath) -> Command;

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

/// Times a command that rewrites a room, and undoes it.
fn time_once(project: &mut Project, command: &Command) -> Duration {
    // Drawing the last frame would have worked all this out.
    let dungeon = project.files().entry().clone();
    project.files().links(&dungeon);
    let (_handed_over, started) = (project.snapshot(), Instant::now());
    assert!(project.execute(command).unwrap().is_some());
    project.files().links(&dungeon);
    let time = started.elapsed();
    project.undo();
    time
}

/// Each case's median. The cases take turns, so that a busy machine slows them alike.
fn compare(
    cases: &mut [Case],
    rounds: usize,
    time: impl Fn(&mut Project, &FilePath) -> Duration,
) -> Vec<f64> {
    let mut times = vec![Vec::new(); cases.len()];
    for _ in 0..rounds {
        for ((_, room, project), times) in cases.iter_mut().zip(&mut times) {
            times.push(time(project, room));
        }
    }
    times.into_iter().map(median).collect()
}

/// Prints times with their ratios to the starter's, and returns the worst ratio.
fn report(name: &str, times: &[f64]) -> f64 {
    let cell = |time: &f64| format!("{time:>12.1} µs{:>8.2}×", time / times[0]);
    println!("{name:<24}{}", times.iter().map(cell).collect::<String>());
    times.iter().map(|time| time / times[0]).fold(0.0, f64::max)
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
    let plain = |cases: &mut [Case]| {
        compare(cases, ROUNDS, |project, room| {
            time(project, room, tiles, [TileType::Ice, TileType::Floor], STROKES)
        })
    };
    println!("{:<24}{}", "", cases.iter().map(|it| format!("{:>24}", it.0)).collect::<String>());
    let mut worst = report("a stroke", &plain(&mut cases));
    for (_, room, project) in &mut cases {
        let patch = project.files().room(room).unwrap().patch(tiles.min());
        let ink = Ink::plain(TileType::Ice);
        project.execute(&Command::Paint { room: room.clone(), ink, tiles: patch }).unwrap();
        let ink = Ink::plain(TileType::Floor);
        project
            .execute(&Command::Paint { room: room.clone(), ink, tiles: tiles.points().collect() })
            .unwrap();
    }
    worst = worst.max(report("after a fill", &plain(&mut cases)));

    // Each of these is timed once, and undone. The large room has no space to grow until it is cut.
    for (_, room, project) in &mut cases {
        if project.files().room(room).unwrap().rect().height() == turnkey_dungeon::Room::MAX_SIDE {
            project
                .execute(&Command::Resize { room: room.clone(), side: Dir::South, by: -1 })
                .unwrap();
        }
        let keys = Value::table([("model", "stock:urn".into())]);
        let spot = Spot::new(room, tiles.min());
        project.execute(&Command::Place { spot, kind: Kind::Prop, keys }).unwrap();
    }
    let paint =
        |room: &FilePath, ink, at| Command::Paint { room: room.clone(), ink, tiles: vec![at] };
    let others: [(&str, Stroke<'_>); 3] = [
        ("one that grows the room", &|room| paint(room, Ink::Floor, Point::new(2, -1))),
        ("one that covers a prop", &|room| paint(room, Ink::plain(TileType::Pit), tiles.min())),
        ("one that erases a thing", &|room| Command::Sweep {
            room: room.clone(),
            tiles: vec![tiles.min()],
        }),
    ];
    for (name, command) in others {
        report(name, &compare(&mut cases, 5, |project, room| time_once(project, &command(room))));
    }
    let checking = compare(&mut cases, 5, |project, _| {
        let started = Instant::now();
        Checker::default().poll(project, Duration::MAX, || ());
        started.elapsed()
    });
    report("reading and checking", &checking);
    assert!(worst <= 2.0, "a stroke costs over twice one in the starter");
}
