//! Posts and patrols on the map, and the Guards tool's preview.

use eframe::egui::{Align2, Color32, Painter, Shape, Stroke, StrokeKind, Ui, vec2};
use turnkey_grid::Pos;
use turnkey_prison::Staffing;
use turnkey_render::{Pattern, Scene};

use super::beats::{Leg, Order};
use super::labels::Labels;
use super::overlay::Theme;
use super::people::paint_dashes;
use super::{Hover, PrisonScreen, icons as own, words};
use crate::canvas::mark;
use crate::theme::colour::{self, Signals};
use crate::theme::{font, icons};
use crate::widgets::{marked, muted, plural, strong};

/// The blue of a guard's shirt, made light enough to read on a dark plate.
const BEAT: Color32 = Color32::from_rgb(150, 200, 255);
/// With fewer points to a metre, even the small signs would cover the prison.
const BADGE_SCALE: f32 = 8.0;

impl PrisonScreen {
    /// Whether posts and patrols are drawn in full, and not just as small signs.
    pub(super) fn shows_rounds(&self) -> bool {
        self.overlay.is(Theme::Sight)
    }

    /// Keeps the names of rooms from under the badges.
    pub(super) fn reserve_badges(&self, labels: &mut Labels<'_>) {
        let starts = self.staffing().iter().map(|it| it.beat.stops[0]);
        for start in starts.filter(|at| self.shows_rounds() && self.view.shows(*at)) {
            labels.keep_clear(self.view.locate(start.point()) + vec2(0.0, 16.0), 20.0);
        }
    }

    /// Marks what guards who were posted under the pointer would see.
    pub(super) fn mark_view(&self, scene: &mut Scene, hover: Option<Hover>, signals: Signals) {
        let Some(hover) = hover.filter(|_| self.guard_order() == Some(Order::Post)) else { return };
        let look = mark(signals.good.lerp_to_gamma(Color32::WHITE, 0.3), 170, Pattern::Fill);
        for (run, ()) in self.beats.view(hover.tile) {
            scene.mark_area(*run, hover.tile.z, look.underfoot());
        }
    }

    pub(super) fn paint_beats(&self, painter: &Painter, hover: Option<Hover>, signals: Signals) {
        if !self.shows_rounds() && self.view.camera.scale() < BADGE_SCALE {
            return;
        }
        let ending = hover.filter(|_| self.guard_order() == Some(Order::End));
        let doomed = ending.and_then(|hover| self.beat_near(hover.tile)).map(|it| it.id);
        let ink = |it: &Staffing| if doomed == Some(it.id) { colour::ACCENT } else { BEAT };
        for patrol in self.staffing().iter().filter(|it| self.shows_rounds() && !it.beat.is_post())
        {
            let legs = self.beats.round(patrol.id);
            self.paint_round(painter, &patrol.beat.stops, legs, ink(patrol), signals);
        }
        self.staffing().iter().for_each(|it| self.paint_badge(painter, it, ink(it)));
        if self.guard_order() == Some(Order::Patrol) {
            let (stops, legs) = (&self.tools.stops, self.beats.draft());
            self.paint_round(painter, stops, legs, colour::ACCENT, signals);
        }
    }

    /// Dashes along each leg, or straight dots with a sign where it has no route, and numbered stops.
    fn paint_round(
        &self,
        painter: &Painter,
        stops: &[Pos],
        legs: &[Leg],
        ink: Color32,
        signals: Signals,
    ) {
        let is_here = |at: &Pos| at.z == self.view.level();
        for leg in legs {
            if let Some(steps) = &leg.steps {
                paint_dashes(painter, &self.view, steps, ink);
            } else if leg.ends.iter().any(is_here) {
                let ends = leg.ends.map(|end| self.view.locate(end.point()));
                let middle = ends[0].lerp(ends[1], 0.5);
                painter.extend(Shape::dotted_line(&ends, signals.bad, 9.0, 2.5));
                painter.circle_filled(middle, 11.0, colour::SUNKEN);
                icons::BARRED.paint(painter, middle, 18.0, signals.bad);
            }
        }
        for (number, stop) in (1..).zip(stops).filter(|(_, stop)| is_here(stop)) {
            let centre = self.view.locate(stop.point());
            painter.circle(centre, 9.0, colour::SUNKEN, Stroke::new(2.0, ink));
            painter.text(centre, Align2::CENTER_CENTER, number, font::tag(), ink);
        }
    }

