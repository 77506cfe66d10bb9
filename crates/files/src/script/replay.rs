//! Writes a game as a script that replays to the same hash.

use std::io;
use std::path::Path;

use turnkey_grid::{Point, Pos, StateHash};
use turnkey_prison::{Command, Origin, Prison, Risk, Setup, Tick, Tile, Who};

use super::prison::{MAX_TICKS, build_line};
use crate::source::Source;
use crate::{Save, write_atomically};

/// The first line, by which an export knows what it may replace.
const MARKER: &str = "# An exported Turnkey game";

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
        if !path.extension().is_some_and(|end| end.eq_ignore_ascii_case("tk")) {
            return Err(io::Error::other("a script's name ends in .tk"));
        }
        let is_an_export = |old: Source| old.text().starts_with(MARKER);
        if path.exists() && !Source::read(path, u64::MAX).is_ok_and(is_an_export) {
            return Err(io::Error::other("something that is not an exported game has this name"));
        }
        let (first_line, start) = match &self.origin {
            Origin::New(setup) => (new_line(setup), Tick(0)),
            Origin::Snapshot(snapshot) => {
                let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                let name = format!(
                    "{}.start.tksave",
                    stem.replace(
                        |letter: char| letter.is_control() || "\"”\\".contains(letter),
                        "_"
                    )
                );
                Save::from((**snapshot).clone()).write(&path.with_file_name(&name))?;
                (format!("open \"{name}\""), snapshot.now())
            }
            _ => return Err(io::Error::other("scripts have no line for how this game began")),
        };
        write_atomically(path, self.script(first_line, start)?.as_bytes())
    }

    fn script(&self, first_line: String, mut now: Tick) -> io::Result<String> {
        let mut lines = vec![MARKER.into(), first_line];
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
            lines.extend(command.map(|command| line(command).ok_or_else(unwritable)).transpose()?);
        }
        lines.retain(|line| !line.is_empty());
        Ok(format!("{}\nhash # {}\n", lines.join("\n"), self.hash))
    }
}

fn new_line(setup: &Setup) -> String {
    let Setup { width, height, levels, seed, career, .. } = *setup;
    format!(
        "new {width}x{height} levels {levels} seed {seed}{}",
        if career { " career" } else { "" }
    )
}

/// A replay never changes the level, so a tile that names none is on the ground.
pub(crate) fn line(command: &Command) -> Option<String> {
    Some(match command {
        Command::Send(Who::These(ids), _)
        | Command::Release(Who::These(ids))
        | Command::Search(Who::These(ids))
            if ids.is_empty() =>
        {
            String::new()
        }
        Command::Build(build) => return build_line(build),
        Command::Restore { tiles, cost } => format!("restore {cost}{}", runs(tiles)),
        Command::Lock(at, lock) => format!("lock {at} {}", lock.name()),
        Command::Spawn { role, at, count } => format!("spawn {} {at} {count}", role.name()),
        Command::Hire { role, at } => format!("hire {} {at}", role.name()),
        Command::Fire(id) => format!("fire {id}"),
        Command::Send(who, to) => format!("send {} {to}", names(who)?),
        Command::Release(who) => format!("release {}", names(who)?),
        Command::Search(who) => format!("search {}", names(who)?),
        Command::Regime { from, to, activity } => format!("regime {from}-{to} {}", activity.name()),
        Command::Lockdown(is_on) => format!("lockdown {}", if *is_on { "on" } else { "off" }),
        Command::Intake(intake) => {
            let risks: Vec<_> = Risk::ALL
                .iter()
                .filter(|risk| intake.accepts(**risk))
                .map(|risk| risk.name())
                .collect();
            let limit = intake.limit.map_or("beds".into(), |limit| limit.to_string());
            format!(
                "intake {limit} {}",
                if risks.is_empty() { "none".into() } else { risks.join(" ") }
            )
        }
        Command::Rename(id, name) => format!("name {id} \"{}\"", name.trim()),
        Command::AssignBed(id, at) => format!("bed {id} {at}"),
        _ => return None,
    })
}

fn names(who: &Who) -> Option<String> {
    Some(match who {
        Who::All => "all".into(),
        Who::These(ids) => ids.iter().map(ToString::to_string).collect::<Vec<_>>().join("+"),
        _ => return None,
    })
}

/// Each row of equal tiles as a rectangle and its content.
fn runs(tiles: &[(Pos, Tile)]) -> String {
    let rows = tiles.chunk_by(|(a, left), (b, right)| left == right && *a + Point::new(1, 0) == *b);
    rows.map(|row| format!(" {} {} {}", row[0].0, row[row.len() - 1].0, row[0].1)).collect()
}
