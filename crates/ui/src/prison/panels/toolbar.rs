//! The row of tools.

use eframe::egui::{Align2, Rangef, Rect, Ui, pos2};

use crate::keys::Keys;
use crate::prison::PrisonScreen;
use crate::prison::tool::Tool;
use crate::theme::font;
use crate::widgets::{bar, divider, one_line, tool_button};

const HEIGHT: f32 = 56.0;
/// A button's width where there is room.
const WIDEST: u8 = 70;
/// What the bar's margins and its dividers take.
const TRIMMINGS: f32 = 66.0;
/// From one button to the next.
const SPACING: f32 = 2.0;

impl PrisonScreen {
    /// Draws it in the middle of a span, and returns where.
    pub(super) fn toolbar(&mut self, ui: &Ui, span: Rangef, bottom: f32, keys: Keys<'_>) -> Rect {
        // Read once, or the frame of a click would show two tools lit.
        let in_hand = self.tools.tool().button();
        let rules = self.prison.rules();
        let tools: Vec<_> = Tool::all(rules).collect();
        let room = span.span() - TRIMMINGS - SPACING * tools.len() as f32;
        let is_cramped =
            tools.iter().map(|tool| name_width(ui, name(*tool, false))).sum::<f32>() > room;
        let usual = usual_width(ui, &tools, room, is_cramped);
        bar(ui, "tools", (Align2::CENTER_BOTTOM, pos2(span.center(), bottom)), |ui| {
            for (index, group) in Tool::groups(rules).enumerate() {
                if index > 0 {
                    divider(ui, HEIGHT);
                }
                for tool in group {
                    let name = name(tool, is_cramped);
                    let width = name_width(ui, name).max(usual);
                    if tool_button(
                        ui,
                        (tool.action(), tool.icon(), name),
                        width,
                        tool == in_hand,
                        keys,
                    )
                    .clicked()
                    {
                        self.tools.take(tool);
                    }
                }
            }
        })
    }
}

/// In a narrow window the buttons shrink alike, but none to less than its name.
fn usual_width(ui: &Ui, tools: &[Tool], room: f32, is_cramped: bool) -> f32 {
    let names: Vec<_> = tools.iter().map(|tool| name_width(ui, name(*tool, is_cramped))).collect();
    let fits = |usual: &f32| names.iter().map(|name| name.max(*usual)).sum::<f32>() <= room;
    (0..=WIDEST).rev().map(f32::from).find(fits).unwrap_or(0.0)
}

/// Where the whole names do not fit, each button has just its first word.
fn name(tool: Tool, is_cramped: bool) -> &'static str {
    let whole = tool.action().name;
    whole.split_once(' ').filter(|_| is_cramped).map_or(whole, |(first, _)| first)
}

fn name_width(ui: &Ui, name: &str) -> f32 {
    one_line(ui, name, font::tag(), f32::INFINITY).size().x.ceil() + 4.0
}
