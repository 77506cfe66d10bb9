//! Rows of a form, and the menus in them.

use eframe::egui::{
    Align, Align2, Color32, Id, Key, Label, Layout, Popup, PopupCloseBehavior, Response, Role,
    Sense, Ui, Vec2, WidgetInfo, vec2,
};

use crate::theme::{colour, font, icons};
use crate::widgets::{
    focused_field, model_thumbnail, muted, one_line, scroll_within, surface, tooltip,
};

const LABEL_WIDTH: f32 = 82.0;
pub(super) const HEIGHT: f32 = 27.0;

pub(crate) type Picture = Option<std::sync::Arc<turnkey_files::model::Model>>;

/// One line of a menu.
#[derive(Default)]
pub(crate) struct Offer {
    /// What choosing it gives.
    pub(crate) value: String,
    pub(crate) text: String,
    pub(crate) remark: &'static str,
    pub(crate) picture: Picture,
}

impl Offer {
    pub(crate) fn new(value: &str) -> Self {
        Self { value: value.into(), text: value.into(), ..Self::default() }
    }
}

/// A name with its tooltip, and controls beside it. They are given the name's id, to be labelled by.
pub(crate) fn labelled(
    ui: &mut Ui,
    label: &str,
    key: &str,
    help: &str,
    controls: impl FnOnce(&mut Ui, Id),
) {
    let width = LABEL_WIDTH.max(ui.available_width() * 0.26);
    ui.horizontal_top(|ui| {
        let name = ui.allocate_ui_with_layout(
            vec2(width, HEIGHT),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_min_width(width);
                ui.add(Label::new(muted(label)).truncate())
            },
        );
        let id = name.inner.id;
        if !help.is_empty() {
            tooltip(name.inner, label, key, help);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            controls(ui, id);
        });
    });
}

pub(crate) fn row(ui: &mut Ui, label: &str, help: &str, controls: impl FnOnce(&mut Ui)) {
    labelled(ui, label, "", help, |ui, _| controls(ui));
}

/// A picture and some words on a surface, across the width that is left.
pub(super) fn plate(
    ui: &mut Ui,
    name: &str,
    (text, remark): (&str, &str),
    picture: &Picture,
    [rest, ink]: [Color32; 2],
) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    if !ui.is_rect_visible(rect) {
        return response;
    }
    surface(ui, &response, rest, false);
    let mut start = rect.left_center() + vec2(8.0, 0.0);
    if let Some(model) = picture {
        model_thumbnail(
            ui,
            model,
            Align2::LEFT_CENTER.anchor_size(start - vec2(3.0, 0.0), Vec2::splat(22.0)),
        );
        start.x += 24.0;
    }
    let remark = ui.painter().text(
        rect.right_center() - vec2(8.0, 0.0),
        Align2::RIGHT_CENTER,
        remark,
        font::small(),
        colour::FAINT,
    );
    let text = one_line(ui, text, font::body(), remark.left() - start.x - 14.0);
    ui.painter().galley(start - vec2(0.0, text.size().y / 2.0), text, ink);
    response
}

/// A button that opens a menu.
pub(crate) struct Menu<'a> {
    pub(crate) name: &'a str,
    /// What the button shows.
    pub(crate) text: &'a str,
    pub(crate) picture: Picture,
    /// Whether that is only a default or an invitation.
    pub(crate) is_faint: bool,
    /// The hint of a field in which the author can type a value of their own, unless it is empty.
    pub(crate) own: &'static str,
}

impl Menu<'_> {
    /// Returns the value that was chosen or typed. The offers are made only while it is open.
    pub(crate) fn show(self, ui: &mut Ui, offers: impl FnOnce() -> Vec<Offer>) -> Option<String> {
        let ink = if self.is_faint { colour::FAINT } else { colour::TEXT };
        let button = plate(ui, self.name, (self.text, ""), &self.picture, [colour::RAISED, ink]);
        icons::DOWN.paint(
            ui.painter(),
            button.rect.right_center() - vec2(12.0, 0.0),
            13.0,
            colour::MUTED,
        );
        let memory = button.id.with("typed");
        if button.clicked() {
            ui.data_mut(|data| data.insert_temp(memory, (String::new(), true)));
        }
        let popup = Popup::from_toggle_button_response(&button)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let chosen = popup.show(|ui| {
            ui.set_width(button.rect.width().clamp(200.0, 260.0));
            ui.spacing_mut().item_spacing.y = 1.0;
            let (mut typed, mut is_due): (String, bool) =
                ui.data(|data| data.get_temp(memory)).unwrap_or_default();
            if !self.own.is_empty() {
                focused_field(ui, &mut typed, self.own, &mut is_due);
                ui.add_space(4.0);
            }
            ui.data_mut(|data| data.insert_temp(memory, (typed.clone(), is_due)));
            let (typed, mut offers) = (typed.trim(), offers());
            offers.retain(|offer| offer.text.to_lowercase().contains(&typed.to_lowercase()));
            if !typed.is_empty() && offers.iter().all(|offer| offer.text != typed) {
                offers.insert(0, Offer { remark: "new", ..Offer::new(typed) });
            }
            let is_entered = !typed.is_empty() && ui.input(|input| input.key_pressed(Key::Enter));
            let mut chosen = offers
                .iter()
                .find(|offer| is_entered && offer.text == typed)
                .map(|offer| offer.value.clone());
            scroll_within(250.0).show(ui, |ui| {
                for Offer { value, text, remark, picture } in &offers {
                    if plate(
                        ui,
                        text,
                        (text, remark),
                        picture,
                        [Color32::TRANSPARENT, colour::TEXT],
                    )
                    .clicked()
                    {
                        chosen = Some(value.clone());
                    }
                }
                if offers.is_empty() && self.own.is_empty() {
                    ui.label(muted("There is none yet."));
                }
            });
            chosen
        });
        chosen?.inner.inspect(|_| Popup::close_all(ui.ctx()))
    }
}

/// A menu of some words. Returns the place of the one that was chosen.
pub(crate) fn choose(ui: &mut Ui, name: &str, text: &str, choices: &[String]) -> Option<usize> {
    let menu = Menu { name, text, picture: None, is_faint: false, own: "" };
    let chosen = menu.show(ui, || choices.iter().map(|choice| Offer::new(choice)).collect())?;
    choices.iter().position(|choice| *choice == chosen)
}
