//! Replacing the files of a folder all at once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::has_extension;
use crate::dungeon::Files;

/// Writes files into a folder, which is made if need be. If that fails, the folder is as it was.
pub(crate) fn write_tree(files: &Files, folder: &Path) -> io::Result<()> {
    if folder.exists() && !folder.is_dir() {
        return Err(io::Error::other("it is a file, not a folder"));
    }
    let is_new = !folder.exists();
    let beside = if is_new { folder.parent().unwrap_or(folder) } else { folder };
    let stage = beside.join(format!(".turnkey-{}", std::process::id()));
    fs::create_dir_all(beside).and_then(|()| fs::create_dir(&stage))?;
    let written = write_all(files, &stage.join("new")).and_then(|()| match is_new {
        true => fs::rename(stage.join("new"), folder),
        false => move_all(&moves(files, &stage, folder)?),
    });
    _ = fs::remove_dir_all(&stage);
    written
}

fn write_all(files: &Files, stage: &Path) -> io::Result<()> {
    files.iter().try_for_each(|(name, bytes)| {
        let path = stage.join(name);
        make_room_for(&path).and_then(|()| fs::write(path, bytes))
    })
}

/// The moves that put the old files aside, and then the new ones in their place. Every file in
/// `rooms` is read as a room, so an old one that stayed would break the new dungeon.
fn moves(files: &Files, stage: &Path, folder: &Path) -> io::Result<Vec<(PathBuf, PathBuf)>> {
    let mut old: BTreeMap<_, _> =
        files.keys().map(|name| (folder.join(name), name.clone())).collect();
    if files.contains_key("dungeon.toml") {
        for entry in fs::read_dir(folder.join("rooms")).into_iter().flatten().flatten() {
            let name = format!("rooms/{}", entry.file_name().to_string_lossy());
            old.extend(has_extension(&name, "toml").then(|| (entry.path(), name)));
        }
    }
    old.retain(|path, _| path.symlink_metadata().is_ok());
    if let Some((_, name)) = old.iter().find(|(path, _)| path.is_dir()) {
        return Err(io::Error::other(format!("{name} is a folder, not a file")));
    }
    let aside = old.into_iter().map(|(path, name)| (path, stage.join("old").join(name)));
    let new = files.keys().map(|name| (stage.join("new").join(name), folder.join(name)));
    Ok(aside.chain(new).collect())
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
