//! The scene, and what is drawn over it.

use std::time::Duration;

use eframe::egui::{Rect, Ui};
use turnkey_grid::Pos;
use turnkey_platform::Stopwatch;
use turnkey_prison::Stage;
use turnkey_render::{Mark, Pattern, PrisonView, Scene};

use super::labels::Labels;
use super::overlay::{Theme, paint_tunnel};
use super::people::paint_route;
use super::preview::Ghost;
use super::{Hover, PrisonScreen, Tool, contraband, icons as own, words};
use crate::screen::Shell;
use crate::theme::colour::{self, Signals};
use crate::theme::icons;
use crate::widgets::{beside, plural, strong};

/// How long a frame may spend on rebuilding meshes.
const MESH_BUDGET: Duration = Duration::from_millis(4);
/// The first frame may take longer, so that a prison appears whole.
pub(super) const FIRST_MESH_BUDGET: Duration = Duration::from_millis(300);
/// Finding a gap is a search, so only so many rooms in view get one unasked.
const MOST_GAPS: usize = 6;
/// A longer gap is a missing wall, which needs no pointing out.
const LONGEST_SIGNED_GAP: usize = 8;
const SELECTED: Mark = Mark::new([255, 255, 255, 52], Pattern::Fill);
/// The selected object, the selected prisoner's bed, or the spot that an explanation has led to.
const OUTLINED: Mark = Mark::new([247, 159, 62, 255], Pattern::Outline);

impl PrisonScreen {
    pub(super) fn draw(&mut self, ui: &Ui, shell: &mut Shell<'_>, hover: Option<Hover>) {
        let (signals, started) = (shell.settings.signals(), Stopwatch::start());
        self.meshes.set_full_walls(self.view.full_walls);
        self.meshes.set_roofs(self.wants_roofs());
        self.meshes.set_colour_blind(shell.settings.colour_blind);
        let budget = if std::mem::take(&mut self.is_new) { FIRST_MESH_BUDGET } else { MESH_BUDGET };
        let is_rebuilding = self.meshes.update(&self.prison, &self.view.camera, budget);
        let is_driving =
            !self.pace.paused && !shell.paused && self.meshes.has_traffic(&self.prison);
        if self.meshes.advance(shell.seconds) || is_rebuilding || is_driving {
            ui.request_repaint();
        }
        self.diagnostics.meshes = started.elapsed();

        let started = Stopwatch::start();
        let mut scene = self.meshes.scene(&self.prison, &self.view.camera);
        scene.set_grid(self.tools.tool() != Tool::Inspect || self.rooms.all().is_empty());
        self.diagnostics.mark(&mut scene, self.prison.site(), &self.view.camera);
        self.mark_nav(&mut scene);
        let (near, level) = (self.view.camera.visible_tiles(), self.view.level());
        self.overlay.mark(&mut scene, near, level, signals);
        self.mark_plot(&mut scene);
        self.mark_reach(&mut scene, hover);
        self.mark_selection(&mut scene);
        self.mark_view(&mut scene, hover, signals);
        self.mark_copy(&mut scene, hover);
        self.gaps().flatten().for_each(|gap| scene.mark(*gap, Mark::GAP));
        let ghost = self.preview.ghost().filter(|_| hover.is_some_and(|hover| hover.has_ghost));
        if let Some(ghost) = ghost {
            self.mark_ghost(&mut scene, ghost, signals);
        }
        if let Some(hover) = hover.filter(|hover| {
            hover.person.is_none() && self.prison.site().extent().contains(hover.tile)
        }) {
            let on_wall =
                self.tools.tool().aims_at_walls() && self.prison.site().tile(hover.tile).divides();
            scene.mark(hover.tile, self.raised_if(on_wall, Mark::CURSOR));
        }
        shell.canvas.show(ui, ui.content_rect(), scene);
        self.diagnostics.scene = started.elapsed();

        self.paint_field(ui.painter());
        if let Some(survey) = self.overlay.survey(self.view.level()) {
            paint_route(ui.painter(), &self.view, &survey.way_out, colour::CAUTION);
            survey.wirings.iter().for_each(|it| it.paint(ui.painter(), &self.view));
        }
        if self.overlay.is(Theme::Contraband) {
            contraband::paint_trails(ui.painter(), &self.view, &self.prison);
        }
        let supply_marks = self.mark_unsupplied(ui.painter(), signals);
        if let Some(report) = self.report.latest().filter(|_| self.overlay.is(Theme::Security)) {
            report
                .tunnels
                .iter()
                .for_each(|it| paint_tunnel(ui.painter(), &self.view, it, signals));
        }
        self.label(ui, signals, hover, supply_marks);
        self.paint_beats(ui.painter(), hover, signals);
        self.mark_people(ui.painter(), signals, hover.and_then(|hover| hover.person));
        if let Some((ghost, hover)) = ghost.zip(hover) {
            beside(ui.ctx(), hover.pointer, |ui| {
                ghost.describe(ui, self.preview.consequences(), signals)
            });
        } else if let Some(Hover { pointer, tile, .. }) = hover {
            match self.tools.tool() {
                Tool::People => beside(ui.ctx(), pointer, |ui| _ = ui.label(strong(self.offer()))),
                Tool::Guards => {
                    beside(ui.ctx(), pointer, |ui| self.describe_order(ui, tile, signals))
                }
                Tool::AssignBed => beside(ui.ctx(), pointer, |ui| self.describe_bed(ui, tile)),
                _ => {}
            }
        }
    }

