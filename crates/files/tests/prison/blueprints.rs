//! Blueprints as text, in scripts and in the library.

use std::io::ErrorKind;

use serde_json::json;
use turnkey_files::blueprint::{Entry, Library, from_text, starters, to_text};
use turnkey_files::sample_prison;
use turnkey_files::source::{Diagnostic, Source};
use turnkey_grid::{Point, Rect, Rng};
use turnkey_prison::{Area, Blueprint};

use crate::desk::{Desk, assert_fault};

/// Written by the first version. It must always read the same, so never change it.
const FORMAT_1: &str = "\
# Turnkey blueprint, format 1
floor 0,0 5,4 concrete
floor 1,1 4,3 wood
wall 0,0 5,4 brick
place 1,1 bed e
place 4,1 toilet w
stairs 4,3
door 2,4 jail x
paint 1,1 4,3 cell
";

fn read(text: &str) -> Result<Blueprint, Diagnostic> {
    from_text(&Source::new("pasted", text))
}

#[test]
fn format_1_still_reads_and_is_a_script_too() {
    let blueprint = read(FORMAT_1).unwrap();
    let tile = |x, y| blueprint.tile(Point::new(x, y)).to_string();
    assert_eq!(tile(2, 1), "wood/bed:e:1:0/cell");
    assert_eq!(tile(2, 4), "concrete/door:jail:x:normal/-");
    assert_eq!(tile(4, 3), "wood/stairs/cell");
    assert_eq!(tile(5, 4), "concrete/wall:brick/-");
    let mut stamped = Desk::after("new 16");
    stamped.write("old.tk", FORMAT_1);
    let run = Desk::after(&format!("new 16\n{FORMAT_1}"));
    assert_eq!(stamped.ask("stamp 0,0 old.tk\nhash")["hash"], run.prison().hash().to_string());
}

#[test]
fn text_has_a_line_for_each_rectangle() {
    let sorted = |text: &str| {
        let mut lines: Vec<_> = text.lines().map(String::from).collect();
        lines.sort();
        lines
    };
    assert_eq!(sorted(&to_text(&read(FORMAT_1).unwrap())), sorted(FORMAT_1));
}

#[test]
fn cables_and_pipes_are_written_as_outlines_and_runs() {
    let text = "wall 0,0 6,4 brick\ncable 0,0 6,4\npipe 0,2 9,2\n";
    assert!(to_text(&read(text).unwrap()).ends_with(text));
}

#[test]
fn any_part_of_the_sample_prison_reads_back_exactly() {
    let (prison, mut rng) = (sample_prison(), Rng::new(1));
    for round in 0..40 {
        let mut point = || Point::new((rng.next_u32() % 64) as i32, (rng.next_u32() % 56) as i32);
        let area = Area::new(Rect::spanning(point(), point()), round % 2);
        if let Ok(blueprint) = Blueprint::copy(prison.site(), area) {
            assert_eq!(read(&to_text(&blueprint.turned())), Ok(blueprint.turned()), "{area:?}");
        }
    }
}

#[test]
fn text_from_editors_and_chats_reads_like_clean_text() {
    let body = FORMAT_1.trim_end();
    for text in [
        format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n")),
        FORMAT_1.to_uppercase(),
        FORMAT_1.replace(' ', "\t").replace('\n', "\n\n  "),
        FORMAT_1.replace(' ', "\u{a0}").replace(',', ", "),
        FORMAT_1.replace("# Turnkey blueprint, format 1", ""),
        format!("My \"best cell:\n```text\n{FORMAT_1}```\nfloor it however you like!"),
        format!("~~~\n{FORMAT_1}~~~"),
        format!("```{body}```\nthanks"),
    ] {
        assert_eq!(read(&text), read(FORMAT_1), "{text}");
    }
    assert_eq!(read("```wall 0,0 2,2```"), read("wall -7,900 -5,902"));
}

#[test]
fn pasted_text_can_only_build() {
    for line in
        ["save x", "open x", "new 8", "demolish 0,0 9,9", "erase 0,0 1,1", "stamp 0,0 x", "tick 9"]
    {
        assert_fault(&read(&format!("wall 0,0 3,3\n{line}")).unwrap_err(), "2:1", "can only build");
        assert_fault(&read(&format!("```\n{line}\n```")).unwrap_err(), "2:1", "can only build");
    }
}

