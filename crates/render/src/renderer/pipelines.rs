//! The shaders, and the layouts of what they read.

use wgpu::{BindingType, SamplerBindingType, TextureSampleType, VertexStepMode};

use crate::mark::Block;
use crate::mesh::Vertex;
use crate::{Gpu, Instance};

pub(super) const COLOUR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub(super) const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

macro_rules! shader {
    ($gpu:expr, $($name:literal),+) => {
        $gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(concat!($($name, " "),+)),
            source: wgpu::ShaderSource::Wgsl(
                concat!($(include_str!(concat!("../shaders/", $name, ".wgsl"))),+).into(),
            ),
        })
    };
}

pub(super) struct Pipelines {
    pub(super) globals_layout: wgpu::BindGroupLayout,
    pub(super) piece_layout: wgpu::BindGroupLayout,
    pub(super) lighting_layout: wgpu::BindGroupLayout,
    pub(super) screen_layout: wgpu::BindGroupLayout,
    pub(super) clamping: wgpu::Sampler,
    pub(super) comparing: wgpu::Sampler,
    pub(super) shadow: wgpu::RenderPipeline,
    pub(super) plain: wgpu::RenderPipeline,
    pub(super) textured: wgpu::RenderPipeline,
    pub(super) netting: wgpu::RenderPipeline,
    pub(super) ghost: wgpu::RenderPipeline,
    pub(super) corners: wgpu::RenderPipeline,
    pub(super) finish: wgpu::RenderPipeline,
    pub(super) marks: wgpu::RenderPipeline,
}

/// What tells one pipeline from another.
#[derive(Clone, Copy)]
struct Recipe<'a> {
    module: &'a wgpu::ShaderModule,
    layouts: &'a [&'a wgpu::BindGroupLayout],
    buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    vertex: &'a str,
    /// Whether depth is written, if it is tested at all.
    writes_depth: Option<bool>,
    blend: Option<wgpu::BlendState>,
}

impl Pipelines {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let [globals_layout, piece_layout, lighting_layout, screen_layout] = layouts(gpu);
        let models = Recipe {
            module: &shader!(gpu, "globals", "surfaces", "lighting", "models"),
            layouts: &[&globals_layout, &piece_layout, &lighting_layout],
            buffers: &[
                buffer::<Vertex>(VertexStepMode::Vertex, &Vertex::ATTRIBUTES),
                buffer::<Instance>(VertexStepMode::Instance, &Instance::ATTRIBUTES),
            ],
            vertex: "seen",
            writes_depth: Some(true),
            blend: None,
        };
        let screen = Recipe {
            module: &shader!(gpu, "globals", "screen", "marks"),
            layouts: &[&globals_layout, &screen_layout],
            buffers: &[],
            vertex: "whole_screen",
            writes_depth: None,
            blend: None,
        };
        let (unlit, blend) = (&models.layouts[..2], Some(wgpu::BlendState::ALPHA_BLENDING));
        let blocks = &[buffer::<Block>(VertexStepMode::Instance, &Block::ATTRIBUTES)];
        Self {
            shadow: Recipe { layouts: unlit, vertex: "from_sun", ..models }.build(gpu, None),
            plain: models.build(gpu, Some("plain")),
            textured: models.build(gpu, Some("textured")),
            netting: Recipe { writes_depth: Some(false), blend, ..models }
                .build(gpu, Some("netting")),
            ghost: Recipe { layouts: unlit, blend, ..models }.build(gpu, Some("ghost")),
            corners: screen.build(gpu, Some("find_corners")),
            finish: screen.build(gpu, Some("finish")),
            marks: Recipe { buffers: blocks, vertex: "block", blend, ..screen }
                .build(gpu, Some("mark")),
            clamping: linear_sampler(gpu, None),
            comparing: linear_sampler(gpu, Some(wgpu::CompareFunction::LessEqual)),
            globals_layout,
            piece_layout,
            lighting_layout,
            screen_layout,
        }
    }
}

impl Recipe<'_> {
    fn build(self, gpu: &Gpu, fragment: Option<&str>) -> wgpu::RenderPipeline {
        let layouts: Vec<_> = self.layouts.iter().copied().map(Some).collect();
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &layouts,
            ..Default::default()
        });
        let targets = [Some(wgpu::ColorTargetState { blend: self.blend, ..COLOUR.into() })];
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: fragment.or(Some(self.vertex)),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: self.module,
                entry_point: Some(self.vertex),
                compilation_options: Default::default(),
                buffers: self.buffers,
            },
            primitive: wgpu::PrimitiveState {
                front_face: wgpu::FrontFace::Cw,
                cull_mode: Some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: self.writes_depth.map(|writes| wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(writes),
                depth_compare: Some(wgpu::CompareFunction::Less),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: Default::default(),
            fragment: fragment.map(|entry| wgpu::FragmentState {
                module: self.module,
                entry_point: Some(entry),
                compilation_options: Default::default(),
                targets: &targets,
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}

/// The layouts for the globals, a piece, the lighting and a stage of the screen.
fn layouts(gpu: &Gpu) -> [wgpu::BindGroupLayout; 4] {
    let uniform = BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    let texture = |sample_type| BindingType::Texture {
        sample_type,
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let image = texture(TextureSampleType::Float { filterable: true });
    let filtering = BindingType::Sampler(SamplerBindingType::Filtering);
    let comparing = BindingType::Sampler(SamplerBindingType::Comparison);
    let groups: [&[BindingType]; 4] = [
        &[uniform],
        &[uniform, image, filtering],
        &[texture(TextureSampleType::Depth), comparing, texture(TextureSampleType::Uint)],
        // OpenGL can only read a depth texture's values as plain floats.
        &[image, filtering, texture(TextureSampleType::Float { filterable: false })],
    ];
    groups.map(|types| {
        let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
        let entries: Vec<_> = (0..)
            .zip(types)
            .map(|(binding, &ty)| wgpu::BindGroupLayoutEntry {
                binding,
                visibility,
                ty,
                count: None,
            })
            .collect();
        let descriptor = wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries };
        gpu.device.create_bind_group_layout(&descriptor)
    })
}

fn buffer<T>(
    step_mode: VertexStepMode,
    attributes: &[wgpu::VertexAttribute],
) -> Option<wgpu::VertexBufferLayout<'_>> {
    Some(wgpu::VertexBufferLayout { array_stride: size_of::<T>() as u64, step_mode, attributes })
}

fn linear_sampler(gpu: &Gpu, compare: Option<wgpu::CompareFunction>) -> wgpu::Sampler {
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        compare,
        ..Default::default()
    })
}
