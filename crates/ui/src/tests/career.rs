//! Money, grants, endings, rewinding and exporting.

use eframe::egui::{Key, Role};
use egui_kittest::kittest::Queryable;
use turnkey_prison::{FloorMaterial, Grant, IncidentKind, Risk, WallMaterial};

use super::player::Player;

fn money(player: &Player) -> i64 {
    player.prison().career().expect("a career").money()
}

#[test]
fn the_title_screen_leads_to_a_career_and_its_first_grant() {
    let mut player = Player::at_title();
    player.choose("Start a career");
    player.choose("Start building");
    player.settle();
    assert!(money(&player) > 0 && player.sees(&Grant::all()[0].title));
    player.choose("People");
    assert!(player.sees("Guard") && player.find_painted("$").len() >= 5);
}

#[test]
fn the_previews_price_is_what_is_charged_and_booked() {
    let mut player = Player::paused_in("new 24 career");
    let before = money(&player);
    player.choose("Wall");
    player.begin_drag((8, 8), (12, 12));
    let price = 16 * WallMaterial::default().price() + 25 * FloorMaterial::default().price();
    assert!(player.sees(&format!("${price}")));
    player.release();
    assert_eq!(money(&player), before - price);
    player.choose("Money");
    assert!(player.sees(&format!("Building −${price}")) && player.sees("Plot of money"));
}

#[test]
fn the_whole_of_the_money_plot_is_in_sight_under_the_longest_ledger() {
    let worn = "restore 500 8,8 8,8 -/phone:s:0:0/-/condition:worn";
    let mut player = Player::paused_in(&format!("new 24 career rules 2; {worn}"));
    player.choose("Money");
    assert!(player.sees("Repair all") && player.reads("10,000"));
    assert_eq!(player.window.query_all_by_role(Role::ScrollBar).count(), 0);
}

#[test]
fn the_first_grant_is_met_with_the_tools_that_its_card_hands_over() {
    let mut player = Player::playing("new 24 career rules 2");
    player.choose("Wall in the dormitory");
    assert_eq!(player.highlighted(Role::Tab), ["Wall"]);
    player.drag((6, 6), (18, 13));
    player.choose("Give the dormitory a door");
    player.click((12, 13));
    player.choose("Fill it as dormitory");
    player.click((12, 10));
    player.choose("See what the dormitory lacks");
    player.choose("Place a toilet");
    player.click((16, 11));
    player.choose("Place a bed");
    player.drag((7, 7), (17, 7));
    player.skip(1.0);
    player.frames(3);
    assert!(player.sees("Grant met") && player.sees(&Grant::all()[1].title));
}

#[test]
fn the_intake_is_set_on_the_prisoners_page() {
    let mut player = Player::paused_in("new 24 career");
    for button in ["Prisoners", "Low risk", "Up to a limit", "More", "More"] {
        player.choose(button);
    }
    let intake = player.prison().career().unwrap().intake();
    assert_eq!((intake.limit, intake.accepts(Risk::Low)), (Some(10), false));
}

#[test]
fn a_lost_career_stops_the_clock_and_is_summed_up_once() {
    let mut player =
        Player::playing(&format!("new 24 career rules 2{}", "; hire doctor 5,5".repeat(30)));
    while !player.sees("The prison is bankrupt") {
        player.choose("As fast as possible");
        assert!(player.prison().now().day() < 20);
    }
    let end = player.prison().now();
    player.skip(1.0);
    assert!(
        player.sees("Grants met 0 of") && player.sees("Deaths 0") && player.prison().now() == end
    );
    player.choose("Keep playing");
    player.skip(1.0);
    assert!(!player.sees("Grants met") && player.prison().now() > end);
}

#[test]
fn a_breakout_slows_the_clock_and_its_alert_rewinds_to_before_it() {
    let mut player = Player::playing("new 24; spawn prisoner 12,12");
    let happened = |player: &Player, kind| player.prison().incidents().any(|it| it.kind == kind);
    player.choose("As fast as possible");
    player.wait_until(|player| happened(player, IncidentKind::Breakout));
    assert_eq!(player.screen().speed(), Some(0));
    player.wait_until(|player| player.sees("Rewind"));
    player.choose("Rewind");
    assert_eq!(player.screen().speed(), None);
    assert!(!happened(&player, IncidentKind::Breakout) && !player.sees("Rewind"));
    assert_eq!(player.prison().people().count(), 1);
}

#[test]
fn an_exported_script_replays_to_the_same_hash_and_replaces_no_other() {
    let mut player = Player::playing("new 24; spawn prisoner 12,12 3");
    player.choose("Wall");
    player.drag((6, 6), (18, 18));
    player.choose("Menu");
    for name in ["Test 1.tk", "Test 2.tk"] {
        player.choose("Export as a script");
        player.choose("OK");
        let path = player.home.path().join("saves").join(name);
        let replayed = turnkey_files::open(&path, &turnkey_files::Opening::default()).unwrap();
        assert_eq!(replayed.game.hash(), player.prison().hash());
    }
}

#[test]
fn the_grants_buttons_stay_where_they_are_when_a_checklist_opens() {
    for scale in [100, 200] {
        let mut player = Player::paused_in("new 24 career; wall 6,6 18,13; fill 12,10 dormitory");
        player.window.state_mut().services.settings.interface_scale = scale;
        player.settle();
        let buttons = ["Wall in the dormitory", "Give the dormitory a door"];
        let before = buttons.map(|name| player.control(name));
        player.click((12, 10));
        player.frames(2);
        assert!(player.sees("No door: put one"));
        if !player.sees(buttons[0]) {
            player.choose(&Grant::all()[0].title);
        }
        assert_eq!(buttons.map(|name| player.control(name)), before);
        assert!(player.sees(&Grant::all()[0].text));
    }
}

#[test]
fn a_room_is_offered_the_door_that_suits_it() {
    let mut player = Player::paused_in("new 24; wall 6,6 12,12; fill 9,9 kitchen");
    player.click((9, 9));
    player.choose("Add a door");
    assert_eq!(player.highlighted(Role::RadioButton), ["Ground", "Staff door"]);
}

#[test]
fn an_undo_that_cannot_be_afforded_says_so() {
    // Demolition has paid something back, and wages have taken that and the rest.
    let staff = "; hire doctor 5,5".repeat(30);
    let mut player = Player::playing(&format!("new 24 career; place 12,12 bed{staff}"));
    player.choose("Demolish");
    player.click((12, 12));
    player.choose("As fast as possible");
    player.wait_until(|player| money(player) < 0);
    player.press(Key::Space);
    let hash = player.prison().hash();
    player.press_with_ctrl(Key::Z);
    assert!(player.sees("not enough money to undo") && player.prison().hash() == hash);
}

#[test]
fn after_a_rewind_the_alert_that_warned_of_the_escape_comes_first() {
    let cell = "wall 6,6 10,10; door 8,10; fill 8,8 cell; place 7,7 bed; place 9,7 toilet";
    let mut player = Player::playing(&format!("new 24; {cell}; spawn prisoner 8,8"));
    player.choose("As fast as possible");
    player.wait_until(|player| player.sees("Rewind"));
    assert!(!player.sees("not secure"));
    player.choose("Rewind");
    player.frames(2);
    assert!(player.sees("1 room is not secure"));
}
