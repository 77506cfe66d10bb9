//! Drawing the map, slanted like the room so that its directions agree.

use std::collections::{BTreeMap, BTreeSet};

use eframe::egui::{Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use turnkey_dungeon::{Lock, MapRoom, RoomId};
use turnkey_grid::{Dir, Point};

use super::Rooms;
use crate::dungeon::icons;
use crate::theme::{self, colour};

/// With more locks than this in view, only those of the hero's room are drawn.
const MOST_LOCKS: usize = 6;
/// With more unexplored sides than this, those that face a known room are left to the hero's room.
const MOST_STUBS: usize = 8;
const MOST_STRETCH: f32 = 1.55;
/// Rooms stop growing at this spacing, which leaves space for their names.
const LARGEST_ROOM: f32 = 38.0;
const ARCH_STEPS: u8 = 12;

pub(super) struct Chart<'a> {
    rooms: &'a Rooms,
    here: RoomId,
    origin: Pos2,
    /// The points across from one room to the next.
    pub(super) spacing: f32,
    /// The same across and down. A wide map is stretched a little into its spare height.
    scale: Vec2,
}

impl<'a> Chart<'a> {
    /// All rooms if they fit at the least spacing, and otherwise as many as fit with the hero's.
    pub(super) fn fit(
        rooms: &'a Rooms,
        here: RoomId,
        window: Rect,
        (least, most): (f32, f32),
    ) -> Self {
        let at = |room: &MapRoom| slanted(room.cell).to_pos2();
        let bounds =
            Rect::from_points(&rooms.values().map(at).collect::<Vec<_>>()).expand2(vec2(1.0, 0.7));
        let spacing = (window.size() / bounds.size()).min_elem().clamp(least, most);
        let stretched = (window.height() / bounds.height()).clamp(spacing, spacing * MOST_STRETCH);
        let scale = vec2(spacing, stretched);
        let slack = (bounds.size() - window.size() / scale).max(Vec2::ZERO);
        let hero = rooms.get(&here).map_or(bounds.center(), at);
        let middle = Rect::from_center_size(bounds.center(), slack).clamp(hero);
        Self { rooms, here, origin: window.center() - middle.to_vec2() * scale, spacing, scale }
    }

    /// The area that a room covers.
    pub(super) fn area(&self, room: &MapRoom) -> Rect {
        Rect::from_center_size(
            self.place(room.cell),
            vec2(1.25, 0.78) * self.spacing.min(LARGEST_ROOM),
        )
    }

    pub(super) fn paint(&self, painter: &Painter) {
        self.rooms.values().for_each(|room| self.passages(painter, room));
        let stubs = self.unexplored();
        for (cell, dir) in stubs.keys() {
            let line = [self.place(*cell), self.beside(*cell, *dir)];
            painter.line_segment(line, Stroke::new(2.0, colour::HOVERED));
        }
        self.rooms.values().for_each(|room| self.room(painter, room));
        self.rooms.values().for_each(|room| self.ways(painter, room));
        let locks = self.locks();
        for (cell, dir) in stubs.into_keys().filter(|side| !locks.contains_key(side)) {
            let radius = (self.spacing * 0.16).clamp(2.2, 5.0);
            painter.circle(
                self.beside(cell, dir),
                radius,
                colour::SUNKEN,
                Stroke::new(1.5, colour::MUTED),
            );
        }
        for ((cell, dir), lock) in locks {
            let icon = match lock {
                Lock::Key(_) => icons::LOCK,
                Lock::Switch => icons::GRILLE,
                Lock::Cracked => icons::BOMB,
                _ => theme::icons::CLOSE,
            };
            let (at, size) =
                (self.beside(cell, dir), (self.spacing * 0.5).clamp(8.0, 15.0).min(self.spacing));
            painter.circle_filled(at, size * 0.68, colour::SUNKEN);
            icon.paint(painter, at, size, colour::TEXT);
        }
    }

    fn is_here(&self, cell: Point) -> bool {
        self.rooms.get(&self.here).is_some_and(|room| room.cell == cell)
    }

    fn place(&self, cell: Point) -> Pos2 {
        self.origin + slanted(cell) * self.scale
    }

    fn beside(&self, cell: Point, dir: Dir) -> Pos2 {
        self.place(cell) + slanted(dir.offset()) * self.scale * 0.64
    }

