//! The minimap.

use eframe::egui::{Event, Key, PointerButton, vec2};
use turnkey_grid::Point;

use super::player::Player;

/// The tile in the middle of the window.
fn middle(player: &Player) -> Point {
    let camera = &player.screen().view.camera;
    camera.pick(camera.viewport() / 2.0)
}

#[test]
fn a_click_or_a_drag_moves_the_view_and_builds_nothing() {
    let mut player = Player::paused_in("new 65; wall 2,2 8,8");
    let (map, scale) = (player.control("Minimap"), player.screen().view.camera.scale());
    player.click_at(map.center());
    assert_eq!(middle(&player), Point::new(32, 32));
    player.button(PointerButton::Primary, true);
    // The lowest corner is the south-eastern one, and the view stays on the map.
    player.send(Event::PointerMoved(map.center_bottom() + vec2(0.0, 3.0)));
    player.frames(1);
    assert_eq!(player.screen().view.camera.focus(), glam::Vec2::splat(65.0));
    player.release();
    assert_eq!(player.screen().view.camera.scale(), scale);
    player.has_built("new 65; wall 2,2 8,8");
}

#[test]
fn a_click_on_an_alert_goes_to_its_level() {
    let mut player = Player::paused_in("new 65; floor 32,32,1 34,34,1; paint 32,32,1 34,34,1 cell");
    player.click_at(player.control("Minimap").center());
    player.settle();
    assert_eq!(player.screen().view.level(), 1);
}

#[test]
fn it_paints_only_what_changes() {
    let mut player = Player::playing("new 64; wall 2,2 12,12; spawn guard 8,8");
    let painted = |player: &Player| player.screen().minimap.painted;
    player.frames(20);
    assert_eq!(painted(&player), 16);
    player.press(Key::Num3);
    player.click((7, 7));
    player.frames(3);
    assert_eq!(painted(&player), 17);
}
