//! The material libraries that OBJ files refer to.

use std::collections::BTreeMap;

use crate::colour;

/// What is drawn of a material.
#[derive(Clone, Default)]
pub(super) struct Material {
    pub colour: Option<[u8; 3]>,
    /// The picture's path, from the OBJ file's folder.
    pub texture: Option<String>,
}

/// The lines that say something: each one's number, first word and the rest.
pub(super) fn statements(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    text.trim_start_matches('\u{feff}').split(line_end).enumerate().filter_map(|(index, line)| {
        let line = line.split(" #").next()?.trim();
        let (keyword, rest) = line.split_once(char::is_whitespace)?;
        Some((index + 1, keyword, rest.trim_start()))
    })
}

/// At least `least` numbers.
pub(super) fn numbers(text: &str, least: usize) -> Result<Vec<f32>, String> {
    let number = |word: &str| {
        let number = word.parse().ok().filter(|number: &f32| number.is_finite());
        number.ok_or_else(|| format!("`{word:.20}` is not a number"))
    };
    let numbers: Vec<f32> =
        text.split_whitespace().take(7).map(number).collect::<Result<_, _>>()?;
    if numbers.len() < least {
        return Err(format!("expected {least} numbers, found {}", numbers.len()));
    }
    Ok(numbers)
}

/// The materials in the library at `path`, by name.
pub(super) fn read(path: &str, text: &str) -> Result<BTreeMap<String, Material>, String> {
    let folder = path.rfind(['/', '\\']).map_or("", |end| &path[..=end]);
    let mut materials: Vec<(String, Material)> = Vec::new();
    for (line, keyword, rest) in statements(text) {
        match (keyword.to_ascii_lowercase().as_str(), materials.last_mut()) {
            ("newmtl", _) => materials.push((rest.into(), Material::default())),
            ("kd", Some((_, material))) => {
                let light =
                    numbers(rest, 1).map_err(|why| format!("{path}, line {line}: {why}"))?;
                let rgb = light.first_chunk().copied().unwrap_or([light[0]; 3]);
                material.colour = Some(colour::from_linear(rgb));
            }
            ("map_kd", Some((_, material))) => {
                // An absolute path stays absolute, so that it is refused as such.
                let name = without_options(rest);
                let is_absolute = name.starts_with(['/', '\\']) || name.get(1..2) == Some(":");
                material.texture =
                    Some(if is_absolute { name.into() } else { format!("{folder}{name}") });
            }
            _ => {}
        }
    }
    Ok(materials.into_iter().collect())
}

/// The file name in `-s 1 1 1 -clamp on old wood.png`.
fn without_options(mut text: &str) -> &str {
    while let Some((word, rest)) = text.split_once(char::is_whitespace) {
        let is_value = ["on", "off"].contains(&word) || word.parse::<f32>().is_ok();
        if !word.starts_with('-') && !is_value {
            break;
        }
        text = rest.trim_start();
    }
    text
}
