//! `turnkey run`

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use crate::shell::Shell;

const NEW: &str = r#"{"size":[8,8],"levels":4}"#;

fn converse(shell: &Shell) -> Child {
    let mut command = shell.command("run - --json");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn each_command_answers_with_json_or_with_words() {
    let shell = Shell::with(&[("a.tk", "new 8\n\n# A comment\nwall 0,0 8,0")]);
    let wall = r#"{"changed":8,"skipped":{"outside_map":1}}"#;
    assert_eq!(shell.run("run a.tk --json").success(), format!("{NEW}\n{wall}\n"));
    assert!(shell.run("run a.tk").success().ends_with("8 changed, 1 skipped (outside the map)\n"));
}

#[test]
fn a_bad_line_stops_the_script_with_status_1_and_its_place() {
    let shell = Shell::with(&[("a.tk", "new 8\nfloor 1,1 2,2 wod\nsave late.tksave")]);
    let ran = shell.run("run a.tk --json");
    ran.assert_failed(1, "a.tk:2:15");
    assert_eq!(ran.out.trim(), NEW);
    assert!(!shell.path("late.tksave").exists());
}

#[test]
fn a_missing_file_is_bad_input_and_a_missing_argument_is_wrong_usage() {
    let shell = Shell::with(&[]);
    shell.run("run gone.tk").assert_failed(1, "gone.tk");
    for wrong in ["run", "run a.tk --jsno", "convert a.tk", "--nonsense"] {
        shell.run(wrong).assert_failed(2, "Usage");
    }
}

#[test]
fn a_script_saves_beside_itself_and_another_process_gets_the_same_hash() {
    let make = "new 20 seed 5\nwall 1,1 17,17\ntick 9\nsave a.tksave\nhash";
    let shell = Shell::with(&[("plans/make.tk", make), ("load.tk", "open plans/a.tksave\nhash")]);
    let [made, loaded] = ["run plans/make.tk", "run load.tk"].map(|run| shell.run(run).success());
    assert_eq!(made.lines().last(), loaded.lines().last());
}

#[test]
fn standard_input_is_answered_line_by_line_and_its_lines_are_counted() {
    let shell = Shell::with(&[]);
    let mut child = converse(&shell);
    let (sender, answers) = mpsc::channel();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    std::thread::spawn(move || lines.map(Result::unwrap).try_for_each(|line| sender.send(line)));
    let mut input = child.stdin.take().unwrap();
    for (line, answer) in [("\u{feff}new 8\r", NEW), ("\nsave a.tksave", r#"{"saved":"a.tksave"}"#)]
    {
        writeln!(input, "{line}").unwrap();
        assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap(), answer);
    }
    assert!(shell.path("a.tksave").exists());
    writeln!(input, "level 9").unwrap();
    let end = child.wait_with_output().unwrap();
    assert_eq!(end.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&end.stderr).contains("<stdin>:4:7"));
}

#[test]
fn a_reader_that_stops_early_causes_no_message() {
    let shell = Shell::with(&[]);
    let mut child = converse(&shell);
    drop(child.stdout.take());
    writeln!(child.stdin.take().unwrap(), "new 8").unwrap();
    assert_eq!(String::from_utf8_lossy(&child.wait_with_output().unwrap().stderr), "");
}

#[test]
fn long_work_shows_no_progress_where_standard_error_is_no_terminal() {
    let shell = Shell::with(&[("a.tk", "new 64\nspawn prisoner 9,9 300\ntick 30000")]);
    for line in ["run a.tk", "convert a.tk -o a.tksave"] {
        let ran = shell.run(line);
        assert_eq!((ran.status, ran.errors.as_str()), (0, ""));
    }
}
