//! An exported game replays to the same hash.

use turnkey_grid::Rng;

use crate::desk::Desk;

const DORMITORY: &str = "wall 2,2 12,8\ndoor 6,8\nfill 3,3 dormitory\nplace 3,3 bed to 8,3\n\
    place 11,3 toilet\npaint 2,12 6,13 deliveries\nhire guard 9,9";
const IMPORT: &str = "NumCellsX 24\nNumCellsY 20\nBEGIN Objects\n\
    BEGIN \"[i 0]\" Type Prisoner Pos.x 4.5 Pos.y 15.5 END\nEND\n";

/// Every kind of command. `@` is a tile, `^` one upstairs, `%` a small number, and `a|b` a choice.
const LINES: [&str; 33] = [
    "floor @ @ wood|water|grass",
    "floor ^ ^",
    "wall @ @ brick|fence",
    "wall ^ ^",
    "door @ plain|jail|staff x|y|",
    "stairs @",
    "place @ bed|table|toilet n|e",
    "place ^ bench to @",
    "demolish @ @ all|",
    "demolish ^ ^ all|",
    "paint @ @ yard|cell|deliveries",
    "fill @ storage",
    "erase @ @",
    "stamp @ stock:cell",
    "undo",
    "undo|redo",
    "redo",
    "lock 6,8 shut|open|normal",
    "spawn prisoner|visitor @ %",
    "hire guard|cook|janitor @",
    "fire %",
    "send all|%|1+2 @",
    "release|search all|%",
    "regime %-% yard|sleep|lockup",
    "lockdown on|off",
    "intake beds|%|4000000000 low|high|none|",
    "name % \"Zoë#2\"|\"a\\b\"|\"“x\"",
    "bed % 3,3|4,4",
    "upgrade",
    "place @ wall_tv|flower_bed n|e|s|w",
    "tick 1|37|700",
    "tick 1300",
    "rewind 0|50|900",
];

fn random_line(rng: &mut Rng) -> String {
    let pattern = rng.pick(&LINES).unwrap();
    let mut word = |choices: &str| {
        let choices: Vec<_> = choices.split('|').collect();
        let chosen = rng.pick(&choices).unwrap();
        let filled = chosen.chars().map(|letter| match letter {
            '@' => format!("{},{}", rng.within(-1..=24), rng.within(-1..=20)),
            '^' => format!("{},{},1", rng.within(-1..=24), rng.within(-1..=20)),
            '%' => rng.within(1..=9).to_string(),
            letter => letter.to_string(),
        });
        filled.collect::<String>()
    };
    pattern.split(' ').map(&mut word).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn check_replays(start: &str) {
    for seed in 0..8 {
        let (mut desk, mut rng) = (Desk::new(), Rng::new(seed));
        desk.write("old.prison", IMPORT);
        desk.answers(start);
        let accepted = (0..200).filter(|_| desk.run(&random_line(&mut rng)).is_ok()).count();
        assert!(accepted > 120, "seed {seed}: only {accepted} lines were carried out");
        let hash = desk.ask("export game.tk\nhash");
        assert_eq!(desk.ask("new 8\nopen game.tk\nhash"), hash, "seed {seed}");
    }
}

#[test]
fn a_new_sandbox_replays() {
    check_replays(&format!("new 24x20 seed 7\n{DORMITORY}"));
}

#[test]
fn a_new_career_replays() {
    check_replays(&format!("new 24x20 career\n{DORMITORY}\nintake beds"));
}

#[test]
fn a_loaded_career_replays() {
    check_replays(&format!(
        "new 24x20 career\n{DORMITORY}\nintake 9\ntick 1500\nsave a.tksave\nopen a.tksave"
    ));
}

#[test]
fn an_import_replays() {
    check_replays(&format!("open old.prison\n{DORMITORY}"));
}

#[test]
fn an_undo_is_written_as_its_edits_and_what_changed_nothing_is_left_out() {
    let mut desk = Desk::after("new 16 career\nwall 1,1 3,1\nerase 1,1 2,2\ntick 5\nundo\nundo");
    desk.answers("export game.tk");
    let script = std::fs::read_to_string(desk.path("game.tk")).unwrap();
    let lines: Vec<_> = script.lines().skip(2).take(3).collect();
    assert_eq!(lines, ["wall 1,1 3,1 brick", "tick 5", "restore -30 1,1 3,1 -/-/-"]);
    assert_eq!(script.lines().count(), 6);
}
