//! Reads Tiled's JSON into the same tree of nodes as its XML.

use serde_json::{Map, Value};
use turnkey_source::{Diagnostic, Source};

use super::node::{Node, fault};

/// The most JSON values in a file. Each takes far more memory than its text.
const MAX_VALUES: usize = 4_500_000;

/// The lists of a JSON file, and the element that each of their items is.
const LISTS: [(&str, &str); 6] = [
    ("tilesets", "tileset"),
    ("tiles", "tile"),
    ("objects", "object"),
    ("layers", "layer"),
    ("object", "object"),
    ("tileset", "tileset"),
];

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
        if let Some((_, item)) = LISTS.iter().find(|list| list.0 == key) {
            let items = field.as_array().map_or(std::slice::from_ref(field), Vec::as_slice);
            made.children
                .extend(items.iter().filter(|one| one.is_object()).map(|one| node(item, one)));
        } else if key == "properties" {
            made.children.push(properties(field));
        } else if key != "data" {
            made.attributes.extend(scalar(field).map(|text| (key.clone(), text)));
        }
    }
    if name == "layer" {
        made.children.push(data(value, &made));
    }
    made
}

fn data(layer: &Value, made: &Node) -> Node {
    let tiles = |value: &Value| match &value["data"] {
        Value::String(text) => text.clone(),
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
fn properties(value: &Value) -> Node {
    let listed = objects_in(value)
        .map(|one| property(one["name"].as_str(), one["type"].as_str(), &one["value"]));
    let members = value.as_object().into_iter().flat_map(Map::iter);
    let members = members.map(|(name, value)| property(Some(name), None, value));
    Node { name: "properties".into(), children: listed.chain(members).collect(), ..Node::default() }
}

fn property(name: Option<&str>, kind: Option<&str>, value: &Value) -> Node {
    let item = |one: &Value| scalar(&one["value"]);
    let items =
        value.as_array().map(|all| all.iter().filter_map(item).collect::<Vec<_>>().join(","));
    let text = scalar(value).or(items);
    let fields = [("name", name), ("type", kind), ("value", text.as_deref())];
    let attributes = fields.map(|(key, text)| (key.into(), text.unwrap_or_default().into())).into();
    let children = value.is_object().then(|| properties(value)).into_iter().collect();
    Node { name: "property".into(), attributes, children, ..Node::default() }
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
