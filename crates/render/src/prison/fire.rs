//! The flames on burning tiles, their smoke, and the glow of any fire at night.

use glam::{Vec2, Vec3, vec3};
use turnkey_grid::Pos;
use turnkey_prison::{Prison, Structure};

use super::smoke;
use crate::camera::centre;
use crate::light::Lamp;
use crate::scene::Batches;
use crate::{Camera, Instance, Light, Shape, floor_height};

/// Flames on furniture are larger by this much, or it would hide them.
const ON_FURNITURE: f32 = 1.5;
/// However large a fire, so many of its tiles smoke. The smoke is blacker than a riot's.
const MOST_PLUMES: usize = 12;
const SOOT: u8 = 48;
/// The colour of firelight, the metres that it reaches, and the least between two of its sources.
const GLOW: Vec3 = vec3(2.6, 0.85, 0.14);
const GLOW_REACH: f32 = 5.0;
const GLOW_GAP: f32 = 2.5;

/// The light of the fires and the burning `drums` that are nearest to the middle of the picture.
pub(super) fn glow(
    prison: &Prison,
    camera: &Camera,
    drums: impl Iterator<Item = Vec3>,
    dusk: f32,
) -> Vec<Lamp> {
    let in_view = camera.visible_tiles().grown(GLOW_REACH as u16);
    let tiles = prison.fires().filter(|at| at.z == camera.level() && in_view.contains(at.point()));
    let fires = tiles.map(|at| centre(at.point()).extend(floor_height(at.z))).chain(drums);
    let mut fires: Vec<_> = fires.filter(|_| dusk > 0.0).map(|foot| foot + Vec3::Z * 1.2).collect();
    fires.sort_by_key(|at| at.truncate().distance_squared(camera.focus()) as u32);
    let mut lamps = Vec::<Lamp>::new();
    for at in fires {
        if lamps.len() < Light::MAX_LAMPS && lamps.iter().all(|it| it.at.distance(at) > GLOW_GAP) {
            lamps.push(Lamp { at, colour: GLOW * dusk, reach: GLOW_REACH });
        }
    }
    lamps
}

/// `fraction` is how much of the next tick has passed. Flames flicker by the game's clock.
pub(super) fn add_to(things: &mut Batches, prison: &Prison, camera: &Camera, fraction: f32) {
    let beat = (prison.now().0 % 1000) as f32 + fraction;
    let mut flames = prison.fires().filter(|at| at.z <= camera.level()).peekable();
    if flames.peek().is_none() {
        return;
    }
    let flame = |at: Pos| {
        let own = (at.x * 7 + at.y * 13) as f32;
        let is_furnished = matches!(prison.site().tile(at).structure, Some(Structure::Object(_)));
        let size =
            (1.0 + 0.12 * (beat * 0.9 + own).sin()) * if is_furnished { ON_FURNITURE } else { 1.0 };
        let foot = centre(at.point()).extend(floor_height(at.z));
        Instance::standing(foot, Vec2::from_angle(own + 0.25 * (beat * 0.5 + own).sin()) * size)
    };
    things.add_all(&Shape::stock("fire"), flames.map(flame));
    let in_view = camera.visible_tiles().grown(3);
    let smokes = |at: &Pos| {
        at.z == camera.level() && (at.x + 2 * at.y) % 3 == 0 && in_view.contains(at.point())
    };
    for at in prison.fires().filter(smokes).take(MOST_PLUMES) {
        let foot = centre(at.point()).extend(floor_height(at.z));
        smoke::plume(things, foot + Vec3::Z * 1.2, 1.0, SOOT, beat);
    }
}
