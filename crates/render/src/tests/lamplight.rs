//! Lamps, floodlights and darkness.

use std::time::Duration;

use glam::vec3;
use turnkey_grid::Point;
use turnkey_prison::Prison;

use super::people::scripted;
use super::pictures::{colour_at, picture, small_camera};
use crate::{Camera, Light, PrisonView, Scene, floor_height};

/// Two rooms across a chunk's border, of which the western has a lamp, and a floodlight outside.
const WIRED: &str = "new 48 rules 2; wall 10,10 18,18 floor; wall 18,10 26,18 floor; door 14,18; \
    door 22,18; fill 12,12 storage; fill 20,12 storage; place 14,14 lamp; place 14,24 generator; \
    place 30,30 floodlight";
const NIGHT: &str = "tick 16000";

fn camera() -> Camera {
    let mut camera = small_camera(true);
    camera.look_at(Point::new(24, 24));
    camera.set_scale(3.3);
    camera
}

fn scene(prison: &Prison) -> Scene {
    let mut view = PrisonView::new();
    view.update(prison, &camera(), Duration::MAX);
    view.scene(prison, &camera())
}

fn redness(script: &str, spots: [[f32; 2]; 2]) -> [i32; 2] {
    let picture = picture(scene(&scripted(script)));
    spots.map(|[x, y]| colour_at(&picture, &camera(), vec3(x, y, floor_height(0)))[0].into())
}

#[test]
fn the_tiles_that_are_drawn_dark_are_those_that_the_rules_call_dark() {
    let wirings = ["", "; connect 14,14", "; connect 14,14; connect 30,30; place 20,11 window s"];
    for (wiring, time) in wirings.into_iter().flat_map(|it| [(it, "tick 1"), (it, NIGHT)]) {
        let prison = scripted(&format!("{WIRED}{wiring}; {time}"));
        let lamplight = scene(&prison).still.lamplight;
        for (index, point) in prison.site().extent().rect().points().enumerate() {
            let [lamp, flood, dark, _] =
                lamplight.as_ref().map_or([0; 4], |it| it.map.tiles[index]);
            let looks_dark = if time == NIGHT { lamp == 0 && flood == 0 } else { dark > 0 };
            let at = point.on(0);
            if !prison.site().tile(at).divides() {
                assert_eq!(looks_dark, prison.is_dark(at), "{at} after `{wiring}; {time}`");
            }
        }
    }
}

#[test]
fn a_lamp_with_power_lights_its_room_and_not_the_next() {
    let rooms = [[16.5, 14.5], [20.5, 14.5]];
    let [lit, next] = redness(&format!("{WIRED}; connect 14,14; {NIGHT}"), rooms);
    let [unlit, next_unlit] = redness(&format!("{WIRED}; {NIGHT}"), rooms);
    assert!(lit > unlit + 50, "{lit} and {unlit}");
    assert_eq!(next, next_unlit);
}

#[test]
fn without_utilities_rooms_and_yards_are_lit_and_the_field_is_not() {
    let prison = "new 48; floor 0,0 47,47 paving; wall 10,10 18,18; floor 11,11 17,17; paint 26,26 40,40 yard";
    let [room, field] = redness(&format!("{prison}; {NIGHT}"), [[14.5, 14.5], [8.5, 36.5]]);
    let [yard, _] = redness(&format!("{prison}; {NIGHT}"), [[29.5, 29.5]; 2]);
    assert!(room > field + 50 && yard > field + 50, "{room}, {yard} and {field}");
    assert!(scene(&scripted(prison)).still.lamplight.is_none());
}

#[test]
fn lamps_are_fully_on_for_all_of_the_night() {
    assert_eq!([5.9, 7.0, 12.0, 18.0, 20.0, 23.9].map(Light::dusk), [1.0, 0.0, 0.0, 0.0, 1.0, 1.0]);
}

#[test]
fn an_evening_has_a_golden_sun_and_blue_shadows() {
    for hour in [18.5, 19.0, 19.5] {
        let Light { sun, sky, .. } = Light::at_hour(hour);
        assert!(sun.x > sun.y && sun.y > 2.0 * sun.z && sky.z > sky.y && sky.y > sky.x, "{hour}");
    }
}
