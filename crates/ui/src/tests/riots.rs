//! Answering a riot, its report, repairs, and a grant that is taken back.

use eframe::egui::Key;
use turnkey_prison::{Account, Condition, Risk};

use super::player::Player;

/// Prisoners in a bare dormitory, with no meals and no guard.
const NEGLECTED: &str = "new 32 rules 2; wall 6,6 20,14 perimeter floor; door 20,10 jail; \
    fill 9,9 dormitory; place 7,7 bed; place 9,7 bed; place 11,7 bed; place 13,7 toilet; \
    spawn prisoner 12,11 16 high";

/// A worn toilet and a broken fence.
const DAMAGED: &str = "new 24 career rules 2 without utilities; wall 6,14 14,14 fence; \
    restore 500 10,14 10,14 -/wall:fence/-/condition:broken 8,8 8,8 -/toilet:s:0:0/-/condition:worn";

/// A script that ends just after those prisoners have begun to riot.
pub(super) fn riot() -> String {
    let mut prison = Player::paused_in(NEGLECTED).prison().clone();
    while prison.riots().len() == 0 {
        prison.tick();
        assert!(prison.now().day() < 10);
    }
    format!("{NEGLECTED}; tick {}", prison.now().0 + 1)
}

#[test]
fn rioters_who_stand_together_share_a_marker() {
    let player = Player::paused_in(&format!("{}; tick 200", riot()));
    let (rioters, markers) =
        (player.prison().people().filter(|it| it.is_unruly()).count(), player.find_painted("!"));
    assert!((1..rioters).contains(&markers.len()), "{} of {rioters}", markers.len());
    let mut pairs = (1..markers.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    assert!(pairs.all(|(a, b)| markers[a].distance(markers[b]) > 60.0), "{markers:?}");
}

#[test]
fn a_riot_is_answered_at_its_alert_and_reported_afterwards() {
    let mut player = Player::paused_in(&riot());
    player.choose("High");
    assert_eq!(
        [Risk::Low, Risk::High].map(|it| player.prison().is_sector_locked(it)),
        [false, true]
    );
    player.choose("Send guards");
    assert!(player.prison().riots().all(|riot| riot.guards_sent));
    player.choose("Outside help");
    assert!(player.prison().people().any(|person| person.is_outside_help()));
    while player.prison().riots().all(|riot| riot.ended.is_none()) {
        player.choose("As fast as possible");
        assert!(player.prison().now().day() < 10);
    }
    player.press(Key::Space);
    player.choose("Danger");
    for words in ["Riot of day", "ITS CAUSES", "Things broken", "Deaths"] {
        assert!(player.sees(words), "{words}");
    }
}

#[test]
fn a_riots_alert_opens_the_danger_page_with_the_same_answers() {
    let mut player = Player::paused_in(&riot());
    player.choose_with("Riot!");
    assert!(player.sees("Plot of danger") && player.find_painted("Outside help").len() == 2);
}

#[test]
fn one_thing_is_repaired_from_its_card_and_the_rest_at_the_alert() {
    let mut player = Player::paused_in(DAMAGED);
    let money = player.prison().career().unwrap().money();
    player.click((10, 14));
    assert!(player.sees("Broken: anyone can walk through"));
    player.choose("Repair");
    assert_eq!(player.tile((10, 14), 0).condition, Condition::Sound);
    assert_eq!(player.prison().site().damaged().count(), 1);
    player.choose("Repair all");
    assert!(player.prison().site().damaged().count() == 0 && !player.sees("Repair all"));
    assert!(player.prison().career().unwrap().money() < money);
}

#[test]
fn the_ledger_has_the_accounts_of_the_games_rules() {
    for (rules, has_upkeep) in [(1, false), (2, true)] {
        let mut player = Player::paused_in(&format!("new 24 career rules {rules}"));
        player.choose("Money");
        assert_eq!(player.prison().accounts().any(|it| it == Account::Upkeep), has_upkeep);
        assert_eq!(player.sees("Upkeep"), has_upkeep);
    }
}

#[test]
fn a_forfeited_grant_is_announced() {
    let beds: String =
        (7..18).step_by(2).map(|x| format!("; place {x},7 bed; place {x},10 bed")).collect();
    let room = "wall 6,6 19,14 floor; door 12,14 jail; fill 8,9 dormitory; place 18,13 toilet";
    let mut player = Player::playing(&format!("new 24 career rules 2; {room}{beds}; tick 400"));
    assert_eq!(player.prison().career().unwrap().grants_met(), 1);
    player.choose("Erase room");
    player.drag((7, 7), (18, 13));
    player.choose("Speed ×60");
    player.wait_until(|player| player.sees("Grant forfeited"));
}
