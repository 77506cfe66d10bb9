//! The surface that an MTL material gives, with its textures.

use glam::Vec3;
use turnkey_source::quoted;

use super::map::Map;
use super::mtl::Material;
use super::text::spellings;
use crate::import::Import;
use crate::import::surface::{Mapping, Surface};
use crate::texture::{Alpha, Channel};
use crate::{AlphaMode, Finish};

/// The colour of a face that is given none, in linear light. It is 204 in sRGB.
pub(super) const GREY: Vec3 = Vec3::splat(0.604);

impl Material {
    pub(super) fn surface(&self, import: &mut Import) -> Result<Surface, String> {
        let mask = self.mapping(&self.opacity_map, Alpha::Kept, import)?;
        // A mask replaces the alpha anyway, so a picture that serves as both is decoded only once.
        let alpha = if mask.is_some() { Alpha::Kept } else { Alpha::OPAQUE };
        let colour_map = self.mapping(&self.colour_map, alpha, import)?;
        // Exporters write a leftover colour beside a texture, and expect it to be ignored.
        let colour = if colour_map.is_some() { Vec3::ONE } else { self.colour.unwrap_or(GREY) };
        if colour_map.is_some() && self.colour.is_some_and(|it| it != Vec3::splat(it.x)) {
            import.warnings.leave_out("the `Kd` of textured materials");
        }
        let mut surface = Surface { colour_map, ..Surface::plain(colour) };
        surface.colour.w = self.alpha(import);
        self.apply_opacity_map(mask, &mut surface, import)?;
        if surface.colour.w < 1.0 {
            surface.alpha_mode = AlphaMode::Blend;
        }
        surface.emission_map = self.mapping(&self.emission_map, Alpha::OPAQUE, import)?;
        let emission = self.emission.filter(|emission| *emission != Vec3::ZERO);
        surface.emission = match (&self.emission_map, &surface.emission_map) {
            (None, _) => emission.unwrap_or_default(),
            (Some(_), Some(_)) => emission.unwrap_or(Vec3::ONE),
            // Without the picture that says where it glows, all of the surface would.
            (Some(_), None) => Vec3::ZERO,
        };
        if self.is_unlit {
            surface.finish = Finish::Unlit;
        }
        Ok(surface)
    }

    /// From `d`, or else from `Tr`.
    fn alpha(&self, import: &mut Import) -> f32 {
        let (alpha, fault) = match (self.opacity, self.transparency) {
            (Some(0.0), _) => (0.0, "has `d 0`, so it is invisible"),
            (Some(opacity), _) => return opacity,
            // Some exporters write `Tr` where they mean `d`.
            (None, Some(1.0)) => (1.0, "has `Tr 1`, which is taken to mean opaque"),
            (None, transparency) => return 1.0 - transparency.unwrap_or(0.0),
        };
        let message = format!("the material {} {fault}", quoted(&self.name));
        import.warnings.warn(message, "write `d 1` for an opaque material");
        alpha
    }

    /// Makes `map_d` the alpha of the surface's texture.
    fn apply_opacity_map(
        &self,
        mask: Option<Mapping>,
        surface: &mut Surface,
        import: &mut Import,
    ) -> Result<(), String> {
        let Some(mask) = mask else {
            if let (Some(map), Some(mapping)) = (&self.colour_map, &surface.colour_map)
                && mapping.picture.has_alpha
            {
                let message = format!("the alpha of {} is ignored", quoted(&map.file));
                import
                    .warnings
                    .warn(message, "for holes, name the same file in a `map_d` line too");
            }
            return Ok(());
        };
        // The specification reads the luminance, but exporters mean the alpha of a picture that has
        // one, and of the picture that also gives the colours.
        let files = [&self.colour_map, &self.opacity_map].map(|it| it.as_ref().map(|it| &it.file));
        let is_alpha = mask.picture.has_alpha || files[0] == files[1];
        let usual = if is_alpha { Channel::Alpha } else { Channel::Luminance };
        let channel = self.opacity_map.as_ref().and_then(|map| map.channel).unwrap_or(usual);
        let colours = surface.colour_map.as_ref().map(|map| &map.picture);
        let picture = import.textures.masked(colours, &mask.picture, channel, import.budget)?;
        let laid = surface.colour_map.as_ref().unwrap_or(&mask);
        if (laid.transform, laid.sampler) != (mask.transform, mask.sampler) {
            import.warnings.leave_out("options of `map_d` that differ from those of `map_Kd`");
        }
        surface.colour_map = Some(Mapping { picture, ..laid.clone() });
        surface.alpha_mode = AlphaMode::Blend;
        Ok(())
    }

    /// A map's texture, unless there is no map or a warning that it cannot be used.
    fn mapping(
        &self,
        map: &Option<Map>,
        alpha: Alpha,
        import: &mut Import,
    ) -> Result<Option<Mapping>, String> {
        let Some(map) = map else { return Ok(None) };
        let (sampler, transform) = (map.sampler(), map.transform());
        let picture = import.picture_file(&self.library, &spellings(&map.file), alpha)?;
        Ok(picture.map(|picture| Mapping { picture, sampler, set: 0, transform }))
    }
}
