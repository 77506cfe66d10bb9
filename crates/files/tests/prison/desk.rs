//! A scratch folder, and scripts run in it.

use std::path::PathBuf;

use serde_json::Value;
use tempfile::TempDir;
use turnkey_files::script::{Form, Runner};
use turnkey_files::source::{Diagnostic, Faults, Source};
use turnkey_files::{Game, Opened, Opening, open};
use turnkey_prison::Prison;

pub(crate) struct Desk {
    folder: TempDir,
    runner: Runner,
}

impl Desk {
    pub(crate) fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), runner: Runner::new(Form::Json) }
    }

    /// A desk on which a script has run.
    #[track_caller]
    pub(crate) fn after(script: &str) -> Self {
        let mut desk = Self::new();
        desk.answers(script);
        desk
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        turnkey_files::write_atomically(&self.path(name), content.as_ref()).unwrap();
    }

    pub(crate) fn open(&self, name: &str) -> Result<Opened, Faults> {
        open(&self.path(name), &Opening::default())
    }

    #[track_caller]
    pub(crate) fn answers(&mut self, script: &str) -> Vec<Value> {
        self.run(script).unwrap()
    }

    /// The answer to a script's last line.
    #[track_caller]
    pub(crate) fn ask(&mut self, script: &str) -> Value {
        self.answers(script).pop().unwrap()
    }

    /// The first fault that stops a script.
    #[track_caller]
    pub(crate) fn fault(&mut self, script: &str) -> Diagnostic {
        self.run(script).expect_err(script).remove(0)
    }

    pub(crate) fn prison(&self) -> Prison {
        prison_of(self.runner.game().unwrap().clone())
    }

    pub(crate) fn run(&mut self, script: &str) -> Result<Vec<Value>, Faults> {
        let source = Source::new("test.tk", script);
        let answers = self.runner.run(&source, self.folder.path());
        answers.map(|answer| Ok(serde_json::from_str(&answer?).unwrap())).collect()
    }
}

pub(crate) fn prison_of(game: Game) -> Prison {
    let Game::Prison(prison) = game else { panic!("the game is not a prison") };
    *prison
}

/// Checks a fault's `LINE:COLUMN`, and some words of its message or hint.
#[track_caller]
pub(crate) fn assert_fault(fault: &Diagnostic, place: &str, words: &str) {
    assert_eq!(format!("{}:{}", fault.line, fault.column), place, "{fault}");
    assert!(fault.to_string().contains(words), "{fault}");
}
