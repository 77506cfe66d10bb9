//! A map as a room. Positions are the map's, until [`Room::local`] makes them the room's.

use std::collections::BTreeMap;

use turnkey_dungeon::TileType;
use turnkey_dungeon_files::limits::MAX_AMOUNT;
use turnkey_dungeon_files::title;
use turnkey_grid::{Dir, Point};
use turnkey_source::{Diagnostic, quoted};

use super::links::SWITCH_LISTS;
use super::map::Map;
use super::object::Object;
use super::properties::Properties;
use super::terrain::{self, Terrain, door_on};
use super::{Catalogue, Notes};
use crate::grid::Grid;
use crate::names::slug;
use crate::toml_file::{TomlFile, Value};

pub(super) struct Room<'a> {
    pub(super) id: String,
    pub(super) map: &'a Map,
    pub(super) terrain: Terrain,
    pub(super) start: Point,
    /// Whether an object marks the start.
    pub(super) has_start: bool,
    pub(super) doors: BTreeMap<Point, Door<'a>>,
    things: BTreeMap<Point, &'a Object>,
}

pub(super) struct Door<'a> {
    /// `None` where two maps of a world meet.
    pub(super) object: Option<&'a Object>,
    /// Where it leads.
    pub(super) to: Option<Value>,
    /// Whether the dungeon has the room that it leads to.
    pub(super) is_linked: bool,
}

impl<'a> Room<'a> {
    pub(super) fn of(map: &'a Map, id: String, notes: &mut Notes) -> Result<Self, Diagnostic> {
        let (terrain, start) = (terrain::of(map, notes), map.rect.min());
        let (doors, things) = Default::default();
        let mut room = Self { id, map, terrain, start, has_start: false, doors, things };
        let rank = |object: &&Object| {
            ["door", "start"].iter().position(|one| *one == &*object.properties.class).unwrap_or(2)
        };
        let mut objects: Vec<_> = map.contents.objects.iter().collect();
        objects.sort_by_key(rank);
        for object in objects {
            if let Err(cause) = room.put(object) {
                let message =
                    format!("left out the {} at {}: {cause}", object.properties.class, object.at);
                room.note(object, message, notes);
            }
        }
        if !room.has_start {
            let central_tile = terrain::central_tile(&room.terrain, |at| room.can_stand(at));
            room.start = central_tile.ok_or_else(|| room.nowhere_to_stand())?;
        }
        Ok(room)
    }

    pub(super) fn local(&self, at: Point) -> Point {
        at - self.map.rect.min()
    }

    pub(super) fn can_stand(&self, at: Point) -> bool {
        let is_ground = self.terrain.get(at).is_some_and(|kind| kind != TileType::Pit);
        is_ground && self.things.get(&at).is_none_or(|thing| &*thing.properties.class == "plate")
    }

    pub(super) fn note(&self, object: &Object, message: String, notes: &mut Notes) {
        notes.add(&self.map.source, &object.span, message);
    }

    fn nowhere_to_stand(&self) -> Diagnostic {
        let (message, hint) = match self.map.contents.layers.is_empty() {
            true => ("this map has no tile layer", "add one, and paint the floor on it"),
            false => (
                "this map has no open tile",
                "a tile is open where the first tile layer has one, and the solid layer has none",
            ),
        };
        self.map.fault(message).with_hint(hint)
    }

