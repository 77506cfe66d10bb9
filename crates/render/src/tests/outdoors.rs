//! Roofs, windows, the land around the map, and what comes by road.

use std::time::Duration;

use glam::{Vec2, Vec3, vec2, vec3};
use turnkey_grid::Point;
use turnkey_prison::{Prison, Role, Tick};

use super::people::scripted;
use super::pictures::{colour_at, picture, small_camera};
use crate::{Camera, PrisonView};

const HOUSE: &str = "new 32; wall 10,10 21,21; floor 11,11 20,20 wood";
const INTAKE: &str = "new 48 career; paint 20,20 23,23 deliveries; intake 3 low";

fn from_above(level: i32) -> Camera {
    let mut camera = small_camera(true);
    camera.look_at(Point::new(16, 16));
    camera.set_scale(3.0);
    camera.set_level(level);
    camera.settle();
    camera
}

fn colour(script: &str, (level, shows_roofs): (i32, bool), spot: Vec3) -> [u8; 3] {
    let (prison, camera, mut view) = (scripted(script), from_above(level), PrisonView::new());
    view.set_roofs(shows_roofs);
    view.update(&prison, &camera, Duration::MAX);
    colour_at(&picture(view.scene(&prison, &camera)), &camera, spot)
}

/// Whether the house's wooden floor shows.
fn sees_inside(script: &str, view: (i32, bool)) -> bool {
    let [red, _, blue] = colour(script, view, vec3(15.5, 15.5, 0.0)).map(i32::from);
    red > blue + 30
}

#[test]
fn a_building_has_a_roof_only_from_a_higher_level_and_only_when_asked() {
    let views = [(0, true), (1, true), (2, true), (1, false)];
    assert_eq!(views.map(|view| sees_inside(HOUSE, view)), [true, false, false, true]);
}

#[test]
fn walls_with_a_gap_have_no_roof_and_neither_has_a_yard() {
    assert!(sees_inside(&format!("{HOUSE}; demolish 21,17 21,17"), (1, true)));
    assert!(sees_inside(&format!("{HOUSE}; paint 11,11 20,20 yard"), (1, true)));
    assert!(!sees_inside(&format!("{HOUSE}; door 21,17"), (1, true)));
}

#[test]
fn a_hall_of_two_storeys_is_open_from_its_gallery_and_roofed_above_that() {
    let sides = ["10,10,1 21,10,1", "10,21,1 21,21,1", "10,10,1 10,21,1", "21,10,1 21,21,1"];
    let upper = sides.map(|it| format!("; floor {it}; wall {it}")).concat();
    let hall = format!("{HOUSE}{upper}");
    assert_eq!([1, 2].map(|level| sees_inside(&hall, (level, true))), [true, false]);
}

#[test]
fn the_cameras_level_has_windows_for_show_only_if_the_rules_have_none() {
    let has_cladding = |script: &str| {
        let (prison, mut view) = (scripted(script), PrisonView::new());
        view.update(&prison, &from_above(0), Duration::MAX);
        !view.scene(&prison, &from_above(0)).still.scenery.cladding.is_empty()
    };
    assert!(has_cladding(HOUSE));
    assert!(!has_cladding(&HOUSE.replace("new 32", "new 32 rules 2")));
}

#[test]
fn windows_are_left_out_from_afar_and_come_back() {
    let (prison, mut view, mut camera) = (scripted(HOUSE), PrisonView::new(), from_above(0));
    let has_cladding = [2.0, 3.0, 2.0].map(|scale| {
        camera.set_scale(scale);
        view.update(&prison, &camera, Duration::MAX);
        !view.scene(&prison, &camera).still.scenery.cladding.is_empty()
    });
    assert_eq!(has_cladding, [false, true, false]);
}

#[test]
fn the_land_carries_on_what_the_maps_edge_is_made_of() {
    let west = |floors: &str, y| {
        colour(&format!("new 32{floors}"), (0, true), vec3(-2.5, y, 0.0)).map(i32::from)
    };
    let [meadow, sea, desert] = ["", "; floor 0,0 31,31 water", "; floor 0,0 31,31 sand"];
    assert!(matches!(west(meadow, 16.0), [r, g, b] if g > r && g > b + 30));
    assert!(matches!(west(sea, 16.0), [r, g, b] if b > g && g > r));
    assert!(matches!(west(desert, 16.0), [r, g, b] if r > g && g > b));
    let highway = format!("{desert}; floor 0,14 31,19 road");
    assert!(west(&highway, 15.0)[0] < 120 && west(&highway, 8.0)[0] > 160);
}

/// Where a vehicle is at each of the next ticks.
fn journey(prison: &mut Prison, name: &str, ticks: u64) -> Vec<Option<Vec2>> {
    let mut view = PrisonView::new();
    let step = |_| {
        view.update(prison, &from_above(0), Duration::MAX);
        let spot = view.vehicles(prison).find(|(it, ..)| *it == name).map(|(_, spot, _)| spot);
        prison.tick();
        spot
    };
    (0..ticks).map(step).collect()
}

#[test]
fn the_bus_drives_to_the_deliveries_area_when_prisoners_come_and_not_once_the_prison_is_full() {
    let (mut prison, mut unwatched) = (scripted(INTAKE), scripted(INTAKE));
    let (stop, spots) = (Tick::HOUR as usize / 2, journey(&mut prison, "bus", 2 * Tick::HOUR));
    assert_eq!(prison.headcount(Role::Prisoner), 3);
    assert_eq!(spots[stop], Some(vec2(22.0, 29.0)));
    let about: Vec<_> = spots.iter().flatten().collect();
    assert_eq!(about.len() as u64, 22 * Tick::MINUTE);
    assert!(about[0].x < -100.0 && about[about.len() - 1].x > 150.0);
    assert!(about.windows(2).all(|it| it[0].distance(*it[1]) < 3.5));
    (0..2 * Tick::HOUR).for_each(|_| unwatched.tick());
    assert_eq!(prison.hash(), unwatched.hash());
}

#[test]
fn the_bus_stops_short_of_a_fence_and_takes_the_maps_own_road() {
    let stop = |more: &str| {
        let mut prison = scripted(&format!("{INTAKE}; {more}; tick {}", Tick::HOUR / 2));
        journey(&mut prison, "bus", 1)[0]
    };
    assert_eq!(stop("wall 10,10 34,34 fence"), Some(vec2(22.0, 40.0)));
    assert_eq!(stop("floor 0,26 47,29 road"), Some(vec2(22.0, 27.0)));
}

#[test]
fn the_lorry_comes_before_a_meal_if_there_is_a_cook() {
    let kitchen = "new 32; wall 4,4 12,12; door 8,12; fill 6,6 kitchen; place 5,5 cooker; \
        place 9,5 fridge; regime 0-24 free; regime 10-11 eat";
    let hours_with_lorry = |script: &str| {
        let spots = journey(&mut scripted(script), "lorry", 3 * Tick::HOUR);
        spots
            .chunks(Tick::HOUR as usize)
            .map(|it| it.iter().any(Option::is_some))
            .collect::<Vec<_>>()
    };
    assert_eq!(hours_with_lorry(&format!("{kitchen}; spawn cook 8,8")), [false, true, false]);
    assert_eq!(hours_with_lorry(kitchen), [false; 3]);
}
