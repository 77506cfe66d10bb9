//! A dungeon's files, gathered so that they stand alone.

use serde::Serialize;
use turnkey_platform::Meter;
use turnkey_source::{Diagnostic, MAX_TEXT_BYTES, parent};

use super::dungeon_path::{DUNGEON_FILE, DungeonPath, WORLD_FILE};
use super::{Adventure, Files};

/// Files whose names start like this are packed with a dungeon, although it never reads them.
pub const NOTICE_NAMES: [&str; 6] =
    ["readme", "license", "licence", "copying", "credits", "authors"];

/// The world file that is made for a lone dungeon.
#[derive(Serialize)]
struct WorldFile<'a> {
    format: u32,
    name: &'a str,
    dungeons: [&'a str; 1],
}

impl Adventure {
    /// Starts the dungeon or world that some files hold.
    #[doc(hidden)]
    pub fn of_files(files: Files, seed: u64) -> Result<Self, Vec<Diagnostic>> {
        let dungeon_path = DungeonPath::in_files(files, String::new())
            .map_err(|fault| Diagnostic::in_file(DUNGEON_FILE, fault));
        Self::start(dungeon_path?, seed, &Meter::default())
    }

    /// The files that it has read, and the licences and read-me files beside them. Its dungeon file
    /// or world file is moved to the top.
    #[doc(hidden)]
    pub fn package(&self) -> Result<Files, Diagnostic> {
        let (mut files, entry) = (self.loaded.files.clone(), &self.dungeon_path.entry);
        let (home, is_world) = (parent(entry), self.loaded.is_world);
        let prefix = if home.is_empty() { String::new() } else { format!("{home}/") };
        let stands_alone = files.keys().all(|path| path.starts_with(&prefix));
        files.extend(self.notice_files()?);
        if !stands_alone {
            return self.wrap_in_world(files);
        }
        let usual = if is_world { WORLD_FILE } else { DUNGEON_FILE };
        let renamed = |path: String| match path.strip_prefix(&prefix) {
            _ if path == *entry => usual.into(),
            Some(within) => within.into(),
            None => format!("licences/{path}"),
        };
        Ok(files.into_iter().map(|(path, bytes)| (renamed(path), bytes)).collect())
    }

    fn notice_files(&self) -> Result<Files, Diagnostic> {
        let folder = self.dungeon_path.folder()?;
        for within in &self.loaded.folders {
            let is_notice = |name: &&String| {
                NOTICE_NAMES.iter().any(|one| name.to_lowercase().starts_with(one))
            };
            for name in folder.list(within).iter().filter(is_notice) {
                _ = folder.open("", &format!("./{within}/{name}"), MAX_TEXT_BYTES);
            }
        }
        Ok(folder.files_read())
    }

    /// Adds a world file, because a dungeon can use files outside its own folder only as part of a
    /// world.
    fn wrap_in_world(&self, mut files: Files) -> Result<Files, Diagnostic> {
        if self.loaded.is_world {
            let fault = "this world uses files outside its own folder";
            return Err(Diagnostic::in_file(&self.dungeon_path.entry, fault)
                .with_hint("move them inside, and pack it again"));
        }
        let (name, dungeons) = (self.game.world().name(), [self.dungeon_path.entry.as_str()]);
        let world = toml::to_string(&WorldFile { format: 1, name, dungeons })
            .expect("a number and some texts are always valid TOML");
        files.insert(WORLD_FILE.into(), world.as_bytes().into());
        Ok(files)
    }
}
