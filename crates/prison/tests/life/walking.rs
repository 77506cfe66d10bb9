use turnkey_prison::nav::Status;
use turnkey_prison::{Diagnostics, Role, Tick};

use crate::game::{Game, field, pos, wing};

/// A wall right across the map.
const DIVIDE: &str = "wall 10,0 10,29";

fn searches(game: &Game) -> u64 {
    game.map().work().total()
}

#[test]
fn every_role_at_every_door_and_lock_arrives_or_is_stuck_before_setting_off() {
    for role in Role::ALL {
        for kind in ["plain", "jail", "staff"] {
            for lock in ["normal", "shut", "open"] {
                let case = format!("door 10,5 {kind}; lock 10,5 {lock}; spawn {} 5,5", role.name());
                let mut game = field(&format!("{DIVIDE}; {case}; send 1 15,5"));
                let reason = match (lock, kind, role) {
                    ("shut", ..) => {
                        Some(format!("no route: the {kind} door at 10,5 is locked shut"))
                    }
                    ("normal", "staff", Role::Prisoner) => {
                        Some("no route: the staff door at 10,5".into())
                    }
                    _ => None,
                };
                assert_eq!(game.why_stuck(1), reason, "{case}");
                game.wait(70);
                assert_eq!(
                    game.who(1).at(),
                    pos(if reason.is_some() { "5,5" } else { "15,5" }),
                    "{case}"
                );
            }
        }
    }
}

#[test]
fn people_walk_four_tiles_a_second() {
    let mut game = field("spawn guard 0,5; send 1 36,5");
    let ticks = game.until(300, |game| game.who(1).doing() == "waiting at 36,5, as told");
    assert!((180..=183).contains(&ticks), "{ticks}");
}

#[test]
fn twenty_each_way_pass_one_door_stair_or_corridor() {
    let cases = [
        (format!("{DIVIDE}; door 10,5"), "15,5"),
        ("floor 0,0,1 20,9,1; stairs 10,5".into(), "15,5,1"),
        ("wall 7,0 13,4; wall 7,6 13,29".into(), "15,5"),
    ];
    for (obstacle, far) in cases {
        let mut game =
            field(&format!("{obstacle}; spawn prisoner 5,5 20; spawn prisoner {far} 20"));
        let goal = |id| if id <= 20 { far } else { "5,5" };
        (1..=40).for_each(|id| _ = game.run(&format!("send {id} {}", goal(id))));
        game.until(220, |game| (1..=40).all(|id| game.who(id).at() == pos(goal(id))));
    }
}

#[test]
fn a_wall_built_at_any_tick_of_a_step_leaves_the_walker_inside() {
    for ticks in 0..30 {
        let mut game = field("wall 1,1 10,9; demolish 10,5 10,5; spawn prisoner 6,5; send 1 20,5");
        game.wait(ticks);
        let stride = game.who(1).stride();
        let was_inside = stride.from.x < 10;
        game.run("wall 10,5 10,5; tick 100");
        assert_eq!(game.who(1).at().x < 10, was_inside, "after {ticks} ticks");
        assert_eq!(game.who(1).is_stuck(), was_inside);
        assert!(game.site().is_walkable(game.who(1).at()));
    }
}

#[test]
fn closing_gaps_gives_a_new_route_and_then_a_wait_that_costs_nothing() {
    let mut game = field(&format!("{DIVIDE}; demolish 10,5 10,5; demolish 10,25 10,25"));
    game.run("spawn guard 2,5; send 1 18,5; tick 5; wall 10,5 10,5; tick 5");
    assert!(game.who(1).route().contains(&pos("10,25")));

    game.run("wall 10,25 10,25; tick 10");
    assert!(game.why_stuck(1).unwrap().starts_with("no route: the wall at 10,"));
    let before = (searches(&game), game.thoughts());
    game.wait(Tick::HOUR);
    assert_eq!((searches(&game), game.thoughts()), before);

    game.run("door 10,15");
    game.until(200, |game| game.who(1).at() == pos("18,5"));
}

