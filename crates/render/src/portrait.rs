//! The picture of one model by itself.

use glam::{Vec2, Vec3};
use turnkey_model::Model;

use crate::{Camera, Instance, MeshBuilder, Paint, Scene, Shape};

const UNIFORM: [u8; 3] = [240, 128, 40];
const BACKDROP: [u8; 3] = [128, 134, 142];

impl Scene {
    /// A model on a plain floor, seen from the camera's side and filling its viewport. Its parts
    /// have `moved` that far: a door is open at 1.
    pub fn portrait(model: &Model, camera: &Camera, moved: f32) -> Self {
        let mut camera = camera.clone();
        let outline = |camera: &Camera| {
            let corners = model.meshes().flat_map(|mesh| &mesh.vertices);
            let drawn = corners.map(|corner| camera.project(corner.position));
            drawn.fold((Vec2::MAX, Vec2::MIN), |(min, max), at| (min.min(at), max.max(at)))
        };
        camera.settle();
        let (min, max) = outline(&camera);
        camera.set_scale(camera.scale() * 0.86 * (camera.viewport() / (max - min)).min_element());
        let (min, max) = outline(&camera);
        camera.pan(camera.viewport() / 2.0 - min.midpoint(max));

        let (low, high) = model.bounds().unwrap_or_default();
        let (mut floor, reach) = (MeshBuilder::default(), 4.0 * (high - low).max_element());
        let top = low.z.min(0.0) - 0.002;
        floor.top(low - reach, (high + reach).with_z(top), Paint::plain(BACKDROP));
        let mut scene = Self::new(&camera);
        scene.add(&Shape::of(model), Instance::at(Vec3::ZERO).tinted(UNIFORM).moved(moved));
        scene.add(&floor.finish(), Instance::at(Vec3::ZERO));
        scene
    }
}
