//! The debug overlay: layers on the map, and a panel of timings and counts.

use std::time::Duration;

use eframe::egui::{Align, Align2, Layout, Pos2, RichText, Ui, vec2};
use turnkey_grid::{Pos, Rect};
use turnkey_prison::{Diagnostics as _, Site, Structure};
use turnkey_render::{Camera, Mark, Pattern, Scene};

use super::PrisonScreen;
use super::runs::runs;
use crate::theme::font;
use crate::widgets::{Swatch, caption, chip, muted, panel};

const CHUNK_BORDER: Mark = Mark::new([120, 200, 255, 230], Pattern::Outline);
const WALKABLE: Mark = Mark::new([255, 255, 255, 120], Pattern::Dot);
const WIDTH: f32 = 220.0;

/// Something that the overlay can draw on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Chunks,
    Walkable,
    Regions,
    Portals,
    Field,
    Route,
}

/// Each layer's name, and whether it starts switched on.
const LAYERS: [(Layer, &str, bool); 6] = [
    (Layer::Chunks, "Chunk borders", true),
    (Layer::Walkable, "Walkable tiles", true),
    (Layer::Regions, "Regions", false),
    (Layer::Portals, "Portals", false),
    (Layer::Field, "Selected field", false),
    (Layer::Route, "Selected route", false),
];

/// What the overlay shows. The timings are of the processor's work in the last frame.
#[derive(Debug, Default)]
pub(super) struct Diagnostics {
    pub(super) shown: bool,
    /// Which of [`LAYERS`] have been switched from how they start.
    toggled: [bool; LAYERS.len()],
    /// The revision, level and tiles that `walkable` is of.
    surveyed: Option<(u64, i32, Rect)>,
    walkable: Vec<(Rect, ())>,
    pub(super) tile: Option<Pos>,
    pub(super) frame: Duration,
    pub(super) ticks: Duration,
    pub(super) meshes: Duration,
    pub(super) scene: Duration,
    /// Of the last frame that had a command.
    pub(super) command: Duration,
}

impl Diagnostics {
    pub(super) fn shows(&self, layer: Layer) -> bool {
        self.shown && self.toggled[layer as usize] != LAYERS[layer as usize].2
    }

    /// Drops what was worked out from the map.
    pub(super) fn forget(&mut self) {
        self.surveyed = None;
    }

    /// Adds the layers that are switched on.
    pub(super) fn mark(&mut self, scene: &mut Scene, site: &Site, camera: &Camera) {
        let (extent, level) = (site.extent(), camera.level());
        let Some(near) = camera.visible_tiles().intersection(extent.rect()) else { return };
        if self.shows(Layer::Walkable) {
            let now = Some((site.revision(), level, near));
            if std::mem::replace(&mut self.surveyed, now) != now {
                let tiles = near.points().filter(|tile| site.is_walkable(tile.on(level)));
                self.walkable = runs(tiles.map(|tile| (tile, ())));
            }
            self.walkable.iter().for_each(|(run, ())| scene.mark_area(*run, level, WALKABLE));
        }
        if self.shows(Layer::Chunks) {
            for chunk in extent.chunks_in(near, level) {
                scene.mark_area(extent.chunk_rect(chunk), level, CHUNK_BORDER);
            }
        }
    }
}

impl PrisonScreen {
    pub(super) fn debug_panel(&mut self, ui: &Ui, top_left: Pos2) {
        if !self.diagnostics.shown {
            return;
        }
        panel(ui, "debug", (Align2::LEFT_TOP, top_left), 12, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing = vec2(4.0, 1.0);
            ui.horizontal_wrapped(|ui| {
                for (layer, name, _) in LAYERS {
                    let on = self.diagnostics.shows(layer);
                    self.diagnostics.toggled[layer as usize] ^=
                        chip(ui, name, &Swatch::None, WIDTH / 2.0 - 3.0, on).clicked();
                }
            });
            table(ui, "Timings", self.timings());
            table(ui, "Counts", self.counts());
            if let Some(pos) = self.diagnostics.tile {
                table(ui, &format!("Tile {pos}"), describe(self.prison.site(), pos));
            }
        });
    }

    fn timings(&self) -> [(&'static str, String); 6] {
        let Diagnostics { frame, ticks, meshes, scene, command, .. } = self.diagnostics;
        [
            ("Frame", frame),
            ("Ticks", ticks),
            ("Meshes", meshes),
            ("Scene", scene),
            ("Last plan", self.preview.took),
            ("Last command", command),
        ]
        .map(|(name, time)| (name, format!("{:.2} ms", time.as_secs_f64() * 1000.0)))
    }

    fn counts(&self) -> [(&'static str, String); 9] {
        let meshes = self.meshes.stats();
        [
            ("Tick", self.prison.now().0.to_string()),
            ("Seed", self.prison.seed().to_string()),
            ("Own thread", if self.engine.is_threaded() { "yes" } else { "no" }.to_owned()),
            ("Reports", self.report.count.to_string()),
            ("Plans", self.preview.plans.to_string()),
            ("Meshes rebuilt", meshes.rebuilt.to_string()),
            ("Meshes queued", meshes.queued.to_string()),
            ("Figures, dots", format!("{}, {}", meshes.figures, meshes.dots)),
            ("Room chunks rebuilt", self.prison.chunks_surveyed().to_string()),
        ]
    }
}

fn describe(site: &Site, pos: Pos) -> [(&'static str, String); 4] {
    let tile = site.tile(pos);
    let structure = tile.structure.map(|structure| match structure {
        Structure::Wall(material) => format!("{} wall", material.name()),
        Structure::Door(door) => format!("{} door, {}", door.kind.name(), door.axis.name()),
        Structure::Object(part) => part.kind().name().to_owned(),
        other => format!("{other:?}").to_lowercase(),
    });
    [
        ("Floor", tile.floor.map_or("none", |floor| floor.name()).to_owned()),
        ("Structure", structure.unwrap_or_else(|| "none".to_owned())),
        ("Room", tile.room.map_or("none", |room| room.name()).to_owned()),
        ("Walkable", if site.is_walkable(pos) { "yes" } else { "no" }.to_owned()),
    ]
}

fn table<const ROWS: usize>(ui: &mut Ui, title: &str, rows: [(&str, String); ROWS]) {
    ui.add_space(8.0);
    caption(ui, title);
    for (name, value) in rows {
        ui.allocate_ui_with_layout(vec2(WIDTH, 16.0), Layout::left_to_right(Align::Center), |ui| {
            ui.label(muted(name).font(font::small()));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(value).font(font::code()));
            });
        });
    }
}
