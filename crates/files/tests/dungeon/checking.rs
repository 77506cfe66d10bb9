//! What the checker's findings look like to an author.

use serde_json::json;
use turnkey_files::dungeon::Verdict;

use crate::desk::*;

#[test]
fn the_report_has_the_published_fields() {
    let report = json!(Desk::new().check());
    let fields = ["errors", "warnings", "winnable", "route", "can_be_lost"].map(|key| &report[key]);
    assert_eq!(json!(fields), json!([[], [], true, "eeee", false]));
}

#[test]
fn one_key_and_two_locks_can_be_lost_and_the_warning_shows_how() {
    let desk = Desk::new();
    desk.write(
        "a/rooms/cupboard.toml",
        "sketch = \"E\"\ndoor = [{ at = [0, 0], to = { room = \"hall\", at = [0, 1] } }]",
    );
    let more = r#"key = "iron_key"
        [[door]]
        at = [0, 1]
        to = { room = "cupboard", at = [0, 0] }
        key = "iron_key"
        [[chest]]
        at = [1, 0]
        contents = ["iron_key"]"#;
    desk.edit("a/rooms/hall.toml", "3 1 7", "6 1 7").edit("a/rooms/hall.toml", "", more);
    desk.expect(&[
        "warning rooms/hall.toml:12:14: the dungeon can be lost by spending `iron_key`…: go nww",
    ]);
    let verdict = desk.check();
    assert_eq!(
        (verdict.winnable, verdict.can_be_lost, verdict.passed()),
        (Some(true), Some(true), true)
    );
}

#[test]
fn an_unwinnable_dungeon_fails_with_warnings_that_say_why() {
    let desk = Desk::new();
    desk.edit("a/rooms/hall.toml", "", "key = \"iron_key\"").expect(&[
        "warning dungeon.toml:20:11: this objective can never be met",
        "warning rooms/hall.toml:8:6: the key `iron_key` cannot be reached",
        "warning rooms/vault.toml:1:1: the room `vault` cannot be reached",
        "warning rooms/vault.toml:11:6: the chest at 2,1 in `vault` cannot be reached",
    ]);
    assert_eq!((desk.check().winnable, desk.check().passed()), (Some(false), false));
}

#[test]
fn an_enemy_to_defeat_that_is_walled_in_gets_a_warning() {
    let desk = Desk::new();
    desk.edit("a/dungeon.toml", "collect = \"gold\"", "defeat = \"skeleton\"");
    desk.edit("a/rooms/vault.toml", "", "[[enemy]]\nkind = \"skeleton\"\nat = [3, 0]");
    desk.edit("a/rooms/vault.toml", "+--", "+---").expect(&[]);
    desk.edit("a/rooms/vault.toml", "+---", "+--+").expect(&[
        "warning rooms/vault.toml:2:4: the `skeleton` at 3,0 in `vault` cannot be reached",
    ]);
}

#[test]
fn a_dungeon_with_no_objective_passes_with_a_warning() {
    let desk = Desk::new();
    desk.edit("a/dungeon.toml", "[[objective]]\ncollect = \"gold\"", "")
        .expect(&["warning …no objective"]);
    assert_eq!(desk.check().winnable, Some(true));
}

#[test]
fn a_worlds_report_joins_its_dungeons_and_lists_each() {
    let desk = Desk::new().with_dungeon("b");
    desk.write("world.toml", "format = 1\nname = \"Two\"\ndungeons = [\"a\", \"b\"]");
    desk.edit("b/dungeon.toml", "collect = \"gold\"", "reach = \"vault\"\ncolour = 1");
    let report = json!(Verdict::of(&desk.path("")));
    assert_eq!(
        (&report["route"], &report["dungeons"][1]["route"]),
        (&json!("eeeeee"), &json!("ee"))
    );
    assert_eq!(report["warnings"][0]["file"], "b/dungeon.toml");
    assert_eq!(report["dungeons"][0]["warnings"], json!([]));
}

#[test]
fn a_path_that_is_no_dungeon_is_one_clear_error() {
    let desk = Desk::new();
    for (path, fault) in
        [("b", "cannot open"), ("a/rooms", "no dungeon"), ("a/rooms/hall.toml", "a room")]
    {
        let errors = Verdict::of(&desk.path(path)).errors;
        assert!(errors.len() == 1 && errors[0].message.contains(fault), "{errors:?}");
    }
}
