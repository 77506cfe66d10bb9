//! Drawing scenes into a texture.
//!
//! The passes are: the sun's shadow map; the scenery; darkened corners; the movers on a copy of
//! that; smoothed edges; and marks and ghosts on another copy. A pass is left out when nothing that it reads has changed.

mod globals;
mod images;
mod panes;
mod passes;
mod pipelines;
mod presenter;
mod quality;
mod targets;
mod uploads;

use self::globals::Globals;
use self::passes::Passes;
use self::pipelines::Pipelines;
pub use self::presenter::{Filler, Presenter};
use self::quality::Fineness;
pub use self::quality::Quality;
use self::targets::{Easel, Targets};
use self::uploads::Uploads;
use crate::{Gpu, GpuError, Scene};

/// A software driver draws an unfinished scene only after skipping so many, as each takes it long.
const MOST_SKIPPED: u8 = 12;

/// What a call of [`Renderer::draw`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drawn {
    /// Whether [`Renderer::texture`] is a new one.
    pub resized: bool,
    /// How much had to be drawn again.
    pub(crate) redrawn: Redrawn,
    /// Whether the picture is a rough one, which drawing the scene again will refine.
    pub is_draft: bool,
}

/// How much of a picture was drawn again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Redrawn {
    /// The scene was the same as the last.
    Nothing,
    /// Only marks or ghosts differed.
    Marks,
    /// The scenery was kept.
    Movers,
    /// All of it.
    Everything,
}

/// Draws scenes into a texture of its own.
pub struct Renderer {
    gpu: Gpu,
    quality: Quality,
    pipelines: Pipelines,
    targets: Targets,
    uploads: Uploads,
    /// At most one for finished pictures and one for drafts. The last was used last.
    easels: Vec<Easel>,
    drafts: bool,
    /// The scene that the uploads are of. It is the one in the picture, unless it was skipped.
    shown: Option<Scene>,
    /// How many scenes have been uploaded and not drawn since the last picture.
    skipped: u8,
}

impl Renderer {
    /// A renderer at the quality that suits the driver.
    pub fn new(gpu: &Gpu) -> Self {
        let quality = if gpu.is_software() { Quality::Medium } else { Quality::High };
        let pipelines = Pipelines::new(gpu);
        let targets = Targets::new(gpu, [1, 1]);
        let uploads = Uploads::new(gpu, &pipelines);
        Self {
            gpu: gpu.clone(),
            quality,
            pipelines,
            targets,
            uploads,
            easels: Vec::new(),
            drafts: false,
            shown: None,
            skipped: 0,
        }
    }

    /// How much work goes into a picture.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Changes the quality from the next picture on.
    pub fn set_quality(&mut self, quality: Quality) {
        self.quality = quality;
    }

    /// Allows rough pictures if the driver is a software one: while the camera moves or the scenery
    /// catches up, and at Low, whose texture then has half the size that is asked for.
    pub fn allow_drafts(&mut self) {
        self.drafts = self.gpu.is_software();
    }

    /// Draws a scene at a size in pixels, as far as it differs from the last.
    pub fn draw(&mut self, scene: Scene, size: [u32; 2]) -> Drawn {
        // A software driver's time goes by the pixel, so nothing else would make Low much faster.
        let coarseness = if self.drafts && self.quality == Quality::Low { 2 } else { 1 };
        let size = size.map(|side| side.div_ceil(coarseness).clamp(1, self.gpu.max_side()));
        let resized = size != self.targets.size;
        if resized {
            (self.targets, self.easels) = (Targets::new(&self.gpu, size), Vec::new());
        }
        let shown = self.shown.take().filter(|_| !resized);
        let has_moved =
            shown.as_ref().is_some_and(|shown| shown.still.camera != scene.still.camera);
        let is_draft = self.drafts && (has_moved || scene.is_unfinished);
        if is_draft && !has_moved && shown.is_some() && self.skipped < MOST_SKIPPED {
            self.uploads.prepare(&self.gpu, &self.pipelines, &scene, shown);
            (self.shown, self.skipped) = (Some(scene), self.skipped + 1);
            return Drawn { resized, redrawn: Redrawn::Nothing, is_draft };
        }
        let has_skipped = std::mem::take(&mut self.skipped) > 0;
        let is_kept = self.take_up_easel(is_draft) && !has_skipped;
        let is_layered = self.easels.last().is_some_and(|easel| easel.fineness.is_layered);
        let redrawn = match shown.as_ref().filter(|shown| is_kept && shown.still == scene.still) {
            None => Redrawn::Everything,
            Some(shown) if shown.movers != scene.movers && is_layered => Redrawn::Movers,
            Some(shown) if shown.movers != scene.movers => Redrawn::Everything,
            Some(shown) if shown.has_marks_of(&scene) && shown.ghosts == scene.ghosts => {
                Redrawn::Nothing
            }
            Some(_) => Redrawn::Marks,
        };
        if redrawn != Redrawn::Nothing {
            self.uploads.prepare(&self.gpu, &self.pipelines, &scene, shown);
            self.submit(&scene, redrawn);
        }
        self.shown = Some(scene);
        Drawn { resized, redrawn, is_draft }
    }

    /// Puts the easel that is needed last, and says whether it was there already.
    fn take_up_easel(&mut self, is_draft: bool) -> bool {
        let size = self.targets.size;
        let finished = Fineness::of(self.quality, size, self.gpu.max_side());
        let wanted = if is_draft { finished.draft() } else { finished };
        if self.easels.last().is_some_and(|easel| easel.fineness == wanted) {
            return true;
        }
        self.easels.retain(|easel| [finished, finished.draft()].contains(&easel.fineness));
        self.easels.sort_by_key(|easel| easel.fineness == wanted);
        if self.easels.last().is_none_or(|easel| easel.fineness != wanted) {
            self.easels.push(Easel::new(&self.gpu, &self.pipelines, size, wanted));
        }
        false
    }

    fn submit(&self, scene: &Scene, redrawn: Redrawn) {
        let Self { gpu, pipelines, targets, uploads, easels, .. } = self;
        let Some(easel) = easels.last() else { return };
        let passes = Passes { gpu, pipelines, targets, easel, uploads, scene };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        if redrawn == Redrawn::Everything {
            uploads.set_globals(gpu, &Globals::new(&scene.still, easel));
            passes.scenery(&mut encoder);
        }
        if redrawn >= Redrawn::Movers {
            passes.movers(&mut encoder);
        }
        passes.overlay(&mut encoder);
        gpu.queue.submit([encoder.finish()]);
    }

    /// The last picture, in `Rgba8Unorm` with sRGB values.
    pub fn texture(&self) -> &wgpu::TextureView {
        &self.targets.output
    }

    /// Waits for the last picture and fetches it.
    pub fn read(&self) -> Result<image::RgbaImage, GpuError> {
        self.targets.read(&self.gpu)
    }
}
