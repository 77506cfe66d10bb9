//! Writes a game as a script that replays to the same hash.

use std::io;
use std::path::Path;

use turnkey_grid::StateHash;
use turnkey_prison::{Command, Origin, Prison, Tick};

use super::command_line;
use super::prison::{MAX_TICKS, new_line};
use crate::Save;
use crate::disk::{vet_script_name, write_atomically};
use crate::source::MAX_TEXT_BYTES;

/// The first line, by which an export knows what it may replace.
pub(super) const MARKER: &str = "# An exported Turnkey game";

/// A game's commands so far. It is cheap to take, and can be written on another thread.
#[derive(Clone, Debug)]
pub struct Export {
    origin: Origin,
    commands: Vec<(Tick, Command)>,
    until: Tick,
    hash: StateHash,
}

impl Export {
    /// The game from its start, or from when it was loaded or imported.
    pub fn of(prison: &Prison) -> Self {
        let replay = prison.replay();
        Self {
            origin: replay.origin.clone(),
            commands: replay.commands.to_vec(),
            until: replay.until,
            hash: prison.hash(),
        }
    }

    /// Writes `NAME.tk`. A game that did not start empty also gets `NAME.start.tksave`, which the script opens.
    pub fn write(&self, path: &Path) -> io::Result<()> {
        vet_script_name(path, "an exported game", |old| old.starts_with(MARKER))?;
        let (opening, start, save) = match &self.origin {
            Origin::New(setup) => (new_line(setup), Tick(0), None),
            Origin::Snapshot(snapshot) => {
                let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                let name = format!(
                    "{}.start.tksave",
                    stem.replace(
                        |letter: char| letter.is_control() || "\"”\\".contains(letter),
                        "_"
                    )
                );
                let rules = snapshot.rules().set().name();
                (
                    format!("open \"{name}\"\nexpect rules {rules}"),
                    snapshot.now(),
                    Some((name, snapshot)),
                )
            }
            _ => return Err(io::Error::other("scripts have no line for how this game began")),
        };
        let script = self.script(opening, start)?;
        if script.len() as u64 > MAX_TEXT_BYTES {
            return Err(io::Error::other(
                "its commands are past a script's limit of 16 MB; save and load it to start afresh",
            ));
        }
        if let Some((name, snapshot)) = save {
            Save::from((**snapshot).clone()).write(&path.with_file_name(name))?;
        }
        write_atomically(path, script.as_bytes())
    }

    fn script(&self, opening: String, mut now: Tick) -> io::Result<String> {
        let mut lines = vec![MARKER.into(), opening];
        let steps = self
            .commands
            .iter()
            .map(|(when, command)| (*when, Some(command)))
            .chain([(self.until, None)]);
        for (when, command) in steps {
            while now < when {
                let ticks = when.since(now).min(MAX_TICKS);
                lines.push(format!("tick {ticks}"));
                now = now + ticks;
            }
            let unwritable =
                || io::Error::other("the game holds a command that scripts have no line for");
            lines.extend(
                command.map(|command| command_line(command).ok_or_else(unwritable)).transpose()?,
            );
        }
        lines.retain(|line| !line.is_empty());
        Ok(format!("{}\nexpect hash {}\n", lines.join("\n"), self.hash))
    }
}
