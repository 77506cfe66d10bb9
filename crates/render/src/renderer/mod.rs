//! Drawing scenes into a texture.
//!
//! The passes are: the sun's shadow map; the solid things; darkened corners; smoothed edges; and
//! marks and ghosts on a copy of that. A pass is left out when nothing that it reads has changed.

mod globals;
mod passes;
mod pipelines;
mod targets;
mod uploads;

use self::globals::Globals;
use self::passes::Passes;
use self::pipelines::Pipelines;
use self::targets::Targets;
use self::uploads::Uploads;
use crate::{Gpu, GpuError, Scene};

/// How much work goes into a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// Coarse shadows, and no darkened corners.
    Low,
    /// Soft shadows, darkened corners and filtered edges.
    Medium,
    /// As medium, but with four samples for each pixel.
    High,
}

/// What a call of [`Renderer::draw`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drawn {
    /// Whether [`Renderer::texture`] is a new one.
    pub resized: bool,
    /// How much had to be drawn again.
    pub redrawn: Redrawn,
}

/// How much of a picture was drawn again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Redrawn {
    /// The scene was the same as the last.
    Nothing,
    /// Only marks or ghosts differed.
    Marks,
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
    shown: Option<Scene>,
}

impl Renderer {
    /// A renderer at the quality that suits the driver.
    pub fn new(gpu: &Gpu) -> Self {
        let quality = if gpu.is_software() { Quality::Medium } else { Quality::High };
        let pipelines = Pipelines::new(gpu);
        let targets = Targets::new(gpu, &pipelines, [1, 1], Quality::Low);
        let uploads = Uploads::new(gpu, &pipelines);
        Self { gpu: gpu.clone(), quality, pipelines, targets, uploads, shown: None }
    }

    /// How much work goes into a picture.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Changes the quality from the next picture on.
    pub fn set_quality(&mut self, quality: Quality) {
        self.quality = quality;
    }

    /// Draws a scene at a size in pixels, as far as it differs from the last.
    pub fn draw(&mut self, scene: Scene, size: [u32; 2]) -> Drawn {
        let size = size.map(|side| side.clamp(1, self.gpu.max_side()));
        let resized = (size, self.quality) != (self.targets.size, self.targets.quality);
        if resized {
            self.targets = Targets::new(&self.gpu, &self.pipelines, size, self.quality);
        }
        let redrawn = match self.shown.take().filter(|_| !resized) {
            Some(shown) if shown == scene => Redrawn::Nothing,
            Some(shown) if shown.solids == scene.solids => Redrawn::Marks,
            _ => Redrawn::Everything,
        };
        if redrawn != Redrawn::Nothing {
            self.submit(&scene, redrawn == Redrawn::Everything);
        }
        self.shown = Some(scene);
        Drawn { resized, redrawn }
    }

    fn submit(&mut self, scene: &Scene, with_solids: bool) {
        let Self { gpu, pipelines, targets, uploads, .. } = self;
        uploads.prepare(gpu, pipelines, scene, &Globals::new(&scene.solids, targets));
        let encoder = gpu.device.create_command_encoder(&Default::default());
        let mut passes = Passes { gpu, pipelines, targets, uploads, encoder };
        if with_solids {
            passes.solids(&scene.solids);
        }
        passes.overlay(scene);
        gpu.queue.submit([passes.encoder.finish()]);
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
