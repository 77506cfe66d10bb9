//! What became of one room, in names and positions.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use turnkey_grid::{Dir, Point};

use super::Enemy;
use super::enemy::{Dice, Mind};
use crate::rules::{Ground, Mark, Progress};
use crate::{Dungeon, Fixture, KindId, Room, RoomId, Spot, SwitchId, TileType};

/// A save of format 1 has only the first three fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedRoom {
    opened: Vec<Point>,
    unlocked: Vec<Point>,
    enemies: Vec<SavedEnemy>,
    /// Where the room's file had its blocks. If an edit has moved any, they all start over.
    first_blocks: Vec<Point>,
    /// As in [`Mark::Block`].
    blocks: Vec<(Point, u16)>,
    filled: Vec<Point>,
    crumbled: Vec<Point>,
    dropped: Vec<(Point, String)>,
    traded: Vec<Point>,
    broken: Vec<Point>,
    discovered: Vec<Point>,
    robbed: Vec<Point>,
}

/// What became of one enemy. Its rolls follow from the seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedEnemy {
    start: Point,
    kind: String,
    /// Its tile, or `None` once it has been defeated.
    at: Option<Point>,
    wounds: u32,
    aim: Option<Dir>,
    #[serde(default)]
    mind: Mind,
}

impl SavedRoom {
    pub(super) fn of(dungeon: &Dungeon, id: RoomId, living: &[Enemy]) -> Self {
        let room = dungeon.room(id);
        let by_id: BTreeMap<_, _> = living.iter().map(|enemy| (enemy.id, enemy)).collect();
        let placed = room.enemies.iter().map(|(start, kind)| (*start, *kind));
        let summoned = living.iter().filter(|one| one.is_summoned()).map(|one| (one.id, one.kind));
        let fate = |(start, kind): (Point, KindId)| {
            let enemy = by_id.get(&start);
            SavedEnemy {
                start,
                kind: dungeon.kind(kind).name.clone(),
                at: enemy.map(|enemy| enemy.at),
                wounds: enemy.map_or(0, |enemy| enemy.full_life - enemy.life),
                aim: enemy.and_then(|enemy| enemy.aim),
                mind: enemy.map(|enemy| enemy.mind).unwrap_or_default(),
            }
        };
        let (enemies, first_blocks) =
            (placed.chain(summoned).map(fate).collect(), first_blocks(room));
        Self { enemies, first_blocks, ..Self::default() }
    }

    /// Adds a mark that belongs to one of this room's tiles.
    pub(super) fn note(&mut self, dungeon: &Dungeon, mark: Mark) {
        match mark {
            Mark::Opened(spot) => self.opened.push(spot.at),
            Mark::Unlocked(spot) => self.unlocked.push(spot.at),
            Mark::Block(spot, number) => self.blocks.push((spot.at, number)),
            Mark::Filled(spot) => self.filled.push(spot.at),
            Mark::Crumbled(spot) => self.crumbled.push(spot.at),
            Mark::Dropped(spot, item) => {
                self.dropped.push((spot.at, dungeon.item(item).name.clone()))
            }
            Mark::Traded(spot) => self.traded.push(spot.at),
            Mark::Broken(spot) => self.broken.push(spot.at),
            Mark::Discovered(spot) => self.discovered.push(spot.at),
            Mark::Robbed(spot) => self.robbed.push(spot.at),
            Mark::On(_) | Mark::Visited(_) | Mark::Met(_) | Mark::Held(..) => {}
            Mark::Defeated(_) | Mark::Passed(_) => {}
        }
    }

