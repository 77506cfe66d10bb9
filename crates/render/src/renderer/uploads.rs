//! The copies on the GPU of what scenes refer to.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use turnkey_model::Texture;
use wgpu::BindingResource::{Sampler, TextureView as View};
use wgpu::{BufferUsages as Usage, TextureFormat};

use super::globals::Globals;
use super::pipelines::Pipelines;
use crate::scene::{Batches, Movers};
use crate::shape::{Joint, Look, Piece};
use crate::tints::Tints;
use crate::{Gpu, Scene, Shape};

/// A model covers a tile or two, so larger textures are halved until they fit this.
const MAX_TEXTURE_SIDE: u32 = 1024;
/// Textures up to this size are pixel art, and are magnified without blurring.
const MAX_PIXEL_ART_SIDE: u32 = 64;

/// A buffer and how many values it has, unless it would have none.
pub(super) type Filled = Option<(wgpu::Buffer, u32)>;

pub(super) struct Uploads {
    globals: wgpu::Buffer,
    pub(super) globals_group: wgpu::BindGroup,
    pub(super) tints: wgpu::TextureView,
    tints_source: Tints,
    /// For pieces with neither a joint nor a texture.
    pub(super) plain_group: wgpu::BindGroup,
    white: Image,
    images: Vec<(Weak<Texture>, Image)>,
    shapes: BTreeMap<u64, (Weak<[Piece]>, Vec<UploadedPiece>)>,
    /// The instances of each of the scene's batches.
    pub(super) things: Filled,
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
    pub(super) indices: wgpu::Buffer,
    pub(super) index_count: u32,
    pub(super) group: wgpu::BindGroup,
    pub(super) look: Look,
    pub(super) is_jointed: bool,
}

#[derive(Clone)]
struct Image {
    view: wgpu::TextureView,
    sampler: wgpu::Sampler,
}

impl Uploads {
    pub(super) fn new(gpu: &Gpu, pipelines: &Pipelines) -> Self {
        let blank: Globals = bytemuck::Zeroable::zeroed();
        let globals = gpu.buffer(Usage::UNIFORM | Usage::COPY_DST, &[blank]);
        let white = Image::new(gpu, &Texture { width: 1, height: 1, rgba: vec![255; 4] });
        Self {
            globals_group: gpu.bind(&pipelines.globals_layout, [globals.as_entire_binding()]),
            globals,
            tints: upload_tints(gpu, &Tints::default()),
            tints_source: Tints::default(),
            plain_group: white.bind(gpu, pipelines, Joint::default()),
            white,
            images: Vec::new(),
            shapes: BTreeMap::new(),
            things: None,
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
        if !same_scenery {
            self.shapes.retain(|_, (source, _)| source.strong_count() > 0);
            self.images.retain(|(source, _)| source.strong_count() > 0);
            self.things = self.place(gpu, with, &scenery.things);
            self.ground = self.place(gpu, with, &scenery.ground);
            self.netting = self.place(gpu, with, &scenery.netting);
        }
        if !same_movers {
            self.movers = self.place(gpu, with, &movers.things);
        }
        if !same_dots {
            let corners: Vec<_> = movers.dots.iter().map(|dot| [*dot; 3]).collect();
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
        let group = match &piece.texture {
            Some(texture) => self.image(gpu, texture).bind(gpu, pipelines, piece.joint),
            None if piece.joint == Joint::default() => self.plain_group.clone(),
            None => self.white.bind(gpu, pipelines, piece.joint),
        };
        UploadedPiece {
            vertices: gpu.buffer(Usage::VERTEX, &piece.vertices),
            indices: gpu.buffer(Usage::INDEX, &piece.indices),
            index_count: piece.indices.len() as u32,
            group,
            look: piece.look,
            is_jointed: piece.joint != Joint::default(),
        }
    }

    fn image(&mut self, gpu: &Gpu, texture: &Arc<Texture>) -> Image {
        let source = Arc::downgrade(texture);
        if let Some((_, image)) = self.images.iter().find(|(known, _)| known.ptr_eq(&source)) {
            return image.clone();
        }
        let image = Image::new(gpu, texture);
        self.images.push((source, image.clone()));
        image
    }
}

impl Image {
    fn new(gpu: &Gpu, texture: &Texture) -> Self {
        let side = |texture: &Texture| texture.width.max(texture.height);
        let mipmaps: Vec<_> = std::iter::successors(Some(texture.clone()), |last| {
            (side(last) > 1).then(|| halve(last))
        })
        .filter(|mipmap| side(mipmap) <= MAX_TEXTURE_SIDE)
        .collect();
        let bytes = mipmaps.iter().map(|mipmap| &mipmap.rgba[..]).collect::<Vec<_>>().concat();
        let (size, count) = ([mipmaps[0].width, mipmaps[0].height], mipmaps.len() as u32);
        let is_pixel_art = side(texture) <= MAX_PIXEL_ART_SIDE;
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u: wgpu::AddressMode::Repeat,
            address_mode_v: wgpu::AddressMode::Repeat,
            mag_filter: if is_pixel_art {
                wgpu::FilterMode::Nearest
            } else {
                wgpu::FilterMode::Linear
            },
            min_filter: wgpu::FilterMode::Linear,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            ..Default::default()
        });
        let view = gpu.filled_texture(size, TextureFormat::Rgba8Unorm, count, &bytes);
        Self { view, sampler }
    }

    fn bind(&self, gpu: &Gpu, pipelines: &Pipelines, joint: Joint) -> wgpu::BindGroup {
        let joint = gpu.buffer(Usage::UNIFORM, &[joint]);
        let resources = [joint.as_entire_binding(), View(&self.view), Sampler(&self.sampler)];
        gpu.bind(&pipelines.piece_layout, resources)
    }
}

fn fill<T: bytemuck::Pod>(gpu: &Gpu, values: &[T]) -> Filled {
    (!values.is_empty()).then(|| (gpu.buffer(Usage::VERTEX, values), values.len() as u32))
}

fn upload_tints(gpu: &Gpu, tints: &Tints) -> wgpu::TextureView {
    gpu.filled_texture(tints.size, TextureFormat::Rgba8Uint, 1, tints.tiles.as_flattened())
}

/// The next smaller mipmap.
fn halve(texture: &Texture) -> Texture {
    let (width, height) = ((texture.width / 2).max(1), (texture.height / 2).max(1));
    let stride = texture.width as usize * 4;
    let right = if texture.width > 1 { 4 } else { 0 };
    let below = if texture.height > 1 { stride } else { 0 };
    let mut rgba = Vec::with_capacity((width * height * 4) as usize);
    for y in 0..height as usize {
        for byte in 0..width as usize * 4 {
            let first = y * 2 * stride + byte / 4 * 8 + byte % 4;
            let at = |offset: usize| u16::from(texture.rgba[first + offset]);
            rgba.push(((at(0) + at(right) + at(below) + at(below + right) + 2) / 4) as u8);
        }
    }
    Texture { width, height, rgba }
}
