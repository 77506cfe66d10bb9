use super::{ItemId, Spot};

/// A switch's place in [`Dungeon::switches`](super::Dungeon::switches).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SwitchId(pub u16);

/// Where a door leads, and what holds it shut.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Door {
    /// Where the hero arrives.
    pub to: Spot,
    /// The item that unlocks it.
    pub key: Option<ItemId>,
    /// What it takes besides its key. An item is listed once for each that is wanted.
    pub needs: Vec<ItemId>,
    /// How switches must stand for it to open.
    pub links: Vec<Link>,
    /// How switches must stand for it to be there. Otherwise it is a wall.
    pub shown: Vec<Link>,
    /// Why it looks like a wall at first.
    pub disguise: Option<Disguise>,
}

/// How a door passes for a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Disguise {
    /// The hero finds it by walking into it.
    Secret,
    /// A bomb opens it.
    Cracked,
}

/// A condition that one switch is on, or that it is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The switch.
    pub switch: SwitchId,
    /// Whether it must be on, or off.
    pub on: bool,
}

impl Door {
    /// A door with no lock.
    pub fn new(to: Spot) -> Self {
        let (needs, links, shown) = Default::default();
        Self { to, key: None, needs, links, shown, disguise: None }
    }

    /// Its key, and all else that unlocking it takes.
    pub fn price(&self) -> impl Iterator<Item = ItemId> + Clone {
        self.key.into_iter().chain(self.needs.iter().copied())
    }
}

impl Link {
    /// The condition that a switch is on, or that it is off.
    pub fn new(switch: SwitchId, on: bool) -> Self {
        Self { switch, on }
    }
}
