//! Finding an OBJ file's material libraries, and its materials by name.

use std::collections::BTreeMap;
use std::rc::Rc;

use turnkey_source::{File, composed};

use super::mtl::{self, Material};
use super::text::{first_word, spellings, uncommented};
use crate::import::Import;

/// The materials that have been read.
#[derive(Default)]
pub(super) struct Libraries {
    by_name: BTreeMap<String, Rc<Material>>,
    /// Those whose names have a `#`, by what comes before it, in case it starts a comment.
    by_short_name: BTreeMap<String, Rc<Material>>,
}

impl Libraries {
    /// Reads the libraries of an `mtllib` statement. Their materials replace those of earlier
    /// statements, but within the statement the first library that has a name counts.
    pub(super) fn read(&mut self, list: &str, import: &mut Import) -> Result<(), String> {
        for file in files(list, import)?.iter().rev() {
            import.budget.spend(file.bytes.len() / 16)?;
            if file.bytes.starts_with(&[0xff, 0xfe]) || file.bytes.starts_with(&[0xfe, 0xff]) {
                let message = format!("`{}` is saved as UTF-16, and is left out", file.name);
                import.warnings.warn(message, "save it again as UTF-8");
                continue;
            }
            let materials = mtl::read(file, &mut import.warnings);
            import.budget.spend(4 * materials.len())?;
            for material in materials.into_iter().map(Rc::new) {
                let maps = [&mut self.by_name, &mut self.by_short_name];
                for (map, name) in maps.into_iter().zip(spellings(&material.name)) {
                    map.insert(composed(name).into(), material.clone());
                }
            }
        }
        Ok(())
    }

    /// The material that a `usemtl` statement names.
    pub(super) fn find(&self, written: &str) -> Option<&Rc<Material>> {
        let written = composed(written);
        let names = spellings(&written);
        // A `#` with a space after it starts a comment, so two names may differ after it and still
        // match. Any other `#` may be part of the name, as in `Material #25`.
        let has_plain_comment =
            written[uncommented(&written).len()..].trim_start().starts_with("# ");
        let mut short = names.iter().take(if has_plain_comment { 2 } else { 1 });
        let exact = names.iter().find_map(|name| self.by_name.get(*name));
        exact.or_else(|| short.find_map(|name| self.by_short_name.get(*name)))
    }
}

/// The files of an `mtllib` statement. The specification puts spaces between their names, but
/// exporters also write one name that has spaces in it.
fn files(list: &str, import: &mut Import) -> Result<Vec<File>, String> {
    if list.starts_with('"') {
        let hint = "other programs may not find the library, so remove them";
        import.warnings.warn("`mtllib` has quotes, which are not part of the format", hint);
    }
    let (whole, names) = (spellings(list), split(uncommented(list)));
    let mut is_one = names.len() == 1;
    for name in &whole {
        is_one = is_one || import.exists(import.path, name)?;
    }
    if is_one {
        return Ok(import.optional_file(import.path, &whole)?.into_iter().collect());
    }
    let mut files = Vec::new();
    for name in names {
        files.extend(import.optional_file(import.path, &[name])?);
    }
    Ok(files)
}

/// The names in a list. One ends with its closing quote, or else with `.mtl`. If none does, each
/// word is a name.
fn split(list: &str) -> Vec<&str> {
    if list.starts_with('"') {
        return list.split('"').map(str::trim).filter(|name| !name.is_empty()).collect();
    }
    let (mut names, mut name, mut rest) = (Vec::new(), list, list);
    while !rest.is_empty() {
        let word;
        (word, rest) = first_word(rest);
        if word.to_ascii_lowercase().ends_with(".mtl") {
            names.push(name[..name.len() - rest.len()].trim_end());
            name = rest;
        }
    }
    names.extend(name.split_whitespace());
    names
}