#[test]
fn removing_stairs_or_a_floor_in_use_leaves_everyone_on_a_real_floor() {
    for removal in ["demolish 10,5 10,5", "demolish 0,0,1 20,9,1 all", "demolish 12,0,1 20,9,1 all"]
    {
        for ticks in (20..70).step_by(7) {
            let mut game = field("floor 0,0,1 20,9,1; stairs 10,5; spawn prisoner 5,5 12");
            game.run(&format!("send all 15,5,1; tick {ticks}; {removal}"));
            for _ in 0..40 {
                assert!(game.people().all(|person| game.site().is_walkable(person.at())));
                game.wait(1);
            }
            assert_eq!(game.validate(), Ok(()));
        }
    }
}

#[test]
fn someone_sent_who_is_moved_off_their_tile_returns_when_they_can() {
    let mut game = field("spawn prisoner 5,5; send 1 8,5; tick 40; wall 8,5 8,5; tick 2");
    assert_eq!(game.why_stuck(1).as_deref(), Some("no route: the wall at 8,5"));
    assert_eq!(game.who(1).doing(), "walking to 8,5, as told");
    game.run("demolish 8,5 8,5; tick 20");
    assert_eq!((game.who(1).at(), game.who(1).is_stuck()), (pos("8,5"), false));
}

#[test]
fn someone_sent_waits_through_the_regime_until_released() {
    let mut game = wing("regime 0-24 yard; spawn prisoner 5,10; send 1 8,10; regime 9-24 shower");
    game.wait(3 * Tick::HOUR);
    assert_eq!(game.who(1).at(), pos("8,10"));
    game.run("release all");
    game.until(600, |game| game.room_of(1) == "showers");
}

#[test]
fn the_nearer_toilet_by_walking_beats_those_straight_overhead() {
    let mut game = field("floor 0,0,1 39,12,1; stairs 30,10; wall 2,8 22,12; door 22,10");
    game.run("paint 3,9 21,11 common_room; place 17,10 toilet");
    for x in [0, 3, 6, 9] {
        let (east, inside) = (x + 3, x + 1);
        game.run(&format!(
            "wall {x},7,1 {east},11,1; door {inside},7,1; fill {inside},9,1 storage"
        ));
        game.run(&format!("place {inside},10,1 toilet"));
    }
    game.run("spawn prisoner 5,10; send 1 5,10; tick 6000; release 1");
    game.until_someone_is(10, "going to the toilet");
    assert_eq!(game.who(1).goal(), Some(pos("17,10")));
}

#[test]
fn a_hundred_on_one_tile_spread_over_two_doors() {
    let time = |doors| {
        let mut game = field(&format!("{DIVIDE}; {doors}; spawn prisoner 3,5 100; send all 17,5"));
        game.until(600, |game| game.are_all_at(pos("17,5")))
    };
    assert!(time("door 10,5; door 10,7") + 50 < time("door 10,5"));
}

#[test]
fn someone_given_another_goal_in_a_queue_leaves_it() {
    let mut game =
        field(&format!("{DIVIDE}; door 10,5; spawn guard 8,5 30; send all 15,5; tick 15"));
    assert_eq!(game.crowd().walker(30).unwrap().status(), Status::Queueing);
    game.run("fire 29; send 30 2,2; tick 150");
    assert_eq!(game.people().filter(|person| person.at() == pos("15,5")).count(), 28);
    assert_eq!((game.who(30).at(), game.crowd().gates().count()), (pos("2,2"), 0));
}

#[test]
fn someone_walled_in_with_the_whole_map_is_found_where_it_opens_again() {
    let mut game = field("spawn guard 2,2");
    // From the south, so that the guard stays in the first chunk.
    (0..30).rev().for_each(|y| _ = game.run(&format!("wall 0,{y} 39,{y}")));
    game.run("tick 1; demolish 35,25 35,25; tick 1");
    assert_eq!(game.who(1).at(), pos("35,25"));
    assert_eq!(game.validate(), Ok(()));
}
