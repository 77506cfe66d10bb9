//! A scratch folder with mods in it.

use std::path::PathBuf;

use serde_json::Value;
use tempfile::TempDir;
use turnkey_files::Game;
use turnkey_files::mods::{Stack, Verdict, write_starter};
use turnkey_files::script::{Form, Runner};
use turnkey_files::source::{Diagnostic, Faults, Source};
use turnkey_prison::Prison;

pub(crate) struct Desk(TempDir);

impl Desk {
    /// A desk with the starter mod in `music`.
    pub(crate) fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        write_starter(&desk.path("music")).unwrap();
        desk
    }

    /// The same, and a mod in `mine` with these tables in `rows.toml`.
    pub(crate) fn with_rows(rows: &str) -> Self {
        let desk = Self::new();
        desk.write("mine/mod.toml", "name = 'mine'");
        desk.write("mine/rows.toml", rows);
        desk
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        turnkey_files::write_atomically(&self.path(name), content.as_ref()).unwrap();
    }

    #[track_caller]
    pub(crate) fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "{name} has no {old}");
        self.write(name, self.read(name).replace(old, new));
    }

    pub(crate) fn check(&self, name: &str) -> Verdict {
        Stack::default().check(&self.path(name))
    }

    /// Runs a script by itself, for its last answer and its prison.
    pub(crate) fn run(&self, script: &str) -> Result<(Value, Prison), Faults> {
        let (source, mut runner) = (Source::new("test.tk", script), Runner::new(Form::Json));
        let answers: Vec<_> = runner.run(&source, self.0.path()).collect::<Result<_, _>>()?;
        let Some(Game::Prison(prison)) = runner.game() else { panic!("there is no prison") };
        Ok((serde_json::from_str(answers.last().unwrap()).unwrap(), (**prison).clone()))
    }

    #[track_caller]
    pub(crate) fn prison(&self, script: &str) -> Prison {
        self.run(script).unwrap().1
    }

    /// The first fault that stops a script.
    #[track_caller]
    pub(crate) fn fault(&self, script: &str) -> String {
        self.run(script).map(drop).expect_err(script)[0].to_string()
    }
}

/// Checks that these are all the faults: each one's `FILE:LINE:COLUMN`, and some of its words.
#[track_caller]
pub(crate) fn assert_faults(faults: &[Diagnostic], expected: &[(&str, &str)]) {
    let found: Vec<_> = faults.iter().map(Diagnostic::to_string).collect();
    let is_as_expected = |(fault, (place, words)): (&String, &(&str, &str))| {
        fault.starts_with(&format!("{place}:")) && fault.contains(words)
    };
    let matches = found.len() == expected.len() && found.iter().zip(expected).all(is_as_expected);
    assert!(matches, "{found:#?}");
}
