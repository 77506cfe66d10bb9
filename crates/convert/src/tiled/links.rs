//! Links from a door to the levers and plates that work it.

use std::collections::BTreeMap;

use super::Notes;
use super::map::Map;
use super::object::Object;
use crate::names::slug;

/// The properties of a door that name switches.
pub(super) const SWITCH_LISTS: [&str; 2] = ["opened_by", "shut_by"];

/// Replaces each link in those properties by the name of the linked object's switch.
pub(super) fn name_switches(map: &mut Map, notes: &mut Notes) {
    let objects = &mut map.contents.objects;
    let is_switch = |object: &Object| matches!(&*object.properties.class, "lever" | "plate");
    let switches = objects.iter().enumerate().filter(|(_, object)| is_switch(object));
    let switches: BTreeMap<_, _> = switches.map(|(index, it)| (it.id.clone(), index)).collect();
    for door in 0..objects.len() {
        for key in SWITCH_LISTS {
            let mut parts: Vec<_> = objects[door].properties.parts(key).map(String::from).collect();
            for part in &mut parts {
                let Some(id) = linked_id(part) else { continue };
                *part = match switches.get(id) {
                    Some(index) => switch_of(&mut objects[*index], &map.stem),
                    None => {
                        let message =
                            format!("left out a link in `{key}`: object {id} is no lever or plate");
                        notes.add(&map.source, &objects[door].span, message);
                        String::new()
                    }
                };
            }
            if objects[door].properties.get(key).is_some() {
                objects[door].properties.set(key, &parts.join(","));
            }
        }
    }
}

/// The id of the object that a value links to.
pub(super) fn linked_id(value: &str) -> Option<&str> {
    value.strip_prefix('#').filter(|id| id.parse::<u32>().is_ok())
}

/// Switches with no name are all one, so one that is linked to gets a name of its own.
fn switch_of(object: &mut Object, map: &str) -> String {
    let properties = &mut object.properties;
    let names = [properties.get("switch").unwrap_or_default(), &properties.name].map(slug);
    names.into_iter().find(|name| !name.is_empty()).unwrap_or_else(|| {
        let name = slug(&format!("switch {} {map}", object.id));
        properties.set("switch", &name);
        name
    })
}
