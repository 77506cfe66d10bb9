//! A `.world` file: maps by name, or by a pattern that their files' names match.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use regex_lite::RegexBuilder;
use serde_json::Value;
use turnkey_platform::storage;
use turnkey_source::{Diagnostic, Source, is_tiled, quoted};

use super::json;
use super::library::{Library, find};
use super::node::fault;

const MAX_MAPS: usize = 1000;
const MAX_PATTERNS: usize = 100;
/// The most bytes that a compiled pattern may take.
const MAX_PATTERN_BYTES: usize = 1 << 16;

/// A map's file, and where it lies in pixels.
type Placed = (PathBuf, [i64; 2]);

pub(super) fn read(path: &Path, library: &mut Library) -> Result<Vec<Placed>, Diagnostic> {
    let source = library.source(path)?;
    let world = json::value(&source)?;
    let items = |key: &str| world[key].as_array().map_or(&[][..], Vec::as_slice);
    let too_many = || {
        let message = format!("a world has at most {MAX_MAPS} maps and {MAX_PATTERNS} patterns");
        Diagnostic::in_file(source.name(), message)
    };
    if items("maps").len() > MAX_MAPS || items("patterns").len() > MAX_PATTERNS {
        return Err(too_many());
    }
    let mut maps = Vec::new();
    for map in items("maps") {
        let written = map["fileName"].as_str().unwrap_or_default();
        let missing = || {
            at_text(&source, written, format!("there is no map {}", quoted(written)))
                .with_hint("a world's maps are found from the folder that it is in")
        };
        let found =
            find(path, written).filter(|found| !storage().is_dir(found)).ok_or_else(missing)?;
        maps.push((found, [whole(&map["x"]), whole(&map["y"])]));
    }
    for pattern in items("patterns") {
        maps.extend(matching(&source, path, pattern)?);
    }
    let mut seen = BTreeSet::new();
    maps.retain(|(path, _)| seen.insert(path.clone()));
    match maps.len() {
        0 => Err(Diagnostic::in_file(source.name(), "this world has no maps")
            .with_hint("it lists none, and no file beside it matches a pattern")),
        1..=MAX_MAPS => Ok(maps),
        _ => Err(too_many()),
    }
}

fn matching(source: &Source, world: &Path, pattern: &Value) -> Result<Vec<Placed>, Diagnostic> {
    let written = pattern["regexp"].as_str().unwrap_or_default();
    let regex = RegexBuilder::new(written).size_limit(MAX_PATTERN_BYTES).build();
    let unusable = |error| {
        at_text(
            source,
            "regexp",
            format!("the pattern {} cannot be used: {error}", quoted(written)),
        )
    };
    let regex = regex.map_err(unusable)?;
    let folder = Path::new(".").join(world.parent().unwrap_or(world));
    let names: BTreeSet<_> = storage().names_in(&folder).collect();
    let position_of = |name: &String| {
        let found = regex.captures(name).filter(|_| is_tiled(Path::new(name)))?;
        let along = |group, axis: &str| {
            let index: i64 = found.get(group)?.as_str().parse().ok()?;
            let step = pattern.get(format!("multiplier{axis}")).map_or(1, whole);
            Some(
                index.saturating_mul(step).saturating_add(whole(&pattern[format!("offset{axis}")])),
            )
        };
        Some((world.with_file_name(name), [along(1, "X")?, along(2, "Y")?]))
    };
    Ok(names.iter().filter_map(position_of).collect())
}

fn whole(value: &Value) -> i64 {
    value.as_f64().unwrap_or(0.0) as i64
}

/// A fault where some text is first written.
fn at_text(source: &Source, text: &str, message: String) -> Diagnostic {
    fault(source, &source.text().find(text).map(|at| at..at + text.len()), message)
}
