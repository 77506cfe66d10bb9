//! Where enemies go: after the hero, away from the hero, or on their rounds.

use turnkey_grid::{Dir, Point};

use super::Turn;
use crate::game::enemy::first_facing;
use crate::game::scent::Scent;
use crate::{Behaviour, Enemy, EnemyKind, Event, TileType};

/// What the enemies share within one turn.
pub(super) struct Crowd {
    /// Their tiles, sorted.
    tiles: Vec<Point>,
    /// The moves to the hero, once one of them has asked.
    scent: Option<Scent>,
}

impl Crowd {
    pub(super) fn of(enemies: &[Enemy]) -> Self {
        let mut tiles: Vec<_> = enemies.iter().map(|enemy| enemy.at).collect();
        tiles.sort_unstable();
        Self { tiles, scent: None }
    }

    pub(super) fn has(&self, at: Point) -> bool {
        self.tiles.binary_search(&at).is_ok()
    }

    fn shift(&mut self, from: Point, to: Point) {
        if let Ok(index) = self.tiles.binary_search(&from) {
            self.tiles.remove(index);
        }
        self.tiles.insert(self.tiles.partition_point(|other| *other < to), to);
    }
}

/// A move that an enemy could make: where it ends, and its direction.
type Step = (Point, Dir);

