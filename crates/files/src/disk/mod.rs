//! Files on disk: naming them, reading them within a limit, and replacing them without loss.

mod atomic;
mod names;
mod read;
mod tree;

pub(crate) use atomic::sweep;
pub use atomic::write_atomically;
pub use names::has_extension;
pub(crate) use names::{file_stem, vet_script_name};
pub(crate) use read::{read_file, too_large};
pub(crate) use tree::write_tree;
