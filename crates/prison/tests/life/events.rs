//! Events: each is announced, does what it said, and can be rewound.

use turnkey_prison::{
    Content, IncidentKind, Occurrence, Refusal, Role, RuleOption, RuleSet, Rules, Skip, Stage,
    Tick, Utility,
};

use crate::game::{Game, MAINS, career_wing, new_wing, pos, reloaded, wired_wing};
use crate::scenes::lines::build;

/// Twelve prisoners with beds, in a wing where no event has been drawn yet.
fn settled(lines: &str) -> Game {
    wired_wing(&format!(
        "paint 0,22 3,24 deliveries; place 2,5 bed to 5,5; place 8,5 bed to 9,5; spawn prisoner 20,10 12 medium; {lines}"
    ))
}

fn first(game: &Game) -> Occurrence {
    game.crises()[0]
}

fn reach(game: &mut Game, stage: Stage) -> Occurrence {
    game.until(6 * Tick::DAY, |game| first(game).stage == stage);
    first(game)
}

#[test]
fn each_is_announced_hours_ahead_and_goes_alike_after_a_rewind_or_a_reload() {
    for crisis in Content::default().crises() {
        let mut game = settled(&format!("hire guard 5,10; tick 1300; event {}", crisis.name()));
        let is_its = |it: &turnkey_prison::Alert| it.headline.starts_with(&crisis.def().label);
        assert!(
            game.alerts().iter().any(is_its)
                && first(&game).starts.since(game.now()) >= 3 * Tick::HOUR
        );
        reach(&mut game, Stage::On);
        game.wait(10 * Tick::MINUTE);
        let back = game
            .alerts()
            .into_iter()
            .find(is_its)
            .unwrap()
            .rewind_to
            .unwrap_or_else(|| panic!("{crisis}"));
        let (mut rewound, mut loaded) = (game.clone(), Game(reloaded(&game)));
        rewound.0.rewind(back).unwrap();
        assert_eq!(first(&rewound).stage, Stage::Announced, "{}", crisis.name());
        let end = reach(&mut game, Stage::Over).ends;
        [&mut rewound, &mut loaded]
            .into_iter()
            .for_each(|other| other.wait(end.since(other.now())));
        assert_eq!([rewound.hash(), loaded.hash()], [game.hash(); 2], "{}", crisis.name());
    }
}

fn career(lines: &str) -> Game {
    let rules = Rules::new(RuleSet::Two).without(RuleOption::Research);
    career_wing(
        rules,
        &format!(
            "{MAINS}; place 2,5 bed to 5,5; place 8,5 bed to 9,5; intake 12 low; hire guard 5,10; {lines}"
        ),
    )
}

#[test]
fn they_are_drawn_from_the_seed_whatever_the_player_does_and_none_in_the_first_days() {
    let [calm, busy] = ["", "policy searches twice; hire janitor 5,10"].map(|lines| {
        let mut game = career(lines);
        game.until(6 * Tick::DAY, |game| !game.crises().is_empty());
        first(&game)
    });
    assert!(calm == busy && calm.announced.day() >= 4);
    assert_eq!(career("").refusal("event fire"), Refusal::SandboxOnly);
    assert_eq!(new_wing("").refusal("event fire"), Refusal::NoEvents);
}

#[test]
fn an_inspection_finds_what_its_alert_foretold() {
    let mut game = settled("damage 36,18 broken; event inspection");
    reach(&mut game, Stage::On);
    game.wait(first(&game).ends.since(game.now()) - 1);
    let cause = game.alert_about("the inspector would find").cause.what;
    assert!(cause.contains("broken things") && cause.contains("no doctor"), "{cause}");
    assert!(
        cause.contains(&format!("find {} faults", reach(&mut game, Stage::Over).count)),
        "{cause}"
    );
}

