//! Models' textures on the GPU, and their samplers.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use turnkey_model::{Filter, Sampler, Texture, Wrap};
use wgpu::{AddressMode, FilterMode, MipmapFilterMode, TextureFormat, TextureView};

use crate::Gpu;

/// A model covers a tile or two, so larger textures are halved until they fit this.
const MAX_TEXTURE_SIDE: u32 = 1024;
/// Unless its model says otherwise, a texture up to this size is pixel art, and is magnified without
/// blurring.
const MAX_PIXEL_ART_SIDE: u32 = 64;

/// Uploads each texture once, and makes each sampler once.
pub(super) struct Images {
    white: TextureView,
    views: Vec<(Weak<Texture>, TextureView)>,
    samplers: BTreeMap<Sampler, wgpu::Sampler>,
}

impl Images {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let white = upload(gpu, &Texture { width: 1, height: 1, rgba: vec![255; 4] });
        Self { white, views: Vec::new(), samplers: BTreeMap::new() }
    }

    /// Frees the textures that nobody holds.
    pub(super) fn free_unused(&mut self) {
        self.views.retain(|(source, _)| source.strong_count() > 0);
    }

    /// A texture, or plain white for none, and what samples it.
    pub(super) fn get(
        &mut self,
        gpu: &Gpu,
        texture: Option<&Arc<Texture>>,
        mut sampler: Sampler,
    ) -> (TextureView, wgpu::Sampler) {
        let is_pixel_art = texture.is_none_or(|texture| side(texture) <= MAX_PIXEL_ART_SIDE);
        sampler.mag_filter.get_or_insert(if is_pixel_art {
            Filter::Nearest
        } else {
            Filter::Linear
        });
        let view = match texture {
            Some(texture) => self.view(gpu, texture),
            None => self.white.clone(),
        };
        (view, self.samplers.entry(sampler).or_insert_with(|| make_sampler(gpu, sampler)).clone())
    }

    fn view(&mut self, gpu: &Gpu, texture: &Arc<Texture>) -> TextureView {
        let source = Arc::downgrade(texture);
        if let Some((_, view)) = self.views.iter().find(|(known, _)| known.ptr_eq(&source)) {
            return view.clone();
        }
        let view = upload(gpu, texture);
        self.views.push((source, view.clone()));
        view
    }
}

fn side(texture: &Texture) -> u32 {
    texture.width.max(texture.height)
}

fn upload(gpu: &Gpu, texture: &Texture) -> TextureView {
    let smaller = |last: &Texture| (side(last) > 1).then(|| halve(last));
    let mipmaps: Vec<_> = std::iter::successors(Some(texture.clone()), smaller)
        .filter(|mipmap| side(mipmap) <= MAX_TEXTURE_SIDE)
        .collect();
    let bytes = mipmaps.iter().map(|mipmap| &mipmap.rgba[..]).collect::<Vec<_>>().concat();
    let (size, count) = ([mipmaps[0].width, mipmaps[0].height], mipmaps.len() as u32);
    gpu.filled_texture(size, TextureFormat::Rgba8Unorm, count, &bytes)
}

fn make_sampler(gpu: &Gpu, sampler: Sampler) -> wgpu::Sampler {
    let [address_mode_u, address_mode_v] = sampler.wrap.map(|wrap| match wrap {
        Wrap::Clamp => AddressMode::ClampToEdge,
        Wrap::Mirror => AddressMode::MirrorRepeat,
        _ => AddressMode::Repeat,
    });
    let mode = |filter| match filter {
        Some(Filter::Nearest) => FilterMode::Nearest,
        _ => FilterMode::Linear,
    };
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u,
        address_mode_v,
        mag_filter: mode(sampler.mag_filter),
        min_filter: mode(Some(sampler.min_filter)),
        mipmap_filter: match sampler.mipmap_filter {
            Some(Filter::Linear) => MipmapFilterMode::Linear,
            _ => MipmapFilterMode::Nearest,
        },
        // A limit of 0 would also keep to the whole texture, but would always count as magnifying.
        lod_max_clamp: if sampler.mipmap_filter.is_some() { 32.0 } else { 0.25 },
        ..Default::default()
    })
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
