//! What the reader and the checker make of files that an editor has not saved yet.

use std::path::{Path, PathBuf};

use turnkey_dungeon::{World, WorldFindings};
use turnkey_platform::Meter;
use turnkey_source::{Changes, Diagnostic, Faults};

use super::dungeon_path::{DungeonPath, Root};
use super::read::Loaded;
use super::{Adventure, Verdict};

/// A dungeon or a world as it would be read if some changes were saved.
#[derive(Debug)]
pub struct Reading {
    dungeon_path: DungeonPath,
    loaded: Loaded,
}

impl Reading {
    /// The root folder of a dungeon or a world on disk, and the path of its main file from there.
    pub fn locate(path: &Path) -> Result<(PathBuf, String), Diagnostic> {
        match DungeonPath::find(path)? {
            DungeonPath { root: Root::Disk(root), entry, .. } => Ok((root, entry)),
            _ => Err(Diagnostic::at_path(path, "a zip file cannot be edited")
                .with_hint("unpack it, and name its folder")),
        }
    }

    /// Reads the file `entry` of a root folder, and all that it leads to.
    pub fn new(root: &Path, entry: &str, changes: Changes) -> Self {
        let mut dungeon_path = DungeonPath::on_disk(root.into(), entry.into());
        dungeon_path.root = Root::Edited(root.into(), changes);
        let loaded = Loaded::read(&dungeon_path, &Meter::default());
        dungeon_path.root = Root::Memory(loaded.files.clone());
        Self { dungeon_path, loaded }
    }

    /// The folders in which a change could matter, from the root.
    pub fn folders(&self) -> &[String] {
        &self.loaded.folders
    }

    /// The rules, if there was no error.
    pub fn world(&self) -> Option<&World> {
        self.loaded.world.as_deref()
    }

    /// A new game of these files, which no longer depends on the disk.
    pub fn adventure(&self, seed: u64) -> Result<Adventure, Faults> {
        Adventure::start(self.dungeon_path.clone(), seed, &Meter::default())
    }

    /// What `turnkey check` would say, given the checker's findings for [`Self::world`]. Without
    /// them, it has only what the reader found.
    pub fn verdict(&self, found: Option<&WorldFindings>) -> Verdict {
        Verdict::of_findings(&self.loaded, found)
    }
}
