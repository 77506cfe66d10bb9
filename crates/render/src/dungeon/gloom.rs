//! A dungeon's light.

use glam::{Vec3, vec3};

use crate::{Lamp, Light};

/// Flames beyond this many, counted from the hero outward, give no light.
const MOST_FLAMES: usize = 20;

/// How much light a room has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lighting {
    Usual,
    /// It is dark, and the hero carries a light.
    Carried,
    Unlit,
}

/// Cold gloom, warmed by the hero's lantern and by the flames of the room.
pub(super) fn gloom(hero: Vec3, mut flames: Vec<Lamp>, lighting: Lighting) -> Light {
    if flames.len() > MOST_FLAMES {
        flames.sort_by(|a, b| a.at.distance_squared(hero).total_cmp(&b.at.distance_squared(hero)));
        flames.truncate(MOST_FLAMES);
    }
    while flames.len() >= Light::MAX_LAMPS {
        join_nearest(&mut flames);
    }
    let (ambient, colour, reach) = match lighting {
        Lighting::Usual => (1.0, vec3(0.95, 0.68, 0.38), 6.0),
        Lighting::Carried => (0.16, vec3(2.5, 1.6, 0.7), 6.5),
        Lighting::Unlit => (0.1, vec3(0.9, 1.05, 1.6), 3.2),
    };
    let lantern = Lamp { at: hero + vec3(0.35, 0.35, 1.5), colour, reach };
    Light {
        toward_sun: vec3(-0.12, 0.7, 1.0),
        sun: vec3(0.33, 0.34, 0.39) * ambient,
        sky: vec3(0.27, 0.3, 0.41) * ambient,
        bounce: vec3(0.27, 0.28, 0.38) * ambient,
        backdrop: vec3(0.006, 0.008, 0.017),
        vignette: 0.45,
        lamps: [lantern].into_iter().chain(flames).collect(),
    }
}

/// Makes one wider lamp of the two that are nearest together.
fn join_nearest(lamps: &mut Vec<Lamp>) {
    let pairs = (1..lamps.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    let gap = |&(a, b): &(usize, usize)| lamps[a].at.distance(lamps[b].at);
    let Some((earlier, later)) = pairs.min_by(|a, b| gap(a).total_cmp(&gap(b))) else { return };
    let (a, b) = (lamps[earlier], lamps.remove(later));
    lamps[earlier] = Lamp {
        at: a.at.midpoint(b.at),
        colour: a.colour.midpoint(b.colour),
        reach: a.reach.max(b.reach) + a.at.distance(b.at) / 2.0,
    };
}
