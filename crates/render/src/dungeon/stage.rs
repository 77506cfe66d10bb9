//! The room as it is shown, which trails the game while a turn is acted out.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use turnkey_dungeon::{Actor, Game, ItemId, RoomId, Spot};
use turnkey_grid::{Dir, Point};

use super::motion::Motion;
use crate::camera::{centre, heading};
use crate::{Instance, SLAB, ease};

/// All that moves in the room.
#[derive(Clone, Debug)]
pub(super) struct Stage {
    pub(super) room: RoomId,
    /// The hero comes first.
    pub(super) figures: Vec<Figure>,
    /// Defeated enemies whose death clips are still playing.
    pub(super) dying: Vec<Figure>,
    /// How far each door and chest is open, each lever pulled and each plate pressed.
    pub(super) worked: BTreeMap<Point, f32>,
    /// An arrow in flight, and its direction.
    pub(super) arrow: Option<(Vec2, Dir)>,
    /// From 0 to 1, while one room gives way to the next.
    pub(super) darkness: f32,
    pub(super) popups: Vec<Popup>,
}

/// The hero or an enemy, as drawn at this moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// Who it is.
    pub who: Actor,
    /// Where its feet are.
    pub at: Vec3,
    /// Its life, which falls when a blow is seen to land.
    pub life: u32,
    /// Its life when unhurt.
    pub full_life: u32,
    /// How tall its model is, once a scene has been made with it.
    pub height: f32,
    pub(super) facing: Dir,
    pub(super) pose: [f32; 4],
    pub(super) size: f32,
    /// From 0 to 1, just after being hit.
    pub(super) flash: f32,
    pub(super) motion: Motion,
}

/// Something that rises from a tile for a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Popup {
    /// What it tells.
    pub news: News,
    /// The spot that it rises from.
    pub at: Vec3,
    /// From 0 to 1. It waits below 0.
    pub age: f32,
}

/// What a [`Popup`] tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    /// Someone lost so much life.
    Hurt(Actor, u32),
    /// The hero regained so much.
    Healed(u32),
    /// An attack met nothing.
    Missed,
    /// An item came out of a chest.
    Found(ItemId),
}

impl Popup {
    const SECONDS: f32 = 0.9;
}

impl Figure {
    fn new(who: Actor, tile: Point, life: u32, full_life: u32) -> Self {
        let at = on_floor(centre(tile));
        Self {
            who,
            at,
            life,
            full_life,
            height: 0.0,
            facing: Dir::South,
            pose: [0.0; 4],
            size: 1.0,
            flash: 0.0,
            motion: Motion::at(tile),
        }
    }

    pub(super) fn instance(&self) -> Instance {
        let flash = [255, 70, 50, (self.flash * 200.0) as u8];
        Instance::standing(self.at, heading(self.facing) * self.size).posed(self.pose).washed(flash)
    }
}

impl Stage {
    /// The game as it stands.
    pub(super) fn of(game: &Game) -> Self {
        let hero = Figure::new(Actor::Hero, game.hero().at, game.life(), game.full_life());
        let enemies = game.enemies().iter().map(|enemy| {
            let figure = Figure::new(enemy.actor(), enemy.at, enemy.life, enemy.full_life);
            Figure { facing: enemy.aim.unwrap_or(toward(enemy.at, game.hero().at)), ..figure }
        });
        Self {
            room: game.hero().room,
            figures: [hero].into_iter().chain(enemies).collect(),
            dying: Vec::new(),
            worked: workings(game, game.hero().room).collect(),
            arrow: None,
            darkness: 0.0,
            popups: Vec::new(),
        }
    }

    /// Runs something on a figure, if it is on the stage.
    pub(super) fn with(&mut self, who: Actor, act: impl FnOnce(&mut Figure)) {
        self.figures.iter_mut().find(|figure| figure.who == who).map(act);
    }

    /// Lets doors swing, flashes fade, clips play and popups rise. Says whether anything moved.
    pub(super) fn drift(&mut self, game: &Game, seconds: f32) -> bool {
        let mut moved = !self.popups.is_empty() || !self.dying.is_empty();
        for (at, goal) in workings(game, self.room) {
            // A door that the hero has just left by stays open behind them.
            if self.room == game.hero().room || goal > 0.0 {
                moved |= ease(self.worked.entry(at).or_insert(goal), goal, seconds);
            }
        }
        for figure in self.figures.iter_mut().chain(&mut self.dying) {
            moved |= ease(&mut figure.flash, 0.0, seconds * 0.7) | figure.motion.advance(seconds);
        }
        self.dying.retain_mut(|figure| {
            figure.size = figure.motion.remains();
            figure.size > 0.0
        });
        self.popups.retain_mut(|popup| {
            popup.age += seconds / Popup::SECONDS;
            popup.age < 1.0
        });
        moved
    }

    /// Adds a popup, after any others on the same spot.
    pub(super) fn announce(&mut self, news: News, at: Vec3) {
        let earlier = self.popups.iter().filter(|popup| popup.at.distance(at) < 0.5);
        let spacing = if matches!(news, News::Found(_)) { 0.7 } else { 0.4 };
        let age = earlier.map(|popup| popup.age - spacing).fold(0.0, f32::min);
        self.popups.push(Popup { news, at, age });
    }
}

/// How far each door and fixture of a room should have moved. A door that nothing holds opens
/// when the hero stands at it, or as soon as its switches free it.
fn workings(game: &Game, id: RoomId) -> impl Iterator<Item = (Point, f32)> {
    let room = game.dungeon().room(id);
    let doors = room.doors.iter().map(move |(&at, door)| {
        let spot = Spot::new(id, at);
        (at, game.lock(spot).is_none() && (game.hero() == spot || !door.links.is_empty()))
    });
    let fixtures = room.fixtures.keys().map(move |&at| (at, game.is_worked(Spot::new(id, at))));
    doors.chain(fixtures).map(|(at, is_worked)| (at, f32::from(is_worked)))
}

pub(super) fn on_floor(spot: Vec2) -> Vec3 {
    spot.extend(SLAB)
}

/// The side of one tile that most nearly faces another.
fn toward(from: Point, to: Point) -> Dir {
    let gap = to - from;
    let along = |dir: &Dir| dir.offset().x * gap.x + dir.offset().y * gap.y;
    Dir::ALL.into_iter().max_by_key(along).unwrap_or(Dir::South)
}
