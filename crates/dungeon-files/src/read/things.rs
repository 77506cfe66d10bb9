//! The dungeon file's props, items and enemies.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use turnkey_dungeon::{Behaviour, EnemyKind, Item};
use turnkey_model::{Model, stock};
use turnkey_source::{Table, Value, composed, quoted};

use super::Reader;
use super::fields::{amount, limited, range, text};
use crate::Art;
use crate::art::PROPS;

const BEHAVIOURS: [(&str, Behaviour); 3] =
    [("guard", Behaviour::Guard), ("hunt", Behaviour::Hunt), ("shoot", Behaviour::Shoot)];

/// The values of a table whose keys are the author's names for things.
fn named<'a>(top: &Table<'a>, key: &'static str) -> Vec<Value<'a>> {
    let Some(table) = top.get(key).and_then(|value| value.table()) else { return Vec::new() };
    limited(table.entries(), key, table.location()).into_iter().map(|entry| entry.1).collect()
}

impl Reader<'_> {
    pub(super) fn props(&mut self, path: &str, top: &Table<'_>, art: &mut Art) {
        let table = top.get("props").and_then(|props| props.table());
        for key in PROPS {
            let model = match table.as_ref().and_then(|table| table.get(key)) {
                Some(value) => self.model(path, &value),
                None => stock(key),
            };
            art.props.insert(key, model.unwrap_or_default());
        }
    }

    /// The dungeon's own items, and then those that the hero may bring from the dungeon before.
    pub(super) fn items(&mut self, path: &str, top: &Table<'_>, art: &mut Art) -> Vec<Item> {
        let own = named(top, "items").into_iter().map(|value| self.item(path, &value, art));
        let mut items: Vec<_> = own.collect();
        if let Some((Some(earlier), loaded)) = self.dungeons.last() {
            // The hero's items are carried over by name, so an item keeps its first spelling.
            let spellings: BTreeMap<_, _> =
                earlier.items.iter().map(|item| (composed(&item.name), &item.name)).collect();
            let mut own: BTreeSet<_> = items.iter().map(|one| one.0.name.clone()).collect();
            for (item, _) in &mut items {
                let first = spellings.get(&*composed(&item.name)).map(|name| (*name).clone());
                if let Some(first) = first.filter(|first| own.insert(first.clone())) {
                    item.name = first;
                }
            }
            let inherited = earlier.items.iter().cloned().zip(loaded.art.items.iter().cloned());
            items.extend(inherited.filter(|(item, _)| !own.contains(&item.name)));
        }
        let (items, models) = limited(items, "items", top.location()).into_iter().unzip();
        art.items = models;
        items
    }

    fn item(&mut self, path: &str, value: &Value<'_>, art: &Art) -> (Item, Arc<Model>) {
        let mut item = Item::new(value.key());
        let Some(table) = value.table() else { return (item, Arc::default()) };
        item.title = text(&table, "name").unwrap_or(item.title);
        item.reusable = table.get("reusable").and_then(|value| value.bool()).unwrap_or(false);
        [item.strength, item.armour, item.heal] =
            ["strength", "armour", "heal"].map(|key| amount(&table, key, 0).unwrap_or(0));
        let powers = [(item.heal, "potion"), (item.strength, "weapon"), (item.armour, "armour")];
        let usual = powers.iter().find(|power| power.0 > 0).map_or("key", |power| power.1);
        let model = table.get("model").and_then(|model| self.model(path, &model));
        (item, model.unwrap_or_else(|| art.prop(usual).clone()))
    }

    pub(super) fn enemies(&mut self, path: &str, top: &Table<'_>, art: &mut Art) -> Vec<EnemyKind> {
        let read = |value: Value<'_>| {
            let mut kind = EnemyKind::new(value.key());
            art.enemies.push(self.enemy(path, &value, &mut kind).unwrap_or_default());
            kind
        };
        named(top, "enemies").into_iter().map(read).collect()
    }

    /// An enemy is its tile file, or a table with that as `model` and attributes that replace its own.
    fn enemy(&mut self, path: &str, value: &Value<'_>, kind: &mut EnemyKind) -> Option<Arc<Model>> {
        let table = value.raw().is_table().then(|| value.table()).flatten();
        let file = match &table {
            Some(table) => table.require("model", "model = \"stock:skeleton\""),
            None => Some(*value),
        };
        let mut has_life = false;
        let mut read = |table: &Table<'_>| has_life |= attributes(table, kind);
        let model = file.and_then(|file| {
            self.models.load_with(self.folder, path, file.str()?, file.location(), &mut read)
        });
        table.iter().for_each(read);
        if model.is_some() && !has_life {
            let message =
                format!("{} has no `life`, so it gets {}", quoted(&kind.name), kind.life.start());
            value.location().warn(message, "give its file life = [4, 7] and strength = [1, 3]");
        }
        model
    }
}

/// Replaces the attributes that the table gives, and tells whether `life` is one.
fn attributes(table: &Table<'_>, kind: &mut EnemyKind) -> bool {
    fn replace<T>(old: &mut T, new: Option<T>) {
        new.into_iter().for_each(|new| *old = new);
    }
    replace(&mut kind.title, text(table, "name"));
    replace(&mut kind.life, range(table, "life", 1));
    replace(&mut kind.strength, range(table, "strength", 0));
    replace(&mut kind.armour, range(table, "armour", 0));
    replace(&mut kind.behaviour, table.get("behaviour").and_then(|word| word.choice(&BEHAVIOURS)));
    replace(&mut kind.range, table.get("range").and_then(|tiles| tiles.int(1..=100)));
    replace(&mut kind.sight, table.get("sight").and_then(|moves| moves.int(1..=250)));
    replace(&mut kind.slow, table.get("slow").and_then(|slow| slow.bool()));
    table.get("life").is_some()
}
