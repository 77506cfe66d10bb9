//! The copies on the GPU of what scenes refer to.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use turnkey_model::AlphaMode;
use wgpu::BindingResource::{Sampler, TextureView as View};
use wgpu::{BufferUsages as Usage, TextureFormat};

use super::globals::Globals;
use super::images::Images;
use super::pipelines::Pipelines;
use crate::dot;
use crate::scene::{Batches, Movers};
use crate::shape::{Joint, Look, Piece};
use crate::tints::Tints;
use crate::{Gpu, Scene, Shape};

/// A buffer and how many values it has, unless it would have none.
pub(super) type Filled = Option<(wgpu::Buffer, u32)>;

pub(super) struct Uploads {
    globals: wgpu::Buffer,
    pub(super) globals_group: wgpu::BindGroup,
    pub(super) tints: wgpu::TextureView,
    tints_source: Tints,
    pub(super) lamplight: wgpu::TextureView,
    lamplight_source: Tints,
    /// For pieces with no joint, texture or material.
    pub(super) plain_group: wgpu::BindGroup,
    images: Images,
    shapes: BTreeMap<u64, (Weak<[Piece]>, Vec<UploadedPiece>)>,
    /// The instances of each of the scene's batches.
    pub(super) things: Filled,
    pub(super) cladding: Filled,
    pub(super) ground: Filled,
    pub(super) netting: Filled,
    pub(super) movers: Filled,
    pub(super) ghosts: Filled,
    /// Each dot three times. A software driver spends far more on an instance than on a triangle.
    pub(super) dots: Filled,
    pub(super) blocks: Filled,
}

pub(super) struct UploadedPiece {
    pub(super) vertices: wgpu::Buffer,
    pub(super) coatings: Filled,
    pub(super) indices: wgpu::Buffer,
    pub(super) index_count: u32,
    pub(super) group: wgpu::BindGroup,
    pub(super) look: Look,
    pub(super) is_jointed: bool,
}

/// Mirrors `Piece` in `models.wgsl`, which explains the fields.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct PieceUniform {
    joint: Joint,
    solid_alpha: f32,
    shadow_alpha: f32,
    emission_strength: f32,
    padding: u32,
}

impl Uploads {
    pub(super) fn new(gpu: &Gpu, pipelines: &Pipelines) -> Self {
        let blank: Globals = bytemuck::Zeroable::zeroed();
        let globals = gpu.buffer(Usage::UNIFORM | Usage::COPY_DST, &[blank]);
        let mut images = Images::new(gpu);
        Self {
            globals_group: gpu.bind(&pipelines.globals_layout, [globals.as_entire_binding()]),
            globals,
            tints: upload_tints(gpu, &Tints::default()),
            tints_source: Tints::default(),
            lamplight: upload_lamplight(gpu, &Tints::default()),
            lamplight_source: Tints::default(),
            plain_group: bind(gpu, pipelines, &mut images, &Piece::default()),
            images,
            shapes: BTreeMap::new(),
            things: None,
            cladding: None,
            ground: None,
            netting: None,
            movers: None,
            ghosts: None,
            dots: None,
            blocks: None,
        }
    }

    pub(super) fn set_globals(&self, gpu: &Gpu, globals: &Globals) {
        gpu.queue.write_buffer(&self.globals, 0, bytemuck::bytes_of(globals));
    }

    /// Uploads what differs from the scene that was prepared last, and frees what nobody holds.
    pub(super) fn prepare(
        &mut self,
        gpu: &Gpu,
        with: &Pipelines,
        scene: &Scene,
        last: Option<Scene>,
    ) {
        let (scenery, movers) = (&scene.still.scenery, &scene.movers);
        let [same_scenery, same_movers, same_dots, same_marks] = last.map_or([false; 4], |last| {
            let Movers { things, dots } = &last.movers;
            let same_scenery = last.still.scenery == *scenery;
            [same_scenery, *things == movers.things, *dots == movers.dots, last.has_marks_of(scene)]
        });
        if self.tints_source != scene.still.tints {
            self.tints_source = scene.still.tints.clone();
            self.tints = upload_tints(gpu, &self.tints_source);
        }
        let lamplight =
            scene.still.lamplight.as_ref().map_or_else(Tints::default, |it| it.map.clone());
        if self.lamplight_source != lamplight {
            (self.lamplight, self.lamplight_source) =
                (upload_lamplight(gpu, &lamplight), lamplight);
        }
        if !same_scenery {
            self.shapes.retain(|_, (source, _)| source.strong_count() > 0);
            self.images.free_unused();
            self.things = self.place(gpu, with, &scenery.things);
            self.cladding = self.place(gpu, with, &scenery.cladding);
            self.ground = self.place(gpu, with, &scenery.ground);
            self.netting = self.place(gpu, with, &scenery.netting);
        }
        if !same_movers {
            self.movers = self.place(gpu, with, &movers.things);
        }
        if !same_dots {
            let corners: Vec<_> = dot::interleaved(&movers.dots).map(|dot| [dot; 3]).collect();
            self.dots = fill(gpu, corners.as_flattened());
        }
        if !same_marks {
            self.blocks = fill(gpu, &scene.blocks());
        }
        self.ghosts = self.place(gpu, with, &scene.ghosts);
    }

