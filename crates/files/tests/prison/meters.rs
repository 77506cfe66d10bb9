//! Watching long work, and cancelling it.

use std::path::Path;

use turnkey_files::dungeon::write_starter;
use turnkey_files::script::{Form, Runner};
use turnkey_files::source::Source;
use turnkey_files::{Opening, open};

use crate::desk::{Desk, assert_fault};

#[test]
fn a_scripts_steps_are_its_lines_and_its_ticks() {
    let mut runner = Runner::new(Form::Silent);
    let (meter, script) = (runner.meter(), Source::new("a", "new 8\nTick 90 # wait\ntick 6\nhash"));
    for _ in 0..2 {
        let readings: Vec<_> =
            runner.run(&script, Path::new("")).map(|_| meter.reading()).collect();
        assert_eq!(readings, [Some((1, 100)), Some((92, 100)), Some((99, 100)), None]);
    }
}

#[test]
fn a_script_that_another_opened_is_watched_and_stopped_from_another_thread() {
    let (desk, opening) = (Desk::new(), Opening::default());
    desk.write("outer.tk", "open years.tk");
    desk.write("years.tk", format!("new 8{}", "\ntick 10000000".repeat(1000)));
    let (path, meter) = (desk.path("outer.tk"), opening.meter.clone());
    let work = std::thread::spawn(move || open(&path, &opening));
    while meter.reading().is_none_or(|(done, _)| done < 100) && !work.is_finished() {
        std::thread::yield_now();
    }
    meter.cancel();
    let faults = work.join().unwrap().unwrap_err();
    assert!(
        matches!(&faults[..], [one] if one.to_string().ends_with("outer.tk: this was cancelled"))
    );
    assert_eq!(meter.reading().map(|(_, total)| total), Some(1 + 1001 + 10_000_000_000));
}

#[test]
fn an_import_and_a_dungeon_do_not_start_after_cancelling() {
    let desk = Desk::new();
    desk.write("a.prison", "NumCellsX 9 NumCellsY 9");
    write_starter(&desk.path("three rooms")).unwrap();
    for name in ["a.prison", "three rooms"] {
        let opening = Opening::default();
        open(&desk.path(name), &opening).unwrap();
        assert_eq!(opening.meter.reading(), None);
        opening.meter.cancel();
        assert_fault(&open(&desk.path(name), &opening).unwrap_err()[0], "1:1", "cancelled");
        assert_eq!(opening.meter.reading(), None, "no steps were announced");
    }
}

#[test]
fn no_line_runs_after_cancelling() {
    let mut runner = Runner::new(Form::Text);
    runner.meter().cancel();
    let answer = runner.run(&Source::new("a", "new 8"), Path::new("")).next().unwrap();
    assert!(answer.is_err() && runner.game().is_none());
}
