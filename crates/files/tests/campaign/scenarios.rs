//! What holds of the scenarios before anyone plays them.

use turnkey_files::mods::{campaign, start};
use turnkey_prison::{Difficulty, Prison, Role, Tick, Topic};

use crate::players::{ENDLESS, SCENARIOS};

/// The per cent of the usual pace at which research goes beside a filing cabinet.
const FASTEST_RESEARCH: u64 = 120;

fn started(name: &str, difficulty: Difficulty) -> Prison {
    start(campaign().scenario_named(name).unwrap(), difficulty, 0).unwrap()
}

/// The hours of a topic and of the longest chain that it waits for, apart from what is done.
fn hours_to_reach(topic: Topic, done: &[Topic]) -> u64 {
    let own = if done.contains(&topic) { 0 } else { topic.def().hours.into() };
    own + topic.after().map(|it| hours_to_reach(it, done)).max().unwrap_or(0)
}

#[test]
fn the_players_know_every_scenario_in_its_order() {
    let names: Vec<_> = campaign().scenarios().skip(1).map(|it| it.name()).collect();
    assert_eq!(names, [&SCENARIOS[..], &[ENDLESS]].concat());
    assert_eq!(started(ENDLESS, Difficulty::Hard).deadline(), None);
}

#[test]
fn no_scenario_leaves_time_for_all_the_research_even_on_easy() {
    for name in SCENARIOS {
        let prison = started(name, Difficulty::Easy);
        let topics = prison.inquiry().research();
        let done: Vec<_> = topics.iter().filter(|it| it.is_done).map(|it| it.topic).collect();
        let hours = topics.iter().map(|it| hours_to_reach(it.topic, &done)).max().unwrap();
        let needed = Tick(hours * Tick::HOUR * 100 / FASTEST_RESEARCH);
        assert!(prison.deadline().unwrap() < needed, "{name}");
    }
}

#[test]
fn scenery_costs_no_upkeep_and_does_not_wear_out() {
    let mut prison = started("fallow_field", Difficulty::Normal);
    let money = prison.career().unwrap().money();
    (0..13 * Tick::DAY).for_each(|_| prison.tick());
    assert_eq!(prison.career().unwrap().money(), money);
    assert_eq!(prison.site().damaged().count(), 0);
}

#[test]
fn the_old_gaol_begins_overfull_and_open() {
    let mut prison = started("marlgate", Difficulty::Normal);
    (0..Tick::HOUR).for_each(|_| prison.tick());
    assert_eq!((prison.headcount(Role::Prisoner), prison.status().bedless), (70, 22));
    assert!(prison.goals().iter().all(|goal| !goal.is_met()), "{:?}", prison.goals());
}
