//! What the screen says about rooms and doors.

use eframe::egui::{Key, Role, Shape};
use turnkey_prison::Lock;

use super::player::Player;

#[test]
fn an_invalid_room_says_all_that_is_wrong_and_what_is_right() {
    let mut player = Player::playing("new 24; wall 6,6 9,9; fill 7,7 cell; place 7,7 toilet");
    player.click((7, 7));
    player.choose("Cell");
    for line in ["Too small: it has 4 of 6", "No door: put one", "No bed: place one", "A toilet"] {
        assert!(player.sees(line), "{line}");
    }
    player.choose("Add a door");
    assert_eq!(player.highlighted(Role::Tab), ["Door"]);
    player.click((8, 9));
    assert!(!player.sees("No door") && player.sees("A door or stairs"));
}

#[test]
fn a_gap_is_pointed_out_where_it_is_until_it_is_closed() {
    let mut player =
        Player::playing("new 24; wall 6,6 14,12; fill 8,8 storage; demolish 10,12 10,12");
    let (sign, gap) = (player.find_painted("Gap")[0], player.place_of((10, 12)));
    assert!(sign.distance(gap) < 30.0);
    player.choose("Door");
    player.click((10, 12));
    assert!(player.find_painted("Gap").is_empty() && player.sees("1 room ready"));
}

#[test]
fn alerts_are_grouped_and_visit_each_room_across_levels() {
    let storage = "floor 6,6 10,10; wall 6,6 10,10; fill 8,8 storage";
    let mut player = Player::playing(&format!("new 24; {storage}; level 2; {storage}"));
    player.choose("2 rooms to fix");
    for level in [0, 2, 0] {
        player.choose("Storage has no door");
        assert_eq!(player.screen().view.level(), level);
    }
}

#[test]
fn names_of_small_rooms_give_way_when_zoomed_out() {
    let rooms = "wall 4,4 8,8; door 6,8; fill 6,6 storage; paint 12,4 23,23 yard";
    let mut player = Player::playing(&format!("new 24; {rooms}"));
    let names = |player: &Player| ["Storage", "Yard"].map(|name| player.find_painted(name).len());
    assert_eq!(names(&player), [1, 1]);
    player.key(Key::Minus, Key::Minus, true);
    player.frames(8);
    assert_eq!(names(&player), [0, 1]);
}

#[test]
fn a_door_is_locked_from_its_card() {
    let mut player = Player::playing("new 24; door 8,8 jail");
    player.click((8, 8));
    player.choose("Shut");
    assert_eq!(player.tile((8, 8), 0).door().unwrap().lock, Lock::Shut);
}

#[test]
fn the_debug_overlay_describes_the_tile_under_the_cursor() {
    let mut player = Player::playing("new 24; wall 12,8 12,8 fence");
    player.press(Key::F3);
    player.point_at((12, 8));
    player.frames(2);
    assert!(player.sees("TILE 12,8") && player.sees("fence wall") && player.sees("Meshes rebuilt"));
}

#[test]
fn a_rooms_label_fades_while_someone_is_behind_it() {
    let plate = |people: &str| {
        let mut player = Player::paused_in(&format!("new 24; paint 8,8 14,14 yard{people}"));
        player.press(Key::T);
        player.settle();
        let name = player.find_painted("Yard")[0];
        let plates = player.window.output().shapes.iter().filter_map(|it| match &it.shape {
            Shape::Rect(plate) if plate.rect.contains(name) => Some(plate.fill.a()),
            _ => None,
        });
        plates.max().unwrap_or(0)
    };
    assert!(plate("; spawn guard 11,11") < plate("") / 2);
    assert_eq!(plate("; spawn guard 2,2"), plate(""));
}

#[test]
fn the_button_for_a_missing_object_gives_it_its_own_article() {
    let mut player = Player::paused_in("new 24 rules 2; wall 8,8 15,15 floor; fill 11,11 gym");
    player.click((11, 11));
    player.choose("Place some weights");
}
