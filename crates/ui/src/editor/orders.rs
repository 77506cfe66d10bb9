//! Carrying out commands and keys, and keeping the view on what they change.

use std::sync::Arc;

use eframe::egui::{Context, Event};
use turnkey_editor::{Clipping, Command, FilePath, Kind, Outline, Plan, Room, Spot, Subject};
use turnkey_grid::Rect;

use super::gesture::Gesture;
use super::panels::Page;
use super::tool::Tool;
use super::{Editor, Selection, actions};
use crate::screen::Shell;
use crate::toasts::Toasts;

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
            self.entry.take_if(|entry| !matches!(entry, Subject::World(_)));
            self.entry.get_or_insert(Subject::Dungeon(dungeon.clone()));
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
        if self.entry.as_ref().is_some_and(is_gone) {
            self.entry = Some(Subject::Dungeon(self.dungeon.clone()));
        }
    }

    /// Plans and applies a command, or says why not. Returns whether it was allowed.
    pub(super) fn execute(&mut self, command: &Command, toasts: &mut Toasts) -> bool {
        match self.project.plan(command) {
            Ok(plan) => {
                if let (Command::Rename(Subject::Room(old), _), Some(Subject::Room(new))) =
                    (command, &plan.subject)
                {
                    self.room
                        .iter_mut()
                        .filter(|room| *room == old)
                        .for_each(|room| *room = new.clone());
                }
                self.apply(plan, toasts)
            }
            Err(refusal) => {
                toasts.warn(refusal.to_string());
                false
            }
        }
    }

    /// The one place where a command changes the project.
    fn apply(&mut self, plan: Plan, toasts: &mut Toasts) -> bool {
        let subject = plan.subject.clone();
        if plan.takes_things {
            toasts.confirm(format!("Done: {}", plan.summary));
        }
        match self.project.apply(plan) {
            Ok(outline) => outline.iter().for_each(|outline| self.keep_still(outline)),
            Err(refusal) => {
                toasts.warn(refusal.to_string());
                return false;
            }
        }
        match subject {
            Some(Subject::Room(room)) if self.room.as_ref() != Some(&room) => {
                self.enter(&room);
                // The new room's form is what is wanted next, and a palette would hide it.
                self.tool = if self.tool == Tool::Wire { Tool::Wire } else { Tool::Select };
                toasts.confirm(format!(
                    "This is the new room, {}. Name it on the right.",
                    turnkey_editor::stem(&room)
                ));
            }
            Some(Subject::Dungeon(dungeon)) => self.enter_dungeon(&dungeon),
            Some(Subject::Thing(spot, kind)) if Some(&spot.room) == self.room.as_ref() => {
                self.selection = Selection::Thing(spot.at, kind);
            }
            Some(Subject::Thing(..) | Subject::Room(_)) | None => {}
            Some(Subject::SymbolThing(file, letter, _)) => {
                self.entry = Some(Subject::Symbol(file, letter))
            }
            Some(other) => self.entry = Some(other),
        }
        self.drop_stale_selection();
        true
    }

    /// Keeps a room in place on the screen when its tiles get other coordinates.
    fn keep_still(&mut self, outline: &Outline) {
        let Some((_, by)) =
            outline.shift.as_ref().filter(|shift| Some(&shift.0) == self.room.as_ref())
        else {
            return;
        };
        self.view.shift(*by);
        self.selection = match self.selection {
            Selection::Thing(at, kind) => Selection::Thing(at + *by, kind),
            Selection::Area(area) => {
                Selection::Area(Rect::spanning(area.min() + *by, area.max() + *by))
            }
            Selection::Nothing => Selection::Nothing,
        };
    }

    /// Undoes or redoes a step, and goes to where it can be seen.
    pub(super) fn step(&mut self, is_redo: bool, toasts: &mut Toasts) {
        let Some(outline) = (if is_redo { self.project.redo() } else { self.project.undo() })
        else {
            return toasts.warn(if is_redo {
                "There is nothing to redo."
            } else {
                "There is nothing to undo."
            });
        };
        let files = self.project.files();
        let is_here = self.room().is_some_and(|room| outline.files.contains(&room.path));
        let is_room = |path: &&FilePath| files.room(path).is_some();
        if let Some(room) =
            outline.files.iter().find(is_room).filter(|_| !is_here && self.page != Page::Dungeon)
        {
            self.enter(room);
        }
        if !is_here || outline.files.len() > 1 {
            toasts.confirm(format!(
                "{}: {}",
                if is_redo { "Redone" } else { "Undone" },
                outline.summary
            ));
        }
        self.gesture = None;
        self.keep_still(&outline);
        self.drop_stale_selection();
    }

    pub(super) fn select_tool(&mut self, tool: Tool) {
        (self.tool, self.page, self.gesture) = (tool, Page::Room, None);
        self.painter = if tool.paints() { tool } else { self.painter };
        self.selection = Selection::Nothing;
    }

    pub(super) fn add_room(&mut self) {
        self.orders.push(Command::Add(Subject::Room(self.project.files().new_room(&self.dungeon))));
    }

    pub(super) fn obey_keys(&mut self, ctx: &Context, shell: &mut Shell<'_>) {
        let keys = shell.keys;
        for tool in Tool::GROUPS.concat().into_iter().filter(|tool| keys.pressed(tool.action())) {
            self.select_tool(tool);
        }
        self.page =
            Page::ALL.into_iter().find(|page| keys.pressed(page.action())).unwrap_or(self.page);
        self.shows_text ^= keys.pressed(&actions::TEXT);
        for (action, is_redo) in [(&actions::UNDO, false), (&actions::REDO, true)] {
            if keys.repeated(action) {
                self.step(is_redo, shell.toasts);
            }
        }
        let onward = isize::from(keys.repeated(&actions::NEXT_ROOM))
            - isize::from(keys.repeated(&actions::PREVIOUS_ROOM));
        if onward != 0 {
            let rooms: Vec<_> = self.project.files().rooms(&self.dungeon).cloned().collect();
            let here = rooms.iter().position(|room| Some(room) == self.room.as_ref());
            here.and_then(|here| rooms.get(here.checked_add_signed(onward)?))
                .into_iter()
                .for_each(|it| self.enter(it));
        }
        if keys.pressed(&actions::NEW_ROOM) {
            self.add_room();
        }
        if keys.pressed(&actions::DELETE) {
            self.delete_selection();
        }
        if keys.pressed(&actions::PLAY) {
            self.play_from_here(ctx, shell.toasts);
        }
        if !ctx.text_edit_focused() && self.page == Page::Room {
            self.obey_clipboard(ctx, shell.toasts);
        }
    }

    fn obey_clipboard(&mut self, ctx: &Context, toasts: &mut Toasts) {
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::Copy => _ = self.copy(ctx, toasts),
                Event::Cut if self.copy(ctx, toasts) => self.cut_selection(),
                Event::Paste(_) => self.begin_paste(toasts),
                _ => {}
            }
        }
    }

    /// Returns whether anything was selected.
    pub(super) fn copy(&mut self, ctx: &Context, toasts: &mut Toasts) -> bool {
        let (area, room) = match (self.selection, self.room()) {
            (Selection::Area(area), Some(room)) => (area, room),
            (Selection::Thing(at, _), Some(room)) => (Rect::at(at), room),
            _ => return false,
        };
        let clipping = Clipping::of(&room, area);
        // The system tells of Ctrl+V only when its clipboard holds something.
        ctx.copy_text(clipping.sketch.clone());
        match room.things(Kind::is_way).iter().any(|way| area.contains(way.at)) {
            true => toasts.warn("Copied, but not where its doors, stairs or teleporters lead. Wire them again after pasting."),
            false => toasts.confirm("Copied. Ctrl+V pastes it, in any room."),
        }
        self.clipping = Some(Arc::new(clipping));
        true
    }

    pub(super) fn begin_paste(&mut self, toasts: &mut Toasts) {
        if self.clipping.is_none() {
            return toasts.warn("Select some tiles and copy them first.");
        }
        self.select_tool(Tool::Select);
        self.gesture = Some(Gesture::Paste);
    }

    fn cut_selection(&mut self) {
        let (area, only) = match self.selection {
            Selection::Thing(at, kind) => (Rect::at(at), Some(kind)),
            Selection::Area(area) => (area, None),
            Selection::Nothing => return,
        };
        self.orders.extend(self.room.clone().map(|room| Command::Cut { room, area, only }));
    }

    pub(super) fn delete_selection(&mut self) {
        let Some(room) = self.room.clone() else { return };
        self.orders.extend(match (self.page, self.selection) {
            (Page::Room, Selection::Thing(at, kind)) => {
                Some(Command::Delete(Subject::Thing(Spot::new(&room, at), kind)))
            }
            (Page::Room, Selection::Area(area)) => Some(Command::Clear { room, area }),
            (Page::Map, _) => Some(Command::Delete(Subject::Room(room))),
            _ => None,
        });
    }
}
