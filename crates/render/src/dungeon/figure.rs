//! The hero and the enemies, as they are shown.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use turnkey_dungeon::{Actor, Enemy, Game, Shield};
use turnkey_grid::{Dir, Point};

use super::motion::Motion;
use super::stage::on_floor;
use crate::Instance;
use crate::camera::{centre, heading};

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
    /// Whether the rules care which way it faces.
    pub(super) has_front: bool,
    /// Its shield, unless that is down.
    pub(super) shield: Option<Shield>,
    pub(super) is_dazed: bool,
    pub(super) pose: [f32; 4],
    pub(super) size: f32,
    /// How far it is through turning once round, from 0 to 1.
    pub(super) spin: f32,
    /// From 0 to 1, just after being hit.
    pub(super) flash: f32,
    /// How far the last blow knocked it. It comes back as the flash fades.
    pub(super) recoil: Vec2,
    pub(super) motion: Motion,
}

impl Figure {
    pub(super) fn new(who: Actor, tile: Point, life: u32, full_life: u32) -> Self {
        Self {
            who,
            at: on_floor(centre(tile)),
            life,
            full_life,
            height: 0.0,
            facing: Dir::South,
            has_front: false,
            shield: None,
            is_dazed: false,
            pose: [0.0; 4],
            size: 1.0,
            spin: 0.0,
            flash: 0.0,
            recoil: Vec2::ZERO,
            motion: Motion::at(tile),
        }
    }

    /// The hero and then the enemies, as the game stands.
    pub(super) fn all(game: &Game) -> Vec<Self> {
        let hero = Self::new(Actor::Hero, game.hero().at, game.life(), game.full_life());
        let enemies = game.enemies().iter().map(|enemy| Self::of_enemy(enemy, game));
        [hero].into_iter().chain(enemies).collect()
    }

    pub(super) fn of_enemy(enemy: &Enemy, game: &Game) -> Self {
        let is_dazed = enemy.dazed() > 0;
        Self {
            facing: enemy.facing().or(enemy.aim).unwrap_or(enemy.at.toward(game.hero().at)),
            has_front: enemy.facing().is_some(),
            shield: enemy.traits(game.dungeon()).shield.filter(|_| !is_dazed),
            is_dazed,
            ..Self::new(enemy.actor(), enemy.at, enemy.life, enemy.full_life)
        }
    }

    /// Takes on what changes with no event: a watcher turning, a daze ending, or more life.
    pub(super) fn catch_up(&mut self, real: &Self) {
        (self.life, self.full_life) = (real.life, real.full_life);
        (self.shield, self.is_dazed) = (real.shield, real.is_dazed);
        if real.has_front {
            self.facing = real.facing;
        }
    }

    pub(super) fn instance(&self) -> Instance {
        let spot = self.at + (self.recoil * self.flash).extend(0.0);
        let facing = Vec2::from_angle(self.spin * TAU).rotate(heading(self.facing));
        Instance::standing(spot, facing * self.size.max(0.001)).posed(self.pose)
    }
}
