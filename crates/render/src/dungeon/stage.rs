//! The room as it is shown, which trails the game while a turn is acted out.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use turnkey_dungeon::{Actor, Game, ItemId, RoomId};
use turnkey_grid::{Dir, Point};

use super::effects::{Burst, Effect};
use super::figure::Figure;
use super::setting::Setting;
use crate::camera::{centre, tile_of};
use crate::{SLAB, ease};

/// All that moves in the room.
#[derive(Clone, Debug)]
pub(super) struct Stage {
    pub(super) room: RoomId,
    /// The hero comes first.
    pub(super) figures: Vec<Figure>,
    /// Defeated enemies whose death clips are still playing.
    pub(super) dying: Vec<Figure>,
    pub(super) setting: Setting,
    /// How far each moving part has come on its way to where the setting has it.
    pub(super) worked: BTreeMap<Point, f32>,
    /// The size of each fixture that is absent, or has been.
    pub(super) sizes: BTreeMap<Point, f32>,
    /// An arrow, a bomb or a block on its way: where it is, and its direction.
    pub(super) moving: Option<(Moving, Vec3, Dir)>,
    pub(super) bursts: Vec<Burst>,
    /// How hard the picture shakes, from 0 to 1.
    pub(super) shake: f32,
    /// The seconds for which the turn still holds its breath after a blow.
    pub(super) hit_stop: f32,
    /// From 0 to 1, while one room gives way to the next.
    pub(super) darkness: f32,
    pub(super) popups: Vec<Popup>,
    /// Seconds, for what goes round and round.
    pub(super) clock: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Moving {
    Arrow,
    Bomb,
    Block,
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
pub enum News {
    /// Someone lost so much life.
    Hurt(Actor, u32),
    /// The hero regained so much.
    Healed(u32),
    /// An attack met nothing.
    Missed,
    /// The hero got so many of an item.
    Found(ItemId, usize),
    /// A shield turned an attack aside.
    Parried,
    /// A watcher raised the alarm.
    Spotted,
    /// The hero was caught.
    Caught,
    /// The hero picked a pocket.
    Robbed,
    /// The hero found a secret door.
    Discovered,
    /// It was too dark to use something.
    Groped,
    /// An enemy began a phase, given by its place in its kind's list.
    Changed(usize),
}

impl Popup {
    const SECONDS: f32 = 0.9;
}

impl Stage {
    /// The clock starts again after this long, before its seconds lose their precision.
    const CLOCK_SECONDS: f32 = 3600.0;

    /// The game as it stands.
    pub(super) fn of(game: &Game) -> Self {
        Self::new(game, game.hero().room, Figure::all(game))
    }

    pub(super) fn new(game: &Game, room: RoomId, figures: Vec<Figure>) -> Self {
        let setting = Setting::of(game, room);
        Self {
            room,
            figures,
            dying: Vec::new(),
            worked: setting.worked.clone(),
            sizes: setting.absent.iter().map(|at| (*at, 0.0)).collect(),
            setting,
            moving: None,
            bursts: Vec::new(),
            shake: 0.0,
            hit_stop: 0.0,
            darkness: 0.0,
            popups: Vec::new(),
            clock: 0.0,
        }
    }

    /// Runs something on a figure, if it is on the stage.
    pub(super) fn with(&mut self, who: Actor, act: impl FnOnce(&mut Figure)) {
        self.figures.iter_mut().find(|figure| figure.who == who).map(act);
    }

    /// The spot on the floor under a figure, if it is on the stage.
    pub(super) fn spot_of(&self, who: Actor) -> Option<Vec3> {
        let figure = self.figures.iter().find(|figure| figure.who == who)?;
        Some(on_floor(figure.at.truncate()))
    }

    /// How far the dark hides a spot, from 0 to 1. It hides all but the tiles around the hero's.
    pub(super) fn murk(&self, spot: Vec2) -> f32 {
        let gap = (spot - self.figures[0].at.truncate()).abs().max_element();
        if self.setting.is_unlit { (gap - 1.0).clamp(0.0, 1.0) } else { 0.0 }
    }

    pub(super) fn shows(&self, tile: Point) -> bool {
        let hero = tile_of(self.figures[0].at.truncate());
        !self.setting.is_unlit || tile.chebyshev_distance(hero) <= 1
    }

    /// Lets doors swing, flashes fade, clips play and popups rise. Says whether anything moved.
    pub(super) fn drift(&mut self, seconds: f32) -> bool {
        let mut moved =
            !(self.popups.is_empty() && self.dying.is_empty() && self.bursts.is_empty());
        for (at, &goal) in &self.setting.worked {
            moved |= ease(self.worked.entry(*at).or_insert(goal), goal, seconds * 1.3);
        }
        for at in &self.setting.absent {
            self.sizes.entry(*at).or_insert(1.0);
        }
        for (at, size) in &mut self.sizes {
            moved |= ease(size, f32::from(!self.setting.absent.contains(at)), seconds);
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
        self.bursts.retain_mut(|burst| {
            burst.age += seconds / burst.effect.seconds();
            burst.age < 1.0
        });
        self.clock = (self.clock + seconds.min(1.0)) % Self::CLOCK_SECONDS;
        ease(&mut self.shake, 0.0, seconds) || moved
    }

    /// Adds a popup, after any others on the same spot.
    pub(super) fn announce(&mut self, news: News, at: Vec3) {
        let earlier = self.popups.iter().filter(|popup| popup.at.distance(at) < 0.5);
        let spacing = if matches!(news, News::Found(..)) { 0.7 } else { 0.4 };
        let age = earlier.map(|popup| popup.age - spacing).fold(0.0, f32::min);
        self.popups.push(Popup { news, at, age });
    }

    pub(super) fn burst(&mut self, effect: Effect, at: Vec3) {
        self.bursts.push(Burst { effect, at, age: 0.0 });
    }
}

pub(super) fn on_floor(spot: Vec2) -> Vec3 {
    spot.extend(SLAB)
}

/// The middle of a tile's floor.
pub(super) fn on_tile(tile: Point) -> Vec3 {
    on_floor(centre(tile))
}
