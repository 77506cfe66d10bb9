//! A frame's work follows what is in view, and not the size of the prison.

use std::time::Duration;

use turnkey_grid::{Point, Rect};
use turnkey_prison::{Area, Build, Prison};

use super::people::{camera, scripted};
use super::pictures::{picture, small_camera};
use crate::{Camera, Census, PrisonView};

fn seen(prison: &Prison, camera: &Camera) -> PrisonView {
    let mut view = PrisonView::new();
    view.set_census(Census::of(prison));
    view.update(prison, camera, Duration::MAX);
    view
}

fn figures_and_dots(view: &PrisonView) -> [usize; 2] {
    [view.stats().figures, view.stats().dots]
}

#[test]
fn only_the_people_in_view_are_drawn_and_from_afar_as_dots() {
    let prison = scripted("new 128; spawn guard 8,8 5; spawn prisoner 70,70 2000");
    let at_scale = |scale| {
        let mut camera = camera();
        camera.set_scale(scale);
        figures_and_dots(&seen(&prison, &camera))
    };
    assert_eq!([60.0, 9.0, 5.0, 2.0].map(at_scale), [[5, 0], [5, 0], [0, 2005], [0, 2005]]);
}

#[test]
fn frames_between_two_ticks_gather_nothing_and_a_tick_gathers_only_people() {
    let mut prison = scripted("new 32; wall 2,2 12,12; spawn guard 8,8; send 1 4,4");
    let mut view = seen(&prison, &camera());
    let mut gathered = |prison: &Prison, has_ticked: bool| {
        if has_ticked {
            view.set_census(Census::of(prison));
        }
        view.set_tick_fraction(0.5);
        view.update(prison, &camera(), Duration::MAX);
        (view.stats().sceneries, view.stats().throngs)
    };
    assert_eq!(gathered(&prison, false), (1, 1));
    prison.tick();
    assert_eq!(gathered(&prison, true), (1, 2));
}

#[test]
fn what_lies_under_a_floor_is_left_out_unless_an_opening_is_near() {
    let house = "new 48; wall 1,1 30,30; floor 1,1,1 30,30,1";
    let mut camera = camera();
    camera.set_level(1);
    camera.look_at(Point::new(16, 16));
    camera.set_scale(20.0);
    camera.settle();
    let triangles = |script: String| {
        let prison = scripted(&script);
        seen(&prison, &camera).scene(&prison, &camera).triangles()
    };
    let shows = |opening: &str, thing: &str| {
        triangles(format!("{house}{opening}; {thing}")) > triangles(format!("{house}{opening}"))
    };
    for thing in ["spawn guard 16,3", "place 16,3 bed", "wall 17,3 17,3"] {
        let openings = ["", "; door 15,1", "; stairs 13,5", "; stairs 13,15"];
        assert_eq!(openings.map(|it| shows(it, thing)), [false, true, true, false], "{thing}");
    }
}

#[test]
fn someone_who_climbs_to_a_landing_with_further_stairs_is_drawn_all_the_way() {
    let mut prison = scripted(
        "new 48 levels 3; wall 1,1 30,30; floor 1,1,1 30,30,1; stairs 16,16; stairs 16,16,1; \
         spawn guard 16,17; send 1 16,16,1",
    );
    let mut camera = camera();
    camera.set_level(1);
    camera.look_at(Point::new(16, 16));
    camera.settle();
    for _ in 0..100 {
        prison.tick();
        assert_eq!(figures_and_dots(&seen(&prison, &camera)), [1, 0], "{:?}", prison.now());
    }
    assert_eq!(prison.people().next().unwrap().at().z, 1);
}

#[test]
fn leaving_out_what_is_hidden_changes_no_pixel_from_any_side() {
    let prison = scripted(
        "new 32; floor 4,4 27,27; wall 4,4 27,27; wall 12,12 19,19; demolish 10,4 20,4; \
         demolish 27,10 27,20; place 14,8 table; place 23,12 bed; place 14,14 bed; door 8,27 jail; \
         floor 4,4,1 27,27,1; stairs 9,20",
    );
    for turn in 0..4 {
        let mut camera = small_camera(false);
        camera.set_level(1);
        camera.turn_by(turn);
        camera.fit(prison.site().extent().rect());
        let culled = seen(&prison, &camera).scene(&prison, &camera);
        let whole = PrisonView::seeing_through_floors(&prison, &camera).scene(&prison, &camera);
        assert!(culled.triangles() < whole.triangles());
        assert!(picture(culled) == picture(whole), "turn {turn}");
    }
}

#[test]
fn a_change_of_level_is_spread_over_frames_and_ends_in_the_same_picture() {
    let floors = "floor 0,0 255,255; floor 0,0,1 255,255,1 wood; paint 0,0,1 255,255,1 yard";
    let prison = scripted(&format!("new 256 levels 2; {floors}"));
    let mut camera = small_camera(false);
    camera.fit(prison.site().extent().rect());
    let mut view = seen(&prison, &camera);
    let first = view.stats();
    camera.set_level(1);
    camera.settle();
    let (mut frames, mut is_behind) = (Vec::new(), true);
    while is_behind {
        let before = view.stats();
        is_behind = view.update(&prison, &camera, Duration::from_millis(4));
        frames.push([view.stats().joined - before.joined, view.stats().dressed - before.dressed]);
    }
    // The yard's tint takes half of the budget until it is painted.
    assert_eq!(frames[..6], [[5, 17], [5, 20], [5, 20], [5, 20], [5, 20], [5, 20]]);
    assert_eq!(frames[6..], [[8, 32], [10, 40], [10, 40], [6, 27]]);
    assert_eq!(view.stats().rebuilt, first.rebuilt);
    let whole = seen(&prison, &camera).scene(&prison, &camera);
    assert!(picture(view.scene(&prison, &camera)) == picture(whole));
}

#[test]
fn an_edit_joins_one_cluster_and_dresses_only_the_stacks_around_it() {
    let mut prison = scripted("new 128; floor 0,0 127,127");
    let mut camera = small_camera(false);
    camera.fit(prison.site().extent().rect());
    let mut view = seen(&prison, &camera);
    let (before, area) = (view.stats(), Area::new(Rect::at(Point::new(70, 70)), 0));
    prison.execute(Build::Wall { area, material: Default::default() }.into()).unwrap();
    assert!(!view.update(&prison, &camera, Duration::ZERO));
    assert_eq!(
        [view.stats().joined - before.joined, view.stats().dressed - before.dressed],
        [1, 9]
    );
}
