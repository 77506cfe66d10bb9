//! `turnkey check`

use std::path::PathBuf;

use turnkey_files::dungeon::Verdict;
use turnkey_files::source::Style;

use crate::output::{Failure, say, tell};
use crate::progress;

#[derive(clap::Args)]
pub(crate) struct Check {
    /// A dungeon or a world: its folder, .toml file or .zip file
    path: PathBuf,
    /// Answer with one JSON object
    #[arg(long)]
    json: bool,
}

impl Check {
    pub(crate) fn run(&self) -> Result<(), Failure> {
        let verdict = progress::spinning("checking", || Verdict::of(&self.path));
        let style = Style::of(&std::io::stderr());
        let faults = verdict.diagnostics(&self.path);
        if self.json {
            faults
                .iter()
                .take(verdict.errors.len())
                .for_each(|error| tell(format_args!("error: {error}")));
            say(serde_json::json!(verdict))?;
        } else {
            faults.iter().for_each(|fault| tell(format_args!("{}\n", fault.render(style))));
            say(summary(&verdict))?;
        }
        if verdict.passed() { Ok(()) } else { Err(Failure::Input(Vec::new())) }
    }
}

fn summary(verdict: &Verdict) -> String {
    let (errors, warnings) = (verdict.errors.len(), verdict.warnings.len());
    let counts = format!("{}, {}", count(errors, "error"), count(warnings, "warning"));
    if errors > 0 {
        return format!("{counts}. The checker plays once the errors are mended.");
    }
    let dungeons = verdict.dungeons.iter().flatten().map(outcome);
    dungeons.chain([outcome(verdict), format!("{counts}.")]).collect::<Vec<_>>().join("\n")
}

fn outcome(verdict: &Verdict) -> String {
    let loss = match verdict.can_be_lost {
        Some(true) => "but can also be lost",
        Some(false) => "and has no dead end",
        None => "but was too large to search for dead ends",
    };
    let outcome = match (verdict.winnable, &verdict.route) {
        (_, Some(route)) if verdict.dungeons.is_some() => {
            format!("can be won in {}, {loss}.", count(route.len(), "move"))
        }
        (_, Some(route)) => {
            format!("can be won in {}, {loss}.\n  go {route}", count(route.len(), "move"))
        }
        (Some(true), None) => "is for exploring, and never ends.".into(),
        (Some(false), None) => "cannot be won.".into(),
        (None, None) => "is too large to tell whether it can be won.".into(),
    };
    format!("{} {outcome}", verdict.name)
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