#[test]
fn a_faulty_blueprint_is_refused_at_its_line() {
    for (text, place, words) in [
        ("", "1:1", "no blueprint here"),
        ("\u{1b}[32mwall\u{1b}[0m 0,0 3,3", "1:1", "colour codes"),
        ("wal 0,0 3,3", "1:1", "wall"),
        ("wall 0,0 3,3\nplace 1,1 bedd", "2:11", "bed"),
        ("wall 0,0 3,3\nplace 0,0 bed", "2:1", "in the way"),
        ("wall 0,0 3,0\nfill 1,1 cell", "2:1", "not enclosed"),
        ("door 1,1\ndoor 1,1,2", "2:1", "one level"),
        ("door 0,0\ndoor 256,0", "2:1", "at most 256 tiles"),
        ("floor -4096,-4096 4096,4096", "1:1", "at most 256 tiles"),
        ("# Turnkey blueprint, format 2\nroof 0,0", "1:29", "newer Turnkey"),
        (&"floor 0,0 255,255\n".repeat(100), "65:1", "tiles in all"),
        (&" ".repeat(9 << 20), "1:1", "8 MB"),
    ] {
        assert_fault(&read(text).unwrap_err(), place, words);
    }
}

#[test]
fn every_starter_gives_valid_rooms_however_it_is_turned_and_repeated() {
    assert!(Entry::starters().iter().any(|entry| entry.name == "Cell row"));
    for (name, _) in starters() {
        for options in ["", "turn 90 mirror", "turn 180 to 40,2"] {
            let mut desk = Desk::after("new 64");
            let answer = desk.ask(&format!("stamp 2,2 stock:{name} {options}"));
            assert_eq!(answer["skipped"], json!({}), "{name} {options}");
            let rooms = desk.prison().rooms().all().to_vec();
            let is_valid = rooms.iter().all(|room| room.problems().next().is_none());
            assert!(is_valid && !rooms.is_empty(), "{name} {options}");
        }
    }
}

#[test]
fn a_script_copies_to_a_file_and_stamps_from_it() {
    let mut desk = Desk::after(&format!("new 32 career\n{FORMAT_1}"));
    assert_eq!(
        desk.ask("copy 9,9 0,0 \"my cell.tk\""),
        json!({"copied": "my cell.tk", "size": [6, 5]})
    );
    let line = "stamp 10,10,2 \"my cell.tk\" turn 90 to 20,10";
    let preview = desk.ask(&format!("preview {line}"));
    assert!(preview["cost"].as_i64().unwrap() > 0);
    assert_eq!(desk.ask(line), preview);
    assert_eq!(desk.ask("tile 18,12,2")["axis"], "y");
    assert_fault(&desk.fault("stamp 1,1 stock:cel"), "1:11", "cell");
    desk.write("bad.tk", "\nsave x");
    assert_fault(&desk.fault("stamp 1,1 bad.tk"), "1:11", "bad.tk:2:1");
}

#[test]
fn copy_replaces_only_blueprints_and_only_where_a_script_may_save() {
    let mut desk = Desk::after("new 16\nwall 1,1 3,3\ncopy 0,0 9,9 a.tk\ncopy 0,0 2,2 a.tk");
    desk.write("mine.tk", "new 8\nwall 1,1 2,2\ncopy 0,0 7,7 b.tk");
    assert_fault(&desk.fault("copy 0,0 9,9 mine.tk"), "1:14", "not a blueprint");
    assert_fault(&desk.fault("copy 9,9 9,9 c.tk"), "1:1", "nothing to copy");
    assert_fault(&desk.open("mine.tk").unwrap_err()[0], "3:1", "may not save");
    assert!(!desk.path("b.tk").exists());
}

#[test]
fn the_library_never_loses_a_blueprint() {
    let desk = Desk::new();
    let library = Library::new(desk.path("library"));
    let (first, second) = (read(FORMAT_1).unwrap(), read("door 0,0").unwrap());
    assert_eq!(library.save("../Café: A", &first).unwrap(), "_Café_ A");
    assert_eq!(library.save("_CAFÉ_ a", &second).unwrap_err().kind(), ErrorKind::AlreadyExists);

    let deleted = library.delete("_Café_ A").unwrap();
    assert_eq!(library.list(), []);
    library.save("_Café_ A", &second).unwrap();
    assert_eq!(deleted.restore().unwrap_err().kind(), ErrorKind::AlreadyExists);
    library.delete("_Café_ A").unwrap();
    deleted.restore().unwrap();

    desk.write("library/broken.tk", "tick 1");
    let entries = library.list();
    assert_eq!(entries[0].blueprint, Ok(first));
    assert_fault(entries[1].blueprint.as_ref().unwrap_err(), "1:1", "can only build");
}

#[test]
fn an_exported_replay_holds_its_stamps_and_needs_no_other_file() {
    let mut desk = Desk::after("new 64 career");
    desk.write("cell.tk", FORMAT_1);
    desk.answers("stamp 1,1,1 cell.tk mirror to -9,60\ntick 5\nstamp 9,9 stock:yard\nundo\nredo");
    desk.answers("tick 5\nstamp 30,9 stock:cell_row to 60,60\ntick 5\nrewind 2\nexport game.tk");
    std::fs::remove_file(desk.path("cell.tk")).unwrap();
    assert_eq!(desk.open("game.tk").unwrap().game.hash(), desk.prison().hash());
}
