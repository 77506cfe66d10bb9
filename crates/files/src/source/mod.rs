//! Text that people wrote, and what is wrong with it.
//!
//! A [`Source`] is decoded text, and a [`Diagnostic`] points into one.

// Within the crate, a `Report` collects diagnostics, `read_toml` walks a TOML file without stopping
// at its first fault, and a `Folder` is all that a stranger's files may reach.
mod diagnostic;
mod folder;
mod paths;
mod report;
mod store;
mod suggest;
mod syntax;
mod table;
mod text;
mod value;

pub use diagnostic::{Diagnostic, Faults, Severity, Style};
pub(crate) use folder::Folder;
pub(crate) use paths::{PathError, is_absolute, parent};
pub(crate) use report::{MAX_LISTED, Report};
pub(crate) use suggest::{closest, did_you_mean, quoted, suggest};
pub(crate) use syntax::read_toml;
pub(crate) use table::Table;
pub(crate) use text::read_bytes;
pub use text::{MAX_TEXT_BYTES, Source};
pub(crate) use value::{Place, Value};

#[cfg(test)]
mod tests;
