//! What things cost and earn.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::{
    DoorKind, FloorMaterial, Plan, Refusal, Risk, Role, Structure, Tile, WallMaterial, content,
};

pub(crate) static PRICES: LazyLock<Prices> =
    LazyLock::new(|| content::parse(include_str!("../../content/prices.toml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Prices {
    pub(super) starting_money: i64,
    salvage: i64,
    stairs: i64,
    pub(super) meal: i64,
    pub(super) work_hour: i64,
    pub(crate) escape_fine: i64,
    pub(super) riot_fine: i64,
    pub(crate) injury_fine: i64,
    pub(super) reform_bonus: i64,
    floors: BTreeMap<String, i64>,
    walls: BTreeMap<String, i64>,
    doors: BTreeMap<DoorKind, i64>,
    wages: BTreeMap<Role, i64>,
    income: BTreeMap<Risk, i64>,
}

impl FloorMaterial {
    /// What a tile of it costs in a career.
    pub fn price(self) -> i64 {
        *PRICES.floors.get(self.name()).unwrap_or_else(|| &PRICES.floors["default"])
    }
}

impl WallMaterial {
    /// What a tile of it costs in a career.
    pub fn price(self) -> i64 {
        *PRICES.walls.get(self.name()).unwrap_or_else(|| &PRICES.walls["default"])
    }
}

impl DoorKind {
    /// What it costs in a career.
    pub fn price(self) -> i64 {
        PRICES.doors[&self]
    }
}

impl Structure {
    /// What it costs in a career. An object's price lies on its north-west tile.
    pub fn price(self) -> i64 {
        match self {
            Self::Wall(material) => material.price(),
            Self::Door(door) => door.kind.price(),
            Self::Stairs => PRICES.stairs,
            Self::Object(part) if part.is_anchor() => part.kind().def().price,
            Self::Object(_) => 0,
        }
    }
}

impl Role {
    /// A day's pay in a career, for staff.
    pub fn wage(self) -> Option<i64> {
        PRICES.wages.get(&self).copied()
    }
}

impl Risk {
    /// What a career is paid for a day of holding such a prisoner.
    pub fn income(self) -> i64 {
        PRICES.income[&self]
    }
}

/// A replay names the price of an undo itself. None returns more than making the change had cost.
pub(crate) fn vet_restoring(plan: &Plan) -> Result<(), Refusal> {
    let least =
        -plan.edits.iter().map(|edit| price_of_change(edit.after, edit.before)).sum::<i64>();
    let is_too_cheap = plan.tally().cost.is_some_and(|cost| cost < least);
    if is_too_cheap { Err(Refusal::TooCheap(least)) } else { Ok(()) }
}

/// The price of what is new on a tile, less the salvage of what is gone. Turning a door is free.
pub(crate) fn price_of_change(before: Tile, after: Tile) -> i64 {
    fn exchange<T: PartialEq + Copy>(old: Option<T>, new: Option<T>, price: fn(T) -> i64) -> i64 {
        if old == new {
            0
        } else {
            new.map_or(0, price) - old.map_or(0, price) * PRICES.salvage / 100
        }
    }
    let is_same_door =
        before.door().zip(after.door()).is_some_and(|(old, new)| old.kind == new.kind);
    let structure = if is_same_door {
        0
    } else {
        exchange(before.structure, after.structure, Structure::price)
    };
    structure + exchange(before.floor, after.floor, FloorMaterial::price)
}
