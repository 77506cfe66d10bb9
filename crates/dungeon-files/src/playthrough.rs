//! Commands as the lines of a script.

use turnkey_dungeon::{Command, Dungeon};

/// The most moves on one line, so that it fits a terminal.
const MOVES_TO_A_LINE: usize = 72;

pub(super) fn lines(dungeon: &Dungeon, commands: &[Command]) -> Vec<String> {
    let letter = |command: &Command| match command {
        Command::Move(dir) => Some(dir.letter()),
        Command::Wait => Some('.'),
        _ => None,
    };
    let line = |commands: &[Command]| match commands[0] {
        Command::Drink(item) => format!("drink {}", word(&dungeon.item(item).name)),
        Command::Shoot(dir) => format!("shoot {}", dir.letter()),
        Command::Throw(dir) => format!("throw {}", dir.letter()),
        _ => format!("go {}", commands.iter().filter_map(letter).collect::<String>()),
    };
    let runs = commands.chunk_by(|a, b| letter(a).and(letter(b)).is_some());
    runs.flat_map(|run| run.chunks(MOVES_TO_A_LINE)).map(line).collect()
}

/// A name as one word of a script.
fn word(name: &str) -> String {
    let is_plain =
        name.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '-'));
    if is_plain && !name.is_empty() {
        name.into()
    } else {
        format!("\"{}\"", name.replace(['"', '\n', '\r'], " "))
    }
}
