//! Sparks, dust, waves and blasts, which play on after the turn that made them.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use crate::Instance;

/// Successive specks fly this far round from one another, which spreads any number evenly.
const GOLDEN_ANGLE: f32 = 2.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// Of a blow that lands.
    Sparks,
    /// Of a shield or a lock.
    Clang,
    /// Kicked up along the floor.
    Dust,
    /// Of stone that breaks.
    Debris,
    /// Rising round something that comes or goes.
    Magic,
    /// Rising from something good.
    Glitter,
    /// A ring that spreads over the eight tiles around.
    Wave,
    /// The dungeon's own `blast` model.
    Blast,
}

/// An effect under way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Burst {
    pub(super) effect: Effect,
    /// A spot on the floor.
    pub(super) at: Vec3,
    /// From 0 to 1.
    pub(super) age: f32,
}

/// How the specks of an effect fly. Lengths are in metres, over its whole life.
struct Spray {
    count: u8,
    colour: [u8; 3],
    size: f32,
    /// The distances from the middle at which they start and end.
    radii: (f32, f32),
    height: f32,
    rise: f32,
    fall: f32,
}

impl Effect {
    pub(super) fn seconds(self) -> f32 {
        match self {
            Self::Sparks | Self::Clang => 0.32,
            Self::Wave | Self::Blast => 0.42,
            Self::Dust | Self::Debris => 0.5,
            Self::Magic | Self::Glitter => 0.65,
        }
    }

    /// Whether its specks shine, or are lit as stone is.
    pub(super) fn glows(self) -> bool {
        !matches!(self, Self::Dust | Self::Debris)
    }

    fn spray(self) -> Option<Spray> {
        let (count, colour, size, radii, height, rise, fall) = match self {
            Self::Sparks => (12, [255, 214, 120], 0.085, (0.1, 0.75), 0.5, 1.0, 1.0),
            Self::Clang => (10, [215, 235, 255], 0.07, (0.1, 0.6), 0.45, 0.9, 0.8),
            Self::Dust => (14, [205, 196, 184], 0.13, (0.4, 0.75), 0.02, 0.5, 0.3),
            Self::Debris => (16, [150, 142, 138], 0.2, (0.25, 0.7), 0.15, 2.2, 2.5),
            Self::Magic => (16, [140, 225, 255], 0.085, (0.42, 0.25), 0.05, 1.4, 0.0),
            Self::Glitter => (10, [255, 226, 110], 0.07, (0.2, 0.45), 0.25, 1.0, 0.0),
            Self::Wave | Self::Blast => return None,
        };
        Some(Spray { count, colour, size, radii, height, rise, fall })
    }
}

impl Burst {
    /// Where each of its specks is now.
    pub(super) fn specks(self) -> impl Iterator<Item = Instance> {
        let Self { effect, at, age } = self;
        effect.spray().into_iter().flat_map(move |spray| {
            (0..spray.count).map(move |index| {
                let angle = f32::from(index) * GOLDEN_ANGLE;
                let speed = 0.55 + 0.45 * (f32::from(index) * 0.37).fract();
                let out = spray.radii.0 + (spray.radii.1 - spray.radii.0) * age.sqrt() * speed;
                let up = spray.height + spray.rise * speed * age - spray.fall * age * age;
                let spot = at + (Vec2::from_angle(angle) * out).extend(up);
                let size = (spray.size * speed * (1.0 - age * age)).max(0.001);
                Instance::standing(spot, Vec2::from_angle(angle + age * TAU) * size)
                    .tinted(spray.colour)
            })
        })
    }
}
