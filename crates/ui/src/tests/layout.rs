//! Every screen, panel and dialog fits in a small window and in a large one.

use eframe::egui::{Event, Key, Modifiers, vec2};
use turnkey_files::Opening;
use turnkey_prison::Role;

use super::campaign::{install_starter, switch_on};
use super::dungeon_mechanics::start_in_rooms;
use super::layout_campaign::{
    a_scenario, contraband, events, reform, research, the_night, the_palettes, utilities,
};
use super::player::scripted;
use super::riots::riot;
use super::tour::{Display, LONG, Tour};
use crate::Start;
use crate::prison::Tool;

const SMALL: Display = Display { name: "720p", pixels: vec2(1280.0, 720.0), interface_scale: 100 };
const CRAMPED: Display = Display { name: "720p at 200%", interface_scale: 200, ..SMALL };
const LARGE: Display = Display { name: "4K", pixels: vec2(3840.0, 2160.0), ..SMALL };

/// A career at the sixth grant, which has the most goals, with an empty room at 24,20.
pub(super) const CAREER: &str = "new 44x32 career; wall 4,4 25,11; door 10,11 jail; fill 6,9 dormitory; \
    place 24,9 toilet; place 5,5 bed s to 24,5; wall 4,14 10,20; door 7,14 staff; fill 6,16 kitchen; \
    place 5,18 cooker; place 8,18 fridge; wall 10,14 18,22; door 14,14 jail; fill 12,16 canteen; \
    place 11,15 serving_table e; place 13,18 table; place 13,19 bench; hire cook 7,12; \
    wall 28,4 32,8; door 30,8 jail; fill 30,6 showers; place 29,5 shower; paint 30,12 36,18 yard; \
    wall 1,1 40,28 fence; door 20,28 staff; paint 19,26 21,27 deliveries; hire guard 20,24; \
    hire guard 21,24; wall 22,17 27,23; fill 24,20 infirmary; tick 30000";

const DUNGEON: &str = r#"
format = 1
start = { room = "hall", at = [0, 0] }
items = { crown = {}, tonic = { heal = 5 }, axe = { strength = 1 }, cap = { armour = 1 }, gem = {} }
enemies = { skeleton = "stock:skeleton" }
tiles = { floor = ["stock:floor"], pit = ["stock:pit"] }
"#;

const HALL: &str = r#"
sketch = """
......
^.....
......
"""
chest = [{ at = [1, 0], contents = ["tonic", "axe", "cap", "gem"] }, { at = [2, 1], contents = ["crown"] }]
"#;

/// Makes a test of each tour on each display.
macro_rules! on_every_display {
    ($($tour:ident),*) => {$(
        mod $tour {
            #[test]
            fn fits_in_720p() {
                super::$tour(super::SMALL).finish();
            }

            #[test]
            fn fits_in_720p_at_the_largest_size() {
                super::$tour(super::CRAMPED).finish();
            }

            #[test]
            fn fits_in_4k() {
                super::$tour(super::LARGE).finish();
            }
        }
    )*};
}

on_every_display!(
    the_shell,
    the_campaign_and_mods,
    a_modded_game,
    a_sandbox,
    a_career,
    an_escape,
    the_newer_rules,
    a_riot,
    an_ending,
    utilities,
    the_night,
    the_palettes,
    research,
    reform,
    contraband,
    events,
    a_scenario,
    the_built_in_world,
    a_wordy_dungeon,
    the_editor,
    dungeon_mechanics
);

#[test]
fn an_unscaled_4k_display_gets_an_interface_that_can_be_read() {
    let zoom = |display| at_title(display).player.window.ctx.pixels_per_point();
    assert_eq!([SMALL, CRAMPED, LARGE].map(zoom), [1.0, 1.25, 2.0]);
    assert_eq!(zoom(Display { interface_scale: 200, ..LARGE }), 3.75);
}

fn at_title(display: Display) -> Tour {
    Tour::start(display, tempfile::tempdir().unwrap(), None)
}

