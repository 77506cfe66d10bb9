//! Scripts: one command a line, the same commands that the mouse sends.

mod answer;
mod dungeon;
mod nesting;
mod prison;
mod replay;
mod runner;
mod spelling;
mod words;
mod writing;

use answer::Answer;
pub use answer::Form;
pub use prison::day_report;
pub(crate) use prison::{blueprint_line, build_line};
pub use replay::Export;
pub use runner::Runner;
pub(crate) use spelling::command_line;
use writing::resolve;