    fn put(&mut self, object: &'a Object) -> Result<(), &'static str> {
        let (at, class) = (object.at, &*object.properties.class);
        let kind = match self.terrain.get(at) {
            _ if !self.map.rect.contains(at) => return Err("it is off the map"),
            None if class == "door" => TileType::Floor,
            None => return Err("its tile is not open"),
            Some(TileType::Pit) => return Err("it is in a pit"),
            Some(kind) => kind,
        };
        let is_start = self.has_start && self.start == at;
        match class {
            "start" if self.has_start => return Err("the map has one already"),
            "start" => (self.start, self.has_start) = (at, true),
            _ if is_start || self.doors.contains_key(&at) || self.things.contains_key(&at) => {
                return Err("its tile is taken");
            }
            "door" => {
                self.terrain.set(at, door_on(kind.door().unwrap_or_else(|| self.edge_for(object))));
                self.doors.insert(at, Door { object: Some(object), to: None, is_linked: false });
            }
            _ => drop(self.things.insert(at, object)),
        }
        Ok(())
    }

    /// For a door on an ordinary tile: its `side`, or else an edge that faces out of the room.
    fn edge_for(&self, door: &Object) -> Dir {
        const EDGES: [Dir; 4] = [Dir::North, Dir::West, Dir::South, Dir::East];
        let is_open = |dir: Dir| self.terrain.get(door.at.step(dir)).is_some();
        let facing_out = EDGES.into_iter().filter(|dir| !is_open(*dir));
        let best = || facing_out.min_by_key(|dir| !is_open(dir.opposite()));
        side(&door.properties).or_else(best).unwrap_or(Dir::North)
    }

    pub(super) fn write(&self, catalogue: &mut Catalogue, notes: &mut Notes) -> String {
        let (mut file, properties) = (TomlFile::default(), &self.map.properties);
        file.set("name", properties.get("name").unwrap_or(&title(&self.map.stem)));
        file.set_some("text", properties.get("text"));
        file.sketch(&Grid::from_fn(self.map.rect, |at| self.terrain.get(at).map(TileType::symbol)));
        for (at, door) in &self.doors {
            let entry = self.door_entry(*at, door, catalogue);
            // A door that leads nowhere is commented out, for its author to finish.
            match door.is_linked {
                true => file.append(entry),
                false => file.comment(&entry.finish()),
            };
        }
        for (at, thing) in &self.things {
            file.thing(&thing.properties.class, self.local(*at));
            self.describe(thing, &mut file, catalogue, notes);
        }
        file.finish()
    }

    fn door_entry(&self, at: Point, door: &Door<'_>, catalogue: &mut Catalogue) -> TomlFile {
        let mut entry = TomlFile::default();
        entry.thing("door", self.local(at));
        entry.set_some("to", door.to.clone());
        if let Some(properties) = door.object.map(|object| &object.properties) {
            if let Some(key) = properties.names("key").first() {
                entry.set("key", key.as_str());
                catalogue.add_item(key);
            }
            for (key, names) in SWITCH_LISTS.map(|key| (key, properties.names(key))) {
                if !names.is_empty() {
                    entry.set(key, Value::list(names));
                }
            }
        }
        entry
    }

    fn describe(
        &self,
        thing: &Object,
        file: &mut TomlFile,
        catalogue: &mut Catalogue,
        notes: &mut Notes,
    ) {
        let properties = &thing.properties;
        let named = |key, usual: &str| {
            let names =
                [properties.get(key).unwrap_or_default(), &properties.name, usual].map(slug);
            names.into_iter().find(|name| !name.is_empty()).unwrap_or_default()
        };
        let mut note = |message| self.note(thing, message, notes);
        match &*properties.class {
            "chest" => {
                let contents = properties.names("contents");
                contents.iter().for_each(|item| catalogue.add_item(item));
                file.set("contents", Value::list(contents));
                let trap =
                    properties.get("trap").and_then(|trap| amount("trap", trap, 0, &mut note));
                file.set_some("trap", trap.filter(|trap| *trap != Value::from(0)))
            }
            "enemy" => file.set(
                "kind",
                catalogue.add_enemy(&named("kind", "skeleton"), properties, &mut note),
            ),
            "sign" => file.set("text", properties.get("text").unwrap_or(&properties.name)),
            _ => file.set("switch", named("switch", "switch")),
        };
    }
}

/// The edge that a door's `side` names.
pub(super) fn side(door: &Properties) -> Option<Dir> {
    door.get("side")?.to_lowercase().chars().next().and_then(Dir::from_letter)
}

/// The whole numbers in a property such as `4`, `4-7` or `[1, 3]`.
pub(super) fn numbers(text: &str) -> Option<Vec<i32>> {
    let words = text.split([',', ';', ' ', '[', ']', '(', ')']).filter(|word| !word.is_empty());
    words.map(|word| word.strip_suffix(".0").unwrap_or(word).parse().ok()).collect()
}

/// A property as a TOML number, or as a range for an enemy's. What is neither gets a note.
pub(super) fn amount(
    key: &str,
    text: &str,
    least: u32,
    note: &mut impl FnMut(String),
) -> Option<Value> {
    let is_fine = |number: &i32| (least as i32..=MAX_AMOUNT as i32).contains(number);
    let found =
        numbers(&text.replace("..", ",").replace('-', ",")).filter(|_| !text.starts_with('-'));
    match found.filter(|all| all.iter().all(is_fine)).as_deref() {
        Some([number]) => Some((*number).into()),
        Some([low, high]) if low <= high && key != "trap" => Some(Value::list([*low, *high])),
        _ => {
            note(format!(
                "left out `{key}`: {} is not a number from {least} to {MAX_AMOUNT}",
                quoted(text)
            ));
            None
        }
    }
}
