//! Each test runs this program again, ends that run in some way, and reads what its hook wrote.
#![cfg(unix)]

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};

use signal_hook::consts::{SIGABRT, SIGHUP, SIGINT, SIGTERM};
use signal_hook::low_level::raise;
use turnkey_platform::{before_ending, restart, write_atomically};

const RECORD: &str = "TURNKEY_TEST_RECORD";

/// Runs the calling test again, by way of a shell script, and calls `end` in that run.
fn run(script: &str, end: impl FnOnce()) -> (ExitStatus, String) {
    if let Some(record) = std::env::var_os(RECORD) {
        let write = move |ending| write_atomically(record.as_ref(), format!("{ending:?}").as_ref());
        before_ending(move |ending| write(ending).unwrap()).unwrap();
        end();
        loop {
            std::thread::park();
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("record");
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -c 0; {script} exec \"$@\""), "sh"]);
    shell.arg(std::env::current_exe().unwrap()).args(["--exact", &test_name()]);
    let status = shell.env(RECORD, &record).output().unwrap().status;
    (status, std::fs::read_to_string(record).unwrap_or_default())
}

fn test_name() -> String {
    std::thread::current().name().unwrap().to_owned()
}

#[track_caller]
fn check_signal(signal: i32) {
    // The second signal ends a run whose tests were themselves started by `nohup`.
    let (status, record) =
        run("", || [signal, SIGTERM].into_iter().for_each(|it| raise(it).unwrap()));
    assert!([Some(signal), Some(SIGTERM)].contains(&status.signal()), "{status}");
    assert_eq!(record, "Signal");
}

#[test]
fn the_hook_runs_before_a_request_to_terminate_ends_the_program() {
    check_signal(SIGTERM);
}

#[test]
fn the_hook_runs_before_ctrl_c_ends_the_program() {
    check_signal(SIGINT);
}

#[test]
fn the_hook_runs_before_a_closed_terminal_ends_the_program() {
    check_signal(SIGHUP);
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_nohup_started_outlives_its_terminal() {
    let (status, _) =
        run("trap '' HUP;", || [SIGHUP, SIGTERM].into_iter().for_each(|it| raise(it).unwrap()));
    assert_eq!(status.signal(), Some(SIGTERM));
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn the_hook_runs_when_a_library_calls_exit() {
    let (status, record) = run("", || std::process::exit(7));
    assert_eq!((status.code(), &*record), (Some(7), "Exit"));
}

#[test]
fn the_hook_runs_before_a_panic_that_cannot_unwind() {
    extern "C" fn callback() {
        panic!("planted in a callback");
    }
    let (status, record) = run("", || callback());
    assert_eq!((status.signal(), &*record), (Some(SIGABRT), "Panic"));
}

#[test]
fn a_restart_runs_the_same_program_with_new_arguments() {
    if std::env::var_os("TURNKEY_TEST_RESTARTED").is_some() {
        std::process::exit(9);
    }
    let again = |command: &mut Command| {
        command.args(["--exact", &test_name()]).env("TURNKEY_TEST_RESTARTED", "1");
    };
    let (status, _) = run("", || panic!("{}", restart(again)));
    assert_eq!(status.code(), Some(9));
}
