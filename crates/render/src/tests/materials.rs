//! Translucency, emission and sampling, as they are drawn.

use std::sync::Arc;

use glam::{Vec2, Vec3, vec3};
use turnkey_files::model::{AlphaMode, Filter, Finish, Mesh, Model, Part, Texture, Vertex, Wrap};

use super::pictures::{SIZE, block, colour_at, renderer, small_camera};
use crate::{Instance, Light, Quality, SLAB, Scene, Shape};

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];
/// Movers are a layer of their own at the first, and not at the second.
const QUALITIES: [Quality; 2] = [Quality::Medium, Quality::High];

/// A level square around the origin, two tiles wide, that ignores the light.
fn square(colour: [u8; 3], alpha: u8, alpha_mode: AlphaMode) -> Mesh {
    let vertices = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|uv| {
        let mut vertex = Vertex::at((Vec2::from(uv) * 2.0 - 1.0).extend(0.0));
        (vertex.normal, vertex.uv, vertex.emission_uv) = (Vec3::Z, uv, uv);
        (vertex.colour, vertex.alpha, vertex.finish) = (colour, alpha, Finish::Unlit);
        vertex
    });
    let mut mesh = Mesh::default();
    (mesh.vertices, mesh.indices) = (vertices.into(), vec![0, 1, 2, 0, 2, 3]);
    mesh.material.alpha_mode = alpha_mode;
    mesh
}

fn shape(mesh: Mesh) -> Shape {
    let (mut part, mut model) = (Part::default(), Model::default());
    part.meshes.push(mesh);
    model.parts.push(part);
    Shape::of(&model)
}

/// A texture with a west and an east pixel.
fn halves(west: [u8; 4], east: [u8; 4]) -> Option<Arc<Texture>> {
    Some(Arc::new(Texture { width: 2, height: 1, rgba: [west, east].concat() }))
}

/// Draws squares from above, each at its height and perhaps as a mover, over a floor of one colour.
/// Gives the colours at some places along the x axis.
fn seen<const N: usize>(
    quality: Quality,
    floor: [u8; 3],
    squares: Vec<(Mesh, f32, bool)>,
    places: [f32; N],
) -> [[u8; 3]; N] {
    let (camera, mut renderer) = (small_camera(true), renderer());
    let mut scene = Scene::new(&camera);
    scene.still.light = Light::at_hour(9.0);
    let ground = block(vec3(-9.0, -9.0, -1.0), vec3(9.0, 9.0, SLAB), floor);
    scene.add(&ground, Instance::at(Vec3::ZERO));
    for (mesh, height, moves) in squares {
        let (shape, instance) = (shape(mesh), Instance::at(Vec3::Z * height));
        if moves { scene.movers.things.add(&shape, instance) } else { scene.add(&shape, instance) }
    }
    renderer.set_quality(quality);
    renderer.draw(scene, SIZE);
    let picture = renderer.read().unwrap();
    places.map(|x| colour_at(&picture, &camera, vec3(x, 0.0, SLAB)))
}

/// The colours of one square over a black floor.
fn alone<const N: usize>(mesh: Mesh, places: [f32; N]) -> [[u8; 3]; N] {
    seen(Quality::Medium, [0; 3], vec![(mesh, 0.2, false)], places)
}

/// Allows for highlights, which roll off.
#[track_caller]
fn assert_like<const N: usize>(found: [[u8; 3]; N], expected: [[u8; 3]; N]) {
    let mut pairs = found.as_flattened().iter().zip(expected.as_flattened());
    assert!(pairs.all(|(a, b)| a.abs_diff(*b) <= 24), "{found:?} is not {expected:?}");
}

#[test]
fn translucent_things_are_blended_from_back_to_front_in_whatever_order_they_come() {
    let half = |colour| square(colour, 128, AlphaMode::Blend);
    for quality in QUALITIES {
        let squares = vec![(half(RED), 0.6, false), (half(GREEN), 0.4, false)];
        assert_like(seen(quality, [0; 3], squares, [0.0]), [[120, 60, 0]]);
    }
}

