//! The dungeon file, with the items and enemies that the rooms turned out to name.

use std::collections::{BTreeMap, BTreeSet};

use toml_writer::ToTomlValue;
use turnkey_dungeon::TileType;
use turnkey_model::is_stock_enemy;
use turnkey_source::quoted;

use super::properties::Properties;
use super::room::amount;
use super::{Notes, Room};
use crate::names::slug;
use crate::toml_file::{TomlFile, Value};

/// The attribute that an item gets if its name ends in one of these words.
const POWERS: [(&[&str], &str, i32); 3] = [
    (&["potion", "elixir"], "heal", 8),
    (&["sword", "axe", "dagger", "weapon"], "strength", 2),
    (&["armour", "armor", "mail", "shield"], "armour", 1),
];

#[derive(Default)]
pub(super) struct Catalogue {
    items: BTreeSet<String>,
    /// For each kind that was asked for, its variants by the text of their attributes.
    enemies: BTreeMap<String, BTreeMap<String, Variant>>,
    kinds: BTreeSet<String>,
}

/// A kind of enemy with one set of attributes.
struct Variant {
    name: String,
    attributes: Value,
}

impl Catalogue {
    pub(super) fn add_item(&mut self, name: &str) {
        self.items.insert(name.into());
    }

    /// The kind to write. Attributes belong to a kind, so each set of them makes one of its own.
    pub(super) fn add_enemy(
        &mut self,
        kind: &str,
        properties: &Properties,
        note: &mut impl FnMut(String),
    ) -> String {
        let model = format!("stock:{}", if is_stock_enemy(kind) { kind } else { "skeleton" });
        let mut fields = vec![("model", model.into())];
        for (key, least) in [("life", 1), ("strength", 0), ("armour", 0)] {
            let text = properties.get(key).or(properties.get("armor").filter(|_| key == "armour"));
            let value = text.and_then(|text| amount(key, text, least, note));
            fields.extend(value.map(|value| (key, value)));
        }
        let behaviour = properties.get("behaviour").or(properties.get("behavior"));
        fields.extend(behaviour.map(|behaviour| ("behaviour", slug(behaviour).into())));
        let attributes = Value::Table(fields);
        let variants = self.enemies.entry(kind.into()).or_default();
        if variants.is_empty() && !is_stock_enemy(kind) {
            note(format!("there is no stock enemy {}, so it looks like a skeleton", quoted(kind)));
        }
        let numbered = (variants.len().max(1) + 1..).map(|number| format!("{kind}_{number}"));
        let mut names = std::iter::once(kind.to_owned()).chain(numbered);
        let variant = variants.entry(attributes.to_toml_value()).or_insert_with(|| {
            let name = names.find(|name| self.kinds.insert(name.clone())).unwrap_or_default();
            Variant { name, attributes }
        });
        variant.name.clone()
    }

    /// The dungeon takes its name, texts and theme from its world, or else from the map that the
    /// hero starts in.
    pub(super) fn dungeon_file(
        mut self,
        format: i32,
        name: &str,
        world: Properties,
        rooms: &[Room<'_>],
        notes: &mut Notes,
    ) -> String {
        let mut file = TomlFile::default();
        let Some(first) = rooms.iter().find(|room| room.has_start).or(rooms.first()) else {
            return file.finish();
        };
        let properties = &world.clone().or(&first.map.properties);
        let name = if rooms.len() == 1 { properties } else { &world }.get("name").unwrap_or(name);
        file.set("format", format).set("name", name);
        file.set("start", Value::spot(&first.id, first.local(first.start)));
        for key in ["intro", "outro"] {
            file.set_some(key, properties.get(key));
        }
        let mut note = |message| notes.add(&first.map.source, &first.map.span, message);
        for key in ["life", "strength"] {
            let value = properties.get(key).and_then(|text| amount(key, text, 1, &mut note));
            file.set_some(key, value);
        }
        write_tiles(&mut file, theme(properties, &mut note));
        let all = || std::iter::once(&world).chain(rooms.iter().map(|room| &room.map.properties));
        let named = |goal| all().flat_map(move |properties| properties.names(goal));
        for goal in ["collect", "reach"] {
            for name in named(goal) {
                file.array_table("objective").set(goal, name.as_str());
                self.items.extend((goal == "collect").then_some(name));
            }
        }
        let mut seen = BTreeSet::new();
        for kind in named("defeat").filter(|kind| seen.insert(kind.clone())) {
            for name in self.variants_of(&kind) {
                file.array_table("objective").set("defeat", name);
            }
        }
        self.write_things(&mut file);
        file.finish()
    }

    /// The names that the enemies of a kind were given. An objective covers only one name.
    fn variants_of<'a>(&'a self, kind: &'a str) -> BTreeSet<&'a str> {
        match self.enemies.get(kind) {
            Some(variants) => variants.values().map(|variant| variant.name.as_str()).collect(),
            None => BTreeSet::from([kind]),
        }
    }

    fn write_things(self, file: &mut TomlFile) {
        file.table("enemies");
        for variant in self.enemies.into_values().flat_map(BTreeMap::into_values) {
            file.set(&variant.name, variant.attributes);
        }
        file.table("items");
        for item in &self.items {
            let word = item.rsplit('_').next().unwrap_or_default();
            let power = POWERS.into_iter().find(|(words, ..)| words.contains(&word));
            file.set(item, Value::table(power.map(|(_, key, amount)| (key, amount.into()))));
        }
    }
}

/// How the names of a theme's stock designs begin.
fn theme(properties: &Properties, note: &mut impl FnMut(String)) -> &'static str {
    match slug(properties.get("theme").unwrap_or("crypt")).as_str() {
        "crypt" => "",
        "cave" => "cave_",
        "keep" => "keep_",
        other => {
            note(format!("there is no theme {}; choose crypt, cave or keep", quoted(other)));
            ""
        }
    }
}

fn write_tiles(file: &mut TomlFile, theme: &str) {
    file.table("tiles");
    for kind in TileType::all().filter(|kind| kind.format() == 1) {
        let endings: &[_] = match kind {
            // The keep's other floors are carpets and the like.
            TileType::Floor if theme != "keep_" => &["", "_2", "", "_3", ""],
            TileType::WallNorth | TileType::WallWest => &["", "_2", "", "_3", "", ""],
            _ => &[""],
        };
        let designs = endings.iter().map(|ending| format!("stock:{theme}{}{ending}", kind.name()));
        file.set(kind.name(), Value::list(designs));
    }
}
