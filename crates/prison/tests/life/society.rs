//! Rule set 2: fights, thefts, friends, punishments and searches.

use std::collections::BTreeSet;

use turnkey_prison::{IncidentKind, Refusal, Tick};

use crate::game::{Game, new_wing, wing};
use crate::scenes::lines::command;

/// Twenty-four in one bare dormitory south of the wing, with all else that they need.
const BARRACKS: &str = "demolish 2,2 7,3; wall 1,20 26,28; door 4,20; fill 2,21 dormitory; place 2,26 bed to 25,26
    place 24,21 toilet to 25,21; place 12,4 bench to 16,4; place 13,7 bench; hire cook 23,5; spawn prisoner 10,23 24 medium";

/// Runs for days, and counts the incidents of a kind, of which the prison keeps only the latest.
fn count_over(game: &mut Game, days: u64, kinds: &[IncidentKind]) -> usize {
    let mut count = 0;
    for _ in 0..days * Tick::DAY {
        game.0.tick_with(|event| {
            count += usize::from(
                matches!(event, turnkey_prison::Event::Incident(it) if kinds.contains(&it.kind)),
            );
        });
    }
    count
}

#[test]
fn trouble_happens_where_nobody_watches() {
    let trouble = |posts: &str| {
        let mut game = new_wing(&format!(
            "{BARRACKS}; regime 13-18 lockup; regime 19-22 lockup; spawn guard 5,10 2; {posts}"
        ));
        count_over(&mut game, 4, &[IncidentKind::Fight, IncidentKind::Theft])
    };
    let [unwatched, watched] = ["post 0,0 2", "post 13,23 2"].map(trouble);
    assert!(unwatched >= 10 && 2 * watched < unwatched, "{unwatched} and {watched}");
}

#[test]
fn a_fight_makes_an_enemy_and_goes_on_both_records() {
    let mut game = new_wing(BARRACKS);
    let attacker = game.until_someone_is(4 * Tick::DAY, "attacking");
    let victim = game.all_who_are("fending off")[0];
    assert_eq!(game.record(victim).enemy.map(|it| it.0), Some(attacker));
    let last = |id| game.who(id).history().pop().unwrap().what;
    assert_eq!(last(attacker), format!("attacked {}", game.who(victim).name()));
    assert_eq!(last(victim), format!("was attacked by {}", game.who(attacker).name()));
}

#[test]
fn prisoners_have_crimes_and_long_sentences_and_make_mutual_friends() {
    let game = new_wing(&format!("{BARRACKS}; tick 28800"));
    let records: Vec<_> = game.prisoners().map(|it| (it.id(), it.record().unwrap())).collect();
    assert!(records.iter().all(|(_, it)| it.sentence_days >= 8));
    assert!(records.iter().map(|(_, it)| it.crime).collect::<BTreeSet<_>>().len() >= 5);
    let friends: Vec<_> = records.iter().filter_map(|(id, it)| Some((*id, it.friend?))).collect();
    assert!(friends.len() >= 12 && friends.iter().all(|(a, b)| friends.contains(&(*b, *a))));
}

#[test]
fn a_punishment_lasts_as_long_as_the_policy_says_and_is_resented() {
    let mut game = new_wing(&format!(
        "{BARRACKS}; wall 27,20 29,22; door 28,20 jail; fill 28,21 solitary; policy fight 10; hire guard 5,10"
    ));
    game.run("policy contraband 0; policy searches never; policy meals basic");
    let offender = game.until_someone_is(8 * Tick::DAY, "in solitary");
    let until = game.record(offender).punished_until.unwrap();
    assert_eq!(game.who(offender).history().pop().unwrap().what, "got 10 hours for fighting");
    assert!(
        game.who(offender).strains().iter().any(|it| it.label == "Resentment" && it.points >= 10)
    );
    game.until(11 * Tick::HOUR, |game| game.who(offender).doing() != "in solitary");
    assert!(game.now() >= until && game.now().since(until) < Tick::MINUTE * 2);
}

#[test]
fn longer_punishments_deter() {
    let fights = |hours: u8| {
        count_over(
            &mut new_wing(&format!(
                "{BARRACKS}; policy meals basic; spawn guard 0,0 2; post 0,0 2; policy fight {hours}"
            )),
            3,
            &[IncidentKind::Fight],
        )
    };
    let [lenient, harsh] = [0, 24].map(fights);
    assert!(2 * harsh < lenient, "{lenient} and {harsh}");
}

#[test]
fn searches_and_basic_meals_raise_the_danger_and_good_meals_lower_it() {
    let after = |policy: &str| {
        new_wing(&format!(
            "hire cook 23,5; spawn guard 5,10 2; spawn prisoner 9,6 6 low; policy {policy}; tick 57600"
        ))
    };
    assert!(
        after("searches twice").factor("Resentment")
            >= 2 + after("searches never").factor("Resentment")
    );
    assert_eq!(
        [after("meals basic").factor("Basic meals"), after("meals good").factor("Good meals")],
        [8, -6]
    );
}

#[test]
fn rule_set_1_has_no_policy() {
    let mut game = wing("");
    assert_eq!(
        (game.0.execute(command("policy meals good")), game.policy()),
        (Err(Refusal::NeedsUpgrade), None)
    );
}

#[test]
fn a_long_working_day_is_resented() {
    let resentment = |hours: &str| {
        new_wing(&format!(
            "hire cook 23,5; spawn prisoner 9,6 4 low; regime {hours} work; tick 16800"
        ))
        .factor("Resentment")
    };
    assert!(resentment("9-12") == 0 && resentment("13-22") >= 5);
}
