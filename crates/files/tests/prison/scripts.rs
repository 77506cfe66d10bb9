use serde_json::json;
use turnkey_files::script::{Form, Runner};
use turnkey_files::source::Source;

use crate::desk::{Desk, assert_fault, prison_of};

/// The line fails at this column, and leaves the game as it was.
#[track_caller]
fn check_refused(line: &str, column: usize, words: &str) {
    let mut desk = Desk::after("new 16 levels 2\nwall 1,1 5,5");
    let before = desk.prison().snapshot();
    assert_fault(&desk.fault(&format!("# A comment\n\n{line}")), &format!("3:{column}"), words);
    assert!(desk.prison().snapshot() == before);
    assert_eq!(desk.ask("room 9,9\nwall 9,9 9,9")["changed"], 1, "the level is still the ground");
}

#[test]
fn a_mistake_is_pointed_at_and_changes_nothing() {
    check_refused("wal 1,1 2,2", 1, "did you mean `wall`?");
    check_refused("floor 1,1 2,2 wod", 15, "did you mean `wood`?");
    check_refused("paint 1,1 2,2", 14, "the room type is missing");
    check_refused("door 1", 6, "`1` is not a tile");
    check_refused("door 1,1,0,0", 6, "is not a tile");
    check_refused("door 1,1.5", 8, "whole number");
    check_refused("wall 1,1,0 2,2,1", 12, "on one level");
    check_refused("erase 1,1 2,2 now", 15, "should end before `now`");
    check_refused("undo 2", 6, "should end");
    check_refused("level 1 2", 9, "should end");
    check_refused("preview undo", 9, "no build command");
    check_refused("lock 1,1 shut", 1, "no door at 1,1");
    check_refused("open \"é.tk", 6, "never closed");
    check_refused("save \"é é\" é", 12, "should end");
}

#[test]
fn a_number_past_its_limit_is_refused_with_the_limit() {
    check_refused("new 7", 5, "8 to 1024");
    check_refused("new 64x1025", 8, "8 to 1024");
    check_refused("new 64 levels 17", 15, "1 to 16");
    check_refused("new 64 seed 18446744073709551616", 13, "0 to 18446744073709551615");
    check_refused("level 2", 7, "0 to 1");
    check_refused("tile 1,1,-1", 10, "0 to 1");
    check_refused("floor 0,0 4097,0", 11, "-4096 to 4096");
    check_refused("tick 99999999999", 6, "whole number from 0");
}

#[test]
fn a_command_before_any_game_says_how_to_start() {
    assert_fault(&Desk::new().fault("rooms"), "1:1", "`new 64`");
}

