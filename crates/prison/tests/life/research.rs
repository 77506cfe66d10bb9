//! The tree of research: what it costs, who does it, and what it opens.

use turnkey_prison::{
    Account, Content, Refusal, RuleOption, RuleSet, Rules, Skip, Tick, Topic, TopicProgress,
};

use crate::game::{Game, career_wing, new_field, refitted};
use crate::scenes::lines::build;

pub(crate) fn with_office(lines: &str) -> Game {
    let rules = Rules::new(RuleSet::Two).without(RuleOption::Utilities).without(RuleOption::Events);
    career_wing(
        rules,
        &format!("{}; {lines}", refitted("office", "place 21,19 desk; place 24,19 desk")),
    )
}

pub(crate) fn progress(game: &Game, topic: &str) -> TopicProgress {
    game.inquiry().research().into_iter().find(|it| it.topic.name() == topic).unwrap()
}

fn hours_for(game: &mut Game, topic: &str) -> u64 {
    game.until(20 * Tick::DAY, |game| {
        game.now().0.is_multiple_of(Tick::HOUR) && progress(game, topic).is_done
    }) / Tick::HOUR
}

#[test]
fn what_a_topic_opens_is_refused_until_it_is_done() {
    let mut game = with_office("hire warden 5,10; research cameras");
    let camera = build("place 5,9 camera");
    assert_eq!(game.total(Account::Research), -(200 + 600), "what it waits for is ordered too");
    assert_eq!(game.plan(&camera).tally().skipped, [(Skip::NotResearched, 1)]);
    assert_eq!(game.refusal("hire chief 5,10"), Refusal::NotResearched("Administration".into()));
    assert!(hours_for(&mut game, "administration") >= 4);
    assert_eq!(progress(&game, "cameras").obstacle.unwrap().what, "there is no security chief");
    game.run("hire chief 5,10");
    assert!(hours_for(&mut game, "cameras") >= 12);
    assert_eq!(game.plan(&camera).tally().changed, 1);
    assert!(matches!(game.refusal("hire chief 5,10"), Refusal::OnlyOne(_)));
}

#[test]
fn a_researcher_without_a_desk_does_nothing_and_the_alert_says_so() {
    let mut game =
        with_office("demolish 21,19 25,19; hire warden 5,10; research administration; tick 6000");
    assert_eq!(progress(&game, "administration").minutes, 0);
    assert!(progress(&game, "administration").obstacle.unwrap().what.ends_with("has no desk"));
    game.run("place 21,19 desk");
    hours_for(&mut game, "administration");
}

#[test]
fn stopping_returns_the_price_only_if_no_work_was_done_and_keeps_the_work() {
    let mut game = with_office("research administration; research stop administration");
    assert_eq!(game.total(Account::Research), 0);
    game.run("research administration; hire warden 5,10; tick 2400; research stop administration");
    let stopped = progress(&game, "administration");
    assert!(stopped.minutes > 0 && stopped.price == 0 && game.total(Account::Research) == -200);
}

#[test]
fn a_filing_cabinet_speeds_it_up() {
    let mut plain = with_office("hire warden 5,10; research faith");
    hours_for(&mut plain, "administration");
    let mut filed = plain.clone();
    filed.run("place 25,13 filing_cabinet");
    assert!(hours_for(&mut filed, "faith") + 2 < hours_for(&mut plain, "faith"));
}

#[test]
fn a_sandbox_has_everything_from_the_start() {
    let mut game = new_field("hire armed_guard 5,5; place 9,9 press");
    assert_eq!(game.refusal("research dogs"), Refusal::NoResearch);
}

#[test]
fn there_are_twenty_topics_for_four_researchers() {
    let topics: Vec<Topic> = Content::default().topics().collect();
    let roles: std::collections::BTreeSet<_> = topics.iter().map(|it| it.def().role).collect();
    assert!(topics.len() >= 20 && roles.len() == 4);
}
