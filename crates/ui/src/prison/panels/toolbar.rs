//! The row of tools.

use eframe::egui::{
    Align2, Color32, Rangef, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2,
};

use crate::keys::Keys;
use crate::prison::PrisonScreen;
use crate::prison::tool::Tool;
use crate::theme::{colour, font};
use crate::widgets::{bar, divider, one_line, surface, tooltip};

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
                    if tool_button(ui, (tool, name), width, tool == in_hand, keys).clicked() {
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

fn tool_button(
    ui: &mut Ui,
    (tool, name): (Tool, &str),
    width: f32,
    on: bool,
    keys: Keys<'_>,
) -> Response {
    let (action, key) = (tool.action(), keys.label(tool.action()));
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, on, action.name));
    let ink = surface(ui, &response, Color32::TRANSPARENT, on);
    let painter = ui.painter_at(rect);
    tool.icon().paint(&painter, rect.center_top() + vec2(0.0, 21.0), 24.0, ink);
    let baseline = rect.center_bottom() - vec2(0.0, 5.0);
    painter.text(baseline, Align2::CENTER_BOTTOM, name, font::tag(), ink);
    let key_ink = if on { ink } else { colour::FAINT };
    painter.text(
        rect.min + vec2((width / 10.0).floor() - 1.0, 3.0),
        Align2::LEFT_TOP,
        &key,
        font::tag(),
        key_ink,
    );
    tooltip(response, action.name, &key, action.help)
}
