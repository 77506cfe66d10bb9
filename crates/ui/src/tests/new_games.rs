//! The rules that a new game gets, and upgrading an old one.

use turnkey_prison::{Difficulty, RuleOption, RuleSet, Rules, Scenario, Terms};

use super::player::Player;
use crate::widgets::grouped;

fn rules_after(buttons: &[&str]) -> Rules {
    let mut player = Player::at_title();
    buttons.iter().chain(&["64", "Start building"]).for_each(|button| player.choose(button));
    player.prison().rules()
}

#[test]
fn a_career_has_every_option_at_the_chosen_difficulty() {
    let all = Rules::new(RuleSet::Two);
    let money = Terms::of(Scenario::default(), Difficulty::Hard).money;
    let hard = format!("Hard · ${}", grouped(money as u64));
    assert_eq!(rules_after(&["Start a career"]), all);
    assert_eq!(Some(rules_after(&["Start a career", &hard])), all.at(Difficulty::Hard));
    assert_eq!(rules_after(&["Start a career", "Research"]), all.without(RuleOption::Research));
}

#[test]
fn a_sandbox_has_only_the_options_that_are_ticked() {
    let plain = rules_after(&["New prison"]);
    assert_eq!((plain.set(), plain.options().count()), (RuleSet::Two, 0));
    let ticked = rules_after(&["New prison", "Upper floors need support"]);
    assert!(ticked.options().eq([RuleOption::Support]));
    let ticked = rules_after(&["New prison", "Power and water", "Events", "Research"]);
    assert!(ticked.options().eq([RuleOption::Utilities, RuleOption::Events]));
}

#[test]
fn an_old_game_is_offered_an_upgrade_where_it_lacks_something() {
    for (place, gained) in [("Sector", "Anyone"), ("Policy", "Longer for fighting")] {
        let mut player = Player::paused_in("new 24");
        player.choose(place);
        assert!(player.sees("It cannot be undone") && !player.sees(gained));
        player.choose("Upgrade");
        assert!(player.prison().rules().set() == RuleSet::Two && player.sees(gained));
    }
}
