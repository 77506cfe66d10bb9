//! Things to click.

use eframe::egui::{
    Align2, Color32, CursorIcon, FontId, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    Widget, WidgetInfo, vec2,
};

use super::text::{one_line, tooltip};
use crate::keys::{Action, Keys};
use crate::theme::{Icon, RADIUS, colour, font};

/// A button with words on it.
pub(crate) struct Button<'a> {
    text: &'a str,
    primary: bool,
}

/// A square button whose name and key are in its tooltip.
pub(crate) struct IconButton<'a> {
    icon: Icon,
    name: &'a str,
    help: &'a str,
    key: String,
    rest: Color32,
    on: bool,
}

/// A button as wide as its menu or list: an icon, a name, and a remark on the right.
pub(crate) struct Row<'a> {
    icon: Icon,
    tint: Option<Color32>,
    text: &'a str,
    remark: &'a str,
    font: FontId,
    height: f32,
    on: bool,
}

/// Paints a control's background, `rest` unless it is hovered or on, and returns the colour for
/// whatever goes on top.
pub(crate) fn surface(ui: &Ui, response: &Response, rest: Color32, on: bool) -> Color32 {
    let hovered = response.hovered() && response.enabled();
    let fill = match (on, hovered) {
        (true, true) => colour::ACCENT.lerp_to_gamma(Color32::WHITE, 0.18),
        (true, false) => colour::ACCENT,
        (false, true) => colour::HOVERED,
        (false, false) => rest,
    };
    let focus = if response.has_focus() { Stroke::new(1.5, colour::TEXT) } else { Stroke::NONE };
    ui.painter().rect(response.rect, RADIUS, fill, focus, StrokeKind::Inside);
    if hovered {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    if on { colour::INK } else { colour::TEXT }
}

impl<'a> Button<'a> {
    /// An ordinary button.
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, primary: false }
    }

    /// The button that the player most likely wants.
    pub(crate) fn primary(text: &'a str) -> Self {
        Self { text, primary: true }
    }
}

impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let text = one_line(ui, self.text, font::strong(), f32::INFINITY);
        let size = vec2((text.size().x + 32.0).max(84.0), 34.0);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), self.text));
        let ink = surface(ui, &response, colour::RAISED, self.primary);
        ui.painter().galley(rect.center() - text.size() / 2.0, text, ink);
        response
    }
}

impl<'a> IconButton<'a> {
    /// A button for something that has no key.
    pub(crate) fn new(icon: Icon, name: &'a str) -> Self {
        Self { icon, name, help: "", key: String::new(), rest: Color32::TRANSPARENT, on: false }
    }

    /// A button that does what the action's key does.
    pub(crate) fn action(icon: Icon, action: &Action, keys: Keys<'_>) -> Self {
        Self::new(icon, action.name).help(action.help).key(keys.label(action))
    }

    /// Adds a sentence to the tooltip.
    pub(crate) fn help(self, help: &'a str) -> Self {
        Self { help, ..self }
    }

    /// Names a key in the tooltip.
    pub(crate) fn key(self, key: impl Into<String>) -> Self {
        Self { key: key.into(), ..self }
    }

    /// Gives it a background, for where it stands alone.
    pub(crate) fn raised(self) -> Self {
        Self { rest: colour::RAISED, ..self }
    }

    /// Highlights it.
    pub(crate) fn on(self, on: bool) -> Self {
        Self { on, ..self }
    }
}

impl Widget for IconButton<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        // It takes no focus, or Space and the arrows would work it as well as the game.
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(32.0), Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, ui.is_enabled(), self.on, self.name)
        });
        // A solid highlight is kept for the tool in hand.
        surface(ui, &response, if self.on { colour::LIT } else { self.rest }, false);
        let ink = if self.on { colour::ACCENT } else { colour::TEXT };
        self.icon.paint(ui.painter(), rect.center(), 18.0, ink);
        tooltip(response, self.name, &self.key, self.help)
    }
}

impl<'a> Row<'a> {
    /// A line of a list.
    pub(crate) fn new(icon: Icon, text: &'a str) -> Self {
        Self { icon, tint: None, text, remark: "", font: font::strong(), height: 32.0, on: false }
    }

    /// An entry of a menu.
    pub(crate) fn large(icon: Icon, text: &'a str) -> Self {
        Self { font: font::menu(), height: 40.0, ..Self::new(icon, text) }
    }

    /// Adds faint words on the right.
    pub(crate) fn remark(self, remark: &'a str) -> Self {
        Self { remark, ..self }
    }

    /// Gives it another height.
    pub(crate) fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Sets its name in ordinary type.
    pub(crate) fn plain(self) -> Self {
        Self { font: font::body(), ..self }
    }

    /// Colours the icon.
    pub(crate) fn tint(self, tint: Color32) -> Self {
        Self { tint: Some(tint), ..self }
    }

    /// Highlights it.
    pub(crate) fn on(self, on: bool) -> Self {
        Self { on, ..self }
    }
}

impl Widget for Row<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let size = vec2(ui.available_width(), self.height);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), self.text));
        let ink = surface(ui, &response, Color32::TRANSPARENT, self.on);
        let unless_on = |colour| if self.on { ink } else { colour };
        let (painter, inner) = (ui.painter(), rect.shrink2(vec2(self.height * 0.3, 0.0)));
        let icon_size = self.height / 2.0;
        let icon_centre = inner.left_center() + vec2(icon_size / 2.0, 0.0);
        let tint = unless_on(self.tint.unwrap_or(colour::MUTED));
        self.icon.paint(painter, icon_centre, icon_size, tint);

        let remark = one_line(ui, self.remark, font::small(), inner.width() * 0.61);
        let remark_rect = Align2::RIGHT_CENTER.anchor_size(inner.right_center(), remark.size());
        painter.galley(remark_rect.min, remark, unless_on(colour::FAINT));

        let start = icon_centre + vec2(icon_size / 2.0 + 10.0, 0.0);
        let text = one_line(ui, self.text, self.font, remark_rect.left() - start.x - 8.0);
        let is_cut = text.elided;
        painter.galley(start - vec2(0.0, text.size().y / 2.0), text, ink);
        if is_cut { response.on_hover_text(self.text) } else { response }
    }
}

/// A tool of a toolbar, with its icon, its name and its key.
pub(crate) fn tool_button(
    ui: &mut Ui,
    (action, icon, name): (&Action, Icon, &str),
    width: f32,
    on: bool,
    keys: Keys<'_>,
) -> Response {
    let key = keys.label(action);
    let (rect, response) = ui.allocate_exact_size(vec2(width, 56.0), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, on, action.name));
    let ink = surface(ui, &response, Color32::TRANSPARENT, on);
    let painter = ui.painter_at(rect);
    icon.paint(&painter, rect.center_top() + vec2(0.0, 21.0), 24.0, ink);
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
