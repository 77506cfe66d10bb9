//! Cables, pipes, fire and the newer furniture.

use std::time::Duration;

use glam::{Vec2, Vec3, vec3};
use turnkey_grid::{Point, Pos, Rect};
use turnkey_prison::{Area, Build, PersonId, Pose, Prison, Role, Utility};

use super::people::{camera, scripted};
use crate::{PrisonView, Shape};

const HALL: &str =
    "new 16 rules 2 without utilities; wall 3,3 12,12 floor; door 3,11; regime 0-24 free";

fn triangles(script: &str) -> usize {
    let (prison, mut view) = (scripted(script), PrisonView::new());
    view.update(&prison, &camera(), Duration::MAX);
    view.scene(&prison, &camera()).triangles()
}

/// Lets time pass until the first prisoner has been in some pose for a while.
fn posture_once(mut prison: Prison, is_it: fn(Pose) -> bool) -> (Vec3, Vec2) {
    while !is_it(prison.person(PersonId(1)).unwrap().pose()) {
        prison.tick();
        assert!(prison.now().day() < 4, "they never took that pose");
    }
    (0..12).for_each(|_| prison.tick());
    PrisonView::posture(&prison, PersonId(1))
}

#[test]
fn laying_a_cable_shows_it_and_rebuilds_no_mesh() {
    let (mut prison, mut view) = (scripted("new 16 rules 2; floor 0,0 15,15"), PrisonView::new());
    view.update(&prison, &camera(), Duration::MAX);
    let (rebuilt, before) = (view.stats().rebuilt, view.scene(&prison, &camera()).triangles());
    let area = Area::new(Rect::spanning(Point::new(6, 8), Point::new(10, 8)), 0);
    prison.execute(Build::Line { area, utility: Utility::Power }.into()).unwrap();
    view.update(&prison, &camera(), Duration::MAX);
    assert!(view.scene(&prison, &camera()).triangles() > before);
    assert_eq!(view.stats().rebuilt, rebuilt);
}

#[test]
fn a_line_that_goes_on_upstairs_has_a_riser() {
    let below = "new 16 rules 2 without support; floor 8,8,1 8,8,1; pipe 8,8 8,8";
    assert!(triangles(&format!("{below}; pipe 8,8,1 8,8,1")) > triangles(below));
}

#[test]
fn a_game_without_utilities_shows_no_lines() {
    let field = "new 16 rules 2 without utilities";
    assert_eq!(triangles(&format!("{field}; restore 0 8,8 8,8 -/-/-/cable")), triangles(field));
}

#[test]
fn each_burning_tile_has_a_flame() {
    let mut prison = scripted("new 16 rules 2; floor 6,6 10,10; event fire 8,8");
    while prison.fires().next().is_none() {
        prison.tick();
    }
    let mut view = PrisonView::new();
    view.update(&prison, &camera(), Duration::MAX);
    let scene = view.scene(&prison, &camera());
    let flames = scene.movers.things.iter().find(|(shape, _)| *shape == Shape::stock("fire"));
    assert_eq!(flames.map(|(_, placed)| placed.len()), Some(prison.fires().count()));
}

#[test]
fn a_sofa_is_sat_on_facing_forward_with_a_table_behind_it() {
    let room = "fill 8,8 common_room; place 6,6 table; place 7,7 sofa s; spawn prisoner 9,10";
    let (_, facing) =
        posture_once(scripted(&format!("{HALL}; {room}")), |it| matches!(it, Pose::Sit(_)));
    assert_eq!(facing, Vec2::Y);
}

#[test]
fn a_runner_stands_upright_on_the_belt_however_the_treadmill_is_turned() {
    for (facing, y, ahead) in [("s", 7.5, Vec2::Y), ("n", 8.5, -Vec2::Y)] {
        let room =
            format!("fill 8,8 common_room; place 7,7 treadmill {facing}; spawn prisoner 9,10");
        let (at, facing) =
            posture_once(scripted(&format!("{HALL}; {room}")), |it| matches!(it, Pose::Work(_)));
        assert!(at.truncate().distance(Vec2::new(7.5, y)) < 0.01 && at.z > 0.1, "{at}");
        assert_eq!(facing, ahead);
    }
}

#[test]
fn the_top_of_a_tall_object_is_picked_and_a_lamp_leaves_the_middle_of_its_tile_free() {
    let prison = scripted("new 16 rules 2; place 8,8 fridge; place 5,5 toilet; place 5,5 lamp");
    let (view, mut camera) = (PrisonView::new(), camera());
    let top = camera.project(vec3(9.0, 8.5, 1.6));
    assert!(prison.site().object_at(camera.pick(top).on(0)).is_none());
    assert_eq!(view.object_at(prison.site(), &camera, top).unwrap().at, Pos::new(8, 8, 0));
    camera.set_top_down(true);
    camera.settle();
    let middle = camera.project(vec3(5.5, 5.5, 0.4));
    assert_eq!(view.object_at(prison.site(), &camera, middle).unwrap().kind.name(), "toilet");
}

#[test]
fn every_role_has_a_figure() {
    for role in Role::ALL {
        assert!(Shape::stock(role.name()).triangles() > 0, "{role:?}");
    }
}
