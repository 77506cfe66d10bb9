//! `turnkey init --mod`, and the other commands on a mod.

use serde_json::Value;

use crate::shell::Shell;

const PRICEY: [(&str, &str); 2] = [
    ("pricey/mod.toml", "name = 'pricey'"),
    ("pricey/rows.toml", "[[object]]\nname = 'piano'\nprice = 900"),
];

fn with_starter(files: &[(&str, &str)]) -> Shell {
    let shell = Shell::with(files);
    shell.run("init --mod music").success();
    shell
}

#[test]
fn a_new_mod_passes_its_check_as_a_folder_and_packed_and_is_never_overwritten() {
    let shell = with_starter(&[("play.tk", "mod music.zip\nscenario concert\nplace 20,32 bench")]);
    assert!(shell.run("check music").success().contains("its scenarios start: concert"));
    shell.run("pack music").success();
    assert!(shell.run("check music.zip").success().contains("0 errors, 0 warnings"));
    assert!(shell.run("run play.tk").success().starts_with("loaded music"));
    shell.run("init --mod music").assert_failed(1, "not empty");
    shell.run("pack music").assert_failed(1, "exists already");
}

#[test]
fn an_error_is_shown_from_the_working_folder_and_named_in_json_from_the_mods() {
    let shell = with_starter(&[]);
    std::fs::write(shell.path("music/more.toml"), "[[room]]\nname = 'cell'\nminimun = 2").unwrap();
    for command in ["check music", "pack music", "music"] {
        shell.run(command).assert_failed(1, "music/more.toml:3:1");
    }
    let ran = shell.run("check music/mod.toml --json");
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.status, &report["errors"][0]["file"]), (1, &"more.toml".into()));
    assert_eq!(report["errors"][0]["hint"], "did you mean `minimum`?");
}

#[test]
fn a_mod_that_changes_anothers_rows_is_checked_after_it() {
    let shell = with_starter(&PRICEY);
    shell.run("check pricey").assert_failed(1, "`piano` is a new row");
    assert!(shell.run("check pricey --after music").success().starts_with("Pricey loads"));
}
