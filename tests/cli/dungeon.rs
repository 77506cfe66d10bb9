//! `turnkey init` and `turnkey check`.

use serde_json::Value;

use crate::shell::Shell;

fn with_starter() -> Shell {
    let shell = Shell::with(&[("play.tk", "open game.tksave\ngo e")]);
    shell.run("init mine").success();
    shell
}

fn edit(shell: &Shell, file: &str, old: &str, new: &str) {
    let text = std::fs::read_to_string(shell.path(file)).unwrap();
    std::fs::write(shell.path(file), text.replace(old, new)).unwrap();
}

#[test]
fn a_new_dungeon_passes_its_check_and_is_never_overwritten() {
    let shell = with_starter();
    assert!(shell.run("check mine").success().contains("has no dead end"));
    shell.run("init mine").assert_failed(1, "not empty");
}

#[test]
fn an_error_is_shown_from_the_working_folder_and_named_in_json_from_the_dungeons() {
    let shell = with_starter();
    edit(&shell, "mine/rooms/hall.toml", "\"vault\"", "\"valut\"");
    shell.run("check mine").assert_failed(1, "mine/rooms/hall.toml:14:6");
    let ran = shell.run("check mine/dungeon.toml --json");
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.status, &report["errors"][0]["file"]), (1, &"rooms/hall.toml".into()));
}

#[test]
fn a_dungeon_that_cannot_be_won_fails_its_check() {
    let shell = with_starter();
    edit(&shell, "mine/rooms/cellar.toml", "\"iron_key\", ", "");
    shell.run("check mine").assert_failed(1, "the key `iron_key` cannot be reached");
}

#[test]
fn a_save_loads_from_another_working_folder() {
    let shell = with_starter();
    std::fs::write(shell.path("save.tk"), "open mine\ngo e\nsave game.tksave").unwrap();
    shell.run("run save.tk").success();
    let ran = shell.command("run ../../play.tk").current_dir(shell.path("mine/rooms")).output();
    let answers = String::from_utf8(ran.unwrap().stdout).unwrap();
    assert!(answers.contains("in hall at 3,2") && !answers.contains("warning"), "{answers}");
}

#[test]
fn edit_names_what_it_cannot_open_and_starts_no_dungeon_over_other_files() {
    let shell = Shell::with(&[("notes/a.txt", "mine")]);
    shell.run("edit cave").assert_failed(1, "turnkey edit --new cave");
    shell.run("edit --new notes").assert_failed(1, "nothing is overwritten");
    shell.run("init cave").success();
    shell.run("edit cave --room attic").assert_failed(1, "there is no room `attic`");
}