pub(super) fn paused_in(display: Display, script: &str) -> Tour {
    paused_at(display, scripted(script))
}

pub(super) fn paused_at(display: Display, start: Start) -> Tour {
    let mut tour = Tour::start(display, tempfile::tempdir().unwrap(), Some(start));
    tour.player.press(Key::Space);
    tour.player.press(Key::Home);
    tour
}

fn the_editor(display: Display) -> Tour {
    let mut tour = at_title(display);
    tour.choose("editor", "Make a dungeon");
    tour.choose("editor", "Create");
    for control in [
        "Brush",
        "Spikes",
        "Wire",
        "Resize",
        "Things",
        "Enemies",
        "Items",
        "Props",
        "Show the text",
        "Map",
    ] {
        tour.choose("editor", control);
    }
    for control in [
        "Show the text",
        "Dungeon",
        "Add an objective",
        "Tile designs",
        "Sounds",
        "Models of things",
        "Add an enemy",
        "rat",
        "Menu",
        "Keys",
    ] {
        tour.choose("editor's forms", control);
    }
    tour
}

fn the_shell(display: Display) -> Tour {
    let mut tour = at_title(display);
    tour.look("title");
    for dialog in ["Start a career", "New prison", "Load", "Open a file", "Settings"] {
        tour.choose("title", dialog);
        tour.player.press(Key::Escape);
    }
    tour.player.choose("Settings");
    tour.choose("settings", "Sound");
    tour.player.press(Key::Escape);
    tour.player.press(Key::Escape);
    tour.player.open(&tour.player.write("bad.tk", "new 16\nwal 1,1 4,4"));
    tour.look("a bad file");
    tour.player.press(Key::Escape);
    tour.player.press(Key::Escape);
    tour.player.open(&tour.player.write("dungeon.toml", "format = 1\nnme = 3\n[tiles]\nflor = []"));
    tour.look("a broken dungeon");
    let noted = format!("name = 'Noted'\nnme = 1{DUNGEON}");
    std::fs::create_dir(tour.player.home.path().join("rooms")).unwrap();
    tour.player.write("rooms/hall.toml", HALL);
    tour.player.write("dungeon.toml", noted);
    tour.player.await_words("Opened, with notes");
    tour.look("notes");
    tour.player.press(Key::Escape);
    tour.player
        .open(&tour.player.write("cells.tk", "new 32\nstamp 4,4 stock:dormitory\nspawn guard 2,2"));
    tour.player.press_with_ctrl(Key::S);
    tour.player.send(Event::Text(format!("A prison {LONG}")));
    tour.player.press(Key::Enter);
    tour.look("a toast");
    tour.player.press(Key::Escape);
    tour.look("menu");
    for dialog in ["Save as", "Export as a script", "Load", "Keys", "Quit"] {
        tour.choose("menu", dialog);
        tour.player.press(Key::Escape);
    }
    tour.player.choose("Break out");
    tour.player.await_words("Play it");
    tour.look("menu Break out");
    tour
}

fn the_campaign_and_mods(display: Display) -> Tour {
    let mut tour = at_title(display);
    install_starter(&tour.player);
    switch_on(&mut tour.player, "Music");
    tour.player.write("mods/broken.zip", "");
    tour.player.choose("Mods");
    tour.player.await_words("1 error");
    tour.look("mods");
    tour.player.press(Key::Escape);
    tour.player.choose("Campaign");
    tour.player.await_words("The concert");
    for scenario in turnkey_files::mods::campaign().scenarios().take(7) {
        tour.choose("campaign", &scenario.def().label);
    }
    tour
}

fn a_modded_game(display: Display) -> Tour {
    let mut tour = at_title(display);
    let path = install_starter(&tour.player);
    tour.player.open(&path.join("mod.toml"));
    tour.player.press(Key::Space);
    for control in ["Furniture", "Leisure", "Piano", "Research"] {
        tour.choose("modded", control);
    }
    tour
}

