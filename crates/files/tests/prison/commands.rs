//! Every command has a script line, and is written back as one by an export.
//!
//! `Command` and `Build` may grow, so a match on them in this crate needs a wildcard, and the
//! compiler cannot say that a variant was forgotten. This test reads their definitions instead.

use std::collections::BTreeSet;

use crate::desk::Desk;

const DEFINITIONS: [(&str, &str); 2] = [
    ("pub enum Command {", include_str!("../../../prison/src/command/mod.rs")),
    ("pub enum Build {", include_str!("../../../prison/src/build/mod.rs")),
];

/// An export writes these as the `restore` lines that they amount to.
const NEVER_EXPORTED: [&str; 2] = ["Undo", "Redo"];

/// Between them, these send every command.
const SCRIPTS: [&str; 5] = [
    "new 32; floor 1,1 9,9; wall 1,1 9,9; door 5,9; stairs 7,7; place 2,2 bed; place 3,2 bed to 4,2
     demolish 4,2 4,2; fill 2,2 cell; paint 12,1 20,9 yard; erase 12,1 12,9; stamp 1,12 stock:cell
     undo; redo; lock 5,9 open; spawn prisoner 5,5; hire guard 5,5; send 1 6,6; release all
     regime 1-2 yard; search 1; lockdown on; name 1 Ann; bed 1 3,2; fire 2; upgrade; tick 30",
    "new 8 career; intake 3 low",
    "new 32 rules 2; wall 1,1 12,9 floor wood; door 5,9 jail; place 2,2 bed; move 2,2 3,2 e
     sector 2,2 high; sector 14,1 20,9 staff; plan 14,12 20,20 wall; spawn prisoner 5,5 12 high
     regime 1-2 yard low; post 20,20 2; patrol 20,20 25,25; patrol end 2; risk 1 low
     policy fight 8; policy meals good; policy searches daily; lockdown on low
     tick 8400; quell guards; tick 1200; repair all",
    "new 32 rules 2; wall 1,1 9,9; place 2,2 toilet; place 20,2 generator; place 20,6 pump; cable 20,2 20,6; pipe 20,6 25,6
     demolish 25,6 25,6 pipe; connect 2,2; spawn prisoner 5,5; informant 1 on; informant 1 off; policy parole 40
     damage 2,2 worn; event fire 2,2; event strike; tick 30",
    "new 8 career rules 2; research dogs; research stop dogs",
];

fn variants() -> BTreeSet<String> {
    let bodies = DEFINITIONS.map(|(head, source)| source.split_once(head).expect(head).1);
    let lines = bodies.into_iter().flat_map(|body| body.lines().take_while(|line| *line != "}"));
    let names = lines.filter_map(|line| line.strip_prefix("    ")?.split([' ', '(', ',']).next());
    names.filter(|name| name.starts_with(char::is_uppercase)).map(String::from).collect()
}

#[test]
fn every_command_can_be_written_in_a_script_and_is_exported_as_itself() {
    let mut sent: BTreeSet<_> = NEVER_EXPORTED.map(String::from).into();
    for script in SCRIPTS {
        let mut desk = Desk::after(&script.replace(';', "\n"));
        let commands = desk.prison().replay().commands.to_vec();
        for (_, command) in &commands {
            let text = format!("{command:?}");
            let depth = if text.starts_with("Build(") { 2 } else { 1 };
            sent.extend(text.split([' ', '(']).take(depth).map(String::from));
        }
        desk.answers("export game.tk\nopen game.tk");
        assert_eq!(desk.prison().replay().commands, commands);
    }
    assert_eq!(sent, variants(), "add a line for the new command to SCRIPTS");
}
