//! Posts, patrols and what guards see.

use eframe::egui::{Key, Role};
use turnkey_grid::Pos;

use super::player::Player;
use super::running::shown_as;

const YARD: &str =
    "new 24 rules 2; wall 6,6 12,12; door 12,9 staff; wall 15,6 18,9; spawn guard 9,9 2";

fn beats(player: &Player) -> Vec<(usize, u32)> {
    player.prison().beats().iter().map(|it| (it.beat.stops.len(), it.beat.guards)).collect()
}

#[test]
fn a_post_is_previewed_set_shown_with_its_staffing_and_ended() {
    let mut player = Player::paused_in(YARD);
    player.press(Key::U);
    player.choose("More guards");
    player.choose("More guards");
    player.point_at((8, 8));
    player.frames(2);
    assert!(player.sees("tiles in sight") && player.sees("2 guards free: hire 1 more"));
    player.click((8, 8));
    assert_eq!(player.prison().beats()[0].beat.stops, [Pos::new(8, 8, 0)]);
    assert!(player.sees("1 guard short"));
    player.press(Key::Space);
    player.wait_until(|player| !player.find_painted("Post 2/3").is_empty());
    player.choose("End");
    player.click((11, 11));
    assert_eq!(beats(&player), []);
}

#[test]
fn a_patrol_is_finished_at_its_first_or_last_stop_or_by_enter() {
    let mut player = Player::paused_in(YARD);
    player.choose("Guards");
    player.choose("Patrol");
    [(8, 8), (14, 12), (14, 16), (8, 8), (9, 9), (10, 10), (10, 10)]
        .into_iter()
        .for_each(|at| player.click(at));
    [(14, 8), (14, 10), (16, 12)].into_iter().for_each(|at| player.click(at));
    player.right_click();
    player.press(Key::Enter);
    assert_eq!(beats(&player), [(3, 1), (2, 1), (2, 1)]);
    player.choose("End");
    player.click((14, 15));
    assert_eq!(beats(&player), [(2, 1), (2, 1)]);
}

#[test]
fn a_leg_with_no_route_is_named_and_escape_drops_the_stops() {
    let mut player = Player::paused_in(YARD);
    player.choose("Guards");
    player.choose("Patrol");
    player.click((14, 12));
    player.point_at((16, 7));
    player.frames(2);
    assert!(player.sees("No route from stop 1 to stop 2"));
    player.press(Key::Escape);
    assert!(player.sees("Start a patrol here") && beats(&player).is_empty());
}

#[test]
fn the_sight_overlay_ends_at_walls() {
    let mut player = Player::paused_in(YARD);
    player.press(Key::O);
    player.choose("Sight");
    assert_eq!([(8, 8), (9, 4), (6, 6)].map(|at| shown_as(&player, at)), [Some(0), Some(1), None]);
}

#[test]
fn the_alert_about_an_empty_post_hands_over_the_guards_tool() {
    let mut player = Player::paused_in("new 24 rules 2; post 12,12 2; tick 100");
    player.choose_with("post");
    assert_eq!(player.highlighted(Role::Tab), ["Guards"]);
}