#[test]
fn a_script_reads_the_same_however_it_was_typed() {
    let clean = "new 16x12\nwall 1,1 5,5,0 fence\ndoor 1,3 jail y\nfill 2,2 holding_cell\nhash";
    let typed = [
        format!("\u{feff}{}\r\n\r\n", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r"),
        clean.to_uppercase(),
        clean.replace(' ', "\t"),
        clean.replace(' ', "\u{a0}"),
        clean.replace(',', ", "),
        clean.replace('\n', "# it's \"fine\n\n  "),
        clean.replace("1,1 5", "1,1, 5"),
        clean.replace("jail y", "y jail"),
    ];
    for script in typed {
        assert_eq!(Desk::new().answers(&script), Desk::new().answers(clean), "{script:?}");
    }
}

#[test]
fn a_tile_says_what_it_stores() {
    let mut desk =
        Desk::after("new 8\nlevel 1\nfloor 1,1 1,1 wood\npaint 1,1 1,1 cell\ndoor 1,1 y");
    let tile = desk.ask("level 0\ntile 1,1,1");
    let fields = ["floor", "structure", "axis", "object", "room", "walkable"].map(|key| &tile[key]);
    assert_eq!(json!(fields), json!(["wood", "door", "y", null, "cell", true]));
    assert_eq!(desk.ask("room 1,1,1"), json!({ "room": null }));
    assert_eq!(desk.ask("tile -4096,4096")["walkable"], false);
}

#[test]
fn a_preview_gives_the_commands_answer_and_changes_nothing() {
    let answers = Desk::after("new 8").answers("hash\npreview wall 5,5 9,9\nhash\nwall 5,5 9,9");
    assert_eq!(answers[1], json!({ "changed": 5, "skipped": { "outside_map": 11 } }));
    assert_eq!((&answers[0], &answers[1]), (&answers[2], &answers[3]));
}

#[test]
fn a_game_plays_the_same_after_another_and_at_any_speed() {
    let game = |ticks: &str| format!("new 16 seed 7\nwall 1,1 5,5\n{ticks}\nhash");
    let mut desk = Desk::new();
    let first = desk.ask(&game("tick 30"));
    desk.answers("new 32 seed 8\nlevel 1\nfloor 0,0 9,9\ntick 5");
    assert_eq!(desk.ask(&game("tick 1\ntick 29")), first);
    assert_ne!(desk.ask(&game("tick 31")), first);
}

#[test]
fn file_names_are_relative_to_the_script_that_holds_them() {
    let mut desk = Desk::new();
    desk.write("my plans/outer.tk", "open parts\\inner.tk\nsave \"wing #2.tksave\"");
    desk.write("my plans/parts/inner.tk", "new 9x10 levels 2");
    let answer = desk.ask("open \"my plans/outer.tk\"");
    assert_eq!(answer, json!({ "size": [9, 10], "levels": 2, "warnings": [] }));
    assert!(desk.open("my plans/wing #2.tksave").is_ok());
}

#[test]
fn a_fault_in_an_opened_script_names_both_places_and_keeps_the_open_game() {
    let mut desk = Desk::after("new 16");
    let before = desk.prison().hash();
    desk.write("outer.tk", "\n\nopen inner.tk");
    desk.write("inner.tk", "new 8\n  oops");
    let faults = desk.open("outer.tk").unwrap_err();
    assert_fault(&faults[0], "2:3", "inner.tk");
    assert_fault(&faults[1], "3:6", "outer.tk");
    desk.fault("open outer.tk");
    assert_eq!(desk.prison().hash(), before);
}

#[test]
fn scripts_that_open_each_other_without_end_are_stopped() {
    let mut desk = Desk::new();
    desk.write("a.tk", "open ./b.tk");
    desk.write("b.tk", "open a.tk");
    assert_fault(&desk.fault("open a.tk"), "1:1", "opens itself");
    for step in 0..20 {
        desk.write(&format!("{step}.tk"), format!("open {0}.tk\nopen {0}.tk", step + 1));
    }
    desk.write("20.tk", "new 8 levels 1");
    for too_deep_or_too_many in ["open 0.tk", "open 6.tk"] {
        assert_fault(&desk.fault(too_deep_or_too_many), "1:1", "1000 others, at most 16 deep");
    }
    assert_eq!(desk.ask("open 17.tk")["levels"], 1);
}

#[test]
fn a_script_that_is_opened_may_not_save_even_through_another() {
    let desk = Desk::new();
    desk.write("inner.tk", "new 8\nsave out.tksave");
    desk.write("outer.tk", "open inner.tk");
    for name in ["inner.tk", "outer.tk"] {
        assert_fault(&desk.open(name).unwrap_err()[0], "2:1", "may not save");
    }
    assert!(!desk.path("out.tksave").exists());
}

#[test]
fn a_save_never_replaces_a_script_or_a_folder() {
    let mut desk = Desk::after("new 8");
    desk.write("plans/a.TK", "new 8");
    assert_fault(&desk.fault("save plans/a.TK"), "1:6", "another kind of file");
    assert_fault(&desk.fault("save plans"), "1:6", "cannot save");
    assert_eq!(std::fs::read(desk.path("plans/a.TK")).unwrap(), b"new 8");
}

#[test]
fn an_opened_script_must_make_a_game_and_leaves_nothing_to_undo() {
    let desk = Desk::new();
    desk.write("empty.tk", "# Nothing");
    desk.write("wall.tk", "new 8\nwall 1,1 2,2");
    assert_fault(&desk.open("empty.tk").unwrap_err()[0], "1:1", "makes no game");
    assert!(!prison_of(desk.open("wall.tk").unwrap().game).can_undo());
}

#[test]
fn the_sample_prison_has_only_valid_rooms_on_two_levels() {
    let rooms = turnkey_files::sample_prison().rooms().all();
    assert_eq!(rooms.iter().find(|room| !room.is_valid()), None);
    assert_eq!(rooms.last().map(|room| room.at.z), Some(1));
}

#[test]
fn neither_a_save_nor_an_export_replaces_someones_other_file() {
    let mut desk = Desk::after("new 8\nexport game.tk\nexport game.tk\nsave game\nsave game");
    for (line, name) in [("save map.tmx", "map.tmx"), ("export plan.tk", "plan.tk")] {
        desk.write(name, "# mine");
        desk.fault(line);
        assert_eq!(std::fs::read(desk.path(name)).unwrap(), b"# mine");
    }
}

#[test]
fn a_list_is_answered_in_the_form_asked_for() {
    let script = Source::new("a", "new 8\nrooms\npaint 0,0 4,4 yard\npaint 0,6 4,7 cell\nrooms");
    let lists = |form| {
        let answers: Vec<_> = Runner::new(form).run(&script, "".as_ref()).flatten().collect();
        [1, 4].map(|line| answers[line].clone())
    };
    let [none, two] = lists(Form::Text);
    assert_eq!((none.as_str(), two.lines().count()), ("no rooms", 2));
    let [none, two] = lists(Form::Json).map(|json| json.parse::<serde_json::Value>().unwrap());
    assert_eq!((none, &two["rooms"][1]["at"]), (json!({ "rooms": [] }), &json!([0, 6, 0])));
    assert_eq!(lists(Form::Silent), ["", ""]);
}
