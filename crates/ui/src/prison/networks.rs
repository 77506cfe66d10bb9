//! Cables and pipes as the Power and Water overlays show them: through walls, and each network with its load.

use std::collections::BTreeMap;

use eframe::egui::{Color32, Painter, Shape, Stroke, vec2};
use turnkey_grid::{Point, Pos, Rect};
use turnkey_prison::{Network, Object, Prison, Utility};
use turnkey_render::PrisonView;

use super::icons as own;
use super::labels::Labels;
use super::runs::runs;
use super::viewpoint::Viewpoint;
use crate::theme::colour::{self, Signals};
use crate::theme::{Icon, icons};
use crate::widgets::capital;

const POWER: Color32 = Color32::from_rgb(255, 214, 64);
const WATER: Color32 = Color32::from_rgb(96, 200, 255);
/// With fewer points to a metre, the signs at ends and risers would run together.
const DETAIL_SCALE: f32 = 7.0;

/// One utility's lines on one level.
pub(crate) struct Wiring {
    pub(super) utility: Utility,
    level: i32,
    /// Straight lengths, each with whether its network is given anything.
    lengths: Vec<(Rect, bool)>,
    /// The tiles on which a line ends, or goes on to another level.
    knots: Vec<(Point, Knot)>,
    /// The objects in the open that draw from a line near them, each with its tile of that line.
    pub(crate) leads: Vec<(Rect, Point)>,
    /// Each network, with the tile that its sign stands on.
    networks: Vec<(Point, Network)>,
    /// The objects of the whole prison that go without.
    pub(super) lacking: usize,
}

#[derive(Clone, Copy)]
enum Knot {
    End,
    Up,
    Down,
    UpAndDown,
}

/// A utility's icon and colour.
pub(super) fn looks(utility: Utility) -> (Icon, Color32) {
    if utility == Utility::Power { (own::BOLT, POWER) } else { (own::DROP, WATER) }
}

impl Wiring {
    pub(super) fn of(prison: &Prison, utility: Utility, area: Rect, level: i32) -> Self {
        let site = prison.site();
        let carries = |at: Pos| site.tile(at).carries(utility);
        let laid = area.points().map(|point| point.on(level)).filter(|at| carries(*at));
        let tiles: Vec<_> =
            laid.filter_map(|at| Some((at, prison.network_at(utility, at)?))).collect();

        let flip = |point: Point| Point::new(point.y, point.x);
        let mut states: Vec<_> =
            tiles.iter().map(|(at, it)| (at.point(), it.capacity > 0)).collect();
        let mut lengths = runs(states.iter().copied());
        states.sort_by_key(|(at, _)| (at.x, at.y));
        let columns = runs(states.into_iter().map(|(at, is_live)| (flip(at), is_live))).into_iter();
        lengths
            .extend(columns.map(|(it, on)| (Rect::spanning(flip(it.min()), flip(it.max())), on)));
        lengths.retain(|(run, _)| run.area() > 1);

        let knot = |at: Pos| match (carries(at.above()), carries(at.below())) {
            (true, true) => Some(Knot::UpAndDown),
            (true, false) => Some(Knot::Up),
            (false, true) => Some(Knot::Down),
            _ => {
                (at.sides().into_iter().filter(|it| carries(*it)).count() < 2).then_some(Knot::End)
            }
        };
        let knots = tiles.iter().filter_map(|(at, _)| Some((at.point(), knot(*at)?))).collect();

        let objects = site.extent().chunks_in(area, level).flat_map(|chunk| site.objects_in(chunk));
        let lead = |it: Object| Some((it.footprint(), prison.outlet_of(it, utility)?.point()));
        let leads = objects.filter_map(lead).filter(|(tiles, at)| !tiles.contains(*at)).collect();

        // A sign stands on a source if this level has one, and otherwise on the first tile.
        let mut signs = BTreeMap::new();
        for (at, network) in tiles {
            let feed = site.object_at(at).and_then(|it| it.kind.def().supplies);
            let sign = signs.entry(network.at).or_insert((at.point(), network));
            if feed.is_some_and(|feed| feed.utility == utility) {
                sign.0 = at.point();
            }
        }
        let (networks, lacking) = (signs.into_values().collect(), site.lacking(utility).count());
        Self { utility, level, lengths, knots, leads, networks, lacking }
    }

    pub(super) fn paint(&self, painter: &Painter, view: &Viewpoint) {
        let (near, ink) = (view.camera.visible_tiles().grown(2), looks(self.utility).1);
        let place =
            |at: Point| view.project(PrisonView::line_spot(at.on(self.level), self.utility));
        // A pipe is the thicker, as it is in the world.
        let thickness = if self.utility == Utility::Power { 0.11 } else { 0.2 };
        let width = (view.camera.scale() * thickness).clamp(1.5, 7.0);
        let shown =
            || self.lengths.iter().filter_map(|(run, on)| Some((run.intersection(near)?, *on)));
        let ends = |run: Rect| [place(run.min()), place(run.max())];
        // Without these, a line that stops short of a pump would look unfinished.
        for (tiles, outlet) in self.leads.iter().filter(|(_, at)| near.contains(*at)) {
            let middle = view.locate(tiles.min()).lerp(view.locate(tiles.max()), 0.5);
            for (colour, radius) in [(colour::SUNKEN, 2.8), (ink, 1.7)] {
                painter.extend(Shape::dotted_line(&[place(*outlet), middle], colour, 8.0, radius));
            }
        }
        for (run, _) in shown() {
            painter.line_segment(ends(run), Stroke::new(width + 2.5, colour::SUNKEN));
        }
        for (run, is_live) in shown() {
            if is_live {
                painter.line_segment(ends(run), Stroke::new(width, ink));
            } else {
                let stroke = Stroke::new(width, ink.lerp_to_gamma(colour::FAINT, 0.6));
                painter.extend(Shape::dashed_line(&ends(run), stroke, 5.0, 6.0));
            }
        }
        let knots = self.knots.iter().filter(|_| view.camera.scale() >= DETAIL_SCALE);
        for &(at, knot) in knots.filter(|(at, _)| near.contains(*at)) {
            let arrows: &[_] = match knot {
                Knot::End => &[],
                Knot::Up => &[(icons::UP, 0.0)],
                Knot::Down => &[(icons::DOWN, 0.0)],
                Knot::UpAndDown => &[(icons::UP, -3.0), (icons::DOWN, 3.0)],
            };
            let radius = if arrows.is_empty() { width / 2.0 + 2.0 } else { 8.0 };
            painter.circle(place(at), radius, colour::SUNKEN, Stroke::new(1.5, ink));
            for (arrow, shift) in arrows {
                arrow.paint(painter, place(at) + vec2(0.0, *shift), 15.0, ink);
            }
        }
    }

    /// Gives each network in view a sign such as "Power 34/100".
    pub(super) fn label(&self, labels: &mut Labels<'_>, view: &Viewpoint, signals: Signals) {
        let (name, (icon, ink)) = (self.utility.name(), looks(self.utility));
        for (at, Network { load, capacity, is_short, .. }) in &self.networks {
            let (ink, text) = match (*load, *capacity) {
                (_, 0) if !is_short => (colour::MUTED, format!("No {name}")),
                (_, 0) => (signals.bad, format!("No {name}: {load} asked")),
                _ if *is_short => (signals.bad, format!("Overloaded {load}/{capacity}")),
                _ => (ink, format!("{} {load}/{capacity}", capital(name))),
            };
            labels.sign(view.locate(*at), (icon, ink), &text);
        }
    }
}
