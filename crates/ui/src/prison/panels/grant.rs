//! The current grant, which is the career's tutorial.

use eframe::egui::{Align, Align2, Frame, Label, Layout, Ui, vec2};
use turnkey_prison::{DoorKind, Progress, RoomType, WallMaterial};

use super::SIDE_WIDTH;
use super::column::{Card, Contents, Drawn, FOLDED, Slot};
use crate::prison::overlay::Theme;
use crate::prison::{PrisonScreen, Tool, icons as own, words};
use crate::theme::colour::{self, Signals};
use crate::theme::{Icon, font, icons};
use crate::widgets::{IconButton, Row, caption, muted, panel, scroll_whole_lines, small_icon};

impl PrisonScreen {
    /// `None` if there is no grant to show.
    pub(super) fn grant_contents(&self) -> Option<Contents> {
        let met = self.report.latest()?.goals.0;
        self.prison.career()?.grants().get(met)?;
        Some([met, self.grant_hidden.into()])
    }

    pub(super) fn grant_card(&mut self, ui: &Ui, slot: Slot, signals: Signals) -> Option<Drawn> {
        let (met, goals) = self.report.latest()?.goals.clone();
        let grants = self.prison.career()?.grants();
        let grant = grants.get(met)?;
        let is_open = !self.grant_hidden && !slot.gives_way;
        let shown = panel(ui, "grant", (Align2::RIGHT_TOP, slot.space.right_top()), 5, |ui| {
            ui.set_width(SIDE_WIDTH + 14.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            let reward = words::money(grant.reward);
            let header = Row::new(own::STAR, &grant.title).tint(colour::ACCENT).remark(&reward);
            if ui.add(header).clicked() {
                self.grant_hidden = is_open;
                self.column.front = if is_open { Card::default() } else { Card::Grant };
            }
            if !is_open {
                return 0.0;
            }
            scroll_whole_lines(ui, slot.space.height() - FOLDED, |ui| {
                Frame::new().inner_margin(vec2(9.0, 3.0)).show(ui, |ui| {
                    ui.spacing_mut().item_spacing = vec2(2.0, 3.0);
                    caption(ui, &format!("Grant {} of {}", met + 1, grants.len()));
                    goals.iter().for_each(|goal| self.goal(ui, goal, signals));
                    let is_met = goals.iter().all(Progress::is_met);
                    let advice = if is_met && self.pace.paused {
                        "All met. It is paid once the clock runs."
                    } else {
                        &grant.text
                    };
                    ui.add_space(2.0);
                    ui.label(muted(advice));
                    ui.add_space(2.0);
                });
            })
        });
        Some(Drawn { rect: shown.response.rect, overflow: shown.inner })
    }

    fn goal(&mut self, ui: &mut Ui, goal: &Progress, signals: Signals) {
        let size = vec2(ui.available_width(), 32.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            if !goal.is_met() {
                self.goal_buttons(ui, goal);
            }
            if goal.want > 1 {
                ui.add_space(4.0);
                let count = format!("{}/{}", goal.have.min(goal.want), goal.want);
                ui.label(muted(count).font(font::tag()));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                match goal.is_met() {
                    true => small_icon(ui, icons::TICK, signals.good),
                    false => small_icon(ui, own::OPEN_GOAL, colour::FAINT),
                }
                ui.add_space(4.0);
                ui.add(Label::new(&goal.label).wrap());
            });
        });
    }

    /// Buttons, added from the right, that hand over the tools for a goal.
    fn goal_buttons(&mut self, ui: &mut Ui, goal: &Progress) {
        if let Some(kind) = goal.room {
            self.room_buttons(ui, kind);
        } else if let Some(kind) = goal.object {
            if super::furniture_button(ui, kind, &format!("Place a {kind}")).clicked() {
                self.tools.object = kind;
                self.tools.take(Tool::Furniture);
            }
        } else if let Some(role) = goal.role {
            if self.hands_over(ui, Tool::People, &format!("Take on a {}", role.name())) {
                self.tools.role = role;
            }
        } else if goal.is_security {
            if button(ui, own::LAYERS, "Show what is open") {
                self.overlay.show(Theme::Security);
            }
            if self.hands_over(ui, Tool::Door, "Put a staff door in it") {
                self.tools.door = DoorKind::Staff;
            }
            if self.hands_over(ui, Tool::Wall, "Drag a fence") {
                self.tools.wall = WallMaterial::all().find(|it| it.def().fence).unwrap_or_default();
            }
        }
    }

    /// Once the room is painted, the button that paints it leads to it.
    fn room_buttons(&mut self, ui: &mut Ui, kind: RoomType) {
        let begun = self.rooms.all().iter().find(|it| !it.is_valid && it.room.kind == kind);
        let (tool, verb) =
            if kind.def().indoor { (Tool::Fill, "Fill") } else { (Tool::Paint, "Paint") };
        if let Some(at) = begun.map(|entry| entry.room.at) {
            if button(ui, icons::TARGET, &format!("See what the {kind} lacks")) {
                self.visit(at);
            }
        } else if self.hands_over(ui, tool, &format!("{verb} it as {kind}")) {
            self.tools.room = kind;
        }
        if kind.def().indoor {
            if self.hands_over(ui, Tool::Door, &format!("Give the {kind} a door")) {
                self.tools.door = kind.def().door;
            }
            if self.hands_over(ui, Tool::Wall, &format!("Wall in the {kind}")) {
                self.tools.wall = WallMaterial::default();
            }
        }
    }

    /// A button that takes a tool. Returns whether it was clicked.
    fn hands_over(&mut self, ui: &mut Ui, tool: Tool, name: &str) -> bool {
        let clicked = button(ui, tool.icon(), name);
        if clicked {
            self.tools.take(tool);
        }
        clicked
    }
}

fn button(ui: &mut Ui, icon: Icon, name: &str) -> bool {
    ui.add(IconButton::new(icon, name).raised()).clicked()
}
