use super::{ItemId, Spot, SwitchId};

/// Something fixed to a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fixture {
    /// Opens once. See [`Fixture::chest`].
    #[non_exhaustive]
    Chest {
        /// What it gives.
        contents: Vec<ItemId>,
        /// The life that opening it costs.
        trap: u32,
        /// The switch that opening it turns on.
        switch: Option<SwitchId>,
    },
    /// Turns its switch on and off.
    Lever(SwitchId),
    /// Turns its switch on when the hero or a block steps or slides onto it.
    Plate(SwitchId),
    /// Something to read.
    Sign(String),
    /// Scenery, by the name of its model.
    Prop(String),
    /// Keeps its switch on while the hero, a block or an enemy is on it.
    HeldPlate(SwitchId),
    /// Takes a hero who ends a move on it to another tile.
    Teleporter(Spot),
    /// Works as a teleporter does. Its tile shows the steps.
    Stairs(Spot),
    /// Makes a pit safe.
    Bridge,
    /// Items that are taken by stepping or sliding onto them.
    Pickup(Vec<ItemId>),
    /// Items for sale, on a stand.
    Ware(Box<Trade>),
    /// Someone to talk to.
    Character(Box<Character>),
    /// Scenery that a bomb clears, by the name of its model.
    Rubble(String),
}

/// Someone who talks, and may trade.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Character {
    /// Their name for players.
    pub title: String,
    /// The name of their model.
    pub model: String,
    /// Their pages of talk.
    pub says: Vec<String>,
    /// What they say instead on being paid, and once they have nothing left to trade.
    pub thanks: Vec<String>,
    /// What they give, want or sell.
    pub trade: Option<Trade>,
}

/// An exchange. In both lists, an item appears once for each that changes hands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trade {
    /// What the hero pays. A gift costs nothing.
    pub wants: Vec<ItemId>,
    /// What the hero gets.
    pub gives: Vec<ItemId>,
    /// The switch that it turns on.
    pub switch: Option<SwitchId>,
    /// How many times it can be made.
    pub stock: u8,
}

impl Trade {
    /// An exchange that can be made once.
    pub fn new(wants: Vec<ItemId>, gives: Vec<ItemId>) -> Self {
        Self { wants, gives, switch: None, stock: 1 }
    }
}

impl Fixture {
    /// A chest that gives these items, and costs so much life to open.
    pub fn chest(contents: Vec<ItemId>, trap: u32) -> Self {
        Self::chest_with_switch(contents, trap, None)
    }

    /// A chest that may also turn a switch on.
    pub fn chest_with_switch(contents: Vec<ItemId>, trap: u32, switch: Option<SwitchId>) -> Self {
        Self::Chest { contents, trap, switch }
    }

    /// Whether nobody can step onto its tile.
    pub fn blocks(&self) -> bool {
        let is_flat = matches!(self, Self::Plate(_) | Self::HeldPlate(_) | Self::Bridge);
        !(is_flat || matches!(self, Self::Pickup(_)) || self.destination().is_some())
    }

    /// Where it takes the hero.
    pub(crate) fn destination(&self) -> Option<Spot> {
        if let Self::Teleporter(to) | Self::Stairs(to) = self { Some(*to) } else { None }
    }

    /// The exchange that it offers.
    pub fn trade(&self) -> Option<&Trade> {
        match self {
            Self::Ware(trade) => Some(trade),
            Self::Character(character) => character.trade.as_ref(),
            _ => None,
        }
    }

    /// The items that the hero can get from it.
    pub fn items(&self) -> &[ItemId] {
        match self {
            Self::Chest { contents, .. } | Self::Pickup(contents) => contents,
            _ => self.trade().map_or(&[], |trade| &trade.gives),
        }
    }

    /// The switch that it works.
    pub(crate) fn switch(&self) -> Option<SwitchId> {
        match *self {
            Self::Lever(switch) | Self::Plate(switch) | Self::HeldPlate(switch) => Some(switch),
            Self::Chest { switch, .. } => switch,
            _ => self.trade()?.switch,
        }
    }
}
