//! The dungeon file's props and items.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use turnkey_dungeon::{Item, ItemId};
use turnkey_model::{Model, stock};
use turnkey_source::{Table, Value, composed};

use super::Reader;
use super::fields::{Names, amount, flag, limited, named, text, text_of};
use super::format::Format;
use super::switches::Switches;
use crate::Art;
use crate::art::{LATER_PROPS, PROPS};
use crate::limits::{self, MAX_AMOUNT};

/// The tiles that an arrow flies, and that a bomb is thrown, unless the item says otherwise.
const BOW_RANGE: u8 = 8;
const BOMB_RANGE: u8 = 2;

/// An item that is being read.
struct Draft<'a> {
    item: Item,
    model: Arc<Model>,
    /// What it shoots, which may be listed after it.
    ammo: Option<Value<'a>>,
}

impl Reader<'_> {
    pub(super) fn props(&mut self, path: &str, top: &Table<'_>, format: Format, art: &mut Art) {
        let table = top.get("props").and_then(|props| props.table());
        for key in PROPS {
            let model = table.as_ref().and_then(|table| table.get(key));
            art.props.insert(
                key,
                model
                    .map_or_else(|| stock(key), |model| self.model(path, &model))
                    .unwrap_or_default(),
            );
        }
        for (key, usual) in LATER_PROPS {
            let model = table.as_ref().and_then(|table| format.get(table, key));
            let model = model.map_or_else(
                || stock(usual).filter(|_| !format.is_first()),
                |model| self.model(path, &model),
            );
            art.props.insert(key, model.unwrap_or_default());
        }
    }

    /// The dungeon's own items, and then those that the hero may bring from the dungeon before.
    pub(super) fn items(
        &mut self,
        path: &str,
        top: &Table<'_>,
        format: Format,
        switches: &mut Switches,
        art: &mut Art,
    ) -> (Vec<Item>, Names) {
        let own = named(top, "items")
            .into_iter()
            .map(|value| self.item(path, &value, format, switches, art));
        let mut drafts: Vec<_> = own.collect();
        let own = drafts.len();
        self.inherit(&mut drafts);
        let drafts = limited(drafts, "items", top.location());
        let mut names = Names::new("item", "add [items.NAME] to the dungeon file");
        drafts.iter().for_each(|draft| _ = names.add(&draft.item.name));
        let earlier = self.dungeons.last().and_then(|earlier| earlier.0.as_ref());
        let finish = |(index, Draft { mut item, model, ammo }): (usize, Draft<'_>)| {
            let inherited = || names.id(&earlier?.item(item.ammo?).name);
            item.ammo =
                if index < own { ammo.and_then(|ammo| names.find(&ammo)) } else { inherited() }
                    .map(ItemId);
            (item, model)
        };
        let items;
        (items, art.items) = drafts.into_iter().enumerate().map(finish).unzip();
        (items, names)
    }

    fn inherit(&self, drafts: &mut Vec<Draft<'_>>) {
        let Some((Some(earlier), loaded)) = self.dungeons.last() else { return };
        // The hero's items are carried over by name, so an item keeps its first spelling.
        let spellings: BTreeMap<_, _> =
            earlier.items.iter().map(|item| (composed(&item.name), &item.name)).collect();
        let mut own: BTreeSet<_> = drafts.iter().map(|draft| draft.item.name.clone()).collect();
        for Draft { item, .. } in drafts.iter_mut() {
            let first = spellings.get(&*composed(&item.name)).map(|name| (*name).clone());
            if let Some(first) = first.filter(|first| own.insert(first.clone())) {
                item.name = first;
            }
        }
        for (item, model) in
            earlier.items.iter().zip(&loaded.art.items).filter(|one| !own.contains(&one.0.name))
        {
            let mut item = item.clone();
            // Switches belong to one dungeon.
            item.switch = None;
            drafts.push(Draft { item, model: model.clone(), ammo: None });
        }
    }

    fn item<'a>(
        &mut self,
        path: &str,
        value: &Value<'a>,
        format: Format,
        switches: &mut Switches,
        art: &Art,
    ) -> Draft<'a> {
        let mut item = Item::new(value.key());
        let Some(table) = value.table() else {
            return Draft { item, model: Arc::default(), ammo: None };
        };
        let new = |key| format.get(&table, key);
        item.title = text(&table, "name").unwrap_or(item.title);
        item.plural = new("plural").and_then(|plural| text_of(&plural));
        (item.reusable, item.light) = (flag(table.get("reusable")), flag(new("light")));
        [item.strength, item.armour, item.heal] =
            ["strength", "armour", "heal"].map(|key| amount(&table, key, 0).unwrap_or(0));
        [item.life, item.shot, item.blast] = ["life", "shot", "blast"]
            .map(|key| new(key).and_then(|amount| amount.int(0..=MAX_AMOUNT)).unwrap_or(0));
        let usual_range = if item.shot > 0 { BOW_RANGE } else { BOMB_RANGE };
        item.range = new("range").and_then(|range| range.int(limits::RANGE)).unwrap_or(usual_range);
        item.switch = new("switch").and_then(|switch| switches.work(None, &switch));
        let model = table.get("model").and_then(|model| self.model(path, &model));
        Draft {
            model: model.unwrap_or_else(|| art.prop(usual_look(&item)).clone()),
            item,
            ammo: new("ammo"),
        }
    }
}

/// The key in `[props]` that an item with no model of its own is drawn with.
fn usual_look(item: &Item) -> &'static str {
    let looks = [
        (item.heal > 0, "potion"),
        (item.shot > 0, "bow"),
        (item.blast > 0, "bomb"),
        (item.strength > 0, "weapon"),
        (item.armour > 0, "armour"),
        (item.light, "lantern"),
        (item.life > 0, "heart"),
        (item.plural.is_some(), "coin"),
    ];
    looks.iter().find(|look| look.0).map_or("key", |look| look.1)
}
