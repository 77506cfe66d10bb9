//! A room as it is now, with its blocks moved, its pits filled and its things shown or hidden.

use std::collections::{BTreeSet, VecDeque};

use turnkey_grid::{Dir, Point};

use super::{Mark, Progress};
use crate::{Dungeon, Fixture, Item, ItemId, Link, Room, RoomId, Spot, SwitchId, TileType};

#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    pub(crate) dungeon: &'a Dungeon,
    pub(crate) progress: &'a Progress,
    pub(crate) id: RoomId,
    pub(crate) room: &'a Room,
}

impl<'a> Ground<'a> {
    #[inline]
    pub(crate) fn new(dungeon: &'a Dungeon, progress: &'a Progress, id: RoomId) -> Self {
        Self { dungeon, progress, id, room: dungeon.room(id) }
    }

    pub(crate) fn spot(self, at: Point) -> Spot {
        Spot::new(self.id, at)
    }

    /// The fixture on a tile, unless it is hidden, taken or broken.
    #[inline]
    pub(crate) fn fixture(self, at: Point) -> Option<&'a Fixture> {
        let fixture = self.room.fixtures.get(&at)?;
        let is_gone = match fixture {
            Fixture::Pickup(_) => self.progress.has(Mark::Opened(self.spot(at))),
            Fixture::Rubble(_) => self.progress.has(Mark::Broken(self.spot(at))),
            _ => false,
        };
        let is_shown = self.room.shown.get(&at).is_none_or(|links| self.progress.meets(links));
        (is_shown && !is_gone).then_some(fixture)
    }

    /// Whether stepping onto a tile is a fall.
    #[inline]
    pub(crate) fn is_hole(self, at: Point) -> bool {
        let is_open = match self.room.tile(at).kind {
            Some(TileType::Pit) => true,
            Some(TileType::Crumbling) => self.progress.has(Mark::Crumbled(self.spot(at))),
            _ => false,
        };
        is_open
            && !self.progress.has(Mark::Filled(self.spot(at)))
            && self.fixture(at) != Some(&Fixture::Bridge)
    }

    /// The number of the block on a tile, as [`Mark::Block`] has it.
    #[inline]
    pub(crate) fn block_at(self, at: Point) -> Option<u16> {
        if self.room.blocks.is_empty() {
            return None;
        }
        let spot = self.spot(at);
        let marks = self.progress.between(Mark::Block(spot, 0), Mark::Block(spot, u16::MAX));
        let marked = marks.iter().filter_map(|mark| block_of(*mark)).map(|block| block.1);
        let first = self.first_block(at);
        let stayed = first.filter(|number| !marks.contains(&Mark::Block(spot, *number)));
        let came = marked.filter(|number| Some(*number) != first);
        stayed.into_iter().chain(came).find(|number| self.is_block_shown(*number))
    }

    /// Every block that is left, hidden ones too: its tile and its number.
    pub(crate) fn all_blocks(self) -> impl Iterator<Item = (Point, u16)> {
        let first =
            self.room.blocks.keys().filter_map(move |at| Some((*at, self.first_block(*at)?)));
        let stayed = first
            .filter(move |(at, number)| !self.progress.has(Mark::Block(self.spot(*at), *number)));
        let marked = self.progress.block_marks(self.id).iter().filter_map(|mark| block_of(*mark));
        stayed.chain(marked.filter(move |(at, number)| self.first_block(*at) != Some(*number)))
    }

    /// The tiles of the blocks that are there.
    pub(crate) fn blocks(self) -> impl Iterator<Item = Point> {
        self.all_blocks().filter(move |block| self.is_block_shown(block.1)).map(|block| block.0)
    }

    /// The number of the block that starts on a tile.
    fn first_block(self, at: Point) -> Option<u16> {
        let is_plain = self.room.blocks.get(&at)?.is_empty();
        Some(if is_plain { 0 } else { self.room.blocks.range(..=at).count() as u16 })
    }

    fn is_block_shown(self, number: u16) -> bool {
        let links =
            usize::from(number).checked_sub(1).and_then(|n| self.room.blocks.values().nth(n));
        links.is_none_or(|links| self.progress.meets(links))
    }

    /// Whether a fixture or a block is in the way on a tile.
    #[inline]
    pub(crate) fn is_blocked(self, at: Point) -> bool {
        self.fixture(at).is_some_and(Fixture::blocks) || self.block_at(at).is_some()
    }

    pub(crate) fn can_stand(self, at: Point) -> bool {
        self.room.tile(at).kind.is_some() && !self.is_hole(at) && !self.is_blocked(at)
    }

    /// The next tile that way, if nothing is in the way and nobody is on it.
    #[inline]
    pub(crate) fn free_step(
        self,
        from: Point,
        dir: Dir,
        occupied: impl Fn(Point) -> bool,
    ) -> Option<Point> {
        self.room.beyond(from, dir).filter(|to| !self.is_blocked(*to) && !occupied(*to))
    }

    /// The tiles that one step crosses: none if it is blocked, and several over ice.
    pub(crate) fn travel(
        self,
        from: Point,
        dir: Dir,
        occupied: impl Fn(Point) -> bool,
    ) -> impl Iterator<Item = Point> {
        let first = self.free_step(from, dir, &occupied);
        first.into_iter().chain(self.slide(first, dir, occupied))
    }

    /// The further tiles that someone slides over, who has just come onto this one.
    pub(crate) fn slide(
        self,
        onto: Option<Point>,
        dir: Dir,
        occupied: impl Fn(Point) -> bool,
    ) -> impl Iterator<Item = Point> {
        let on = move |at: &Point| {
            self.room.is(*at, TileType::Ice).then(|| self.free_step(*at, dir, &occupied)).flatten()
        };
        std::iter::successors(onto, on).skip(1)
    }

    /// The tiles in a straight line, over pits, up to the first thing in the way.
    pub(crate) fn line(
        self,
        from: Point,
        dir: Dir,
        occupied: impl Fn(Point) -> bool,
    ) -> impl Iterator<Item = Point> {
        std::iter::successors(Some(from), move |at| self.free_step(*at, dir, &occupied)).skip(1)
    }

    /// The nearest tile to stand on that is not `taken`, on the same side of every wall and pit.
    pub(crate) fn nearest_free(self, from: Point, taken: impl Fn(Point) -> bool) -> Option<Point> {
        let is_free = |at: Point| self.can_stand(at) && !taken(at);
        if is_free(from) {
            return Some(from);
        }
        let mut seen = BTreeSet::from([from]);
        let mut queue = VecDeque::from([from]);
        while let Some(at) = queue.pop_front() {
            if is_free(at) {
                return Some(at);
            }
            let steps = Dir::ALL.into_iter().filter_map(|dir| self.free_step(at, dir, |_| false));
            queue.extend(steps.filter(|to| !self.is_hole(*to) && seen.insert(*to)));
        }
        None
    }

    /// Each held plate of the room, hidden ones too.
    pub(crate) fn held_plates(self) -> impl Iterator<Item = (Point, SwitchId)> {
        self.room.fixtures.iter().filter_map(|(at, fixture)| match fixture {
            Fixture::HeldPlate(switch) => Some((*at, *switch)),
            _ => None,
        })
    }

    /// The room's `cleared` switch, if it should turn on now that no enemy is in the room. An enemy
    /// that switches still hide keeps it off, unless that enemy waits for this very switch.
    pub(crate) fn clears(self, mut hidden: impl Iterator<Item = Point>) -> Option<SwitchId> {
        let cleared = self.room.cleared.filter(|switch| !self.progress.has(Mark::On(*switch)))?;
        let is_gone = |link: &Link| match link.on {
            true => link.switch == cleared,
            false => self.progress.is_on(link.switch),
        };
        let is_gone =
            |at| self.room.posts.get(&at).is_some_and(|post| post.shown.iter().any(is_gone));
        hidden.all(is_gone).then_some(cleared)
    }

    /// Whether the room is dark, and the hero has no light.
    pub(crate) fn is_unlit(self) -> bool {
        self.room.dark && self.best(|item| item.light.into()).is_none()
    }

    /// The held item with the most of some power, if any has it.
    pub(crate) fn best(self, power: impl Fn(&Item) -> u32) -> Option<ItemId> {
        let power = |item: &ItemId| power(self.dungeon.item(*item));
        self.progress.held().filter(|item| power(item) > 0).max_by_key(power)
    }
}

fn block_of(mark: Mark) -> Option<(Point, u16)> {
    if let Mark::Block(spot, number) = mark { Some((spot.at, number)) } else { None }
}
