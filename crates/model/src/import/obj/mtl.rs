//! The statements of the material libraries that OBJ files refer to.

use glam::Vec3;
use turnkey_source::{File, quoted};

use super::map::Map;
use super::text::{self, Statement, first_word, numbers};
use crate::colour;
use crate::import::Warnings;

/// The statements that say how a surface shines. Every surface is drawn matt, and exporters write
/// these for every material, so a warning would only be noise.
const SHINE: [&str; 10] =
    ["ka", "ks", "ns", "ni", "sharpness", "pr", "pm", "pcr", "anisor", "map_aat"];
/// Sheen, clear coat and anisotropy, which are named if they are turned on.
const RARE_SHINE: [&str; 3] = ["ps", "pc", "aniso"];

/// The most materials that are read from one library.
const MAX_MATERIALS: usize = 50_000;

/// What is drawn of a material. Its colours are in linear light.
#[derive(Default)]
pub(super) struct Material {
    /// As it is written, with any quotes or comment.
    pub name: String,
    /// The path of its library, from which the paths of its textures start.
    pub library: String,
    pub colour: Option<Vec3>,
    pub emission: Option<Vec3>,
    /// From `d`.
    pub opacity: Option<f32>,
    /// From `Tr`, which is the opposite.
    pub transparency: Option<f32>,
    pub is_unlit: bool,
    pub colour_map: Option<Map>,
    pub emission_map: Option<Map>,
    pub opacity_map: Option<Map>,
    /// It is never drawn, and is kept only to compare with the colour map.
    ambient_map: Option<Map>,
}

/// The materials in a library. A statement that cannot be read is skipped, with a warning.
pub(super) fn read(file: &File, warnings: &mut Warnings) -> Vec<Material> {
    let mut materials: Vec<Material> = Vec::new();
    for statement in text::statements(&text::decode(&file.bytes)) {
        let (keyword, rest) = statement.parts();
        if keyword == "newmtl" && materials.len() == MAX_MATERIALS {
            let message =
                format!("only {MAX_MATERIALS} materials of {} are read", quoted(&file.name));
            warnings.warn(message, "export only the materials that the model uses");
            break;
        }
        let read = match (keyword.as_str(), materials.last_mut()) {
            ("newmtl", _) => {
                let (name, library) = (rest.into(), file.path.clone());
                materials.push(Material { name, library, ..Material::default() });
                Ok(())
            }
            (_, Some(material)) => material.read(&statement, warnings),
            (_, None) => Err("it comes before any `newmtl`".into()),
        };
        if let Err(why) = read {
            let message =
                format!("line {} of {} is ignored: {why}", statement.line, quoted(&file.name));
            warnings.warn(message, "mend that line, or export the model again");
        }
    }
    if materials.iter().any(Material::has_own_ambient_map) {
        warnings.leave_out("`map_Ka`");
    }
    materials
}

impl Material {
    /// Many exporters repeat `map_Kd` as `map_Ka`, and then nothing is lost by leaving it out.
    fn has_own_ambient_map(&self) -> bool {
        let colours = self.colour_map.as_ref().map(|map| &map.file);
        self.ambient_map.as_ref().is_some_and(|map| Some(&map.file) != colours)
    }

    fn read(&mut self, statement: &Statement, warnings: &mut Warnings) -> Result<(), String> {
        let (keyword, rest) = statement.parts();
        let keyword = keyword.as_str();
        match keyword {
            "kd" => self.colour = Some(reflectance(rest, warnings)?),
            "ke" => self.emission = Some(light(rest)?),
            "d" => {
                let halo = rest.strip_prefix("-halo");
                if halo.is_some() {
                    warnings.leave_out("`d -halo`");
                }
                self.opacity = Some(numbers(halo.unwrap_or(rest), 1)?[0].clamp(0.0, 1.0));
            }
            "tr" => self.transparency = Some(numbers(rest, 1)?[0].clamp(0.0, 1.0)),
            "illum" => self.is_unlit = numbers(rest, 1)?[0] == 0.0,
            "map_kd" => self.colour_map = Some(Map::read(rest, warnings)?),
            "map_ke" => self.emission_map = Some(Map::read(rest, warnings)?),
            "map_ka" => self.ambient_map = Some(Map::read(rest, &mut Warnings::default())?),
            "map_d" => self.opacity_map = Some(Map::read(rest, warnings)?),
            // Exporters write either white or black for a surface that filters no light.
            "tf" | "kt" if light(rest).is_ok_and(|it| it == Vec3::ONE || it == Vec3::ZERO) => {}
            "bump" | "map_bump" | "norm" => warnings.leave_out("bump and normal maps"),
            _ if SHINE.contains(&keyword) => {}
            _ if RARE_SHINE.contains(&keyword) && light(rest) == Ok(Vec3::ZERO) => {}
            _ => warnings.leave_out(format!("`{:.20}`", statement.written_keyword())),
        }
        Ok(())
    }
}

/// A colour as `r g b` or `xyz x y z`. One number stands for all three.
fn light(text: &str) -> Result<Vec3, String> {
    let three = |text| {
        let numbers = numbers(text, 1)?;
        Ok::<_, String>(numbers.first_chunk().copied().unwrap_or([numbers[0]; 3]))
    };
    Ok(match first_word(text) {
        ("spectral", _) => return Err("`spectral` colours are not read".into()),
        ("xyz", rest) => colour::from_xyz(three(rest)?).into(),
        _ => three(text)?.into(),
    })
}

/// A colour that cannot be brighter than white.
fn reflectance(text: &str, warnings: &mut Warnings) -> Result<Vec3, String> {
    let colour = light(text)?;
    if colour.max_element() > 2.0 {
        warnings.warn("a `Kd` is far above 1, which counts as 1", "write colours from 0 to 1");
    }
    Ok(colour.clamp(Vec3::ZERO, Vec3::ONE))
}
