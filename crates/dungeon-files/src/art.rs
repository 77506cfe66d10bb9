use std::collections::BTreeMap;
use std::sync::Arc;

use turnkey_dungeon::{Fixture, ItemId, KindId, TileType};
use turnkey_model::Model;

/// The keys of `[props]`. Each is also the name of its stock design.
pub(super) const PROPS: [&str; 11] = [
    "hero", "chest", "lever", "plate", "sign", "padlock", "arrow", "key", "potion", "weapon",
    "armour",
];

/// The keys of `[props]` that came with format 2, each with its stock design.
pub(super) const LATER_PROPS: [(&str, &str); 15] = [
    ("block", "block"),
    ("held_plate", "held_plate"),
    ("teleporter", "teleporter"),
    ("bridge", "bridge"),
    ("filled_pit", "filled_pit"),
    ("rubble", "rubble"),
    ("crack", "crack"),
    ("blast", "blast"),
    ("stand", "crate"),
    ("character", "pilgrim"),
    ("bow", "bow"),
    ("bomb", "bomb"),
    ("lantern", "lantern"),
    ("heart", "heart"),
    ("coin", "coin"),
];

/// Each key of `[props]`, with its stock design and the first format that has it.
pub fn stock_props() -> impl Iterator<Item = (&'static str, &'static str, u32)> {
    let later = LATER_PROPS.into_iter().map(|(key, stock)| (key, stock, 2));
    PROPS.into_iter().map(|key| (key, key, 1)).chain(later)
}

/// The models of one dungeon.
#[derive(Debug, Default)]
pub struct Art {
    pub(super) tiles: Vec<Arc<Model>>,
    /// The first design of each type, or else its stock one. A dungeon of format 1 has none.
    pub(super) plain_tiles: BTreeMap<TileType, Arc<Model>>,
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

    /// A design for a tile that has become of this type, or passes for it: a floor that has crumbled
    /// into a pit, or a door that looks like a wall.
    #[doc(hidden)]
    pub fn plain_tile(&self, kind: TileType) -> &Arc<Model> {
        self.plain_tiles.get(&kind).unwrap_or(&self.nothing)
    }

    /// A kind of enemy.
    pub fn enemy(&self, kind: KindId) -> &Arc<Model> {
        self.enemies.get(usize::from(kind.0)).unwrap_or(&self.nothing)
    }

    /// An item.
    pub fn item(&self, item: ItemId) -> &Arc<Model> {
        self.items.get(usize::from(item.0)).unwrap_or(&self.nothing)
    }

    /// A fixture. A ware is only its stand, and pickups and stairs have no model of their own.
    pub fn fixture(&self, fixture: &Fixture) -> &Arc<Model> {
        match fixture {
            Fixture::Chest { .. } => self.prop("chest"),
            Fixture::Lever(_) => self.prop("lever"),
            Fixture::Plate(_) => self.prop("plate"),
            Fixture::Sign(_) => self.prop("sign"),
            Fixture::Prop(name) => self.scenery.get(name).unwrap_or(&self.nothing),
            Fixture::HeldPlate(_) => self.prop("held_plate"),
            Fixture::Teleporter(_) => self.prop("teleporter"),
            Fixture::Bridge => self.prop("bridge"),
            Fixture::Ware(_) => self.prop("stand"),
            Fixture::Rubble(name) => self.scenery.get(name).unwrap_or(self.prop("rubble")),
            Fixture::Character(one) => {
                self.scenery.get(&one.model).unwrap_or(self.prop("character"))
            }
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

    /// The model of a key of `[props]`, such as `block`.
    #[doc(hidden)]
    pub fn prop(&self, key: &str) -> &Arc<Model> {
        self.props.get(key).unwrap_or(&self.nothing)
    }
}
