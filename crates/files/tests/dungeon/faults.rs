//! Every fault has its place, its cause and a hint, and none hides or echoes another.

use turnkey_files::dungeon::Verdict;
use turnkey_files::source::Style;

use crate::desk::*;
use crate::formats::{LISTING, with_listing};

#[track_caller]
fn check(file: &str, old: &str, new: &str, expected: &[&str]) {
    Desk::new().edit(&format!("a/{file}.toml"), old, new).expect(expected);
}

#[test]
fn one_run_lists_every_fault_in_every_file() {
    let desk = Desk::new();
    desk.edit("a/dungeon.toml", "collect = \"gold\"", "collect = \"glod\"");
    desk.edit("a/rooms/hall.toml", "5 4 4", "5 44 4").edit("a/rooms/hall.toml", "vault", "valut");
    desk.edit("a/rooms/vault.toml", "+--", "+?-").edit("a/rooms/vault.toml", "contents", "content");
    desk.expect(&[
        "error dungeon.toml:20:11: there is no item `glod` (did you mean `gold`?)",
        "error rooms/hall.toml:3:3: there is no tile number `44` (the numbers are 0 empty, 1-2 floor, 3",
        "error rooms/hall.toml:9:15: there is no room `valut` (did you mean `vault`?)",
        "error rooms/vault.toml:2:2: '?' is not a tile",
        "warning rooms/vault.toml:12:1: unknown key `content` is ignored (did you mean `contents`?)",
    ]);
    assert_eq!((desk.check().winnable, desk.check().passed()), (None, false));
}

#[test]
fn a_door_must_stand_on_a_door_tile_and_lead_to_ground() {
    let hall = |old, new, expected: &[&str]| check("rooms/hall", old, new, expected);
    hall(
        "[0, 1] }",
        "[9, 1] }",
        &["error rooms/hall.toml:9:29:…9,1 in `vault`, which is outside the room"],
    );
    hall("[0, 1] }", "[2, 1] }", &["error rooms/hall.toml:9:29:…is blocked"]);
    hall(
        "at = [2, 1]",
        "at = [1, 1]",
        &[
            "error rooms/hall.toml:8:6:…`floor` tile, not a door",
            "warning rooms/hall.toml:4:5:…stays shut",
        ],
    );
    check(
        "rooms/vault",
        "W..",
        "_..",
        &["error rooms/hall.toml:9:29:…is an empty tile", "error rooms/vault.toml:7:6:"],
    );
}

#[test]
fn a_number_that_has_become_another_type_is_blamed_on_renumbering() {
    let doubled = "\"stock:floor_2\", \"stock:floor_3\", \"stock:floor_4\"";
    check(
        "dungeon",
        "\"stock:floor_2\"",
        doubled,
        &["error rooms/hall.toml:8:6:…not a door…renumbers"],
    );
}

#[test]
fn an_enemy_on_the_arrival_tile_is_no_fault() {
    let desk = Desk::new();
    desk.edit("a/rooms/vault.toml", "", "[[enemy]]\nkind = \"skeleton\"\nat = [0, 1]").expect(&[]);
    assert_eq!(desk.run("open a\ngo ee")[1]["at"], serde_json::json!([0, 0]));
}

#[test]
fn a_map_must_match_its_size() {
    check("rooms/hall", "5 4 4", "5 4", &["error rooms/hall.toml:3:1: this row has 2 tiles"]);
    check("rooms/hall", "5 4 4", "5 4 4 4", &["error rooms/hall.toml:3:7: this row has 4 tiles"]);
    check("rooms/hall", "[3, 2]", "[3, 3]", &["error rooms/hall.toml:2:7: there are 2 rows"]);
    check(
        "rooms/hall",
        "[3, 2]",
        "[3, 2000000000]",
        &["error rooms/hall.toml:1:12:…from 1 to 1024"],
    );
    check(
        "rooms/vault",
        "+--",
        &"-".repeat(1025),
        &["error rooms/vault.toml:1:10: a room has 1 to 1024"],
    );
}

#[test]
fn a_sketch_says_what_is_wrong_with_a_character() {
    check("rooms/vault", "W..", "w..", &["error rooms/vault.toml:3:1:…did you mean `W`?"]);
    check("rooms/vault", "W..", "W\t.", &["error rooms/vault.toml:3:2:…a tab"]);
    check("rooms/vault", "+--", "+~~", &["error rooms/vault.toml:2:2:…ice = [\"stock:ice\"]"]);
}

#[test]
fn things_need_known_names_sensible_numbers_and_a_tile_of_their_own() {
    let vault = |new, expected| check("rooms/vault", "", new, &[expected]);
    vault("[[enemy]]\nkind = \"skelton\"\nat = [1, 0]", "error rooms/vault.toml:14:8:…`skeleton`?");
    vault(
        "[[enemy]]\nkind = \"skeleton\"\nat = [2, 1]",
        "error rooms/vault.toml:15:6:…already taken",
    );
    vault(
        "[[chest]]\nat = [1, 0]\ntrap = -1",
        "error rooms/vault.toml:15:8: `trap` is out of range",
    );
    vault("[[sign]]\nat = [1, 0]", "error rooms/vault.toml:13:1: `text` is missing");
    vault("[[lever]]\nat = [1, 0]\nswitch = \"a\"", "warning rooms/vault.toml:15:10: nothing uses");
    check(
        "rooms/hall",
        "",
        "opened_by = \"gate\"",
        &["error rooms/hall.toml:10:13: there is no switch"],
    );
    check(
        "dungeon",
        "\"stock:skeleton\"",
        "{ model = \"stock:rat\", life = [7, 4] }",
        &["error …backwards…[4, 7]"],
    );
}

