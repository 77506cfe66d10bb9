//! Nothing is lost: saving, changes made outside, and files with errors.

use std::fs;

use turnkey_dungeon::TileType;
use turnkey_editor::*;

use crate::desk::*;

pub(crate) fn rename_hall() -> Command {
    Command::Rename(Subject::Room(room("hall")), "lobby".into())
}

pub(crate) fn append(desk: &Desk, file: &str, line: &str) {
    fs::write(desk.path(file), fs::read_to_string(desk.path(file)).unwrap() + line).unwrap();
}

#[test]
fn opening_and_saving_changes_no_byte() {
    let desks = [
        Desk::built_in("world"),
        Desk::dressed(AWKWARD, "\u{feff}", "\r\n"),
        Desk::dressed(NUMBERED, "", "\r"),
    ];
    for mut desk in desks {
        let before = desk.on_disk();
        assert!(desk.read().is_ok() && !desk.project.is_unsaved());
        assert_eq!(desk.project.save(), Ok(0));
        assert!(desk.on_disk() == before);
    }
}

#[test]
fn a_save_of_several_files_that_fails_half_way_changes_none() {
    let mut desk = Desk::of(AWKWARD);
    desk.run(rename_hall());
    // The vault is written last, and a folder has taken its place.
    fs::remove_file(desk.path(&room("vault"))).unwrap();
    fs::create_dir(desk.path(&room("vault"))).unwrap();
    let before = desk.on_disk();
    let refusal = desk.project.save().unwrap_err().to_string();
    assert!(
        refusal.contains("vault.toml cannot be written") && refusal.contains("No file has changed"),
        "{refusal}"
    );
    assert!(desk.on_disk() == before && desk.project.is_unsaved());
}

#[test]
fn a_save_that_was_cut_off_is_finished_on_opening() {
    let mut desk = Desk::of(AWKWARD);
    desk.run(rename_hall());
    desk.project.snapshot().set_aside().unwrap();
    fs::rename(desk.path(".turnkey-unsaved"), desk.path(".turnkey-saving")).unwrap();
    fs::remove_file(desk.path(&room("hall"))).unwrap();
    assert!(!Project::open(desk.folder.path()).unwrap().is_unsaved());
    assert!(desk.on_disk() == desk.in_memory());
}

#[test]
fn work_that_was_set_aside_comes_back_unsaved() {
    let mut desk = Desk::of(AWKWARD);
    desk.run(rename_hall());
    desk.project.snapshot().set_aside().unwrap();
    let edited = desk.in_memory();
    desk.project = Project::open(desk.folder.path()).unwrap();
    assert!(
        desk.in_memory() == edited
            && desk.project.is_unsaved()
            && desk.path(&room("hall")).exists()
    );
    desk.project.save().unwrap();
    assert!(desk.on_disk() == edited);
}

#[test]
fn a_change_made_outside_is_taken_up_beside_unsaved_work_in_other_files() {
    let mut desk = Desk::of(AWKWARD);
    desk.run(paint("hall", Ink::plain(TileType::WallWest), (2, 1), (2, 1)));
    append(&desk, &room("vault"), "trap = 3\n");
    fs::write(desk.path(&room("attic")), "sketch = '.'").unwrap();
    assert_eq!(desk.project.refresh().unwrap().files, [room("attic"), room("vault")]);
    assert!(desk.project.is_unsaved() && desk.text(&room("vault")).ends_with("trap = 3\n"));
    assert_eq!(desk.project.save(), Ok(1));
    assert!(desk.project.refresh().is_none() && !desk.project.is_unsaved());
}

#[test]
fn one_that_clashes_is_asked_about_and_neither_version_is_lost() {
    for (keep, kept, other) in [(Keep::Mine, "dark", "trap"), (Keep::Theirs, "trap", "dark")] {
        let mut desk = Desk::of(AWKWARD);
        desk.run(set(Subject::Room(room("vault")), "dark", true));
        append(&desk, &room("vault"), "trap = 3\n");
        let before = desk.on_disk();
        assert!(desk.project.save().unwrap_err().to_string().contains("changed outside"));
        assert!(desk.on_disk() == before && desk.project.clashes().count() == 1);
        desk.project.settle(&room("vault"), keep);
        desk.project.save().unwrap();
        let saved = fs::read_to_string(desk.path(&room("vault"))).unwrap();
        assert!(saved.contains(kept) && !saved.contains(other));
        desk.project.undo();
        assert!(desk.text(&room("vault")).contains(other));
    }
}

