//! A copy of the files that a command is being worked out on.

use std::collections::BTreeSet;
use std::sync::Arc;

use turnkey_grid::{Point, Rect};
use turnkey_source::folded;

use crate::file::File;
use crate::names::FilePath;
use crate::refusal::{Refusal, Result, refuse};
use crate::room::{Kind, Room, Spot};
use crate::text::{Document, Unwritable, line_end_of};
use crate::{Files, Subject};

pub(super) struct Draft {
    pub(super) files: Files,
    pub(super) subject: Option<Subject>,
    /// What has moved, in order. References follow these when the command is done.
    pub(super) moves: Vec<Motion>,
    /// The dungeon whose tiles or ways have changed, if any has.
    pub(super) rearranged: Option<FilePath>,
    /// The things that the command has removed, or given another target or path. Each has the number
    /// of motions that came before that.
    unlinked: BTreeSet<(usize, Spot, Kind)>,
    /// Whether it has put the start somewhere.
    pub(super) sets_start: bool,
    /// The dungeon in which the last worker of a switch may have been removed.
    pub(super) may_lose_switches: Option<FilePath>,
}

/// Tiles of a room that have moved.
#[derive(Clone, Debug)]
pub(super) struct Motion {
    pub(super) room: FilePath,
    /// The area that has moved, or `None` for the whole room, as when its corner has moved.
    pub(super) area: Option<Rect>,
    pub(super) by: Point,
    /// The one kind of thing that has moved, unless the tiles have moved with all that is on them.
    pub(super) only: Option<Kind>,
}

impl Motion {
    /// Where a thing is afterwards. With no kind, it is the tile that something leads to, which goes
    /// along with a way.
    pub(super) fn of(&self, at: Point, kind: Option<Kind>) -> Point {
        let is_taken = self.only.is_none_or(|only| kind.map_or(only.is_way(), |kind| kind == only));
        if is_taken && self.area.is_none_or(|area| area.contains(at)) { at + self.by } else { at }
    }
}

impl Draft {
    pub(super) fn new(files: &Files) -> Self {
        let (subject, moves, rearranged, unlinked, sets_start, may_lose_switches) =
            Default::default();
        Self {
            files: files.clone(),
            subject,
            moves,
            rearranged,
            unlinked,
            sets_start,
            may_lose_switches,
        }
    }

    pub(super) fn room(&self, path: &str) -> Result<Room> {
        self.files.need_room(path)
    }

    pub(super) fn dungeon_of(&self, path: &str) -> Result<FilePath> {
        self.files.dungeon_of(path).cloned().ok_or_else(|| self.files.locked(path))
    }

    pub(super) fn format(&self, path: &str) -> u32 {
        self.files.tileset(path).map_or(2, |tileset| tileset.format)
    }

    /// Notes that references in a file's dungeon must be looked over at the end.
    pub(super) fn rearrange(&mut self, path: &str) {
        self.rearranged = self.files.dungeon_of(path).cloned();
    }

    pub(super) fn edit(
        &mut self,
        path: &FilePath,
        change: impl FnOnce(&mut Document) -> std::result::Result<(), Unwritable>,
    ) -> Result {
        let old = self.files.file(path).and_then(|file| file.document());
        let old = old.ok_or_else(|| self.files.locked(path))?;
        let mut new = old.clone();
        change(&mut new).map_err(|Unwritable| {
            Refusal(format!(
                "That part of {path} is written in a way that only a text editor can change."
            ))
        })?;
        if new.text() != old.text() {
            self.files.put(path, Some(Arc::new(File::of_document(new))));
        }
        Ok(())
    }

    /// Makes a text file, with the line ends that the main file has.
    pub(super) fn create(&mut self, path: &FilePath, text: &str) {
        let main = self.files.bytes(self.files.entry()).map(|it| String::from_utf8_lossy(it));
        let text = text.replace('\n', line_end_of(&main.unwrap_or_default()));
        self.write(path, text.into_bytes().into());
    }

    pub(super) fn write(&mut self, path: &FilePath, bytes: Arc<[u8]>) {
        self.files.put(path, Some(Arc::new(File::new(bytes))));
    }

    /// Refuses a change that a file which cannot be read might have to follow, as it has one of these words.
    pub(super) fn check_readable(&self, dungeon: &FilePath, words: &[&str]) -> Result {
        let has_tileset = self.files.tileset(dungeon).is_some();
        for path in [dungeon].into_iter().chain(self.files.rooms(dungeon)) {
            let has_drawing = || self.files.file(path).is_some_and(|it| it.sheet().is_some());
            let is_readable = has_tileset && (path == dungeon || has_drawing());
            let Some(bytes) = self.files.bytes(path).filter(|_| !is_readable) else { continue };
            // Dropping the zero bytes lets a UTF-16 file be searched too.
            let text = folded(&String::from_utf8_lossy(bytes).replace('\0', ""));
            if words.iter().any(|word| text.contains(&folded(word))) {
                return refuse(format!(
                    "{path} may have to change too, but it cannot be read. Mend it first."
                ));
            }
        }
        Ok(())
    }

    /// Where a thing or a tile of the files before the command is now.
    pub(super) fn follow(&self, spot: &Spot, kind: Option<Kind>) -> Spot {
        let moves = self.moves.iter().filter(|motion| motion.room == spot.room);
        Spot::new(&spot.room, moves.fold(spot.at, |at, motion| motion.of(at, kind)))
    }

    /// Notes that a thing need no longer refer to what it did.
    pub(super) fn unlink(&mut self, spot: Spot, kind: Kind) {
        self.unlinked.insert((self.moves.len(), spot, kind));
    }

    /// Whether a thing of the files before the command is still there, and is to refer to what it did.
    pub(super) fn keeps(&self, spot: &Spot, kind: Kind) -> bool {
        let mut spot = spot.clone();
        (0..=self.moves.len()).all(|done| {
            let is_unlinked = self.unlinked.contains(&(done, spot.clone(), kind));
            let next = self.moves.get(done).filter(|motion| motion.room == spot.room);
            spot.at = next.map_or(spot.at, |motion| motion.of(spot.at, Some(kind)));
            !is_unlinked
        })
    }

    /// What the command has removed or rewired, in a few words, if anything.
    pub(super) fn losses(&self) -> Option<String> {
        match Vec::from_iter(&self.unlinked)[..] {
            [] => None,
            [(_, _, kind)] => Some(format!("the {}", kind.name())),
            ref several => Some(format!("{} things", several.len())),
        }
    }

    /// The room whose corner has moved, and how much that has added to its coordinates.
    pub(super) fn shift(&self) -> Option<(FilePath, Point)> {
        let whole = self.moves.iter().filter(|motion| motion.area.is_none());
        whole.map(|it| (it.room.clone(), it.by)).reduce(|(room, a), (_, b)| (room, a + b))
    }
}
