//! Scenarios: their land, their fixed events, their last day and their score.

use turnkey_prison::{Account, Content, Difficulty, Ending, Prison, Setup, Skip, Stage, Tick};

use crate::game::{Game, WING, reloaded};
use crate::scenes::lines::build;

/// A scenario with these keys, which starts with four prisoners in the wing and wants a doctor.
fn begun(keys: &str, difficulty: Difficulty) -> Game {
    let text = format!(
        "[[scenario]]\nname = 'wing'\nlabel = 'Wing'\npurpose = ''\nsize = [40, 30]\nwithout = ['utilities']\nevents_from = 99\n{keys}
         [[scenario.grant]]\ntitle = 'Care'\ntext = ''\nreward = 100\ngoals = [{{ staff = {{ role = 'doctor', count = 1 }} }}]"
    );
    let scenario = Content::default().extended(&text).unwrap().scenario_named("wing").unwrap();
    let mut site = Game(Prison::new(Setup::for_site(scenario, 0)).unwrap());
    site.run(&format!("{WING}; hire cook 23,5; spawn prisoner 20,10 4"));
    Game(site.0.begin(scenario, difficulty).unwrap())
}

fn ending(game: &Game) -> Option<Ending> {
    game.career().unwrap().ending().map(|(how, _)| how)
}

fn score(game: &Game) -> i32 {
    game.score().unwrap().iter().map(|part| part.points).sum()
}

#[test]
fn nothing_is_built_or_pulled_down_off_the_plot() {
    let game = begun("plot = [[0, 0], [19, 29]]", Difficulty::Normal);
    let skipped = |line| game.plan(&build(line)).tally().skipped.clone();
    assert_eq!(skipped("wall 18,25 21,25"), [(Skip::OffPlot, 2)]);
    assert_eq!(skipped("demolish 38,3 38,3"), [(Skip::OffPlot, 1)]);
    assert_eq!(skipped("place 19,25 bench"), [(Skip::OffPlot, 1)]);
}

#[test]
fn a_career_cannot_lay_water_as_a_cheap_wall() {
    let game = begun("", Difficulty::Normal);
    assert_eq!(game.plan(&build("floor 1,25 4,25 water")).tally().skipped, [(Skip::NoMoat, 1)]);
}

#[test]
fn the_last_day_is_announced_and_then_loses_it_and_easy_gives_longer() {
    let [mut normal, easy] = [Difficulty::Normal, Difficulty::Easy].map(|it| begun("days = 4", it));
    assert!(normal.deadline() < easy.deadline());
    assert!(normal.career().unwrap().money() < easy.career().unwrap().money());
    normal.wait(2 * Tick::DAY);
    assert!(normal.alerts().iter().any(|it| it.headline == "Day 4 is the last"));
    normal.until(3 * Tick::DAY, |game| ending(game).is_some());
    assert_eq!(
        (ending(&normal), normal.now().day(), normal.now().hour()),
        (Some(Ending::OutOfTime), 5, 0)
    );
}

#[test]
fn an_earlier_win_and_a_harder_one_score_more_and_the_score_then_stands() {
    let won = |difficulty, days: u64| {
        let mut game = begun("days = 9\nmoney = 4000", difficulty);
        game.run(&format!("tick {}; hire doctor 5,10; tick 40", days * Tick::DAY));
        assert_eq!(ending(&game), Some(Ending::Won));
        game
    };
    let [mut early, late, hard] =
        [won(Difficulty::Normal, 0), won(Difficulty::Normal, 2), won(Difficulty::Hard, 0)];
    let points = score(&early);
    assert!(score(&late) < points && points < score(&hard));
    early.wait(Tick::DAY);
    assert_eq!(score(&Game(reloaded(&early))), points);
}

#[test]
fn those_who_are_there_at_the_start_have_their_beds() {
    assert_eq!(begun("", Difficulty::Normal).status().bedless, 0);
}

#[test]
fn a_goal_that_the_scenario_rules_out_is_refused() {
    for (keys, goal) in [
        ("without = ['research']", "{ topics = 1 }"),
        ("without = ['events']", "{ inspections = 1 }"),
        ("days = 5", "{ calm_hours = 500 }"),
    ] {
        let text = format!(
            "[[scenario]]\nname = 'a'\nlabel = 'A'\npurpose = ''\n{keys}\n[[scenario.grant]]\ntitle = 'A'\ntext = ''\nreward = 1\ngoals = [{goal}]"
        );
        assert!(Content::default().extended(&text).is_err(), "{goal}");
        assert!(Content::default().extended(&text.replace(keys, "")).is_ok(), "{goal}");
    }
}

#[test]
fn hours_that_are_listed_before_the_event_count_during_it() {
    let hours = |goals: &str| {
        let keys = format!(
            "[[scenario.grant]]\ntitle = 'Strike'\ntext = ''\nreward = 1\nevent = 'strike'\ngoals = [{goals}]"
        );
        let mut game = begun(
            &keys.replace("HOURS", "{ steady = { danger = 90, hours = 2 } }"),
            Difficulty::Normal,
        );
        game.wait(3 * Tick::HOUR);
        game.goals().iter().filter(|it| it.is_met()).count()
    };
    assert_eq!(["HOURS, 'weathered'", "'weathered', HOURS"].map(hours), [1, 0]);
}

#[test]
fn an_endless_one_goes_on_after_its_last_grant() {
    let mut game = begun("endless = true", Difficulty::Normal);
    game.run("hire doctor 5,10; tick 40");
    assert_eq!((game.career().unwrap().grants_met(), ending(&game)), (1, None));
}

#[test]
fn a_fixed_inspection_comes_on_its_day_and_a_prison_that_fails_it_is_fined() {
    let mut game = begun("event = [{ name = 'inspection', day = 2 }]", Difficulty::Normal);
    game.until(4 * Tick::DAY, |game| game.crises().iter().any(|it| it.stage == Stage::Over));
    let inspection = game.crises()[0];
    assert!(inspection.announced.day() == 2 && inspection.count > 1 && inspection.money < 0);
    assert_eq!(game.total(Account::Events), inspection.money);
}

#[test]
fn a_grants_event_waits_for_another_of_its_kind_and_must_be_weathered() {
    let keys = "event = [{ name = 'strike', day = 1 }]
        [[scenario.grant]]\ntitle = 'Clean'\ntext = ''\nreward = 1\ngoals = [{ staff = { role = 'janitor', count = 1 } }]
        [[scenario.grant]]\ntitle = 'Strike'\ntext = ''\nreward = 1\nevent = 'strike'\ngoals = ['weathered']";
    let mut game = begun(keys, Difficulty::Normal);
    game.run("tick 2400; policy meals good; hire janitor 5,10");
    game.until(4 * Tick::DAY, |game| game.career().unwrap().grants_met() == 2);
    assert_eq!(game.crises().iter().map(|it| it.stage).collect::<Vec<_>>(), [Stage::Over; 2]);
}
