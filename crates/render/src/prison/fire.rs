//! The flames on burning tiles.

use glam::Vec2;
use turnkey_grid::Pos;
use turnkey_prison::{Prison, Structure};

use crate::camera::centre;
use crate::scene::Batches;
use crate::{Instance, Shape, floor_height};

/// Flames on furniture are larger by this much, or it would hide them.
const ON_FURNITURE: f32 = 1.5;

/// `fraction` is how much of the next tick has passed. Flames flicker by the game's clock.
pub(super) fn add_to(things: &mut Batches, prison: &Prison, level: i32, fraction: f32) {
    let beat = (prison.now().0 % 1000) as f32 + fraction;
    let mut flames = prison.fires().filter(|at| at.z <= level).peekable();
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
}
