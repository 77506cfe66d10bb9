//! Notes on the objects and properties of a map that its room has no use for.

use std::collections::BTreeSet;

use turnkey_source::{did_you_mean, quoted};

use super::Notes;
use super::layer::TileLayer;
use super::links::linked_id;
use super::map::Map;
use super::node::Span;
use super::object::CLASSES;
use super::properties::{MAX_PROPERTIES, MAX_VALUE, Properties};
use super::room::side;

/// The properties that are read, for a map, a world and each class of object.
fn known(class: &str) -> &'static [&'static str] {
    match class {
        "map" => &[
            "name", "text", "collect", "reach", "defeat", "intro", "outro", "life", "strength",
            "theme",
        ],
        "world" => {
            &["name", "collect", "reach", "defeat", "intro", "outro", "life", "strength", "theme"]
        }
        "door" => &[
            "to",
            "key",
            "opened_by",
            "shut_by",
            "side",
            "room",
            "at",
            "x",
            "y",
            "to_room",
            "to_at",
            "to_x",
            "to_y",
        ],
        "chest" => &["contents", "trap"],
        "enemy" => &["kind", "life", "strength", "armour", "armor", "behaviour", "behavior"],
        "sign" => &["text"],
        "lever" | "plate" => &["switch"],
        _ => &[],
    }
}

pub(super) fn note_all(map: &Map, notes: &mut Notes) {
    let mut note = |span: &Span, message| notes.add_once(&map.source, span, message);
    remarks("map", &map.properties).for_each(|message| note(&map.span, message));
    let painted = map.contents.layers.iter().flat_map(TileLayer::tiles);
    let mut seen = BTreeSet::new();
    let tiles =
        painted.filter_map(|(_, gid)| map.tilesets.tile(gid).filter(|_| seen.insert(gid.number())));
    let tiles = tiles.filter(|tile| !CLASSES.contains(&&*tile.properties.class));
    for key in tiles.flat_map(|tile| tile.properties.keys()) {
        note(&map.span, format!("left out the tiles' property {}", quoted(key)));
    }
    let mut linked = BTreeSet::new();
    for object in &map.contents.objects {
        let properties = &object.properties;
        remarks(&properties.class, properties).for_each(|message| note(&object.span, message));
        linked
            .extend(properties.keys().flat_map(|key| properties.parts(key)).filter_map(linked_id));
    }
    let mut plain = map.contents.plain.iter().filter(|(id, _)| !linked.contains(id.as_str()));
    if let Some((_, span)) = plain.next() {
        let message = match plain.count() {
            0 => "left out this object, which has no class".into(),
            more => format!("left out this object and {more} more that have no class"),
        };
        note(span, message);
    }
}

/// What is left out of the properties of a `map`, a `world` or an object of some class.
pub(super) fn remarks(class: &str, properties: &Properties) -> impl Iterator<Item = String> {
    let known = known(class);
    let unknown = properties.keys().filter(|key| !known.contains(key)).map(move |key| {
        let hint = did_you_mean(key, known.iter().copied());
        let hint = hint.map(|hint| format!(" ({hint})")).unwrap_or_default();
        format!("left out the {class}'s property {}{hint}", quoted(key))
    });
    let is_door = class == "door";
    let has_bad_side = is_door && properties.get("side").is_some() && side(properties).is_none();
    let others = [
        has_bad_side.then(|| "left out `side`: choose north, east, south or west".into()),
        (is_door && properties.names("key").len() > 1)
            .then(|| "a door has one `key`, so the first is used".into()),
        properties.is_cut.then(|| {
            format!("kept only {MAX_PROPERTIES} properties, and {MAX_VALUE} characters of each")
        }),
    ];
    unknown.chain(others.into_iter().flatten())
}
