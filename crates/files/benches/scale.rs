//! Opens each kind of file at a usual size and at ten times that, and times start-up.
//! Run it with `scripts/bench scale`, or measure one file with `scripts/bench scale PATH`.

use std::fmt::Write;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use turnkey_files::dungeon::Adventure;
use turnkey_files::model::{stock, stock_names};
use turnkey_files::{Opening, open, sample_prison, write_atomically};

const RUNS: usize = 5;
/// A prison's cells, or a dungeon's rooms.
const USUAL_CELLS: usize = 500;
const USUAL_ROOMS: usize = 50;

/// Writes a file of so many times the usual size in a folder.
type Maker = fn(&Path, usize) -> PathBuf;

fn main() {
    if let Some(path) = std::env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        return measure_here(Path::new(&path));
    }
    time("the sample prison", sample_prison);
    time("the built-in world", || Adventure::built_in(0).unwrap());
    time("all stock models", || stock_names().filter_map(stock).count());
    let makers: [(&str, Maker); 4] =
        [("script", script), ("save", save), ("import", import), ("dungeon", dungeon)];
    for (name, make) in makers {
        let [(time, memory), (long, large)] = [1, 10].map(|times| {
            let folder = tempfile::tempdir().unwrap();
            measure(&make(folder.path(), times))
        });
        println!(
            "{name:<8} {time:>6.1} ms -> {long:>6.1} ms (x{:.1})   {memory:>5.1} MB -> {large:>5.1} MB (x{:.1})",
            long / time,
            large / memory
        );
    }
}

/// Times the first call, which is the one that a player waits for.
fn time<T>(name: &str, work: impl FnOnce() -> T) {
    let start = Instant::now();
    black_box(work());
    println!("{name:<20} {:>9.1?}", start.elapsed());
}

/// The median milliseconds and megabytes that opening a file takes, each time in a new process.
fn measure(path: &Path) -> (f64, f64) {
    let mut runs = [(); RUNS].map(|()| {
        let output = Command::new(std::env::current_exe().unwrap()).arg(path).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(text.ends_with("opened\n"), "{text}");
        let mut numbers = text.split(' ').filter_map(|word| word.parse::<f64>().ok());
        (numbers.next().unwrap(), numbers.next().unwrap())
    });
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    runs[RUNS / 2]
}

fn measure_here(path: &Path) {
    let (before, start) = (peak_megabytes(), Instant::now());
    let result = open(path, &Opening::default());
    let (time, memory) = (start.elapsed().as_secs_f64() * 1e3, peak_megabytes() - before);
    let verdict = result.map_or_else(|faults| faults[0].to_string(), |_| "opened".into());
    println!("{time:.2} ms {memory:.2} MB {verdict}");
}

/// Only Linux tells this without a library, and elsewhere it is not a number.
fn peak_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1);
    kilobytes.and_then(|number| number.parse().ok()).unwrap_or(f64::NAN) / 1024.0
}

fn write(folder: &Path, name: &str, text: &str) -> PathBuf {
    let path = folder.join(name);
    write_atomically(&path, text.as_bytes()).unwrap();
    path
}

/// A square map's side, and the north-west corner of each cell on it.
fn cells(times: usize) -> (usize, impl Iterator<Item = (usize, usize)>) {
    let across = (USUAL_CELLS * times).isqrt() + 1;
    let corner = move |cell| (1 + cell % across * 7, 1 + cell / across * 7);
    (across * 7 + 2, (0..USUAL_CELLS * times).map(corner))
}

/// Furnished cells, with a prisoner in each.
fn script(folder: &Path, times: usize) -> PathBuf {
    let (side, corners) = cells(times);
    let mut text = format!("new {side}\n");
    for (x, y) in corners {
        let at = |east, south| format!("{},{}", x + east, y + south);
        let (inside, door, toilet) = (at(1, 1), at(2, 4), at(3, 1));
        writeln!(text, "wall {} {}\ndoor {door} jail", at(0, 0), at(4, 4)).unwrap();
        writeln!(text, "fill {inside} cell\nplace {inside} bed\nplace {toilet} toilet").unwrap();
        writeln!(text, "spawn prisoner {}", at(2, 2)).unwrap();
    }
    write(folder, "cells.tk", &text)
}

fn save(folder: &Path, times: usize) -> PathBuf {
    let path = folder.join("cells.tksave");
    open(&script(folder, times), &Opening::default()).unwrap().game.to_save().write(&path).unwrap();
    path
}

/// The same prison, as Prison Architect writes it.
fn import(folder: &Path, times: usize) -> PathBuf {
    let (side, corners) = cells(times);
    let (mut tiles, mut objects, mut rooms) = (String::new(), String::new(), String::new());
    for (id, (x, y)) in corners.enumerate() {
        for (east, south) in (0..25).map(|tile| (tile % 5, tile / 5)) {
            let content = match (east, south) {
                (2, 4) => "ConcreteFloor".to_owned(),
                (1..4, 1..4) => format!("ConcreteFloor Room.i {id} Room.u {id}"),
                _ => "BrickWall".to_owned(),
            };
            writeln!(tiles, "BEGIN \"{} {}\" Mat {content} END", x + east, y + south).unwrap();
        }
        let things = [
            ("JailDoor", 2.5, 4.5),
            ("Bed", 1.5, 2.0),
            ("Toilet", 3.5, 1.5),
            ("Prisoner", 2.5, 2.5),
        ];
        for (kind, east, south) in things {
            let (x, y) = (x as f64 + east, y as f64 + south);
            writeln!(objects, "BEGIN item Type {kind} Pos.x {x} Pos.y {y} END").unwrap();
        }
        writeln!(rooms, "BEGIN item Id.i {id} Id.u {id} RoomType Cell END").unwrap();
    }
    let blocks =
        format!("BEGIN Cells {tiles} END BEGIN Objects {objects} END BEGIN Rooms {rooms} END");
    write(folder, "cells.prison", &format!("NumCellsX {side} NumCellsY {side} {blocks}"))
}

/// A chain of rooms of 20 by 20 tiles, each with a rat.
fn dungeon(folder: &Path, times: usize) -> PathBuf {
    let count = USUAL_ROOMS * times;
    let sketch = format!("{}E\n{}", ".".repeat(19), format!("{}\n", ".".repeat(20)).repeat(19));
    for room in 0..count {
        let to = format!("{{ room = 'r{}', at = [0, 0] }}", (room + 1) % count);
        let things = format!(
            "door = [{{ at = [19, 0], to = {to} }}]\nenemy = [{{ kind = 'rat', at = [9, 9] }}]"
        );
        write(
            folder,
            &format!("rooms/r{room}.toml"),
            &format!("sketch = '''\n{sketch}'''\n{things}"),
        );
    }
    let top = "format = 1\nname = 'Chain'\nstart = { room = 'r0', at = [0, 0] }\n\
               objective = [{ defeat = 'rat' }]\nenemies = { rat = 'stock:rat' }\n\
               tiles = { floor = ['stock:floor'], door_east = ['stock:door_east'] }";
    write(folder, "dungeon.toml", top)
}
