//! Saves and hot reload: a game outlives changes to its files.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use serde_json::json;
use turnkey_dungeon::{Command, KindId};
use turnkey_dungeon_files::SavedAdventure;
use turnkey_grid::{Dir, Point};

use crate::desk::*;

/// A desk with `game.tksave`, made in the middle of a fight.
fn saved() -> (Desk, Vec<serde_json::Value>) {
    let desk = Desk::new();
    desk.edit("a/rooms/vault.toml", "", "[[enemy]]\nkind = \"skeleton\"\nat = [1, 0]");
    let mut answers =
        desk.run("open a seed 7\ngo eee\nsave game.tksave\nhash\nenemies\ngo eee\nhash");
    (desk, answers.split_off(3))
}

const RESUME: &str = "open game.tksave\nhash\nenemies\ngo eee\nhash";

#[test]
fn a_loaded_game_goes_on_exactly_as_the_saved_one() {
    let (desk, expected) = saved();
    let answers = desk.run(RESUME);
    assert_eq!((&answers[1..], answers[0].get("warnings")), (&expected[..], None));
}

#[test]
fn a_save_still_loads_when_its_files_are_broken_or_gone() {
    let (desk, expected) = saved();
    desk.write("a/rooms/vault.toml", "sketch =");
    assert_eq!(desk.run(RESUME)[1..], expected);
    std::fs::remove_dir_all(desk.path("a")).unwrap();
    let answers = desk.run(RESUME);
    assert_eq!(answers[1..], expected);
    assert!(answers[0]["warnings"][0].as_str().unwrap().contains("own copy"));
}

#[test]
fn a_save_carries_on_in_edited_files_and_says_so() {
    let (desk, _) = saved();
    desk.edit("a/rooms/vault.toml", "+--", "+-|");
    let answers = desk.run("open game.tksave\ntile 2,0");
    assert_eq!((&answers[0]["room"], &answers[1]["type"]), (&json!("vault"), &json!("wall_west")));
    assert!(answers[0]["warnings"][0].as_str().unwrap().contains("have changed"));
}

#[test]
fn a_reload_keeps_the_heros_place_and_a_broken_file_keeps_the_last_good_version() {
    let desk = Desk::new();
    let mut adventure = desk.open();
    for _ in 0..3 {
        adventure.game.play(Command::Move(Dir::East));
    }
    let before = adventure.game.clone();
    adventure.reload().unwrap();
    assert!(Arc::ptr_eq(adventure.game.world(), before.world()));

    desk.edit("a/rooms/vault.toml", "W..\n", "W..\n|?.\n");
    assert_eq!(adventure.reload().unwrap_err()[0].line, 4);
    assert_eq!(adventure.game, before);

    desk.edit("a/rooms/vault.toml", "?", ".");
    adventure.reload().unwrap();
    assert_eq!(
        (adventure.game.hero(), adventure.game.room().rect().max()),
        (before.hero(), Point::new(2, 2))
    );
}

#[test]
fn the_watcher_notices_a_file_replaced_as_editors_do_and_one_in_a_new_folder() {
    let desk = Desk::new();
    let mut adventure = desk.open();
    let (wake, woken) = mpsc::channel();
    let mut watcher = adventure.watch(move || _ = wake.send(())).unwrap();
    let wakes = || woken.recv_timeout(Duration::from_secs(30)).is_ok();

    desk.write("a/.new", DUNGEON.replace("stock:floor_2", "tiles/sand.toml"));
    std::fs::create_dir(desk.path("a/tiles")).unwrap();
    std::fs::rename(desk.path("a/.new"), desk.path("a/dungeon.toml")).unwrap();
    assert!(wakes() && watcher.changed() && adventure.reload().is_err());

    watcher.changed();
    desk.write("a/tiles/sand.toml", "model = \"stock:floor\"");
    assert!(wakes() && adventure.reload().is_ok());
}

#[test]
fn an_unknown_room_to_start_in_gets_a_suggestion() {
    let answers = Desk::new().run("open a room vault\nopen a room valt");
    assert_eq!(answers[0]["room"], "vault");
    assert!(answers[1].as_str().unwrap().contains("did you mean `vault`?"));
}