    /// Each side of a room that has a door to somewhere new, and a lock if all such doors have one.
    fn unexplored(&self) -> BTreeMap<(Point, Dir), Option<Lock>> {
        let mut sides = BTreeMap::new();
        for room in self.rooms.values() {
            for &(dir, _, lock) in
                room.exits.iter().filter(|exit| !self.rooms.contains_key(&exit.1))
            {
                let known = sides.entry((room.cell, dir)).or_insert(lock);
                *known = known.and(lock);
            }
        }
        if sides.len() > MOST_STUBS {
            let cells: BTreeSet<_> = self.rooms.values().map(|room| room.cell).collect();
            sides.retain(|(cell, dir), _| self.is_here(*cell) || !cells.contains(&cell.step(*dir)));
        }
        sides
    }

    /// At most one to a side of a room, however many doors it has.
    fn locks(&self) -> BTreeMap<(Point, Dir), Lock> {
        let sides = self.unexplored();
        let mut locks: BTreeMap<_, _> =
            sides.iter().filter_map(|(side, lock)| Some((*side, (*lock)?))).collect();
        let mut marked = BTreeSet::new();
        for room in self.rooms.values() {
            // A door that has been passed matters again if a switch has shut it.
            for &(dir, to, lock) in
                room.exits.iter().filter(|exit| self.rooms.contains_key(&exit.1))
            {
                let is_free = !sides.contains_key(&(room.cell, dir));
                if lock == Some(Lock::Switch)
                    && is_free
                    && marked.insert((room.room.min(to), room.room.max(to)))
                {
                    locks.insert((room.cell, dir), Lock::Switch);
                }
            }
        }
        if locks.len() > MOST_LOCKS {
            locks.retain(|(cell, _), _| self.is_here(*cell));
        }
        locks
    }

    /// A line for each door between known rooms.
    fn passages(&self, painter: &Painter, room: &MapRoom) {
        for other in room.exits.iter().filter_map(|exit| self.rooms.get(&exit.1)) {
            let line = [self.place(room.cell), self.place(other.cell)];
            painter.line_segment(line, Stroke::new(2.0, colour::FAINT));
        }
    }

    /// Stairs and teleporters arch over the rooms between. Those of the hero's room are bright.
    fn ways(&self, painter: &Painter, room: &MapRoom) {
        for other in room.ways.iter().filter_map(|id| self.rooms.get(id)) {
            let is_near = [room.room, other.room].contains(&self.here);
            let tint = colour::ACCENT.gamma_multiply(if is_near { 0.9 } else { 0.4 });
            // Both ends draw the same dashes.
            let [from, to] =
                [room.cell.min(other.cell), room.cell.max(other.cell)].map(|cell| self.place(cell));
            let across = (to - from).rot90();
            let bow = across * if across.y < 0.0 { 0.7 } else { -0.7 };
            let point = |step: u8| {
                let share = f32::from(step) / f32::from(ARCH_STEPS);
                from.lerp(to, share) + bow * share * (1.0 - share)
            };
            let arch: Vec<_> = (0..=ARCH_STEPS).map(point).collect();
            painter.extend(Shape::dashed_line(&arch, Stroke::new(1.3, tint), 3.0, 3.0));
        }
    }

    fn room(&self, painter: &Painter, room: &MapRoom) {
        let (area, is_here) = (self.area(room), room.room == self.here);
        let corners =
            vec![area.center_top(), area.right_center(), area.center_bottom(), area.left_center()];
        let (fill, ink) =
            if is_here { (colour::ACCENT, colour::INK) } else { (colour::HOVERED, colour::ACCENT) };
        let edge = Stroke::new(1.5, if is_here { colour::TEXT } else { colour::FAINT });
        painter.add(Shape::convex_polygon(corners, fill, edge));
        let (middle, size) = (area.center(), (self.spacing * 0.36).clamp(6.0, 15.0));
        if room.has_treasure {
            icons::CHEST.paint(painter, middle, size, ink);
        } else if room.ways.iter().any(|to| !self.rooms.contains_key(to)) {
            theme::icons::STAIRS.paint(painter, middle, size, ink);
        } else if is_here {
            painter.circle_filled(middle, size * 0.3, ink);
        }
    }
}

fn slanted(cell: Point) -> Vec2 {
    vec2((cell.x - cell.y) as f32, (cell.x + cell.y) as f32 * 0.62)
}
