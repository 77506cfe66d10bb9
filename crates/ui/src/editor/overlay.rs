//! What is painted over the room: where its doors lead, its wires, its faults, and what a gesture will do.

use eframe::egui::epaint::QuadraticBezierShape;
use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, vec2};
use turnkey_dungeon::TileType;
use turnkey_editor::{Command, Kind, Room, Thing, stem};
use turnkey_grid::{Dir, Point};

use super::gesture::Gesture;
use super::tool::Tool;
use super::{Editor, Selection, icons};
use crate::theme::colour::{self, Signals};
use crate::theme::{self, Icon, font};
use crate::widgets::{beside, marked, muted, strong};

/// The colours of switches. Each also has its name beside it.
const SWITCH_COLOURS: [Color32; 5] = [
    Color32::from_rgb(110, 205, 255),
    Color32::from_rgb(205, 160, 255),
    Color32::from_rgb(120, 226, 190),
    Color32::from_rgb(255, 160, 200),
    Color32::from_rgb(200, 226, 110),
];
/// Below this many points to a tile, labels would only hide the room.
const LEAST_SCALE_FOR_LABELS: f32 = 24.0;

pub(super) fn switch_colour(name: &str) -> Color32 {
    let sum =
        name.bytes().fold(0_usize, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    SWITCH_COLOURS[sum % SWITCH_COLOURS.len()]
}

/// A small label with an icon. Returns the area that it covers.
pub(super) fn tag(
    painter: &Painter,
    (align, at): (Align2, Pos2),
    icon: Icon,
    tint: Color32,
    text: &str,
) -> Rect {
    let text = painter.layout_no_wrap(text.chars().take(28).collect(), font::tag(), colour::TEXT);
    let rect = align
        .anchor_size(at, vec2(text.size().x + if text.is_empty() { 19.0 } else { 25.0 }, 19.0));
    painter.rect_filled(rect, 6, colour::SUNKEN.gamma_multiply(0.88));
    icon.paint(painter, rect.left_center() + vec2(10.0, 0.0), 13.0, tint);
    painter.galley(rect.left_center() + vec2(19.0, -text.size().y / 2.0), text, colour::TEXT);
    rect
}

/// A line that arches from one point to another.
pub(super) fn arch(painter: &Painter, from: Pos2, to: Pos2, tint: Color32) {
    let top = from.lerp(to, 0.5) - vec2(0.0, from.distance(to) * 0.22);
    for stroke in [Stroke::new(4.5, Color32::from_black_alpha(120)), Stroke::new(2.2, tint)] {
        painter.add(QuadraticBezierShape::from_points_stroke(
            [from, top, to],
            false,
            Color32::TRANSPARENT,
            stroke,
        ));
    }
    painter.circle_filled(from, 3.5, tint);
    arrowhead(painter, top, to, tint);
}

pub(super) fn arrowhead(painter: &Painter, from: Pos2, tip: Pos2, tint: Color32) {
    let along = (tip - from).normalized() * 10.0;
    let corners = vec![
        tip + along * 0.2,
        tip - along + along.rot90() * 0.5,
        tip - along - along.rot90() * 0.5,
    ];
    painter.add(Shape::convex_polygon(corners, tint, Stroke::NONE));
}

impl Editor {
    pub(super) fn overlay(
        &self,
        ui: &Ui,
        (room, shift): (&Room, Point),
        things: &[Thing],
        signals: Signals,
    ) {
        let above = |at: Point, height| self.view.above(at - shift, height);
        if self.view.camera.scale() >= LEAST_SCALE_FOR_LABELS {
            if !self.tool.paints() {
                self.paint_wires(ui.painter(), room, things, &above);
            }
            things
                .iter()
                .for_each(|thing| self.paint_tags(ui.painter(), room, thing, things, &above));
        }
        if self.tool == Tool::Resize {
            self.paint_handles(ui.painter(), room, shift);
        }
        let problems = self.checker.report().into_iter().flat_map(|report| &report.problems);
        let pinned = problems.filter_map(|it| {
            Some((it.spot.as_ref().filter(|spot| spot.room == room.path)?.at, it))
        });
        let pinned: Vec<_> = pinned.collect();
        for (at, problem) in pinned.iter().rev() {
            let (icon, tint) = if problem.is_error() {
                (icons::ERROR, signals.bad)
            } else {
                (theme::icons::WARNING, colour::CAUTION)
            };
            let (foot, head) =
                (self.view.above(*at, 0.0), self.view.above(*at, 0.0) + vec2(14.0, -26.0));
            ui.painter().line_segment([foot, head], Stroke::new(1.5, tint));
            ui.painter().circle_filled(head, 11.0, tint);
            icon.paint(ui.painter(), head, 15.0, colour::INK);
        }
        if let Some(Gesture::Wire { from, .. }) = &self.gesture {
            let row =
                self.rows.iter().find(|row| row.1 == from.room).map(|row| row.0.right_center());
            let start = if from.room == room.path { Some(above(from.at, 0.35)) } else { row };
            if let Some((start, end)) = start.zip(ui.ctx().pointer_latest_pos()) {
                arch(&ui.ctx().debug_painter(), start, end, colour::ACCENT);
            }
        }
        let Some(pointer) = self.pointer else { return };
        let aimed = self.view.aim(room, pointer);
        let faults: Vec<_> =
            pinned.iter().filter(|it| it.0 == aimed && self.gesture.is_none()).take(2).collect();
        match self.preview.as_ref().map(|it| (&it.command, &it.plan)) {
            Some((_, Err(refusal))) => beside(ui.ctx(), pointer, |ui| {
                marked(ui, theme::icons::BARRED, signals.bad, refusal.to_string())
            }),
            Some((_, Ok(plan))) if plan.takes_things => beside(ui.ctx(), pointer, |ui| {
                marked(ui, theme::icons::WARNING, colour::CAUTION, strong(&plan.summary))
            }),
            Some((Command::Paint { .. } | Command::Place { .. }, _)) => {
                if let Some(Gesture::Rectangle { from }) = self.gesture {
                    let area = turnkey_grid::Rect::spanning(from, self.view.ground(pointer));
                    beside(ui.ctx(), pointer, |ui| {
                        _ = ui.label(strong(format!("{} × {}", area.width(), area.height())))
                    });
                }
            }
            Some((_, Ok(plan))) => {
                beside(ui.ctx(), pointer, |ui| _ = ui.label(strong(&plan.summary)))
            }
            None if faults.is_empty() => {}
            None => beside(ui.ctx(), pointer, |ui| {
                ui.style_mut().wrap_mode = Some(eframe::egui::TextWrapMode::Wrap);
                ui.set_max_width(290.0);
                for (_, problem) in faults {
                    ui.label(strong(super::panels::sentence(&problem.fault.message)));
                    problem
                        .advice()
                        .into_iter()
                        .for_each(|hint| _ = ui.label(muted(super::panels::sentence(hint))));
                }
            }),
        }
    }

    /// Joins each worker of a switch to what that switch works, and each enemy to the stops of its path.
    fn paint_wires(
        &self,
        painter: &Painter,
        room: &Room,
        things: &[Thing],
        above: &impl Fn(Point, f32) -> Pos2,
    ) {
        let dependents: Vec<_> = things
            .iter()
            .map(|it| (it.at, it.depends_on()))
            .filter(|it| !it.1.is_empty())
            .collect();
        for thing in things {
            let is_selected = self.selection == Selection::Thing(thing.at, thing.kind);
            let strength = if self.tool == Tool::Wire || is_selected { 1.0 } else { 0.75 };
            for switch in thing.names(&["switch"]) {
                for (to, _) in
                    dependents.iter().filter(|it| it.1.contains(&switch) && it.0 != thing.at)
                {
                    arch(
                        painter,
                        above(thing.at, 0.2),
                        above(*to, 0.45),
                        switch_colour(&switch).gamma_multiply(strength),
                    );
                }
            }
            let stops = room.path_of(thing);
            let round: Vec<_> =
                [thing.at].iter().chain(&stops).map(|at| above(*at, 0.02)).collect();
            let tint = colour::CAUTION.gamma_multiply(strength);
            painter.extend(Shape::dashed_line(&round, Stroke::new(2.0, tint), 6.0, 5.0));
            for (number, stop) in (1..).zip(&round[1..]) {
                painter.circle_filled(*stop, 8.0, tint);
                painter.text(
                    *stop,
                    Align2::CENTER_CENTER,
                    number.to_string(),
                    font::tag(),
                    colour::INK,
                );
            }
        }
    }

    /// Labels a way with its room, and anything with its keys and the switches that lead out of the room.
    fn paint_tags(
        &self,
        painter: &Painter,
        room: &Room,
        thing: &Thing,
        things: &[Thing],
        above: &impl Fn(Point, f32) -> Pos2,
    ) {
        let mut tags = Vec::new();
        let to = thing.keys.get("to").and_then(|to| to.as_str().or(to.text("room")));
        if let Some(to) = to.filter(|to| *to != stem(&room.path)) {
            let disguise = ["secret", "cracked"].into_iter().find(|key| thing.keys.is_on(key));
            tags.push((
                theme::icons::DOOR,
                colour::MUTED,
                disguise.map_or(to.into(), |it| format!("{to} ({it})")),
            ));
        }
        if !self.tool.paints() {
            let held = thing.names(if thing.kind == Kind::Item {
                &[]
            } else {
                &["key", "needs", "contents", "drops"]
            });
            let icon = if thing.kind == Kind::Door { theme::icons::KEY } else { icons::THING };
            tags.extend((!held.is_empty()).then(|| (icon, colour::CAUTION, held.join(", "))));
            let is_worked_here =
                |name: &String| things.iter().any(|it| it.keys.text("switch") == Some(name));
            let is_used_here =
                |name: &String| things.iter().any(|it| it.depends_on().contains(name));
            let from_afar = thing.depends_on().into_iter().filter(|name| !is_worked_here(name));
            let switches = from_afar
                .chain(thing.names(&["switch"]).into_iter().filter(|name| !is_used_here(name)));
            tags.extend(switches.map(|name| (icons::SWITCH, switch_colour(&name), name)));
        }
        let edge =
            room.kind(thing.at).and_then(TileType::door).filter(|_| thing.kind == Kind::Door);
        let outside = |edge: Dir, height| {
            above(thing.at, height).lerp(above(thing.at.step(edge), height), 0.75)
        };
        let (align, mut at) = match edge {
            Some(edge @ (Dir::South | Dir::East)) => (Align2::CENTER_TOP, outside(edge, -0.25)),
            Some(edge) => (Align2::CENTER_BOTTOM, outside(edge, 1.2)),
            None => (
                Align2::CENTER_BOTTOM,
                above(thing.at, if thing.kind == Kind::Enemy { 1.1 } else { 0.75 }),
            ),
        };
        if edge.is_none() && self.view.camera.is_top_down() {
            at.y -= 0.4 * self.view.camera.scale();
        }
        for (icon, tint, text) in tags {
            tag(painter, (align, at), icon, tint, &text);
            at.y += if align == Align2::CENTER_TOP { 21.0 } else { -21.0 };
        }
    }

    fn paint_handles(&self, painter: &Painter, room: &Room, shift: Point) {
        let (width, height) = (room.rect().width() as f32, room.rect().height() as f32);
        for side in Dir::ALL {
            let (x, y) = (side.offset().x as f32, side.offset().y as f32);
            let spot = |out: f32| {
                self.view.project(
                    width / 2.0 + x * (width / 2.0 + out) - shift.x as f32,
                    height / 2.0 + y * (height / 2.0 + out) - shift.y as f32,
                    0.0,
                )
            };
            let outward = (spot(1.0) - spot(0.0)).normalized();
            painter.circle(spot(0.0), 12.0, colour::ACCENT, Stroke::new(2.0, colour::INK));
            arrowhead(painter, spot(0.0), spot(0.0) + outward * 5.0, colour::INK);
        }
    }
}
