//! The sun, the sky and lamps.

use std::f32::consts::PI;

use glam::{Vec3, vec3};

/// All that lights a scene. Colours are linear.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Light {
    /// The way to the sun, which alone casts shadows.
    pub(crate) toward_sun: Vec3,
    /// The sun's colour and strength.
    pub(crate) sun: Vec3,
    /// What falls from above, also in shadow.
    pub(crate) sky: Vec3,
    /// What bounces onto upright faces.
    pub(crate) bounce: Vec3,
    /// The colour where nothing is drawn.
    pub(crate) backdrop: Vec3,
    /// How much the picture darkens toward its corners, from 0 to 1.
    pub(crate) vignette: f32,
    /// Only the first [`Self::MAX_LAMPS`] shine.
    pub(crate) lamps: Vec<Lamp>,
}

/// A small light that casts no shadow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lamp {
    /// Where it is.
    pub(crate) at: Vec3,
    /// Its colour and strength.
    pub(crate) colour: Vec3,
    /// The distance at which it has faded to nothing.
    pub(crate) reach: f32,
}

impl Light {
    /// The most lamps that shine at once.
    pub(crate) const MAX_LAMPS: usize = 8;

    /// Whether the sun is up at an hour of the day.
    pub(crate) fn is_day(hour: f32) -> bool {
        (6.0..20.0).contains(&hour.rem_euclid(24.0))
    }

    /// The open air at an hour of the day. The moon keeps the night bright enough to build by.
    pub(crate) fn at_hour(hour: f32) -> Self {
        // A summer sun goes round by the south from 6 to 20, and the moon goes back the same way.
        let since_dawn = (hour - 6.0).rem_euclid(24.0);
        let is_day = Self::is_day(hour);
        let along = if is_day { since_dawn / 14.0 } else { (24.0 - since_dawn) / 10.0 };
        let (height, eastward) = (along * PI).sin_cos();
        let risen = (height * 2.4).min(1.0);
        let [sun, sky, bounce] = if is_day {
            [vec3(0.76, 0.68, 0.53), vec3(0.46, 0.53, 0.64), vec3(0.50, 0.51, 0.56)]
        } else {
            [vec3(0.15, 0.19, 0.28), vec3(0.18, 0.21, 0.33), vec3(0.18, 0.20, 0.29)]
        };
        Self {
            toward_sun: vec3(eastward, 1.5 * height * height - 0.75, 0.5 + 0.7 * height)
                .normalize(),
            sun: vec3(0.55, 0.27, 0.13).lerp(sun, risen),
            sky: vec3(0.25, 0.25, 0.38).lerp(sky, risen),
            bounce: vec3(0.24, 0.21, 0.27).lerp(bounce, risen),
            backdrop: vec3(0.02, 0.025, 0.035),
            vignette: 0.16,
            lamps: Vec::new(),
        }
    }
}

impl Default for Light {
    /// The afternoon.
    fn default() -> Self {
        Self::at_hour(15.5)
    }
}
