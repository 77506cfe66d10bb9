//! The traces that people leave: open doors, dirt and meals.

use std::time::Duration;

use crate::{Light, PrisonView, Scene, Shape};
use turnkey_grid::Pos;
use turnkey_prison::Prison;

use super::people::{camera, scripted};

const DOORWAY: &str = "new 16; floor 0,0 15,15; wall 0,8 15,8; door 8,8";
const CANTEEN: &str = "new 32; wall 5,5 13,14; wall 13,5 19,14; door 13,12; door 5,12; \
    fill 6,6 canteen; place 6,8 serving_table; place 6,10 table; place 6,11 bench; \
    fill 14,6 kitchen; place 14,6 cooker; place 16,6 fridge; \
    regime 0-24 free; regime 10-11 eat; spawn prisoner 8,13; send 1 8,13; hire cook 16,12";

/// A scene under a light that ignores the hour.
fn scene(view: &mut PrisonView, prison: &Prison) -> Scene {
    view.update(prison, &camera(), Duration::MAX);
    let mut scene = view.scene(prison, &camera());
    scene.still.light = Light::default();
    scene
}

fn still(prison: &Prison) -> Scene {
    scene(&mut PrisonView::new(), prison)
}

#[test]
fn a_door_stands_open_behind_someone_and_swings_shut_without_a_rebuild() {
    let script = format!("{DOORWAY}; spawn guard 8,7; send 1 8,14; tick 8; fire 1");
    let (mut prison, mut view) = (scripted(&script), PrisonView::new());
    let shut = scene(&mut view, &scripted(DOORWAY));
    let mut scenes = Vec::new();
    for _ in 0..40 {
        scenes.push(scene(&mut view, &prison));
        prison.tick();
    }
    scenes.dedup();
    assert!(scenes.len() > 3, "it swings in {} steps", scenes.len());
    assert!(scenes.last() == Some(&shut));
    assert_eq!(view.stats().rebuilt, 1);
}

#[test]
fn only_a_door_that_is_locked_shut_has_a_padlock() {
    let triangles = |lock| still(&scripted(&format!("{DOORWAY}; lock 8,8 {lock}"))).triangles();
    let padlock = Shape::stock("padlock").triangles();
    assert!(padlock > 0);
    assert_eq!(["open", "shut"].map(|lock| triangles(lock) - triangles("normal")), [0, padlock]);
}

#[test]
fn a_floor_is_stained_once_it_needs_cleaning() {
    let is_stained = |crossings| {
        let pacing = "send 1 9,4; tick 10; send 1 8,4; tick 10; ".repeat(crossings);
        let paced = scripted(&format!("{DOORWAY}; spawn guard 8,4; {pacing}fire 1"));
        let mut view = PrisonView::new();
        scene(&mut view, &scripted(DOORWAY)) != scene(&mut view, &paced)
    };
    assert_eq!([39, 40].map(is_stained), [false, true]);
}

#[test]
fn the_lids_come_off_a_serving_table_when_it_is_stocked() {
    let [bare, stocked] =
        [0, 2000].map(|ticks| scripted(&format!("{CANTEEN}; tick {ticks}; fire 2")));
    let meals = [&bare, &stocked].map(|prison| prison.meals_on(Pos::new(6, 8, 0)) > 0);
    assert_eq!(meals, [false, true]);
    assert!(still(&stocked).triangles() < still(&bare).triangles());
}

#[test]
fn a_plan_is_chalked_on_bare_ground_and_hidden_by_what_is_built() {
    let triangles = |script| still(&scripted(&format!("new 16{script}"))).triangles();
    assert!(triangles("; plan 8,8 8,8 wall") > triangles(""));
    assert_eq!(triangles("; plan 8,8 8,8 wall; wall 8,8 8,8"), triangles("; wall 8,8 8,8"));
}

#[test]
fn worn_and_broken_things_each_have_a_sign_of_their_own() {
    for thing in ["toilet:s:0:0", "door:jail:x:normal", "wall:fence"] {
        let triangles = ["", "/condition:worn", "/condition:broken"].map(|condition| {
            let script = format!("new 16 rules 2; restore 0 8,8 8,8 -/{thing}/-{condition}");
            still(&scripted(&script)).triangles()
        });
        assert!(
            triangles[0] < triangles[1] && triangles[1] < triangles[2],
            "{thing}: {triangles:?}"
        );
    }
}
