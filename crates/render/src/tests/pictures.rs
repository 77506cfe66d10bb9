use std::sync::{Arc, LazyLock};

use crate::{
    Camera, Gpu, Instance, Light, Mark, MeshBuilder, Paint, Pattern, Quality, Renderer, Scene,
    Shape, floor_height,
};
use glam::{Vec2, Vec3, vec2, vec3};
use image::RgbaImage;
use turnkey_files::model::{Finish, Mesh, Model, Part, Texture, Vertex};
use turnkey_grid::{Point, Pos, Rect};

use super::camera::every_view;
use crate::renderer::Redrawn;

const VIEWPORT: Vec2 = vec2(200.0, 160.0);
pub(super) const SIZE: [u32; 2] = [200, 160];

pub(super) static GPU: LazyLock<Gpu> =
    LazyLock::new(|| Gpu::headless().unwrap_or_else(|error| panic!("{error}")));

pub(super) fn renderer() -> Renderer {
    let mut renderer = Renderer::new(&GPU);
    renderer.set_quality(Quality::Medium);
    renderer
}

pub(super) fn picture(scene: Scene) -> RgbaImage {
    let mut renderer = renderer();
    renderer.draw(scene, SIZE);
    renderer.read().unwrap()
}

pub(super) fn small_camera(top_down: bool) -> Camera {
    let mut camera = Camera::default();
    camera.set_viewport(VIEWPORT);
    camera.set_top_down(top_down);
    camera.settle();
    camera
}

pub(super) fn colour_at(picture: &RgbaImage, camera: &Camera, spot: Vec3) -> [u8; 3] {
    let at = camera.project(spot);
    let [r, g, b, _] = picture.get_pixel(at.x as u32, at.y as u32).0;
    [r, g, b]
}

pub(super) fn block(min: Vec3, max: Vec3, colour: [u8; 3]) -> Shape {
    let mut mesh = MeshBuilder::default();
    mesh.block(min, max, Paint::plain(colour));
    mesh.finish()
}

/// A unit cube on a wide floor, both grey.
pub(super) fn cube_on_a_floor(camera: &Camera) -> Scene {
    let mut scene = Scene::new(camera);
    scene.add(
        &block(vec3(-9.0, -9.0, -1.0), vec3(9.0, 9.0, 0.0), [180; 3]),
        Instance::at(Vec3::ZERO),
    );
    scene.add(&block(Vec3::ZERO, Vec3::ONE, [180; 3]), Instance::at(Vec3::ZERO));
    scene
}

/// A glowing unit square that is red in the west and blue in the east, and slides a tile south.
fn sliding_flag() -> Model {
    let vertices = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|uv| {
        let mut vertex = Vertex::at(Vec2::from(uv).extend(0.0));
        (vertex.normal, vertex.uv, vertex.finish) = (Vec3::Z, uv, Finish::Glowing);
        vertex
    });
    let texture = Texture { width: 2, height: 1, rgba: vec![255, 0, 0, 255, 0, 0, 255, 255] };
    let mut part = Part::default();
    part.slide = Vec3::Y;
    let (mut mesh, mut model) = (Mesh::default(), Model::default());
    (mesh.vertices, mesh.indices) = (vertices.into(), vec![0, 1, 2, 0, 2, 3]);
    mesh.texture = Some(Arc::new(texture));
    part.meshes.push(mesh);
    model.parts.push(part);
    model
}

#[test]
fn a_click_on_a_tiles_drawn_centre_picks_it_from_every_side_at_every_display_scale() {
    let (tile, mut renderer) = (Point::new(41, 24), renderer());
    let slab = block(Vec3::ZERO, vec3(1.0, 1.0, 0.01), [255, 0, 0]);
    for mut camera in every_view() {
        camera.set_viewport(VIEWPORT);
        for display_scale in [1.0, 1.5, 2.0] {
            let mut scene = Scene::new(&camera);
            scene.add(&slab, Instance::at(vec3(41.0, 24.0, floor_height(2))));
            renderer.draw(scene, (VIEWPORT * display_scale).as_uvec2().into());
            let picture = renderer.read().unwrap();
            let red: Vec<_> = (picture.enumerate_pixels().filter(|(.., pixel)| pixel[0] > 128))
                .map(|(x, y, _)| vec2(x as f32, y as f32) + 0.5)
                .collect();
            let centre = red.iter().sum::<Vec2>() / red.len() as f32 / display_scale;
            assert_eq!(camera.pick(centre), tile);
            assert!(centre.distance(camera.project_tile(tile)) < 1.0);
        }
    }
}

