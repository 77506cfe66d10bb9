//! A dungeon's files, gathered so that they stand alone.

use serde::Serialize;
use turnkey_platform::Meter;
use turnkey_source::{Diagnostic, MAX_TEXT_BYTES, parent};

use super::dungeon_path::{DUNGEON_FILE, Origin, WORLD_FILE};
use super::{Adventure, Files};

/// How the names of files begin that travel with a dungeon although it never reads them.
const PAPERS: [&str; 6] = ["readme", "license", "licence", "copying", "credits", "authors"];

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
        let origin = Origin::among(files, String::new())
            .map_err(|fault| Diagnostic::in_file(DUNGEON_FILE, fault));
        Self::start(origin?, seed, &Meter::default())
    }

    /// The files that it has read and the papers beside them, with its own file at the top.
    #[doc(hidden)]
    pub fn package(&self) -> Result<Files, Diagnostic> {
        let (mut files, entry) = (self.loaded.files.clone(), &self.origin.entry);
        let (home, is_world) = (parent(entry), self.loaded.is_world);
        let prefix = if home.is_empty() { String::new() } else { format!("{home}/") };
        let stands_alone = files.keys().all(|path| path.starts_with(&prefix));
        files.extend(self.papers()?);
        if !stands_alone {
            return self.in_a_world(files);
        }
        let usual = if is_world { WORLD_FILE } else { DUNGEON_FILE };
        let renamed = |path: String| match path.strip_prefix(&prefix) {
            _ if path == *entry => usual.into(),
            Some(within) => within.into(),
            None => format!("licences/{path}"),
        };
        Ok(files.into_iter().map(|(path, bytes)| (renamed(path), bytes)).collect())
    }

    fn papers(&self) -> Result<Files, Diagnostic> {
        let folder = self.origin.folder()?;
        for within in &self.loaded.folders {
            let is_paper =
                |name: &&String| PAPERS.iter().any(|one| name.to_lowercase().starts_with(one));
            for name in folder.list(within).iter().filter(is_paper) {
                _ = folder.open("", &format!("./{within}/{name}"), MAX_TEXT_BYTES);
            }
        }
        Ok(folder.files_read())
    }

    /// Only a world file lets a dungeon reach the files that it shares with others.
    fn in_a_world(&self, mut files: Files) -> Result<Files, Diagnostic> {
        if self.loaded.is_world {
            let fault = "this world uses files outside its own folder";
            return Err(Diagnostic::in_file(&self.origin.entry, fault)
                .with_hint("move them inside, and pack it again"));
        }
        let (name, dungeons) = (self.game.world().name(), [self.origin.entry.as_str()]);
        let world = toml::to_string(&WorldFile { format: 1, name, dungeons })
            .expect("a number and some texts are always valid TOML");
        files.insert(WORLD_FILE.into(), world.as_bytes().into());
        Ok(files)
    }
}
