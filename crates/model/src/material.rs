//! What holds for a whole mesh beside its texture: translucency, emission and sampling.

use std::sync::Arc;

use super::Texture;

/// How a mesh is drawn. The default is what a tile file's own shapes have.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Material {
    /// What the alpha of the texture and the vertices does.
    pub alpha_mode: AlphaMode,
    /// How the mesh's texture is read.
    pub sampler: Sampler,
    /// Multiplies the light that the vertices emit. It is 1 or more.
    pub emission_strength: f32,
    /// Multiplies the light that the vertices emit, at their `emission_uv`.
    pub emission_texture: Option<Arc<Texture>>,
    /// How that texture is read.
    pub emission_sampler: Sampler,
}

impl Default for Material {
    fn default() -> Self {
        Self {
            alpha_mode: AlphaMode::default(),
            sampler: Sampler::default(),
            emission_strength: 1.0,
            emission_texture: None,
            emission_sampler: Sampler::default(),
        }
    }
}

/// What a surface's alpha does. Its alpha is that of its texture times that of its vertices.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum AlphaMode {
    /// The surface is solid and casts a whole shadow, but is not drawn where its texture is less
    /// than half opaque. The alpha of its vertices is ignored.
    #[default]
    Solid,
    /// The surface and its shadow have holes wherever the alpha is below this cutoff.
    Mask(f32),
    /// What lies behind the surface shows through it.
    Blend,
}

/// How a texture is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Sampler {
    /// What lies beyond the texture's edges, along u and along v.
    pub wrap: [Wrap; 2],
    /// The filter for a texture that is seen enlarged. `None` leaves the choice to the renderer.
    pub mag_filter: Option<Filter>,
    /// The filter for a texture that is seen reduced.
    pub min_filter: Filter,
    /// The filter between mipmaps, or `None` if only the whole texture is read.
    pub mipmap_filter: Option<Filter>,
}

impl Default for Sampler {
    fn default() -> Self {
        Self {
            wrap: [Wrap::Repeat; 2],
            mag_filter: None,
            min_filter: Filter::Linear,
            mipmap_filter: Some(Filter::Linear),
        }
    }
}

/// What lies beyond a texture's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Wrap {
    /// The texture again.
    Repeat,
    /// Its mirror image, and then the texture again.
    Mirror,
    /// The colour of the edge.
    Clamp,
}

/// How a colour is found between a texture's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Filter {
    /// The nearest pixel's, which keeps edges crisp.
    Nearest,
    /// A blend of the pixels around it.
    Linear,
}

/// A value that is equal for meshes that can be drawn as one. Textures count by their addresses,
/// as comparing their pixels would be slow.
pub(super) type BatchKey = ([usize; 2], [Sampler; 2], [u32; 2]);

impl Material {
    /// The key of a mesh that has this material and that texture.
    pub(super) fn batch_key(&self, texture: &Option<Arc<Texture>>) -> BatchKey {
        let address =
            |it: &Option<Arc<Texture>>| it.as_ref().map_or(0, |it| Arc::as_ptr(it).addr());
        let alpha = match self.alpha_mode {
            AlphaMode::Solid => u32::MAX,
            AlphaMode::Blend => u32::MAX - 1,
            AlphaMode::Mask(cutoff) => cutoff.to_bits(),
        };
        (
            [texture, &self.emission_texture].map(address),
            [self.sampler, self.emission_sampler],
            [alpha, self.emission_strength.to_bits()],
        )
    }
}
