//! Movers, drawn over a kept picture of the scenery.

use glam::{Vec3, vec3};

use super::pictures::{SIZE, block, colour_at, cube_on_a_floor, picture, renderer, small_camera};
use crate::dot::Dot;
use crate::renderer::Redrawn;
use crate::{Camera, Instance, Light, Mark, Pattern, Quality, Scene};

/// The cube on its floor, and a red post that moves.
fn with_post(camera: &Camera, x: f32, y: f32) -> Scene {
    let (mut scene, post) =
        (cube_on_a_floor(camera), block(Vec3::ZERO, vec3(0.4, 0.4, 0.8), [255, 0, 0]));
    scene.movers.things.add(&post, Instance::at(vec3(x, y, 0.0)));
    scene
}

fn is_red([red, green, _]: [u8; 3]) -> bool {
    red > 120 && green < 60
}

#[test]
fn a_mover_leaves_no_trail_and_only_high_quality_redraws_the_scenery_for_it() {
    let camera = small_camera(false);
    let first = with_post(&camera, 1.5, 0.0);
    let mut second = first.clone();
    second.movers = with_post(&camera, 0.0, 1.5).movers;
    for quality in [Quality::Low, Quality::Medium, Quality::High] {
        let [mut running, mut fresh] = [renderer(), renderer()];
        running.set_quality(quality);
        fresh.set_quality(quality);
        running.draw(first.clone(), SIZE);
        let expected = if quality == Quality::High { Redrawn::Everything } else { Redrawn::Movers };
        assert_eq!(running.draw(second.clone(), SIZE).redrawn, expected);
        fresh.draw(second.clone(), SIZE);
        assert!(running.read().unwrap() == fresh.read().unwrap(), "{quality:?}");
    }
}

#[test]
fn a_software_driver_skips_most_unfinished_scenes_and_draws_the_finished_one() {
    let camera = small_camera(false);
    let [mut running, mut fresh] = [renderer(), renderer()];
    running.allow_drafts();
    running.draw(cube_on_a_floor(&camera), SIZE);
    let mut scene = with_post(&camera, 1.5, 0.0);
    scene.is_unfinished = true;
    let drawn: Vec<_> = (0..20).map(|_| running.draw(scene.clone(), SIZE)).collect();
    let pictures = drawn.iter().filter(|it| it.redrawn != Redrawn::Nothing).count();
    // A graphics card draws each that differs, and so only the first of these.
    assert_eq!(pictures, 1);
    let is_software = super::pictures::GPU.is_software();
    assert_eq!([drawn[0].is_draft, drawn[0].redrawn == Redrawn::Nothing], [is_software; 2]);

    // After a finished picture, so that only the skipping calls for a new one.
    running.draw(cube_on_a_floor(&camera), SIZE);
    running.draw(scene.clone(), SIZE);
    scene.is_unfinished = false;
    for renderer in [&mut running, &mut fresh] {
        assert!(!renderer.draw(scene.clone(), SIZE).is_draft);
    }
    assert!(running.read().unwrap() == fresh.read().unwrap());
}

#[test]
fn scenery_hides_the_movers_and_dots_behind_it_and_not_those_in_front() {
    let camera = small_camera(false);
    let post_shows = |x: f32| {
        is_red(colour_at(&picture(with_post(&camera, x, x)), &camera, vec3(x + 0.3, x + 0.4, 0.3)))
    };
    assert_eq!([-0.5, 1.1].map(post_shows), [false, true]);
    let dot_shows = |x: f32| {
        let mut scene = cube_on_a_floor(&camera);
        scene.movers.dots.push(Dot::new(vec3(x, x, -0.3), [255, 0, 0]));
        is_red(colour_at(&picture(scene), &camera, vec3(x, x, 0.5)))
    };
    assert_eq!([-0.1, 1.6].map(dot_shows), [false, true]);
}

#[test]
fn a_movers_shadow_is_as_dark_as_the_scenerys_and_the_two_do_not_add_up() {
    let camera = small_camera(true);
    let floor_at = |mut scene: Scene, x, y| {
        scene.still.light =
            Light { toward_sun: vec3(1.0, 0.0, 0.5), vignette: 0.0, ..Light::default() };
        i32::from(colour_at(&picture(scene), &camera, vec3(x, y, 0.0))[1])
    };
    let [sunny, shaded] = [-1.3, 0.5].map(|y| floor_at(cube_on_a_floor(&camera), -1.2, y));
    assert!(shaded + 20 < sunny);
    for (post, y) in [(with_post(&camera, -0.6, -1.5), -1.3), (with_post(&camera, -0.6, 0.3), 0.5)]
    {
        assert!((floor_at(post, -1.2, y) - shaded).abs() <= 4);
    }
}

#[test]
fn paint_on_the_floor_stays_under_a_mover() {
    let camera = small_camera(true);
    let mut scene = with_post(&camera, -0.7, -0.7);
    let blue = Mark::new([0, 0, 255, 255], Pattern::Fill).underfoot();
    scene.mark(turnkey_grid::Pos::new(-1, -1, 0), blue);
    let picture = picture(scene);
    assert!(is_red(colour_at(&picture, &camera, vec3(-0.5, -0.5, 0.0))));
    assert!(colour_at(&picture, &camera, vec3(-0.85, -0.85, 0.0))[0] < 60);
}
