//! The parts of a dungeon that one door leads into, and whether they still have anything to offer.
//!
//! This is what keeps rooms of puzzles from multiplying each other's states: once the hero has no
//! reason to go into a wing again, it no longer matters how its blocks were left.

use std::collections::{BTreeMap, BTreeSet};

use super::relevance::Relevance;
use crate::check::workers::{Worker, Workers};
use crate::rules::{Ground, Mark, Progress};
use crate::{Disguise, Door, Dungeon, Fixture, RoomId, Spot, SwitchId};

/// Finding the wings takes time in the square of the rooms, so a larger dungeon is given none.
const MAX_ROOMS: usize = 256;

/// Rooms that are joined to the rest by one way in, and at most one way back.
pub(super) struct Wing {
    rooms: BTreeSet<RoomId>,
    /// Where the way back arrives.
    pub(super) back: Option<Spot>,
}

pub(super) struct Wings<'a> {
    rules: &'a Relevance<'a>,
    /// By the tile of the way in.
    wings: BTreeMap<Spot, Wing>,
    /// For each room, the switches that it works and that matter outside it. With each is a flag
    /// that is set if the switch needs no more attention once it is on.
    exports: Vec<Vec<(SwitchId, bool)>>,
    /// The switches that only one room works and uses.
    private: BTreeMap<SwitchId, RoomId>,
}

impl<'a> Wings<'a> {
    pub(super) fn new(rules: &'a Relevance<'a>) -> Self {
        let dungeon = rules.dungeon;
        let exits = dungeon
            .each_room()
            .flat_map(|(id, room)| room.exits().map(move |(at, to)| (Spot::new(id, at), to)));
        let exits: Vec<_> = exits.filter(|(from, to)| from.room != to.room).collect();
        let small = exits
            .iter()
            .filter(|_| dungeon.rooms.len() <= MAX_ROOMS && exits.len() <= 8 * MAX_ROOMS);
        let wings = small
            .filter_map(|(from, to)| Some((*from, wing(dungeon, &exits, from.room, to.room)?)));
        let (exports, private) = (vec![Vec::new(); dungeon.rooms.len()], BTreeMap::new());
        let mut wings = Self { rules, wings: wings.collect(), exports, private };
        wings.sort_switches();
        wings
    }

    fn sort_switches(&mut self) {
        let dungeon = self.rules.dungeon;
        let mut users: BTreeMap<SwitchId, BTreeSet<Option<RoomId>>> = BTreeMap::new();
        let mut wanted_off = BTreeSet::new();
        for (id, room) in dungeon.each_room() {
            for link in room.links() {
                users.entry(link.switch).or_default().insert(Some(id));
                wanted_off.extend((!link.on).then_some(link.switch));
            }
            // Showing a thing may put it in the way.
            wanted_off.extend(room.conditions().map(|link| link.switch));
        }
        dungeon
            .groups
            .iter()
            .flatten()
            .for_each(|switch| _ = users.entry(*switch).or_default().insert(None));
        let workers = Workers::of(dungeon);
        for (switch, users) in users {
            let rooms: BTreeSet<_> = workers.all(switch).iter().map(Worker::room).collect();
            let only = rooms.first().copied().flatten().filter(|_| rooms.len() == 1);
            match only {
                Some(room) if users == rooms => _ = self.private.insert(switch, room),
                _ => rooms.iter().flatten().for_each(|room| {
                    let is_final = only.is_some() && !wanted_off.contains(&switch);
                    self.exports[usize::from(room.0)].push((switch, is_final));
                }),
            }
        }
    }

    /// The wing that the way on a tile leads into, if there is nothing left to do in it.
    pub(super) fn spent(&self, way: Spot, progress: &Progress) -> Option<&Wing> {
        let wing = self.wings.get(&way)?;
        wing.rooms.iter().all(|room| self.is_spent(*room, progress)).then_some(wing)
    }

    /// Whether a hero who takes the way on a tile can come back only to that same tile, if at all.
    pub(super) fn comes_back_to(&self, way: Spot) -> bool {
        self.wings.get(&way).is_some_and(|wing| wing.back.is_none_or(|back| back == way))
    }