#[test]
fn changes_to_different_parts_of_a_file_can_both_be_kept() {
    let mut desk = Desk::of(AWKWARD);
    desk.run(set(Subject::Room(room("vault")), "dark", true));
    let expected = desk.text(&room("vault")) + "trap = 3\n";
    append(&desk, &room("vault"), "trap = 3\n");
    desk.project.refresh();
    desk.project.settle(&room("vault"), Keep::Both);
    desk.project.save().unwrap();
    assert_eq!(fs::read_to_string(desk.path(&room("vault"))).unwrap(), expected);

    desk.run(set(Subject::Thing(spot("vault", (2, 0)), Kind::Chest), "trap", 4));
    fs::write(desk.path(&room("vault")), expected.replace("trap = 3", "trap = 5")).unwrap();
    desk.project.refresh();
    assert_eq!((desk.project.clashes().count(), desk.project.merged(&room("vault"))), (1, None));
}

#[test]
fn a_file_that_cannot_be_read_is_never_changed_and_holds_back_what_it_might_have_to_follow() {
    for broken in [
        &b"sketch = '.'\nto = 'hall"[..],
        b"to = 'hall' # caf\xe9",
        b"format = 3\nsketch = '.'\nto = 'hall'",
    ] {
        let mut desk = Desk::of(AWKWARD);
        fs::write(desk.path(&room("vault")), broken).unwrap();
        desk.project.refresh();
        desk.check_refused(paint("vault", Ink::Floor, (0, 0), (1, 1)), "vault.toml cannot be read");
        desk.check_refused(
            Command::Delete(Subject::Room(room("vault"))),
            "vault.toml cannot be read",
        );
        desk.check_refused(rename_hall(), "vault.toml may have to change too");
        desk.project.execute(&set(Subject::Room(room("hall")), "dark", true)).unwrap();
        assert_eq!(desk.project.save(), Ok(1));
        assert_eq!(fs::read(desk.path(&room("vault"))).unwrap(), broken);
    }
}

#[test]
fn a_plan_that_is_out_of_date_is_refused() {
    let mut desk = Desk::of(AWKWARD);
    let plan = desk.project.plan(&rename_hall()).unwrap();
    desk.run(set(Subject::Room(room("hall")), "dark", true));
    assert!(desk.project.apply(plan).is_err());
}

#[test]
fn undoing_and_saving_never_deletes_a_file_that_the_editor_did_not_make() {
    let mut desk = Desk::of(AWKWARD);
    fs::write(desk.path("ogre.toml"), "model = 'stock:rat'\nlife = 9\n").unwrap();
    desk.project
        .execute(&set(Subject::Enemy(dungeon(), "king".into()), "model", "ogre.toml"))
        .unwrap();
    desk.project.save().unwrap();
    assert!(desk.project.refresh().is_none() && desk.project.stored("ogre.toml").is_some());
    // The loft is made both here and outside, and the attic only outside.
    desk.project.execute(&Command::Add(Subject::Room(room("loft")))).unwrap();
    for name in ["attic", "loft"] {
        fs::write(desk.path(&room(name)), "sketch = '.'").unwrap();
    }
    desk.project.refresh();
    desk.project.settle(&room("loft"), Keep::Theirs);
    while desk.project.undo().is_some() {}
    desk.project.save().unwrap();
    let files = desk.on_disk();
    assert!(files.contains_key("ogre.toml") && desk.text("dungeon.toml").contains("stock:knight"));
    assert!(["attic", "loft"].iter().all(|it| files[&*room(it)] == b"sketch = '.'"));
}

#[test]
fn a_file_that_cannot_be_read_protects_the_switches_and_doors_that_it_names() {
    let mut desk = Desk::of(AWKWARD);
    fs::write(desk.path(&room("attic")), "shown_by = 'gate'\nto = { door = 'way in'").unwrap();
    desk.project.refresh();
    let lever = Subject::Thing(spot("hall", (4, 3)), Kind::Lever);
    desk.check_refused(Command::Delete(lever), "attic.toml may have to change too");
    let door = Subject::Thing(spot("vault", (1, 2)), Kind::Door);
    desk.check_refused(set(door, "name", "gateway"), "attic.toml may have to change too");
}

#[test]
fn large_strokes_are_written_and_undone_exactly() {
    let mut desk = Desk::blank();
    desk.run(paint("hall", Ink::Floor, (0, 0), (19, 19)));
    let before = desk.in_memory();
    desk.run(paint("hall", Ink::plain(TileType::Ice), (5, 5), (19, 19)));
    desk.run(paint("hall", Ink::plain(TileType::Floor), (5, 5), (19, 9)));
    assert_eq!(desk.sketch("hall").matches(TileType::Ice.symbol()).count(), 150);
    (0..2).for_each(|_| drop(desk.project.undo()));
    assert!(desk.in_memory() == before);
}
