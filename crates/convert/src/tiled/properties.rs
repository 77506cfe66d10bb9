//! The class, name and custom properties of a map, a tile or an object.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::classes::Classes;
use super::node::Node;
use crate::names::slug;

/// The most properties of one thing, and characters in each, that are kept.
pub(super) const MAX_PROPERTIES: usize = 64;
pub(super) const MAX_VALUE: usize = 2000;

#[derive(Clone, Debug, Default)]
pub(super) struct Properties {
    pub(super) class: Rc<str>,
    pub(super) name: Rc<str>,
    /// A member of a class is `PROPERTY_MEMBER`, and a link to an object is `#ID`.
    values: BTreeMap<Rc<str>, Rc<str>>,
    /// Whether something was over a limit.
    pub(super) is_cut: bool,
}

impl Properties {
    /// A property that is not blank.
    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    pub(super) fn count(&self) -> usize {
        self.values.len()
    }

    /// The names of the properties that are not blank.
    pub(super) fn keys(&self) -> impl Iterator<Item = &str> {
        self.values.keys().map(|key| &**key).filter(|key| self.get(key).is_some())
    }

    /// The parts of a property, with commas, semicolons or lines between them.
    pub(super) fn parts(&self, key: &str) -> impl Iterator<Item = &str> {
        self.get(key).unwrap_or_default().split([',', ';', '\n']).map(str::trim)
    }

    /// The same as names.
    pub(super) fn names(&self, key: &str) -> Vec<String> {
        self.parts(key).map(slug).filter(|name| !name.is_empty()).collect()
    }

    pub(super) fn set(&mut self, key: &str, value: &str) {
        let value = self.cut(value);
        self.insert(key.into(), value);
    }

    /// These properties, overridden by those of a node.
    pub(super) fn merged_with(mut self, node: &Node, classes: &Classes) -> Self {
        self.class = node.class().map_or(self.class, Rc::from);
        if let Some(name) = node.get("name") {
            self.name = self.cut(name);
        }
        self.add_members(node, "", None, classes);
        self
    }

    /// These properties, and whatever they lack of `defaults`.
    pub(super) fn or(mut self, defaults: &Self) -> Self {
        if self.class.is_empty() {
            self.class = defaults.class.clone();
        }
        self.is_cut |= defaults.is_cut;
        for (key, value) in &defaults.values {
            if !self.values.contains_key(key) {
                self.insert(key.clone(), value.clone());
            }
        }
        self
    }

    /// `class` is the class that the node is a value of. JSON leaves the types of its members out.
    fn add_members(&mut self, node: &Node, within: &str, class: Option<&str>, classes: &Classes) {
        for property in node.all("properties").flat_map(|list| list.all("property")) {
            let name = property.get("name").unwrap_or_default();
            let declared = class.and_then(|class| classes.member(class, name));
            let typed = declared.filter(|_| property.get("type").is_none()).unwrap_or(property);
            let key = slug(&format!("{within} {name}"));
            self.set(&key, &text(property, typed, classes));
            // Tiled writes only the members that differ from their class's.
            let class = typed.get("propertytype");
            for (member, value) in
                class.and_then(|it| classes.defaults(it)).iter().flat_map(|it| &it.values)
            {
                self.insert(format!("{key}_{member}").into(), value.clone());
            }
            self.add_members(property, &key, class, classes);
        }
    }

    fn insert(&mut self, key: Rc<str>, value: Rc<str>) {
        match self.values.len() < MAX_PROPERTIES || self.values.contains_key(&key) {
            true => drop(self.values.insert(key, value)),
            false => self.is_cut = true,
        }
    }

    fn cut(&mut self, text: &str) -> Rc<str> {
        let end = text.char_indices().nth(MAX_VALUE).map_or(text.len(), |(at, _)| at);
        self.is_cut |= end < text.len();
        text[..end].into()
    }
}

/// The value of a property, or of an item in a list, whose type `typed` gives.
fn text(node: &Node, typed: &Node, classes: &Classes) -> String {
    match (typed.get("type"), node.get("value")) {
        (Some("object"), Some("0")) => String::new(),
        (Some("object"), Some(id)) => format!("#{id}"),
        (Some("int"), Some(number)) => {
            let names = typed.get("propertytype").and_then(|name| classes.spell(name, number));
            names.unwrap_or_else(|| number.into())
        }
        (_, Some(value)) => value.into(),
        _ if node.child("item").is_none() => node.text.clone(),
        _ => {
            let mut length = 0;
            let items = node.all("item").map(|item| text(item, item, classes));
            // The text runs past the limit, so that `cut` notices that the list is too long.
            let fitting = items.take_while(|item| {
                let fits = length <= 4 * MAX_VALUE;
                length += item.len() + 1;
                fits
            });
            fitting.collect::<Vec<_>>().join(",")
        }
    }
}
