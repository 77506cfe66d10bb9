use super::{EnemyKind, Item, ItemId, KindId, Room, RoomId, Spot, SwitchId};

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
    /// The life that rising spikes cost.
    pub spike_damage: u32,
    /// Whether the player may take back turns.
    pub takes_back: bool,
    /// The turns for which the alarm sounds after the hero was last seen.
    pub alarm_turns: u8,
    /// The switch that is on while the alarm sounds.
    pub alarm_switch: Option<SwitchId>,
    /// Its rooms.
    pub rooms: Vec<Room>,
    /// The items that can be held in it.
    pub items: Vec<Item>,
    /// Its kinds of enemy.
    pub kinds: Vec<EnemyKind>,
    /// The names of the switches.
    pub switches: Vec<String>,
    /// The sets of switches that objectives want on together.
    pub groups: Vec<Vec<SwitchId>>,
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

/// A set of switches, by its place in [`Dungeon::groups`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GroupId(pub u16);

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
    /// Having all of some switches on at once.
    Switches(GroupId),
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
            spike_damage: 3,
            takes_back: true,
            alarm_turns: 8,
            alarm_switch: None,
            rooms,
            items: Vec::new(),
            kinds: Vec::new(),
            switches: Vec::new(),
            groups: Vec::new(),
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

    /// A set of switches.
    pub(crate) fn group(&self, id: GroupId) -> &[SwitchId] {
        &self.groups[usize::from(id.0)]
    }

    /// A switch's name.
    pub(crate) fn switch_name(&self, id: SwitchId) -> &str {
        &self.switches[usize::from(id.0)]
    }

    /// Every item with its id.
    pub(crate) fn each_item(&self) -> impl Iterator<Item = (ItemId, &Item)> {
        (0..).map(ItemId).zip(&self.items)
    }

    /// What the enemy that starts on a tile leaves behind.
    pub(crate) fn drops(&self, enemy: Spot) -> impl Iterator<Item = ItemId> {
        let room = self.room(enemy.room);
        let of_kind = room.enemies.get(&enemy.at).map(|kind| &self.kind(*kind).drops);
        of_kind
            .into_iter()
            .chain(room.posts.get(&enemy.at).map(|post| &post.drops))
            .flatten()
            .copied()
    }

    /// The switches that are on once the enemy that starts on a tile is defeated.
    pub(crate) fn death_switches(&self, enemy: Spot) -> impl Iterator<Item = SwitchId> {
        let room = self.room(enemy.room);
        let kind = room.enemies.get(&enemy.at).map(|kind| self.kind(*kind));
        let phases = kind.into_iter().flat_map(|kind| &kind.phases).filter_map(|one| one.switch);
        let own = room.posts.get(&enemy.at).and_then(|post| post.switch);
        phases.chain(kind.and_then(|kind| kind.switch)).chain(own)
    }

    /// A list of items in words, such as "the gem and 5 coins".
    #[doc(hidden)]
    pub fn describe_items(&self, items: impl IntoIterator<Item = ItemId>) -> String {
        let mut items = Vec::from_iter(items);
        items.sort();
        let counted = |same: &[ItemId]| self.item(same[0]).counted(same.len());
        listed(items.chunk_by(|a, b| a == b).map(counted).collect())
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

    /// The items that its doors take.
    pub(crate) fn keys(&self) -> impl Iterator<Item = ItemId> {
        self.rooms.iter().flat_map(|room| room.doors.values()).flat_map(|door| door.price())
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
            Goal::Switches(group) => {
                let names = self.group(group).iter().map(|id| super::spaced(self.switch_name(*id)));
                format!("Turn on {}", listed(names.collect()))
            }
        })
    }

    /// What is left of the items held in `earlier` on coming here.
    pub(crate) fn carried_from(&self, earlier: &Self, items: &[ItemId]) -> Vec<ItemId> {
        items.iter().filter_map(|item| self.item_named(&earlier.item(*item).name)).collect()
    }
}

/// Words joined as in a sentence: "a, b and c".
fn listed(mut words: Vec<String>) -> String {
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} and {last}", words.join(", ")) }
}
