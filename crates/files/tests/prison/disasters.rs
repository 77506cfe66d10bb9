//! Full disks, killed programs and panics.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use turnkey_files::rescue::{Step, Wreck};
use turnkey_files::{Save, SaveFolder};
use turnkey_prison::Tick;

use crate::desk::{Desk, prison_of};

/// Names the folder of saves for a copy of this program that plays the victim.
const VICTIM: &str = "TURNKEY_TEST_VICTIM";

/// Makes a command run one of these tests again, as the victim.
fn as_victim<'a>(command: &'a mut Command, test: &str, saves: &SaveFolder) -> &'a mut Command {
    command.args(["--exact", &format!("disasters::{test}")]).env(VICTIM, saves.root())
}

/// The number of files among the autosaves, once all that are listed have been seen to load.
#[track_caller]
fn files_after_loading_all(saves: &SaveFolder) -> usize {
    assert!(!saves.list().is_empty());
    saves.list().iter().for_each(|save| drop(Save::load(&save.path).unwrap()));
    std::fs::read_dir(saves.root().join("autosaves")).unwrap().count()
}

#[test]
fn being_killed_during_autosaves_loses_nothing_and_piles_up_nothing() {
    let save = Save::from(&Desk::after("new 8").prison());
    if let Some(root) = std::env::var_os(VICTIM) {
        return (0..100_000).for_each(|_| drop(SaveFolder::new(&root).autosave("Wing", &save)));
    }
    let desk = Desk::new();
    let saves = SaveFolder::new(desk.path("saves"));
    let test = "being_killed_during_autosaves_loses_nothing_and_piles_up_nothing";
    (0..3).for_each(|_| drop(saves.autosave("Wing", &save)));
    for round in 0..20 {
        let (before, mut program) = (saves.list(), Command::new(std::env::current_exe().unwrap()));
        let mut victim =
            as_victim(&mut program, test, &saves).stdout(Stdio::null()).spawn().unwrap();
        while saves.list() == before && victim.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        std::thread::sleep(Duration::from_micros(round * 137));
        victim.kill().unwrap();
        victim.wait().unwrap();
        files_after_loading_all(&saves);
    }
    saves.autosave("Wing", &save).unwrap();
    assert_eq!(files_after_loading_all(&saves), 3);
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_harms_no_save() {
    if let Some(root) = std::env::var_os(VICTIM) {
        let (saves, large) = (SaveFolder::new(root), Save::from(&turnkey_files::sample_prison()));
        saves.autosave("Wing", &large).unwrap_err();
        large.write(&saves.path_of("Wing")).unwrap_err();
        return;
    }
    let desk =
        Desk::after("new 8 seed 7\nsave saves/Wing.tksave\nsave saves/autosaves/Wing.1.tksave");
    let saves = SaveFolder::new(desk.path("saves"));
    // Past a limit on file size, writes stop half way as they do on a full disk.
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap "" XFSZ; ulimit -f 1; exec "$@""#, "sh"]);
    shell.arg(std::env::current_exe().unwrap());
    let output =
        as_victim(&mut shell, "a_full_disk_is_reported_and_harms_no_save", &saves).output();
    let said = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(said.contains("1 passed"), "{said}");
    assert_eq!((files_after_loading_all(&saves), saves.list().len()), (1, 2));
    assert_eq!(prison_of(Save::load(&saves.path_of("Wing")).unwrap()).seed(), 7);
}

#[test]
fn autosaves_that_were_not_pruned_go_with_the_next() {
    let lines: String =
        (1..=6).map(|n| format!("\nsave saves/autosaves/Wing.{n}.tksave")).collect();
    let desk = Desk::after(&format!("new 8{lines}"));
    desk.write("saves/autosaves/.Wing.7.tksave.x7Kq2P", "half a save");
    let saves = SaveFolder::new(desk.path("saves"));
    saves.autosave("Wing", &Save::from(&desk.prison())).unwrap();
    assert_eq!(files_after_loading_all(&saves), 3);
}

/// Rescues the prison of a script after a step has gone wrong in it, and gives the save's tick and the script's.
fn rescue(desk: &Desk, failed: Step) -> (Tick, Tick) {
    let mut broken = desk.prison();
    let whole_at = broken.now();
    broken.tick();
    let wreck = Wreck::of_prison(Arc::new(broken), whole_at, Some(failed));
    let rescued = wreck.rescue(&SaveFolder::new(desk.path("saves")), "Wing “B”", "a\nbug").unwrap();
    let tick = |path: &Path| prison_of(desk.open(path.to_str().unwrap()).unwrap().game).now();
    (tick(&rescued.save), tick(&rescued.script.unwrap()))
}

#[test]
fn a_rescue_leaves_time_to_avoid_a_failing_tick_but_drops_no_command() {
    let after = |script| rescue(&Desk::after(script), Step::Tick);
    assert_eq!(after("new 8\ntick 3000"), (Tick(3000 - Tick::HOUR), Tick(3001)));
    assert_eq!(after("new 8\ntick 2900\nwall 1,1 3,3\ntick 100"), (Tick(2900), Tick(3001)));
}

#[test]
fn a_rescue_script_ends_with_the_rewind_that_failed() {
    assert_eq!(
        rescue(&Desk::after("new 8\ntick 50"), Step::Rewind(Tick(20))),
        (Tick(50), Tick(20))
    );
}

#[test]
fn a_rescue_script_repeats_a_redo_or_a_second_undo_that_failed() {
    use turnkey_prison::Command::{Redo, Undo};
    let built = "new 8 career\nwall 1,1 3,1\nfloor 1,4 2,4";
    for (before, failed, line) in [
        ("", Undo, "undo"),
        ("undo", Undo, "restore -30 1,1 3,1 -/-/-"),
        ("undo\nundo", Redo, "restore 30 1,1 3,1 -/wall:brick/-"),
    ] {
        let desk = Desk::after(&format!("{built}\n{before}"));
        let (mut broken, mut expected) = (desk.prison(), desk.prison());
        // A tick later, the command is left out of the past, as one that panics is.
        broken.tick();
        for prison in [&mut broken, &mut expected] {
            prison.execute(failed.clone()).unwrap();
        }
        let wreck = Wreck::of_prison(broken.into(), expected.now(), Some(Step::Command(failed)));
        let rescued = wreck.rescue(&SaveFolder::new(desk.path("saves")), "a", "a bug").unwrap();
        let script = rescued.script.unwrap();
        assert_eq!(std::fs::read_to_string(&script).unwrap().lines().last(), Some(line));
        assert_eq!(desk.open(script.to_str().unwrap()).unwrap().game.hash(), expected.hash());
    }
}

#[test]
fn each_game_keeps_its_newest_three_rescues() {
    let desk = Desk::after("new 8\nsave a.tksave\nopen a.tksave\ntick 5");
    (0..5).for_each(|_| assert_eq!(rescue(&desk, Step::Tick), (Tick(0), Tick(6))));
    assert_eq!(SaveFolder::new(desk.path("saves")).list().len(), 3);
    assert_eq!(std::fs::read_dir(desk.path("saves/rescues")).unwrap().count(), 3 * 3);
}
