//! The state of one dungeon at one moment.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use turnkey_grid::Point;

use super::Enemy;
use crate::rules::{Ground, Progress};
use crate::{Dungeon, Item, ItemId, RoomId, Spot};

/// The living enemies of each room that has been entered, in the order of their ids.
pub(crate) type Rosters = BTreeMap<RoomId, Arc<Vec<Enemy>>>;

/// The checker clones one for every command that it tries, so what seldom changes is shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub(crate) hero: Spot,
    pub(crate) life: u32,
    pub(crate) progress: Progress,
    /// The enemies that are in the hero's room now, in the order of their ids.
    pub(crate) enemies: Vec<Enemy>,
    /// All the others. For the hero's room, those are the ones that switches hide.
    pub(crate) elsewhere: Arc<Rosters>,
    /// The turns since the hero came in, counted round the room's beats if it has spikes.
    pub(crate) beat: u8,
    /// The turns for which the alarm will still sound.
    pub(crate) alarm: u8,
}

/// A state that format 1 could hold has the hash that it had in the first release.
impl Hash for Moment {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { hero, life, progress, enemies: _, elsewhere: _, beat, alarm } = self;
        (hero, life, progress, self.rosters()).hash(state);
        if (*beat, *alarm) != (0, 0) {
            (beat, alarm).hash(state);
        }
    }
}

impl Moment {
    pub(crate) fn new(hero: Spot, life: u32, items: Vec<ItemId>) -> Self {
        let (enemies, elsewhere) = Default::default();
        Self { hero, life, progress: Progress::new(items), enemies, elsewhere, beat: 0, alarm: 0 }
    }

    /// The hero's room.
    pub(crate) fn ground<'a>(&'a self, dungeon: &'a Dungeon) -> Ground<'a> {
        Ground::new(dungeon, &self.progress, self.hero.room)
    }

    /// Every living enemy of the rooms that have been entered.
    pub(crate) fn rosters(&self) -> Rosters {
        let mut rosters = Rosters::clone(&self.elsewhere);
        if !self.enemies.is_empty() {
            let roster = Arc::make_mut(rosters.entry(self.hero.room).or_default());
            roster.extend_from_slice(&self.enemies);
            roster.sort_by_key(|enemy| enemy.id);
        }
        rosters
    }

    /// The living enemies of the hero's room that switches hide.
    pub(crate) fn hidden(&self) -> &[Enemy] {
        self.elsewhere.get(&self.hero.room).map_or(&[], |hidden| hidden)
    }

    pub(crate) fn enemy_at(&self, at: Point) -> Option<usize> {
        self.enemies.iter().position(|enemy| enemy.at == at)
    }

    pub(crate) fn has_enemy_at(&self, at: Point) -> bool {
        self.enemy_at(at).is_some()
    }

    /// The damage of the hero's blows, with the best weapon held.
    pub(crate) fn strength(&self, dungeon: &Dungeon) -> u32 {
        let weapon = self.progress.held().map(|item| dungeon.item(item).strength).max();
        dungeon.strength.saturating_add(weapon.unwrap_or(0))
    }

    pub(crate) fn armour(&self, dungeon: &Dungeon) -> u32 {
        total(dungeon, self.progress.held(), |item| item.armour)
    }

    /// What the hero's items add to their full life.
    pub(crate) fn extra_life(&self, dungeon: &Dungeon) -> u32 {
        total(dungeon, self.progress.items().iter().copied(), |item| item.life)
    }

    /// The life that potions heal up to, for a hero who brought so much to this dungeon.
    pub(crate) fn full_life(&self, dungeon: &Dungeon, brought: u32) -> u32 {
        dungeon.life.saturating_add(self.extra_life(dungeon)).max(brought)
    }

    /// The best bow that has something to shoot.
    pub(crate) fn bow(&self, dungeon: &Dungeon) -> Option<ItemId> {
        let is_loaded = |bow: &Item| bow.ammo.is_none_or(|ammo| self.progress.holds(ammo));
        self.ground(dungeon).best(|item| if is_loaded(item) { item.shot } else { 0 })
    }

    pub(crate) fn bomb(&self, dungeon: &Dungeon) -> Option<ItemId> {
        self.ground(dungeon).best(|item| item.blast)
    }
}

fn total(dungeon: &Dungeon, items: impl Iterator<Item = ItemId>, power: fn(&Item) -> u32) -> u32 {
    items.fold(0, |sum, item| sum.saturating_add(power(dungeon.item(item))))
}
