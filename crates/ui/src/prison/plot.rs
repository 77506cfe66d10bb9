//! The edge of the land that a scenario may build on.

use turnkey_grid::{Point, Rect};
use turnkey_render::{Mark, Pattern, Scene};

use super::labels::Labels;
use super::{PrisonScreen, Tool};
use crate::theme::{colour, icons};

const EDGE: Mark = Mark::new([255, 255, 255, 235], Pattern::Outline);
const OFF_PLOT: Mark = Mark::new([20, 24, 34, 70], Pattern::Hatch).underfoot();

impl PrisonScreen {
    fn is_building(&self) -> bool {
        use Tool::{AssignBed, Copy, Guards, Inspect, People};
        !matches!(self.tools.tool(), Inspect | Copy | People | Guards | AssignBed)
    }

    /// Outlines the plot, and stripes the rest of the map while a tool that builds is in hand.
    pub(super) fn mark_plot(&self, scene: &mut Scene) {
        let Some(plot) = self.prison.plot() else { return };
        let (map, level) = (self.prison.site().extent().rect(), self.view.level());
        if self.is_building() {
            around(plot, map).for_each(|side| scene.mark_area(side, level, OFF_PLOT));
        }
        scene.mark_area(plot, level, EDGE);
    }

    /// Names the edge, at the middle of the side that is drawn highest.
    pub(super) fn label_plot(&self, labels: &mut Labels<'_>) {
        let Some(plot) = self.prison.plot().filter(|_| self.is_building()) else { return };
        let (min, max) = (plot.min() - Point::new(1, 1), plot.max() + Point::new(1, 1));
        let (x, y) = (min.x.midpoint(max.x), min.y.midpoint(max.y));
        let sides = [(x, min.y), (max.x, y), (x, max.y), (min.x, y)];
        let places = sides.map(|(x, y)| self.view.locate(Point::new(x, y)));
        if let Some(at) = places.into_iter().min_by(|a, b| a.y.total_cmp(&b.y)) {
            labels.sign(at, (icons::BARRED, colour::MUTED), "Your land ends here");
        }
    }
}

/// The parts of the map that lie north, south, west and east of the plot.
fn around(plot: Rect, map: Rect) -> impl Iterator<Item = Rect> {
    let (min, max, first, last) = (plot.min(), plot.max(), map.min(), map.max());
    let sides = [
        (first, Point::new(last.x, min.y - 1)),
        (Point::new(first.x, max.y + 1), last),
        (Point::new(first.x, min.y), Point::new(min.x - 1, max.y)),
        (Point::new(max.x + 1, min.y), Point::new(last.x, max.y)),
    ];
    sides.into_iter().filter(|(a, b)| a.x <= b.x && a.y <= b.y).map(|(a, b)| Rect::spanning(a, b))
}
