//! What a camera can see of a prison, and how much of that is worth drawing.

use glam::{Vec2, Vec3, Vec3Swizzles};
use turnkey_grid::{ChunkId, Extent, Rect};

use crate::camera::{Sight, span};
use crate::{Camera, Light, STOREY};

/// Metres from the middle of a person or an object to the furthest that it or its shadow reaches.
const THING_REACH: f32 = 4.5;
/// Points to a metre, under which furniture and doors are specks, and are left out.
const FURNISHED_SCALE: f32 = 2.2;
/// The same, under which nobody could see a door swing, a lid or a stain.
const LIVELY_SCALE: f32 = 9.0;
/// The same for tufts and flowers.
const PLANTED_SCALE: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    /// The highest that shows.
    pub(super) level: i32,
    pub(super) shows_furniture: bool,
    pub(super) shows_life: bool,
    pub(super) shows_plants: bool,
    pub(super) shows_roofs: bool,
    focus: Vec2,
    extent: Extent,
    sight: Sight,
    /// Holds all that may show.
    tiles: Rect,
    /// Where the shadow of the highest wall falls, from its foot.
    shadow: Vec2,
}

impl Outlook {
    pub(super) fn new(camera: &Camera, extent: Extent, light: &Light, shows_roofs: bool) -> Self {
        let level = camera.level().clamp(0, extent.levels() - 1);
        let top = (level + 1) as f32 * STOREY;
        let shadow = -light.toward_sun.xy() / light.toward_sun.z * top;
        let reach = shadow.abs().max_element() + 2.0 * THING_REACH;
        Self {
            level,
            shows_furniture: camera.scale() >= FURNISHED_SCALE,
            shows_life: camera.scale() >= LIVELY_SCALE,
            shows_plants: camera.scale() >= PLANTED_SCALE,
            shows_roofs,
            focus: camera.focus(),
            extent,
            sight: camera.sight(),
            tiles: camera.tiles_at(0.0).union(camera.tiles_at(top)).grown(reach as u16),
            shadow,
        }
    }

    /// The chunks on the ground over which something, or its shadow, may be in the picture.
    pub(super) fn stacks(&self) -> impl Iterator<Item = ChunkId> {
        self.extent.chunks_in(self.tiles, 0).filter(|chunk| self.sees_stack(*chunk))
    }

    /// How far a chunk is from the middle of the picture, in metres. The nearest get their turn first.
    pub(super) fn remoteness(&self, chunk: ChunkId) -> u32 {
        let (min, max) = span(self.extent.chunk_rect(chunk));
        min.midpoint(max).distance(self.focus) as u32
    }

    /// Whether a chunk is shown, and lies over one of [`Self::stacks`].
    pub(super) fn sees_chunk(&self, chunk: ChunkId) -> bool {
        self.extent.origin(chunk).z <= self.level && self.sees_stack(chunk)
    }

    fn sees_stack(&self, chunk: ChunkId) -> bool {
        let (min, max) = span(self.extent.chunk_rect(chunk));
        let min = min + self.shadow.min(Vec2::splat(-THING_REACH));
        let max = max + self.shadow.max(Vec2::splat(THING_REACH));
        self.sight.sees_box(min.extend(0.0), max.extend((self.level + 1) as f32 * STOREY))
    }

    /// Whether a person or an object that stands there may be in the picture.
    pub(super) fn sees(&self, spot: Vec3) -> bool {
        self.sees_within(spot, THING_REACH)
    }

    /// Whether anything within so many metres of a spot may be.
    pub(super) fn sees_within(&self, spot: Vec3, metres: f32) -> bool {
        self.sight.sees_near(spot, Vec2::splat(metres))
    }
}
