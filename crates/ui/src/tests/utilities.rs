//! Cables, pipes, the Connect tool, and the overlays and cards that explain supply.

use eframe::egui::{Key, Role};
use glam::vec3;
use turnkey_grid::{Point, Pos};
use turnkey_prison::Utility;

use super::player::Player;
use crate::canvas::to_screen;

/// A kitchen, and a generator whose cable stops short of it.
pub(super) const KITCHEN: &str = "new 32 rules 2 without support events; wall 16,8 23,15 floor; door 19,15; \
    fill 18,12 kitchen; place 18,10 cooker; place 21,10 fridge; place 6,10 generator; cable 7,10 11,10";

fn lacking(player: &Player, utility: Utility) -> usize {
    player.prison().site().lacking(utility).count()
}

/// The number of tiles on a level that the overlay gives one line of its legend.
fn marked(player: &Player, line: usize) -> u64 {
    let runs = &player.screen().overlay.survey(0).expect("an overlay").runs;
    runs.iter().filter(|(_, it)| *it == line).map(|(run, _)| run.area()).sum()
}

#[test]
fn a_cable_and_a_pipe_are_dragged_straight_taken_up_and_undone() {
    let field = "new 24 rules 2";
    let mut player = Player::paused_in(field);
    player.choose("Connect");
    player.choose("Cable");
    player.begin_drag((8, 8), (14, 9));
    assert!(player.sees("7 tiles to lay"));
    player.release();
    player.press(Key::Z);
    player.drag((10, 6), (10, 12));
    let laid = format!("{field}; cable 8,8 14,8; pipe 10,6 10,12");
    player.has_built(&laid);
    player.choose("Demolish");
    player.choose("Only pipes");
    player.drag((9, 7), (11, 9));
    player.has_built(&format!("{laid}; demolish 9,7 11,9 pipe"));
    player.press_with_ctrl(Key::Z);
    player.has_built(&laid);
}

#[test]
fn connect_previews_its_run_lays_it_in_one_click_and_is_undone_in_one_step() {
    let mut player = Player::paused_in(KITCHEN);
    player.choose("Connect");
    player.point_at((18, 13));
    player.frames(2);
    assert!(player.sees("5 tiles of cable") && player.screen().unsupplied_in_view().count() == 2);
    player.click((18, 13));
    player.has_built(&format!("{KITCHEN}; connect 18,13"));
    assert_eq!(player.screen().unsupplied_in_view().count(), 0);
    player.press_with_ctrl(Key::Z);
    player.has_built(KITCHEN);
}

#[test]
fn connect_says_what_it_lacks_and_hands_over_a_pump() {
    let mut player = Player::paused_in(&format!("{KITCHEN}; place 17,14 sink"));
    player.choose("Connect");
    player.point_at((18, 13));
    player.frames(2);
    assert!(player.sees("No pump within reach"));
    player.choose("Pump");
    assert_eq!(player.highlighted(Role::Tab), ["Furniture"]);
    assert!(player.highlighted(Role::RadioButton).contains(&"Pump".to_owned()));
}

#[test]
fn an_objects_card_says_where_the_cable_ends_leads_there_and_connects_it() {
    let mut player = Player::paused_in(KITCHEN);
    player.click((18, 10));
    player.choose_with("No power: the cooker has no power: the cable ends at 11,10");
    player.settle();
    assert!(player.reads("Here: 11,10") && player.reads("Power 0/100"));
    player.choose("Connect it");
    player.frames(2);
    assert!(lacking(&player, Utility::Power) == 0 && player.sees("Has power, and draws 8 units"));
}

#[test]
fn an_alert_leads_to_the_end_of_the_cable_and_connects_its_object_in_one_click() {
    let mut player = Player::paused_in(KITCHEN);
    player.choose_with("2 objects are without power");
    player.settle();
    assert!(player.reads("Here: 11,10") && player.highlighted(Role::Tab) == ["Connect"]);
    player.choose("Connect it");
    assert!(lacking(&player, Utility::Power) == 0 && !player.reads("Here: 11,10"));
}

#[test]
fn a_rooms_card_counts_what_goes_without_and_gives_its_sector() {
    let mut player = Player::paused_in(&format!("{KITCHEN}; sector 18,13 staff"));
    player.click((18, 13));
    assert!(player.sees("No power for 2 objects") && player.sees("Sector Staff only"));
    player.choose("Connect it");
    assert_eq!(lacking(&player, Utility::Power), 0);
}

