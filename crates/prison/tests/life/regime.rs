//! Prisoners keep the timetable and meet their needs, in small and awkward prisons too.

use turnkey_prison::{Need, Role, Tick};

use crate::game::{Game, field, pos, wing};

fn attending(game: &Game) -> usize {
    game.status().attending
}

#[test]
fn each_activity_gathers_prisoners_in_its_room_and_keeps_them_there() {
    let rooms = [
        ("sleep", "dormitory"),
        ("lockup", "dormitory"),
        ("eat", "canteen"),
        ("shower", "showers"),
        ("work", "workshop"),
        ("yard", "yard"),
    ];
    for (activity, room) in rooms {
        let mut game = wing(&format!("regime 0-24 {activity}; spawn prisoner 20,10 6; tick 300"));
        for _ in 0..20 {
            assert!((1..=6).all(|id| game.room_of(id) == room), "{activity}: {}", game.roll_call());
            game.wait(100);
        }
    }
}

#[test]
fn a_change_of_regime_is_answered_within_minutes() {
    let mut game = wing("regime 0-24 sleep; spawn prisoner 6,10 6; tick 500; regime 8-9 yard");
    game.until(20 * Tick::MINUTE, |game| attending(game) == 6);
    game.until(Tick::HOUR, |game| game.all_who_are("sleeping").len() == 6);
}

#[test]
fn a_hundred_from_one_tile_squeeze_into_rooms_meant_for_six() {
    for activity in ["eat", "shower", "work", "yard", "sleep", "lockup", "free"] {
        let game = wing(&format!(
            "regime 0-24 {activity}; hire cook 23,5; spawn prisoner 20,10 100; tick 900"
        ));
        assert!(
            attending(&game) >= 90 && game.status().stuck == 0,
            "{activity}: {}",
            game.roll_call()
        );
    }
}

#[test]
fn an_urgent_need_comes_before_the_regime() {
    let mut game = wing("regime 0-24 yard; hire cook 23,5; spawn prisoner 30,15");
    for doing in ["on the toilet", "eating", "showering"] {
        game.until_someone_is(Tick::DAY, doing);
        game.until(2 * Tick::HOUR, |game| game.room_of(2) == "yard");
    }
}

#[test]
fn each_need_falls_by_the_use_of_its_object_or_room() {
    let uses = [
        (Need::Food, "eat", "eating"),
        (Need::Sleep, "sleep", "sleeping"),
        (Need::Toilet, "free", "on the toilet"),
        (Need::Hygiene, "shower", "showering"),
        (Need::Exercise, "yard", "passing the time in the yard"),
        (Need::Exercise, "free", "lifting weights"),
        (Need::Recreation, "free", "watching TV"),
        (Need::Family, "free", "phoning home"),
        (Need::Safety, "lockup", "sitting in the dormitory"),
        (Need::Freedom, "yard", "passing the time in the yard"),
    ];
    for (need, activity, doing) in uses {
        let mut game =
            wing("demolish 15,17 15,17; hire cook 23,5; spawn prisoner 20,10; send 2 20,10");
        game.run(&format!("regime 0-24 {activity}; tick {}; release 2", 9 * Tick::HOUR));
        game.until_someone_is(5 * Tick::HOUR, doing);
        let before = game.need(need);
        game.wait(5 * Tick::MINUTE);
        assert!(game.need(need) < before, "{doing} left {need:?} at {before}");
    }
}

#[test]
fn an_invalid_room_is_not_used() {
    let game = wing(
        "demolish 13,6 13,6; regime 0-24 eat; hire cook 23,5; spawn prisoner 20,10 4; tick 900",
    );
    assert!((2..=5).all(|id| game.room_of(id) != "canteen"), "{}", game.roll_call());
}

#[test]
fn a_full_room_sends_the_rest_to_the_next() {
    let second = "wall 1,20 8,26; door 4,20; fill 2,21 showers; place 2,25 shower to 7,25";
    let game = wing(&format!("{second}; regime 0-24 shower; spawn prisoner 29,10 9; tick 10"));
    let bound_for = |row| game.prisoners().filter(|person| person.goal().unwrap().y == row).count();
    assert_eq!([2, 25].map(bound_for), [3, 6]);
}

#[test]
fn an_open_yard_with_no_guards_is_attended() {
    let game = field("paint 20,10 24,14 yard; regime 0-24 yard; spawn prisoner 2,2 100; tick 2400");
    assert_eq!((attending(&game), game.status().escaped), (100, 0));
}

#[test]
fn people_in_an_empty_field_stay_where_they_were_put() {
    let mut game = field("");
    Role::ALL.iter().for_each(|role| _ = game.run(&format!("spawn {} 7,7 2", role.name())));
    game.wait(6 * Tick::HOUR);
    assert!(
        game.are_all_at(pos("7,7"))
            && game.people().count() == 2 * Role::ALL.len()
            && game.status().stuck == 0
    );
}

#[test]
fn the_smallest_rooms_with_furniture_against_the_walls_feed_everyone() {
    let mut game = field(
        "wall 1,1 7,6; door 7,3; fill 2,2 canteen; place 2,5 serving_table; place 2,2 bench; place 2,3 table
        wall 10,1 14,5; door 10,3; fill 11,2 kitchen; place 12,4 cooker; place 12,2 fridge
        regime 0-24 eat; hire cook 9,9; spawn prisoner 9,9 10",
    );
    game.until(3 * Tick::HOUR, |game| game.need(Need::Food) < 10);
}

#[test]
fn a_small_prison_with_no_guards_runs_for_three_days() {
    let mut game = wing("hire cook 23,5; spawn prisoner 20,10 6");
    for _ in 0..72 {
        game.wait(Tick::HOUR);
        let status = game.status();
        assert_eq!((status.prisoners, status.stuck), (6, 0));
        assert!(status.needs.iter().all(|(_, level)| *level < 80), "{}: {status:?}", game.now());
    }
}
