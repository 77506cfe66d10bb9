//! Text that people wrote, and what is wrong with it.
//!
//! A [`Source`] is decoded text, and a [`Diagnostic`] points into one. A [`Report`] collects
//! diagnostics, [`read_toml`] walks a TOML file without stopping at its first fault, and a
//! [`Folder`] keeps untrusted files from reaching anything outside it.
//!
//! This crate serves Turnkey's own crates. Only the items that `turnkey-files` re-exports are stable.

mod compact;
mod diagnostic;
mod file_kind;
mod folder;
mod paths;
mod plural;
mod report;
mod store;
mod suggest;
mod syntax;
mod table;
mod text;
mod value;

pub use compact::compact_toml;
pub use diagnostic::{Diagnostic, Faults, Severity, Style};
pub use file_kind::{
    CONVERT_HINT, Expected, SAVE_MAGIC, has_extension, is_save, is_tiled, refuse_other_kinds,
};
pub use folder::{File, Folder};
pub use paths::{PathError, composed, folded, is_absolute, is_device, parent, relative};
pub use plural::plural;
pub use report::{MAX_LISTED, Report};
pub use store::Changes;
pub use suggest::{closest, did_you_mean, quoted, suggest};
pub use syntax::read_toml;
pub use table::Table;
pub use text::{MAX_TEXT_BYTES, Source, read_bytes};
pub use value::{Location, Value};

#[cfg(test)]
mod tests;
