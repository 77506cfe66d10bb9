use crate::Camera;
use glam::{Vec2, Vec3, vec2};
use turnkey_grid::{Point, Rect};

/// A camera on level 2 from each side, tilted and from above.
pub(super) fn every_view() -> impl Iterator<Item = Camera> {
    (0..8).map(|view| {
        let mut camera = Camera::default();
        camera.set_level(2);
        camera.look_at(Point::new(40, 25));
        camera.turn_by(view % 4);
        camera.set_top_down(view >= 4);
        camera.settle();
        camera
    })
}

#[test]
fn east_runs_down_and_right_and_south_down_and_left() {
    let camera = Camera::default();
    let step = |x, y| camera.project_tile(Point::new(x, y)) - camera.project_tile(Point::new(0, 0));
    assert_eq!((step(1, 0).signum(), step(0, 1).signum()), (vec2(1.0, 1.0), vec2(-1.0, 1.0)));
}

#[test]
fn four_animated_turns_give_exactly_the_same_view() {
    for start in every_view() {
        for way in [1, -1] {
            let mut camera = start.clone();
            for _ in 0..4 {
                camera.turn_by(way);
                camera.advance(0.05);
                assert_ne!(camera, start);
            }
            let frames = (0..600).take_while(|_| camera.advance(1.0 / 60.0)).count();
            assert!((2..45).contains(&frames), "{frames} frames");
            assert_eq!(camera, start);
        }
    }
}

#[test]
fn zooming_keeps_the_tile_under_an_off_centre_cursor_and_comes_back() {
    let cursor = vec2(1103.0, 141.0);
    for start in every_view() {
        let mut camera = start.clone();
        for factor in [1.25; 8].into_iter().chain([0.8; 8]) {
            camera.zoom_at(cursor, factor);
            assert_eq!(camera.pick(cursor), start.pick(cursor));
        }
        assert!(camera.project(Vec3::ZERO).distance(start.project(Vec3::ZERO)) < 0.05);
    }
}

#[test]
fn zooming_past_the_limit_does_not_slide_the_picture() {
    let mut camera = Camera::default();
    camera.zoom_at(Vec2::ZERO, 1e6);
    let at_the_limit = camera.clone();
    camera.zoom_at(Vec2::ZERO, 2.0);
    assert_eq!(camera.project(Vec3::ZERO).round(), at_the_limit.project(Vec3::ZERO).round());
}

#[test]
fn the_picture_follows_a_pan_point_for_point() {
    for mut camera in every_view() {
        let before = camera.project(Vec3::ZERO);
        camera.pan(vec2(30.0, -70.0));
        assert_eq!((camera.project(Vec3::ZERO) - before).round(), vec2(30.0, -70.0));
    }
}

#[test]
fn a_pan_stops_at_the_limits() {
    let mut camera = Camera::default();
    camera.keep_within(Rect::spanning(Point::new(0, 0), Point::new(63, 63)));
    camera.pan(vec2(0.0, -1e5));
    assert_eq!(camera.focus(), vec2(64.0, 64.0));
}

#[test]
fn a_fitted_rectangle_is_wholly_in_view_and_nearly_fills_it() {
    let tiles = Rect::spanning(Point::new(10, 20), Point::new(109, 59));
    for mut camera in every_view() {
        camera.fit(tiles);
        let offsets =
            tiles.outline().map(|tile| camera.project_tile(tile) / camera.viewport() - 0.5);
        let reach = offsets.map(|offset| offset.abs().max_element()).fold(0.0, f32::max);
        assert!((0.42..0.5).contains(&reach), "{reach}");
        assert_eq!(camera.visible_tiles().intersection(tiles), Some(tiles));
    }
}
