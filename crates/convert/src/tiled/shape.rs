//! An object's shape, size and rotation, as its file gives them.

use std::f64::consts::FRAC_PI_2;
use std::rc::Rc;

use glam::DVec2;
use turnkey_source::{Diagnostic, quoted};

use super::node::{Document, MAX_PIXELS, Node};
use super::outline::Outline;

/// The straight pieces in a quarter of an ellipse.
const ARC_STEPS: u8 = 12;

#[derive(Clone, Default)]
pub(super) enum Shape {
    #[default]
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Polygon(Rc<[DVec2]>),
    Polyline(Rc<[DVec2]>),
    Text(Rc<str>),
}

/// All is in pixels from the object's position, before it is rotated.
#[derive(Clone, Default)]
pub(super) struct Geometry {
    pub(super) shape: Shape,
    pub(super) size: DVec2,
    /// Clockwise, in degrees.
    pub(super) rotation: f64,
}

impl Geometry {
    /// This geometry, with whatever parts of it an object has of its own.
    pub(super) fn merged_with(self, file: &Document, object: &Node) -> Result<Self, Diagnostic> {
        let mut shape = self.shape;
        for child in &object.children {
            shape = match child.name.as_str() {
                "ellipse" => Shape::Ellipse,
                "capsule" => Shape::Capsule,
                "point" => Shape::Point,
                "polygon" => Shape::Polygon(points(file, child)?),
                "polyline" => Shape::Polyline(points(file, child)?),
                "text" => Shape::Text(child.text.as_str().into()),
                _ => continue,
            };
        }
        let size = file.pair(object, ["width", "height"], self.size)?;
        Ok(Self { shape, size, rotation: file.real(object, "rotation", self.rotation)? })
    }

    pub(super) fn middle(&self) -> DVec2 {
        match &self.shape {
            Shape::Point => DVec2::ZERO,
            Shape::Polygon(points) => {
                let corner = |pick| points.iter().copied().reduce(pick).unwrap_or_default();
                let [low, high] = [DVec2::min as fn(_, _) -> _, DVec2::max].map(corner);
                (low + high) / 2.0
            }
            Shape::Polyline(points) => half_way_along(points),
            _ => self.size / 2.0,
        }
    }

    /// How many points it takes to go over the shape.
    pub(super) fn point_count(&self) -> usize {
        match &self.shape {
            Shape::Polygon(points) | Shape::Polyline(points) => points.len(),
            _ => 1,
        }
    }

    pub(super) fn outline(&self) -> Outline {
        let half = self.size.abs() / 2.0;
        match &self.shape {
            Shape::Polygon(points) => Outline::Area(points.to_vec()),
            Shape::Polyline(points) => Outline::Line(points.to_vec()),
            Shape::Point => Outline::Point(DVec2::ZERO),
            _ if self.size == DVec2::ZERO => Outline::Point(DVec2::ZERO),
            Shape::Ellipse => self.rounded_by(half),
            Shape::Capsule => self.rounded_by(DVec2::splat(half.min_element())),
            Shape::Rectangle | Shape::Text(_) => Outline::rectangle(DVec2::ZERO, self.size),
        }
    }

    /// The object's rectangle, with a quarter of an ellipse of these radii for each corner.
    fn rounded_by(&self, radii: DVec2) -> Outline {
        let straight = self.size.abs() / 2.0 - radii;
        let corner = |quarter: u8| {
            let towards =
                move |part: f64| DVec2::from_angle((f64::from(quarter) + part) * FRAC_PI_2);
            let centre = self.size / 2.0 + straight * towards(0.5).signum();
            (0..=ARC_STEPS)
                .map(move |step| centre + radii * towards(f64::from(step) / f64::from(ARC_STEPS)))
        };
        Outline::Area((0..4).flat_map(corner).collect())
    }
}

fn points(file: &Document, node: &Node) -> Result<Rc<[DVec2]>, Diagnostic> {
    let point = |word: &str| {
        let number = |text: &str| text.parse().ok().filter(|at: &f64| at.abs() <= MAX_PIXELS);
        let pair = word.split_once(',').and_then(|(x, y)| number(x).zip(number(y)));
        let message = || format!("this {} has {} for a point", node.name, quoted(word));
        pair.map(DVec2::from).ok_or_else(|| file.fault(node, message()))
    };
    node.get("points").unwrap_or_default().split_whitespace().map(point).collect()
}

fn half_way_along(points: &[DVec2]) -> DVec2 {
    let pieces = || points.windows(2).map(|ends| (ends[0], ends[1], ends[0].distance(ends[1])));
    let mut left = pieces().map(|(.., length)| length).sum::<f64>() / 2.0;
    for (from, to, length) in pieces() {
        if left < length {
            return from.lerp(to, left / length);
        }
        left -= length;
    }
    points.first().copied().unwrap_or_default()
}
