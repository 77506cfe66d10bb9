use std::collections::BTreeMap;
use std::sync::Arc;

use turnkey_dungeon::{Fixture, ItemId, KindId};
use turnkey_model::Model;

/// The keys of `[props]`. Each is also the name of its stock design.
pub(super) const PROPS: [&str; 11] = [
    "hero", "chest", "lever", "plate", "sign", "padlock", "arrow", "key", "potion", "weapon",
    "armour",
];

/// The models of one dungeon.
#[derive(Debug, Default)]
pub struct Art {
    pub(super) tiles: Vec<Arc<Model>>,
    pub(super) enemies: Vec<Arc<Model>>,
    pub(super) items: Vec<Arc<Model>>,
    /// By their keys in `[props]`.
    pub(super) props: BTreeMap<&'static str, Arc<Model>>,
    /// By the names that [`Fixture::Prop`] gives.
    pub(super) scenery: BTreeMap<String, Arc<Model>>,
    nothing: Arc<Model>,
}

impl Art {
    /// The design of this number. The empty tile has none.
    pub fn tile(&self, number: u16) -> Option<&Arc<Model>> {
        self.tiles.get(usize::from(number).checked_sub(1)?)
    }

    /// A kind of enemy.
    pub fn enemy(&self, kind: KindId) -> &Arc<Model> {
        self.enemies.get(usize::from(kind.0)).unwrap_or(&self.nothing)
    }

    /// An item.
    pub fn item(&self, item: ItemId) -> &Arc<Model> {
        self.items.get(usize::from(item.0)).unwrap_or(&self.nothing)
    }

    /// A chest, a lever, a plate, a sign or a piece of scenery.
    pub fn fixture(&self, fixture: &Fixture) -> &Arc<Model> {
        match fixture {
            Fixture::Chest { .. } => self.prop("chest"),
            Fixture::Lever(_) => self.prop("lever"),
            Fixture::Plate(_) => self.prop("plate"),
            Fixture::Sign(_) => self.prop("sign"),
            Fixture::Prop(name) => self.scenery.get(name).unwrap_or(&self.nothing),
            _ => &self.nothing,
        }
    }

    /// The hero.
    pub fn hero(&self) -> &Arc<Model> {
        self.prop("hero")
    }

    /// What hangs on a locked door.
    pub fn padlock(&self) -> &Arc<Model> {
        self.prop("padlock")
    }

    /// What enemies shoot.
    pub fn arrow(&self) -> &Arc<Model> {
        self.prop("arrow")
    }

    pub(super) fn prop(&self, key: &str) -> &Arc<Model> {
        self.props.get(key).unwrap_or(&self.nothing)
    }
}
