//! Reads Tiled's JSON into the same tree of nodes as its XML.

use std::collections::BTreeSet;

use serde_json::{Map, Value};
use turnkey_source::{Diagnostic, Source};

use super::node::{Node, fault};

/// The most JSON values in a file. Each takes far more memory than its text.
const MAX_VALUES: usize = 4_500_000;

/// The fields of a JSON file that hold objects, and the element that each of those is.
const LISTS: [(&str, &str); 9] = [
    ("tilesets", "tileset"),
    ("tiles", "tile"),
    ("objects", "object"),
    ("layers", "layer"),
    ("object", "object"),
    ("tileset", "tileset"),
    ("objectgroup", "objectgroup"),
    ("tileoffset", "tileoffset"),
    ("grid", "grid"),
];

pub(super) fn is_json(source: &Source) -> bool {
    source.text().trim_start().starts_with(['{', '['])
}

pub(super) fn value(source: &Source) -> Result<Value, Diagnostic> {
    let weight = |byte| if byte == b'{' { 8 } else { usize::from(b",[".contains(&byte)) };
    if source.text().bytes().map(weight).sum::<usize>() > MAX_VALUES {
        let fault = Diagnostic::in_file(source.name(), "this JSON has too many values");
        return Err(fault.with_hint("in Tiled, choose File > Save As, and save it as TMX"));
    }
    serde_json::from_str(source.text()).map_err(|error| {
        let lines = source.text().split_inclusive('\n').take(error.line().saturating_sub(1));
        let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        fault(source, &Some(at..at), format!("this cannot be read as JSON: {error}"))
    })
}

pub(super) fn parse(source: &Source, kind: &str) -> Result<Node, Diagnostic> {
    let value = value(source)?;
    let is_untyped = kind != "map" || value.get("layers").is_some();
    let name = value["type"].as_str().unwrap_or(if is_untyped { kind } else { "" });
    Ok(node(name, &value))
}

fn node(name: &str, value: &Value) -> Node {
    let name = match (name, value["type"].as_str()) {
        ("layer", Some(kind)) if kind != "tilelayer" => kind,
        _ => name,
    };
    let mut made = Node { name: name.into(), ..Node::default() };
    for (key, field) in value.as_object().into_iter().flatten() {
        if key == "tiles" && field.is_object() {
            // These are read below.
        } else if let Some((_, item)) = LISTS.iter().find(|list| list.0 == key) {
            let items = field.as_array().map_or(std::slice::from_ref(field), Vec::as_slice);
            made.children
                .extend(items.iter().filter(|one| one.is_object()).map(|one| node(item, one)));
        } else if key == "properties" {
            made.children.push(properties(field));
        } else if let Some(shape) = shape(key, field) {
            made.children.push(shape);
        } else if key != "data" && (key != "type" || matches!(name, "object" | "tile")) {
            // Only an object's or a tile's `type` is its class.
            made.attributes.extend(scalar(field).map(|text| (key.clone(), text)));
        }
    }
    match name {
        "layer" => made.children.push(data(value, &made)),
        "tileset" => made.children.extend(old_tiles(value)),
        _ => {}
    }
    made
}

/// The element for a field that gives an object its shape.
fn shape(key: &str, field: &Value) -> Option<Node> {
    let named = || Node { name: key.into(), ..Node::default() };
    match key {
        "ellipse" | "capsule" | "point" => (*field == true).then(named),
        "text" => Some(Node { text: scalar(&field["text"]).unwrap_or_default(), ..named() }),
        "polygon" | "polyline" => {
            let points = objects_in(field).map(|point| format!("{},{} ", point["x"], point["y"]));
            Some(Node { attributes: vec![("points".into(), points.collect())], ..named() })
        }
        _ => None,
    }
}

/// Before Tiled 1.2, a tileset had one object of tiles and another of their properties, by id.
fn old_tiles(tileset: &Value) -> impl Iterator<Item = Node> {
    let (tiles, listed) = (&tileset["tiles"], &tileset["tileproperties"]);
    let entries = [tiles, listed].into_iter().filter_map(Value::as_object).flatten();
    let ids: BTreeSet<_> = entries.filter(|(_, it)| it.is_object()).map(|(id, _)| id).collect();
    ids.into_iter().map(move |id| {
        let mut tile = node("tile", &tiles[id]);
        tile.attributes.push(("id".into(), id.clone()));
        tile.children.push(properties(&listed[id]));
        tile
    })
}

fn data(layer: &Value, made: &Node) -> Node {
    let tiles = |value: &Value| match &value["data"] {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        numbers => numbers.to_string().trim_matches(['[', ']']).into(),
    };
    let chunk = |value: &Value| Node { text: tiles(value), ..node("chunk", value) };
    let chunks = objects_in(&layer["chunks"]);
    let format = [("encoding", "csv"), ("compression", "")];
    let format = format.map(|(key, usual)| (key.into(), made.get(key).unwrap_or(usual).into()));
    let (children, text) = (chunks.map(chunk).collect(), tiles(layer));
    Node { name: "data".into(), attributes: format.into(), children, text, span: None }
}

/// A list of names and values, or else the object that a class's members are.
pub(super) fn properties(value: &Value) -> Node {
    let listed = objects_in(value).map(|one| typed("property", one));
    let members = value.as_object().into_iter().flat_map(Map::iter);
    let members = members.map(|(name, value)| valued("property", [("name", Some(&**name))], value));
    Node { name: "properties".into(), children: listed.chain(members).collect(), ..Node::default() }
}

/// A property, or an item in a list, that is written with its type.
fn typed(element: &str, entry: &Value) -> Node {
    // A map spells this field in one way, and a project in another.
    let custom = entry["propertytype"].as_str().or(entry["propertyType"].as_str());
    let (name, kind) = (entry["name"].as_str(), entry["type"].as_str());
    valued(element, [("name", name), ("type", kind), ("propertytype", custom)], &entry["value"])
}

fn valued<const N: usize>(element: &str, fields: [(&str, Option<&str>); N], value: &Value) -> Node {
    let fields = fields.into_iter().filter_map(|(key, text)| Some((key.into(), text?.into())));
    let attributes = fields.chain(scalar(value).map(|text| ("value".into(), text))).collect();
    let members = value.is_object().then(|| properties(value));
    let children = objects_in(value).map(|item| typed("item", item)).chain(members).collect();
    Node { name: element.into(), attributes, children, ..Node::default() }
}

/// Only objects count for much towards [`MAX_VALUES`], so nothing else may become a node.
fn objects_in(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten().filter(|item| item.is_object())
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}
