//! A project's custom classes and enums. Maps hold only the values that differ from a class's own.

use std::collections::BTreeMap;

use serde_json::Value;

use super::json;
use super::node::Node;
use super::properties::{MAX_PROPERTIES, MAX_VALUE, Properties};
use super::room::numbers;
use crate::names::slug;

/// The most classes, and the most enums.
pub(super) const MAX_TYPES: usize = 1000;
/// How deep the defaults of classes within classes are followed. It also ends a loop of them.
const MAX_NESTING: usize = 4;

/// Both are found by their names as slugs.
#[derive(Default)]
pub(super) struct Classes {
    classes: BTreeMap<String, Class>,
    enums: BTreeMap<String, Enum>,
}

struct Class {
    /// What may have this class, such as `object` or `map`.
    uses: Vec<String>,
    /// A node whose properties are the members.
    members: Node,
    defaults: Properties,
}

struct Enum {
    values: Vec<String>,
    is_flags: bool,
}

impl Classes {
    /// Adds an entry of a project's `propertyTypes`.
    pub(super) fn add_property_type(&mut self, entry: &Value) {
        let name = entry["name"].as_str().unwrap_or_default();
        let words = |key: &str| {
            let all = entry[key].as_array().into_iter().flatten().filter_map(Value::as_str);
            all.map(|word| word.chars().take(MAX_VALUE).collect()).collect()
        };
        if entry["type"] == "class" {
            self.add_class(name, words("useAs"), json::properties(&entry["members"]));
        } else {
            let is_flags = entry["valuesAsFlags"] == true;
            self.enums.insert(slug(name), Enum { values: words("values"), is_flags });
        }
    }

    /// Adds one of the object types that Tiled had before classes.
    pub(super) fn add_object_type(&mut self, name: &str, properties: Node) {
        self.add_class(name, vec!["object".into(), "tile".into()], properties);
    }

    fn add_class(&mut self, name: &str, uses: Vec<String>, mut properties: Node) {
        // One member over the limit is kept, so that `Properties` notices that there are too many.
        properties.children.truncate(MAX_PROPERTIES + 1);
        let members = Node { children: vec![properties], ..Node::default() };
        let class = Class { uses, members, defaults: Properties::default() };
        self.classes.entry(slug(name)).or_insert(class);
    }

    /// Works out the defaults, once every type has been added. Each round goes one class deeper.
    pub(super) fn resolve(&mut self) {
        for _ in 0..MAX_NESTING {
            let of = |class: &Class| Properties::default().merged_with(&class.members, self);
            let found: Vec<_> = self.classes.values().map(of).collect();
            self.classes.values_mut().zip(found).for_each(|(class, new)| class.defaults = new);
        }
    }

    /// Properties with the defaults of their class, if that is one for a `map` or an `object`.
    pub(super) fn complete(&self, mut properties: Properties, user: &str) -> Properties {
        // A painted tile stands for an object here, so a class for either serves both.
        let serves = |used: &String| match user {
            "map" => used == "map",
            _ => used == "object" || used == "tile",
        };
        let class = self.classes.get(&*properties.class);
        let Some(class) = class.filter(|class| class.uses.iter().any(serves)) else {
            return properties;
        };
        // Tiled starts each number at 0. Where 0 is not allowed, it means that none was chosen.
        let never_zero: &[_] = if user == "map" { &["life", "strength"] } else { &["life"] };
        for key in never_zero {
            let is_zero = class.defaults.get(key).and_then(numbers).is_some_and(|it| it == [0]);
            if is_zero && properties.get(key).is_none() {
                properties.set(key, "");
            }
        }
        properties.or(&class.defaults)
    }

    pub(super) fn defaults(&self, class: &str) -> Option<&Properties> {
        self.classes.get(&slug(class)).map(|class| &class.defaults)
    }

    /// How a class declares one of its members.
    pub(super) fn member(&self, class: &str, name: &str) -> Option<&Node> {
        let members = self.classes.get(&slug(class))?.members.child("properties")?;
        members.children.iter().find(|member| member.get("name") == Some(name))
    }

    /// The name that an enum's number stands for, or for flags the names with commas between.
    pub(super) fn spell(&self, name: &str, number: &str) -> Option<String> {
        let Enum { values, is_flags } = self.enums.get(&slug(name))?;
        let number: u32 = number.trim().parse().ok()?;
        if !is_flags {
            return values.get(number as usize).cloned();
        }
        let set = (0..u32::BITS).zip(values).filter(|(bit, _)| number >> bit & 1 == 1);
        Some(set.map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(","))
    }
}