#[test]
fn a_room_that_several_dungeons_have_is_the_firsts_with_a_warning() {
    let desk = Desk::new().with_dungeon("b");
    desk.write("world.toml", "format = 1\ndungeons = [\"a\", \"b\"]");
    let answers = desk.run("open . room vault\nopen . room b/vault\nopen . room b/valt");
    let warning = "`vault` was taken for `a/vault`. For another dungeon's, write `b/vault`.";
    assert_eq!([&answers[0]["dungeon"], &answers[0]["warnings"][0]], ["a", warning]);
    assert!(answers[1]["dungeon"] == "b" && answers[1]["warnings"].is_null());
    assert!(answers[2].as_str().unwrap().contains("did you mean `b/vault`"), "{}", answers[2]);
}

#[test]
fn a_nameless_dungeon_is_called_after_its_folder_even_once_that_is_gone() {
    let desk = Desk::empty().with_dungeon("old_mine");
    desk.edit("old_mine/dungeon.toml", "name = \"Cellar\"", "");
    let name = |file| match turnkey_files::open(&desk.path(file), &Default::default()) {
        Ok(turnkey_files::Opened { game: turnkey_files::Game::Dungeon(it), .. }) => {
            it.game.dungeon().name.clone()
        }
        other => panic!("{other:?}"),
    };
    desk.run("open old_mine\nsave a.tksave");
    assert_eq!(["old_mine", "old_mine/dungeon.toml", "a.tksave"].map(name), ["Old mine"; 3]);
    std::fs::remove_dir_all(desk.path("old_mine")).unwrap();
    assert_eq!(name("a.tksave"), "Old mine");
}

/// One triangle, whose corners are embedded.
const TRIANGLE: &str = r#"{"asset":{"version":"2.0","minVersion":"2.0"},
"extensionsRequired":["KHR_xmp"],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
"accessors":[{"bufferView":0,"count":3,"componentType":5126,"type":"VEC3"}],
"bufferViews":[{"buffer":0,"byteLength":36}],"buffers":[{"byteLength":36,
"uri":"data:;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]}"#;

#[test]
fn a_save_opens_though_its_copy_holds_a_model_that_is_now_refused() {
    let cases = [
        (r#""minVersion":"2.0""#, r#""minVersion":"2.1""#, "glTF 2.1", true),
        ("KHR_xmp", "EXT_new", "left out: EXT_new", true),
        (r#""count":3"#, r#""count":9"#, "`ogre.toml` is drawn as a crate", false),
        ("repeat = [1, 1, 1]", "repeat = 999999999", "`ogre.toml` is drawn as a crate", false),
    ];
    for (old, new, words, is_drawn) in cases {
        let desk = Desk::new();
        desk.write("a/ogre.gltf", TRIANGLE)
            .write(
                "a/ogre.toml",
                "model = 'ogre.gltf'\nlife = 41\nrepeat = [1, 1, 1]\nstep = [0, 0, 1]",
            )
            .edit("a/dungeon.toml", "\"stock:skeleton\"", "\"ogre.toml\"\ntwin = \"ogre.toml\"");
        let before = desk.open();
        // The same edit to the save and to the folder stands for a save from an earlier version.
        let mut bytes = rmp_serde::to_vec_named(&SavedAdventure::of(&before)).unwrap();
        let at = bytes.windows(old.len()).position(|text| text == old.as_bytes()).unwrap();
        bytes[at..at + old.len()].copy_from_slice(new.as_bytes());
        desk.edit(if TRIANGLE.contains(old) { "a/ogre.gltf" } else { "a/ogre.toml" }, old, new);
        assert!(!desk.check().errors.is_empty(), "{new}");

        let mut resumed =
            rmp_serde::from_slice::<SavedAdventure>(&bytes).unwrap().resume().unwrap();
        let warnings = resumed.warnings();
        assert!(warnings.iter().any(|it| it.message.contains(words)), "{warnings:?}");
        assert_eq!(resumed.art().enemy(KindId(0)).triangles() == 1, is_drawn, "{new}");
        assert_eq!(resumed.game.dungeon(), before.game.dungeon(), "{new}");
        resumed.reload().unwrap();
        SavedAdventure::of(&resumed).resume().unwrap();
    }
}
