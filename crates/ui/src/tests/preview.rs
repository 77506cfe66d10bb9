//! The ghost, its label, and when the core is asked for them.

use eframe::egui::{Key, Modifiers, PointerButton, vec2};

use super::player::Player;
use crate::screen::Screen;

/// How many plans are asked for while the player does something.
fn plans(player: &mut Player, act: impl FnOnce(&mut Player)) -> u64 {
    let before = player.screen().preview.plans;
    act(player);
    player.frames(3);
    player.screen().preview.plans - before
}

/// The ghost's green and red tiles.
fn ghost(player: &Player) -> [u64; 2] {
    let tiles = &player.screen().preview.ghost().unwrap().tiles;
    [true, false].map(|green| {
        tiles.iter().filter(|run| run.1.changes == green).map(|run| run.0.area()).sum()
    })
}

#[test]
fn the_ghost_and_its_label_give_the_size_the_count_and_every_reason() {
    let mut player = Player::playing("new 24; wall 4,8 5,8; place 7,8 toilet");
    player.press(Key::T);
    player.settle();
    player.choose("Wall");
    player.begin_drag((9, 8), (-2, 8));
    assert_eq!(ghost(&player), [7, 3]);
    for line in [
        "12 × 1",
        "7 tiles to build",
        "2 skipped, outside the map",
        "2 skipped, already there",
        "1 skipped, something is in the way",
    ] {
        assert!(player.sees(line), "{line}");
    }
}

#[test]
fn a_plan_is_asked_for_once_for_each_change_of_command_and_for_nothing_else() {
    let mut player = Player::playing("new 24");
    player.choose("Wall");
    player.begin_drag((6, 6), (12, 10));
    let nudged = player.place_of((12, 10)) + vec2(2.0, 1.0);
    assert_eq!(plans(&mut player, |player| player.frames(40)), 0, "time passes");
    assert_eq!(plans(&mut player, |player| player.move_to(nudged)), 0, "within a tile");
    assert_eq!(plans(&mut player, |player| player.press(Key::V)), 0, "full walls");
    assert_eq!(plans(&mut player, |player| player.point_at((13, 10))), 1, "another tile");
    assert_eq!(plans(&mut player, |player| player.hold(Modifiers::SHIFT)), 1, "Shift");
    assert_eq!(plans(&mut player, |player| player.point_at((13, 9))), 0, "the same line");
    assert_eq!(plans(&mut player, |player| player.press(Key::Num2)), 1, "another tool");
    assert_eq!(plans(&mut player, |player| player.hold(Modifiers::NONE)), 0, "Shift on a floor");
    assert_eq!(plans(&mut player, |player| player.press(Key::Num4)), 1, "a door");
    assert_eq!(plans(&mut player, |player| player.press(Key::R)), 1, "a turn");
}

#[test]
fn another_level_is_another_plan() {
    let mut player = Player::playing("new 24");
    player.press(Key::T);
    player.settle();
    player.choose("Wall");
    player.choose("Lay a floor inside");
    player.begin_drag((6, 6), (8, 8));
    assert_eq!(plans(&mut player, |player| player.press(Key::PageUp)), 1);
    assert!(player.sees("8 skipped, no floor"));
}

#[test]
fn a_change_in_the_world_renews_the_plan_only_if_the_plan_read_that_part() {
    let mut player = Player::playing("new 64; door 0,0; door 63,62");
    player.choose("Wall");
    player.drag((12, 12), (18, 12));
    player.drag((50, 40), (54, 40));
    player.choose("Floor");
    player.begin_drag((11, 11), (14, 14));
    assert_eq!(plans(&mut player, |player| player.press_with_ctrl(Key::Z)), 0, "far away");
    assert_eq!(plans(&mut player, |player| player.press_with_ctrl(Key::Z)), 1, "underneath");
    player.has_built("new 64; door 0,0; door 63,62");
}

#[test]
fn a_command_is_sent_on_release_and_applied_in_the_next_frame() {
    let mut player = Player::playing("new 24");
    player.choose("Floor");
    player.begin_drag((6, 6), (8, 8));
    player.frames(5);
    player.button(PointerButton::Primary, false);
    assert!(player.tile((7, 7), 0).floor.is_none());
    player.frames(1);
    assert!(player.tile((7, 7), 0).floor.is_some());
}

#[test]
fn nothing_is_sent_if_no_tile_would_change() {
    let mut player = Player::playing("new 24; floor 4,4 12,12");
    player.choose("Floor");
    player.drag((6, 6), (8, 8));
    assert_eq!(player.screen().revision(), 0);
}

#[test]
fn a_drag_over_a_whole_large_map_is_one_plan_and_a_rectangle_a_row() {
    let mut player = Player::playing("new 256; paint 0,0 0,0 yard; paint 255,255 255,255 yard");
    player.choose("Floor");
    player.begin_drag((255, 0), (255, 0));
    assert_eq!(plans(&mut player, |player| player.point_at((0, 255))), 1);
    assert_eq!(ghost(&player), [256 * 256, 0]);
    assert_eq!(player.screen().preview.ghost().unwrap().tiles.len(), 256);
}
