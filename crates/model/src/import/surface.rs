//! An imported material, in the terms that glTF and MTL share.

use glam::{Affine2, Vec2, Vec3, Vec4};

use crate::texture::Picture;
use crate::{AlphaMode, Finish, Material, Mesh, Sampler, Vertex, colour};

/// Light any stronger than this looks no different.
const MAX_EMISSION: f32 = 1000.0;

/// The look of a surface. Its colours are in linear light.
#[derive(Clone)]
pub(super) struct Surface {
    /// Red, green, blue and alpha.
    pub colour: Vec4,
    pub colour_map: Option<Mapping>,
    pub emission: Vec3,
    pub emission_map: Option<Mapping>,
    pub alpha_mode: AlphaMode,
    pub finish: Finish,
}

/// A texture, and how it is laid on.
#[derive(Clone)]
pub(super) struct Mapping {
    pub picture: Picture,
    pub sampler: Sampler,
    /// Which of a mesh's sets of texture coordinates is used.
    pub set: usize,
    pub transform: Affine2,
}

impl Mapping {
    /// The place in the texture for a vertex's coordinates.
    pub(super) fn place(&self, uv: [f32; 2]) -> [f32; 2] {
        let placed = self.transform.transform_point2(uv.into());
        if placed.is_finite() { placed } else { Vec2::ZERO }.into()
    }
}

impl Surface {
    /// An opaque surface of one colour.
    pub(super) fn plain(colour: Vec3) -> Self {
        Self {
            colour: colour.extend(1.0),
            colour_map: None,
            emission: Vec3::ZERO,
            emission_map: None,
            alpha_mode: AlphaMode::Solid,
            finish: Finish::Plain,
        }
    }

    /// A vertex of this surface at the origin, whose own colour multiplies the surface's.
    pub(super) fn vertex(&self, own: Vec4) -> Vertex {
        let colour = own.clamp(Vec4::ZERO, Vec4::ONE) * self.colour;
        let alpha = if self.alpha_mode == AlphaMode::Solid { 1.0 } else { colour.w };
        Vertex {
            colour: colour::from_linear(colour.truncate().into()),
            alpha: (alpha * 255.0).round() as u8,
            emission: colour::from_linear(self.emitted().0.into()),
            finish: self.finish,
            ..Vertex::at(Vec3::ZERO)
        }
    }

    /// Gives a mesh of this surface's vertices its texture and material.
    pub(super) fn apply_to(&self, mesh: &mut Mesh) {
        let texture = |map: &Option<Mapping>| map.as_ref().map(|map| map.picture.texture.clone());
        let sampler = |map: &Option<Mapping>| map.as_ref().map(|map| map.sampler);
        // Exporters mark much as translucent that is not, and a solid surface is cheaper to draw.
        let is_opaque = mesh.vertices.iter().all(|vertex| vertex.alpha == 255)
            && self.colour_map.as_ref().is_none_or(|map| !map.picture.has_alpha)
            && !matches!(self.alpha_mode, AlphaMode::Mask(cutoff) if cutoff > 1.0);
        mesh.texture = texture(&self.colour_map);
        mesh.material = Material {
            alpha_mode: if is_opaque { AlphaMode::Solid } else { self.alpha_mode },
            sampler: sampler(&self.colour_map).unwrap_or_default(),
            emission_strength: self.emitted().1,
            emission_texture: texture(&self.emission_map),
            emission_sampler: sampler(&self.emission_map).unwrap_or_default(),
        };
    }

    /// The emission as a colour that is at most 1, and the factor on that.
    fn emitted(&self) -> (Vec3, f32) {
        let emission = self.emission.clamp(Vec3::ZERO, Vec3::MAX);
        let strength = emission.max_element().max(1.0);
        (emission / strength, strength.min(MAX_EMISSION))
    }
}
