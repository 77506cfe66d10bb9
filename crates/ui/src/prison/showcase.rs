//! A prison that runs by itself, behind the title screen.

use eframe::egui::Ui;
use glam::vec2;
use turnkey_grid::Rect;
use turnkey_prison::Prison;
use turnkey_render::{Camera, PrisonView};

use super::engine::take_turn;
use super::pace::Pace;
use super::picture::FIRST_MESH_BUDGET;

use crate::canvas::to_camera;
use crate::screen::Shell;

/// Seconds from one quarter turn to the next.
const TURN_EVERY: f64 = 12.0;

/// A live view that takes no input, and turns now and then.
pub(crate) struct Showcase {
    prison: Prison,
    built: Rect,
    pace: Pace,
    camera: Camera,
    meshes: PrisonView,
    next_turn: Option<f64>,
}

impl Showcase {
    /// Shows a prison from above its highest room.
    pub(crate) fn new(prison: Prison) -> Self {
        let mut camera = Camera::default();
        camera.set_level(prison.rooms().all().last().map_or(0, |room| room.at.z));
        camera.settle();
        let (built, meshes) = (PrisonView::built_area(&prison), PrisonView::new());
        Self { prison, built, pace: Pace::default(), camera, meshes, next_turn: None }
    }

    /// Fills the window, with the prison in the middle of what a menu on the left leaves free.
    pub(crate) fn show(&mut self, ui: &Ui, shell: &mut Shell<'_>, menu_width: f32) {
        self.pace.advance(ui.ctx(), shell.paused);
        take_turn(&mut self.prison, self.pace.turn());
        self.pace.wake(ui.ctx(), &self.prison);
        self.meshes.set_tick_fraction(self.pace.fraction(0));
        let now = ui.time();
        if now >= *self.next_turn.get_or_insert(now + TURN_EVERY) && !shell.paused {
            self.next_turn = None;
            self.camera.turn_by(1);
        }
        let window = ui.content_rect();
        self.camera.set_viewport(to_camera(window.size()));
        if self.camera.advance(shell.seconds) {
            ui.request_repaint();
        }
        let mut framed = self.camera.clone();
        framed.fit(self.built);
        let mut camera = self.camera.clone();
        camera.set_scale(framed.scale() * 0.9);
        camera.set_focus(framed.focus());
        camera.pan(vec2(menu_width / 2.0, 0.0));
        if self.meshes.update(&self.prison, &camera, FIRST_MESH_BUDGET) {
            ui.request_repaint();
        }
        shell.canvas.show(ui, window, self.meshes.scene(&self.prison, &camera));
    }
}
