//! What is drawn of a glTF material: its colour, its alpha and its emission.

use glam::{Vec3, Vec4};

use super::schema::{Material, TextureInfo};
use super::{Document, Import, NOT_VALID};
use crate::import::Warnings;
use crate::import::surface::Surface;
use crate::texture::Alpha;
use crate::{AlphaMode, Finish};

impl Document {
    /// The surface that a material gives to a primitive, which may have an alpha at each vertex.
    pub(super) fn surface(
        &self,
        material: &Material,
        has_vertex_alpha: bool,
        import: &mut Import,
    ) -> Result<Surface, String> {
        name_unused_maps(material, &mut import.warnings);
        let (factor, texture) = self.base_colour(material);
        let mut surface = Surface::plain(Vec3::ONE);
        surface.colour = factor.map_or(Vec4::ONE, Vec4::from).clamp(Vec4::ZERO, Vec4::ONE);
        surface.alpha_mode = alpha_mode(material, &mut import.warnings);
        let alpha = match surface.alpha_mode {
            AlphaMode::Solid => Alpha::OPAQUE,
            // The holes are cut in the picture itself where they can be, so that they keep their
            // size in its mipmaps.
            AlphaMode::Mask(cutoff) if !has_vertex_alpha => {
                let least = cutoff / surface.colour.w;
                surface.colour.w = f32::from(least <= 1.0);
                surface.alpha_mode = AlphaMode::Mask(0.5);
                Alpha::CutAt((least * 255.0).ceil() as u8)
            }
            _ => Alpha::Kept,
        };
        if let Some(info) = texture {
            surface.colour_map = self.mapping(info, alpha, import)?;
        }
        if material.extensions.as_ref().is_some_and(|all| all.unlit.is_some()) {
            surface.finish = Finish::Unlit;
        } else {
            self.add_emission(material, &mut surface, import)?;
        }
        Ok(surface)
    }

    /// The factor and the texture. A specular-glossiness material has its own, which are used unless
    /// the file offers ordinary ones in their place.
    fn base_colour<'a>(
        &self,
        material: &'a Material,
    ) -> (Option<[f32; 4]>, Option<&'a TextureInfo>) {
        let base = &material.pbr_metallic_roughness;
        let ordinary = (base.base_color_factor, base.base_color_texture.as_ref());
        let extension =
            material.extensions.as_ref().and_then(|all| all.specular_glossiness.as_ref());
        let is_needed = self.requires_specular_glossiness || matches!(ordinary, (None, None));
        match extension.filter(|_| is_needed) {
            Some(own) => (own.diffuse_factor, own.diffuse_texture.as_ref()),
            None => ordinary,
        }
    }

    fn add_emission(
        &self,
        material: &Material,
        surface: &mut Surface,
        import: &mut Import,
    ) -> Result<(), String> {
        let extension = material.extensions.as_ref().and_then(|all| all.emissive_strength.as_ref());
        let strength = extension.and_then(|it| it.emissive_strength).unwrap_or(1.0);
        let factor = Vec3::from(material.emissive_factor).clamp(Vec3::ZERO, Vec3::MAX);
        surface.emission = factor * strength.clamp(0.0, f32::MAX);
        if let Some(info) = &material.emissive_texture
            && surface.emission != Vec3::ZERO
        {
            surface.emission_map = self.mapping(info, Alpha::OPAQUE, import)?;
            // Without the picture that says where it glows, all of the surface would.
            if surface.emission_map.is_none() {
                surface.emission = Vec3::ZERO;
            }
        }
        Ok(())
    }
}

fn alpha_mode(material: &Material, warnings: &mut Warnings) -> AlphaMode {
    let cutoff = material.alpha_cutoff.unwrap_or(0.5);
    match material.alpha_mode.as_deref().unwrap_or("OPAQUE") {
        "MASK" if cutoff > 0.0 => AlphaMode::Mask(cutoff.min(2.0)),
        "MASK" | "OPAQUE" => AlphaMode::Solid,
        "BLEND" => AlphaMode::Blend,
        other => {
            warnings.warn(format!("the unknown `alphaMode` `{other:.20}` is ignored"), NOT_VALID);
            AlphaMode::Solid
        }
    }
}

fn name_unused_maps(material: &Material, warnings: &mut Warnings) {
    let glossy = material.extensions.as_ref().and_then(|all| all.specular_glossiness.as_ref());
    let maps = [
        (material.normal_texture, "normal maps"),
        (material.occlusion_texture, "occlusion maps"),
        (material.pbr_metallic_roughness.metallic_roughness_texture, "metallic-roughness maps"),
        (glossy.and_then(|it| it.specular_glossiness_texture), "specular-glossiness maps"),
    ];
    for (_, name) in maps.iter().filter(|(map, _)| map.is_some()) {
        warnings.leave_out(*name);
    }
}
