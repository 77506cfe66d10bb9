//! The `turnkey` program: its arguments, and calls into the crates.

mod check;
mod convert;
mod init;
mod output;
mod play;
mod render;
mod run;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Build and run a prison, or play dungeons written in text files.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit status: 0 for success, 1 for bad input or a failed check, 2 for wrong usage."
)]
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
    /// Report a dungeon's or a world's faults, and prove that it can be won
    Check(check::Check),
    /// Write a small playable dungeon to start from
    Init(init::Init),
    /// Turn a Prison Architect save or a script into a save
    Convert(convert::Convert),
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    output::finish(match arguments.command {
        None => arguments.play.run(),
        Some(Command::Run(command)) => command.run(),
        Some(Command::Render(command)) => command.run(),
        Some(Command::Check(command)) => command.run(),
        Some(Command::Init(command)) => command.run(),
        Some(Command::Convert(command)) => command.run(),
    })
}