    /// A shield, or a warning sign while guards are missing. In full it has words such as "Post 1/2".
    fn paint_badge(&self, painter: &Painter, it: &Staffing, ink: Color32) {
        let start = it.beat.stops[0];
        let foot = self.view.locate(start.point());
        if start.z != self.view.level() || !painter.clip_rect().contains(foot) {
            return;
        }
        let (held, wanted) = (it.guards.len(), it.beat.guards as usize);
        let (icon, tint) =
            if held < wanted { (icons::WARNING, colour::CAUTION) } else { (own::SHIELD, ink) };
        if !self.shows_rounds() {
            painter.circle_filled(foot, 9.0, colour::SUNKEN.gamma_multiply(0.8));
            return icon.paint(painter, foot, 12.0, tint);
        }
        let name = if it.beat.is_post() { "Post" } else { "Patrol" };
        let text = painter.layout_no_wrap(format!("{name} {held}/{wanted}"), font::tag(), ink);
        // It hangs below the tile, where it does not hide the guard.
        let size = text.size() + vec2(28.0, 6.0);
        let plate = Align2::CENTER_TOP.anchor_size(foot + vec2(0.0, 11.0), size);
        painter.line_segment([foot + vec2(0.0, 4.0), plate.center_top()], Stroke::new(2.0, ink));
        painter.rect(plate, 5, colour::SUNKEN, Stroke::new(1.0, ink), StrokeKind::Inside);
        icon.paint(painter, plate.left_center() + vec2(12.0, 0.0), 13.0, tint);
        painter.galley(plate.min + vec2(22.0, 3.0), text, ink);
    }

    /// The label beside the pointer: what a click on a tile would do.
    pub(super) fn describe_order(&self, ui: &mut Ui, at: Pos, signals: Signals) {
        let warn = |ui: &mut Ui, text: String| marked(ui, icons::WARNING, colour::CAUTION, text);
        let wanted = match self.tools.order {
            Order::End => {
                ui.label(match self.beat_near(at) {
                    Some(it) if it.beat.is_post() => strong("End this post"),
                    Some(_) => strong("End this patrol"),
                    None => muted("Point at a post or a patrol"),
                });
                return;
            }
            _ if !self.prison.site().is_walkable(at) => {
                return marked(ui, icons::BARRED, signals.bad, "Nobody can stand here");
            }
            Order::Post => {
                ui.label(strong(format!("Post {}", plural(self.tools.guards, "guard"))));
                let seen: u64 = self.beats.view(at).iter().map(|(run, ())| run.area()).sum();
                marked(ui, own::EYE, signals.good, format!("{} in sight", plural(seen, "tile")));
                let replaced = self.post_around(at).map_or(0, |post| post.beat.guards);
                if replaced > 0 {
                    ui.label(muted("It replaces the post in this space"));
                }
                i64::from(self.tools.guards) - i64::from(replaced)
            }
            Order::Patrol => {
                ui.label(strong(match (self.tools.stops.len(), self.finishes_patrol(at)) {
                    (0, _) => "Start a patrol here".to_owned(),
                    (1, true) => "Click the next stop".to_owned(),
                    (_, true) => "Finish the patrol".to_owned(),
                    (stops, false) => format!("Add stop {}", stops + 1),
                }));
                let legs = self.beats.draft();
                for (index, _) in legs.iter().enumerate().filter(|(_, leg)| leg.steps.is_none()) {
                    let next = if index > 0 && index + 1 == legs.len() { 1 } else { index + 2 };
                    let text = format!("No route from stop {} to stop {next}", index + 1);
                    marked(ui, icons::BARRED, signals.bad, text);
                }
                1
            }
        };
        match self.free_guards() {
            free if free < wanted => {
                warn(ui, format!("{}: hire {} more", words::free_guards(free), wanted - free));
            }
            free => _ = ui.label(muted(words::free_guards(free))),
        }
    }
}
