//! The page with the sortable lists of prisoners, staff and rooms.

use eframe::egui::{Color32, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::vitals::PAGE_WIDTH;
use crate::prison::PrisonScreen;
use crate::prison::listing::{Item, Sorting, Topic};
use crate::prison::question::Moment;
use crate::theme::{colour, font, icons};
use crate::widgets::{grouped, list, muted, one_line, segments, surface, tooltip};

const TOPICS: [(Topic, &str); 3] =
    [(Topic::Prisoners, "All prisoners"), (Topic::Staff, "All staff"), (Topic::Rooms, "All rooms")];
const ROW_HEIGHT: f32 = 24.0;
/// A row leaves room for the list's margins and its scroll bar.
const ROW_WIDTH: f32 = PAGE_WIDTH - 22.0;
/// The height of all on the page but the rows.
const TRIMMINGS: f32 = 112.0;
const MOST_ROWS: f32 = 14.0;

impl PrisonScreen {
    pub(super) fn lists_page(&mut self, ui: &mut Ui, height: f32) {
        let mut topic = self.listing.sorting.topic;
        segments(ui, &mut topic, &TOPICS);
        if topic != self.listing.sorting.topic {
            self.listing.sorting = Sorting { topic, ..Sorting::default() };
        }
        headings(ui, &mut self.listing.sorting);
        let moment = Moment { ctx: ui.ctx(), prison: &self.prison, version: self.revision };
        self.listing.update(moment, self.commands_obeyed);

        let rows = self.listing.rows().unwrap_or_default();
        let in_sight = ((height - TRIMMINGS) / ROW_HEIGHT).floor().clamp(1.0, MOST_ROWS);
        let mut chosen = None;
        list(ui, in_sight * ROW_HEIGHT, |ui, area| {
            // A new order is read from its top, so each has a scroll position of its own.
            let Sorting { column, is_descending, .. } = self.listing.sorting;
            let area = area.id_salt((topic as u8, column, is_descending));
            area.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, range| {
                for item in &rows[range] {
                    if self.list_row(ui, *item).clicked() {
                        chosen = Some(*item);
                    }
                }
            });
        });
        let remark = match self.listing.rows().map(<[Item]>::len) {
            None => "Making the list…".to_owned(),
            Some(0) => "There are none yet.".to_owned(),
            Some(count) => format!("{} in all. Click a row to go there.", grouped(count as u64)),
        };
        ui.label(muted(remark).font(font::small()));
        match chosen {
            Some(Item::Person(id)) => self.visit_person(id),
            Some(Item::Room(at, _)) => self.visit(at),
            None => {}
        }
    }

    fn list_row(&self, ui: &mut Ui, item: Item) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(ROW_WIDTH, ROW_HEIGHT), Sense::CLICK);
        let topic = self.listing.sorting.topic;
        let texts: Vec<_> = topic
            .columns()
            .iter()
            .map(|(field, ..)| item.cell(&self.prison, *field).text)
            .collect();
        let is_selected = match item {
            Item::Person(id) => self.selection.one() == Some(id),
            Item::Room(at, _) => self.selected_room().is_some_and(|entry| entry.room.at == at),
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Row, true, texts.join(", ")));
        surface(ui, &response, if is_selected { colour::LIT } else { Color32::TRANSPARENT }, false);
        let mut is_cut = false;
        for (index, (text, cell)) in texts.iter().zip(cells(topic, rect)).enumerate() {
            let text = one_line(ui, text, font::small(), cell.width() - 8.0);
            is_cut |= text.elided;
            let ink = if index == 0 { colour::TEXT } else { colour::MUTED };
            ui.painter().galley(cell.left_center() + vec2(6.0, -text.size().y / 2.0), text, ink);
        }
        if is_cut { response.on_hover_text(texts.join(", ")) } else { response }
    }
}

/// Cuts a row into a topic's columns.
fn cells(topic: Topic, row: Rect) -> impl Iterator<Item = Rect> {
    topic.columns().iter().scan(row.left(), move |left, (.., share)| {
        let cell = row.with_min_x(*left).with_max_x(*left + ROW_WIDTH * f32::from(*share) / 100.0);
        *left = cell.right();
        Some(cell)
    })
}

/// A click on a heading sorts by it, and a second click turns the order round.
fn headings(ui: &mut Ui, sorting: &mut Sorting) {
    let (row, _) = ui.allocate_exact_size(vec2(PAGE_WIDTH, 22.0), Sense::hover());
    let cells = cells(sorting.topic, row.translate(vec2(5.0, 0.0)));
    for (column, ((_, name, _), cell)) in sorting.topic.columns().iter().zip(cells).enumerate() {
        let response = ui.interact(cell, ui.scope_id().with(column), Sense::CLICK);
        let (label, on) = (format!("Sort by {}", name.to_lowercase()), column == sorting.column);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, on, &label));
        surface(ui, &response, Color32::TRANSPARENT, false);
        let ink = if on { colour::ACCENT } else { colour::MUTED };
        let text = one_line(ui, name, font::tag(), cell.width());
        if on {
            let arrow = if sorting.is_descending { icons::DOWN } else { icons::UP };
            arrow.paint(
                ui.painter(),
                cell.left_center() + vec2(text.size().x + 14.0, 0.0),
                14.0,
                ink,
            );
        }
        ui.painter().galley(cell.left_center() + vec2(6.0, -text.size().y / 2.0), text, ink);
        if tooltip(response, &label, "", "Click again to turn the order round.").clicked() {
            (sorting.column, sorting.is_descending) = (column, on && !sorting.is_descending);
        }
    }
}
