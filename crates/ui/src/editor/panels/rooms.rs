//! The list of rooms.

use eframe::egui::{Align, Color32, Layout, Ui, vec2};
use turnkey_editor::{FilePath, stem};

use super::Page;
use crate::editor::form::choose;
use crate::editor::tool::Tool;
use crate::editor::{Editor, actions, icons};
use crate::screen::Shell;
use crate::theme::colour::{self, Signals};
use crate::theme::{self, Icon};
use crate::widgets::{IconButton, Row, caption, scroll_within};

const ROW_HEIGHT: f32 = 26.0;

impl Editor {
    /// The icon and the colour of the worst problem in a file.
    pub(crate) fn worst_in(&self, file: &str, signals: Signals) -> Option<(Icon, Color32)> {
        let worst =
            self.checker.report()?.problems.iter().find(|problem| *problem.file == *file)?;
        Some(if worst.is_error() {
            (icons::ERROR, signals.bad)
        } else {
            (theme::icons::WARNING, colour::CAUTION)
        })
    }

    /// What a dungeon of the world is called.
    pub(super) fn dungeon_name(&self, dungeon: &FilePath) -> String {
        let own = self.project.files().top(dungeon).and_then(|top| top.text("name"));
        own.map_or_else(
            || super::spaced(dungeon.rsplit('/').nth(1).unwrap_or("dungeon")),
            String::from,
        )
    }

    pub(super) fn rooms(&mut self, ui: &mut Ui, most_height: f32, shell: &mut Shell<'_>) {
        let dungeons: Vec<_> = self.project.files().dungeons().cloned().collect();
        if dungeons.len() > 1 {
            let names: Vec<_> = (1..)
                .zip(&dungeons)
                .map(|(number, it)| format!("{number}. {}", self.dungeon_name(it)))
                .collect();
            let shown = dungeons
                .iter()
                .position(|it| *it == self.dungeon)
                .map_or("", |index| &names[index]);
            choose(ui, "Dungeon in hand", shown, &names)
                .into_iter()
                .for_each(|index| self.enter_dungeon(&dungeons[index]));
        }
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 26.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                if ui
                    .add(IconButton::action(theme::icons::PLUS, &actions::NEW_ROOM, shell.keys))
                    .clicked()
                {
                    self.add_room();
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| caption(ui, "Rooms"));
            },
        );
        let rooms: Vec<_> = self.project.files().rooms(&self.dungeon).cloned().collect();
        let start = self.project.files().links(&self.dungeon).start.clone();
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut scroll = scroll_within(most_height.min(rooms.len() as f32 * ROW_HEIGHT));
        let (shown, last) = (
            rooms.iter().position(|it| Some(it) == self.room.as_ref()),
            ui.scope_id().with("shown"),
        );
        let is_in_view = self
            .rows
            .iter()
            .any(|row| Some(&row.1) == self.room.as_ref() && row.0.height() >= ROW_HEIGHT);
        if ui.data(|data| data.get_temp(last)) != Some(shown) && !is_in_view {
            scroll = scroll.vertical_scroll_offset(
                (shown.unwrap_or(0) as f32 * ROW_HEIGHT - most_height / 2.0).max(0.0),
            );
        }
        ui.data_mut(|data| data.insert_temp(last, shown));
        self.rows.clear();
        scroll.show_rows(ui, ROW_HEIGHT, rooms.len(), |ui, range| {
            for room in &rooms[range] {
                let (icon, tint) = self
                    .worst_in(room, shell.settings.signals())
                    .unwrap_or((icons::ROOM, colour::MUTED));
                let remark = if start.as_ref().is_some_and(|start| start.room == *room) {
                    "start"
                } else {
                    ""
                };
                let row = Row::new(icon, stem(room)).tint(tint).height(ROW_HEIGHT).remark(remark);
                let response = ui.add(row.on(self.room.as_ref() == Some(room)));
                self.rows.push((response.rect.intersect(ui.clip_rect()), room.clone()));
                if response.clicked() {
                    // The room's form is wanted, unless the author is only carrying a tool to another room.
                    let is_again = self.page == Page::Room
                        && self.room.as_ref() == Some(room)
                        && self.gesture.is_none()
                        && self.tool != Tool::Wire;
                    if is_again || self.page == Page::Dungeon {
                        self.select_tool(Tool::Select);
                    }
                    self.enter(room);
                }
            }
        });
    }
}
