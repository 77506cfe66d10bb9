//! Text that people wrote, and what is wrong with it.
//!
//! A [`Source`] is decoded text, and a [`Diagnostic`] points into one.

pub use turnkey_source::{Diagnostic, Faults, MAX_TEXT_BYTES, Severity, Source, Style};
pub(crate) use turnkey_source::{did_you_mean, quoted, read_bytes, suggest};
