//! What each key does.

use eframe::egui::Context;

use super::panels::Page;
use super::tool::Tool;
use super::{Editor, actions};
use crate::screen::Shell;

impl Editor {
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
}