fn a_sandbox(display: Display) -> Tour {
    let mut tour = paused_in(display, "new 24");
    tour.look("sandbox");
    tour.player.press(Key::Escape);
    tour.player.choose("Title screen");
    tour.player.choose("Sample prison");
    tour.player.choose("Speed ×60");
    tour.player.wait_until(|player| player.prison().now().0 > 2000);
    tour.player.press(Key::Space);
    tour.player.click((6, 8));
    tour.look("sample door");
    tour.choose("sample", "Overlays");
    for control in ["Access", "Traffic", "People"] {
        tour.choose("sample", control);
    }
    tour.player.press(Key::O);
    tour.player.press(Key::T);
    tour.player.choose("Blueprints");
    tour.player.choose("Cell");
    tour.player.settle();
    tour.player.begin_drag((20, 35), (30, 35));
    tour.look("sample stamp");
    tour.player.press(Key::Escape);
    tour.player.release();
    // The debug overlay is taller than the space between the bars at the largest size.
    if display.interface_scale == 100 {
        tour.player.choose("Inspect");
        tour.player.press(Key::F3);
        tour.look("sample debug");
    }
    tour
}

fn a_career(display: Display) -> Tour {
    let mut tour = paused_in(display, CAREER);
    assert!(tour.player.sees("GRANT 6 OF"));
    tour.look("career");
    let prisoner = tour.player.prison().people().find(|it| it.role() == Role::Prisoner).unwrap();
    tour.player.click_person(prisoner.id().0);
    tour.look("career prisoner");
    tour.player.hold(Modifiers::SHIFT);
    tour.player.drag((4, 26), (30, 6));
    tour.player.hold(Modifiers::NONE);
    tour.look("career group");
    tour.player.press(Key::Escape);
    tour.choose("career", "See what the infirmary lacks");
    for tool in Tool::all(tour.player.prison().rules()) {
        tour.choose("tool", tool.action().name);
    }
    tour.player.choose("Furniture");
    assert_eq!(
        tour.player.control("Bed").top(),
        tour.player.control("Toilet").top(),
        "two columns"
    );
    tour.player.choose_with(" alerts");
    tour.look("career alerts");
    tour.player.choose("Overlays");
    tour.player.choose("Access");
    for page in ["Money", "Prisoners", "Danger", "Timetable", "Policy", "Lists"] {
        tour.choose("page", page);
    }
    tour
}

fn the_newer_rules(display: Display) -> Tour {
    let layout = "sector 6,9 low; sector 30,12 36,18 high; post 12,18 2; patrol 7,12 26,13 26,25";
    let mut tour =
        paused_in(display, &format!("{CAREER}; upgrade; {layout}; regime 0-24 free low"));
    for control in [
        "Timetable",
        "Policy",
        "Danger",
        "Lists",
        "All staff",
        "All rooms",
        "Sector",
        "Guards",
        "Patrol",
        "Inspect",
    ] {
        tour.choose("rules 2", control);
    }
    for (name, tile) in [("room", (20, 8)), ("object", (22, 6))] {
        tour.player.click(tile);
        tour.look(name);
    }
    tour.choose("object", "Move");
    tour
}

fn a_riot(display: Display) -> Tour {
    let mut tour = paused_in(display, &riot());
    tour.look("riot");
    tour.choose("riot", "Danger");
    tour.player.choose("Danger");
    let rioter = tour.player.prison().people().find(|it| it.is_unruly()).unwrap().id();
    tour.player.click_person(rioter.0);
    tour.look("rioter");
    tour
}

fn an_escape(display: Display) -> Tour {
    let cell = "wall 6,6 10,10; door 8,10; fill 8,8 cell; place 7,7 bed; place 9,7 toilet";
    let mut tour = paused_in(display, &format!("new 24; {cell}; spawn prisoner 8,8"));
    tour.player.choose("As fast as possible");
    tour.player.wait_until(|player| player.sees("Rewind"));
    tour.look("escape");
    tour.player.choose("Overlays");
    tour.choose("escape", "Rewind");
    tour
}

