//! Rule set 2: beds and their aisles, grades, privacy, crowding, hunger and sleep.

use turnkey_prison::{
    Access, AlertKind, Diagnostics, GradePart, IncidentKind, Need, Pose, Role, Tick,
};

use crate::game::{Game, field, new_field, new_wing, pos, wing};

const CELL: &str = "wall 1,1 4,5; door 3,5 jail; fill 2,2 cell; place 2,2 bed; place 3,2 toilet";

fn parts(game: &Game, at: &str) -> Vec<u8> {
    let grade = game.stats(at).grade.unwrap();
    GradePart::ALL.iter().map(|part| grade.points(*part)).collect()
}

#[test]
fn each_part_of_a_grade_is_earned_by_what_its_advice_says() {
    let mut game = new_field(CELL);
    assert_eq!(parts(&game, "2,2"), [2, 2, 0, 0, 0]);
    game.run("floor 2,2 3,4; place 3,3 window w; place 2,4 shower");
    assert_eq!(parts(&game, "2,2"), [2, 2, 2, 1, 2]);
    game.run("floor 5,1 8,5");
    assert_eq!(parts(&game, "2,2")[2], 0, "the window now looks onto a corridor");
    game.run("paint 5,1 9,5 yard");
    assert_eq!(game.stats("2,2").grade.unwrap().total(), 9);
    assert_eq!(game.stats("6,2").grade, None);
}

#[test]
fn a_grade_is_the_same_across_the_borders_of_chunks() {
    let dormitory = |x: i32| {
        let (bed, last) = (x + 1, x + 8);
        format!(
            "wall {x},12 {},19 floor; door {bed},19; fill {bed},13 dormitory; place {bed},14 bed to {last},14; place {last},18 toilet",
            x + 9
        )
    };
    let game = new_field(&format!("{}; {}", dormitory(1), dormitory(12)));
    assert_eq!([parts(&game, "2,13"), parts(&game, "13,13")], [[2, 0, 0, 1, 0]; 2]);
    assert_eq!(game.stats("13,13").capacity, 8);
}

#[test]
fn a_room_gives_its_capacity_and_who_is_in_it() {
    let game = new_wing("spawn prisoner 15,3 3; hire guard 15,3");
    let [canteen, yard] = ["15,3", "30,15"].map(|at| game.stats(at));
    assert_eq!((canteen.capacity, canteen.occupants, yard.capacity, yard.occupants), (8, 4, 25, 0));
}

#[test]
fn a_route_goes_round_a_bed_in_rule_set_2_and_over_it_in_1() {
    let length = |game: Game| game.route(pos("4,5"), pos("6,5"), Access::Guard).unwrap().tiles();
    assert_eq!([field("place 5,5 bed"), new_field("place 5,5 bed")].map(length), [2.0, 4.0]);
    let from_bed = new_field("place 5,5 bed").route(pos("5,5"), pos("5,9"), Access::Guard).unwrap();
    assert_eq!((from_bed.steps.len(), from_bed.tiles()), (5, 4.0));
}

#[test]
fn sleepers_lie_in_their_own_beds_and_nobody_steps_on_any() {
    let mut game = new_wing("hire cook 23,5; spawn prisoner 2,2 6");
    for _ in 0..16 * Tick::HOUR {
        game.wait(1);
        assert!(game.people().all(|it| game.site().is_walkable(it.at())), "{}", game.roll_call());
    }
    for person in game.prisoners() {
        let Pose::Lie(Some(bed)) = person.pose() else { panic!("{}", game.roll_call()) };
        assert_eq!(Some(bed.at), person.record().unwrap().bed);
    }
}

#[test]
fn a_bed_with_no_aisle_is_foretold_reported_and_given_to_nobody() {
    let mut game = new_wing("");
    assert_eq!(game.warnings("place 2,4 bed to 7,4"), ["this leaves 5 beds with no aisle"]);
    game.run("place 2,4 bed to 7,4; spawn prisoner 9,6 12; tick 60");
    assert_eq!((game.stats("9,6").capacity, game.status().bedless), (7, 5));
    assert_eq!(game.alert(AlertKind::Beds).unwrap().cause.what, "the bed at 2,2 has no aisle");
}

#[test]
fn an_upgrade_takes_sleepers_off_their_beds_and_they_sleep_on() {
    let mut game = wing("hire cook 23,5; spawn prisoner 9,6 6; tick 19200; upgrade");
    assert_eq!(game.validate(), Ok(()));
    game.wait(2 * Tick::HOUR);
    assert_eq!(game.all_who_are("sleeping").len(), 6, "{}", game.roll_call());
}

#[test]
fn a_poor_room_and_a_dormitory_are_felt_and_mending_them_helps() {
    let mut game = new_field(
        "wall 1,1 22,7; door 5,7; fill 2,2 dormitory; place 2,2 bed to 20,2; place 2,5 bed to 4,5
         place 6,5 bed to 20,5; place 21,2 toilet; spawn prisoner 21,4 10; tick 1200",
    );
    assert_eq!([game.factor("Poor rooms"), game.factor("No privacy")], [12, 14]);
    assert!(
        game.alerts().iter().any(|it| it.cause.what == "the dormitory at 2,2 has a grade of 0")
    );
    game.run("floor 2,2 21,6; demolish 2,5 20,6; place 6,6 toilet to 15,6; tick 1200");
    assert_eq!([game.factor("Poor rooms"), game.factor("No privacy")], [4, 8]);
}

#[test]
fn a_small_day_room_feels_crowded_and_a_large_one_does_not() {
    let crowding = |corner: &str| {
        let game = new_field(&format!(
            "wall 1,1 {corner}; door 2,1; fill 2,2 common_room; regime 0-24 free; spawn prisoner 2,2 20; tick 4800"
        ));
        (game.factor("Crowding"), game.stats("2,2").is_crowded)
    };
    assert_eq!([crowding("6,6"), crowding("12,12")], [(12, true), (0, false)]);
}

#[test]
fn without_meals_or_sleep_a_prisoner_falls_ill_and_dies_after_a_days_warning() {
    for (hours, lack) in [("regime 7-21 lockup", "eat"), ("regime 21-7 lockup", "sleep")] {
        let mut game = new_wing(&format!("hire cook 23,5; spawn prisoner 9,6; {hours}"));
        game.until(3 * Tick::DAY, |game| {
            game.now().0.is_multiple_of(Tick::HOUR) && game.alert(AlertKind::Health).is_some()
        });
        let (alert, left) =
            (game.alert(AlertKind::Health).unwrap(), game.record(2).hours_to_live.unwrap());
        assert_eq!(alert.cause.what, format!("the regime has no `{lack}` hour"));
        assert!(left >= 24 && game.who(2).injury() >= 25, "{alert}");
        let mut saved = game.clone();
        let lived =
            game.until(3 * Tick::DAY, |game| game.headcount(Role::Prisoner) == 0) / Tick::HOUR;
        assert!(lived.abs_diff(left.into()) <= 2, "{lived} hours, and not {left}");
        assert_eq!((game.status().deaths, game.count(IncidentKind::Death)), (1, 1));
        saved.run("regime 22-7 sleep; regime 8-9 eat; regime 18-19 eat; tick 86400");
        assert!(saved.record(2).hours_to_live.is_none() && saved.need(Need::Food) < 90);
    }
}
