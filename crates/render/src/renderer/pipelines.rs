//! The shaders, and the layouts of what they read.
//!
//! A software driver runs both sides of every branch for every pixel. So whatever holds for a whole
//! draw is a constant of its pipeline, and each pipeline is made when it is first needed.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use wgpu::{
    BindingType, BlendFactor, CompareFunction, SamplerBindingType, TextureSampleType,
    VertexStepMode,
};

use super::quality::Fineness;
use crate::coating::Coating;
use crate::dot::Dot;
use crate::mark::Block;
use crate::mesh::Vertex;
use crate::{Gpu, Instance};

pub(super) const COLOUR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub(super) const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

/// Multiplies the colour that is there, and leaves its alpha.
const DARKEN: wgpu::BlendState =
    wgpu::BlendState { color: scaled(BlendFactor::Src), alpha: scaled(BlendFactor::One) };

/// Leaves the colour that is there.
const KEEP: wgpu::BlendState =
    wgpu::BlendState { color: scaled(BlendFactor::One), alpha: scaled(BlendFactor::One) };

const fn scaled(dst_factor: BlendFactor) -> wgpu::BlendComponent {
    wgpu::BlendComponent {
        src_factor: BlendFactor::Zero,
        dst_factor,
        ..wgpu::BlendComponent::REPLACE
    }
}

macro_rules! shader {
    ($gpu:expr, $($name:literal),+) => {
        $gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(concat!($($name, " "),+)),
            source: wgpu::ShaderSource::Wgsl(
                concat!($(include_str!(concat!("../shaders/", $name, ".wgsl"))),+).into()
            ),
        })
    };
}

/// A pair of a vertex and a fragment shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Program {
    ShadowMap,
    Even,
    Patterned,
    Textured,
    Netting,
    FlatShadow,
    /// What is solid in a coated piece, and its two kinds of shadow.
    Coated,
    CutShadowMap,
    CutFlatShadow,
    /// The rest of a translucent piece.
    Translucent,
    /// Only its depth.
    TranslucentDepth,
    /// The same piece again, only where a mover stands behind it.
    OverMovers,
    /// A person, and their two kinds of shadow.
    Rigged,
    RiggedShadowMap,
    RiggedFlatShadow,
    Dots,
    Ghost,
    Corners,
    Finish,
    /// The same, only where there is a mover or its shadow.
    FinishMovers,
    Grid,
    Marks,
}

/// The constants of a pipeline. `globals.wgsl` explains them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Variant {
    pub(super) fineness: Fineness,
    pub(super) has_lamps: bool,
    pub(super) has_lamplight: bool,
    pub(super) is_jointed: bool,
    pub(super) is_over_scenery: bool,
}

pub(super) struct Pipelines {
    pub(super) globals_layout: wgpu::BindGroupLayout,
    pub(super) piece_layout: wgpu::BindGroupLayout,
    pub(super) lighting_layout: wgpu::BindGroupLayout,
    pub(super) screen_layout: wgpu::BindGroupLayout,
    pub(super) clamping: wgpu::Sampler,
    pub(super) comparing: wgpu::Sampler,
    models: wgpu::ShaderModule,
    screen: wgpu::ShaderModule,
    made: Mutex<HashMap<(Program, Variant), wgpu::RenderPipeline>>,
}

/// What tells one program from another.
#[derive(Clone, Copy)]
struct Recipe<'a> {
    module: &'a wgpu::ShaderModule,
    layouts: &'a [&'a wgpu::BindGroupLayout],
    buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    vertex: &'a str,
    /// How depth is tested, and whether it is written.
    depth: Option<(CompareFunction, bool)>,
    blend: Option<wgpu::BlendState>,
    has_colour: bool,
}