    /// Uploads the shapes that are new, and the instances end to end.
    fn place(&mut self, gpu: &Gpu, with: &Pipelines, batches: &Batches) -> Filled {
        for (shape, _) in batches.iter() {
            if !self.shapes.contains_key(&shape.id) {
                let pieces =
                    shape.pieces.iter().map(|piece| self.upload(gpu, with, piece)).collect();
                self.shapes.insert(shape.id, (Arc::downgrade(&shape.pieces), pieces));
            }
        }
        let lists: Vec<_> = batches.iter().map(|(_, instances)| &instances[..]).collect();
        fill(gpu, &lists.concat())
    }

    /// The pieces of a shape in the prepared scene.
    pub(super) fn pieces(&self, shape: &Shape) -> &[UploadedPiece] {
        &self.shapes[&shape.id].1
    }

    fn upload(&mut self, gpu: &Gpu, pipelines: &Pipelines, piece: &Piece) -> UploadedPiece {
        let is_jointed = piece.joint != Joint::default();
        let is_plain = !is_jointed && piece.texture.is_none() && !piece.look.is_coated();
        UploadedPiece {
            vertices: gpu.buffer(Usage::VERTEX, &piece.vertices),
            coatings: fill(gpu, &piece.coatings),
            indices: gpu.buffer(Usage::INDEX, &piece.indices),
            index_count: piece.indices.len() as u32,
            group: match is_plain {
                true => self.plain_group.clone(),
                false => bind(gpu, pipelines, &mut self.images, piece),
            },
            look: piece.look,
            is_jointed,
        }
    }
}

/// Binds a piece's joint, material and textures.
fn bind(gpu: &Gpu, pipelines: &Pipelines, images: &mut Images, piece: &Piece) -> wgpu::BindGroup {
    let material = &piece.material;
    let (solid_alpha, shadow_alpha) = match material.alpha_mode {
        AlphaMode::Mask(cutoff) => (cutoff, cutoff),
        AlphaMode::Blend => (1.0, 0.5),
        _ => (0.5, 0.0),
    };
    let (joint, emission_strength) = (piece.joint, material.emission_strength);
    let uniform = PieceUniform { joint, solid_alpha, shadow_alpha, emission_strength, padding: 0 };
    let uniform = gpu.buffer(Usage::UNIFORM, &[uniform]);
    let (image, sampler) = images.get(gpu, piece.texture.as_ref(), material.sampler);
    let (emission, emission_sampler) =
        images.get(gpu, material.emission_texture.as_ref(), material.emission_sampler);
    let resources = [
        uniform.as_entire_binding(),
        View(&image),
        Sampler(&sampler),
        View(&emission),
        Sampler(&emission_sampler),
    ];
    gpu.bind(&pipelines.piece_layout, resources)
}

fn fill<T: bytemuck::Pod>(gpu: &Gpu, values: &[T]) -> Filled {
    (!values.is_empty()).then(|| (gpu.buffer(Usage::VERTEX, values), values.len() as u32))
}

fn upload_lamplight(gpu: &Gpu, map: &Tints) -> wgpu::TextureView {
    gpu.filled_texture(map.size, TextureFormat::Rgba8Unorm, 1, map.tiles.as_flattened())
}

fn upload_tints(gpu: &Gpu, tints: &Tints) -> wgpu::TextureView {
    gpu.filled_texture(tints.size, TextureFormat::Rgba8Uint, 1, tints.tiles.as_flattened())
}
