use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use turnkey_dungeon::{Game, Snapshot};
use turnkey_platform::Meter;

use super::Adventure;
use super::dungeon_path::{DungeonPath, Root};

/// What a dungeon's save holds: the game's state, where its files were, and a copy of them.
///
/// With the copy, a save loads on any machine and whatever has become of the files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedAdventure {
    name: String,
    home: Home,
    entry: String,
    files: BTreeMap<String, ByteBuf>,
    game: Snapshot,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Home {
    BuiltIn,
    Folder(String),
    /// It was not read from a folder, so only the copy in the save exists.
    Lost,
}

impl SavedAdventure {
    /// An adventure as it stands.
    pub fn of(adventure: &Adventure) -> Self {
        let home = match &adventure.dungeon_path.root {
            Root::BuiltIn => Home::BuiltIn,
            Root::Disk(root) | Root::Edited(root, _) => {
                Home::Folder(root.to_string_lossy().into_owned())
            }
            Root::Memory(_) | Root::Saved(_) => Home::Lost,
        };
        let files = adventure.loaded.files.iter();
        Self {
            name: adventure.game.world().name().into(),
            home,
            entry: adventure.dungeon_path.entry.clone(),
            files: files.map(|(path, bytes)| (path.clone(), bytes.to_vec().into())).collect(),
            game: adventure.game.snapshot(),
        }
    }

    /// Resumes the game with the files as they are now, so that an author's edits show. If they are
    /// gone or broken, it uses the copy in the save. It warns if the files have changed or cannot be
    /// used.
    ///
    /// A game of the built-in world always uses the copy, so that no later version changes it.
    pub fn resume(&self) -> Result<Adventure, String> {
        let dungeon_path = match &self.home {
            Home::Folder(folder) => Some(DungeonPath::on_disk(folder.into(), self.entry.clone())),
            Home::BuiltIn | Home::Lost => None,
        };
        let current = dungeon_path.and_then(|dungeon_path| self.resume_from(dungeon_path).ok());
        if let Some(adventure) = current.filter(|current| current.game.world().name() == self.name)
        {
            let now = adventure.loaded.files.iter().map(|(path, bytes)| (path, &bytes[..]));
            let changed = !now.eq(self.files.iter().map(|(path, bytes)| (path, &bytes[..])));
            let note =
                "the dungeon's files have changed since this save; it carries on in the new ones";
            return Ok(if changed { adventure.with_warning(note) } else { adventure });
        }
        let copy = self.files.iter().map(|(path, bytes)| (path.clone(), bytes[..].into()));
        let adventure = self.resume_from(DungeonPath {
            root: Root::Saved(copy.collect()),
            entry: self.entry.clone(),
            root_name: self.name.clone(),
        })?;
        let note =
            "the dungeon's files have moved or cannot be played, so the save's own copy is used";
        let had_folder = matches!(self.home, Home::Folder(_));
        Ok(if had_folder { adventure.with_warning(note) } else { adventure })
    }

    fn resume_from(&self, dungeon_path: DungeonPath) -> Result<Adventure, String> {
        let mut adventure =
            Adventure::start(dungeon_path, 0, &Meter::default()).map_err(|faults| {
                let first = faults.first().map(ToString::to_string).unwrap_or_default();
                format!("its dungeon cannot be read: {first}")
            })?;
        let world = adventure.game.world().clone();
        adventure.game = Game::restore(world, &self.game).map_err(|error| error.to_string())?;
        Ok(adventure)
    }
}
