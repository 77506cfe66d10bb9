//! Vector icons, which stay sharp at any interface scale.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

/// The side of the square in which marks are measured.
const GRID: f32 = 24.0;

/// A picture in one colour.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Icon(pub(crate) &'static [Mark]);

/// One stroke of an icon, on a 24×24 grid with y running down.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Mark {
    /// A line through `x, y, x, y…`.
    Line(&'static [u8]),
    /// A line that returns to its start.
    Loop(&'static [u8]),
    /// A filled convex polygon.
    Fill(&'static [u8]),
    /// A rectangle's outline: left, top, right, bottom.
    Frame(u8, u8, u8, u8),
    /// A filled rectangle.
    Block(u8, u8, u8, u8),
    /// A circle's outline: centre and radius.
    Ring(u8, u8, u8),
    /// A filled circle.
    Dot(u8, u8, f32),
    /// Part of a circle: centre, radius, and degrees clockwise from the right.
    Arc(u8, u8, u8, i16, i16),
}

impl Icon {
    /// Paints it `size` points wide.
    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let unit = size / GRID;
        let at =
            |x: u8, y: u8| centre + (vec2(x.into(), y.into()) - Vec2::splat(GRID / 2.0)) * unit;
        let path = |xy: &[u8]| xy.chunks(2).map(|pair| at(pair[0], pair[1])).collect::<Vec<_>>();
        let rect = |left, top, right, bottom| Rect::from_min_max(at(left, top), at(right, bottom));
        let stroke = Stroke::new((1.8 * unit).max(1.3), colour);
        painter.extend(self.0.iter().map(|mark| match *mark {
            Mark::Line(xy) => Shape::line(path(xy), stroke),
            Mark::Loop(xy) => Shape::closed_line(path(xy), stroke),
            Mark::Fill(xy) => Shape::convex_polygon(path(xy), colour, Stroke::NONE),
            Mark::Frame(left, top, right, bottom) => {
                Shape::rect_stroke(rect(left, top, right, bottom), unit, stroke, StrokeKind::Middle)
            }
            Mark::Block(left, top, right, bottom) => {
                Shape::rect_filled(rect(left, top, right, bottom), unit, colour)
            }
            Mark::Ring(x, y, radius) => {
                Shape::circle_stroke(at(x, y), f32::from(radius) * unit, stroke)
            }
            Mark::Dot(x, y, radius) => Shape::circle_filled(at(x, y), radius * unit, colour),
            Mark::Arc(x, y, radius, from, to) => {
                let towards = |degrees: i16| Vec2::angled(f32::from(degrees).to_radians());
                let rim = |degrees| at(x, y) + towards(degrees) * f32::from(radius) * unit;
                Shape::line((from..=to).step_by(10).map(rim).collect(), stroke)
            }
        }));
    }
}
