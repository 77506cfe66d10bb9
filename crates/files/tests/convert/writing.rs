use std::fs;

use turnkey_files::convert::Replace;
use turnkey_files::dungeon::Verdict;

use crate::desk::Desk;

fn write(desk: &Desk, name: &str, replace: Replace) -> Result<(), String> {
    desk.convert("room.tmx")
        .unwrap()
        .write(&desk.path(name), replace)
        .map_err(|fault| fault.to_string())
}

fn names(desk: &Desk, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(desk.path(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|one| one.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_new_or_empty_folder_is_written_and_anything_else_refused() {
    let desk =
        Desk::with(&[("empty/.git/HEAD", ""), ("mine/notes.txt", "mine"), ("mine.zip", "mine")]);
    for folder in ["new/deep", "empty"] {
        write(&desk, folder, Replace::No).unwrap();
        assert!(Verdict::of(&desk.path(folder)).passed());
    }
    assert_eq!(names(&desk, "empty"), [".git", "dungeon.toml", "rooms"]);
    for name in ["mine", "mine.zip", "mine/notes.txt"] {
        assert!(write(&desk, name, Replace::No).unwrap_err().contains("--force"));
    }
    assert_eq!(names(&desk, "mine"), ["notes.txt"]);
}

#[test]
fn replacing_takes_the_old_rooms_away_and_leaves_other_files() {
    let desk = Desk::with(&[
        ("a/dungeon.toml", "old"),
        ("a/rooms/old.toml", ""),
        ("a/rooms/notes.txt", ""),
    ]);
    write(&desk, "a", Replace::Yes).unwrap();
    assert_eq!(names(&desk, "a/rooms"), ["notes.txt", "room.toml"]);
    assert!(Verdict::of(&desk.path("a")).passed());
}

#[test]
fn a_write_that_fails_half_way_leaves_the_folder_as_it_was() {
    let desk = Desk::with(&[("a/dungeon.toml", "old"), ("a/rooms", "a file in the way")]);
    assert!(write(&desk, "a", Replace::Yes).is_err());
    assert_eq!(names(&desk, "a"), ["dungeon.toml", "rooms"]);
    assert_eq!(fs::read(desk.path("a/dungeon.toml")).unwrap(), b"old");
}
