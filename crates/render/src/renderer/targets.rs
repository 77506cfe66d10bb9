//! The textures that the passes draw into.

use wgpu::BindingResource::{Sampler, TextureView as View};
use wgpu::TextureUsages as Usage;

use super::pipelines::{COLOUR, DEPTH, Pipelines};
use super::quality::Fineness;
use crate::{Camera, Gpu, GpuError};

/// The textures of the picture's own size.
pub(super) struct Targets {
    pub(super) size: [u32; 2],
    pub(super) smoothed: wgpu::TextureView,
    pub(super) ghost_depth: wgpu::TextureView,
    pub(super) output: wgpu::TextureView,
}

/// The textures in which solid things are drawn, at some fineness.
pub(super) struct Easel {
    pub(super) fineness: Fineness,
    /// In samples.
    pub(super) size: [u32; 2],
    pub(super) shadow: wgpu::TextureView,
    pub(super) depth: wgpu::TextureView,
    /// Of the movers alone, when they are a layer.
    pub(super) movers_depth: wgpu::TextureView,
    pub(super) lit: Stage,
    pub(super) shaded: Stage,
    /// As a stage's input, but with the movers' depths too.
    pub(super) all_depths: wgpu::BindGroup,
}

/// A texture that one pass draws and the next reads, along with the depth.
pub(super) struct Stage {
    pub(super) view: wgpu::TextureView,
    pub(super) input: wgpu::BindGroup,
}

const SAMPLED: Usage = Usage::RENDER_ATTACHMENT.union(Usage::TEXTURE_BINDING);
const COPIED: Usage = SAMPLED.union(Usage::COPY_SRC).union(Usage::COPY_DST);

impl Easel {
    pub(super) fn new(
        gpu: &Gpu,
        pipelines: &Pipelines,
        size: [u32; 2],
        fineness: Fineness,
    ) -> Self {
        let size = size.map(|side| (side as f32 * fineness.samples()).ceil() as u32);
        let depth = gpu.texture("depth", size, DEPTH, SAMPLED);
        let layer_size = if fineness.is_layered { size } else { [1, 1] };
        let movers_depth = gpu.texture("movers' depth", layer_size, DEPTH, SAMPLED);
        let bind = |view: &wgpu::TextureView, movers: &wgpu::TextureView| {
            let resources = [View(view), Sampler(&pipelines.clamping), View(&depth), View(movers)];
            gpu.bind(&pipelines.screen_layout, resources)
        };
        let [lit, shaded] = ["lit", "shaded"].map(|label| {
            let view = gpu.texture(label, size, COLOUR, COPIED);
            Stage { input: bind(&view, &depth), view }
        });
        let all_depths = bind(&lit.view, &movers_depth);
        let shadow = gpu.texture("shadow", [fineness.shadow_side; 2], DEPTH, SAMPLED);
        Self { fineness, size, shadow, depth, movers_depth, lit, shaded, all_depths }
    }

    /// The stage that the scenery ends up in.
    pub(super) fn scenery(&self) -> &Stage {
        if self.fineness.corner_pairs > 0 { &self.shaded } else { &self.lit }
    }

    /// The other one.
    pub(super) fn spare(&self) -> &Stage {
        if self.fineness.corner_pairs > 0 { &self.lit } else { &self.shaded }
    }

    /// The metres across one sample.
    pub(super) fn sample_width(&self, camera: &Camera) -> f32 {
        camera.viewport().x / camera.scale() / self.size[0] as f32
    }
}

impl Targets {
    pub(super) fn new(gpu: &Gpu, size: [u32; 2]) -> Self {
        Self {
            size,
            smoothed: gpu.texture("smoothed", size, COLOUR, COPIED),
            ghost_depth: gpu.texture("ghost depth", size, DEPTH, Usage::RENDER_ATTACHMENT),
            output: gpu.texture("output", size, COLOUR, COPIED),
        }
    }

    /// Copies the output into memory.
    pub(super) fn read(&self, gpu: &Gpu) -> Result<image::RgbaImage, GpuError> {
        let unreadable = |cause: &dyn std::error::Error| GpuError::Unreadable(cause.to_string());
        let [width, height] = self.size;
        let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("picture"),
            size: u64::from(stride) * u64::from(height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let texture = self.output.texture();
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        gpu.queue.submit([encoder.finish()]);
        // A failed mapping shows when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        gpu.device.poll(wgpu::PollType::wait_indefinitely()).map_err(|error| unreadable(&error))?;
        let padded = buffer.get_mapped_range(..).map_err(|error| unreadable(&error))?;
        let mut picture = image::RgbaImage::new(width, height);
        let rows = picture.chunks_mut(width as usize * 4).zip(padded.chunks(stride as usize));
        rows.for_each(|(row, padded)| row.copy_from_slice(&padded[..row.len()]));
        Ok(picture)
    }
}
