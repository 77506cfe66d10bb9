//! What is drawn of a glTF material: its base colour and texture.

use std::sync::Arc;

use glam::{Affine2, Vec3};
use gltf::json::material::AlphaMode;
use gltf::json::validation::Checked;
use gltf::json::{Index, Material, texture};

use super::{Document, Import, fetch};
use crate::texture::Textures;
use crate::{Finish, Texture};

/// The look of a surface.
pub(super) struct Surface {
    /// In linear light.
    pub colour: Vec3,
    pub finish: Finish,
    pub two_sided: bool,
    pub mapping: Option<Mapping>,
}

/// A texture, and how it is laid on.
pub(super) struct Mapping {
    pub texture: Arc<Texture>,
    /// Which of a mesh's sets of texture coordinates is used.
    pub set: u32,
    pub transform: Affine2,
}

impl Document {
    /// The surface that a material gives, or that no material does.
    pub(super) fn surface(
        &self,
        material: Option<Index<Material>>,
        import: &mut Import,
    ) -> Result<Surface, String> {
        let fallback = Material::default();
        let material = material.map_or(Ok(&fallback), |index| self.get(index))?;
        let base = &material.pbr_metallic_roughness;
        let cutoff = match material.alpha_mode {
            Checked::Valid(AlphaMode::Mask | AlphaMode::Blend) => {
                material.alpha_cutoff.map_or(Textures::HALF, |cutoff| (cutoff.0 * 255.0) as u8)
            }
            _ => Textures::OPAQUE,
        };
        let info = base.base_color_texture.as_ref();
        let mapping = info.map(|info| self.mapping(info, cutoff, import)).transpose()?;
        let colour = Vec3::from_slice(&base.base_color_factor.0);
        let glow = Vec3::from(material.emissive_factor.0);
        let glows = material.emissive_texture.is_none() && glow.max_element() >= 0.5;
        let (colour, finish) =
            if glows { (glow, Finish::Glowing) } else { (colour, Finish::Plain) };
        Ok(Surface { colour, finish, two_sided: material.double_sided, mapping })
    }

    fn mapping(
        &self,
        info: &texture::Info,
        cutoff: u8,
        import: &mut Import,
    ) -> Result<Mapping, String> {
        let index = self.get(info.index)?.source;
        let image = self.get(index)?;
        let texture = match (&image.uri, image.buffer_view) {
            (Some(uri), _) => {
                let embedded = uri.starts_with("data:");
                let name = if embedded { index.to_string() } else { format!("`{uri}`") };
                let bytes = fetch(uri, import)?;
                import.texture(&name, &bytes, cutoff)?
            }
            (_, Some(view)) => import.texture(&index.to_string(), self.view(view)?, cutoff)?,
            (None, None) => return Err(format!("image {index} has no data")),
        };
        let moved = info.extensions.as_ref().and_then(|all| all.texture_transform.as_ref());
        let set = moved.and_then(|moved| moved.tex_coord).unwrap_or(info.tex_coord);
        // The angle runs anticlockwise on a picture whose v axis points down.
        let transform = moved.map_or(Affine2::IDENTITY, |moved| {
            let (scale, offset) = (moved.scale.0.into(), moved.offset.0.into());
            Affine2::from_scale_angle_translation(scale, -moved.rotation.0, offset)
        });
        Ok(Mapping { texture, set, transform })
    }
}
