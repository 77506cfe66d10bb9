//! The flames on burning tiles, and their smoke.

use glam::{Vec2, Vec3};
use turnkey_grid::Pos;
use turnkey_prison::{Prison, Structure};

use super::smoke;
use crate::camera::centre;
use crate::scene::Batches;
use crate::{Camera, Instance, Shape, floor_height};

/// Flames on furniture are larger by this much, or it would hide them.
const ON_FURNITURE: f32 = 1.5;
/// However large a fire, so many of its tiles smoke. The smoke is blacker than a riot's.
const MOST_PLUMES: usize = 12;
const SOOT: u8 = 48;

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
