//! Ticks, and frames that nothing asked for.

use std::time::Duration;

use eframe::egui::{Key, ViewportId};

use super::player::Player;

/// The ticks that pass in so many frames, so many seconds apart.
fn ticks(player: &mut Player, frames: usize, seconds: f64) -> u64 {
    let before = player.prison().now().0;
    (0..frames).for_each(|_| player.skip(seconds));
    player.prison().now().0 - before
}

fn next_frame_in(player: &Player) -> Duration {
    player.window.output().viewport_output[&ViewportId::ROOT].repaint_delay
}

#[test]
fn a_second_is_twenty_ticks_at_any_frame_rate() {
    let mut player = Player::playing("new 24");
    assert_eq!(ticks(&mut player, 1, 1.0), 20);
    assert_eq!(ticks(&mut player, 64, 1.0 / 64.0), 20);
    player.choose("Speed ×3");
    assert_eq!(ticks(&mut player, 16, 1.0 / 16.0), 60);
}

#[test]
fn time_stands_still_while_paused_or_in_a_menu_and_is_not_made_up() {
    for key in [Key::Space, Key::Escape] {
        let mut player = Player::playing("new 24");
        player.press(key);
        let stopped = player.prison().now().0;
        assert_eq!(ticks(&mut player, 3, 1.0), 0);
        player.press(key);
        assert!((1..=3).contains(&(player.prison().now().0 - stopped)));
    }
}

#[test]
fn a_paused_and_idle_game_asks_for_no_frame() {
    let mut player = Player::playing("new 24; wall 4,4 9,9; fill 5,5 cell");
    player.press(Key::Space);
    player.choose("Wall");
    player.point_at((12, 12));
    player.settle();
    assert_eq!(next_frame_in(&player), Duration::MAX);
}

#[test]
fn a_running_game_in_which_nothing_moves_sleeps_until_its_clock_changes() {
    let mut player = Player::playing("new 24");
    player.settle();
    let minute = player.prison().now().minute();
    player.skip(next_frame_in(&player).as_secs_f64() + 0.001);
    assert_eq!(player.prison().now().minute(), minute + 1);
    assert!(next_frame_in(&player) > Duration::from_millis(900));
}
