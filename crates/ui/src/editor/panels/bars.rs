//! The bars along the top, the toolbar, and the line that says what the tool in hand does.

use eframe::egui::{
    Align2, Area, Color32, Frame, Id, Label, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo,
    vec2,
};

use super::Page;
use crate::editor::gesture::Gesture;
use crate::editor::tool::Tool;
use crate::editor::{Editor, Selection, actions};
use crate::keys::actions::SAVE;
use crate::keys::{Action, Keys};
use crate::screen::{Request, Shell};
use crate::theme::{Icon, colour, font, icons};
use crate::widgets::{IconButton, bar, divider, muted, one_line, surface, tool_button, tooltip};

/// A button with its name and its key on it.
fn named_button(
    ui: &mut Ui,
    action: &Action,
    keys: Keys<'_>,
    icon: Option<Icon>,
    [rest, ink]: [Color32; 2],
) -> Response {
    let key = keys.label(action);
    let name = one_line(ui, action.name, font::strong(), f32::INFINITY);
    let cap = one_line(ui, &key, font::tag(), f32::INFINITY);
    let lead = if icon.is_some() { 30.0 } else { 12.0 };
    let (rect, response) = ui
        .allocate_exact_size(vec2(lead + name.size().x + cap.size().x + 18.0, 32.0), Sense::CLICK);
    response
        .widget_info(|| WidgetInfo::selected(Role::Tab, true, rest == colour::LIT, action.name));
    surface(ui, &response, rest, rest == colour::ACCENT);
    icon.into_iter()
        .for_each(|icon| icon.paint(ui.painter(), rect.left_center() + vec2(17.0, 0.0), 16.0, ink));
    ui.painter().galley(
        rect.right_center() - vec2(cap.size().x + 10.0, cap.size().y / 2.0),
        cap,
        ink.gamma_multiply(0.6),
    );
    ui.painter().galley(rect.left_center() + vec2(lead, -name.size().y / 2.0), name, ink);
    tooltip(response, action.name, &key, action.help)
}

impl Editor {
    /// Returns where they end.
    pub(super) fn top_bars(&mut self, ui: &Ui, frame: Rect, shell: &mut Shell<'_>) -> f32 {
        let keys = shell.keys;
        let left = bar(ui, "project", (Align2::LEFT_TOP, frame.left_top()), |ui| {
            shell.menu_button(ui);
            if ui
                .add(
                    IconButton::action(icons::SAVE, &SAVE, keys)
                        .help("Writes every file that has changed."),
                )
                .clicked()
            {
                shell.ask(Request::Save { then: None });
            }
            for (icon, action, is_redo) in
                [(icons::UNDO, &actions::UNDO, false), (icons::REDO, &actions::REDO, true)]
            {
                let next = self.project.next_steps()[usize::from(is_redo)].map(String::from);
                let button = IconButton::action(icon, action, keys)
                    .help(next.as_deref().unwrap_or(action.help));
                if ui.add_enabled(next.is_some(), button).clicked() {
                    self.step(is_redo, shell.toasts);
                }
            }
        });
        let right = bar(ui, "play", (Align2::RIGHT_TOP, frame.right_top()), |ui| {
            self.shows_text ^= ui
                .add(IconButton::action(icons::FILE, &actions::TEXT, keys).on(self.shows_text))
                .clicked();
            let is_top_down = self.view.camera.is_top_down();
            if ui
                .add(IconButton::action(icons::TOP_DOWN, &actions::TOP_DOWN, keys).on(is_top_down))
                .clicked()
            {
                self.view.toggle_top_down();
            }
            if ui.add(IconButton::action(icons::TARGET, &actions::FIT, keys)).clicked() {
                (self.view.must_fit, self.map) = (true, Default::default());
            }
            divider(ui, 32.0);
            let icon =
                if self.is_starting_trial() { crate::editor::icons::BUSY } else { icons::PLAY };
            if named_button(ui, &actions::PLAY, keys, Some(icon), [colour::ACCENT, colour::INK])
                .clicked()
            {
                self.play_from_here(ui.ctx(), shell.toasts);
            }
        });
        let middle = frame
            .center()
            .x
            .clamp(left.right() + 140.0, (right.left() - 140.0).max(left.right() + 140.0));
        bar(ui, "pages", (Align2::CENTER_TOP, Pos2::new(middle, frame.top())), |ui| {
            let shown = self.page;
            for page in Page::ALL {
                let colours = if page == shown {
                    [colour::LIT, colour::ACCENT]
                } else {
                    [Color32::TRANSPARENT, colour::TEXT]
                };
                if named_button(ui, page.action(), keys, None, colours).clicked() {
                    self.page = page;
                }
            }
        });
        left.bottom()
    }

