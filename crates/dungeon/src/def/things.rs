use std::ops::RangeInclusive;

/// An item's place in [`Dungeon::items`](super::Dungeon::items).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ItemId(pub u16);

/// An enemy kind's place in [`Dungeon::kinds`](super::Dungeon::kinds).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KindId(pub u16);

/// Something that the hero can carry. Any item is a key to a door that names it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// Its name in files.
    pub name: String,
    /// Its name for players.
    pub title: String,
    /// Whether a door leaves it with the hero.
    pub reusable: bool,
    /// What it adds to the hero's blows. Only the best weapon counts.
    pub strength: u32,
    /// What it takes off enemies' blows. Different pieces add up.
    pub armour: u32,
    /// The life that drinking it gives back. It is a potion if this is above 0.
    pub heal: u32,
}

/// How an enemy spends its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Behaviour {
    /// Stands its ground, and strikes a hero beside it.
    Guard,
    /// Chases the hero by a shortest way, and strikes when beside them.
    Hunt,
    /// Stands its ground, aims at a hero in a straight line, and shoots on its next turn.
    Shoot,
}

/// A kind of enemy. Each one rolls its own values from these ranges.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EnemyKind {
    /// Its name in files.
    pub name: String,
    /// Its name for players.
    pub title: String,
    /// The damage that defeats it.
    pub life: RangeInclusive<u32>,
    /// The damage of its blows.
    pub strength: RangeInclusive<u32>,
    /// What it takes off the hero's blows.
    pub armour: RangeInclusive<u32>,
    /// How it spends its turn.
    pub behaviour: Behaviour,
    /// The tiles that a shot flies.
    pub range: u8,
    /// A hunter gives chase when it is at most this many moves from the hero's tile.
    pub sight: u8,
    /// Whether it winds up for a turn before each blow, so that the hero can step away.
    pub slow: bool,
}

impl Item {
    /// An item with no powers.
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), title: super::spaced(name), ..Self::default() }
    }
}

impl EnemyKind {
    /// A weak hunter.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            title: super::spaced(name),
            life: 4..=4,
            strength: 1..=1,
            armour: 0..=0,
            behaviour: Behaviour::Hunt,
            range: 4,
            sight: 100,
            slow: false,
        }
    }
}
