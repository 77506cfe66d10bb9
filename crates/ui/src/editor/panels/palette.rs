//! The grid of pictures that the palettes are made of.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Align2, FontId, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::editor::{Editor, icons};
use crate::screen::{Request, Shell};
use crate::theme::{self, colour, font};
use crate::widgets::{Row, caption, choice_surface, model_thumbnail, tooltip};

const SPACING: f32 = 4.0;

/// One picture of a palette.
pub(super) struct Card<T> {
    pub(super) value: T,
    pub(super) name: String,
    pub(super) model: String,
    /// The character that draws it.
    pub(super) letter: Option<char>,
    pub(super) help: &'static str,
}

pub(super) fn card<T>(value: T, name: &str, model: String, help: &'static str) -> Card<T> {
    Card { value, name: name.into(), model, letter: None, help }
}

impl Editor {
    /// A grid of pictures under a caption. Returns the one that was clicked.
    pub(super) fn cards<T>(
        &mut self,
        ui: &mut Ui,
        title: &str,
        cards: Vec<Card<T>>,
        is_on: impl Fn(&T) -> bool,
    ) -> Option<T> {
        if cards.is_empty() {
            return None;
        }
        if !title.is_empty() {
            caption(ui, title);
        }
        // Where many names are long, the cards are wider and have room for a second line.
        let is_wordy = cards.iter().filter(|card| card.name.len() > 10).count() > 2;
        let (columns, height) = if is_wordy { (3.0, 70.0) } else { (4.0, 60.0) };
        let width = ((super::RIGHT_WIDTH - (columns - 1.0) * SPACING) / columns).floor();
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(SPACING);
            for Card { value, name, model, letter, help } in cards {
                let ((rect, response), on) =
                    (ui.allocate_exact_size(vec2(width, height), Sense::CLICK), is_on(&value));
                response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, on, &name));
                if ui.is_rect_visible(rect) {
                    let ink = choice_surface(ui, &response, on);
                    let square = Rect::from_center_size(
                        rect.center_top() + vec2(0.0, 24.0),
                        Vec2::splat(38.0),
                    );
                    match (!model.is_empty())
                        .then(|| self.models.get(&self.project, &model))
                        .flatten()
                    {
                        Some(model) => model_thumbnail(ui, &model, square),
                        None => theme::icons::ERASER.paint(
                            ui.painter(),
                            square.center(),
                            24.0,
                            colour::MUTED,
                        ),
                    }
                    let mut words = LayoutJob::simple(
                        name.clone(),
                        FontId { size: 11.0, ..font::small() },
                        ink,
                        width - 1.0,
                    );
                    (words.halign, words.wrap.max_rows) =
                        (Align::Center, if is_wordy { 2 } else { 1 });
                    words.wrap.break_anywhere = !is_wordy;
                    let words = ui.painter().layout_job(words);
                    let top = (rect.top() + 42.0).midpoint(rect.bottom()) - words.size().y / 2.0;
                    ui.painter().galley(pos2(rect.center().x, top), words, ink);
                    let letter = letter.map(String::from).unwrap_or_default();
                    ui.painter().text(
                        rect.min + vec2(5.0, 3.0),
                        Align2::LEFT_TOP,
                        letter,
                        font::code(),
                        colour::MUTED,
                    );
                }
                if tooltip(response, &name, "", help).clicked() {
                    chosen = Some(value);
                }
            }
        });
        ui.add_space(4.0);
        chosen
    }
}

pub(super) fn import_button(ui: &mut Ui, shell: &mut Shell<'_>) {
    let help = "A glTF, GLB, OBJ or tile file becomes a tile, a prop, an enemy or an item. Except under Wayland, you can also drop one on the window.";
    if tooltip(
        ui.add(Row::new(icons::THING, "Import a model").height(28.0)),
        "Import a model",
        "",
        help,
    )
    .clicked()
    {
        shell.ask(Request::BrowseFor(crate::dialogs::Wanted::Model));
    }
}
