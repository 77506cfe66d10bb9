//! Copying, cutting and pasting.

use std::sync::Arc;

use eframe::egui::{Context, Event};
use turnkey_editor::{Clipping, Command, Kind};
use turnkey_grid::Rect;

use super::gesture::Gesture;
use super::tool::Tool;
use super::{Editor, Selection};
use crate::toasts::Toasts;

impl Editor {
    pub(super) fn obey_clipboard(&mut self, ctx: &Context, toasts: &mut Toasts) {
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
}
