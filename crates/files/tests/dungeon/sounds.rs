//! The `[sounds]` of a dungeon.

use turnkey_audio::Sound;
use turnkey_files::dungeon::Adventure;
use turnkey_files::{Game, Save, write_atomically};

use crate::desk::{DUNGEON, Desk};

const TONE: &[u8] = include_bytes!("../mods/tone.ogg");
const TABLE: &str = "[sounds]\nchest = 'sounds/tone.ogg'";

fn rewrite(desk: &Desk, format: u8, table: &str) {
    let text = DUNGEON.replace("format = 1", &format!("format = {format}")) + table;
    write_atomically(&desk.path("a/dungeon.toml"), text.as_bytes()).unwrap();
    write_atomically(&desk.path("a/sounds/tone.ogg"), TONE).unwrap();
}

fn open(desk: &Desk) -> Adventure {
    Adventure::open(&desk.path("a"), 1).unwrap()
}

#[test]
fn sounds_are_packed_and_saved_but_not_hashed() {
    let desk = Desk::new();
    rewrite(&desk, 2, "");
    let plain = open(&desk);
    rewrite(&desk, 2, TABLE);
    let adventure = open(&desk);
    assert_eq!(adventure.sounds().paths(Sound::Chest).unwrap().len(), 1);
    assert_eq!(adventure.game.state_hash(), plain.game.state_hash());
    assert_eq!(&adventure.package().unwrap()["sounds/tone.ogg"][..], TONE);

    let saved = Save::from(&adventure).to_bytes().unwrap();
    std::fs::remove_dir_all(desk.path("a")).unwrap();
    let Game::Dungeon(loaded) = Save::load_bytes("save", &saved).unwrap() else { panic!() };
    assert_eq!(loaded.sounds(), adventure.sounds());
}

#[test]
fn a_file_that_is_spoiled_during_play_is_reported_and_the_old_one_stays() {
    let desk = Desk::new();
    rewrite(&desk, 2, TABLE);
    let mut adventure = open(&desk);
    let before = adventure.sounds().clone();
    write_atomically(&desk.path("a/sounds/tone.ogg"), &TONE[..5_000]).unwrap();
    let fault = adventure.reload().unwrap_err()[0].to_string();
    let line = DUNGEON.lines().count() + 2;
    let expected = format!(":{line}:9: cannot play `sounds/tone.ogg`: part of it is missing");
    assert!(fault.contains(&expected), "{fault}");
    assert_eq!(*adventure.sounds(), before);
}

#[test]
fn the_table_needs_format_2_and_names_that_a_dungeon_has() {
    let desk = Desk::new();
    let faults = |format, table| {
        rewrite(&desk, format, table);
        let opened = Adventure::open(&desk.path("a"), 1);
        let faults = opened.map_or_else(|faults| faults, |it| it.warnings().to_vec());
        faults.iter().map(ToString::to_string).collect::<String>()
    };
    assert!(faults(1, TABLE).contains("format = 2"), "{}", faults(1, TABLE));
    assert!(faults(2, "[sounds]\nbell = []").contains("a dungeon has no sound `bell`"));
}