#[test]
fn a_fire_spreads_and_breaks_things_unless_it_is_fought() {
    let burn = |lines: &str| {
        let mut game = wired_wing(&format!("{lines}; event fire 15,4"));
        (reach(&mut game, Stage::Over).count, game.site().damaged().count())
    };
    let [left, fought, equipped, sprinkled] = [
        "",
        "spawn guard 20,10 2",
        "spawn guard 20,10 2; place 19,2 extinguisher",
        "place 15,4 sprinkler",
    ]
    .map(burn);
    let all = format!("{left:?}, {fought:?}, {equipped:?}, {sprinkled:?}");
    assert!(left.0 > 40 && left.1 >= 4, "{all}");
    assert!(
        fought.0 < left.0
            && 2 * equipped.0 < left.0
            && equipped.0 <= fought.0
            && 4 * sprinkled.0 < left.0,
        "{all}"
    );
}

#[test]
fn prisoners_run_from_a_fire() {
    let mut game = settled("regime 0-24 yard; event fire 32,16");
    reach(&mut game, Stage::On);
    game.until_someone_is(10 * Tick::MINUTE, "running from a fire");
    reach(&mut game, Stage::Over);
    assert_eq!(game.status().deaths, 0);
}

#[test]
fn in_a_power_cut_a_battery_keeps_the_pump_and_the_kitchen_going() {
    let powered = |game: &Game| {
        ["14,23", "22,2", "4,19"].map(|at| {
            game.is_supplied(game.site().object_at(pos(at)).unwrap(), Utility::Power).unwrap()
        })
    };
    let mut game = wired_wing("place 33,7 workbench; place 30,15 floodlight; event power_cut");
    reach(&mut game, Stage::On);
    assert_eq!(powered(&game), [false; 3]);
    game.alert_about("has no power: there is a power cut");
    assert_eq!(game.plan(&build("connect 23,5")).tally().skipped, [(Skip::NoCapacity, 1)]);
    game.run("place 12,23 battery");
    assert_eq!(powered(&game), [true, true, false]);
    reach(&mut game, Stage::Over);
    assert_eq!(powered(&game), [true; 3]);
}

#[test]
fn an_epidemic_spreads_and_doctors_hold_it_back() {
    let [left, treated] =
        ["", "place 12,18 medical_bed; place 9,14 medical_bed; spawn doctor 5,10 2"].map(|lines| {
            let mut game = settled(&format!("{lines}; event epidemic"));
            let ill = reach(&mut game, Stage::Over).count;
            game.wait(Tick::HOUR);
            assert!(game.prisoners().all(|it| !it.record().unwrap().has_flu));
            ill
        });
    assert!(left >= 6 && treated < left, "{left} untreated, and {treated} treated");
}

#[test]
fn a_transfer_brings_as_many_as_it_said_with_no_beds_for_them() {
    let mut game = settled("event transfer");
    let coming = first(&game).count as usize;
    game.alert_about(&format!("{coming} of them"));
    reach(&mut game, Stage::On);
    assert!(coming >= 5 && game.headcount(Role::Prisoner) == 12 + coming);
}

#[test]
fn a_gang_war_brings_fights() {
    let fights = |lines: &str| {
        let game = wired_wing(&format!(
            "spawn prisoner 20,10 6 high; spawn guard 5,10 2; {lines}; tick {}",
            42 * Tick::HOUR
        ));
        game.count(IncidentKind::Fight)
    };
    let [peace, war] = ["", "event gang_war"].map(fights);
    assert!(war > peace + peace / 2, "{war} against {peace}");
}

#[test]
fn nobody_works_in_a_strike_and_good_meals_end_it_early() {
    let mut game = settled("event strike");
    let began = reach(&mut game, Stage::On).starts;
    for _ in 0..24 * 6 {
        game.wait(10 * Tick::MINUTE);
        assert_eq!(game.all_who_are("working"), []);
    }
    game.run("policy meals good");
    assert!(reach(&mut game, Stage::Over).ends.since(began) <= 37 * Tick::HOUR);
    game.until_someone_is(Tick::DAY, "working");
}
