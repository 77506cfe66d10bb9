//! A small map of each scenario's site, which is built in the background when it is first shown.

use std::collections::BTreeMap;
use std::time::Duration;

use eframe::egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions};
use turnkey_files::mods;
use turnkey_grid::Point;
use turnkey_prison::{Difficulty, Prison, Scenario, Structure};

use crate::job::Job;
use crate::theme::colour;

/// About the most pixels that the longer side has.
const SIDE: i32 = 420;
const GRASS: Color32 = Color32::from_rgb(122, 158, 98);

#[derive(Default)]
pub(super) struct Previews {
    /// By the scenario's name. One whose site cannot be built has none.
    known: BTreeMap<&'static str, Option<TextureHandle>>,
    building: Option<(&'static str, Job<TextureHandle>)>,
}

impl Previews {
    /// A scenario's map, if it is ready.
    pub(super) fn ask(&mut self, ctx: &Context, scenario: Scenario) -> Option<&TextureHandle> {
        if let Some((name, job)) = &self.building
            && let Some(result) = job.wait(Duration::ZERO)
        {
            self.known.insert(name, result.ok());
            self.building = None;
        }
        if self.building.is_none() && !self.known.contains_key(scenario.name()) {
            let textures = ctx.clone();
            let job = Job::start(ctx, move || {
                let prison = mods::start(scenario, Difficulty::Normal, 0).or(Err(String::new()))?;
                Ok(textures.load_texture("site", draw(&prison), TextureOptions::LINEAR))
            });
            self.building = Some((scenario.name(), job));
        }
        self.known.get(scenario.name())?.as_ref()
    }
}

fn draw(prison: &Prison) -> ColorImage {
    let extent = prison.site().extent();
    let longer = extent.width().max(extent.height());
    // Whole pixels to a tile keep the walls even, where the map is small enough for that.
    let side = if longer < SIDE { SIDE / longer * longer } else { SIDE };
    let [width, height] = [extent.width(), extent.height()].map(|it| (it * side / longer).max(1));
    let pixel =
        |at: i32| paint(prison, Point::new(at % width * longer / side, at / width * longer / side));
    ColorImage::new([width as usize, height as usize], (0..width * height).map(pixel).collect())
}

/// A tile in its own colours, and darker where the player may not build.
fn paint(prison: &Prison, point: Point) -> Color32 {
    let tile = prison.site().tile(point.on(0));
    let ground = tile.floor.map_or(GRASS, |floor| colour::rgb(floor.def().colour.0));
    let ground = tile
        .room
        .map_or(ground, |room| ground.lerp_to_gamma(colour::rgb(room.def().colour.0), 0.6));
    let darker = |share| ground.lerp_to_gamma(colour::SUNKEN, share);
    let own = match tile.structure {
        Some(Structure::Wall(wall)) if !wall.def().fence => darker(0.85),
        Some(Structure::Door(_)) => colour::ACCENT,
        Some(_) => darker(0.45),
        None => ground,
    };
    let is_outside = prison.plot().is_some_and(|plot| !plot.contains(point));
    if is_outside { own.lerp_to_gamma(colour::SUNKEN, 0.4) } else { own }
}
