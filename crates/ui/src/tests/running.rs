//! The timetable, alerts, overlays and orders.

use eframe::egui::{Key, PointerButton, vec2};
use egui_kittest::kittest::Queryable;
use turnkey_grid::Point;
use turnkey_prison::Activity;

use super::player::{At, Player};

/// The line of the overlay's legend that a tile of the ground is shown as.
pub(super) fn shown_as(player: &Player, (x, y): At) -> Option<usize> {
    let runs = &player.screen().overlay.survey(0)?.runs;
    runs.iter().find(|(run, _)| run.contains(Point::new(x, y))).map(|(_, line)| *line)
}

#[test]
fn a_drag_over_the_timetable_paints_its_hours_in_either_direction() {
    let mut player = Player::paused_in("new 24");
    player.choose("Timetable");
    player.choose("Lock-up");
    let strip = player.window.get_by_label("Hours").rect();
    let hour = |hour: f32| strip.left_center() + vec2((hour + 0.5) * strip.width() / 24.0, 0.0);
    player.move_to(hour(10.0));
    player.button(PointerButton::Primary, true);
    player.move_to(hour(8.0));
    player.release();
    player.click_at(hour(23.0));
    let hours = player.prison().regime().hours();
    let locked: Vec<_> = (0..24).filter(|hour| hours[*hour] == Activity::Lockup).collect();
    assert_eq!(locked, [8, 9, 10, 21, 23]);
    assert!(player.sees("08:00, Lock-up"));
}

#[test]
fn undo_takes_back_a_stroke_of_the_timetable_before_the_wall_that_came_earlier() {
    let mut player = Player::paused_in("new 24");
    player.choose("Wall");
    player.drag((14, 14), (17, 17));
    player.choose("Timetable");
    player.choose("Lock-up");
    let state = |player: &Player| (*player.prison().regime().hours(), player.prison().can_undo());
    let before = state(&player);
    player.click_at(player.window.get_by_label("Hours").rect().center());
    let after = state(&player);
    assert_ne!(after, before);
    let steps = [(Key::Z, before), (Key::Y, after), (Key::Z, before), (Key::Z, (before.0, false))];
    for (key, expected) in steps {
        player.press_with_ctrl(key);
        assert_eq!(state(&player), expected);
    }
}

#[test]
fn the_sample_prison_is_nothing_to_save_until_the_player_gives_an_order() {
    let mut player = Player::at_title();
    player.choose("Sample prison");
    player.skip(0.2);
    let is_unsaved = |player: &Player| player.window.state().session().unwrap().is_unsaved();
    assert!(player.prison().now().0 > 0 && !is_unsaved(&player));
    player.choose("Timetable");
    player.click_at(player.window.get_by_label("Hours").rect().center());
    assert!(is_unsaved(&player));
}

#[test]
fn an_alert_gives_the_cause_and_goes_to_it_on_another_level() {
    let cell = "level 1; floor 4,4 20,20; wall 6,6 12,12; door 12,9 staff";
    let mut player =
        Player::paused_in(&format!("new 24; {cell}; spawn prisoner 9,9 2; send all 18,9"));
    player.choose_with(" alerts");
    player.choose_with("2 people are stuck: no route: the staff door at 12,9");
    assert_eq!(player.screen().view.level(), 1);
    assert!(player.place_of((12, 9)).distance(player.window.ctx.content_rect().center()) < 150.0);
    assert!(player.sees("Staff door") && player.sees("Shut"));
}

#[test]
fn everyone_is_looked_at_about_once_a_second() {
    let mut player = Player::playing("new 24; spawn prisoner 12,12 5");
    let before = player.screen().reports();
    player.frames(60);
    assert!((2..=3).contains(&(player.screen().reports() - before)));
}

#[test]
fn the_security_overlay_shows_the_way_out_until_it_is_closed() {
    let room = "wall 6,6 12,12; door 12,9 plain; fill 9,9 storage";
    let mut player = Player::paused_in(&format!("new 24; {room}"));
    player.choose("Overlays");
    let way_out = |player: &Player| player.screen().overlay.survey(0).unwrap().way_out.clone();
    assert!(way_out(&player).iter().any(|step| step.point() == Point::new(12, 9)));
    assert_eq!(shown_as(&player, (9, 9)), Some(1));
    player.choose("Door");
    player.choose("Jail door");
    player.click((12, 9));
    assert_eq!((shown_as(&player, (9, 9)), way_out(&player)), (Some(0), vec![]));
}

#[test]
fn the_access_overlay_follows_the_chosen_spot_and_role() {
    let mut player = Player::paused_in("new 24; wall 6,6 12,12; door 12,9 staff");
    player.choose("Overlays");
    player.choose("Access");
    player.click((9, 9));
    assert_eq!([(8, 8), (14, 9)].map(|tile| shown_as(&player, tile)), [Some(0), Some(0)]);
    player.choose("Medium");
    assert_eq!([(8, 8), (14, 9)].map(|tile| shown_as(&player, tile)), [Some(0), Some(1)]);
}

#[test]
fn the_traffic_overlay_shows_where_people_walked() {
    let walk = "floor 2,9 20,9; spawn guard 2,9; send 1 20,9; tick 200; send 1 2,9; tick 200";
    let mut player = Player::paused_in(&format!("new 24; {walk}"));
    player.press(Key::O);
    player.choose("Traffic");
    assert_eq!([(10, 9), (10, 11)].map(|tile| shown_as(&player, tile)), [Some(0), None]);
}

#[test]
fn the_danger_page_lists_factors_and_orders_a_lockdown() {
    let mut player = Player::paused_in("new 24; wall 4,4 20,20; spawn prisoner 12,12 4; tick 2500");
    player.choose("Prisoners");
    assert!(player.sees("Plot of needs"));
    player.choose("Danger");
    assert!(player.sees("Too few guards +") && player.sees("Plot of danger"));
    player.choose("Lockdown");
    assert!(player.prison().is_locked_down() && player.sees("End lockdown"));
}

#[test]
fn time_that_passes_in_a_living_prison_is_unsaved_work() {
    let is_unsaved = |script| {
        let mut player = Player::playing(script);
        player.skip(1.0);
        player.window.state().session().unwrap().is_unsaved()
    };
    assert!(is_unsaved("new 24; spawn guard 5,5") && !is_unsaved("new 24"));
}
