//! Dungeons as files: reading them, checking them, playing from them and watching them change.

mod adventure;
pub(crate) mod archive;
mod art;
mod findings;
mod origin;
mod package;
mod read;
mod save;
mod starter;
mod verdict;
mod visit;
mod watch;

pub use adventure::Adventure;
pub use art::Art;
pub(crate) use origin::Files;
pub use origin::is_editable;
pub(crate) use save::SavedAdventure;
pub use starter::write_starter;
pub use verdict::Verdict;
pub use watch::Watcher;
