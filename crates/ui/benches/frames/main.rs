//! Times the window's frames: `scripts/bench frames [QUALITY] [sample | night | real | PRISONERS | FILE | threshold | qualities]...`.
//!
//! With nothing named it times all three prisons, each in a process of its own for the sake of the
//! memory figure, and then the threshold. `real` is read from the folder in `TURNKEY_DATA`, and
//! `night` is the sample with its lamps on. The quality is `low`, `medium` or `high`.

#[path = "../../../prison/tests/scenes/blocks.rs"]
mod blocks;
mod qualities;
mod window;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use eframe::egui::{Event, Key, PointerButton, vec2};
use turnkey_files::{Game, Opened, Opening, SaveFolder, open, sample_prison};
use turnkey_prison::{Prison, Tick};
use turnkey_render::{Camera, Census, PrisonView};
use turnkey_ui::Start;
use window::{MIDDLE, Window};

/// Points to a metre in the near view.
const NEAR: f32 = 32.0;
/// Long enough for the sun to move once, which redraws the scenery.
const RUNNING_SECONDS: f32 = 4.0;
/// By then the blocks are on their way to a meal.
const RUSH: u64 = Tick::HOUR + 5 * Tick::MINUTE;

fn main() {
    let mut names: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let is_quality = |name: &mut String| ["low", "medium", "high"].contains(&name.as_str());
    let quality = names.extract_if(.., is_quality).last().unwrap_or("medium".into());
    if names.is_empty() {
        names = ["sample", "real", "50000", "threshold"].map(String::from).into();
    }
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), format!("graphics = \"{quality}\"")).unwrap();
    match &names[..] {
        [name] if name == "threshold" => threshold(home.path()),
        [name] if name == "qualities" => qualities::compare(&sample_prison()),
        [name] => time_frames(name, home.path()),
        _ => names.iter().for_each(|name| {
            let status =
                Command::new(std::env::current_exe().unwrap()).args([&quality, name]).status();
            assert!(status.unwrap().success(), "`{name}` failed");
        }),
    }
}

fn time_frames(name: &str, home: &Path) {
    let path = match name {
        "sample" => saved(sample_prison(), home),
        "night" => {
            let mut prison = sample_prison();
            while prison.now().hour() != 21 {
                prison.tick();
            }
            saved(prison, home)
        }
        "real" => real_prison(),
        file if Path::new(file).is_file() => file.into(),
        count => {
            let count = count
                .parse()
                .expect("name sample, night, real, threshold, qualities, a file or a number");
            saved(blocks(count, RUSH, home).1, home)
        }
    };
    // Resets the peak of memory, so that it is that of opening the file and playing.
    std::fs::write("/proc/self/clear_refs", "5").ok();
    let started = Instant::now();
    let mut opened = load(&path);
    // Their dialogs would stop the clock.
    (opened.warnings, opened.import) = Default::default();
    let loading = started.elapsed();
    let Game::Prison(prison) = &opened.game else { panic!("{name} is not a prison") };
    let (mut camera, people) = (Camera::default(), prison.people().count());
    camera.fit(PrisonView::built_area(prison));
    let top = prison.rooms().all().last().map_or(0, |room| room.at.z);
    let is_save = turnkey_files::has_extension(&path, "tksave");
    let mut window = window::open(home, Start::playing(path, opened));
    window.run(0.0, |_, _| {});
    let ready = started.elapsed();
    if is_save {
        // It opens paused, with a message that says so for a while.
        window.skip(30.0);
        window.run(0.0, |_, _| {});
        window.press(Key::Space);
    }
    println!("\n{name}: {people} people, loaded in {loading:.0?}, drawn after {ready:.0?}");
    println!(
        "{:24}{:>16}{:>16}{:>16}",
        "milliseconds", "own thread", "with driver", "by the clock"
    );
    println!("{:24}     mean  worst     mean  worst     mean  worst  frames", "");

    let zoom = NEAR / camera.scale();
    time_level(&mut window, 0, zoom);
    time_building(&mut window);
    time_autosave(&mut window, home);
    if top > 0 {
        window.press(Key::Home);
        let climbing = window.run_while(|window, number| window.climbs(top, number));
        println!("{:24}{climbing}", "far, changing level");
        time_level(&mut window, top, zoom);
    }
    window.press(Key::Space);
    window.run(2.5, |_, _| {});
    println!("paused, it asks for {}", if window.is_awake() { "more frames" } else { "no frame" });
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("peak memory: {}", peak.map_or("unknown", str::trim));
}

