//! Reading and writing a project's folder. All of it goes through the platform's storage.

mod journal;
mod merge;
mod outside;
mod recover;
mod save;

use std::io;
use std::path::Path;
use std::sync::Arc;

use turnkey_dungeon_files::Reading;
use turnkey_platform::storage;
use turnkey_source::{Diagnostic, Folder, MAX_TEXT_BYTES, has_extension};

pub use outside::Keep;

use crate::files::{DUNGEON_FILE, WORLD_FILE, is_room_file, listed_dungeon};
use crate::project::Stored;
use crate::refusal::{Refusal, Result, refuse};
use crate::room::START;
use crate::text::Document;
use crate::{Project, Value, stock};

/// No file that the editor writes is larger.
const MAX_BYTES: u64 = 64 << 20;

/// A file's contents, or `None` if there is no such file.
pub(crate) fn read(root: &Path, path: &str) -> io::Result<Option<Arc<[u8]>>> {
    let path = root.join(path);
    if storage().is_taken(&path) {
        storage().read(&path, MAX_BYTES).map(|it| Some(it.into()))
    } else {
        Ok(None)
    }
}

/// Reads the files that say what a dungeon or a world is: its own, its listings and its rooms. The
/// tile files of enemies come too, as they have the attributes that a form shows.
fn load(root: &Path, opened: &str) -> io::Result<Stored> {
    let (folder, mut stored) = (Folder::disk(root)?, Stored::new());
    let mut take = |from: &str, written: &str| {
        let path = folder.find(from, written).ok()?;
        let bytes: Arc<[u8]> = storage().read(&root.join(&path), MAX_TEXT_BYTES).ok()?.into();
        stored.insert(path.as_str().into(), bytes.clone());
        Some((path, bytes))
    };
    let parse = |bytes: &[u8]| Document::parse(String::from_utf8(bytes.to_vec()).ok()?);
    let mut dungeons = vec![opened.to_owned()];
    for (path, bytes) in [take("", WORLD_FILE), take("", opened)].into_iter().flatten() {
        let Some(world) = parse(&bytes) else { continue };
        dungeons.extend(
            world
                .top()
                .all("dungeons")
                .iter()
                .filter_map(Value::as_str)
                .map(|it| listed_dungeon(&path, it)),
        );
    }
    for dungeon in dungeons {
        let Some((path, bytes)) = take("", &dungeon) else { continue };
        if let Some(document) = parse(&bytes) {
            let enemies = document.top().get("enemies").map_or(&[][..], Value::entries);
            let models = enemies.iter().filter_map(|(_, it)| it.as_str().or(it.text("model")));
            let wanted =
                models.filter(|it| has_extension(it, "toml")).chain(document.top().text("tiles"));
            wanted.for_each(|file| drop(take(&path, file)));
        }
        let Ok(rooms) = folder.find(&path, "rooms") else { continue };
        for room in folder.list(&rooms).iter().filter(|name| is_room_file(name)) {
            take("", &format!("{rooms}/{room}"));
        }
    }
    Ok(stored)
}

impl Project {
    /// Opens a dungeon or a world, given its folder or its file, however many errors it has. A dungeon
    /// that a world lists opens with that world.
    ///
    /// A save that was cut off is finished. Work that [`crate::Snapshot::set_aside`] kept comes back
    /// as unsaved changes.
    pub fn open(path: &Path) -> std::result::Result<Self, Diagnostic> {
        let (root, opened) = Reading::locate(path)?;
        let stored = load(&root, &opened).map_err(|error| Diagnostic::unreadable(path, &error))?;
        if !stored.contains_key(opened.as_str()) {
            return Err(Diagnostic::at_path(
                path,
                "this is not a file that can be read as a dungeon",
            ));
        }
        let mut project = Self::new(root, opened.as_str().into(), stored);
        let is_dungeon =
            |top: &Value| ["start", "tiles", "dungeons"].iter().any(|key| top.get(key).is_some());
        let is_named =
            [DUNGEON_FILE, WORLD_FILE].iter().any(|name| opened.to_lowercase().ends_with(name));
        if !is_named && !project.files.top(&opened).is_some_and(is_dungeon) {
            let fault = Diagnostic::at_path(path, "this is not a dungeon or a world");
            return Err(fault.with_hint("name the folder that holds dungeon.toml"));
        }
        project.recover();
        Ok(project)
    }

    /// Writes a dungeon of one empty room into a folder that is new or empty. `theme` is what the
    /// names of its designs begin with.
    pub fn create(folder: &Path, name: &str, theme: &str) -> Result {
        let files = [
            (DUNGEON_FILE, stock::new_dungeon(name, theme)),
            ("rooms/hall.toml", stock::new_room(START)),
        ];
        Self::create_from(folder, files.iter().map(|(path, text)| (*path, text.as_bytes())))
    }

    /// Writes any files into a folder that is new or empty.
    pub fn create_from<'a>(
        folder: &Path,
        files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    ) -> Result {
        if storage().is_file(folder)
            || storage().names_in(folder).any(|name| !name.starts_with('.'))
        {
            return refuse(format!(
                "{} is taken. Choose another name, so that nothing is overwritten.",
                folder.display()
            ));
        }
        let write = |(path, bytes)| {
            let path = folder.join(path);
            storage().create_dir_all(path.parent().unwrap_or(folder))?;
            storage().create(&path, bytes)
        };
        files
            .into_iter()
            .try_for_each(write)
            .map_err(|error| Refusal(format!("{} cannot be written: {error}.", folder.display())))
    }

    /// Refuses a new file where the disk has one that the editor does not know.
    pub(crate) fn check_vacant(&self, path: &str) -> Result {
        let is_known = self.stored.keys().any(|known| crate::names::is_same(known, path));
        match !is_known && storage().is_taken(&self.root.join(path)) {
            true => refuse(format!("There is a file {path} already. Choose another name.")),
            false => Ok(()),
        }
    }
}
