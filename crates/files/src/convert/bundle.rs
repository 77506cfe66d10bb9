use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::dungeon::{Adventure, Files, archive};
use crate::source::Diagnostic;
use crate::write_atomically;

/// Files in memory that belong together, to be written as a folder or as one zip file.
#[derive(Clone, Debug, Default)]
pub struct Bundle {
    pub(super) files: Files,
    pub(super) notes: Vec<String>,
}

/// Whether files that exist may be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    /// Only a new file, or a new or empty folder, is written.
    No,
    /// Files of the same names are replaced, and so are all of a dungeon's rooms. The rest stay.
    Yes,
}

impl Replace {
    /// Refuses a path that holds someone's work, unless that may be replaced. Hidden files, such
    /// as a repository's, do not count as a folder's contents.
    pub fn allows(self, path: &Path) -> Result<(), Diagnostic> {
        let is_shown = |entry: fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
        let fault = match fs::read_dir(path) {
            Ok(entries) => entries.flatten().any(is_shown).then_some("this folder is not empty"),
            Err(_) => path.symlink_metadata().ok().map(|_| "this file exists already"),
        };
        fault.filter(|_| self == Self::No).map_or(Ok(()), |fault| {
            Err(Diagnostic::in_file(path.display().to_string(), fault)
                .with_hint("choose another name, or add --force to replace it"))
        })
    }
}

impl Bundle {
    /// The files that a dungeon or a world reads, and the licences and read-me files beside them.
    pub fn of_dungeon(adventure: &Adventure) -> Result<Self, Diagnostic> {
        Ok(Self { files: adventure.package()?, notes: Vec::new() })
    }

    /// What was left out or changed on the way.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Each file's path and contents.
    pub fn files(&self) -> impl ExactSizeIterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), &bytes[..]))
    }

    /// Starts the dungeon without writing it anywhere.
    pub fn play(&self, seed: u64) -> Result<Adventure, Vec<Diagnostic>> {
        Adventure::of_files(self.files.clone(), seed)
    }

    /// Writes a zip file if the name ends in `.zip`, and otherwise a folder. If that fails,
    /// whatever was there is as it was.
    pub fn write(&self, path: &Path, replace: Replace) -> Result<(), Diagnostic> {
        replace.allows(path)?;
        let written = match archive::has_zip_name(path) {
            true => archive::pack(&self.files).and_then(|bytes| write_atomically(path, &bytes)),
            false => self.write_folder(path),
        };
        written.map_err(|error| {
            Diagnostic::in_file(path.display().to_string(), format!("cannot write this: {error}"))
        })
    }

    pub(super) fn add(&mut self, path: impl Into<String>, contents: impl AsRef<[u8]>) {
        self.files.insert(path.into(), contents.as_ref().into());
    }

    fn write_folder(&self, folder: &Path) -> io::Result<()> {
        if folder.exists() && !folder.is_dir() {
            return Err(io::Error::other("it is a file, not a folder"));
        }
        let is_new = !folder.exists();
        let beside = if is_new { folder.parent().unwrap_or(folder) } else { folder };
        let stage = beside.join(format!(".turnkey-{}", std::process::id()));
        fs::create_dir_all(beside).and_then(|()| fs::create_dir(&stage))?;
        let written = self.stage(&stage.join("new")).and_then(|()| match is_new {
            true => fs::rename(stage.join("new"), folder),
            false => move_all(&self.moves(&stage, folder)?),
        });
        _ = fs::remove_dir_all(&stage);
        written
    }

    fn stage(&self, stage: &Path) -> io::Result<()> {
        self.files.iter().try_for_each(|(name, bytes)| {
            let path = stage.join(name);
            make_room_for(&path).and_then(|()| fs::write(path, bytes))
        })
    }

    /// The moves that put the old files aside, and then the new ones in their place. Every file in
    /// `rooms` is read as a room, so an old one that stayed would break the new dungeon.
    fn moves(&self, stage: &Path, folder: &Path) -> io::Result<Vec<(PathBuf, PathBuf)>> {
        let mut old: BTreeMap<_, _> =
            self.files.keys().map(|name| (folder.join(name), name.clone())).collect();
        if self.files.contains_key("dungeon.toml") {
            for entry in fs::read_dir(folder.join("rooms")).into_iter().flatten().flatten() {
                let name = format!("rooms/{}", entry.file_name().to_string_lossy());
                old.extend(name.to_lowercase().ends_with(".toml").then(|| (entry.path(), name)));
            }
        }
        old.retain(|path, _| path.symlink_metadata().is_ok());
        if let Some((_, name)) = old.iter().find(|(path, _)| path.is_dir()) {
            return Err(io::Error::other(format!("{name} is a folder, not a file")));
        }
        let aside = old.into_iter().map(|(path, name)| (path, stage.join("old").join(name)));
        let new = self.files.keys().map(|name| (stage.join("new").join(name), folder.join(name)));
        Ok(aside.chain(new).collect())
    }
}

fn make_room_for(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Makes every move, or takes back those that it made.
fn move_all(moves: &[(PathBuf, PathBuf)]) -> io::Result<()> {
    for (made, (from, to)) in moves.iter().enumerate() {
        make_room_for(to).and_then(|()| fs::rename(from, to)).inspect_err(|_| {
            moves[..made].iter().rev().for_each(|(from, to)| _ = fs::rename(to, from));
        })?;
    }
    Ok(())
}