#[test]
fn movers_and_scenery_show_through_each_other_and_hide_each_other() {
    for (quality, glass_moves) in QUALITIES.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let with_glass_at = |height| {
            let glass = (square(RED, 128, AlphaMode::Blend), height, glass_moves);
            let solid = (square(BLUE, 255, AlphaMode::Solid), 0.4, !glass_moves);
            seen(quality, [0; 3], vec![glass, solid], [0.0])
        };
        assert_like(with_glass_at(0.6), [[120, 0, 120]]);
        assert_like(with_glass_at(0.2), [BLUE]);
    }
}

#[test]
fn alpha_is_the_textures_times_the_vertices() {
    let faint = |alpha_mode| {
        let mut mesh = square(RED, 128, alpha_mode);
        mesh.texture = halves([255; 4], [255, 255, 255, 140]);
        alone(mesh, [-0.5, 0.5])
    };
    assert_like(faint(AlphaMode::Solid), [RED, RED]);
    assert_like(faint(AlphaMode::Mask(0.4)), [RED, [0; 3]]);
    assert_like(faint(AlphaMode::Blend), [[120, 0, 0], [66, 0, 0]]);
}

#[test]
fn what_is_masked_away_or_mostly_clear_casts_no_shadow() {
    let places = [-1.2, -1.4, -1.6];
    for (quality, moves) in [(Quality::Medium, false), (Quality::Medium, true)] {
        let bare = seen(quality, [200; 3], Vec::new(), places);
        let under = |alpha, mode| {
            seen(quality, [200; 3], vec![(square(RED, alpha, mode), 1.2, moves)], places)
        };
        assert_ne!(under(200, AlphaMode::Mask(0.5))[0][1] / 16, bare[0][1] / 16);
        assert_eq!(under(100, AlphaMode::Mask(0.5)), bare);
        assert_eq!(under(20, AlphaMode::Blend)[2], bare[2]);
    }
}

#[test]
fn emission_adds_to_the_colour_by_its_texture_and_its_strength() {
    let mut mesh = square([0, 0, 100], 255, AlphaMode::Solid);
    mesh.vertices.iter_mut().for_each(|vertex| vertex.emission = [80, 80, 0]);
    assert_like(alone(mesh.clone(), [0.0]), [[80, 80, 100]]);
    mesh.material.emission_texture = halves([255, 0, 0, 255], [0, 0, 0, 255]);
    mesh.material.emission_strength = 4.0;
    assert_like(alone(mesh, [-0.5, 0.5]), [[160, 0, 100], [0, 0, 100]]);
}

#[test]
fn a_texture_is_wrapped_and_magnified_as_its_sampler_says() {
    let sampled = |wrap, filter| {
        let mut mesh = square([255; 3], 255, AlphaMode::Solid);
        mesh.vertices.iter_mut().for_each(|vertex| vertex.uv[0] *= 2.0);
        mesh.texture = halves([255, 0, 0, 255], [0, 0, 255, 255]);
        (mesh.material.sampler.wrap[0], mesh.material.sampler.mag_filter) = (wrap, Some(filter));
        mesh
    };
    assert_like(alone(sampled(Wrap::Repeat, Filter::Nearest), [0.25, 0.75]), [RED, BLUE]);
    assert_like(alone(sampled(Wrap::Mirror, Filter::Nearest), [0.25, 0.75]), [BLUE, RED]);
    assert_like(alone(sampled(Wrap::Clamp, Filter::Nearest), [0.25, 0.75]), [BLUE, BLUE]);
    let [[red, _, blue]] = alone(sampled(Wrap::Clamp, Filter::Linear), [-0.5]);
    assert!(red > 70 && blue > 70, "{red} and {blue}");
}

#[test]
fn a_reduced_texture_is_averaged_only_if_it_has_mipmaps() {
    let reduced = |mipmap_filter| {
        let mut mesh = square([255; 3], 255, AlphaMode::Solid);
        // Every pixel of the picture falls on the west half, and many rows lie between two pixels.
        mesh.vertices.iter_mut().for_each(|it| it.uv = [0.25, it.uv[1] * 1000.0]);
        mesh.texture = halves([255, 0, 0, 255], [0, 0, 255, 255]);
        mesh.material.sampler.mipmap_filter = mipmap_filter;
        alone(mesh, [0.0])
    };
    assert_like(reduced(None), [RED]);
    assert_like(reduced(Some(Filter::Nearest)), [[128, 0, 128]]);
}
