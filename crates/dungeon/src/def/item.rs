use super::SwitchId;

/// An item's place in [`Dungeon::items`](super::Dungeon::items).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ItemId(pub u16);

/// Something that the hero can carry. Any item is a key to a door that names it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// Its name in files.
    pub name: String,
    /// Its name for players.
    pub title: String,
    /// Its name for several. An item that has one is found and spoken of by the number.
    pub plural: Option<String>,
    /// Whether the hero keeps it after giving it to a door or a character, or throwing it.
    pub reusable: bool,
    /// What it adds to the hero's blows. Only the best weapon counts.
    pub strength: u32,
    /// What it takes off enemies' blows. Different pieces add up.
    pub armour: u32,
    /// The life that drinking it gives back. It is a potion if this is above 0.
    pub heal: u32,
    /// What each one that is held adds to the hero's full life.
    pub life: u32,
    /// The damage of its arrows. It is a bow if this is above 0.
    pub shot: u32,
    /// What each of its shots uses up.
    pub ammo: Option<ItemId>,
    /// The damage of its blast. It is a bomb if this is above 0.
    pub blast: u32,
    /// The tiles that its arrow flies, or that it is thrown.
    pub range: u8,
    /// Whether it lights dark rooms.
    pub light: bool,
    /// The switch that turns on when the hero gets it.
    pub switch: Option<SwitchId>,
}

impl Item {
    /// An item with no powers.
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), title: super::spaced(name), ..Self::default() }
    }

    /// A number of this item in words: "the key", "5 coins" or "the potion ×2".
    pub fn counted(&self, count: usize) -> String {
        match (&self.plural, count) {
            (Some(_), 1) => format!("1 {}", self.title),
            (Some(plural), _) => format!("{count} {plural}"),
            (None, 1) => format!("the {}", self.title),
            (None, _) => format!("the {} ×{count}", self.title),
        }
    }
}