#[test]
fn the_power_overlay_gives_each_network_its_load_and_marks_what_an_overload_sheds() {
    let presses = "wall 4,18 29,23 floor; place 5,19 press to 26,19; place 5,21 press to 13,21; cable 7,10 7,18";
    let mut player = Player::paused_in(&format!("{KITCHEN}; {presses}; cable 13,12 16,12"));
    player.choose("Overlays");
    player.choose("Power");
    assert!(player.reads("Overloaded 132/100") && player.reads("No power: 11 asked"));
    let [supplied, without, sources] = [0, 1, 2].map(|line| marked(&player, line));
    assert_eq!([supplied, without, sources], [8 * 3, 3 * 3 + 4, 4]);
    assert!(player.sees("5 objects without power"));
}

#[test]
fn the_sight_overlay_shows_the_dark_until_a_lamp_is_lit() {
    const DARK: usize = 3;
    let mut player = Player::paused_in(&format!("{KITCHEN}; connect 18,13"));
    player.choose("Overlays");
    player.choose("Sight");
    assert!(marked(&player, DARK) > 20 && player.sees("Dark"));
    player.choose("Furniture");
    player.choose("Utilities");
    player.choose("Lamp");
    player.click((19, 11));
    assert_eq!(marked(&player, DARK), 0);
}

#[test]
fn the_sight_overlay_shows_what_an_operator_sees_on_camera() {
    let room = "new 24 rules 2 without utilities; wall 3,3 9,9 floor; door 6,9; fill 6,6 security_room; \
        place 4,4 monitor_desk; place 10,6 camera e";
    for (staff, sees) in [("", false), ("; hire operator 6,7; tick 200", true)] {
        let mut player = Player::paused_in(&format!("{room}{staff}"));
        player.choose("Overlays");
        player.choose("Sight");
        assert_eq!(marked(&player, 2) > 0, sees);
    }
}

#[test]
fn a_pump_that_draws_from_a_cable_near_it_is_shown_joined_to_that_cable() {
    for (end, leads) in [(11, vec![Point::new(11, 10)]), (10, vec![])] {
        let script =
            format!("new 24 rules 2; place 6,10 generator; place 14,10 pump; cable 7,10 {end},10");
        let mut player = Player::paused_in(&script);
        player.press(Key::Y);
        let wiring = &player.screen().overlay.survey(0).unwrap().wirings[0];
        assert_eq!(Vec::from_iter(wiring.leads.iter().map(|(_, outlet)| *outlet)), leads);
    }
}

#[test]
fn a_copy_takes_its_lines_along() {
    let start = "new 32 rules 2; cable 12,12 15,12; pipe 12,13 15,13";
    let mut player = Player::paused_in(start);
    player.choose("Copy");
    player.drag((11, 11), (16, 14));
    player.click((13, 17));
    player.has_built(&format!("{start}; cable 12,17 15,17; pipe 12,18 15,18"));
}

#[test]
fn a_game_without_utilities_shows_nothing_of_them() {
    let mut player = Player::paused_in("new 24 rules 2 without utilities; place 12,12 cooker");
    player.press(Key::I);
    assert!(player.highlighted(Role::Tab) == ["Inspect"] && !player.sees("Connect"));
    player.click((12, 12));
    player.choose("Overlays");
    assert!(player.sees("Cooker") && !player.sees("power") && !player.sees("Power"));
    player.choose("Demolish");
    assert!(!player.sees("Only cables"));
    player.choose("Furniture");
    player.choose("Utilities");
    assert!(player.sees("Sprinkler") && !player.sees("Generator"));
}

#[test]
fn a_click_on_the_top_of_a_fridge_selects_it() {
    let mut player = Player::paused_in(KITCHEN);
    let camera = &player.screen().view.camera;
    let top = camera.project(vec3(22.0, 10.5, 1.6));
    assert_eq!(player.prison().site().object_at(camera.pick(top).on(0)), None);
    player.click_at(to_screen(top));
    let fridge = player.prison().site().object_at(Pos::new(21, 10, 0)).unwrap();
    assert!(player.sees(&fridge.kind.def().purpose));
}