    /// The marks that still make sense in the room as it is now.
    pub(super) fn marks(&self, dungeon: &Dungeon, id: RoomId) -> Vec<Mark> {
        let (room, spot) = (dungeon.room(id), |at: &Point| Spot::new(id, *at));
        let opens = |at: &&Point| {
            matches!(room.fixtures.get(at), Some(Fixture::Chest { .. } | Fixture::Pickup(_)))
        };
        let mut marks = vec![Mark::Visited(id)];
        marks.extend(self.opened.iter().filter(opens).map(spot).map(Mark::Opened));
        let crumbles = |at: &&Point| room.is(**at, TileType::Crumbling);
        marks.extend(self.crumbled.iter().filter(crumbles).map(spot).map(Mark::Crumbled));
        marks.extend(self.unlocked.iter().map(spot).map(Mark::Unlocked));
        marks.extend(self.broken.iter().map(spot).map(Mark::Broken));
        marks.extend(self.discovered.iter().map(spot).map(Mark::Discovered));
        marks.extend(self.robbed.iter().map(spot).map(Mark::Robbed));
        let fits = |(at, number): &(Point, u16)| {
            room.might_stand(*at) && usize::from(*number) <= room.blocks.len()
        };
        if self.first_blocks == first_blocks(room) && self.blocks.iter().all(fits) {
            marks.extend(self.blocks.iter().map(|(at, number)| Mark::Block(spot(at), *number)));
            marks.extend(self.filled.iter().map(spot).map(Mark::Filled));
        }
        marks.sort();
        marks.dedup();
        marks.extend(self.traded.iter().map(spot).map(Mark::Traded));
        let lying = self.dropped.iter().filter(|(at, _)| room.rect().contains(*at));
        marks.extend(
            lying.filter_map(|(at, name)| Some(Mark::Dropped(spot(at), dungeon.item_named(name)?))),
        );
        marks
    }

    /// The room's living enemies, in the order of their ids.
    pub(super) fn survivors(&self, dungeon: &Dungeon, id: RoomId, seed: u64) -> Vec<Enemy> {
        let (room, dice) = (dungeon.room(id), Dice::new(dungeon, id, seed));
        let fates: BTreeMap<_, _> = self.enemies.iter().map(|fate| (fate.start, fate)).collect();
        let placed = room.enemies.iter().filter_map(|(start, kind)| {
            match fates.get(start).filter(|fate| fate.kind == dungeon.kind(*kind).name) {
                Some(fate) => fate.restore(dice, room, *kind),
                None => Some(Enemy::roll(dice, *start, *kind, 0)),
            }
        });
        let mut enemies: Vec<_> = placed.collect();
        let ids: BTreeSet<_> = enemies.iter().map(|enemy| enemy.id).collect();
        let summoned = fates.values().filter(|fate| fate.start.x < 0).filter_map(|fate| {
            let kind = dungeon.kinds.iter().position(|kind| kind.name == fate.kind)?;
            fate.restore(dice, room, KindId(kind as u16))
        });
        enemies.extend(summoned.filter(|one| one.summoner().is_some_and(|id| ids.contains(&id))));
        enemies.sort_by_key(|enemy| enemy.id);
        // If an edit has taken the ground from under one, or put two on a tile, they all start over.
        let mut taken = BTreeSet::new();
        let mut fits =
            |one: &Enemy| room.might_stand(one.at) && (one.mind.hidden || taken.insert(one.at));
        if !enemies.iter().all(&mut fits) {
            enemies.retain(|enemy| !enemy.is_summoned());
            enemies.iter_mut().for_each(|enemy| enemy.at = enemy.id);
        }
        enemies
    }
}

impl SavedEnemy {
    fn restore(&self, dice: Dice<'_>, room: &Room, kind: KindId) -> Option<Enemy> {
        let fresh = Enemy::roll(dice, self.start, kind, self.wounds);
        let legs =
            room.posts.get(&self.start).map(|post| post.facing.len().max(post.round.len() + 1));
        let leg = if usize::from(self.mind.leg) < legs.unwrap_or(1) { self.mind.leg } else { 0 };
        let facing = fresh.mind.facing.map(|first| self.mind.facing.unwrap_or(first));
        Some(Enemy {
            at: self.at?,
            aim: self.aim,
            mind: Mind { leg, facing, ..self.mind },
            ..fresh
        })
    }
}

fn first_blocks(room: &Room) -> Vec<Point> {
    room.blocks.keys().copied().collect()
}

/// Restores the switches that plates were holding, by the names of their rooms and their own. One
/// that the room no longer has a plate for is left off.
pub(super) fn hold(dungeon: &Dungeon, progress: &mut Progress, held: &BTreeSet<(String, String)>) {
    for (id, room) in dungeon.each_room().filter(|_| !held.is_empty()) {
        let was_held = |switch: &SwitchId| {
            held.contains(&(room.name.clone(), dungeon.switch_name(*switch).into()))
        };
        let plates = Ground::new(dungeon, progress, id).held_plates().map(|plate| plate.1);
        for switch in plates.filter(was_held).collect::<Vec<_>>() {
            progress.set(Mark::Held(switch, id), true);
        }
    }
}