#[test]
fn a_newer_format_is_the_only_thing_said_of_its_file() {
    let expected = "error dungeon.toml:1:10: this file was made by a newer version";
    check("dungeon", "format = 1", "format = 3\nportals = 3\nlife = \"lots\"", &[expected]);
}

#[test]
fn utf_16_is_named_and_the_doors_into_that_room_are_not_blamed() {
    let bytes: Vec<_> =
        format!("\u{feff}{VAULT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    Desk::new().write("a/rooms/vault.toml", bytes).expect(&["error rooms/vault.toml:…UTF-16"]);
}

#[test]
fn bad_syntax_in_the_dungeon_file_does_not_hide_that_in_a_room() {
    let desk = Desk::new();
    desk.edit("a/dungeon.toml", "\"Cellar\"", "“Cellar”").edit(
        "a/rooms/hall.toml",
        "[3, 2]",
        "3 2",
    );
    desk.expect(&["error dungeon.toml:2:8:…curly", "error rooms/hall.toml:1:"]);
}

#[test]
fn text_pasted_from_elsewhere_gets_a_hint_that_names_the_cause() {
    check("dungeon", "name =", "name\u{a0}=", &["error dungeon.toml:2:…no-break space"]);
    check("dungeon", "", "```", &["error dungeon.toml:21:…Markdown"]);
    check(
        "dungeon",
        "\"gold\"",
        "\"ｇｏｌｄ\"",
        &["error dungeon.toml:20:11:…did you mean `gold`?"],
    );
    with_listing("").expect(&["error tiles.lst:1:1: the listing is empty"]);
}

#[test]
fn a_broken_listing_is_blamed_and_not_the_rooms() {
    let check =
        |old, new, expected| with_listing(&LISTING.replacen(old, new, 1)).expect(&[expected]);
    check("1 2 ", "1 3 ", "error tiles.lst:1:3: `floor` promises 3 files, but has 2");
    check("1 2 ", "1 1 ", "error tiles.lst:1:17: expected the marker for `wall_west`");
    check("1 2 ", "1 99999999999 ", "error tiles.lst:1:3: expected the number");
    check("floor_2", "flor_2", "error tiles.lst:1:17:…`floor_2`?");
    check("\n3\n", "", "warning tiles.lst:8:20: the listing stops before `pit`");
}

#[test]
fn a_dungeon_reads_outside_its_folder_only_within_a_world() {
    let desk = Desk::empty().with_dungeon("w/a");
    desk.write("w/sand.toml", "model = \"stock:floor\"")
        .write("sand.toml", "model = \"stock:floor\"");
    let errors = || Verdict::of(&desk.path("w/a")).errors;
    desk.edit("w/a/dungeon.toml", "stock:floor_2", "../sand.toml");
    assert!(errors()[0].message.contains("leads outside"));
    desk.write("w/world.toml", "format = 1\ndungeons = [\"a\"]");
    assert_eq!(errors(), []);
    desk.edit("w/a/dungeon.toml", "../sand.toml", "../../sand.toml");
    assert!(errors()[0].message.contains("leads outside"));
}

#[test]
fn a_flood_of_errors_is_cut_short() {
    let desk = Desk::new();
    desk.edit(
        "a/rooms/vault.toml",
        "W..\n",
        &format!("W..\n{}", format!("{}\n", "?!".repeat(50)).repeat(300)),
    );
    assert_eq!(desk.check().errors.len(), 501);
}

#[test]
fn no_cut_or_changed_file_makes_a_panic_or_a_fault_without_a_hint() {
    let (desk, mut rng) = (with_listing(LISTING), turnkey_grid::Rng::new(3));
    for file in ["a/dungeon.toml", "a/rooms/hall.toml", "a/rooms/vault.toml", "a/tiles.lst"] {
        let sound = std::fs::read(desk.path(file)).unwrap();
        for at in 0..sound.len() {
            let mut changed = sound.clone();
            changed[at] = *rng.pick(b"0139 \n\"[]{}-.x\xff").unwrap();
            let verdict =
                desk.write(file, if at % 4 == 0 { &sound[..at] } else { &changed }).check();
            assert!(verdict.winnable.is_some() || !verdict.errors.is_empty());
            for fault in verdict.errors.iter().chain(&verdict.warnings) {
                assert!(fault.hint.is_some(), "{}", fault.render(Style::Plain));
            }
        }
        desk.write(file, sound);
    }
}

#[test]
fn a_beginners_slips_are_named_for_what_they_are() {
    let vault = |old, new, expected: &[&str]| check("rooms/vault", old, new, expected);
    vault("W..\n\"\"\"", "W..", &["error rooms/vault.toml:1:10: this text is never closed"]);
    vault("+--", "###", &["error rooms/vault.toml:2:1: '#' is not a tile (a wall is an edge"]);
    vault("[2, 1]\nc", "(2, 1)\nc", &["error rooms/vault.toml:11:…square brackets"]);
    vault(
        "[\"gold\"]",
        "[\"gold\"]\nname = \"V\"",
        &["warning rooms/vault.toml:13:1:…above its first heading"],
    );
    vault(
        "[\"gold\"]",
        "[\"gold\"]\n[[enemies]]",
        &["warning rooms/vault.toml:13:…did you mean `enemy`?"],
    );
    check(
        "dungeon",
        "[items.gold]",
        "[items.gold]\n[items.gold]",
        &["error dungeon.toml:…under the first one"],
    );
}
