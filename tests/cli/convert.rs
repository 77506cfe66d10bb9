//! `turnkey convert`, to a save.

use turnkey_files::{Opening, open};

use crate::shell::Shell;

const PRISON: &str = "NumCellsX 9 NumCellsY 9 BEGIN Objects BEGIN a Type Fountain END END";

#[test]
fn a_script_or_a_prison_architect_save_becomes_the_same_game_in_a_save() {
    let shell = Shell::with(&[("a.tk", "new 8\nwall 1,1 4,4"), ("b.prison", PRISON)]);
    let hash = |name: &str| open(&shell.path(name), &Opening::default()).unwrap().game.hash();
    for name in ["a.tk", "b.prison"] {
        shell.run(&format!("convert {name} -o {name}.tksave")).success();
        assert_eq!(hash(&format!("{name}.tksave")), hash(name));
    }
}

#[test]
fn what_was_left_out_is_told_on_standard_error() {
    let ran = Shell::with(&[("a.prison", PRISON)]).run("convert a.prison -o a.tksave");
    assert!(ran.status == 0 && ran.errors.contains("Fountain ×1"), "{ran:#?}");
}

#[test]
fn a_file_is_replaced_only_when_told_and_only_by_a_good_one() {
    let shell = Shell::with(&[("a.tk", "new 8"), ("bad.tk", "new 2"), ("a.tksave", "mine")]);
    shell.run("convert a.tk -o a.tksave").assert_failed(1, "--force");
    shell.run("convert bad.tk -o a.tksave --force").assert_failed(1, "bad.tk:1:5");
    assert_eq!(std::fs::read(shell.path("a.tksave")).unwrap(), b"mine");
    shell.run("convert a.tk -o a.tksave --force").success();
    assert!(open(&shell.path("a.tksave"), &Opening::default()).is_ok());
}

#[test]
fn a_script_that_is_converted_may_not_save() {
    let shell = Shell::with(&[("a.tk", "new 8\nsave other.tksave")]);
    shell.run("convert a.tk -o a.tksave").assert_failed(1, "may not save");
    assert!(!shell.path("other.tksave").exists() && !shell.path("a.tksave").exists());
}
