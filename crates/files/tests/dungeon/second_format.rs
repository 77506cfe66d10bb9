//! Format 2's shorter ways to write a dungeon, and its faults.

use serde_json::json;
use turnkey_files::script::{Form, Runner};
use turnkey_files::source::Source;

use crate::desk::*;

const DUNGEON: &str = r#"format = 2
start = "hall"

[tiles]
floor = ["stock:floor", "stock:floor_2", "stock:floor_3"]
wall_west = "stock:wall_west"
wall_north = "stock:wall_north"
corner_west = "stock:corner_west"
door_west = "stock:door_west"
door_east = "stock:door_east"
pit = "stock:pit"
spikes = "stock:spikes"
stairs_down = "stock:stairs_down"

[enemies]
rat = { model = "stock:rat", life = 4 }

[items]
gold = {}
coin = { plural = "coins" }

[[objective]]
collect = "gold"

[legend]
b = { block = true }
g = { chest = "gold" }
"#;

const HALL: &str = r#"sketch = """
+--
|@E
"""

[[door]]
at = "E"
to = "vault"
"#;

const VAULT: &str = r#"sketch = """
+--
W.g
"""

[legend]
W = { door = "hall" }
"#;

/// With a sound dungeon in the folder `a`, which has no coordinates in it and which `eeee` wins.
fn desk() -> Desk {
    let desk = Desk::empty();
    desk.write("a/dungeon.toml", DUNGEON)
        .write("a/rooms/hall.toml", HALL)
        .write("a/rooms/vault.toml", VAULT);
    desk
}

#[track_caller]
fn check(file: &str, old: &str, new: &str, expected: &[&str]) {
    desk().edit(&format!("a/{file}.toml"), old, new).expect(expected);
}

#[test]
fn inserting_a_row_and_a_column_breaks_nothing() {
    let desk = desk();
    assert_eq!(desk.check().route.unwrap(), "eeee");
    desk.edit("a/rooms/hall.toml", "+--\n|@E", "+---\n|...\n|@.E");
    desk.edit("a/rooms/vault.toml", "+--\nW.g", "_+--\n_|..\n_W.g").expect(&[]);
    assert_eq!(desk.check().route.unwrap(), "eeeee");
}

#[test]
fn a_script_counts_the_held_items_that_have_a_plural() {
    let desk = desk();
    desk.edit("a/dungeon.toml", "\"gold\" }", r#"["gold", "coin", "gold", "coin"] }"#);
    let (mut runner, script) = (Runner::new(Form::Text), Source::new("t.tk", "open a\ngo eeee"));
    let answer = runner.run(&script, &desk.path("")).last().unwrap().unwrap();
    assert!(answer.ends_with("holding 2 coins, gold, gold"), "{answer}");
}

#[test]
fn a_room_alone_names_the_one_door_back_and_several_need_names() {
    check(
        "rooms/vault",
        "W = { door = \"hall\" }",
        "",
        &[
            "error rooms/hall.toml:8:6: no door of `vault` leads back to `hall`",
            "warning rooms/vault.toml:3:1:…stays shut",
        ],
    );
    let desk = desk();
    desk.edit("a/rooms/vault.toml", "W.g", "W.g\nL..");
    desk.edit(
        "a/rooms/vault.toml",
        "",
        "L = { type = \"door_west\", door = { to = \"hall\", name = \"low\" } }",
    );
    desk.expect(&["error rooms/hall.toml:8:6: 2 doors of `vault` lead back to `hall`…name = "]);
    desk.edit("a/rooms/hall.toml", "\"vault\"", "{ room = \"vault\", door = \"lwo\" }");
    desk.expect(&["error rooms/hall.toml:8:…has no door called `lwo`…`low`"]);
    desk.edit("a/rooms/hall.toml", "lwo", "Low").expect(&[]);
    assert_eq!(desk.run("open a\ngo ee")[1]["at"], json!([0, 2]));
}

#[test]
fn a_character_that_names_a_tile_must_be_there_once() {
    check("rooms/hall", "|@E", "|.E", &["error dungeon.toml:2:9: the room's sketch has no `@`"]);
    check(
        "rooms/hall",
        "|@E",
        "@@E",
        &["error dungeon.toml:2:9: the room's sketch has `@` 2 times"],
    );
}

#[test]
fn a_rooms_legend_comes_before_the_dungeons_and_only_there() {
    let desk = desk();
    desk.edit("a/rooms/hall.toml", "+--", "+-b").edit("a/rooms/vault.toml", "+--", "+-b");
    desk.edit("a/rooms/vault.toml", "", "b = { enemy = \"rat\" }").expect(&[]);
    let answers = desk.run("open a\nthings\ngo ee\nthings\nenemies");
    assert_eq!([&answers[1]["blocks"], &answers[3]["blocks"]], [&json!([[2, 0]]), &json!([])]);
    assert_eq!(answers[4]["enemies"][0]["kind"], "rat");
}

#[test]
fn a_design_with_its_own_character_appears_only_there() {
    let numbers = |legend| {
        let desk = desk();
        desk.edit("a/dungeon.toml", "", legend).edit(
            "a/rooms/hall.toml",
            "|@E",
            "|@E\n................\n,,,,,,,,,,,,,,,,",
        );
        [2, 3].map(|y| {
            let tiles: String = (0..16).map(|x| format!("\ntile {x},{y}")).collect();
            let answers = desk.run(&format!("open a{tiles}"));
            let numbers: std::collections::BTreeSet<_> =
                answers[1..].iter().map(|one| one["id"].as_u64()).collect();
            numbers.into_iter().flatten().collect::<Vec<_>>()
        })
    };
    assert_eq!(numbers("\",\" = \"stock:floor_2\""), [vec![1, 3], vec![2]]);
    assert_eq!(numbers("\",\" = [\"stock:floor_2\", \"stock:floor_3\"]"), [vec![1], vec![2, 3]]);
}

#[test]
fn in_format_1_such_a_design_gets_a_warning() {
    let desk = Desk::new();
    desk.edit("a/dungeon.toml", "", "[legend]\ns = 2").edit(
        "a/rooms/vault.toml",
        "W..",
        "W..\n........",
    );
    desk.expect(&[
        "warning dungeon.toml:22:5: the design of `s` is also drawn on some `.` tiles…format = 2",
    ]);
}

#[test]
fn a_key_of_format_2_in_format_1_says_what_to_change() {
    let check = |file, old, new, expected| Desk::new().edit(file, old, new).expect(&[expected]);
    let vault = |new, expected| check("a/rooms/vault.toml", "", new, expected);
    vault("[[block]]\nat = [1, 0]", "error rooms/vault.toml:13:…`block` needs format 2…format = 2");
    vault("switch = \"a\"", "error rooms/vault.toml:13:…`switch` needs format 2…format = 2");
    vault("shown_by = \"a\"", "error rooms/vault.toml:13:…`shown_by` needs format 2");
    vault(
        "[[character]]\nat = [1, 0]",
        "warning rooms/vault.toml:13:…needs format 2, and is ignored",
    );
    check("a/rooms/vault.toml", "+--", "+-!", "error rooms/vault.toml:2:3:…format = 2");
    check(
        "a/rooms/hall.toml",
        "{ room = \"vault\", at = [0, 1] }",
        "\"vault\"",
        "error rooms/hall.toml:9:6:…format = 2",
    );
    check(
        "a/dungeon.toml",
        "collect = \"gold\"",
        "switches = [\"a\"]",
        "error dungeon.toml:20:…`switches` needs format 2",
    );
}

#[test]
fn the_hints_that_misled_name_the_real_cause() {
    check(
        "rooms/hall",
        "",
        "key = [\"gold\", \"coin\"]",
        &["error rooms/hall.toml:9:7:…use `needs`"],
    );
    check(
        "rooms/hall",
        "\"vault\"",
        "[\"vault\"]",
        &["error rooms/hall.toml:8:6:…with no brackets"],
    );
    let desk = self::desk();
    desk.edit("a/dungeon.toml", "", "# = { prop = \"stock:pillar\" }").edit(
        "a/rooms/hall.toml",
        "+--",
        "+-#",
    );
    desk.expect(&["error rooms/hall.toml:2:3:…a # starts a comment"]);
    for (file, hint) in
        [("hoard.toml.txt", "ends in .toml"), ("deep/hoard.toml", "subfolders are not read")]
    {
        let desk = self::desk();
        desk.write(&format!("a/rooms/{file}"), VAULT).edit(
            "a/dungeon.toml",
            "collect = \"gold\"",
            "reach = \"hoard\"",
        );
        desk.expect(&[&format!("error dungeon.toml:23:9: there is no room `hoard`…{file}…{hint}")]);
    }
}

#[test]
fn swapped_coordinates_are_offered_the_door_that_is_not_linked_yet() {
    let desk = desk();
    desk.edit("a/rooms/hall.toml", "|@E", "|@E\nW..").edit(
        "a/rooms/hall.toml",
        "",
        "[[door]]\nat = [2, 0]\nto = { room = \"hall\", at = \"@\" }",
    );
    desk.expect(&[
        "error rooms/hall.toml:11:6:…did you mean [0, 2]? `at` is [across, down]",
        "warning …stays shut",
    ]);
}

#[test]
fn a_sketch_drawn_as_a_closed_box_gets_a_warning() {
    check(
        "rooms/vault",
        "+--\nW.g",
        "+--+\nW.g|\n+--+",
        &["warning rooms/vault.toml:2:4: this sketch is drawn as a closed box"],
    );
}

#[test]
fn the_new_things_say_what_is_wrong_with_them() {
    let hall = |new, expected| check("rooms/hall", "", new, &[expected]);
    hall("[[bridge]]\nat = [1, 0]", "error rooms/hall.toml:10:6:…is not a pit");
    hall("[[stairs]]\nat = [1, 0]\nto = \"vault\"", "error rooms/hall.toml:10:6:…has no steps");
    hall("[[block]]\nat = [9, 0]", "error rooms/hall.toml:10:6:…outside the room");
    hall(
        "[[block]]\nat = [1, 0]\nshown_by = \"gate\"",
        "error rooms/hall.toml:11:12: there is no switch `gate`",
    );
    hall(
        "[[teleporter]]\nat = [1, 0]\nto = { room = \"vault\", at = \"g\" }",
        "error …this teleporter leads to 2,1 in `vault`, which is blocked",
    );
    hall(
        "[[enemy]]\nat = [1, 0]\nkind = \"rat\"\npath = [[7, 7]]",
        "error rooms/hall.toml:12:9: this path goes to 7,7",
    );
    hall(
        "[[character]]\nat = [1, 0]",
        "warning rooms/hall.toml:9:1: this character has nothing to say",
    );
    hall(
        "[[character]]\nat = [1, 0]\nsells = \"gold\"",
        "error rooms/hall.toml:9:1: `price` is missing",
    );
    hall(
        "[[item]]\nat = [1, 0]\ncontents = \"gold\"\nprice = 5",
        "error rooms/hall.toml:12:9:…price = { coin = 5 }",
    );
    hall(
        "[[item]]\nat = [1, 0]\ncontents = \"gold\"\nprice = \"coin\"",
        "warning rooms/hall.toml:10:6:…too little `coin`",
    );
    hall(
        "[legend]\no = { plate = \"gate\", held = true }\n[[block]]\nat = [1, 0]\nshown_by = \"gate\"",
        "error rooms/hall.toml:10:…goes inside",
    );
    check(
        "dungeon",
        "collect = \"gold\"",
        "reach = \"vault\"",
        &["warning rooms/vault.toml:…entering this room wins at once"],
    );
    hall("secret = true\ncracked = true", "error rooms/hall.toml:6:1:…not both");
    check(
        "rooms/hall",
        "+--",
        "+->",
        &["warning rooms/hall.toml:2:3: the stairs at 2,0 have no [[stairs]]"],
    );
    let rat = |new: &str, expected| {
        check("dungeon", "life = 4", &format!("life = 4, {new}"), &[expected])
    };
    rat("behaviour = \"summon\"", "warning dungeon.toml:16:7: `rat` has nothing to summon");
    rat("phase = { at_life = 4 }", "error dungeon.toml:16:…may start with only 4 life");
    rat("drops = { coin = -1 }", "error dungeon.toml:16:…out of range");
}

#[test]
fn turns_are_taken_back_by_a_script_and_after_loading() {
    let desk = desk();
    let answers =
        desk.run("open a\nhash\ngo ee\nsave a.tksave\nopen a.tksave\nback 2\nhash\nback\nhash");
    assert_eq!([&answers[6], &answers[8]], [&answers[1]; 2]);
    desk.edit("a/dungeon.toml", "start", "back = false\nstart");
    assert!(desk.run("open a\ngo e\nback")[2].as_str().unwrap().contains("back = false"));
}

#[test]
fn the_verdict_is_that_of_the_real_game_and_its_words_agree() {
    let verdict = |file: &str, old, new| {
        let verdict = desk().edit(&format!("a/{file}.toml"), old, new).check();
        (json!(verdict.proof), verdict.winnable, verdict.summary(0))
    };
    let (proof, winnable, words) =
        verdict("dungeon", "\"gold\" }", "{ contents = \"gold\", trap = 20 } }");
    assert_eq!((proof, winnable), (json!("impossible"), Some(false)));
    assert_eq!(words, "A cannot be won with seed 0, once enemies and damage count.");
    let walled = desk();
    walled.edit("a/dungeon.toml", "collect = \"gold\"", "defeat = \"rat\"").edit(
        "a/rooms/hall.toml",
        "+--",
        "+--_r",
    );
    walled.edit("a/dungeon.toml", "", "r = { enemy = \"rat\" }");
    assert_eq!(
        (walled.check().passed(), walled.check().summary(0)),
        (false, "A cannot be won.".into())
    );
}

#[test]
fn a_playthrough_with_every_mechanic_is_a_script_that_wins() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/2");
    for seed in [0, 5] {
        let lines = turnkey_files::dungeon::Verdict::with_seed(&folder.join("dungeon"), seed)
            .playthrough
            .unwrap();
        let answers = run(&format!("open dungeon seed {seed}\n{}", lines.join("\n")), &folder);
        assert_eq!(answers.last().unwrap()["state"], "won");
    }
}
