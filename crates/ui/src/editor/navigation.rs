//! Going from room to room, and keeping the selection on things that exist.

use turnkey_editor::{FilePath, Room, Subject};

use super::gesture::Gesture;
use super::{Editor, Selection};

impl Editor {
    /// The room in hand, unless it cannot be read.
    pub(super) fn room(&self) -> Option<Room> {
        self.project.files().room(self.room.as_ref()?)
    }

    /// Goes to a room, of any dungeon.
    pub(super) fn enter(&mut self, room: &FilePath) {
        if self.room.as_ref() != Some(room) {
            self.view.change_room(self.room.replace(room.clone()), room);
            self.selection = Selection::Nothing;
            // Only a wire can be carried from one room to another.
            self.gesture
                .take_if(|gesture| !matches!(gesture, Gesture::Wire { .. } | Gesture::Paste));
        }
        if let Some(dungeon) =
            self.project.files().dungeon_of(room).filter(|it| **it != self.dungeon)
        {
            self.dungeon = dungeon.clone();
            self.catalogue.entry.take_if(|entry| !matches!(entry, Subject::World(_)));
            self.catalogue.entry.get_or_insert(Subject::Dungeon(dungeon.clone()));
        }
    }

    /// Goes to a dungeon's start.
    pub(super) fn enter_dungeon(&mut self, dungeon: &FilePath) {
        let files = self.project.files();
        let start = files.links(dungeon).start.as_ref().map(|start| start.room.clone());
        match start.or_else(|| files.rooms(dungeon).next().cloned()) {
            Some(room) => self.enter(&room),
            None => (self.dungeon, self.room) = (dungeon.clone(), None),
        }
    }

    /// Lets go of whatever a change has done away with.
    pub(super) fn drop_stale_selection(&mut self) {
        let files = self.project.files();
        let dungeon = files.dungeons().find(|it| **it == self.dungeon).or(files.dungeons().next());
        let is_there =
            |room: &FilePath| files.bytes(room).is_some() && files.dungeon_of(room).is_some();
        if !self.room.as_ref().is_some_and(is_there) {
            self.enter_dungeon(&dungeon.unwrap_or(files.entry()).clone());
        }
        if let Selection::Thing(at, kind) = self.selection
            && self.room().is_none_or(|room| room.thing(at, kind).is_none())
        {
            self.selection = Selection::Nothing;
        }
        let is_gone = |entry: &Subject| {
            !matches!(entry, Subject::Switch(..)) && self.project.files().keys(entry).is_none()
        };
        if self.catalogue.entry.as_ref().is_some_and(is_gone) {
            self.catalogue.entry = Some(Subject::Dungeon(self.dungeon.clone()));
        }
    }
}
