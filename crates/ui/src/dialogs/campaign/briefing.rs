//! What a scenario is about, what it asks for, and how it is lost.

use eframe::egui::{
    Align, Align2, Label, Layout, Rect, RichText, Sense, TextureHandle, Ui, Vec2, vec2,
};
use turnkey_prison::{Career, Difficulty, Scenario, Terms, Tick};

use super::super::difficulty;
use crate::scores::Best;
use crate::theme::{RADIUS, colour, font, icons};
use crate::widgets::{caption, marked, muted, picture, plural, tooltip};

/// The width of the map, and of the column under it.
const SIDE_WIDTH: f32 = 240.0;
/// The height that is left under the map, which is enough for fourteen goals.
const GOALS_HEIGHT: f32 = 200.0;

pub(super) fn show(
    ui: &mut Ui,
    scenario: Scenario,
    difficulty: Difficulty,
    best: Option<Best>,
    preview: Option<&TextureHandle>,
) {
    let picture = vec2(SIDE_WIDTH, (ui.available_height() - GOALS_HEIGHT).clamp(110.0, 190.0));
    ui.horizontal_top(|ui| {
        let words = vec2(ui.available_width() - SIDE_WIDTH - 12.0, picture.y);
        ui.allocate_ui_with_layout(words, Layout::top_down(Align::Min), |ui| {
            ui.set_min_size(words);
            introduction(ui, scenario, best);
        });
        map(ui, picture, preview);
    });
    ui.add_space(4.0);
    ui.horizontal_top(|ui| {
        let column = Layout::top_down(Align::Min);
        let goals_size = vec2(ui.available_width() - SIDE_WIDTH - 12.0, 0.0);
        ui.allocate_ui_with_layout(goals_size, column, |ui| {
            ui.set_min_size(goals_size);
            goals(ui, scenario);
        });
        ui.allocate_ui_with_layout(vec2(SIDE_WIDTH, 0.0), column, |ui| {
            losses(ui, scenario, difficulty)
        });
    });
}

fn introduction(ui: &mut Ui, scenario: Scenario, best: Option<Best>) {
    let def = scenario.def();
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.label(RichText::new(&def.label).font(font::display(24.0)).color(colour::TEXT));
    ui.label(&def.purpose);
    let land = scenario.plot().map_or([def.size.x, def.size.y], |it| [it.width(), it.height()]);
    let size =
        format!("{} × {} tiles to build on, and {}", land[0], land[1], plural(def.levels, "level"));
    ui.label(muted(size).font(font::small()));
    if let Some(best) = best {
        let on = difficulty::label(best.difficulty).to_lowercase();
        marked(ui, icons::CUP, colour::CAUTION, format!("Best score: {}, on {on}", best.written()));
    }
}

fn map(ui: &mut Ui, size: Vec2, preview: Option<&TextureHandle>) {
    let (frame, _) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().rect_filled(frame, RADIUS, colour::SUNKEN);
    if let Some(texture) = preview {
        let size = texture.resolution_vec2();
        let fitted = size * (frame.shrink(5.0).size() / size).min_elem();
        picture(ui, texture.id(), Rect::from_center_size(frame.center(), fitted));
    }
}

/// The grants' titles in two columns. Each has its text as a tooltip.
fn goals(ui: &mut Ui, scenario: Scenario) {
    let grants: Vec<_> = scenario.grants().iter().zip(1..).collect();
    ui.spacing_mut().item_spacing.y = 4.0;
    caption(ui, if scenario.def().endless { "Milestones" } else { "Goals, in order" });
    if grants.is_empty() {
        ui.label(muted("Last as long as you can."));
        return;
    }
    ui.columns(2, |columns| {
        for (ui, share) in columns.iter_mut().zip(grants.chunks(grants.len().div_ceil(2))) {
            for (grant, number) in share {
                let row = ui.horizontal_top(|ui| {
                    ui.spacing_mut().item_spacing.x = 4.0;
                    let (slot, _) = ui.allocate_exact_size(vec2(18.0, 17.0), Sense::hover());
                    let align = Align2::LEFT_CENTER;
                    ui.painter().text(
                        slot.left_center(),
                        align,
                        number,
                        font::tag(),
                        colour::FAINT,
                    );
                    ui.add(Label::new(&grant.title).wrap())
                });
                tooltip(row.inner, &grant.title, "", &grant.text);
            }
        }
    });
}

fn losses(ui: &mut Ui, scenario: Scenario, difficulty: Difficulty) {
    let def = scenario.def();
    let count = |limit: u32, one: &str, many: &str| match limit {
        1 => format!("A prisoner {one}"),
        _ => format!("{limit} prisoners {many}"),
    };
    ui.spacing_mut().item_spacing.y = 4.0;
    caption(ui, "You lose if");
    let last_day = Terms::of(scenario, difficulty).last_day;
    let ways = last_day.map(|day| format!("It is not won by day {day}")).into_iter().chain([
        count(def.escapes, "escapes", "escape"),
        count(def.deaths, "dies", "die"),
        format!("You are in debt for {}", plural(Career::GRACE / Tick::DAY, "day")),
    ]);
    ways.for_each(|way| marked(ui, icons::BARRED, colour::FAINT, way));
}