    pub(super) fn toolbar(&mut self, ui: &Ui, bottom: Pos2, keys: Keys<'_>) -> Rect {
        let in_hand = self.tool;
        bar(ui, "editing tools", (Align2::CENTER_BOTTOM, bottom), |ui| {
            for (index, group) in Tool::GROUPS.into_iter().enumerate() {
                if index > 0 {
                    divider(ui, 56.0);
                }
                for &tool in group {
                    let action = tool.action();
                    if tool_button(
                        ui,
                        (action, tool.icon(), action.name),
                        62.0,
                        tool == in_hand,
                        keys,
                    )
                    .clicked()
                    {
                        self.select_tool(tool);
                    }
                }
            }
        })
    }

    /// Returns the area that it covers.
    pub(super) fn hint(&self, ui: &Ui, free: Rect, keys: Keys<'_>) -> Rect {
        let words = match (self.page, &self.gesture, self.tool, self.selection) {
            (Page::Map, ..) => "Drag from a room to another to link them, or into space for a new one. Double-click opens it.".into(),
            (_, Some(Gesture::Paste), ..) => "Click to paste.".into(),
            (_, Some(Gesture::Wire { from, .. }), ..) => match self.project.files().room(&from.room).and_then(|it| it.wire_source(from.at)) {
                Some(kind) if !kind.is_way() => "End it on what it works, in any room. Hold Shift for the opposite effect.".into(),
                _ => "End it on a wall of any room, or in empty space for a new room.".into(),
            },
            (_, _, Tool::Select, Selection::Area(_)) => {
                format!("Drag to move it. Ctrl+C copies it, and {} clears it.", keys.label(&actions::DELETE))
            }
            (_, _, Tool::Select, _) => "Click or drag a thing, or drag over tiles. Double-click a door to go through.".into(),
            (_, _, Tool::Wire, _) => "Drag from a wall or a door, or from a lever, plate, chest or enemy.".into(),
            (_, _, tool, _) => tool.action().help.to_owned(),
        };
        let tile = self
            .pointer
            .filter(|_| self.page == Page::Room)
            .map(|pointer| self.view.ground(pointer));
        let area = Area::new(Id::unique("editing hint")).interactable(false).fade_in(false);
        let shown = area.pivot(Align2::CENTER_BOTTOM).fixed_pos(free.center_bottom()).show(
            ui.ctx(),
            |ui| {
                Frame::new()
                    .fill(colour::SUNKEN.gamma_multiply(0.75))
                    .corner_radius(7)
                    .inner_margin(vec2(9.0, 3.0))
                    .show(ui, |ui| {
                        ui.set_max_width(free.width() - 20.0);
                        ui.add(Label::new(muted(words).small()).wrap());
                    });
            },
        );
        if let Some(at) = tile {
            let text = format!("[{}, {}]", at.x, at.y);
            ui.painter().text(
                free.right_top(),
                Align2::RIGHT_TOP,
                text,
                font::code(),
                colour::FAINT,
            );
        }
        shown.response.rect
    }
}
