//! The panels around the room: rooms and checks on the left, the palette or a form on the right.

mod bars;
mod catalogue;
mod checks;
mod designs;
mod entry_form;
mod inspector;
mod palette;
mod rooms;
mod text;
mod thing_palette;
mod tile_palette;

use eframe::egui::{Align2, Rect, Ui, vec2};

pub(super) use catalogue::Catalogue;
pub(super) use text::changed_lines;

use super::{Editor, actions};
use crate::keys::Action;
use crate::screen::Shell;
use crate::theme::GAP;
use crate::widgets::{capital, panel};

/// The widths of the contents of the columns.
const LEFT_WIDTH: f32 = 216.0;
const TEXT_WIDTH: f32 = 316.0;
const RIGHT_WIDTH: f32 = 252.0;
const MARGIN: i8 = 10;
/// What a panel's margins and edges add to its contents.
const TRIM: f32 = 2.0 * MARGIN as f32 + 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Room,
    Map,
    Dungeon,
}

impl Page {
    pub(super) const ALL: [Self; 3] = [Self::Room, Self::Map, Self::Dungeon];

    pub(super) fn action(self) -> &'static Action {
        actions::LOOKING.actions[self as usize]
    }
}

/// A name of the files as a label: `wall_north` is "Wall north".
pub(super) fn spaced(name: &str) -> String {
    capital(&name.replace('_', " "))
}

/// A message of the checker as a sentence.
pub(super) fn sentence(message: &str) -> String {
    let quote = |(index, part): (usize, &str)| {
        if index % 2 == 1 { format!("“{part}”") } else { part.into() }
    };
    let text: String = message.split('`').enumerate().map(quote).collect();
    capital(&text) + if text.ends_with(['?', '.']) { "" } else { "." }
}

/// A panel whose contents are this wide, at the top of a space.
fn column(
    ui: &Ui,
    name: &str,
    (align, space): (Align2, Rect),
    width: f32,
    contents: impl FnOnce(&mut Ui, f32),
) -> Rect {
    let shown = panel(ui, name, (align, align.pos_in_rect(&space)), MARGIN, |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 5.0;
        contents(ui, space.height() - TRIM);
    });
    shown.response.rect
}

impl Editor {
    pub(super) fn panels(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let frame = ui.content_rect().shrink(GAP);
        let body = frame.with_min_y(self.top_bars(ui, frame, shell) + 8.0);
        let width = if self.shows_text { TEXT_WIDTH } else { LEFT_WIDTH };
        let mut free = body.with_min_x(body.left() + width + TRIM + 8.0);
        let mut sides = body;
        if self.page != Page::Dungeon {
            free.max.x -= RIGHT_WIDTH + TRIM + 8.0;
        }
        if self.page == Page::Room {
            let tools = self.toolbar(ui, free.center_bottom(), shell.keys);
            free.max.y = tools.top() - 4.0;
            sides.max.y =
                if tools.width() > free.width() { free.bottom() - 4.0 } else { sides.bottom() };
        }
        let rooms = column(ui, "rooms", (Align2::LEFT_TOP, sides), width, |ui, height| {
            self.rooms(ui, height * 0.36, shell)
        });
        let below = (Align2::LEFT_TOP, sides.with_min_y(rooms.bottom() + 8.0));
        column(ui, "checks", below, width, |ui, height| match self.shows_text {
            true => self.text(ui, height, shell.settings.signals()),
            false => self.checks(ui, height, shell),
        });
        if self.page == Page::Dungeon {
            column(
                ui,
                "catalogue",
                (Align2::LEFT_TOP, free),
                (free.width() - TRIM).min(980.0),
                |ui, height| self.catalogue(ui, height, shell),
            );
        } else {
            column(ui, "inspector", (Align2::RIGHT_TOP, sides), RIGHT_WIDTH, |ui, height| {
                self.inspector(ui, height, shell)
            });
            free.max.y = self.hint(ui, free, shell.keys).top() - 4.0;
        }
        match self.page {
            Page::Map => self.map_page(ui, free, shell),
            Page::Room if self.room().is_none() => {
                self.unreadable(ui, free, shell.settings.signals())
            }
            _ => {}
        }
        if self.page == Page::Room && self.view.make_way(free) {
            ui.request_repaint();
        }
        shell.toasts.keep_within(free.shrink2(vec2(8.0, 0.0)));
    }
}
