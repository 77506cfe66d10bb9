//! The textures that the passes draw into.

use wgpu::BindingResource::{Sampler, TextureView as View};
use wgpu::TextureUsages as Usage;

use super::Quality;
use super::pipelines::{COLOUR, DEPTH, Pipelines};
use crate::{Gpu, GpuError};

/// Pixels are dense enough beyond this many to need no extra samples.
const MOST_PIXELS_TO_SUPERSAMPLE: u32 = 2560 * 1600;

pub(super) struct Targets {
    pub(super) size: [u32; 2],
    pub(super) quality: Quality,
    /// Along each side of a pixel.
    pub(super) samples: u32,
    pub(super) shadow_side: u32,
    pub(super) shadow: wgpu::TextureView,
    pub(super) depth: wgpu::TextureView,
    pub(super) lit: Stage,
    pub(super) shaded: Stage,
    pub(super) smoothed: wgpu::TextureView,
    pub(super) ghost_depth: wgpu::TextureView,
    pub(super) output: wgpu::TextureView,
}

/// A texture that one pass draws and the next reads, along with the depth.
pub(super) struct Stage {
    pub(super) view: wgpu::TextureView,
    pub(super) input: wgpu::BindGroup,
}

impl Targets {
    pub(super) fn new(gpu: &Gpu, pipelines: &Pipelines, size: [u32; 2], quality: Quality) -> Self {
        let supersampled = quality == Quality::High
            && size[0] * size[1] <= MOST_PIXELS_TO_SUPERSAMPLE
            && size[0].max(size[1]) * 2 <= gpu.max_side();
        let samples = 1 + u32::from(supersampled);
        let fine = size.map(|side| side * samples);
        let shadow_side = gpu.max_side().min(match quality {
            Quality::Low => 1024,
            Quality::Medium => 2048,
            Quality::High => 4096,
        });
        let sampled = Usage::RENDER_ATTACHMENT | Usage::TEXTURE_BINDING;
        let copied = sampled | Usage::COPY_SRC | Usage::COPY_DST;
        let depth = gpu.texture("depth", fine, DEPTH, sampled);
        let stage = |label| {
            let view = gpu.texture(label, fine, COLOUR, sampled);
            let resources = [View(&view), Sampler(&pipelines.clamping), View(&depth)];
            Stage { input: gpu.bind(&pipelines.screen_layout, resources), view }
        };
        Self {
            size,
            quality,
            samples,
            shadow_side,
            shadow: gpu.texture("shadow", [shadow_side; 2], DEPTH, sampled),
            lit: stage("lit"),
            shaded: stage("shaded"),
            smoothed: gpu.texture("smoothed", size, COLOUR, copied),
            ghost_depth: gpu.texture("ghost depth", size, DEPTH, Usage::RENDER_ATTACHMENT),
            output: gpu.texture("output", size, COLOUR, copied),
            depth,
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
