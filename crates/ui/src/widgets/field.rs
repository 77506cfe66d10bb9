//! Lines to type in.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Context, Id, Margin, Response, TextEdit, Ui};

/// A line to type in, across the width that is left.
pub(crate) fn field(ui: &mut Ui, text: &mut String, hint: &'static str) -> Response {
    let edit = TextEdit::singleline(text).hint_text(hint).margin(Margin::symmetric(10, 8));
    ui.add(edit.desired_width(f32::INFINITY))
}

/// A [`field`] that takes the keyboard when `is_due`, which it clears. Typing then replaces its text.
pub(crate) fn focused_field(ui: &mut Ui, text: &mut String, hint: &'static str, is_due: &mut bool) {
    let response = field(ui, text, hint);
    if !ui.is_sizing_pass() && std::mem::take(is_due) {
        response.request_focus();
        select_all(ui.ctx(), response.id, text);
    }
}

/// Makes the next thing that is typed into a field replace its text.
pub(crate) fn select_all(ctx: &Context, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(ctx, id);
    ctx.request_repaint();
}
