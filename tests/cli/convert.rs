//! `turnkey convert` and `turnkey pack`.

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
fn a_prison_architect_save_can_become_a_career() {
    let shell = Shell::with(&[("a.prison", PRISON), ("ask.tk", "open a.tksave\nexpect rules 2")]);
    assert!(
        shell.run("convert a.prison -o a.tksave --career").errors.contains("Paused the intake")
    );
    shell.run("run ask.tk").success();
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

#[test]
fn a_prison_becomes_a_dungeon_unless_it_has_no_way_out() {
    let shut = "new 12\nwall 1,1 6,6\nfill 2,2 cell\n";
    let shell = Shell::with(&[("shut.tk", shut), ("a.tk", &format!("{shut}door 1,3 jail"))]);
    shell.run("convert shut.tk -o out").assert_failed(1, "no way out");
    assert!(!shell.path("out").exists());
    assert!(shell.run("convert a.tk -o out").success().contains("wrote out, with 2 rooms"));
    assert!(shell.run("check out --json").success().contains("\"winnable\":true"));
    shell.run("convert a.tk -o out").assert_failed(1, "--force");
}

#[test]
fn a_map_goes_from_tiled_to_a_folder_and_a_zip_file() {
    let shell = Shell::with(&[("play.tk", "open vault.zip\ngo n")]);
    for line in [
        "init --tiled kit",
        "convert kit/room.tmx -o vault",
        "pack vault",
        "convert vault -o b.zip",
    ] {
        shell.run(line).success();
    }
    assert_eq!(
        shell.run("check vault.zip --json").success(),
        shell.run("check vault --json").success()
    );
    assert!(shell.run("run play.tk --json").success().contains("\"at\":[1,4]"));
    assert_eq!(
        std::fs::read(shell.path("b.zip")).unwrap(),
        std::fs::read(shell.path("vault.zip")).unwrap()
    );
    shell.run("pack vault").assert_failed(1, "--force");
    shell.run("convert kit/room.tmx -o b --solid rocks").assert_failed(1, "no tile layer `rocks`");
}