fn an_ending(display: Display) -> Tour {
    let staff = "; hire doctor 5,5".repeat(30);
    let mut tour = paused_in(display, &format!("new 24 career; paint 9,9 14,12 dormitory{staff}"));
    tour.player.click((11, 11));
    tour.look("first grant");
    while !tour.player.sees("The prison is bankrupt") {
        tour.player.choose("As fast as possible");
        assert!(tour.player.prison().now().day() < 20);
    }
    tour.look("ending");
    tour
}

fn the_built_in_world(display: Display) -> Tour {
    let mut tour = at_title(display);
    tour.player.choose("Play the dungeons");
    tour.player.settle();
    tour.look("dungeon");
    tour.choose("dungeon", "Start over");
    tour.player.press(Key::Escape);
    tour.player.press(Key::F1);
    tour.look("dungeon keys");
    tour
}

/// An author's words can be of any length.
fn a_wordy_dungeon(display: Display) -> Tour {
    let home = tempfile::tempdir().unwrap();
    let (path, story) = (home.path().join("saga"), format!("A story {LONG}. ").repeat(12));
    let words = format!("name = 'A dungeon {LONG}'\nintro = '{story}'\noutro = '{story}'");
    let goals = format!("[[objective]]\ncollect = 'crown'\ntext = 'A goal {LONG}'\n").repeat(9);
    let hall = format!("name = 'A hall {LONG}'{HALL}");
    std::fs::create_dir_all(path.join("rooms")).unwrap();
    std::fs::write(path.join("dungeon.toml"), words + DUNGEON + &goals).unwrap();
    std::fs::write(path.join("rooms/hall.toml"), &hall).unwrap();
    let mut opened = turnkey_files::open(&path, &Opening::default()).unwrap();
    opened.warnings.clear();
    let mut tour = Tour::start(display, home, Some(Start::playing(path, opened)));
    tour.player.tap("d");
    tour.player.move_to(tour.player.above((2, 1), 0.0) + vec2(0.0, 1.0));
    tour.player.move_to(tour.player.above((2, 1), 0.0));
    tour.look("wordy");
    tour.player.write("saga/rooms/hall.toml", hall.replace("......", "..?!.."));
    tour.player.await_words("in the files");
    tour.look("wordy faults");
    tour.player.tap("ssssssssss");
    tour.look("wordy death");
    tour.player.write("saga/rooms/hall.toml", hall.replace("^.", ".."));
    tour.player.await_words("Reloaded");
    tour.player.choose("Retry this room");
    tour.player.watch();
    tour.player.tap("sdd");
    assert!(tour.player.sees("Victory"));
    tour.look("wordy victory");
    tour
}

/// The fullest bar, a boss under the alarm, a wordy trader, the large map and the checker's verdict.
fn dungeon_mechanics(display: Display) -> Tour {
    let hall = format!(
        "sketch = ['@q.....', '.......']\n\
        enemy = [{{ kind = 'king', at = [6, 0] }}, {{ kind = 'warden', at = [4, 1], facing = 'west' }}]\n\
        character = [{{ at = [2, 0], name = 'Someone {LONG}', says = '{}', sells = 'gem', price = 'arrow' }}]",
        format!("A tale {LONG}. ").repeat(12)
    );
    let (home, start) = start_in_rooms("", &[("hall", &hall)]);
    let mut tour = Tour::start(display, home, Some(start));
    tour.player.tap("dd");
    tour.look("talk");
    tour.player.tap("fd");
    tour.choose("mechanics", "Throw a bomb");
    tour.player.tap("d");
    tour.choose("mechanics", "Large map");
    tour.player.tap("m");
    tour.player.write("lab/rooms/hall.toml", hall + "\nnme = 1");
    tour.player.await_words("Nothing to win");
    tour.look("checked");
    tour
}
