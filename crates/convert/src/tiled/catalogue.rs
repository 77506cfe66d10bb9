//! The dungeon file, with the items and enemies that the rooms turned out to name.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_dungeon::TileType;
use turnkey_model::stock_text;
use turnkey_source::quoted;

use super::object::Traits;
use super::room::amount;
use super::{Notes, Room};
use crate::text::{Toml, key, list, slug, spot, string};

/// What an item does if its name ends in one of these words.
const POWERS: [(&[&str], &str); 3] = [
    (&["potion", "elixir"], "heal = 8"),
    (&["sword", "axe", "dagger", "weapon"], "strength = 2"),
    (&["armour", "armor", "mail", "shield"], "armour = 1"),
];

#[derive(Default)]
pub(super) struct Catalogue {
    items: BTreeSet<String>,
    /// For each kind that was asked for, the name of each set of attributes.
    enemies: BTreeMap<String, BTreeMap<String, String>>,
    kinds: BTreeSet<String>,
}

impl Catalogue {
    pub(super) fn add_item(&mut self, name: &str) {
        self.items.insert(name.into());
    }

    /// The kind to write. Attributes belong to a kind, so each set of them makes one of its own.
    pub(super) fn add_enemy(
        &mut self,
        kind: &str,
        traits: &Traits,
        note: &mut impl FnMut(String),
    ) -> String {
        let is_stock =
            stock_text(kind).is_some_and(|text| text.lines().any(|line| line.starts_with("life")));
        let mut fields =
            vec![format!("model = \"stock:{}\"", if is_stock { kind } else { "skeleton" })];
        for (key, least) in [("life", 1), ("strength", 0), ("armour", 0)] {
            let value = traits.get(key).and_then(|text| amount(key, text, least, note));
            fields.extend(value.map(|value| format!("{key} = {value}")));
        }
        let behaviour = traits.get("behaviour").or(traits.get("behavior"));
        fields
            .extend(behaviour.map(|behaviour| format!("behaviour = {}", string(&slug(behaviour)))));
        let variants = self.enemies.entry(kind.into()).or_default();
        if variants.is_empty() && !is_stock {
            note(format!("there is no stock enemy {}, so it looks like a skeleton", quoted(kind)));
        }
        let numbered = (variants.len().max(1) + 1..).map(|number| format!("{kind}_{number}"));
        let mut names = std::iter::once(kind.to_owned()).chain(numbered);
        let name = || names.find(|name| self.kinds.insert(name.clone())).unwrap_or_default();
        variants.entry(fields.join(", ")).or_insert_with(name).clone()
    }

    /// The map that the hero starts in speaks for the dungeon.
    pub(super) fn dungeon_file(
        mut self,
        name: &str,
        rooms: &[Room<'_>],
        notes: &mut Notes,
    ) -> String {
        let mut file = Toml::default();
        let Some(first) = rooms.iter().find(|room| room.has_start).or(rooms.first()) else {
            return file.finish();
        };
        let traits = &first.map.traits;
        let name = traits.get("name").filter(|_| rooms.len() == 1).unwrap_or(name);
        file.raw("format", 1).text("name", name);
        file.raw("start", spot(&first.id, first.local(first.start)));
        for key in ["intro", "outro"] {
            traits.get(key).into_iter().for_each(|text| _ = file.text(key, text));
        }
        let mut note = |message| notes.add(&first.map.source, &first.map.place, message);
        for key in ["life", "strength"] {
            let value = traits.get(key).and_then(|text| amount(key, text, 1, &mut note));
            value.into_iter().for_each(|value| _ = file.raw(key, value));
        }
        write_tiles(&mut file, theme(traits, &mut note));
        for (goal, room) in ["collect", "reach", "defeat"]
            .into_iter()
            .flat_map(|goal| rooms.iter().map(move |room| (goal, room)))
        {
            for name in room.map.traits.names(goal) {
                file.line("\n[[objective]]").text(goal, &name);
                self.items.extend((goal == "collect").then_some(name));
            }
        }
        self.write_things(&mut file);
        file.finish()
    }

    fn write_things(&self, file: &mut Toml) {
        file.line("\n[enemies]");
        for (fields, name) in self.enemies.values().flatten() {
            file.raw(&key(name), format_args!("{{ {fields} }}"));
        }
        file.line("\n[items]");
        for item in &self.items {
            let word = item.rsplit('_').next().unwrap_or_default();
            let power = POWERS.iter().find(|(words, _)| words.contains(&word));
            file.raw(&key(item), power.map_or("{}".into(), |(_, power)| format!("{{ {power} }}")));
        }
    }
}

/// How the names of a theme's stock designs begin.
fn theme(traits: &Traits, note: &mut impl FnMut(String)) -> &'static str {
    match slug(traits.get("theme").unwrap_or("crypt")).as_str() {
        "crypt" => "",
        "cave" => "cave_",
        "keep" => "keep_",
        other => {
            note(format!("there is no theme {}; choose crypt, cave or keep", quoted(other)));
            ""
        }
    }
}

fn write_tiles(file: &mut Toml, theme: &str) {
    file.line("\n[tiles]");
    for kind in TileType::all() {
        let endings: &[_] = match kind {
            // The keep's other floors are carpets and the like.
            TileType::Floor if theme != "keep_" => &["", "_2", "", "_3", ""],
            TileType::WallNorth | TileType::WallWest => &["", "_2", "", "_3", "", ""],
            _ => &[""],
        };
        let designs = endings.iter().map(|ending| format!("stock:{theme}{}{ending}", kind.name()));
        file.raw(kind.name(), list(designs));
    }
}
