//! Reading text that people wrote, and telling them exactly what is wrong with it.
//!
//! A [`Source`] is decoded text, a [`Diagnostic`] points into one, and a [`Report`] collects them.
//! [`read_toml`] walks a TOML file without stopping at its first fault, and a [`Folder`] is all
//! that a stranger's files may reach.

mod diagnostic;
mod folder;
mod report;
mod store;
mod suggest;
mod table;
mod text;
mod value;

pub use diagnostic::{Diagnostic, Severity, Style};
pub use folder::{File, Folder, PathError};
pub(crate) use report::MAX_LISTED;
pub use report::Report;
pub use store::read_file;
pub use suggest::{closest, did_you_mean, quoted, suggest};
pub use table::{Table, read_toml};
pub use text::{MAX_TEXT_BYTES, Source};
pub use value::{Place, Value};

#[cfg(test)]
mod tests;
