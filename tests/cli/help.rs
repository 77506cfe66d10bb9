//! What the program says about itself.

use crate::shell::Shell;

#[test]
fn it_tells_its_version_and_completes_its_commands() {
    let shell = Shell::with(&[]);
    assert_eq!(
        shell.run("--version").success().trim(),
        concat!("turnkey ", env!("CARGO_PKG_VERSION"))
    );
    assert!(shell.run("completions bash").success().contains("--top-down"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_reports_a_day_in_the_sample_prison() {
    let report = Shell::with(&[]).run("").success();
    assert!(report.starts_with("There is no display"), "{report}");
    assert!(report.contains("day 2, 08:00") && report.contains("24 prisoners"), "{report}");
}

#[test]
fn a_mistyped_command_gets_the_right_one() {
    let shell = Shell::with(&[]);
    shell.run("chek cave").assert_failed(2, "similar subcommand exists: 'check'");
    shell.run("rendr a.tk -o a.png").assert_failed(2, "'render'");
}

#[test]
fn a_file_for_another_command_is_named_as_what_it_is() {
    let shell = Shell::with(&[("a.tk", "new 8\nsave a.tksave"), ("dungeon.toml", "format = 1")]);
    shell.run("run a.tk").success();
    shell.run("run a.tksave").assert_failed(1, "this is a saved game, and not a script");
    shell.run("run dungeon.toml").assert_failed(1, "this is a dungeon's file");
    shell.run("check a.tksave").assert_failed(1, "this is a saved game, and not a dungeon");
    shell.run("pack a.tk").assert_failed(1, "this is a script");
}
