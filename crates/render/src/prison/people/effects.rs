//! What is drawn around someone to show what they do: water, steam, words and things in flight.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};

use super::beat::Beat;
use super::stance::Stance;
use crate::prison::smoke::puff;
use crate::scene::Batches;
use crate::{Camera, Instance, MeshBuilder, Paint, Shape};

/// Points to a metre, under which bubbles, snores and steam would be specks.
const FINE_SCALE: f32 = 18.0;
/// Metres from one drop of a shower to the one below it.
const DROP_GAP: f32 = 0.45;
const STEAM: [u8; 3] = [250, 252, 255];
const DUST: [u8; 3] = [226, 216, 196];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effect {
    Blanket { middle: Vec3, is_asleep: bool },
    Meal,
    Scuffle,
    Snore,
    Speech,
    Spray,
    Steam,
    Throw(Missile),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Missile {
    /// Any number, which picks its model.
    pub(super) kind: u32,
    pub(crate) to: Vec3,
    /// From 0 to 1. Below 0 it is still in the hand.
    pub(super) flown: f32,
}

impl Effect {
    pub(super) fn add_to(self, things: &mut Batches, stance: &Stance, beat: Beat, camera: &Camera) {
        let ahead = |metres: f32, height: f32| stance.at + (stance.facing * metres).extend(height);
        let is_fine = camera.scale() >= FINE_SCALE;
        match self {
            Self::Blanket { middle, is_asleep } => {
                things.add(&BLANKET, Instance::standing(middle, stance.facing));
                if is_asleep {
                    Self::Snore.add_to(things, stance, beat, camera);
                }
            }
            Self::Meal => things.add(&TRAY, Instance::standing(ahead(0.74, 0.755), stance.facing)),
            Self::Spray => {
                let fallen = Vec3::Z * DROP_GAP * beat.phase(4);
                things.add(&SPRAY, Instance::standing(stance.at - fallen, stance.facing));
            }
            Self::Throw(missile) => missile.add_to(things, ahead(-0.1, 1.85)),
            Self::Scuffle => {
                let (drift, hit) = (beat.phase(16), beat.wave(12).abs());
                let around = (stance.facing.perp() * (0.3 + 0.4 * drift)).extend(0.0);
                puff(
                    things,
                    ahead(0.2, 0.1 + 0.2 * drift) + around,
                    0.7 * (drift * PI).sin(),
                    DUST,
                );
                if hit > 0.6 {
                    things.add(
                        &BLOW,
                        Instance::standing(ahead(0.75, 1.6), stance.facing * 1.5 * hit),
                    );
                }
            }
            _ if !is_fine => {}
            Self::Snore if beat.phase(120) < 0.5 => {
                let risen = beat.phase(60);
                let head = if stance.is_lying() { ahead(-0.7, 0.95) } else { ahead(0.3, 1.3) };
                let beside = (toward(camera).perp() * -(0.3 + 0.2 * risen)).extend(0.0);
                let size = 0.6 + 0.7 * risen;
                things.add(
                    &SNORE,
                    Instance::standing(
                        head + beside + Vec3::Z * 0.5 * risen,
                        toward(camera) * size,
                    ),
                );
            }
            Self::Snore => {}
            Self::Speech => {
                // From above, a head is drawn further up the picture than it is.
                let clear = if camera.is_top_down() { -0.75 } else { 0.0 };
                let above = stance.feet() + (toward(camera) * clear).extend(1.9);
                things.add(&BUBBLE, Instance::standing(above, toward(camera)));
            }
            Self::Steam => {
                for risen in [0.0, 0.5].map(|lag| (beat.phase(40) + lag).fract()) {
                    puff(things, ahead(0.8, 1.2 + 0.9 * risen), 0.3 * (risen * PI).sin(), STEAM);
                }
            }
        }
    }
}

impl Missile {
    fn add_to(self, things: &mut Batches, hand: Vec3) {
        let flown = self.flown.max(0.0);
        let at = hand.lerp(self.to + Vec3::Z * 0.1, flown) + Vec3::Z * 4.0 * flown * (1.0 - flown);
        let tumble = Quat::from_axis_angle(vec3(0.6, 0.8, 0.0), flown * 1.5 * TAU);
        let placing = Affine3A::from_rotation_translation(tumble, at)
            * Affine3A::from_translation(vec3(-0.5, -0.5, 0.0));
        things.add(&THROWN[self.kind as usize % THROWN.len()], Instance::new(placing));
    }
}

/// The way along the floor that runs down the picture.
fn toward(camera: &Camera) -> Vec2 {
    let down = |spot| camera.project(spot).y - camera.project(Vec3::ZERO).y;
    vec2(down(Vec3::X), down(Vec3::Y)).normalize_or(Vec2::Y)
}

static TRAY: LazyLock<Shape> = LazyLock::new(|| Shape::stock("tray"));
static BLOW: LazyLock<Shape> = LazyLock::new(|| Shape::stock("pieces/blow"));
static BUBBLE: LazyLock<Shape> = LazyLock::new(|| Shape::stock("pieces/bubble"));
static SNORE: LazyLock<Shape> = LazyLock::new(|| Shape::stock("pieces/snore"));
static THROWN: LazyLock<[Shape; 4]> = LazyLock::new(|| {
    ["pieces/thrown_brick", "pieces/thrown_bottle", "pieces/thrown_stool", "tray"].map(Shape::stock)
});

/// It leaves the shoulders out, so that a sleeper's overalls still show their risk.
static BLANKET: LazyLock<Shape> = LazyLock::new(|| {
    let mut mesh = MeshBuilder::default();
    mesh.block(vec3(0.12, 0.4, 0.0), vec3(0.88, 1.38, 0.33), Paint::plain([95, 132, 173]));
    mesh.block(vec3(0.11, 0.28, 0.0), vec3(0.89, 0.42, 0.34), Paint::plain([140, 180, 226]));
    mesh.finish()
});

/// From above, it lies under whoever stands. A darker shade of their clothes sets them off from any floor.
pub(super) static BASE: LazyLock<Shape> = LazyLock::new(|| {
    let mut mesh = MeshBuilder::default();
    mesh.lathe(&[(0.52, 0.02), (0.0, 0.02)], 12, Paint::plain([168; 3]).with(Paint::TINTED));
    mesh.finish()
});

static SPRAY: LazyLock<Shape> = LazyLock::new(|| {
    let (mut mesh, water) = (MeshBuilder::default(), Paint::plain([190, 230, 255]));
    for drop in (0..14_u8).map(f32::from) {
        let around = Vec2::splat(0.5) + Vec2::from_angle(drop * 2.4) * (0.24 + 0.014 * drop);
        let top = around.extend(1.9 - drop * DROP_GAP / 4.0);
        mesh.block(top - vec3(0.014, 0.014, 0.2), top + vec3(0.014, 0.014, 0.0), water);
    }
    mesh.finish()
});
