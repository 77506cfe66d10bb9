//! `turnkey run`

use std::io::{BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};

use turnkey_files::script::{self, Form, Runner};
use turnkey_files::source::{Diagnostic, MAX_TEXT_BYTES, Source};

use crate::output::{Failure, say};
use crate::progress;

const STANDARD_INPUT: &str = "<stdin>";

#[derive(clap::Args)]
pub(crate) struct Run {
    /// The script (.tk), or - for standard input
    script: PathBuf,
    /// Answer each command with one JSON object on one line
    #[arg(long)]
    json: bool,
}

impl Run {
    pub(crate) fn run(&self) -> Result<(), Failure> {
        let mut runner = Runner::new(if self.json { Form::Json } else { Form::Text });
        if self.script == Path::new("-") {
            return converse(&mut runner);
        }
        let script = script::read(&self.script)?;
        answer(&mut runner, &script, self.script.parent().unwrap_or(Path::new("")))
    }
}

/// Answers each line before reading the next, so that a program can play.
fn converse(runner: &mut Runner) -> Result<(), Failure> {
    let mut input = std::io::stdin().lock();
    for number in 1.. {
        let at_this_line = |mut fault: Diagnostic| {
            fault.line = number;
            fault
        };
        let refuse = |message: String| at_this_line(Diagnostic::in_file(STANDARD_INPUT, message));
        let mut line = Vec::new();
        match input.by_ref().take(MAX_TEXT_BYTES).read_until(b'\n', &mut line) {
            Ok(0) => break,
            Ok(length) if length as u64 == MAX_TEXT_BYTES => {
                return Err(refuse("this line is past the limit of 16 MB".into()).into());
            }
            Ok(_) => {}
            Err(error) => return Err(refuse(format!("cannot read on: {error}")).into()),
        }
        let script = Source::decode(STANDARD_INPUT, &line).map_err(at_this_line)?;
        answer(runner, &script.starting_at_line(number), Path::new(""))?;
    }
    Ok(())
}

fn answer(runner: &mut Runner, script: &Source, folder: &Path) -> Result<(), Failure> {
    let (meter, shares_the_screen) = (runner.meter(), std::io::stdout().is_terminal());
    progress::showing("running", &meter, |bar| {
        runner.run(script, folder).try_for_each(|answer| match shares_the_screen {
            true => bar.suspend(|| say(answer?)),
            false => say(answer?),
        })
    })
}
