//! A scenario's plot, deadline, score and ending, and a need that its content adds.

use turnkey_grid::Pos;
use turnkey_prison::{Command, Content, Difficulty, Prison, Role, Setup};

use super::player::{Player, given};
use crate::Start;

const SCENARIOS: &str = r#"
[[scenario]]
name = "corner"
label = "Corner plot"
purpose = "Little land and little time."
size = [40, 40]
plot = [[10, 12], [29, 27]]
days = 2
escapes = 3

[[scenario.grant]]
title = "Paperwork"
text = "Have the warden research administration, and then build a chapel."
reward = 100
goals = [{ researched = "administration" }, { rooms = { type = "chapel", count = 1 } }, "supplied"]

[[scenario]]
name = "for_ever"
label = "For ever"
purpose = "It never ends."
size = [24, 24]
endless = true

[[scenario.grant]]
title = "A dollar"
text = "Have one."
reward = 100
goals = [{ money = 1 }]
"#;

pub(super) fn scenario(name: &str) -> Start {
    let scenario = Content::default().extended(SCENARIOS).unwrap().scenario_named(name).unwrap();
    let site = Prison::new(Setup::for_site(scenario, 0)).unwrap();
    given(site.begin(scenario, Difficulty::Normal).unwrap())
}

#[test]
fn the_edge_of_the_plot_is_named_while_building_and_the_preview_keeps_to_it() {
    let mut player = Player::paused_at(scenario("corner"));
    assert!(!player.reads("Your land ends here"));
    player.choose("Floor");
    player.begin_drag((28, 20), (31, 20));
    assert!(
        player.reads("Your land ends here") && player.sees("2 skipped, this land is not yours")
    );
}

#[test]
fn the_grants_card_has_the_deadline_the_score_and_the_topics_that_its_goals_wait_for() {
    let mut player = Player::paused_at(scenario("corner"));
    assert!(player.sees("Win by the end of day 2: 40 h left"));
    assert!(!player.sees("Grants met"));
    player.choose_with("Score ");
    assert!(player.sees("Grants met 0") && player.sees("Money +"));
    player.choose("See the topic Faith");
    assert!(player.sees("Order for"));
    player.choose("Danger");
    assert!(player.sees("Escapes 0 of 3"));
}

#[test]
fn a_scenario_that_runs_out_of_time_ends_with_its_score() {
    let mut player = Player::paused_at(scenario("corner"));
    player.choose("As fast as possible");
    player.wait_until(|player| player.sees("Time is up"));
    assert!(player.sees("CORNER PLOT, NORMAL") && player.sees("SCORE") && player.sees("Money +"));
}

#[test]
fn an_endless_career_keeps_a_card_with_its_score_after_the_last_grant() {
    let mut player = Player::paused_at(scenario("for_ever"));
    player.choose("Speed ×60");
    player.wait_until(|player| player.sees("NO LAST DAY"));
    assert!(player.sees("Score ") && player.prison().career().unwrap().ending().is_none());
}

#[test]
fn a_need_that_the_content_adds_is_on_a_prisoners_card_and_the_prisoners_page() {
    let need = "[[need]]\nname = 'music'\nlabel = 'Music'\nfeeling = 'tuneless'\nrises = 10\nfalls = 100\ngrievance = 5";
    let piano = "[[object]]\nname = 'piano'\nlabel = 'Piano'\npurpose = 'It plays.'\nsize = [2, 1]\nprice = 9\nused = 'beside'\nusers = 1\nmeets = ['music']";
    let mut setup = Setup::new(24, 24);
    setup.content = Content::default().extended(&format!("{need}\n{piano}")).unwrap();
    let mut prison = Prison::new(setup).unwrap();
    prison
        .execute(Command::Spawn { role: Role::Prisoner, at: Pos::new(12, 12, 0), count: 1 })
        .unwrap();
    let mut player = Player::paused_at(given(prison));
    player.click_person(1);
    assert_eq!(player.find_painted("Music").len(), 1);
    player.choose("Prisoners");
    assert_eq!(player.find_painted("Music").len(), 2);
}
