//! Which files are a dungeon's rooms.

use std::collections::BTreeSet;

use turnkey_source::{folded, has_extension, quoted};

use super::Reader;
use super::fields::Names;

/// Finds the files that were meant as rooms, and are not read as such.
pub(super) fn hint_at_stray_rooms(reader: &Reader<'_>, dungeon: &str, rooms: &mut Names) {
    let Ok(folder) = reader.folder.find(dungeon, "rooms") else { return };
    let stem = |file: &str| file.split('.').next().unwrap_or_default().to_owned();
    for file in reader
        .folder
        .list(&folder)
        .iter()
        .filter(|file| !has_extension(file, "toml") && !file.starts_with('.'))
    {
        let inner = reader.folder.list(&format!("{folder}/{file}"));
        if inner.is_empty() {
            let hint = format!(
                "rename {} so that it ends in .toml; your system may be hiding its last ending",
                quoted(&format!("rooms/{file}"))
            );
            rooms.hints.insert(folded(&stem(file)), hint);
        }
        for room in inner.iter().filter(|room| has_extension(room, "toml")) {
            let hint = format!(
                "move {} up into `rooms`: its subfolders are not read",
                quoted(&format!("rooms/{file}/{room}"))
            );
            rooms.hints.extend(
                [stem(room), format!("{file}/{}", stem(room))]
                    .map(|name| (folded(&name), hint.clone())),
            );
        }
    }
}

/// Each room's name and path. Hidden files, which editors leave behind, are skipped.
pub(super) fn room_files(reader: &Reader<'_>, dungeon: &str) -> Vec<(String, String)> {
    let Ok(folder) = reader.folder.find(dungeon, "rooms") else { return Vec::new() };
    let mut seen = BTreeSet::new();
    let room = |file: &String| {
        let (name, extension) = file.rsplit_once('.')?;
        let is_room = extension.eq_ignore_ascii_case("toml") && !file.starts_with('.');
        (is_room && seen.insert(name.to_owned())).then(|| (name.into(), format!("{folder}/{file}")))
    };
    reader.folder.list(&folder).iter().filter_map(room).collect()
}