    fn is_spent(&self, id: RoomId, progress: &Progress) -> bool {
        let (rules, ground) = (self.rules, Ground::new(self.rules.dungeon, progress, id));
        let is_used_up = |(at, fixture): (&_, &Fixture)| match fixture {
            _ if !rules.fixtures.contains(&ground.spot(*at)) => true,
            Fixture::Chest { .. } | Fixture::Pickup(_) => {
                progress.has(Mark::Opened(ground.spot(*at)))
            }
            _ => ground.stock(*at) == 0,
        };
        let mut foes = rules.foes.get(&id).into_iter().flatten();
        let lies_here = |mark: &Mark| matches!(mark, Mark::Dropped(spot, _) if spot.room == id);
        self.exports[usize::from(id.0)]
            .iter()
            .all(|(switch, is_final)| *is_final && progress.is_on(*switch))
            && (!rules.is_goal_room(id) || progress.has(Mark::Visited(id)))
            && foes.all(|at| progress.has(rules.defeat_mark(ground.spot(*at))))
            && ground.room.fixtures.iter().all(is_used_up)
            && !progress.marks().iter().any(lies_here)
    }

    /// Forgets the state of the rooms that the hero will never enter again from this one, and
    /// returns the other rooms.
    pub(super) fn forget(&self, from: RoomId, progress: &mut Progress) -> BTreeSet<RoomId> {
        let is_open = |room, at| self.spent(Spot::new(room, at), progress).is_none();
        let ahead = reachable(self.rules.dungeon, from, |room, at, _| is_open(room, at));
        progress.keep_marks(|mark| self.owner(mark).is_none_or(|room| ahead.contains(&room)));
        ahead
    }

    /// The progress, without the marks that matter only inside one room.
    pub(super) fn outside(&self, room: RoomId, progress: &Progress) -> Progress {
        let mut outside = progress.clone();
        outside.keep_marks(|mark| self.owner(mark) != Some(room));
        outside
    }

    /// The room outside which a mark makes no difference, if there is one.
    fn owner(&self, mark: Mark) -> Option<RoomId> {
        match mark {
            Mark::On(switch) | Mark::Held(switch, _) => self.private.get(&switch).copied(),
            Mark::Unlocked(spot) | Mark::Broken(spot) | Mark::Discovered(spot) => Some(spot.room),
            _ => mark.puzzle_room(),
        }
    }

    /// Whether taking the way on a tile is all that is left to do in its room, and nothing that the
    /// hero does there first makes a difference elsewhere.
    pub(super) fn is_only_way_on(&self, way: Spot, progress: &Progress) -> bool {
        let room = self.rules.dungeon.room(way.room);
        let is_free =
            |door: &Door| door.price().next().is_none() && door.disguise != Some(Disguise::Cracked);
        let mut exits = room.exits().map(|(at, _)| Spot::new(way.room, at));
        self.exports[usize::from(way.room.0)].is_empty()
            && room.doors.values().all(is_free)
            && !room.fixtures.values().any(|fixture| matches!(fixture, Fixture::Rubble(_)))
            && self.is_spent(way.room, progress)
            && exits.all(|exit| exit == way || self.spent(exit, progress).is_some())
    }
}

fn wing(dungeon: &Dungeon, exits: &[(Spot, Spot)], outside: RoomId, first: RoomId) -> Option<Wing> {
    let rooms = reachable(dungeon, first, |_, _, to| to != outside);
    let crossing = |inward| {
        let rooms = &rooms;
        exits.iter().filter(move |(from, to)| {
            rooms.contains(&to.room) == inward && rooms.contains(&from.room) != inward
        })
    };
    let back = crossing(false).next().map(|exit| exit.1);
    (crossing(true).count() == 1 && crossing(false).count() <= 1).then_some(Wing { rooms, back })
}

/// The rooms that some ways lead to. `follows` is given a way's room and tile, and the room beyond.
fn reachable(
    dungeon: &Dungeon,
    from: RoomId,
    follows: impl Fn(RoomId, turnkey_grid::Point, RoomId) -> bool,
) -> BTreeSet<RoomId> {
    let (mut rooms, mut pending) = (BTreeSet::from([from]), vec![from]);
    while let Some(id) = pending.pop() {
        for (at, to) in dungeon.room(id).exits() {
            if !rooms.contains(&to.room) && follows(id, at, to.room) {
                rooms.insert(to.room);
                pending.push(to.room);
            }
        }
    }
    rooms
}
