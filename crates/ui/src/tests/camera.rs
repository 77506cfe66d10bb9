//! The camera, and input as real keyboards and displays give it.

use eframe::egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Role, TouchPhase,
    ViewportId, vec2,
};
use egui_kittest::kittest::Queryable;

use super::player::Player;
use crate::canvas::is_on_scene;

fn wheel(player: &mut Player, lines: f32) {
    player.send(Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, lines),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    });
    player.settle();
}

fn on_level_two() -> Player {
    let mut player = Player::playing("new 24");
    player.choose("Level 2");
    player.settle();
    player
}

#[test]
fn four_turns_give_the_same_view() {
    let mut player = on_level_two();
    let before = player.screen().view.camera.clone();
    for turn in 1..=4 {
        player.press(Key::E);
        player.settle();
        assert_eq!(player.screen().view.camera == before, turn == 4);
    }
}

#[test]
fn zooming_in_and_out_keeps_the_tile_under_an_off_centre_cursor() {
    let mut player = on_level_two();
    let (cursor, far) = (player.place_of((17, 5)), player.place_of((2, 20)));
    player.move_to(cursor);
    wheel(&mut player, 4.0);
    assert!(player.place_of((17, 5)).distance(cursor) < 0.1);
    assert!(player.place_of((2, 20)).distance(far) > 100.0);
    wheel(&mut player, -4.0);
    assert!(player.place_of((17, 5)).distance(cursor) < 0.1);
    assert!(player.place_of((2, 20)).distance(far) < 0.5);
}

#[test]
fn a_click_on_a_tiles_drawn_centre_picks_it_at_any_display_scale_and_from_every_side() {
    let mut player = Player::playing("new 24");
    player.choose("Floor");
    for scale in [1.0, 1.5, 2.0] {
        let display = player.window.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        display.native_pixels_per_point = Some(scale);
        for key in [Key::E, Key::E, Key::E, Key::E, Key::T, Key::T] {
            player.press(key);
            player.settle();
            assert_eq!(player.window.ctx.pixels_per_point(), scale);
            player.click((15, 9));
            assert!(player.tile((15, 9), 0).floor.is_some(), "at {scale} after {key:?}");
            player.press_with_ctrl(Key::Z);
        }
    }
}

#[test]
fn panning_follows_the_places_of_keys_and_undo_their_letters() {
    let mut player = Player::playing("new 64");
    player.choose("Wall");
    player.drag((30, 30), (34, 30));
    let before = player.place_of((32, 32));
    // Where a US keyboard has W and A, a French one has Z and Q.
    player.key(Key::Z, Key::W, true);
    player.key(Key::Q, Key::A, true);
    player.key(Key::Z, Key::W, false);
    player.key(Key::Q, Key::A, false);
    let after = player.place_of((32, 32));
    assert!(after.x > before.x && after.y > before.y);
    assert_eq!(player.screen().view.camera.turn(), 0);

    player.hold(Modifiers::COMMAND);
    player.key(Key::Z, Key::W, true);
    player.frames(2);
    player.has_built("new 64");
    assert_eq!(player.place_of((32, 32)), after);
}

#[test]
fn a_cyrillic_keyboard_pans_too() {
    let mut player = Player::playing("new 64");
    let before = player.place_of((32, 32));
    // A letter that egui has no name for arrives as its place, with its text.
    player.key(Key::D, Key::D, true);
    player.send(Event::Text("в".to_owned()));
    assert!(player.place_of((32, 32)).x < before.x);
}

#[test]
fn typing_in_a_field_pans_nothing_and_takes_no_tool() {
    let mut player = Player::playing("new 64");
    let before = player.screen().view.camera.clone();
    player.press_with_ctrl(Key::S);
    for (key, text) in [(Key::W, "w"), (Key::E, "e"), (Key::Num3, "3")] {
        player.key(key, key, true);
        player.send(Event::Text(text.to_owned()));
    }
    assert_eq!(player.window.get_by_role(Role::TextInput).value().unwrap(), "we3");
    player.choose("Cancel");
    assert_eq!(player.screen().view.camera, before);
    assert_eq!(player.highlighted(Role::Tab), ["Inspect"]);
}

#[test]
fn losing_focus_stops_the_pan_and_builds_nothing() {
    let mut player = Player::playing("new 64");
    player.choose("Floor");
    player.begin_drag((28, 28), (34, 34));
    player.key(Key::D, Key::D, true);
    player.send(Event::WindowFocused(false));
    let stopped = player.screen().view.camera.clone();
    player.send(Event::WindowFocused(true));
    player.release();
    assert_eq!(player.screen().view.camera, stopped);
    assert!(!player.prison().can_undo());
}

#[test]
fn the_middle_button_carries_the_map_along() {
    let mut player = Player::playing("new 64");
    let goal = player.place_of((30, 30)) + vec2(120.0, -45.0);
    player.point_at((30, 30));
    player.button(PointerButton::Middle, true);
    player.move_to(goal);
    player.button(PointerButton::Middle, false);
    player.move_to(goal + vec2(50.0, 0.0));
    assert!(player.place_of((30, 30)).distance(goal) < 0.1);
}

#[test]
fn painting_levels_walls_and_turns_rebuild_no_mesh_and_one_wall_rebuilds_one() {
    let mut player = Player::playing("new 32; floor 0,0 31,31; level 1; floor 4,4 9,9");
    player.settle();
    let before = player.screen().meshes.stats().rebuilt;
    player.choose("Paint room");
    player.drag((10, 10), (20, 20));
    for key in [[Key::PageUp; 3], [Key::PageDown; 3], [Key::V, Key::E, Key::T]].concat() {
        player.press(key);
    }
    player.settle();
    assert_eq!(player.screen().meshes.stats().rebuilt, before);
    player.choose("Wall");
    player.click((12, 12));
    assert_eq!(player.screen().meshes.stats().rebuilt, before + 1);
}

#[test]
fn showing_everything_keeps_the_prison_clear_of_the_panels() {
    let mut player = Player::paused_in("new 48 career; wall 2,2 45,45");
    player.choose("Furniture");
    for key in [Key::E, Key::E, Key::T] {
        player.press(key);
        player.press(Key::Home);
        player.settle();
        let ctx = &player.window.ctx;
        for tile in (2..=45).flat_map(|along| [(along, 2), (along, 45), (2, along), (45, along)]) {
            let place = player.place_of(tile);
            assert!(ctx.content_rect().contains(place) && is_on_scene(ctx, place), "{tile:?}");
        }
        assert!(player.place_of((2, 2)).distance(player.place_of((45, 45))) > 300.0);
    }
}

#[test]
fn going_to_a_room_keeps_its_surroundings_clear_of_its_card() {
    let mut player = Player::paused_in("new 64; paint 20,20 42,42 canteen");
    player.choose("Furniture");
    player.choose("1 room to fix");
    player.choose_with("Canteen");
    player.settle();
    for corner in [(20, 20), (20, 42), (42, 20), (42, 42)] {
        assert!(is_on_scene(&player.window.ctx, player.place_of(corner)), "{corner:?}");
    }
}
