//! The things in a room at one moment. The stage keeps a copy, so that a door opens when the block
//! is seen to reach its plate, and not as soon as the game says so.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_dungeon::{Fixture, Game, ItemId, Lock, RoomId, Spot, TileType};
use turnkey_grid::Point;

/// How far spikes stand out on the turn before they rise.
const TIPS: f32 = 0.25;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Setting {
    pub(super) locks: BTreeMap<Point, Lock>,
    /// The doors that still need a key, whether or not switches hold them too.
    pub(super) padlocks: BTreeSet<Point>,
    /// How far each door, chest, lever, plate and set of spikes should have moved.
    pub(super) worked: BTreeMap<Point, f32>,
    /// The fixtures that are hidden, taken or broken.
    pub(super) absent: BTreeSet<Point>,
    pub(super) sold_out: BTreeSet<Point>,
    pub(super) blocks: BTreeSet<Point>,
    pub(super) crumbled: BTreeSet<Point>,
    pub(super) filled: BTreeSet<Point>,
    /// Each kind of item that lies on a tile.
    pub(super) lying: BTreeMap<Point, BTreeSet<ItemId>>,
    pub(super) is_unlit: bool,
}

impl Setting {
    pub(super) fn of(game: &Game, id: RoomId) -> Self {
        let (blocks, is_unlit) = (game.blocks(id).collect(), game.is_unlit(id));
        let mut setting = Self { blocks, is_unlit, ..Self::default() };
        setting.note_doors(game, id);
        setting.note_fixtures(game, id);
        setting.note_floor(game, id);
        for (at, item) in game.lying(id) {
            setting.lying.entry(at).or_default().insert(item);
        }
        setting
    }

    /// A door that nothing holds opens when the hero stands at it, or as soon as its switches free it.
    fn note_doors(&mut self, game: &Game, id: RoomId) {
        for (&at, door) in &game.dungeon().room(id).doors {
            let spot = Spot::new(id, at);
            let lock = game.lock(spot);
            let is_open = lock.is_none() && (game.hero() == spot || !door.links.is_empty());
            self.worked.insert(at, is_open.into());
            self.locks.extend(lock.map(|lock| (at, lock)));
            self.padlocks.extend(game.needed_key(spot).map(|_| at));
        }
    }

    fn note_fixtures(&mut self, game: &Game, id: RoomId) {
        for (&at, fixture) in &game.dungeon().room(id).fixtures {
            let spot = Spot::new(id, at);
            // A prison's walls are props, so there may be a great many that never change.
            if matches!(fixture, Fixture::Prop(_))
                && !game.dungeon().room(id).shown.contains_key(&at)
            {
                continue;
            }
            if !matches!(fixture, Fixture::Pickup(_)) {
                self.worked.insert(at, game.is_worked(spot).into());
            }
            self.absent.extend(game.fixture(spot).is_none().then_some(at));
            self.sold_out.extend(fixture.trade().filter(|_| game.stock(spot) == 0).map(|_| at));
        }
    }

    fn note_floor(&mut self, game: &Game, id: RoomId) {
        let room = game.dungeon().room(id);
        if room.blocks.is_empty() && !room.has(TileType::Crumbling) && !room.has(TileType::Spikes) {
            return;
        }
        for at in room.rect().points() {
            let spot = Spot::new(id, at);
            match room.tile(at).kind {
                Some(TileType::Pit | TileType::Crumbling) => {
                    self.crumbled.extend(game.has_crumbled(spot).then_some(at));
                    self.filled.extend(game.is_filled(spot).then_some(at));
                }
                Some(TileType::Spikes) if id == game.hero().room => {
                    let height = match game.spikes(at) {
                        Some(0) => 1.0,
                        Some(1) => TIPS,
                        _ => 0.0,
                    };
                    self.worked.insert(at, height);
                }
                _ => {}
            }
        }
    }

    /// Whether the door on a tile looks like a wall, cracked or not.
    pub(super) fn is_walled(&self, at: Point) -> bool {
        matches!(self.locks.get(&at), Some(Lock::Hidden | Lock::Cracked))
    }
}
