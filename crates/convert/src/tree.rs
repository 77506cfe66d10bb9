//! Replacing the files of a folder all at once.

use std::io;
use std::path::{Path, PathBuf};

use turnkey_dungeon_files::Files;
use turnkey_platform::{storage, write_atomically};
use turnkey_source::has_extension;

/// Writes files into a folder, which is made if need be. If that fails, the folder is as it was,
/// or else the error says where its files are.
pub(crate) fn write_tree(files: &Files, folder: &Path) -> io::Result<()> {
    let folder = &storage().follow_links(folder)?;
    if storage().exists(folder) && !storage().is_dir(folder) {
        return Err(io::Error::other("it is a file, not a folder"));
    }
    let is_new = !storage().exists(folder);
    let stage =
        create_staging_folder(if is_new { folder.parent().unwrap_or(folder) } else { folder })?;
    let mut has_undo_failed = false;
    let written = write_all(files, &stage.join("new")).and_then(|()| match is_new {
        true => storage().rename(&stage.join("new"), folder),
        false => replace_all(files, &stage, folder, &mut has_undo_failed),
    });
    if has_undo_failed {
        let old = stage.join("old");
        return written.map_err(|error| {
            io::Error::other(format!("{error}; some of its old files are in {}", old.display()))
        });
    }
    _ = storage().remove_dir_all(&stage);
    written
}

/// Makes a new folder to work in. A folder that a killed run left behind may hold the only copy of
/// some old files, so it is never reused.
fn create_staging_folder(within: &Path) -> io::Result<PathBuf> {
    storage().create_dir_all(within)?;
    let mut number = 1_u32;
    loop {
        let stage = within.join(format!(".turnkey-{number}"));
        match storage().create_dir(&stage) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            made => return made.map(|()| stage),
        }
    }
}

fn write_all(files: &Files, stage: &Path) -> io::Result<()> {
    files.iter().try_for_each(|(name, bytes)| {
        let path = stage.join(name);
        create_parent(&path)?;
        // Where letter case is ignored, two names can be one file, and the later one wins.
        _ = storage().remove_file(&path);
        storage().create(&path, bytes)
    })
}

/// Puts the staged files in place of the folder's own, which pass on their permissions.
///
/// A link's target may be on another disk, where no move can reach. So it is written in place,
/// once a copy of it has been put aside.
fn replace_all(
    files: &Files,
    stage: &Path,
    folder: &Path,
    has_undo_failed: &mut bool,
) -> io::Result<()> {
    let mut moves = moves(files, stage, folder)?;
    let mut overwritten = Vec::new();
    let mut write_through_links = || {
        for (name, bytes) in files {
            let path = folder.join(name);
            let target = storage().follow_links(&path)?;
            if target == path {
                // A new file has no permissions to pass on.
                _ = storage().copy_permissions(&path, &stage.join("new").join(name));
                continue;
            }
            let old = storage().exists(&target).then(|| storage().read(&target, u64::MAX));
            let old = old.transpose()?;
            if let Some(old) = &old {
                write_atomically(&stage.join("old").join(name), old)?;
            }
            storage().replace(&path, bytes)?;
            overwritten.push((target, old));
            moves.retain(|(from, to)| *from != path && *to != path);
        }
        Ok(())
    };
    write_through_links().and_then(|()| move_all(&moves, has_undo_failed)).inspect_err(|_| {
        for (target, old) in overwritten.iter().rev() {
            let undone = match old {
                Some(bytes) => storage().replace(target, bytes),
                None => storage().remove_file(target),
            };
            *has_undo_failed |= undone.is_err();
        }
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
        // Where letter case is ignored, a new name would list an old room a second time.
        old.retain(|name| !is_room(name));
        let listed = storage().list(&folder.join("rooms")).into_iter().flatten();
        let names = listed.map(|name| format!("rooms/{}", name.to_string_lossy()));
        old.extend(names.filter(is_room));
    }
    old.retain(|name| storage().is_taken(&folder.join(name)));
    if let Some(name) = old.iter().find(|name| storage().is_dir(&folder.join(name))) {
        return Err(io::Error::other(format!("{name} is a folder, not a file")));
    }
    let aside = old.iter().map(|name| (folder.join(name), stage.join("old").join(name)));
    let new = files.keys().map(|name| (stage.join("new").join(name), folder.join(name)));
    Ok(aside.chain(new).collect())
}

fn create_parent(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), |parent| storage().create_dir_all(parent))
}

/// Makes every move. If one fails, it undoes the earlier ones, and sets the flag if that fails too.
fn move_all(moves: &[(PathBuf, PathBuf)], has_undo_failed: &mut bool) -> io::Result<()> {
    for (made, (from, to)) in moves.iter().enumerate() {
        create_parent(to).and_then(|()| storage().rename(from, to)).inspect_err(|_| {
            for (from, to) in moves[..made].iter().rev() {
                *has_undo_failed |= storage().rename(to, from).is_err();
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
        let left = create_staging_folder(folder.path()).unwrap();
        write_tree(&[("dungeon.toml".into(), vec![1].into())].into(), folder.path()).unwrap();
        assert!(left.exists() && folder.path().join("dungeon.toml").exists());
    }
}
