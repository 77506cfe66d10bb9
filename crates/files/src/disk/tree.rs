//! Replacing the files of a folder all at once.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::has_extension;
use crate::dungeon::Files;

/// Writes files into a folder, which is made if need be. If that fails, the folder is as it was,
/// or else the error says where its files are.
pub(crate) fn write_tree(files: &Files, folder: &Path) -> io::Result<()> {
    if folder.exists() && !folder.is_dir() {
        return Err(io::Error::other("it is a file, not a folder"));
    }
    let is_new = !folder.exists();
    let stage = make_stage(if is_new { folder.parent().unwrap_or(folder) } else { folder })?;
    let mut is_stranded = false;
    let written = write_all(files, &stage.join("new")).and_then(|()| match is_new {
        true => fs::rename(stage.join("new"), folder),
        false => move_all(&moves(files, &stage, folder)?, &mut is_stranded),
    });
    if is_stranded {
        let old = stage.join("old");
        return written.map_err(|error| {
            io::Error::other(format!("{error}; some of its old files are in {}", old.display()))
        });
    }
    _ = fs::remove_dir_all(&stage);
    written
}

/// A new folder to work in. One that a killed run left may hold old files, so it is passed over.
fn make_stage(within: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(within)?;
    let mut number = std::process::id();
    loop {
        let stage = within.join(format!(".turnkey-{number}"));
        match fs::create_dir(&stage) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            made => return made.map(|()| stage),
        }
    }
}

fn write_all(files: &Files, stage: &Path) -> io::Result<()> {
    files.iter().try_for_each(|(name, bytes)| {
        let path = stage.join(name);
        let mut file = make_room_for(&path).and_then(|()| fs::File::create(path))?;
        file.write_all(bytes).and_then(|()| file.sync_data())
    })
}

/// The moves that put the old files aside, and then the new ones in their place. Every file in
/// `rooms` is read as a room, so an old one that stayed would break the new dungeon.
fn moves(files: &Files, stage: &Path, folder: &Path) -> io::Result<Vec<(PathBuf, PathBuf)>> {
    let mut old: Vec<_> = files.keys().cloned().collect();
    if files.contains_key("dungeon.toml") {
        let is_room = |name: &String| {
            has_extension(name, "toml") && Path::new(name).parent() == Some(Path::new("rooms"))
        };
        // Where letter case counts for nothing, a new name would list an old room a second time.
        old.retain(|name| !is_room(name));
        let listed = fs::read_dir(folder.join("rooms")).into_iter().flatten().flatten();
        let names = listed.map(|entry| format!("rooms/{}", entry.file_name().to_string_lossy()));
        old.extend(names.filter(is_room));
    }
    old.retain(|name| folder.join(name).symlink_metadata().is_ok());
    if let Some(name) = old.iter().find(|name| folder.join(name).is_dir()) {
        return Err(io::Error::other(format!("{name} is a folder, not a file")));
    }
    let aside = old.iter().map(|name| (folder.join(name), stage.join("old").join(name)));
    let new = files.keys().map(|name| (stage.join("new").join(name), folder.join(name)));
    Ok(aside.chain(new).collect())
}

fn make_room_for(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Makes every move, or takes back those that it made. Notes if even that fails.
fn move_all(moves: &[(PathBuf, PathBuf)], is_stranded: &mut bool) -> io::Result<()> {
    for (made, (from, to)) in moves.iter().enumerate() {
        make_room_for(to).and_then(|()| fs::rename(from, to)).inspect_err(|_| {
            for (from, to) in moves[..made].iter().rev() {
                *is_stranded |= fs::rename(to, from).is_err();
            }
        })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_that_a_killed_run_left_is_neither_in_the_way_nor_removed() {
        let folder = tempfile::tempdir().unwrap();
        let left = make_stage(folder.path()).unwrap();
        write_tree(&[("dungeon.toml".into(), vec![1].into())].into(), folder.path()).unwrap();
        assert!(left.exists() && folder.path().join("dungeon.toml").exists());
    }
}
