//! The folders of the player's own work, which lie beside the folder of saves.

use std::path::PathBuf;

use turnkey_files::SaveFolder;

/// One of those folders.
#[derive(Clone, Copy)]
pub(crate) enum UserFolder {
    Dungeons,
    Blueprints,
    Mods,
    /// In a browser, what another tab had written to a file that this tab then wrote. `store.js` fills it.
    Copies,
}

impl UserFolder {
    pub(crate) const ALL: [Self; 4] = [Self::Dungeons, Self::Blueprints, Self::Mods, Self::Copies];

    /// Where it is, or will be once something is put in it.
    pub(crate) fn beside(self, saves: &SaveFolder) -> PathBuf {
        saves.root().with_file_name(match self {
            Self::Dungeons => "dungeons",
            Self::Blueprints => "blueprints",
            Self::Mods => "mods",
            Self::Copies => "copies",
        })
    }
}
