//! The `turnkey` program: its arguments, and calls into the crates.

mod check;
mod convert;
mod edit;
mod init;
mod output;
mod pack;
mod play;
mod progress;
mod render;
mod run;
mod wayland;

use std::path::Path;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use turnkey_platform::storage;

const EXAMPLES: &str = "\
Examples:
  turnkey                                open the title screen
  turnkey my.prison                      go on building a Prison Architect save
  turnkey edit --new cave                draw a dungeon in the editor
  turnkey init cave && turnkey cave      or write one, and play it while you edit its text
  turnkey check cave                     prove that it can be won
  turnkey init --mod mine                start a mod for the prison
  turnkey render my.tksave -o my.png     draw a prison
  turnkey run plan.tk --json             drive a game from a script

Exit status: 0 for success, 1 for bad input or a failed check, 2 for wrong usage.";

/// Build and run a prison, or play dungeons written in text files.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Run a script, with no window
    Run(run::Run),
    /// Draw a prison or a dungeon's room as a picture, with no window
    Render(render::Render),
    /// Report the faults of a dungeon, a world or a mod, and prove that a dungeon can be won
    Check(check::Check),
    /// Write a small playable dungeon, or a mod, to start from
    Init(init::Init),
    /// Draw a dungeon or a world in the editor, which keeps its text files as you wrote them
    Edit(edit::Edit),
    /// Turn a Tiled map or a prison into a dungeon, or a .prison file or a script into a save
    Convert(convert::Convert),
    /// Put a dungeon, a world or a mod into one zip file, to share
    Pack(pack::Pack),
    /// Print a shell's completions for this program
    Completions {
        /// The shell to write them for
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| explained(error).exit());
    output::finish(match arguments.command {
        None => arguments.play.run(),
        Some(Command::Run(command)) => command.run(),
        Some(Command::Render(command)) => command.run(),
        Some(Command::Check(command)) => command.run(),
        Some(Command::Init(command)) => command.run(),
        Some(Command::Edit(command)) => command.run(),
        Some(Command::Convert(command)) => command.run(),
        Some(Command::Pack(command)) => command.run(),
        Some(Command::Completions { shell }) => completions(shell),
    })
}

/// A mistyped command is taken for a file to play, and then what follows it makes no sense.
fn explained(error: clap::Error) -> clap::Error {
    let first = std::env::args_os().nth(1).unwrap_or_default();
    let commands = Command::augment_subcommands(clap::Command::new("turnkey"))
        .override_usage("turnkey [FILE]\n       turnkey <COMMAND>");
    let unknown = commands.try_get_matches().err().filter(|other| {
        other.kind() == ErrorKind::InvalidSubcommand && !storage().exists(Path::new(&first))
    });
    unknown.filter(|_| error.use_stderr()).unwrap_or(error)
}

fn completions(shell: clap_complete::Shell) -> Result<(), output::Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "turnkey", &mut script);
    output::say(String::from_utf8_lossy(&script).trim_end())
}