#[test]
fn only_what_changed_is_drawn_again() {
    let (mut scene, mut renderer) = (cube_on_a_floor(&small_camera(false)), renderer());
    assert_eq!(renderer.draw(scene.clone(), SIZE).redrawn, Redrawn::Everything);
    let (unmarked, plain) = (scene.clone(), renderer.read().unwrap());
    assert_eq!(renderer.draw(scene.clone(), SIZE).redrawn, Redrawn::Nothing);
    scene.mark(Pos::new(1, 1, 0), Mark::new([70, 220, 130, 150], Pattern::Fill).raised(1.0));
    assert_eq!(renderer.draw(scene.clone(), SIZE).redrawn, Redrawn::Marks);
    assert!(renderer.read().unwrap() != plain);
    renderer.draw(unmarked, SIZE);
    assert!(renderer.read().unwrap() == plain);
    scene.still.light = Light::at_hour(22.0);
    assert_eq!(renderer.draw(scene, SIZE).redrawn, Redrawn::Everything);
}

#[test]
fn a_shadow_falls_west_in_the_morning_and_east_in_the_evening() {
    let camera = small_camera(true);
    let west_is_darker = |hour| {
        let mut scene = cube_on_a_floor(&camera);
        scene.still.light = Light::at_hour(hour);
        let picture = picture(scene);
        let red = |x| i32::from(colour_at(&picture, &camera, vec3(x, 0.5, 0.0))[0]);
        assert!((red(-0.4) - red(1.4)).abs() > 30);
        red(-0.4) < red(1.4)
    };
    assert_eq!([west_is_darker(9.0), west_is_darker(17.0)], [true, false]);
}

#[test]
fn the_floor_darkens_toward_the_foot_of_a_wall_even_in_the_sun() {
    let camera = small_camera(false);
    let picture = picture(cube_on_a_floor(&camera));
    let red = |y| colour_at(&picture, &camera, vec3(0.5, y, 0.0))[0];
    assert!(red(1.06) + 12 < red(2.0), "{} and {}", red(1.06), red(2.0));
}

#[test]
fn a_textured_part_moves_and_mirrors() {
    let camera = small_camera(true);
    let is_red_at = |shape: Shape, x, y| {
        let mut scene = Scene::new(&camera);
        scene.add(&shape, Instance::at(Vec3::ZERO).moved(1.0));
        colour_at(&picture(scene), &camera, vec3(x, y, 0.0))[0] > 200
    };
    assert!(is_red_at(Shape::of(&sliding_flag()), 0.25, 1.5));
    assert!(!is_red_at(Shape::of(&sliding_flag()), 0.75, 1.5));
    assert!(is_red_at(Shape::mirrored(&sliding_flag()), 1.5, 0.25));
}

#[test]
fn a_ghost_shows_through_what_stands_in_front() {
    let camera = small_camera(true);
    let mut scene = cube_on_a_floor(&camera);
    let ghost = Instance::at(Vec3::ZERO).washed([0, 255, 0, 255]);
    scene.ghosts.add(&block(Vec3::ZERO, vec3(1.0, 1.0, 0.2), [255; 3]), ghost);
    let [red, green, _] = colour_at(&picture(scene), &camera, Vec3::splat(0.5));
    assert!((20..80).contains(&red) && green > 200);
}

#[test]
fn a_draft_is_refined_to_the_usual_picture_once_the_camera_rests() {
    let (mut camera, mut renderer) = (small_camera(false), renderer());
    renderer.allow_drafts();
    assert!(!renderer.draw(cube_on_a_floor(&camera), SIZE).is_draft);
    camera.pan(Vec2::X);
    let scene = cube_on_a_floor(&camera);
    assert_eq!(renderer.draw(scene.clone(), SIZE).is_draft, GPU.is_software());
    assert!(!renderer.draw(scene.clone(), SIZE).is_draft);
    assert!(renderer.read().unwrap() == picture(scene));
}

#[test]
fn fifty_thousand_figures_are_drawn_in_their_tints() {
    let (mut camera, crowd) =
        (small_camera(false), Rect::spanning(Point::new(0, 0), Point::new(249, 199)));
    camera.fit(crowd);
    let mut scene = Scene::new(&camera);
    let walker = |at: Point| {
        let tint = if at.x < 125 { [255, 0, 0] } else { [0, 0, 255] };
        Instance::standing(vec3(at.x as f32, at.y as f32, 0.0), Vec2::X).moved(0.5).tinted(tint)
    };
    scene.movers.things.add_all(&Shape::stock("prisoner"), crowd.points().map(walker));
    let picture = picture(scene);
    let redness = |x| {
        let colours = (50..150).map(|y| colour_at(&picture, &camera, vec3(x, y as f32, 1.0)));
        colours.map(|[red, _, blue]| i32::from(red) - i32::from(blue)).sum::<i32>() / 100
    };
    assert!(redness(60.0) > redness(190.0) + 30);
}
