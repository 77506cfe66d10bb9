//! Finding the project that a map belongs to. A map does not name it, and yet needs its classes.

use std::path::{Path, PathBuf};

use serde_json::Value;
use turnkey_platform::storage;
use turnkey_source::{Diagnostic, has_extension, quoted};

use super::classes::{Classes, MAX_TYPES};
use super::library::{Library, find};
use super::node::{Document, Node};
use super::{Notes, json};

/// Where Tiled kept object types unless a project named another file.
const OBJECT_TYPES: &str = "objecttypes.xml";

/// The classes for a map. They only add defaults, so a file that cannot be used gets a note.
pub(super) fn classes_for(map: &Path, library: &mut Library, notes: &mut Notes) -> Classes {
    let mut classes = Classes::default();
    let mut object_types = find(map, OBJECT_TYPES);
    if let Some((path, project)) = nearest_project(map, library, notes) {
        let types = items(&project["propertyTypes"]);
        types.iter().take(MAX_TYPES).for_each(|entry| classes.add_property_type(entry));
        if types.len() > MAX_TYPES {
            notes.add_fault(too_many(&path));
        }
        if let Some(written) = project["objectTypesFile"].as_str().filter(|it| !it.is_empty()) {
            object_types = find(&path, written);
            if object_types.is_none() {
                let message = format!("there is no file {} of object types", quoted(written));
                notes.add_fault(Diagnostic::at_path(&path, message));
            }
        }
    }
    if let Some(Err(fault)) =
        object_types.map(|path| add_object_types(&mut classes, &path, library))
    {
        notes.add_fault(fault);
    }
    classes.resolve();
    classes
}

/// A project beside the map, or else the nearest one above it whose folders hold it.
fn nearest_project(
    map: &Path,
    library: &mut Library,
    notes: &mut Notes,
) -> Option<(PathBuf, Value)> {
    let home = storage().canonicalize(&Path::new(".").join(map.parent()?)).ok()?;
    for folder in home.ancestors() {
        let holds_map = |project: &Value| {
            let listed =
                items(&project["folders"]).iter().take(MAX_TYPES).filter_map(Value::as_str);
            let mut found = listed.filter_map(|it| storage().canonicalize(&folder.join(it)).ok());
            folder == home || found.any(|listed| home.starts_with(listed))
        };
        let mut paths = storage().paths_in(folder);
        paths.retain(|path| has_extension(path, "tiled-project"));
        paths.sort();
        let mut chosen: Option<(PathBuf, Value)> = None;
        for path in paths {
            match (library.source(&path).and_then(|source| json::value(&source)), &chosen) {
                (Err(fault), _) => notes.add_fault(fault),
                (Ok(project), _) if !holds_map(&project) => {}
                (Ok(project), None) => chosen = Some((path, project)),
                (Ok(_), Some((first, _))) => {
                    let message = format!("left out this project, as {} is used", first.display());
                    notes.add_fault(Diagnostic::at_path(&path, message));
                }
            }
        }
        if chosen.is_some() {
            return chosen;
        }
    }
    None
}

fn add_object_types(
    classes: &mut Classes,
    path: &Path,
    library: &mut Library,
) -> Result<(), Diagnostic> {
    let source = library.source(path)?;
    let types: Vec<(String, Node)> = if json::is_json(&source) {
        let entry =
            |it: &Value| Some((it["name"].as_str()?.into(), json::properties(&it["properties"])));
        items(&json::value(&source)?).iter().filter_map(entry).collect()
    } else {
        let entries = Document::parse(source, "objecttypes")?.root.children.into_iter();
        entries
            .filter_map(|entry| Some((entry.get("name")?.into(), as_properties(entry))))
            .collect()
    };
    let count = types.len();
    for (name, properties) in types.into_iter().take(MAX_TYPES) {
        classes.add_object_type(&name, properties);
    }
    if count > MAX_TYPES { Err(too_many(path)) } else { Ok(()) }
}

/// An `objecttype` element holds its properties itself, and calls each one's value its `default`.
fn as_properties(mut entry: Node) -> Node {
    let attributes = entry.children.iter_mut().flat_map(|property| &mut property.attributes);
    attributes.filter(|(key, _)| key == "default").for_each(|(key, _)| *key = "value".into());
    Node { name: "properties".into(), ..entry }
}

fn too_many(path: &Path) -> Diagnostic {
    Diagnostic::at_path(path, format!("left out all but the first {MAX_TYPES} types"))
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}
