//! The row of tools.

use eframe::egui::{Align2, Color32, Response, Role, Sense, Ui, WidgetInfo, vec2};

use crate::keys::Keys;
use crate::prison::PrisonScreen;
use crate::prison::tool::Tool;
use crate::theme::{colour, font};
use crate::widgets::{divider, surface, tooltip};

const HEIGHT: f32 = 56.0;

impl PrisonScreen {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, keys: Keys<'_>) {
        // Read once, or the frame of a click would show two tools lit.
        let in_hand = self.tools.tool();
        for (index, group) in Tool::GROUPS.iter().enumerate() {
            if index > 0 {
                divider(ui, HEIGHT);
            }
            for &tool in *group {
                if tool_button(ui, tool, tool == in_hand, keys).clicked() {
                    self.tools.take(tool);
                }
            }
        }
    }
}

fn tool_button(ui: &mut Ui, tool: Tool, on: bool, keys: Keys<'_>) -> Response {
    let (action, key) = (tool.action(), keys.label(tool.action()));
    // In a narrow window the tools give way to the panels beside them.
    let width =
        ((ui.content_rect().width() - 340.0) / Tool::all().count() as f32).min(70.0).floor();
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, on, action.name));
    let ink = surface(ui, &response, Color32::TRANSPARENT, on);
    let painter = ui.painter_at(rect);
    tool.icon().paint(&painter, rect.center_top() + vec2(0.0, 21.0), 24.0, ink);
    let baseline = rect.center_bottom() - vec2(0.0, 5.0);
    painter.text(baseline, Align2::CENTER_BOTTOM, action.name, font::tag(), ink);
    let key_ink = if on { ink } else { colour::FAINT };
    painter.text(rect.min + vec2(6.0, 4.0), Align2::LEFT_TOP, &key, font::tag(), key_ink);
    tooltip(response, action.name, &key, action.help)
}
