//! Undo and redo.

use turnkey_prison::{Command, Lock};

use crate::sketch::{built, pos, sketch};

#[test]
fn undo_takes_back_one_command_and_redo_builds_it_again() {
    let mut prison = built("floor 1,1 5,5");
    let before = prison.hash();
    prison.run("wall 1,1 5,5");
    let after = prison.hash();
    assert_eq!((prison.run("undo"), prison.hash()), ("16 changed".into(), before));
    assert_eq!((prison.run("redo"), prison.hash()), ("16 changed".into(), after));
}

#[test]
fn an_empty_history_changes_nothing() {
    assert_eq!(["undo", "redo"].map(|command| sketch("#").run(command)), ["0 changed"; 2]);
}

#[test]
fn a_command_that_changed_nothing_leaves_no_entry_and_keeps_what_can_be_redone() {
    let mut prison = built("wall 1,1 3,1; wall 1,1 3,1");
    assert_eq!(prison.run("undo"), "3 changed");
    assert_eq!(prison.run("erase 0,0 9,9; redo"), "3 changed");
}

#[test]
fn a_new_command_ends_what_could_be_redone() {
    assert!(!built("wall 1,1 3,1; undo; door 5,5").can_redo());
}

#[test]
fn undoing_stairs_takes_back_the_landings_floor() {
    assert!(built("stairs 1,1; undo").site().is_void(pos("1,1,1")));
}

#[test]
fn a_door_that_stays_keeps_its_lock() {
    let mut prison = built("door 1,1; floor 0,0 2,2");
    prison.execute(Command::Lock(pos("1,1"), Lock::Shut)).unwrap();
    prison.run("undo");
    assert_eq!(prison.site().tile(pos("1,1")).door().unwrap().lock, Lock::Shut);
}

#[test]
fn the_history_keeps_the_last_500_commands() {
    let mut prison = built(&["door 1,1; demolish 1,1 1,1"; 300].join(";"));
    assert_eq!((0..600).filter(|_| prison.run("undo") == "1 changed").count(), 500);
}
