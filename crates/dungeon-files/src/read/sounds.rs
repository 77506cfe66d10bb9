//! The `[sounds]` of a dungeon file.

use turnkey_audio::{GameKind, Sounds};
use turnkey_source::Table;

use super::Reader;
use super::format::Format;

impl Reader<'_> {
    /// The sounds that the dungeon file at `path` replaces.
    pub(super) fn sounds(&self, path: &str, top: &Table<'_>, format: Format) -> Sounds {
        let read = |table| Sounds::read(self.folder, path, table, GameKind::Dungeon);
        format.get(top, "sounds").map(read).unwrap_or_default()
    }
}
