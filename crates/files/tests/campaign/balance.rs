//! Whole games, on one seed. The `campaign` example plays ten.

use turnkey_prison::{Difficulty, Ending};

use crate::players::{DAYS, ENDLESS, SCENARIOS, Sitting, Story, Style};

fn sitting(scenario: &str, style: Style) -> Sitting<'_> {
    Sitting { scenario, style, difficulty: Difficulty::Normal, seed: 0 }
}

fn is_lost(story: &Story) -> bool {
    story.ending.is_some_and(|ending| ending != Ending::Won)
}

#[test]
fn the_careful_player_wins_each_in_ten_hours_altogether_and_never_waits_long_for_money() {
    let stories = SCENARIOS.map(|scenario| sitting(scenario, Style::Careful).play(DAYS));
    for (scenario, story) in SCENARIOS.iter().zip(&stories) {
        assert_eq!(story.ending, Some(Ending::Won), "{scenario}: {story:?}");
        assert!(story.events >= 2 && story.watch.longest_wait < 5.0, "{scenario}: {story:?}");
    }
    assert!(stories.iter().map(|it| it.watch.usual).sum::<f64>() >= 600.0, "{stories:?}");
}

#[test]
fn the_careless_player_loses_each() {
    for scenario in SCENARIOS {
        let story = sitting(scenario, Style::Careless).play(DAYS);
        assert!(is_lost(&story), "{scenario}: {story:?}");
    }
}

#[test]
fn the_tutorial_is_won_by_doing_only_what_it_says() {
    let story = sitting("fallow_field", Style::Stingy).play(DAYS);
    assert_eq!(story.ending, Some(Ending::Won), "{story:?}");
}

#[test]
fn the_old_gaol_is_lost_if_it_is_left_alone_or_sold() {
    for style in [Style::Idle, Style::Seller] {
        let story = sitting("marlgate", style).play(DAYS);
        assert!(is_lost(&story), "{style:?}: {story:?}");
    }
}

#[test]
fn a_bare_dormitory_earns_no_grant_in_the_reform_prison_or_the_supermax() {
    for scenario in ["larch_vale", "cinder_flats"] {
        assert_eq!(sitting(scenario, Style::Pen).play(1).grants, 0, "{scenario}");
        assert!(sitting(scenario, Style::Careful).play(1).grants >= 2, "{scenario}");
    }
}

#[test]
fn money_is_shorter_at_each_difficulty() {
    let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
        .map(|difficulty| Sitting { difficulty, ..sitting("cinder_flats", Style::Careful) })
        .map(|sitting| sitting.play(5).watch.saving_up);
    assert!(easy < normal && normal < hard, "{easy} {normal} {hard}");
}

#[test]
fn the_endless_mode_pays_its_milestones_and_goes_on() {
    let story = sitting(ENDLESS, Style::Careful).play(4);
    assert!(story.grants >= 3 && story.ending.is_none(), "{story:?}");
}