    /// Roofs would hide what a tool builds on, and could be taken for floors.
    fn wants_roofs(&self) -> bool {
        self.tools.tool() == Tool::Inspect
    }

    /// What a click with the People tool would do.
    fn offer(&self) -> String {
        let (name, one) = (self.tools.role.name(), words::a(self.tools.role));
        match (self.tools.role.wage(), self.prison.career()) {
            (Some(wage), Some(_)) => format!("Hire {one} for {} a day", words::money(wage)),
            (Some(_), None) => format!("Hire {one}"),
            (None, _) => format!("Add {}", plural(self.tools.batch, name)),
        }
    }

    fn mark_selection(&self, scene: &mut Scene) {
        self.pin
            .into_iter()
            .filter(|at| at.z == self.view.level())
            .for_each(|at| scene.mark(at, OUTLINED));
        let person = self.selection.one().and_then(|id| self.prison.person(id));
        let bed = person.and_then(|it| self.prison.site().object_at(it.record()?.bed?));
        let object = self.selected.and(self.object).or(bed);
        if let Some(object) = object.filter(|it| it.at.z == self.view.level()) {
            return scene.mark_area(object.footprint(), object.at.z, OUTLINED);
        }
        let Some(at) = self.selected_here() else { return };
        if self.prison.site().tile(at).divides() {
            scene.mark(at, self.raised_if(true, Mark::CURSOR));
        } else if let Some(entry) = self.selected_room() {
            for (run, ()) in entry.runs(&self.prison) {
                scene.mark_area(*run, at.z, SELECTED);
            }
        }
    }

    fn mark_ghost(&self, scene: &mut Scene, ghost: &Ghost, signals: Signals) {
        for &(run, fate) in &ghost.tiles {
            let look = fate.mark(signals);
            scene.mark_area(run, self.view.level(), self.raised_if(fate.is_tall, look));
        }
        let colours =
            [signals.good, signals.bad].map(|colour| [colour.r(), colour.g(), colour.b()]);
        PrisonView::ghost(scene, self.prison.site(), &ghost.build, &ghost.plan, colours);
    }

    fn raised_if(&self, is_tall: bool, mark: Mark) -> Mark {
        if is_tall { mark.raised(self.meshes.wall_height()) } else { mark }
    }

    /// Where the selected room leaks, and then the others in view.
    fn gaps(&self) -> impl Iterator<Item = &[Pos]> {
        let level = self.view.level();
        let selected = self.selected_room().filter(|entry| entry.room.at.z == level);
        let is_selected = move |at| selected.is_some_and(|entry| entry.room.at == at);
        // Rooms with problems come first, so the search can end long before the list does.
        let near = self.rooms.near(self.view.camera.visible_tiles(), level);
        let invalid = near.take_while(|entry| !entry.is_valid);
        let others = invalid.filter(move |entry| entry.leaks() && !is_selected(entry.room.at));
        selected.into_iter().chain(others.take(MOST_GAPS)).map(|entry| entry.gap(&self.prison))
    }

    /// The signs that matter more than the names of rooms.
    fn signs(&self, labels: &mut Labels<'_>, signals: Signals) {
        let place = |at: Pos| (at.z == self.view.level()).then(|| self.view.locate(at.point()));
        let foretold = self.prison.crises().iter().filter(|it| it.stage == Stage::Announced);
        for (at, occurrence) in foretold.filter_map(|it| Some((place(it.at?)?, it))) {
            let text = format!("{} expected here", occurrence.crisis.def().label);
            labels.sign(at, (own::FLAME, signals.bad), &text);
        }
        if let Some((at, pin)) = self.pin.and_then(|pin| Some((place(pin)?, pin))) {
            labels.sign(at, (icons::TARGET, colour::ACCENT), &format!("Here: {pin}"));
        }
        let wirings = self.overlay.survey(self.view.level()).into_iter().flat_map(|it| &it.wirings);
        wirings.for_each(|it| it.label(labels, &self.view, signals));
        if self.overlay.is(Theme::Contraband) {
            contraband::label_sources(labels, &self.view, &self.prison);
        }
        self.label_plot(labels);
    }

    fn label(&self, ui: &Ui, signals: Signals, hover: Option<Hover>, marks: Vec<Rect>) {
        let mut labels = Labels::new(ui.painter(), signals, self.view.camera.scale(), marks);
        if let Some(hover) = hover
            .filter(|_| matches!(self.tools.tool(), Tool::Furniture | Tool::Stairs | Tool::Move))
        {
            labels.keep_clear(hover.pointer, 1.5 * self.view.camera.scale());
        }
        self.reserve_badges(&mut labels);
        self.signs(&mut labels, signals);
        for gap in self.gaps().filter(|gap| (1..=LONGEST_SIGNED_GAP).contains(&gap.len())) {
            labels.gap(self.view.locate(gap[gap.len() / 2].point()));
        }
        if self.room_names {
            labels.mind(self.meshes.figures(), &self.prison, &self.view);
            labels.rooms(&self.rooms, &self.prison, &self.view);
        }
    }
}
