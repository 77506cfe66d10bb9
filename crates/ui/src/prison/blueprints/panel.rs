//! The panel of the stamp tool.

use eframe::egui::{
    Align, Align2, Key, Label, Layout, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2,
};
use turnkey_files::blueprint::Library;

use super::looks::{BIN_ICON, COPY_ICON, MIRROR, MIRROR_ICON, STAMP};
use super::shelf::{Card, Shelf, library};
use super::{Held, Origin};
use crate::keys::struck;
use crate::prison::{PrisonScreen, Tool, actions};
use crate::screen::Shell;
use crate::theme::{colour, font, icons};
use crate::widgets::{
    Button, IconButton, choice_surface, field, muted, one_line, panel, picture, scroll_within,
    strong, tooltip,
};

const CARD: f32 = 85.0;
const SPACING: f32 = 3.0;
const WIDTH: f32 = 3.0 * CARD + 2.0 * SPACING + 1.0;
/// The panel's margins and edges, above and below.
const RIM: f32 = 26.0;

impl PrisonScreen {
    /// Returns where it was drawn, if it was.
    pub(in crate::prison) fn blueprint_panel(
        &mut self,
        ui: &Ui,
        bottom_left: Pos2,
        height: f32,
        shell: &mut Shell<'_>,
    ) -> Option<Rect> {
        if self.tools.tool() != Tool::Stamp {
            self.shelf.forget();
            return None;
        }
        let (library, shelf, held) = (library(shell.saves), &mut self.shelf, &mut self.tools.held);
        let shown = panel(ui, STAMP.id, (Align2::LEFT_BOTTOM, bottom_left), 10, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing = vec2(SPACING, SPACING);
            ui.allocate_ui_with_layout(
                vec2(WIDTH, 32.0),
                Layout::left_to_right(Align::Center),
                |ui| {
                    ui.label(strong(STAMP.name));
                    if let Some(held) = held {
                        let layout = Layout::right_to_left(Align::Center);
                        ui.with_layout(layout, |ui| buttons(ui, held, shelf, &library, shell));
                    }
                },
            );
            ui.label(muted(STAMP.help).font(font::small()));
            if let Some(held) = held.as_mut().filter(|held| held.origin == Origin::Clipboard)
                && name_row(ui, &mut shelf.name)
            {
                shelf.save(held, &library, shell.toasts);
            }
            if shelf.deleted.last().is_some_and(|last| deleted_row(ui, last.name())) {
                shelf.restore(shell.toasts);
            }
            let height = (height - ui.min_rect().height() - RIM).clamp(CARD, 4.5 * CARD);
            let cards = shelf.cards(ui.ctx(), &library);
            scroll_within(height)
                .show(ui, |ui| ui.horizontal_wrapped(|ui| choose(ui, cards, held)));
        });
        Some(shown.response.rect)
    }
}

/// From the right.
fn buttons(
    ui: &mut Ui,
    held: &mut Held,
    shelf: &mut Shelf,
    library: &Library,
    shell: &mut Shell<'_>,
) {
    if ui.add(IconButton::action(MIRROR_ICON, &MIRROR, shell.keys)).clicked() {
        held.mirror();
    }
    if ui.add(IconButton::action(icons::TURN_RIGHT, &actions::ROTATE, shell.keys)).clicked() {
        held.turn();
    }
    let share = IconButton::new(COPY_ICON, "Copy as text").help("To paste into a chat or a file.");
    if ui.add(share).clicked() {
        held.copy_as_text(ui.ctx(), shell.toasts);
    }
    let link =
        IconButton::new(icons::LINK, "Copy a link").help("Whoever opens it gets this blueprint.");
    if let Some(page) = shell.page
        && ui.add(link).clicked()
    {
        held.copy_as_link(page, shell.toasts);
    }
    let delete = IconButton::new(BIN_ICON, "Delete").help("You can bring it back.");
    if matches!(held.origin, Origin::Library(_)) && ui.add(delete).clicked() {
        shelf.delete(held, library, shell.toasts);
    }
}

/// Returns whether the player asks to save.
fn name_row(ui: &mut Ui, name: &mut String) -> bool {
    let row =
        ui.allocate_ui_with_layout(vec2(WIDTH, 34.0), Layout::right_to_left(Align::Center), |ui| {
            let clicked = ui.add_enabled(!name.trim().is_empty(), Button::new("Keep")).clicked();
            let entered =
                field(ui, name, "Name it to keep it").lost_focus() && struck(ui.ctx(), Key::Enter);
            (clicked || entered) && !name.trim().is_empty()
        });
    row.inner
}

/// Returns whether the player wants it back.
fn deleted_row(ui: &mut Ui, name: &str) -> bool {
    let row = ui.horizontal(|ui| {
        let clicked = ui.add(IconButton::new(icons::UNDO, "Bring back").raised()).clicked();
        ui.add(Label::new(muted(format!("Deleted “{name}”"))).truncate());
        clicked
    });
    row.inner
}

fn choose(ui: &mut Ui, cards: &[Card], held: &mut Option<Held>) {
    for card in cards {
        let is_held = held.as_ref().is_some_and(|held| held.origin == card.origin);
        let help = match &card.entry.blueprint {
            Ok(it) => format!("{} × {} tiles.", it.rect().width(), it.rect().height()),
            Err(fault) => fault.to_string(),
        };
        if tooltip(show_card(ui, card, is_held), &card.entry.name, "", &help).clicked()
            && let Ok(blueprint) = card.entry.blueprint.clone()
        {
            *held = Some(Held { blueprint, origin: card.origin.clone() });
        }
    }
}

fn show_card(ui: &mut Ui, card: &Card, on: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(CARD, CARD), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, on, &card.entry.name));
    let ink = choice_surface(ui, &response, on);
    let frame = rect.shrink(7.0).with_max_y(rect.bottom() - 22.0);
    match &card.picture {
        Some(plan) => {
            let size = plan.resolution_vec2() * (frame.size() / plan.resolution_vec2()).min_elem();
            picture(ui, plan.id(), Rect::from_center_size(frame.center(), size));
        }
        None => icons::WARNING.paint(ui.painter(), frame.center(), 24.0, colour::MUTED),
    }
    let name = one_line(ui, &card.entry.name, font::tag(), CARD - 6.0);
    let corner = rect.center_bottom() - vec2(name.size().x / 2.0, name.size().y + 4.0);
    ui.painter().galley(corner, name, ink);
    response
}
