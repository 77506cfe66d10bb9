//! The debug layers that show what the pathfinder knows.

use eframe::egui::{Color32, Painter, Stroke};
use turnkey_grid::{ChunkId, StateHash};
use turnkey_render::{Mark, Pattern, Scene};

use super::PrisonScreen;
use super::debug::Layer;
use crate::theme::colour;

/// These layers are asked for anew in each frame, so they keep to the middle of the view.
const REACH: u16 = 28;
const PORTAL: Mark = Mark::new([255, 80, 220, 255], Pattern::Dot);
const ROUTE: Mark = Mark::new([247, 159, 62, 170], Pattern::Fill);

impl PrisonScreen {
    fn chunks_in_focus(&self) -> impl Iterator<Item = ChunkId> {
        let camera = &self.view.camera;
        let middle = turnkey_grid::Rect::at(camera.pick(camera.viewport() / 2.0)).grown(REACH);
        self.prison.site().extent().chunks_in(middle, self.view.level())
    }

    /// Regions, portals and the tiles of the selected person's route.
    pub(super) fn mark_nav(&self, scene: &mut Scene) {
        let (map, level) = (self.prison.map(), self.view.level());
        for chunk in self.chunks_in_focus() {
            if self.diagnostics.shows(Layer::Regions) {
                for pos in map.extent().chunk_rect(chunk).points().map(|tile| tile.on(level)) {
                    let Some(region) = map.region(pos) else { continue };
                    let [red, green, blue, ..] = StateHash::of(&region).0.to_le_bytes();
                    scene.mark(pos, Mark::new([red, green, blue, 150], Pattern::Fill).underfoot());
                }
            }
            if self.diagnostics.shows(Layer::Portals) {
                map.portals(chunk).into_iter().for_each(|pos| scene.mark(pos, PORTAL));
            }
        }
        if self.diagnostics.shows(Layer::Route) {
            let here = self.selection.route().iter().filter(|pos| pos.z == level);
            here.for_each(|pos| scene.mark(*pos, ROUTE));
        }
    }

    /// The flow field toward the selected person's goal, as an arrow on each tile.
    pub(super) fn paint_field(&self, painter: &Painter) {
        let selected = self.selection.one().filter(|_| self.diagnostics.shows(Layer::Field));
        let Some(walker) = selected.and_then(|id| self.prison.crowd().walker(id.0)) else { return };
        let Some(goal) = walker.goal() else { return };
        for chunk in self.chunks_in_focus() {
            for (from, to) in self.prison.map().flow(goal, walker.class(), chunk) {
                let [start, end] = [from, to].map(|pos| self.view.locate(pos.point()));
                if from.z == to.z {
                    painter.arrow(start, (end - start) * 0.6, Stroke::new(1.2, Color32::WHITE));
                } else {
                    painter.circle_filled(start, 3.0, colour::ACCENT);
                }
            }
        }
    }
}
