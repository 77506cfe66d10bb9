//! A dungeon's light.

use glam::{Vec3, vec3};

use crate::{Lamp, Light};

/// Flames beyond this many, counted from the hero outward, give no light.
const MOST_FLAMES: usize = 20;

/// Cold gloom, warmed by the hero's lantern and by the flames of the room.
pub(super) fn gloom(hero: Vec3, mut flames: Vec<Lamp>) -> Light {
    if flames.len() > MOST_FLAMES {
        flames.sort_by(|a, b| a.at.distance_squared(hero).total_cmp(&b.at.distance_squared(hero)));
        flames.truncate(MOST_FLAMES);
    }
    while flames.len() >= Light::MAX_LAMPS {
        join_nearest(&mut flames);
    }
    let lantern =
        Lamp { at: hero + vec3(0.35, 0.35, 1.5), colour: vec3(0.95, 0.68, 0.38), reach: 6.0 };
    Light {
        toward_sun: vec3(-0.12, 0.7, 1.0),
        sun: vec3(0.33, 0.34, 0.39),
        sky: vec3(0.27, 0.3, 0.41),
        bounce: vec3(0.27, 0.28, 0.38),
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