/// Starts with all in view, and ends near.
fn time_level<App>(window: &mut Window<App>, level: i32, zoom: f32) {
    for (view, zoom) in [("far", 1.0), ("near", zoom)] {
        window.send(Event::PointerMoved(MIDDLE));
        window.run(0.0, |_, _| {});
        window.send(Event::Zoom(zoom));
        // The driver compiles its shaders as they are first used.
        pan(window, 0.5);
        window.run(0.5, |_, _| {});
        let running = window.run(RUNNING_SECONDS, |_, _| {});
        assert!(window.wait().is_zero(), "the game is not running");
        println!("{:24}{running}", format!("level {level} {view}, running"));
        println!("{:24}{}", format!("level {level} {view}, panning"), pan(window, 1.5));
    }
}

/// Drags the view to and fro.
fn pan<App>(window: &mut Window<App>, seconds: f32) -> window::Frames {
    window.button(MIDDLE, PointerButton::Middle, true);
    window.run(0.0, |_, _| {});
    let frames = window.run(seconds, |window, number| {
        window.send(Event::PointerMoved(MIDDLE + vec2(12.0 + (number % 8) as f32 * 4.0, 0.0)));
    });
    window.button(MIDDLE, PointerButton::Middle, false);
    frames
}

/// Drags out a wall, builds it, and starts another beside it.
fn time_building<App>(window: &mut Window<App>) {
    window.press(Key::Num3);
    window.run(0.5, |_, _| {});
    let frames = window.run(3.0, |window, number| {
        let at = MIDDLE + vec2(number as f32 / 2.0 - 200.0, (number % 16) as f32 * 8.0);
        match number % 16 {
            0 => window.button(at, PointerButton::Primary, true),
            15 => window.button(at, PointerButton::Primary, false),
            _ => window.send(Event::PointerMoved(at)),
        }
    });
    window.button(MIDDLE, PointerButton::Primary, false);
    window.press(Key::Num1);
    println!("{:24}{frames}", "near, building walls");
}

/// From the frame in which an autosave falls due until its file is there.
fn time_autosave<App>(window: &mut Window<App>, home: &Path) {
    // The wait passes while it is paused, or the prison would hurry to catch up.
    window.press(Key::Space);
    // These are counted in frames, since two presses that reach one frame would count as one.
    window.run_while(|_, number| number < 8);
    window.skip(600.0);
    window.press(Key::Space);
    let saves = SaveFolder::new(home);
    let frames = window.run_while(|_, number| {
        assert!(number < 500, "it never autosaved");
        number < 2 || !saves.list().iter().any(|save| save.is_autosave)
    });
    println!("{:24}{frames}", "near, autosaving");
}

/// What would fall on the window's thread at each size, if the prison had no thread of its own.
fn threshold(home: &Path) {
    println!("\nmilliseconds in the hour of a meal\n  people  mean tick  worst tick  report");
    for prisoners in [1_000, 2_500, 4_600, 10_000, 20_000] {
        let (people, mut prison) = blocks(prisoners, Tick::HOUR - 1, home);
        let (mut ticks, mut report) = (Vec::new(), Duration::ZERO);
        for tick in 0..=Tick::HOUR {
            ticks.push(timed(|| (prison.tick(), Census::of(&prison))));
            if tick % (5 * Tick::MINUTE) == 0 {
                report = report.max(timed(|| (prison.status(), prison.alerts(), prison.goals())));
            }
        }
        let mean = ticks.iter().sum::<Duration>() / ticks.len() as u32;
        let worst = ticks.into_iter().max().unwrap_or_default();
        let [mean, worst, report] = [mean, worst, report].map(|it| it.as_secs_f64() * 1000.0);
        println!("{people:>8}{mean:>11.2}{worst:>12.1}{report:>8.1}");
    }
}

/// The routine benchmark's prison after so many ticks, and how many people it has.
fn blocks(prisoners: usize, ticks: u64, home: &Path) -> (usize, Prison) {
    let (side, lines) = (blocks::side(prisoners), blocks::lines(prisoners).concat().join("\n"));
    let (path, levels) = (home.join("blocks.tk"), blocks::LEVELS);
    std::fs::write(&path, format!("new {side} levels {levels}\n{lines}\ntick {ticks}\n")).unwrap();
    let Game::Prison(prison) = load(&path).game else { unreachable!("the script makes a prison") };
    (prison.people().count(), *prison)
}

fn saved(prison: Prison, home: &Path) -> PathBuf {
    let path = home.join("prison.tksave");
    turnkey_files::Save::from(&prison).write(&path).unwrap();
    path
}

fn real_prison() -> PathBuf {
    let beside_the_checkout = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");
    let data = std::env::var_os("TURNKEY_DATA").unwrap_or(beside_the_checkout.into());
    Path::new(&data).join("prison-architect/webdestroya_full.prison")
}

fn load(path: &Path) -> Opened {
    open(path, &Opening::default()).unwrap_or_else(|faults| panic!("{}", faults[0]))
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    black_box(work());
    started.elapsed()
}
