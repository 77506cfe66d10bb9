//! The choices of the tool in hand, and how to use it.

use eframe::egui::{Align, Align2, Layout, Pos2, Rect, Ui, vec2};
use turnkey_prison::{DoorKind, Prison, Role, RuleOption, Structure, Topic, Utility};

use super::catalogue::CONTROLS_HEIGHT;
use super::looks;
use super::picker::{CHIP_WIDTH, picker};
use crate::keys::Keys;
use crate::prison::tool::Tool;
use crate::prison::toolbox::{Demolition, Toolbox};
use crate::prison::{PrisonScreen, actions, words};
use crate::theme::font;
use crate::widgets::{
    check_box, key_cap, muted, panel, plural, scroll_within, segments, strong, tooltip,
};

const SPACING: f32 = 3.0;
/// The height of the margins, the title and the help.
const TRIMMINGS: f32 = 80.0;

impl PrisonScreen {
    /// Returns where it was drawn, if it was.
    pub(super) fn palette(
        &mut self,
        ui: &Ui,
        bottom_left: Pos2,
        height: f32,
        keys: Keys<'_>,
    ) -> Option<Rect> {
        let tool =
            Some(self.tools.tool()).filter(|tool| !matches!(tool, Tool::Inspect | Tool::Stamp))?;
        let action = tool.action();
        let shown = panel(ui, action.id, (Align2::LEFT_BOTTOM, bottom_left), 10, |ui| {
            ui.set_width(2.0 * CHIP_WIDTH + SPACING + 1.0);
            ui.spacing_mut().item_spacing = vec2(SPACING, SPACING);
            ui.horizontal(|ui| {
                ui.label(strong(action.name));
                if matches!(tool, Tool::Door | Tool::Furniture | Tool::Move) {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        key_cap(ui, &keys.label(&actions::ROTATE));
                        ui.label(muted("Rotate ").font(font::small()));
                    });
                }
            });
            ui.label(muted(action.help).font(font::small()));
            let has_pages = matches!(tool, Tool::Furniture | Tool::Fill | Tool::Paint);
            let height = height - TRIMMINGS - if has_pages { CONTROLS_HEIGHT } else { 0.0 };
            let wanted = scroll_within(height).show(ui, |ui| self.choices(ui, keys)).inner;
            // The palette grows upward, so these come last, where a longer page does not move them.
            match tool {
                Tool::Furniture => self.catalogues.objects.controls(ui, &self.prison),
                Tool::Fill | Tool::Paint => self.catalogues.rooms.controls(ui, &self.prison),
                _ => {}
            }
            wanted.into_iter().for_each(|topic| self.open_topic(topic));
        });
        Some(shown.response.rect)
    }

    /// Returns the topic of a locked choice that was clicked.
    fn choices(&mut self, ui: &mut Ui, keys: Keys<'_>) -> Option<Topic> {
        let (tools, prison) = (&mut self.tools, &*self.prison);
        let priced = prison.career().is_some();
        match tools.tool() {
            Tool::Floor => {
                picker(ui, priced, &mut tools.floor, prison.content().floors(), looks::floor);
            }
            Tool::Wall => walls(ui, tools, prison),
            Tool::Door => {
                let doors = DoorKind::ALL.iter().copied();
                return picker(ui, priced, &mut tools.door, doors, |it| looks::door(it, prison));
            }
            Tool::Furniture => {
                let shown = self.catalogues.objects.shown(prison, tools.object);
                say_if_none(ui, shown.len());
                return picker(ui, priced, &mut tools.object, shown, |it| {
                    looks::object(it, prison)
                });
            }
            Tool::Fill | Tool::Paint => {
                let shown = self.catalogues.rooms.shown(prison, tools.room);
                say_if_none(ui, shown.len());
                return picker(ui, priced, &mut tools.room, shown, |it| looks::room(it, prison));
            }
            Tool::Demolish => {
                let lines =
                    Utility::ALL.iter().filter(|_| prison.rules().has(RuleOption::Utilities));
                let all = [Demolition::KeepFloors, Demolition::Everything].into_iter();
                let all = all.chain(lines.copied().map(Demolition::Line));
                picker(ui, priced, &mut tools.demolition, all, looks::demolition);
            }
            Tool::People => return people(ui, tools, prison),
            Tool::Stairs if priced => {
                ui.label(format!("{} a flight", words::money(Structure::Stairs.price())));
            }
            Tool::Sector => self.sector_choices(ui),
            Tool::Guards => self.guard_choices(ui, keys),
            Tool::Plan => self.plan_choices(ui),
            Tool::Connect | Tool::Line(_) => return self.utility_choices(ui),
            _ => {}
        }
        None
    }
}

fn say_if_none(ui: &mut Ui, count: usize) {
    if count == 0 {
        ui.label("Nothing has those words.");
    }
}

fn walls(ui: &mut Ui, tools: &mut Toolbox, prison: &Prison) {
    let (priced, floor) = (prison.career().is_some(), tools.indoor_floor());
    picker(ui, priced, &mut tools.wall, prison.content().walls(), |it| {
        looks::wall(it, prison.rules())
    });
    let price =
        if priced { format!(", at {} a tile", words::money(floor.price())) } else { String::new() };
    let help = format!(
        "{}{price}, where there is no floor yet. The Floor tool chooses the material.",
        floor.def().label
    );
    let name = "Lay a floor inside";
    tooltip(check_box(ui, tools.lays_floor(), name), name, "", &help);
}

/// Prisoners can be added only in the sandbox, and researchers are offered only where there is research.
fn people(ui: &mut Ui, tools: &mut Toolbox, prison: &Prison) -> Option<Topic> {
    let is_career = prison.career().is_some();
    let is_of_use = |role: &Role| {
        prison.rules().has(RuleOption::Research)
            || prison.content().topics().all(|topic| topic.def().role != *role)
    };
    let staff = Role::STAFF.iter().copied().filter(is_of_use);
    let roles = (!is_career).then_some(Role::Prisoner).into_iter().chain(staff);
    let wanted = picker(ui, is_career, &mut tools.role, roles, |it| looks::person(it, prison));
    if tools.role == Role::Prisoner {
        segments(ui, &mut tools.batch, &[(1, "1"), (10, "10"), (100, "100"), (1000, "1,000")]);
    }
    let count = plural(prison.headcount(tools.role) as u64, &tools.role.to_string());
    ui.label(muted(format!("You have {count}.")).font(font::small()));
    wanted
}
