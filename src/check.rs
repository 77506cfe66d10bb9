//! `turnkey check`

use std::path::{Path, PathBuf};

use turnkey_files::dungeon::Verdict;
use turnkey_files::mods::{self, Stack};
use turnkey_files::source::{Diagnostic, Style};
use turnkey_source::plural;

use crate::output::{Failure, say, tell};
use crate::progress;

#[derive(clap::Args)]
pub(crate) struct Check {
    /// A dungeon, a world or a mod: its folder, .toml file or .zip file
    path: PathBuf,
    /// Answer with one JSON object
    #[arg(long)]
    json: bool,
    /// The seed that the dungeon's enemies are rolled from
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Check a mod on top of this one, whose rows it uses; give it once for each, in order
    #[arg(long, value_name = "MOD")]
    after: Vec<PathBuf>,
}

impl Check {
    pub(crate) fn run(&self) -> Result<(), Failure> {
        let passed = if mods::is_mod(&self.path) || !self.after.is_empty() {
            let verdict = progress::spinning("checking", || check_mod(&self.path, &self.after))?;
            let answers = (serde_json::json!(verdict), mod_summary(&verdict));
            self.answer(&verdict.diagnostics(), verdict.errors.len(), answers)?;
            verdict.passed()
        } else {
            let verdict =
                progress::spinning("checking", || Verdict::with_seed(&self.path, self.seed));
            let answers = (serde_json::json!(verdict), summary(&verdict, self.seed));
            self.answer(&verdict.diagnostics(&self.path), verdict.errors.len(), answers)?;
            verdict.passed()
        };
        if passed { Ok(()) } else { Err(Failure::Input(Vec::new())) }
    }

    /// The first so many of the faults are errors.
    fn answer(
        &self,
        faults: &[Diagnostic],
        errors: usize,
        (json, text): (serde_json::Value, String),
    ) -> Result<(), Failure> {
        if self.json {
            faults.iter().take(errors).for_each(|error| tell(format_args!("error: {error}")));
            return say(json);
        }
        let style = Style::of(&std::io::stderr());
        faults.iter().for_each(|fault| tell(format_args!("{}\n", fault.render(style))));
        say(text)
    }
}

/// Checks a mod on top of others, which must have no errors themselves.
pub(crate) fn check_mod(path: &Path, after: &[PathBuf]) -> Result<mods::Verdict, Vec<Diagnostic>> {
    let mut stack = Stack::default();
    after.iter().try_for_each(|earlier| stack.add(earlier).map(drop))?;
    Ok(stack.check(path))
}

fn mod_summary(verdict: &mods::Verdict) -> String {
    let (errors, warnings) = (verdict.errors.len(), verdict.warnings.len());
    let counts = format!("{}, {}.", plural(errors, "error"), plural(warnings, "warning"));
    match &verdict.scenarios[..] {
        _ if errors > 0 => counts,
        [] => format!("{} loads.\n{counts}", verdict.label),
        names => format!(
            "{} loads, and its scenarios start: {}.\n{counts}",
            verdict.label,
            names.join(", ")
        ),
    }
}

fn summary(verdict: &Verdict, seed: u64) -> String {
    let (errors, warnings) = (verdict.errors.len(), verdict.warnings.len());
    let counts = format!("{}, {}", plural(errors, "error"), plural(warnings, "warning"));
    if errors > 0 {
        return format!("{counts}. The checker plays once the errors are mended.");
    }
    let mut lines = Vec::new();
    for one in verdict.dungeons.as_deref().unwrap_or(std::slice::from_ref(verdict)) {
        lines.push(one.summary(seed));
        lines.extend(one.playthrough.iter().flatten().map(|line| format!("  {line}")));
    }
    lines.extend(verdict.dungeons.as_ref().map(|_| verdict.summary(seed)));
    lines.push(format!("{counts}."));
    lines.join("\n")
}
