use super::{EnemyKind, Item, ItemId, KindId, Room, RoomId, Spot};

/// Dungeons that are played in order. There is at least one.
///
/// The hero keeps items from one to the next by name, and loses any that the next does not list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    name: String,
    dungeons: Vec<Dungeon>,
}

/// Rooms joined by doors, and what is to be done in them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dungeon {
    /// Its name for players.
    pub name: String,
    /// What tells it from the others in its world, such as its folder. Saves refer to it by this.
    pub id: String,
    /// What the player reads at its start.
    pub intro: Option<String>,
    /// What the player reads on winning it.
    pub outro: Option<String>,
    /// Where the hero starts.
    pub start: Spot,
    /// The hero's full life.
    pub life: u32,
    /// The damage of the hero's blows with no weapon.
    pub strength: u32,
    /// The life that a fall costs.
    pub pit_damage: u32,
    /// Its rooms.
    pub rooms: Vec<Room>,
    /// The items that can be held in it.
    pub items: Vec<Item>,
    /// Its kinds of enemy.
    pub kinds: Vec<EnemyKind>,
    /// The names of the switches that its levers and plates work.
    pub switches: Vec<String>,
    /// It is won when all of these have been met. With none, it never ends.
    pub objectives: Vec<Objective>,
}

/// Something to be done.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Objective {
    /// What meets it.
    pub goal: Goal,
    /// The author's words for it.
    pub text: Option<String>,
}

/// What meets an objective.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Holding an item.
    Collect(ItemId),
    /// Entering a room.
    Reach(RoomId),
    /// Defeating every enemy of a kind.
    Defeat(KindId),
}

impl World {
    /// A world, unless there is no dungeon.
    pub fn new(name: &str, dungeons: Vec<Dungeon>) -> Option<Self> {
        (!dungeons.is_empty()).then(|| Self { name: name.into(), dungeons })
    }

    /// One dungeon alone.
    pub fn single(dungeon: Dungeon) -> Self {
        Self { name: dungeon.name.clone(), dungeons: vec![dungeon] }
    }

    /// Its name for players.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its dungeons in order.
    pub fn dungeons(&self) -> &[Dungeon] {
        &self.dungeons
    }
}

impl Objective {
    /// An objective in the game's own words.
    pub fn new(goal: Goal) -> Self {
        Self { goal, text: None }
    }
}

impl Dungeon {
    /// A dungeon with the usual figures, and no items, enemies or objectives.
    pub fn new(name: &str, rooms: Vec<Room>, start: Spot) -> Self {
        Self {
            name: name.into(),
            id: String::new(),
            intro: None,
            outro: None,
            start,
            life: 20,
            strength: 2,
            pit_damage: 2,
            rooms,
            items: Vec::new(),
            kinds: Vec::new(),
            switches: Vec::new(),
            objectives: Vec::new(),
        }
    }

    /// A room.
    #[inline]
    pub fn room(&self, id: RoomId) -> &Room {
        &self.rooms[usize::from(id.0)]
    }

    /// An item.
    pub fn item(&self, id: ItemId) -> &Item {
        &self.items[usize::from(id.0)]
    }

    /// A kind of enemy.
    pub fn kind(&self, id: KindId) -> &EnemyKind {
        &self.kinds[usize::from(id.0)]
    }

    /// Every room with its id.
    pub fn each_room(&self) -> impl Iterator<Item = (RoomId, &Room)> {
        (0..).map(RoomId).zip(&self.rooms)
    }

    /// The room of this name.
    pub(crate) fn room_named(&self, name: &str) -> Option<RoomId> {
        self.rooms.iter().position(|room| room.name == name).map(|index| RoomId(index as u16))
    }

    /// The item of this name.
    pub(crate) fn item_named(&self, name: &str) -> Option<ItemId> {
        self.items.iter().position(|item| item.name == name).map(|index| ItemId(index as u16))
    }

    /// Whether some door needs this item.
    pub fn is_key(&self, item: ItemId) -> bool {
        self.keys().any(|key| key == item)
    }

    /// The key of each door that needs one.
    pub(crate) fn keys(&self) -> impl Iterator<Item = ItemId> {
        self.rooms.iter().flat_map(|room| room.doors.values()).filter_map(|door| door.key)
    }

    /// An objective as the player reads it.
    pub fn describe(&self, objective: &Objective) -> String {
        objective.text.clone().unwrap_or_else(|| match objective.goal {
            Goal::Collect(item) => format!("Find the {}", self.item(item).title),
            Goal::Reach(room) => format!("Reach {}", self.room(room).title),
            Goal::Defeat(kind) => {
                let placed = self.rooms.iter().flat_map(|room| room.enemies.values());
                let alone = placed.filter(|placed| **placed == kind).count() == 1;
                format!("Defeat {} {}", if alone { "the" } else { "every" }, self.kind(kind).title)
            }
        })
    }

    /// What is left of the items held in `earlier` on coming here.
    pub(crate) fn carried_from(&self, earlier: &Self, items: &[ItemId]) -> Vec<ItemId> {
        items.iter().filter_map(|item| self.item_named(&earlier.item(*item).name)).collect()
    }
}
