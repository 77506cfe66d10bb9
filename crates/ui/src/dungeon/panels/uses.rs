//! What each item is good for.

use turnkey_dungeon::{Dungeon, ItemId};

use crate::dungeon::icons;
use crate::theme::{self, Icon};
use crate::widgets::plural;

pub(super) struct Use {
    /// Its place in the list. What is spent and counted comes first.
    pub(super) rank: u8,
    pub(super) icon: Icon,
    /// Its power in brief.
    pub(super) power: String,
    pub(super) help: String,
}

impl Use {
    /// An item with several powers goes by the first.
    pub(super) fn of(id: ItemId, dungeon: &Dungeon) -> Self {
        let item = dungeon.item(id);
        let new =
            |rank, icon, help: &str| Self { rank, icon, power: String::new(), help: help.into() };
        let adds = |rank, icon, amount: u32, help| Self {
            power: format!("+{amount}"),
            ..new(rank, icon, help)
        };
        let range = plural(item.range, "tile");
        if item.heal > 0 {
            adds(1, icons::POTION, item.heal, "Click to drink it, and regain life.")
        } else if item.shot > 0 {
            let ammo =
                item.ammo.map(|ammo| format!("Each shot uses {}.", dungeon.item(ammo).counted(1)));
            let ammo = ammo.as_deref().unwrap_or("It never runs out.");
            new(1, icons::BOW, &format!("Shoots up to {range}, for {} damage. {ammo}", item.shot))
        } else if item.blast > 0 {
            let supply = if item.reusable { " It never runs out." } else { "" };
            let help = format!(
                "Thrown up to {range}, for {} damage to that tile and the four beside it. It breaks rubble and cracked walls.{supply}",
                item.blast
            );
            new(1, icons::BOMB, &help)
        } else if item.strength > 0 {
            adds(3, icons::SWORD, item.strength, "Your best weapon adds to your strength.")
        } else if item.armour > 0 {
            adds(3, icons::SHIELD, item.armour, "Each piece adds to your armour.")
        } else if item.life > 0 {
            adds(3, icons::HEART, item.life, "Each one adds to your full life.")
        } else if item.light {
            new(3, icons::LANTERN, "It lights dark rooms.")
        } else if let Some(bow) = dungeon.items.iter().find(|bow| bow.ammo == Some(id)) {
            new(0, icons::ARROW, &format!("Shot from the {}.", bow.title))
        } else if item.plural.is_some() {
            new(0, icons::COIN, "Someone or something may ask for these.")
        } else if !dungeon.is_key(id) {
            new(4, icons::GEM, "A treasure, or a keepsake.")
        } else if item.reusable {
            new(2, theme::icons::KEY, "Opens every door that needs it.")
        } else {
            new(2, theme::icons::KEY, "A door that needs it will use it up.")
        }
    }
}
