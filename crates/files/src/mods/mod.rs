//! Mods: folders and zip files of tables, models and site scripts. The campaign is one.
//!
//! A [`Stack`] loads mods in order, and gives the content and the scenarios that result.
//!
//! ```
//! use turnkey_files::mods::{Stack, start};
//! use turnkey_prison::Difficulty;
//!
//! let scenarios = Stack::default().scenarios();
//! let prison = start(scenarios[0], Difficulty::Easy, 7).unwrap();
//! assert!(prison.career().is_some());
//! ```

mod check;
mod library;
mod manifest;
mod package;
mod references;
mod root;
mod scenario;
mod stack;
mod starter;
mod wording;

pub use check::Verdict;
pub use library::{Entry, Library};
pub use root::is_mod;
pub use scenario::start;
pub(crate) use scenario::try_out;
pub use stack::{Loaded, Stack, campaign};
pub use starter::{pack, write_starter};