impl Pipelines {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let [globals_layout, piece_layout, lighting_layout, screen_layout] = layouts(gpu);
        Self {
            globals_layout,
            piece_layout,
            lighting_layout,
            screen_layout,
            clamping: linear_sampler(gpu, None),
            comparing: linear_sampler(gpu, Some(CompareFunction::LessEqual)),
            models: shader!(
                gpu,
                "globals",
                "surfaces",
                "lighting",
                "models",
                "movers",
                "materials"
            ),
            screen: shader!(gpu, "globals", "screen", "marks"),
            made: Mutex::default(),
        }
    }

    pub(super) fn get(&self, gpu: &Gpu, program: Program, with: Variant) -> wgpu::RenderPipeline {
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        made.entry((program, with)).or_insert_with(|| self.build(gpu, program, with)).clone()
    }

    fn build(&self, gpu: &Gpu, program: Program, variant: Variant) -> wgpu::RenderPipeline {
        let buffers = &[
            buffer::<Vertex>(VertexStepMode::Vertex, &Vertex::ATTRIBUTES),
            buffer::<Instance>(VertexStepMode::Instance, &Instance::ATTRIBUTES),
            buffer::<Coating>(VertexStepMode::Vertex, &Coating::ATTRIBUTES),
        ];
        let models = Recipe {
            module: &self.models,
            layouts: &[&self.globals_layout, &self.piece_layout, &self.lighting_layout],
            buffers: &buffers[..2],
            vertex: "seen",
            depth: Some((CompareFunction::Less, true)),
            blend: None,
            has_colour: true,
        };
        let screen = Recipe {
            module: &self.screen,
            layouts: &[&self.globals_layout, &self.screen_layout],
            buffers: &[],
            vertex: "whole_screen",
            depth: None,
            blend: None,
            has_colour: true,
        };
        let (unlit, blend) = (&models.layouts[..2], Some(wgpu::BlendState::ALPHA_BLENDING));
        let blocks = &[buffer::<Block>(VertexStepMode::Instance, &Block::ATTRIBUTES)];
        let marks = Recipe { buffers: blocks, vertex: "block", blend, ..screen };
        let dots = &[buffer::<Dot>(VertexStepMode::Vertex, &Dot::ATTRIBUTES)];
        let coated = Recipe { buffers, vertex: "seen_coated", ..models };
        let limbed = &[
            buffer::<Vertex>(VertexStepMode::Vertex, &crate::rig::ATTRIBUTES),
            buffer::<Instance>(VertexStepMode::Instance, &Instance::RIGGED_ATTRIBUTES),
        ];
        let rigged = Recipe { buffers: limbed, vertex: "seen_rigged", ..models };
        let (recipe, fragment) = match program {
            Program::ShadowMap => (Recipe { layouts: unlit, vertex: "from_sun", ..models }, None),
            Program::Even => (models, Some("even")),
            Program::Patterned => (Recipe { vertex: "seen_marked", ..models }, Some("patterned")),
            Program::Textured => (models, Some("textured")),
            Program::Netting => (
                Recipe { depth: Some((CompareFunction::Less, false)), blend, ..models },
                Some("netting"),
            ),
            Program::FlatShadow => {
                (Recipe { vertex: "flattened", blend: Some(DARKEN), ..models }, Some("flat_shadow"))
            }
            Program::Coated => (coated, Some("coated")),
            Program::CutShadowMap => (
                Recipe { layouts: unlit, vertex: "coated_from_sun", has_colour: false, ..coated },
                Some("cut_shadow"),
            ),
            Program::CutFlatShadow => (
                Recipe { vertex: "flattened_coated", blend: Some(DARKEN), ..coated },
                Some("cut_flat_shadow"),
            ),
            Program::Translucent => (
                Recipe { depth: Some((CompareFunction::LessEqual, false)), blend, ..coated },
                Some("translucent"),
            ),
            Program::TranslucentDepth => {
                (Recipe { blend: Some(KEEP), ..coated }, Some("translucent"))
            }
            Program::OverMovers => (Recipe { depth: None, blend, ..coated }, Some("over_movers")),
            Program::Rigged => (rigged, Some("even")),
            Program::RiggedShadowMap => {
                (Recipe { layouts: unlit, vertex: "rigged_from_sun", ..rigged }, None)
            }
            Program::RiggedFlatShadow => (
                Recipe { vertex: "flattened_rigged", blend: Some(DARKEN), ..rigged },
                Some("flat_shadow"),
            ),
            Program::Dots => (Recipe { buffers: dots, vertex: "far_off", ..models }, Some("speck")),
            Program::Ghost => (Recipe { layouts: unlit, blend, ..models }, Some("ghost")),
            Program::Corners => (screen, Some("find_corners")),
            Program::Finish => (screen, Some("finish")),
            Program::FinishMovers => (
                Recipe { depth: Some((CompareFunction::Greater, false)), ..screen },
                Some("finish"),
            ),
            Program::Grid => (marks, Some("grid")),
            Program::Marks => (marks, Some("mark")),
        };
        recipe.build(gpu, fragment, variant)
    }
}

impl Variant {
    fn constants(self) -> [(&'static str, f64); 8] {
        [
            ("SAMPLES", self.fineness.samples().into()),
            ("SHADOW_TAPS", self.fineness.shadow_taps.into()),
            ("CORNER_PAIRS", self.fineness.corner_pairs.into()),
            ("IS_LAYERED", self.fineness.is_layered.into()),
            ("HAS_LAMPS", self.has_lamps.into()),
            ("HAS_LAMPLIGHT", self.has_lamplight.into()),
            ("IS_JOINTED", self.is_jointed.into()),
            ("IS_OVER_SCENERY", self.is_over_scenery.into()),
        ]
    }
}

impl Recipe<'_> {
    fn build(self, gpu: &Gpu, fragment: Option<&str>, variant: Variant) -> wgpu::RenderPipeline {
        let layouts: Vec<_> = self.layouts.iter().copied().map(Some).collect();
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &layouts,
            ..Default::default()
        });
        let targets = [Some(wgpu::ColorTargetState { blend: self.blend, ..COLOUR.into() })];
        let constants = &variant.constants();
        let options = wgpu::PipelineCompilationOptions { constants, ..Default::default() };
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: fragment.or(Some(self.vertex)),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: self.module,
                entry_point: Some(self.vertex),
                compilation_options: options.clone(),
                buffers: self.buffers,
            },
            primitive: wgpu::PrimitiveState {
                front_face: wgpu::FrontFace::Cw,
                cull_mode: Some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: self.depth.map(|(compare, writes)| wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(writes),
                depth_compare: Some(compare),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: Default::default(),
            fragment: fragment.map(|entry| wgpu::FragmentState {
                module: self.module,
                entry_point: Some(entry),
                compilation_options: options.clone(),
                targets: if self.has_colour { &targets } else { &[] },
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
    // OpenGL can only read a depth texture's values as plain floats.
    let depths = texture(TextureSampleType::Float { filterable: false });
    let groups: [&[BindingType]; 4] = [
        &[uniform],
        &[uniform, image, filtering, image, filtering],
        &[
            texture(TextureSampleType::Depth),
            comparing,
            texture(TextureSampleType::Uint),
            depths,
            image,
            filtering,
        ],
        &[image, filtering, depths, depths],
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

fn linear_sampler(gpu: &Gpu, compare: Option<CompareFunction>) -> wgpu::Sampler {
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        compare,
        ..Default::default()
    })
}
