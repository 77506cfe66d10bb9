//! Copying a finished picture, or a plain colour, into a window's own pass.
//!
//! A widget toolkit could show the picture as an image. But its shader blends, dithers and has
//! several ways to filter, and a software driver pays for all of those at every pixel.

use wgpu::BindingResource::{Sampler, TextureView as View};

use super::Renderer;
use crate::Gpu;

/// Draws a renderer's texture. It must be made again when that is [resized](super::Drawn::resized).
#[derive(Clone)]
pub struct Presenter {
    pipeline: wgpu::RenderPipeline,
    picture: wgpu::BindGroup,
}

impl Presenter {
    /// For a pass with one target of this format, and no depth. An older one lends its pipeline.
    pub fn new(renderer: &Renderer, format: wgpu::TextureFormat, older: Option<Self>) -> Self {
        let gpu = &renderer.gpu;
        let pipeline =
            older.map_or_else(|| pipeline(&gpu.device, format, "copied", [0; 3]), |it| it.pipeline);
        // A picture has the viewport's size or half of it, so the nearest texel will do.
        let sampler = gpu.device.create_sampler(&Default::default());
        let resources = [View(renderer.texture()), Sampler(&sampler)];
        Self { picture: gpu.bind(&pipeline.get_bind_group_layout(0), resources), pipeline }
    }

    /// Fills the pass's viewport.
    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.picture, &[]);
        pass.draw(0..3, 0..1);
    }
}

/// Draws one opaque colour.
#[derive(Clone)]
pub struct Filler(wgpu::RenderPipeline);

impl Filler {
    /// For an sRGB colour, and a pass like a [`Presenter`]'s.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, colour: [u8; 3]) -> Self {
        Self(pipeline(&gpu.device, format, "filled", colour))
    }

    /// Fills the pass's viewport.
    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_pipeline(&self.0);
        pass.draw(0..3, 0..1);
    }
}

fn pipeline(
    device: &wgpu::Device,
    format: wgpu::TextureFormat,
    fragment: &str,
    colour: [u8; 3],
) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::include_wgsl!("../shaders/present.wgsl"));
    let [red, green, blue] = colour.map(|part| f64::from(part) / 255.0);
    let constants =
        &[("IS_LINEAR", format.is_srgb().into()), ("RED", red), ("GREEN", green), ("BLUE", blue)];
    let options = wgpu::PipelineCompilationOptions { constants, ..Default::default() };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("present"),
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: Some("stretched"),
            compilation_options: options.clone(),
            buffers: &[],
        },
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(fragment),
            compilation_options: options,
            targets: &[Some(format.into())],
        }),
        multiview_mask: None,
        cache: None,
    })
}
