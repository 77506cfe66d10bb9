//! The scene, and what is drawn over it.

use std::time::{Duration, Instant};

use eframe::egui::{Color32, Ui};
use turnkey_grid::Pos;
use turnkey_prison::Build;
use turnkey_render::{Mark, Pattern, PrisonView, Scene};

use super::labels::Labels;
use super::preview::Ghost;
use super::{Hover, PrisonScreen, Tool};
use crate::screen::Shell;
use crate::theme::colour::Signals;

/// How long a frame may spend on rebuilding meshes.
const MESH_BUDGET: Duration = Duration::from_millis(4);
/// Finding a gap is a search, so only so many rooms in view get one unasked.
const MOST_GAPS: usize = 6;
/// A longer gap is a missing wall, which needs no pointing out.
const LONGEST_SIGNED_GAP: usize = 8;
const SELECTED: Mark = Mark::new([255, 255, 255, 52], Pattern::Fill);

impl PrisonScreen {
    pub(super) fn draw(&mut self, ui: &Ui, shell: &mut Shell<'_>, hover: Option<Hover>) {
        let (signals, started) = (shell.settings.signals(), Instant::now());
        self.meshes.set_full_walls(self.view.full_walls);
        self.meshes.set_colour_blind(shell.settings.colour_blind);
        let is_rebuilding = self.meshes.update(&self.prison, &self.view.camera, MESH_BUDGET);
        if self.meshes.advance(shell.seconds) || is_rebuilding {
            ui.request_repaint();
        }
        self.diagnostics.meshes = started.elapsed();

        let started = Instant::now();
        let mut scene = self.meshes.scene(&self.prison, &self.view.camera);
        scene.grid = self.tools.tool() != Tool::Inspect;
        self.diagnostics.mark(&mut scene, self.prison.site(), self.view.level());
        self.mark_selection(&mut scene);
        self.gaps().flatten().for_each(|gap| scene.mark(*gap, Mark::GAP));
        let ghost = self.preview.ghost().filter(|_| hover.is_some_and(|hover| hover.has_ghost));
        if let Some(ghost) = ghost {
            self.mark_ghost(&mut scene, ghost, signals);
        }
        if let Some(hover) = hover.filter(|hover| self.prison.site().extent().contains(hover.tile))
        {
            scene.mark(hover.tile, Mark::CURSOR);
        }
        shell.canvas.show(ui, ui.content_rect(), scene);
        self.diagnostics.scene = started.elapsed();

        self.label(ui, signals);
        if let Some((ghost, hover)) = ghost.zip(hover) {
            ghost.show_label(ui.ctx(), hover.pointer, signals);
        }
    }

    fn mark_selection(&self, scene: &mut Scene) {
        let Some(at) = self.selected.filter(|at| at.z == self.view.level()) else { return };
        if self.prison.site().tile(at).door().is_some() {
            scene.mark(at, Mark::CURSOR);
        } else if let Some(entry) = self.selected_room() {
            for (run, ()) in entry.runs(&self.prison) {
                scene.mark_area(*run, at.z, SELECTED);
            }
        }
    }

    fn mark_ghost(&self, scene: &mut Scene, ghost: &Ghost, signals: Signals) {
        let height = if matches!(ghost.build, Build::Wall { .. }) { 1.0 } else { 0.0 };
        let built = mark(signals.good, 150, Pattern::Fill).raised(height);
        let skipped = mark(signals.bad, 225, Pattern::Hatch);
        for &(run, changes) in &ghost.tiles {
            scene.mark_area(run, self.view.level(), if changes { built } else { skipped });
        }
        let colours =
            [signals.good, signals.bad].map(|colour| [colour.r(), colour.g(), colour.b()]);
        PrisonView::ghost(scene, self.prison.site(), &ghost.build, &ghost.plan, colours);
    }

    /// Where the selected room leaks, and then the others in view.
    fn gaps(&self) -> impl Iterator<Item = &[Pos]> {
        let level = self.view.level();
        let selected = self.selected_room().filter(|entry| entry.room.at.z == level);
        let is_selected = move |at| selected.is_some_and(|entry| entry.room.at == at);
        let near = self.rooms.near(self.view.camera.visible_tiles(), level);
        let others = near.filter(move |entry| entry.leaks() && !is_selected(entry.room.at));
        selected.into_iter().chain(others.take(MOST_GAPS)).map(|entry| entry.gap(&self.prison))
    }

    fn label(&self, ui: &Ui, signals: Signals) {
        let mut labels = Labels::new(ui.painter(), signals);
        for gap in self.gaps().filter(|gap| (1..=LONGEST_SIGNED_GAP).contains(&gap.len())) {
            labels.gap(self.view.locate(gap[gap.len() / 2].point()));
        }
        if self.room_names {
            labels.rooms(&self.rooms, &self.prison, &self.view);
        }
    }
}

fn mark(colour: Color32, alpha: u8, pattern: Pattern) -> Mark {
    Mark::new([colour.r(), colour.g(), colour.b(), alpha], pattern)
}
