//! Carrying out commands, undo and redo, and keeping the view on what they change.

use turnkey_editor::{Command, FilePath, Outline, Plan, Spot, Subject};
use turnkey_grid::Rect;

use super::panels::Page;
use super::tool::Tool;
use super::{Editor, Selection};
use crate::toasts::Toasts;

impl Editor {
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
                self.catalogue.entry = Some(Subject::Symbol(file, letter))
            }
            Some(other) => self.catalogue.entry = Some(other),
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
        self.palette.painter = if tool.paints() { tool } else { self.palette.painter };
        self.selection = Selection::Nothing;
    }

    pub(super) fn add_room(&mut self) {
        self.orders.push(Command::Add(Subject::Room(self.project.files().new_room(&self.dungeon))));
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
