//! One move on the map.

use turnkey_grid::{Dir, Point};

use super::relevance::Relevance;
use crate::rules::{Effects, Ground, Mark, Move, Progress, plan};
use crate::{Fixture, ItemId, Room, RoomId, Spot, TileType};

/// A move, and what comes of it.
pub(super) struct Step {
    pub(super) planned: Move,
    pub(super) hero: Spot,
    /// The progress afterwards, unless nothing that matters has changed.
    pub(super) after: Option<Progress>,
}

impl Relevance<'_> {
    /// The progress of a hero who has just come to the dungeon.
    pub(super) fn at_start(&self, items: &[ItemId]) -> Progress {
        let (mut progress, events) = (Progress::new(items.to_vec()), &mut Vec::new());
        let mut effects = Effects { dungeon: self.dungeon, progress: &mut progress, events };
        effects.begin(|_, _| false);
        effects.arrive(self.dungeon.start);
        self.settle(&mut effects, self.dungeon.start, true);
        progress
    }

    pub(super) fn step(&self, before: &Progress, from: Spot, dir: Dir) -> Step {
        let ground = Ground::new(self.dungeon, before, from.room);
        let planned = plan(ground, from.at, dir, |_| false);
        if let Some(at) = end_of_plain_move(ground.room, from.at, &planned) {
            return Step { planned, hero: Spot::new(from.room, at), after: None };
        }
        let (mut progress, events) = (before.clone(), &mut Vec::new());
        let mut effects = Effects { dungeon: self.dungeon, progress: &mut progress, events };
        let mut hero = Spot::new(from.room, effects.apply(from, dir, &planned));
        match planned.destination() {
            Some(to) => hero = self.cross(&mut progress, from.room, to),
            None => self.settle(&mut effects, hero, false),
        }
        Step { planned, hero, after: (progress != *before).then_some(progress) }
    }

    /// Takes the hero from a room to a tile, and returns where they land.
    pub(super) fn cross(&self, progress: &mut Progress, from: RoomId, to: Spot) -> Spot {
        let mut effects = Effects { dungeon: self.dungeon, progress, events: &mut Vec::new() };
        if to.room != from {
            effects.leave(from, |_| false);
        }
        let ground = Ground::new(self.dungeon, effects.progress, to.room);
        let hero = ground.spot(ground.nearest_free(to.at, |_| false).unwrap_or(to.at));
        let is_first = !effects.progress.has(Mark::Visited(to.room));
        effects.arrive(hero);
        self.settle(&mut effects, hero, is_first);
        hero
    }

    /// Weighs the plates, and defeats the enemies that the hero has now met.
    fn settle(&self, effects: &mut Effects<'_>, hero: Spot, is_first_visit: bool) {
        effects.weigh(hero.room, |at| at == hero.at);
        let foes =
            self.foes.get(&hero.room).into_iter().flatten().map(|at| Spot::new(hero.room, *at));
        let comes_and_goes = |foe: &Spot| matches!(self.defeat_mark(*foe), Mark::Defeated(_));
        if is_first_visit {
            foes.clone()
                .filter(|foe| !comes_and_goes(foe))
                .for_each(|foe| effects.defeat(foe, foe.at));
        }
        let mut has_changed = is_first_visit && foes.clone().next().is_some();
        loop {
            let ground = Ground::new(self.dungeon, effects.progress, hero.room);
            let is_left =
                |foe: &Spot| comes_and_goes(foe) && !ground.progress.has(Mark::Defeated(*foe));
            let left = foes.clone().filter(is_left);
            if let Some(foe) =
                left.clone().find(|foe| ground.progress.meets(&ground.room.posts[&foe.at].shown))
            {
                effects.progress.set(Mark::Defeated(foe), true);
                effects.defeat(foe, foe.at);
            } else if let Some(cleared) = ground.clears(left.map(|foe| foe.at)) {
                effects.turn_on(Some(cleared));
            } else {
                break;
            }
            has_changed = true;
        }
        if has_changed {
            effects.weigh(hero.room, |at| at == hero.at);
        }
        self.tidy(effects.progress);
    }
}

/// Where a move ends, if it plainly changes nothing else. Most moves are such.
fn end_of_plain_move(room: &Room, from: Point, planned: &Move) -> Option<Point> {
    let is_held = |at| matches!(room.fixtures.get(&at), Some(Fixture::HeldPlate(_)));
    match planned {
        Move::Blocked | Move::Unseen | Move::Read(_) | Move::Talk { trades: false, .. } => {
            Some(from)
        }
        Move::Walk(walk) => {
            let touches = walk.push.is_some() || !walk.plates.is_empty() || !walk.finds.is_empty();
            let is_weighed =
                room.is(from, TileType::Crumbling) || is_held(from) || is_held(walk.to);
            (!touches && !is_weighed && walk.warp.is_none()).then_some(if walk.fell {
                from
            } else {
                walk.to
            })
        }
        _ => None,
    }
}
