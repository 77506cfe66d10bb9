//! What an earlier run left unsaved.

use std::fs;

use turnkey_editor::*;

use crate::desk::*;
use crate::saving::{append, rename_hall};

fn reopen(desk: &mut Desk) {
    desk.project = Project::open(desk.folder.path()).unwrap();
}

#[test]
fn it_can_be_kept_together_with_a_change_made_outside_since() {
    let mut desk = Desk::of(AWKWARD);
    desk.run(set(Subject::Room(room("vault")), "dark", true));
    desk.project.snapshot().set_aside().unwrap();
    let expected = desk.text(&room("vault")) + "trap = 3\n";
    append(&desk, &room("vault"), "trap = 3\n");
    reopen(&mut desk);
    desk.project.refresh();
    desk.project.settle(&room("vault"), Keep::Both);
    desk.project.save().unwrap();
    assert_eq!(fs::read_to_string(desk.path(&room("vault"))).unwrap(), expected);
}

#[test]
fn the_journal_of_a_failed_save_gives_way_to_newer_work_and_to_not_saving() {
    let mut desk = Desk::of(AWKWARD);
    let before = desk.on_disk();
    desk.run(rename_hall());
    desk.project.snapshot().set_aside().unwrap();
    fs::rename(desk.path(".turnkey-unsaved"), desk.path(".turnkey-saving")).unwrap();
    desk.run(set(Subject::Room(room("vault")), "dark", true));
    desk.project.snapshot().set_aside().unwrap();
    let newest = desk.in_memory();
    reopen(&mut desk);
    assert!(desk.in_memory() == newest && desk.project.is_unsaved());
    desk.project.discard_aside();
    assert!(desk.on_disk() == before);
}

#[test]
fn a_journal_that_cannot_be_read_is_kept_and_reported() {
    let mut desk = Desk::of(AWKWARD);
    fs::write(desk.path(".turnkey-unsaved"), "damaged").unwrap();
    reopen(&mut desk);
    assert!(desk.project.take_warnings()[0].contains("kept in .turnkey-unsaved-damaged"));
    desk.run(rename_hall());
    desk.project.save().unwrap();
    assert_eq!(desk.on_disk()[".turnkey-unsaved-damaged"], b"damaged");
}

/// Later versions must read this too, so never change it.
const FROZEN_JOURNAL: &str = "Turnkey's editor keeps changes here until they are saved. Version 1
- 13 rooms/new wing.toml
sketch = '.'
14 - rooms/old.toml
sketch = '..'
";

#[test]
fn the_frozen_journal_brings_back_a_new_room_and_a_deleted_one() {
    let mut desk = Desk::of(AWKWARD);
    fs::write(desk.path("rooms/old.toml"), "sketch = '..'\n").unwrap();
    fs::write(desk.path(".turnkey-unsaved"), FROZEN_JOURNAL).unwrap();
    reopen(&mut desk);
    assert_eq!(desk.text("rooms/new wing.toml"), "sketch = '.'\n");
    assert!(desk.project.is_unsaved() && !desk.in_memory().contains_key("rooms/old.toml"));
}
