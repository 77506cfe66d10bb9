use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// A scratch working folder, with no display.
pub(crate) struct Shell(TempDir);

/// How the program ended, and what it printed.
#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) errors: String,
}

impl Shell {
    /// A folder with these files, each a name and its text.
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let shell = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            turnkey_files::write_atomically(&shell.path(name), text.as_bytes()).unwrap();
        }
        shell
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The program, with arguments that are separated by spaces.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_turnkey"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Ran {
        let output = self.command(arguments).output().unwrap();
        Ran {
            status: output.status.code().expect("no signal ended it"),
            out: String::from_utf8(output.stdout).unwrap(),
            errors: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Ran {
    /// What it printed, having succeeded.
    #[track_caller]
    pub(crate) fn success(self) -> String {
        assert_eq!(self.status, 0, "{}", self.errors);
        self.out
    }

    /// Checks the status, and some words on standard error.
    #[track_caller]
    pub(crate) fn assert_failed(&self, status: i32, words: &str) {
        assert!(self.status == status && self.errors.contains(words), "{self:#?}");
    }
}
