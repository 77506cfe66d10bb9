//! The map of the rooms visited, slanted like the room so that its directions agree.

use std::collections::BTreeMap;

use eframe::egui::{
    Id, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2,
};
use turnkey_dungeon::{Lock, MapRoom, RoomId};
use turnkey_grid::Point;

use super::{Corner, MARGIN, SIDE_WIDTH};
use crate::dungeon::{DungeonScreen, icons};
use crate::theme::{self, RADIUS, colour};
use crate::widgets::{caption, panel, plural};

const HEIGHT: f32 = 148.0;
/// The least and most points across from one room to the next.
const SPACINGS: (f32, f32) = (19.0, 38.0);

/// Where cells are drawn.
struct Chart {
    origin: Pos2,
    spacing: f32,
}

impl DungeonScreen {
    /// Returns the area that it covers.
    pub(super) fn map_panel(&self, ui: &Ui, corner: Corner) -> Rect {
        panel(ui, "map", corner, MARGIN, |ui| {
            caption(ui, &format!("Map: {}", plural(self.map.len() as u64, "room")));
            let (rect, _) = ui.allocate_exact_size(vec2(SIDE_WIDTH, HEIGHT), Sense::hover());
            let (painter, here) = (ui.painter_at(rect), self.game().hero().room);
            painter.rect_filled(rect, RADIUS, colour::SUNKEN);
            let chart = Chart::fit(&self.map, here, rect);
            let cells: BTreeMap<_, _> =
                self.map.iter().map(|room| (room.room, room.cell)).collect();
            self.map.iter().for_each(|room| chart.ways(&painter, room, &cells));
            for room in self.map.iter().filter(|room| rect.contains(chart.place(room.cell))) {
                let area = chart.room(&painter, room, room.room == here);
                let title = &self.game().dungeon().room(room.room).title;
                let response =
                    ui.interact(area, Id::unique(("map room", room.room)), Sense::hover());
                let name = format!(
                    "{title}{}",
                    if room.has_treasure { ", with a shut chest" } else { "" }
                );
                response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
                response.on_hover_text(name);
            }
            self.map.iter().for_each(|room| chart.locks(&painter, room));
        })
        .response
        .rect
    }
}

impl Chart {
    /// All rooms if they fit, and otherwise those around the hero's.
    fn fit(rooms: &[MapRoom], here: RoomId, window: Rect) -> Self {
        let at = |room: &MapRoom| slanted(room.cell).to_pos2();
        let bounds =
            Rect::from_points(&rooms.iter().map(at).collect::<Vec<_>>()).expand2(vec2(1.0, 0.7));
        let fitting = (window.size() / bounds.size()).min_elem();
        let hero = rooms.iter().find(|room| room.room == here).filter(|_| fitting < SPACINGS.0);
        let spacing = fitting.clamp(SPACINGS.0, SPACINGS.1);
        Self {
            origin: window.center() - hero.map_or(bounds.center(), at).to_vec2() * spacing,
            spacing,
        }
    }

    fn place(&self, cell: Point) -> Pos2 {
        self.origin + slanted(cell) * self.spacing
    }

    /// A line to each room that is known, and a stub with a ring for each that is not.
    fn ways(&self, painter: &Painter, room: &MapRoom, cells: &BTreeMap<RoomId, Point>) {
        let from = self.place(room.cell);
        for (dir, to, _) in &room.exits {
            let stub = from + slanted(dir.offset()) * self.spacing * 0.7;
            match cells.get(to) {
                Some(&cell) => {
                    let door = from.lerp(stub, 0.6);
                    painter
                        .line(vec![from, door, self.place(cell)], Stroke::new(2.0, colour::FAINT));
                }
                None => {
                    painter.line_segment([from, stub], Stroke::new(2.0, colour::HOVERED));
                    painter.circle(stub, 3.5, colour::SUNKEN, Stroke::new(1.5, colour::MUTED));
                }
            }
        }
    }

    fn locks(&self, painter: &Painter, room: &MapRoom) {
        for (dir, _, lock) in &room.exits {
            let icon = match lock {
                Some(Lock::Key(_)) => icons::LOCK,
                Some(Lock::Switch) => icons::LEVER,
                Some(_) => theme::icons::CLOSE,
                None => continue,
            };
            let at = self.place(room.cell) + slanted(dir.offset()) * self.spacing * 0.62;
            painter.circle_filled(at, 7.5, colour::SUNKEN);
            icon.paint(painter, at, 11.0, colour::TEXT);
        }
    }

    /// Returns the area that it covers.
    fn room(&self, painter: &Painter, room: &MapRoom, is_here: bool) -> Rect {
        let area = Rect::from_center_size(self.place(room.cell), vec2(1.25, 0.78) * self.spacing);
        let corners =
            vec![area.center_top(), area.right_center(), area.center_bottom(), area.left_center()];
        let (fill, ink) =
            if is_here { (colour::ACCENT, colour::INK) } else { (colour::HOVERED, colour::ACCENT) };
        let edge = Stroke::new(1.5, if is_here { colour::TEXT } else { colour::FAINT });
        painter.add(Shape::convex_polygon(corners, fill, edge));
        if room.has_treasure {
            icons::CHEST.paint(painter, area.center(), self.spacing * 0.36, ink);
        } else if is_here {
            painter.circle_filled(area.center(), self.spacing * 0.11, ink);
        }
        area
    }
}

fn slanted(cell: Point) -> Vec2 {
    vec2((cell.x - cell.y) as f32, (cell.x + cell.y) as f32 * 0.62)
}
