//! Finding the person or the object under the cursor by its shape, as that is drawn over other tiles.

use glam::{Affine3A, Vec2, Vec3};
use turnkey_grid::Rect;
use turnkey_prison::{Object, PersonId, Prison, Site};

use super::fixtures;
use crate::camera::tile_of;
use crate::{Camera, PrisonView, STOREY, Shape, floor_height};

const STEPS_A_METRE: f32 = 8.0;

impl PrisonView {
    /// The person on the camera's level whose body is under the cursor, or nearly so. Only those
    /// who were near it at the last [`Self::update`] are looked at.
    pub fn person_at(&self, prison: &Prison, camera: &Camera, cursor: Vec2) -> Option<PersonId> {
        let (reach, level) = ((camera.scale() * 0.35).max(5.0), camera.level());
        let near = Rect::at(camera.pick(cursor)).grown(14 + (2.0 * reach / camera.scale()) as u16);
        let (extent, moment) = (prison.site().extent(), self.moment(prison, camera));
        let levels = (level - 1..=level).filter(|level| (0..extent.levels()).contains(level));
        let chunks = levels.flat_map(|level| extent.chunks_in(near, level));
        let people = chunks.flat_map(|chunk| self.census.in_chunk(chunk));
        let here =
            people.filter_map(|entry| prison.person(entry.id)).filter(|it| it.at().z == level);
        let gaps =
            here.map(|person| (moment.stance(&person).distance(camera, cursor), person.id()));
        gaps.filter(|(gap, _)| *gap < reach).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
    }

    /// The object on the camera's level whose model is under the cursor, unless a wall hides it there.
    pub fn object_at(&self, site: &Site, camera: &Camera, cursor: Vec2) -> Option<Object> {
        let (floor, mut passed) = (floor_height(camera.level()), Vec::new());
        let mut hidden_below = f32::MIN;
        // Follows the line of sight down from the ceiling, as far as the first wall.
        for step in (0..(STOREY * STEPS_A_METRE) as u8).rev() {
            let height = f32::from(step) / STEPS_A_METRE;
            let at = tile_of(camera.spot_at(cursor, floor + height).truncate()).on(camera.level());
            if site.tile(at).divides() && height < self.wall_height {
                hidden_below = floor + height;
                break;
            }
            passed.extend(site.object_at(at).into_iter().chain(site.fitting_at(at)));
        }
        passed.dedup();
        let hit = |object: Object| {
            let (shape, _) = fixtures::object(object);
            let height = highest_hit(&shape, fixtures::placing(object), camera, cursor)?;
            let is_lowered_away =
                fixtures::is_cut_away(object) && height > floor + self.wall_height;
            (height > hidden_below && !is_lowered_away).then_some((height, object))
        };
        passed.into_iter().filter_map(hit).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, it)| it)
    }
}

/// The height of the nearest triangle under the cursor. The camera looks down, so that is the highest.
fn highest_hit(shape: &Shape, placing: Affine3A, camera: &Camera, cursor: Vec2) -> Option<f32> {
    let hit = |corners: [Vec3; 3]| {
        let [a, b, c] = corners.map(|corner| camera.project(corner));
        let share = |from: Vec2, to: Vec2| (to - from).perp_dot(cursor - from);
        let shares = Vec3::new(share(b, c), share(c, a), share(a, b)) / (b - a).perp_dot(c - a);
        let is_inside = shares.is_finite() && shares.min_element() >= 0.0;
        is_inside.then(|| shares.dot(corners.map(|corner| corner.z).into()))
    };
    let triangles = shape.pieces[shape.detail(0.0)].iter().flat_map(|piece| {
        let corner = move |index: u32| {
            placing.transform_point3(piece.vertices[index as usize].position.into())
        };
        piece.indices.as_chunks().0.iter().map(move |triangle: &[u32; 3]| triangle.map(corner))
    });
    triangles.filter_map(hit).max_by(f32::total_cmp)
}
