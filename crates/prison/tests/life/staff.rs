//! Each role, and each room that prisoners do not gather in, does its job.

use turnkey_prison::{IncidentKind, Need, Role, Tick};

use crate::game::{Game, pos, wing};

/// A room of some type south of the wing.
fn annexe(room: &str) -> String {
    format!("wall 1,20 8,26; door 4,20; fill 2,21 {room}")
}

fn dirt(game: &Game) -> u32 {
    let tiles = game.site().extent().rect().points();
    tiles.map(|point| u32::from(game.wear(point.on(0)).dirt)).filter(|dirt| *dirt >= 40).sum()
}

/// When the first meals reach the table, and how many they are.
fn first_batch(extras: &str) -> (u64, u16) {
    let mut game = wing(&format!("{extras}; hire cook 23,5"));
    (game.until(Tick::HOUR, |game| game.meals_on(pos("12,2")) > 0), game.meals_on(pos("12,2")))
}

#[test]
fn a_cook_fetches_cooks_and_serves() {
    let mut game = wing("hire cook 23,5; spawn prisoner 16,10");
    for doing in ["fetching food", "cooking", "carrying meals", "fetching a meal", "eating"] {
        game.until_someone_is(Tick::HOUR, doing);
    }
    assert_eq!(game.meals_on(pos("12,2")), 11);
}

#[test]
fn a_sink_makes_meals_sooner_and_a_store_makes_more() {
    let (ticks, meals) = first_batch("");
    assert!(first_batch("place 22,6 sink").0 < ticks);
    assert!(first_batch(&annexe("storage")).1 > meals);
}

#[test]
fn a_cook_who_is_cut_off_from_one_kitchen_uses_another() {
    let second = format!("{}; place 2,25 cooker; place 5,25 fridge", annexe("kitchen"));
    let mut game = wing(&format!("{second}; hire cook 24,10; tick 1; lock 24,8 shut"));
    game.until(Tick::HOUR, |game| game.meals_on(pos("12,2")) > 0);
}

#[test]
fn cooks_stock_every_canteen() {
    let second = "place 2,21 serving_table e; place 4,24 table; place 4,25 bench";
    let mut game =
        wing(&format!("{}; {second}; hire cook 23,5; spawn prisoner 16,10 4", annexe("canteen")));
    game.until(2 * Tick::HOUR, |game| ["12,2", "2,21"].iter().all(|at| game.meals_on(pos(at)) > 0));
}

#[test]
fn a_guard_takes_a_post_where_the_prisoners_are_and_patrols() {
    let mut game = wing("regime 0-24 yard; hire guard 5,10; spawn prisoner 30,15 4");
    game.until_someone_is(6 * Tick::HOUR, "watching the yard");
    game.until_someone_is(6 * Tick::HOUR, "patrolling");
}

#[test]
fn a_guard_writes_reports_in_the_office() {
    let mut game = wing(&format!(
        "{}; place 3,24 desk; hire guard 5,10; spawn prisoner 30,15",
        annexe("office")
    ));
    game.until_someone_is(Tick::DAY, "writing a report");
    assert_eq!(game.room_of(1), "office");
}

#[test]
fn staff_tire_unless_there_is_a_staff_room() {
    let is_tired =
        |extras: &str| wing(&format!("{extras}; hire cook 23,5; tick 16000")).who(1).is_tired();
    assert!(is_tired("") && !is_tired(&annexe("staff_room")));
}

#[test]
fn a_janitor_cleans_what_traffic_leaves() {
    let mut game = wing("spawn prisoner 3,10 60; send all 12,10; tick 300");
    assert!(dirt(&game) > 200);
    game.run("hire janitor 30,10");
    game.until(2 * Tick::HOUR, |game| dirt(game) == 0);
}

#[test]
fn a_fighter_goes_to_solitary_and_a_doctor_treats_the_hurt() {
    let mut game =
        wing(&format!("{}; regime 0-24 yard; spawn prisoner 30,15 12", annexe("solitary")));
    game.until(4 * Tick::DAY, |game| game.prisoners().any(|person| person.injury() >= 35));
    game.run("hire cook 23,5; hire doctor 11,14; tick 3600");
    game.until(Tick::DAY, |game| game.prisoners().all(|person| person.injury() < 25));

    game.run("fire 13; spawn guard 30,15 3");
    let id = game.until_someone_is(3 * Tick::DAY, "in solitary");
    assert_eq!(game.room_of(id), "solitary");
    assert!(game.incidents().any(|it| it.kind == IncidentKind::Fight));
}

#[test]
fn a_patient_is_cured_at_a_stroke() {
    let mut game = wing("hire cook 23,5; hire doctor 11,14; spawn prisoner 20,10 20");
    let patient = game.until_someone_is(12 * Tick::DAY, "lying in the infirmary");
    game.until_someone_is(Tick::HOUR, "treating");
    game.until(Tick::HOUR, |game| game.who(patient).injury() == 0);
}

#[test]
fn a_visitor_comes_from_deliveries_sees_a_prisoner_and_leaves() {
    let mut game =
        wing("paint 0,24 2,26 deliveries; regime 0-24 free; hire cook 23,5; spawn prisoner 17,10");
    game.until(Tick::DAY, |game| game.headcount(Role::Visitor) == 1);
    assert_eq!(game.room_of(3), "deliveries");
    game.until_someone_is(Tick::HOUR, "seeing a visitor");
    assert_eq!([2, 3].map(|id| game.room_of(id)), ["visiting_room"; 2]);
    game.until(2 * Tick::HOUR, |game| game.headcount(Role::Visitor) == 0);
    assert!(game.need(Need::Family) < 5);
}

#[test]
fn a_visitor_who_was_sent_away_still_leaves_and_one_who_was_put_here_stays() {
    let mut game =
        wing("regime 0-24 free; hire cook 23,5; spawn prisoner 17,10; spawn visitor 5,10");
    game.until(Tick::DAY, |game| game.headcount(Role::Visitor) == 2);
    game.run("send all 5,10; tick 400; release all; tick 1200");
    assert_eq!((game.headcount(Role::Visitor), game.room_of(3)), (1, "visiting_room"));
}
