use std::time::Duration;

use crate::{Camera, PrisonView};
use glam::{Vec2, Vec3};
use turnkey_files::{Game, Opening, open};
use turnkey_grid::Point;
use turnkey_prison::{PersonId, Prison};

/// The prison that a script makes. `; ` separates its lines.
pub(super) fn scripted(script: &str) -> Prison {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("test.tk");
    std::fs::write(&path, script.replace("; ", "\n")).unwrap();
    match open(&path, &Opening::default()).unwrap().game {
        Game::Prison(prison) => *prison,
        Game::Dungeon(_) => unreachable!("the script makes a prison"),
    }
}

pub(super) fn camera() -> Camera {
    let mut camera = Camera::default();
    camera.look_at(Point::new(8, 8));
    camera.set_scale(60.0);
    camera
}

#[test]
fn a_walker_moves_evenly_between_ticks_and_from_tile_to_tile() {
    let mut prison = scripted("new 16; spawn guard 2,8; send 1 14,8; tick 6");
    let (mut view, mut path) = (PrisonView::new(), Vec::new());
    for _ in 0..20 {
        for fraction in [0.0, 0.5] {
            view.set_tick_fraction(fraction);
            path.push(view.locate(&prison, &camera(), PersonId(1)).unwrap().x);
        }
        prison.tick();
    }
    assert!(path.windows(2).all(|pair| (pair[1] - pair[0] - 0.1).abs() < 0.001), "{path:?}");
}

#[test]
fn people_on_one_tile_are_drawn_apart_and_each_can_be_picked() {
    let (prison, mut view, camera) =
        (scripted("new 16; spawn guard 8,8 3"), PrisonView::new(), camera());
    view.update(&prison, &camera, Duration::MAX);
    for id in (1..=3).map(PersonId) {
        let chest = view.locate(&prison, &camera, id).unwrap() + Vec3::Z;
        assert_eq!(view.person_at(&prison, &camera, camera.project(chest)), Some(id));
    }
    assert_eq!(view.person_at(&prison, &camera, Vec2::ZERO), None);
}

#[test]
fn people_upstairs_are_hidden() {
    let triangles = |script: &str| {
        let (prison, mut view) =
            (scripted(&format!("new 16; floor 8,8,1 9,9,1{script}")), PrisonView::new());
        view.update(&prison, &camera(), Duration::MAX);
        view.scene(&prison, &camera()).triangles()
    };
    assert_eq!(triangles("; spawn guard 8,8,1"), triangles(""));
    assert!(triangles("; spawn guard 8,8") > triangles(""));
}

#[test]
fn a_prisoner_on_the_aisle_is_drawn_in_their_solid_bed() {
    let cell =
        "wall 5,5 11,11 floor; door 11,8 jail; fill 8,8 cell; place 7,7 bed; place 10,6 toilet";
    for activity in ["sleep", "lockup"] {
        let prison = scripted(&format!(
            "new 16 rules 2; {cell}; regime 0-24 {activity}; spawn prisoner 9,9; tick 300"
        ));
        let drawn = PrisonView::new().locate(&prison, &camera(), PersonId(1)).unwrap();
        assert!(prison.site().object_at(prison.person(PersonId(1)).unwrap().at()).is_none());
        assert!(
            (7.0..8.0).contains(&drawn.x) && (7.0..9.0).contains(&drawn.y),
            "{activity}: {drawn}"
        );
    }
}
