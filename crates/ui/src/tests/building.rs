//! The tools.

use eframe::egui::{Event, Key, Modifiers, PointerButton, Role, vec2};
use egui_kittest::Harness;
use turnkey_prison::Axis;

use super::player::{Player, scripted};
use crate::prison::Tool;

#[test]
fn a_prison_of_two_levels_is_built_by_the_pointer_alone() {
    let mut player = Player::at_title();
    for button in ["New prison", "64", "Start building", "Floor", "Wood"] {
        player.choose(button);
    }
    player.drag((26, 26), (34, 31));
    player.choose("Wall");
    player.drag((34, 31), (26, 26));
    player.drag((30, 26), (30, 31));
    player.choose("Door");
    player.choose("Jail door");
    player.click((28, 31));
    player.click((32, 31));
    player.choose("Stairs");
    player.click((32, 28));
    player.choose("Fill room");
    player.click((28, 28));
    player.choose("Inspect");
    player.click((28, 28));
    player.choose("Place a bed");
    player.click((27, 27));
    player.choose("Place a toilet");
    player.click((29, 27));

    player.choose("Level 1");
    player.settle();
    player.choose("Floor");
    player.drag((26, 26), (34, 31));
    player.choose("Wall");
    player.choose("Plaster");
    player.drag((26, 26), (34, 31));
    player.choose("Paint room");
    player.choose("Food");
    player.choose("Storage");
    player.drag((27, 27), (33, 30));

    player.has_built(
        "new 64; floor 26,26 34,31 wood; wall 26,26 34,31; wall 30,26 30,31; door 28,31 jail; \
         door 32,31 jail; stairs 32,28; fill 28,28 cell; place 27,27 bed; place 29,27 toilet; \
         level 1; floor 26,26 34,31 wood; wall 26,26 34,31 plaster; paint 27,27 33,30 storage",
    );
    assert!(player.sees("2 rooms ready"));
}

#[test]
fn shift_makes_a_wall_straight() {
    let mut player = Player::playing("new 24");
    player.choose("Wall");
    player.hold(Modifiers::SHIFT);
    player.drag((6, 6), (14, 8));
    player.drag((6, 10), (8, 15));
    player.has_built("new 24; wall 6,6 14,6; wall 6,10 6,15");
}

#[test]
fn a_door_follows_its_wall_unless_it_is_turned() {
    let mut player = Player::playing("new 24; wall 8,4 8,16");
    player.choose("Door");
    player.press(Key::R);
    player.click((8, 6));
    player.click((8, 10));
    let axis = |y| player.tile((8, y), 0).door().unwrap().axis;
    assert_eq!([axis(6), axis(10)], [Axis::X, Axis::Y]);
}

#[test]
fn a_click_on_the_top_of_a_wall_means_that_wall_and_not_the_floor_behind() {
    let mut player = Player::playing("new 24; wall 4,8 16,8");
    player.choose("Door");
    let top = player.screen().view.camera.project(glam::vec3(10.5, 8.5, 1.0));
    player.click_at(crate::canvas::to_screen(top));
    player.has_built("new 24; wall 4,8 16,8; door 10,8");
}

#[test]
fn dragged_furniture_is_turned_repeated_and_undone_as_one() {
    let mut player = Player::playing("new 24");
    player.choose("Furniture");
    player.press(Key::R);
    player.drag((8, 8), (8, 10));
    player.has_built("new 24; place 8,8 bed w; place 8,9 bed w; place 8,10 bed w");
    player.choose("Undo");
    player.has_built("new 24");
    player.press_with_ctrl(Key::Y);
    player.has_built("new 24; place 8,8 bed w; place 8,9 bed w; place 8,10 bed w");
}

#[test]
fn demolishing_keeps_floors_unless_told_and_erasing_keeps_everything_else() {
    let start = "new 24; floor 4,4 16,9; wall 4,4 16,9; fill 6,6 storage";
    let mut player = Player::playing(start);
    player.choose("Demolish");
    player.drag((4, 4), (6, 4));
    player.choose("Floors too");
    player.drag((14, 4), (16, 4));
    player.choose("Erase room");
    player.drag((5, 5), (7, 7));
    player.has_built(&format!("{start}; demolish 4,4 6,4; demolish 14,4 16,4 all; erase 5,5 7,7"));
}

#[test]
fn exactly_one_tool_is_highlighted_however_it_was_chosen() {
    let mut player = Player::playing("new 24; door 8,8");
    for tool in Tool::all(player.prison().rules()) {
        player.choose(tool.action().name);
        assert_eq!(player.highlighted(Role::Tab), [tool.action().name]);
    }
    player.press(Key::Num3);
    assert_eq!(player.highlighted(Role::Tab), ["Wall"]);
    player.point_at((8, 8));
    player.press(Key::C);
    assert_eq!(player.highlighted(Role::Tab), ["Door"]);
    player.right_click();
    assert_eq!(player.highlighted(Role::Tab), ["Inspect"]);
}

#[test]
fn a_right_click_or_escape_cancels_a_drag_and_nothing_else() {
    for cancel in [Player::right_click, |player: &mut Player| player.press(Key::Escape)] {
        let mut player = Player::playing("new 24");
        player.choose("Floor");
        player.begin_drag((6, 6), (12, 12));
        cancel(&mut player);
        player.release();
        assert!(!player.prison().can_undo() && !player.sees("Paused"));
        assert_eq!(player.highlighted(Role::Tab), ["Floor"]);
    }
}

#[test]
fn a_click_on_a_panel_builds_nothing_behind_it() {
    let mut player = Player::playing("new 256");
    player.choose("Floor");
    player.choose("Marble");
    player.click_at([640.0, 14.0].into());
    assert!(!player.prison().can_undo());
}

#[test]
fn a_whole_drag_within_one_slow_frame_is_built_as_dragged() {
    let mut player = Player::playing("new 24");
    player.choose("Floor");
    for (tile, pressed) in [((6, 6), true), ((9, 12), false)] {
        let (pos, button) = (player.place_of(tile), PointerButton::Primary);
        let click = Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        let onward = Event::PointerMoved(pos + vec2(90.0, 0.0));
        player.window.input_mut().events.extend([click, onward]);
    }
    player.frames(3);
    player.has_built("new 24; floor 6,6 9,12");
}

#[test]
fn water_is_drawn_on_the_tile_that_was_clicked() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::launch(Harness::builder().wgpu(), home, Some(scripted("new 24")));
    let spot = player.place_of((16, 8));
    let is_blue = |player: &mut Player| {
        let [_, green, blue, _] = player.window.render().unwrap()[(spot.x as u32, spot.y as u32)].0;
        blue > green
    };
    assert!(!is_blue(&mut player));
    player.choose("Floor");
    player.choose("Water");
    player.click((16, 8));
    player.choose("Inspect");
    assert!(is_blue(&mut player));
}

#[test]
fn escape_drops_the_tool_before_it_closes_a_card_or_opens_the_menu() {
    let mut player = Player::playing("new 24; wall 6,6 12,12; fill 9,9 kitchen");
    player.click((9, 9));
    player.choose("Add a door");
    player.press(Key::Escape);
    assert_eq!(player.highlighted(Role::Tab), ["Inspect"]);
    assert!(player.sees("No door: put one") && !player.sees("Paused"));
    player.press(Key::Escape);
    player.press(Key::Escape);
    assert!(player.sees("Paused"));
}
