//! A `.world` file: maps by name, or by a pattern that their files' names match.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use glam::DVec2;
use regex_lite::RegexBuilder;
use serde_json::Value;
use turnkey_platform::storage;
use turnkey_source::{Diagnostic, Source, has_extension, is_tiled, quoted};

use super::library::{Library, find};
use super::node::{Node, Span, fault};
use super::{Notes, json};

const MAX_MAPS: usize = 1000;
const MAX_PATTERNS: usize = 100;
/// The most bytes that a compiled pattern may take.
const MAX_PATTERN_BYTES: usize = 1 << 16;

/// A map's file, and where it lies on the screen.
type Placed = (PathBuf, DVec2);

pub(super) struct World {
    pub(super) maps: Vec<Placed>,
    /// A node that has the world's own properties.
    pub(super) node: Node,
}

impl World {
    pub(super) fn of_one_map(path: &Path) -> Self {
        Self { maps: vec![(path.into(), DVec2::ZERO)], node: Node::default() }
    }
}

pub(super) fn read(
    path: &Path,
    library: &mut Library,
    notes: &mut Notes,
) -> Result<World, Diagnostic> {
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
    let mut maps: Vec<Placed> = Vec::new();
    for map in items("maps") {
        let written = map["fileName"].as_str().unwrap_or_default();
        let missing = || {
            fault(
                &source,
                &span_of(&source, written),
                format!("there is no map {}", quoted(written)),
            )
            .with_hint("a world's maps are found from the folder that it is in")
        };
        let found =
            find(path, written).filter(|found| !storage().is_dir(found)).ok_or_else(missing)?;
        if maps.iter().any(|(listed, _)| *listed == found) {
            let message =
                format!("{} is listed twice, and its first place is used", quoted(written));
            notes.add(&source, &span_of(&source, written), message);
        }
        maps.push((found, DVec2::new(number(&map["x"]), number(&map["y"]))));
    }
    for pattern in items("patterns") {
        maps.extend(matching(&source, path, pattern, notes)?);
    }
    let mut seen = BTreeSet::new();
    maps.retain(|(path, _)| seen.insert(path.clone()));
    let node = Node { children: vec![json::properties(&world["properties"])], ..Node::default() };
    match maps.len() {
        0 => Err(Diagnostic::in_file(source.name(), "this world has no maps")
            .with_hint("it lists none, and no file beside it matches a pattern")),
        1..=MAX_MAPS => Ok(World { maps, node }),
        _ => Err(too_many()),
    }
}

fn matching(
    source: &Source,
    world: &Path,
    pattern: &Value,
    notes: &mut Notes,
) -> Result<Vec<Placed>, Diagnostic> {
    let written = pattern["regexp"].as_str().unwrap_or_default();
    let span = span_of(source, &pattern["regexp"].to_string()).or(span_of(source, "regexp"));
    let about = |words: &str| format!("the pattern {} {words}", quoted(written));
    let regex = RegexBuilder::new(written).size_limit(MAX_PATTERN_BYTES).build();
    let regex =
        regex.map_err(|error| fault(source, &span, about(&format!("cannot be used: {error}"))))?;
    let [step, offset] = [("multiplier", 1.0), ("offset", 0.0)].map(|(key, usual)| {
        DVec2::from(
            ["X", "Y"].map(|axis| pattern[format!("{key}{axis}")].as_f64().unwrap_or(usual)),
        )
    });
    // Tiled passes over such a pattern too.
    if regex.captures_len() != 3 || step.x == 0.0 || step.y == 0.0 {
        let message = about("is left out: it needs two groups, and multipliers other than 0");
        notes.add(source, &span, message);
        return Ok(Vec::new());
    }
    let folder = Path::new(".").join(world.parent().unwrap_or(world));
    let names: BTreeSet<_> = storage().names_in(&folder).collect();
    let position_of = |name: &String| {
        let (found, path) = (regex.captures(name)?, world.with_file_name(name));
        let is_map = is_tiled(&path) && !has_extension(&path, "world") && storage().is_file(&path);
        // If a group of the pattern is not a number, Tiled reads it as 0.
        let index = |group| found.get(group).and_then(|it| it.as_str().parse::<i32>().ok());
        let indexes = DVec2::from([1, 2].map(|group| f64::from(index(group).unwrap_or(0))));
        is_map.then(|| (path, indexes * step + offset))
    };
    let maps: Vec<_> = names.iter().filter_map(position_of).collect();
    if maps.is_empty() {
        notes.add(source, &span, about("matches no map beside the world"));
    }
    Ok(maps)
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or(0.0)
}

/// Where some text is first written.
fn span_of(source: &Source, text: &str) -> Span {
    source.text().find(text).map(|at| at..at + text.len())
}
