//! The sun, the sky and lamps.

use std::f32::consts::PI;

use glam::{Vec3, vec3};

/// The sun, the sky and the bounce, by the height of the sun. A low sun is golden and its shadows are
/// blue, as one colour over everything would look flat.
const SKIES: [(f32, [Vec3; 3]); 5] = [
    (-0.25, [vec3(0.12, 0.17, 0.3), vec3(0.115, 0.17, 0.38), vec3(0.125, 0.17, 0.33)]),
    (0.0, [vec3(0.45, 0.28, 0.12), vec3(0.16, 0.25, 0.42), vec3(0.18, 0.24, 0.36)]),
    (0.12, [vec3(1.5, 0.86, 0.26), vec3(0.25, 0.37, 0.55), vec3(0.3, 0.35, 0.46)]),
    (0.34, [vec3(1.26, 0.97, 0.46), vec3(0.39, 0.51, 0.68), vec3(0.43, 0.48, 0.57)]),
    (0.62, [vec3(0.8, 0.72, 0.55), vec3(0.47, 0.56, 0.69), vec3(0.51, 0.53, 0.59)]),
];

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
    fn is_day(hour: f32) -> bool {
        (6.0..20.0).contains(&hour.rem_euclid(24.0))
    }

    /// How far lamps outshine the day at an hour. They are fully on for as long as the sun is down.
    pub(crate) fn dusk(hour: f32) -> f32 {
        (hour - 18.8).max(7.0 - hour).clamp(0.0, 1.0)
    }

    /// The open air at an hour of the day. The moon keeps the night bright enough to build by.
    pub(crate) fn at_hour(hour: f32) -> Self {
        // A summer sun goes round by the south from 6 to 20, and the moon goes back the same way.
        let since_dawn = (hour - 6.0).rem_euclid(24.0);
        let is_day = Self::is_day(hour);
        let along = if is_day { since_dawn / 14.0 } else { (24.0 - since_dawn) / 10.0 };
        let (height, eastward) = (along * PI).sin_cos();
        let [sun, sky, bounce] = colours(if is_day { height } else { -height });
        Self {
            toward_sun: vec3(eastward, 1.5 * height * height - 0.75, 0.5 + 0.7 * height)
                .normalize(),
            sun,
            sky,
            bounce,
            backdrop: vec3(0.02, 0.025, 0.035),
            vignette: 0.16,
            lamps: Vec::new(),
        }
    }
}

/// The sun, the sky and the bounce, for a sun at a height from -1 at midnight to 1 at midday.
fn colours(height: f32) -> [Vec3; 3] {
    let next = SKIES.partition_point(|(at, _)| *at < height).clamp(1, SKIES.len() - 1);
    let ((low, from), (high, to)) = (SKIES[next - 1], SKIES[next]);
    let share = ((height - low) / (high - low)).clamp(0.0, 1.0);
    std::array::from_fn(|part| from[part].lerp(to[part], share))
}

impl Default for Light {
    /// The afternoon.
    fn default() -> Self {
        Self::at_hour(15.5)
    }
}