impl Turn<'_> {
    /// The move of an enemy that has nobody to attack.
    pub(super) fn walk(&mut self, index: usize, kind: &EnemyKind, crowd: &mut Crowd) {
        match kind.behaviour {
            Behaviour::Flee => self.flee(index, kind, crowd),
            Behaviour::Patrol if kind.watch == 0 => self.patrol(index, crowd),
            behaviour if behaviour.walks() && self.smells(index, kind, crowd) => {
                let (enemy, hero) = (&self.now.enemies[index], self.now.hero.at);
                let step =
                    crowd.scent.as_ref().and_then(|scent| self.follow(enemy, scent, hero, crowd));
                self.step(index, step, crowd);
            }
            _ if kind.watch > 0 => self.keep_watch(index, crowd),
            _ => {}
        }
    }

    /// What a watcher does until the alarm: it walks its round, or stands at its post and looks about.
    pub(super) fn keep_watch(&mut self, index: usize, crowd: &mut Crowd) {
        let enemy = &self.now.enemies[index];
        let kind = enemy.traits(self.dungeon);
        if kind.behaviour == Behaviour::Patrol {
            self.patrol(index, crowd);
        } else if kind.behaviour.walks() && enemy.at != enemy.id && !enemy.is_summoned() {
            self.head_for(index, enemy.id, crowd);
        } else {
            let post = self.dungeon.room(self.now.hero.room).posts.get(&enemy.id);
            let (ways, first) =
                (post.map_or(&[][..], |post| &post.facing), first_facing(enemy.id, post));
            if ways.len() > 1 {
                self.pause(index, ways.len());
            }
            let enemy = &mut self.now.enemies[index];
            enemy.face(ways.get(usize::from(enemy.mind.leg)).copied().unwrap_or(first));
        }
    }

    fn patrol(&mut self, index: usize, crowd: &mut Crowd) {
        let enemy = &self.now.enemies[index];
        let (stop, stops) =
            (self.round_of(enemy).nth(enemy.mind.leg.into()), self.round_of(enemy).count());
        match (stop, stops) {
            (Some(stop), stops) if stop == enemy.at => {
                if self.pause(index, stops) {
                    let enemy = &self.now.enemies[index];
                    let next = self.round_of(enemy).nth(enemy.mind.leg.into()).unwrap_or(stop);
                    self.now.enemies[index].face(stop.toward(next));
                }
            }
            (Some(stop), _) => self.head_for(index, stop, crowd),
            // With no round it walks straight on, and turns about at whatever is in the way.
            (None, _) => {
                let dir = enemy.mind.facing.unwrap_or(Dir::South);
                match self.safe_step(enemy, dir, crowd) {
                    None if self.pause(index, 1) => self.now.enemies[index].face(dir.opposite()),
                    step => self.step(index, step, crowd),
                }
            }
        }
    }

    /// Waits for a turn. After the enemy's full pause it moves on to the next leg of its round, and
    /// this returns true.
    fn pause(&mut self, index: usize, legs: usize) -> bool {
        let enemy = &mut self.now.enemies[index];
        let is_over = enemy.mind.waited >= enemy.traits(self.dungeon).pause;
        let mind = &mut enemy.mind;
        mind.waited = if is_over { 0 } else { mind.waited + 1 };
        mind.leg = ((usize::from(mind.leg) + usize::from(is_over)) % legs) as u8;
        is_over
    }

    fn head_for(&mut self, index: usize, goal: Point, crowd: &mut Crowd) {
        let (enemy, ground) = (&self.now.enemies[index], self.ground());
        let dir = enemy.at.toward(goal);
        let is_plain = |at: &Point| !ground.is_hole(*at) && !ground.room.is(*at, TileType::Ice);
        // Rounds are mostly straight lines, and those need no search.
        let is_straight = ground
            .line(enemy.at, dir, |at| crowd.has(at))
            .take_while(is_plain)
            .any(|at| at == goal);
        let step = if is_straight {
            self.safe_step(enemy, dir, crowd)
        } else {
            let is_solid = |at| at != enemy.at && crowd.has(at);
            let scent = Scent::spread(ground, [goal].into_iter(), Scent::FAR, is_solid);
            self.follow(enemy, &scent, goal, crowd)
        };
        self.now.enemies[index].face(step.map_or(dir, |step| step.1));
        self.step(index, step, crowd);
    }

    /// It rests for a turn after every few steps, or it could never be caught in the open.
    fn flee(&mut self, index: usize, kind: &EnemyKind, crowd: &mut Crowd) {
        let must_rest = self.now.enemies[index].mind.waited >= kind.every;
        let is_scared = !must_rest && self.smells(index, kind, crowd);
        let (enemy, hero) = (&self.now.enemies[index], self.now.hero.at);
        let step = crowd.scent.as_ref().filter(|_| is_scared).and_then(|scent| {
            let distance = |at| scent.at(self.ground(), at);
            let steps = Dir::ALL.into_iter().filter_map(|dir| self.safe_step(enemy, dir, crowd));
            let best = steps.max_by_key(|(to, _)| (distance(*to), gap(*to, hero)));
            best.filter(|(to, _)| distance(*to) > distance(enemy.at))
        });
        let mind = &mut self.now.enemies[index].mind;
        mind.waited = if step.is_some() { mind.waited + 1 } else { 0 };
        self.step(index, step, crowd);
    }

    /// Whether the hero is within an enemy's sight. Only enemies that never walk block the way.
    fn smells(&self, index: usize, kind: &EnemyKind, crowd: &mut Crowd) -> bool {
        let (ground, hero) = (self.ground(), self.now.hero.at);
        let scent = crowd.scent.get_or_insert_with(|| {
            let traits = |enemy: &Enemy| enemy.traits(self.dungeon);
            let walks = |enemy: &&Enemy| traits(enemy).behaviour.walks();
            let sight =
                self.now.enemies.iter().filter(walks).map(|enemy| traits(enemy).sight).max();
            let posted = self.now.enemies.iter().filter(|enemy| !walks(enemy));
            let mut solid: Vec<_> = posted.map(|enemy| enemy.at).chain([hero]).collect();
            solid.sort_unstable();
            let is_solid = |at| solid.binary_search(&at).is_ok();
            let beside =
                Dir::ALL.into_iter().filter_map(|dir| ground.free_step(hero, dir, is_solid));
            Scent::spread(ground, beside, sight.unwrap_or(0), is_solid)
        });
        scent.at(ground, self.now.enemies[index].at) <= kind.sight
    }

    /// The move that leads most directly to the scent's goal. Among equal moves it closes the
    /// longer gap first, so that a chase looks like a straight line.
    fn follow(&self, enemy: &Enemy, scent: &Scent, goal: Point, crowd: &Crowd) -> Option<Step> {
        let distance = |at| scent.at(self.ground(), at);
        let steps = Dir::ALL.into_iter().filter_map(|dir| self.safe_step(enemy, dir, crowd));
        let best = steps.min_by_key(|(to, _)| (distance(*to), gap(*to, goal)));
        best.filter(|(to, _)| distance(*to) < distance(enemy.at))
    }

    fn safe_step(&self, enemy: &Enemy, dir: Dir, crowd: &Crowd) -> Option<Step> {
        let occupied = |at| at == self.now.hero.at || crowd.has(at);
        let to = self.ground().travel(enemy.at, dir, occupied).last()?;
        (!self.ground().is_hole(to)).then_some((to, dir))
    }

    fn step(&mut self, index: usize, step: Option<Step>, crowd: &mut Crowd) {
        let Some((to, dir)) = step else { return };
        let room = self.dungeon.room(self.now.hero.room);
        let enemy = &mut self.now.enemies[index];
        let from = std::mem::replace(&mut enemy.at, to);
        enemy.face(dir);
        crowd.shift(from, to);
        let slid = room.is(from.step(dir), TileType::Ice);
        self.events.push(Event::Moved { who: enemy.actor(), from, to, dir, slid });
    }
}

/// The square of the distance as the crow flies.
fn gap(from: Point, to: Point) -> i32 {
    (from.x - to.x).pow(2) + (from.y - to.y).pow(2)
}
