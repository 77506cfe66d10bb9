//! The map of the rooms visited: small in its corner, or large and with names.

mod chart;
mod layout;

use eframe::egui::{Align2, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use self::chart::Chart;
pub(in crate::dungeon) use self::layout::{Rooms, lay_out};
use super::{Corner, MARGIN, SIDE_WIDTH};
use crate::dungeon::{DungeonScreen, actions, icons};
use crate::keys::Keys;
use crate::theme::{RADIUS, colour, font};
use crate::widgets::{IconButton, caption, muted, one_line, outline, panel, plural, title};

const HEIGHT: f32 = 148.0;
/// The least and most points across from one room to the next, on each of the two maps.
const SMALL_SPACINGS: (f32, f32) = (13.0, 38.0);
const LARGE_SPACINGS: (f32, f32) = (13.0, 80.0);
/// Rooms that are closer together than this have no space for names.
const NAMED_SPACING: f32 = 36.0;
const LEGEND: &str =
    "A ring is a door that you have not been through. Dashes are stairs or teleporters.";

impl DungeonScreen {
    /// Returns the area that it covers.
    pub(super) fn map_panel(&mut self, ui: &Ui, corner: Corner, keys: Keys<'_>) -> Rect {
        let shown = panel(ui, "map", corner, MARGIN, |ui| {
            caption(ui, &format!("Map: {}", plural(self.map.len() as u64, "room")));
            let area = self.chart(ui, vec2(SIDE_WIDTH, HEIGHT), SMALL_SPACINGS);
            let place = Rect::from_min_size(area.right_top() - vec2(27.0, 32.0), Vec2::splat(32.0));
            let button = IconButton::action(icons::MAP, &actions::MAP, keys).on(self.is_map_large);
            ui.place(place, button).clicked()
        });
        if shown.inner || keys.pressed(&actions::MAP) {
            self.is_map_large ^= true;
            ui.request_repaint();
        }
        shown.response.rect
    }

    pub(super) fn large_map(&mut self, ui: &Ui, space: Rect) {
        let shown = panel(ui, "large map", (Align2::CENTER_CENTER, space.center()), MARGIN, |ui| {
            let size = space.size() - vec2(28.0, 96.0);
            ui.set_width(size.x);
            let is_closed = title(ui, None, &self.game().dungeon().name, "", "Close the map");
            self.chart(ui, size, LARGE_SPACINGS);
            ui.label(muted(LEGEND).font(font::small()));
            is_closed
        });
        self.is_map_large &= !shown.inner;
    }

    /// Returns the area that it covers.
    fn chart(&self, ui: &mut Ui, size: Vec2, spacings: (f32, f32)) -> Rect {
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, RADIUS, colour::SUNKEN);
        let chart = Chart::fit(&self.map, self.game().hero().room, rect, spacings);
        chart.paint(&painter);
        for room in self.map.values().filter(|room| rect.contains(chart.area(room).center())) {
            let (area, title) = (chart.area(room), &self.game().dungeon().room(room.room).title);
            if spacings == LARGE_SPACINGS && chart.spacing >= NAMED_SPACING {
                let text = one_line(
                    ui,
                    title.strip_prefix("The ").unwrap_or(title),
                    font::tag(),
                    chart.spacing * 2.0 - 4.0,
                );
                let corner = area.center_bottom() - vec2(text.size().x / 2.0, 1.0);
                outline(&painter, corner, &text, 220);
                painter.galley(corner, text, colour::TEXT);
            }
            let id = Id::unique(("map room", room.room, size.x as u32));
            let response = ui.interact(area, id, Sense::hover());
            let name =
                format!("{title}{}", if room.has_treasure { ", with a shut chest" } else { "" });
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
            response.on_hover_text(name);
        }
        rect
    }
}
