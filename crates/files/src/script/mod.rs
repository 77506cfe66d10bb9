//! Scripts: one command a line, the same commands that the mouse sends.

mod answer;
mod checks;
mod dungeon;
mod nesting;
mod prison;
mod replay;
mod runner;
pub(crate) mod site;
mod spelling;
mod words;
mod writing;

use std::path::Path;

use turnkey_source::{Expected, refuse_other_kinds};

use crate::source::{Diagnostic, MAX_TEXT_BYTES, Source};
use answer::Answer;

pub use answer::Form;
pub use prison::day_report;
pub(crate) use prison::{blueprint_line, build_line};
pub use replay::Export;
pub use runner::Runner;
pub(crate) use spelling::command_line;
use writing::resolve;

/// Reads a script's file. A save or a dungeon is refused as such.
pub fn read(path: &Path) -> Result<Source, Diagnostic> {
    refuse_other_kinds(path, Expected::Script)?;
    Source::read(path, MAX_TEXT_BYTES)
}
