//! The current grant, which is the career's tutorial.

use eframe::egui::{Align, Align2, Frame, Label, Layout, Ui, vec2};
use turnkey_prison::{DoorKind, Progress, RoomType, Unlock, WallMaterial};

use super::column::{Card, Contents, Drawn, FOLDED, Slot};
use super::{Page, SIDE_WIDTH, score};
use crate::prison::overlay::Theme;
use crate::prison::{PrisonScreen, Tool, icons as own, words};
use crate::theme::colour::{self, Signals};
use crate::theme::{Icon, font, icons};
use crate::widgets::{
    IconButton, Row, caption, grouped, muted, panel, scroll_whole_lines, small_icon,
};

const ENDLESS: &str = "Every grant is met. Each day that the prison lasts adds to the score.";

impl PrisonScreen {
    /// `None` if there is no grant to show. An endless career keeps its card after the last.
    pub(super) fn grant_contents(&self) -> Option<Contents> {
        let (met, career) = (self.report.latest()?.goals.0, self.prison.career()?);
        let state = usize::from(self.grant_hidden) + 2 * usize::from(self.shows_score);
        (met < career.grants().len() || career.scenario().def().endless).then_some([met, state])
    }

    pub(super) fn grant_card(&mut self, ui: &Ui, slot: Slot, signals: Signals) -> Option<Drawn> {
        let (report, scenario) = (self.report.latest()?, self.prison.career()?.scenario());
        let ((met, goals), score) = (report.goals.clone(), report.score.clone());
        let (grant, is_open) = (scenario.grants().get(met), !self.grant_hidden && !slot.gives_way);
        let (title, reward, stage) = match grant {
            Some(it) => (
                &it.title,
                words::money(it.reward),
                format!("Grant {} of {}", met + 1, scenario.grants().len()),
            ),
            None => (&scenario.def().label, String::new(), "No last day".to_owned()),
        };
        let advice = match grant {
            None => ENDLESS,
            Some(_) if self.pace.paused && goals.iter().all(Progress::is_met) => {
                "All met. It is paid once the clock runs."
            }
            Some(grant) => &grant.text,
        };
        let shown = panel(ui, "grant", (Align2::RIGHT_TOP, slot.space.right_top()), 5, |ui| {
            ui.set_width(SIDE_WIDTH + 14.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            if ui.add(Row::new(own::STAR, title).tint(colour::ACCENT).remark(&reward)).clicked() {
                self.grant_hidden = is_open;
                self.column.front = if is_open { Card::default() } else { Card::Grant };
            }
            if !is_open {
                return 0.0;
            }
            scroll_whole_lines(ui, slot.space.height() - FOLDED, |ui| {
                Frame::new().inner_margin(vec2(9.0, 3.0)).show(ui, |ui| {
                    ui.spacing_mut().item_spacing = vec2(2.0, 3.0);
                    let (size, from_right) =
                        (vec2(ui.available_width(), 18.0), Layout::right_to_left(Align::Center));
                    ui.allocate_ui_with_layout(size, from_right, |ui| {
                        self.score_button(ui, &score);
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                            caption(ui, &stage)
                        });
                    });
                    if self.shows_score {
                        score::parts(ui, &score, signals);
                        ui.separator();
                    }
                    self.deadline(ui);
                    goals.iter().for_each(|goal| self.goal(ui, goal, signals));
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
                let count = format!(
                    "{}/{}",
                    grouped(goal.have.min(goal.want) as u64),
                    grouped(goal.want as u64)
                );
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
        let wanted = goal
            .room
            .map(Unlock::Room)
            .or(goal.object.map(Unlock::Object))
            .or(goal.role.map(Unlock::Role));
        if let Some(topic) = goal.topic.or_else(|| self.prison.lock_on(wanted?)) {
            if button(ui, own::FLASK, &format!("See the topic {}", topic.def().label)) {
                self.open_topic(topic);
            }
        } else if let Some(kind) = goal.room {
            self.room_buttons(ui, kind);
        } else if let Some(kind) = goal.object {
            if super::furniture_button(ui, kind, &format!("Place {}", kind.with_article()))
                .clicked()
            {
                self.hand_over(Unlock::Object(kind));
            }
        } else if let Some(role) = goal.role {
            if self.hands_over(ui, Tool::People, &format!("Take on {}", words::a(role))) {
                self.tools.role = role;
            }
        } else if goal.is_research {
            if button(ui, own::FLASK, "See the topics") {
                self.open(Page::Research);
            }
        } else if goal.is_reform {
            if button(ui, own::BOOK, "See the courses and parole") {
                self.open(Page::Reform);
            }
        } else if goal.is_repair {
            if button(ui, own::SPANNER, "See the repairs") {
                self.open(Page::Money);
            }
        } else if goal.is_supply {
            self.hands_over(ui, Tool::Connect, "Connect what goes without");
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
