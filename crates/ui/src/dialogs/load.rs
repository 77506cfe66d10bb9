//! The Load dialog.

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Color32, Context, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use turnkey_files::{SaveEntry, SaveFolder};

use super::delete_button::DeleteButton;
use super::save_summary::{Summaries, Summary};
use super::saves::age;
use super::{Popup, entered, list_height};
use crate::screen::{Destination, Request};
use crate::shell::Services;
use crate::theme::colour::{self, Signals};
use crate::theme::{RADIUS, font, icons};
use crate::widgets::{Button, Dialog, capital, footer, list, muted, one_line, picture, surface};

const ROW_HEIGHT: f32 = 76.0;
const PICTURE: Vec2 = vec2(96.0, 64.0);

/// Lists the saves, the newest first.
pub(crate) struct LoadGame {
    saves: Vec<SaveEntry>,
    summaries: Summaries,
    chosen: usize,
    delete: DeleteButton,
    /// What came of the last deletion.
    note: String,
}

impl LoadGame {
    /// Starts with the newest chosen.
    pub(crate) fn new(folder: &SaveFolder) -> Self {
        Self {
            saves: folder.list(),
            summaries: Summaries::default(),
            chosen: 0,
            delete: DeleteButton::default(),
            note: String::new(),
        }
    }

    /// Draws the saves that are in sight, which are the only ones to be read. Returns whether one
    /// was double-clicked.
    fn list(&mut self, ui: &mut Ui, signals: Signals) -> bool {
        let mut load = false;
        self.summaries.collect();
        list(ui, list_height(ui.ctx(), 190.0, 5.0 * ROW_HEIGHT), |ui, scroll| {
            scroll.show_rows(ui, ROW_HEIGHT, self.saves.len(), |ui, in_sight| {
                if self.saves.is_empty() {
                    ui.add_space(24.0);
                    ui.vertical_centered(|ui| ui.label(muted("Nothing has been saved yet.")));
                }
                for index in in_sight {
                    let save = &self.saves[index];
                    let summary = self.summaries.ask(ui.ctx(), &save.path);
                    let row = row(ui, save, summary, index == self.chosen, signals);
                    if row.clicked() {
                        (self.chosen, load) = (index, row.double_clicked());
                    }
                }
            });
        });
        load
    }
}

impl Popup for LoadGame {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        Dialog::new("Load game", 560.0).show(ctx, Request::Back, |ui| {
            let mut load = self.list(ui, services.settings.signals());
            // The line is kept while it is empty, so that the buttons stay where they are.
            ui.label(muted(&self.note));
            footer(ui, |ui| {
                load |= ui.add_enabled(!self.saves.is_empty(), Button::primary("Load")).clicked();
                if ui.add(Button::new("Cancel")).clicked() {
                    return Some(Request::Back);
                }
                let chosen = self.saves.get(self.chosen).map(|save| (&*save.path, &*save.name));
                if let Some(note) = self.delete.show(ui, chosen) {
                    (self.saves, self.chosen, self.note) = (services.saves.list(), 0, note);
                }
                let save = self.saves.get(self.chosen).filter(|_| load || entered(ui))?;
                Some(Request::Go(Destination::File(save.path.clone())))
            })
        })
    }
}

/// A save's picture, name and age, over its summary or what is wrong with it.
fn row(
    ui: &mut Ui,
    save: &SaveEntry,
    summary: Option<&Result<Summary, String>>,
    on: bool,
    signals: Signals,
) -> Response {
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, on, &save.name));
    // A solid highlight would drown the picture and the warning.
    surface(ui, &response, if on { colour::LIT } else { Color32::TRANSPARENT }, false);
    let (painter, frame) = (ui.painter(), Rect::from_min_size(rect.min + vec2(6.0, 6.0), PICTURE));
    painter.rect_filled(frame, RADIUS - 2, colour::PANEL);

    let words = rect.shrink(10.0).with_min_x(frame.right() + 12.0);
    let when = one_line(ui, &when(save), font::small(), words.width());
    let name = one_line(ui, &save.name, font::strong(), words.width() - when.size().x - 12.0);
    let is_cut = name.elided;
    painter.galley(pos2(words.right() - when.size().x, words.top() + 1.0), when, colour::MUTED);
    painter.galley(words.min, name, if on { colour::ACCENT } else { colour::TEXT });

    let line = |number: f32| words.min + vec2(0.0, 22.0 + 17.0 * number);
    let write = |number, text: &str, ink| {
        painter.galley(line(number), one_line(ui, text, font::small(), words.width()), ink);
    };
    match summary {
        None => write(0.0, "Reading…", colour::FAINT),
        Some(Ok(Summary { lines, picture: texture })) => {
            let size = texture.resolution_vec2();
            let fitted = size * (frame.shrink(3.0).size() / size).min_elem();
            picture(ui, texture.id(), Rect::from_center_size(frame.center(), fitted));
            write(0.0, &lines[0], colour::TEXT);
            write(1.0, &lines[1], colour::MUTED);
        }
        Some(Err(fault)) => {
            icons::WARNING.paint(painter, frame.center(), 24.0, signals.bad);
            let fault = capital(fault) + ".";
            let mut job = LayoutJob::simple(fault, font::small(), signals.bad, words.width());
            job.wrap.max_rows = 2;
            painter.galley(line(0.0), painter.layout_job(job), signals.bad);
        }
    }
    if is_cut { response.on_hover_text(&save.name) } else { response }
}

fn when(save: &SaveEntry) -> String {
    let kind = match (save.is_rescue, save.is_autosave) {
        (true, _) => "Rescued, ",
        (_, true) => "Autosave, ",
        _ => "",
    };
    format!("{kind}{}", age(save.modified))
}
