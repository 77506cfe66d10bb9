//! How a crowd behaves.

use turnkey_grid::Pos;
use turnkey_nav::{Blame, Event, Pace, Status, Stride, Tile};

use crate::sketch::{CLASSES, GUARD, JAIL, PLAIN, PRISONER, SHUT, STAFF, World, sketch};

const TWO_GAPS: &str = "
    a....g....b
    .....#.....
    .....#.....
    .....h.....";

fn news(world: &World) -> Vec<Event> {
    world.events.iter().copied().filter(|event| !matches!(event, Event::Entered(..))).collect()
}

#[test]
fn a_lone_walker_takes_five_ticks_a_tile_and_a_runner_three() {
    for (pace, ticks) in [(Pace::WALK, 5), (Pace::RUN, 3)] {
        let mut world = sketch("ac..+...b");
        world.send(1, 'a', 'b');
        world.crowd.set_pace(0, pace);
        world.tick(1);
        let Stride { from, to, start, end, .. } = world.crowd.walker(0).unwrap().stride();
        assert_eq!((from, to, start, end), (world.at('a'), world.at('c'), 1, 1 + ticks));
        assert_eq!(world.crowd.route_ahead(0).len(), 8);
        assert_eq!(u64::from(world.settle()), 8 * ticks);
        assert_eq!(news(&world), [Event::Arrived(0)]);
    }
}

#[test]
fn someone_sent_to_their_own_tile_arrives_in_the_next_tick() {
    let mut world = sketch("a.");
    world.send(1, 'a', 'a');
    assert_eq!((world.settle(), &*world.events), (1, &[Event::Arrived(0)][..]));
}

#[test]
fn every_class_passes_a_door_or_is_stuck_with_it_to_blame_before_setting_off() {
    for (door, classes_that_pass) in [(PLAIN, 3), (JAIL, 2), (STAFF, 1), (SHUT, 0)] {
        for (rank, class) in CLASSES.into_iter().enumerate() {
            let mut world = sketch("a.d.b");
            let [a, d, b] = ['a', 'd', 'b'].map(|mark| world.at(mark));
            world.build("d", door);
            world.crowd.add(&world.map, 0, a, class);
            let status = world.crowd.go(&world.map, 0, b);
            world.settle();
            let passes = (Status::Walking, b, None);
            let stuck = (Status::Stuck, a, Some(Blame::Door(d)));
            let outcome = (status, world.first_walker(), world.map.blame(a, b, class));
            assert_eq!(outcome, if rank < classes_that_pass { passes } else { stuck });
        }
    }
}

#[test]
fn an_escort_frees_a_stuck_prisoner_and_its_end_leaves_nobody_in_the_door() {
    let mut world = sketch("ac$.b");
    world.send(1, 'a', 'b');
    world.tick(1);
    world.crowd.set_class(&world.map, 0, GUARD);
    world.tick(7);
    assert_eq!(world.first_walker(), world.at('$'));
    world.crowd.set_class(&world.map, 0, PRISONER);
    world.settle();
    assert_eq!(world.first_walker(), world.at('c'));
    assert_eq!(news(&world), [Event::Resumed(0), Event::Stuck(0)]);
}

#[test]
fn twenty_each_way_get_through_a_door_stairs_or_a_corridor_in_seven_seconds() {
    for map in ["a..+..b", "a..^ b...", "a.....b", "a.+++.b"] {
        let mut world = sketch(map);
        world.send(20, 'a', 'b');
        world.send(20, 'b', 'a');
        assert!(world.settle() <= 140, "{map}");
        assert_eq!(world.count(Status::Arrived), 40);
    }
}

#[test]
fn a_door_passes_one_walker_in_so_many_ticks_and_shows_its_queue() {
    let mut world = sketch("a+b");
    world.crowd.set_gate_ticks(10);
    world.send(5, 'a', 'b');
    world.tick(21);
    let door = world.crowd.gate(world.at('+')).unwrap();
    assert_eq!((world.visits(door.at), door.last_entered, door.waiting), (3, 21, 2));
    world.tick(45);
    assert_eq!((world.count(Status::Arrived), world.crowd.gates().count()), (5, 0));
}

#[test]
fn a_throng_is_slower_than_one_walker() {
    let ticks = [1, 30].map(|count| {
        let mut world = sketch("a........b");
        world.send(count, 'a', 'b');
        world.settle()
    });
    assert!(ticks[0] + 10 < ticks[1] && ticks[1] < 2 * ticks[0], "{ticks:?}");
}

#[test]
fn a_crowd_spreads_over_parallel_doors_and_stairs() {
    let doors = "
        a......+......b
        .......#.......
        .......#.......
        .......#.......
        .......+.......";
    let stairs = "
        a......^ b.......
        ........ ........
        ........ ........
        ........ ........
        .......^ ........";
    for (map, level) in [(doors, 0), (stairs, 1)] {
        let mut world = sketch(map);
        world.send(200, 'a', 'b');
        let ticks = world.settle();
        let shares = [0, 4].map(|y| world.visits(Pos::new(7, y, level)));
        assert!(shares[0] >= 80 && shares[1] >= 80 && ticks < 360, "{shares:?} in {ticks} ticks");
    }
}

#[test]
fn nobody_leaves_the_queue_for_a_cell_with_one_door() {
    let mut world = sketch(
        "
        #b#..
        #+#..
        .a...",
    );
    world.send(40, 'a', 'b');
    world.settle();
    let steps = world.events.iter().filter(|event| matches!(event, Event::Entered(..)));
    assert_eq!((steps.count(), world.count(Status::Arrived)), (80, 40));
}

#[test]
fn no_place_in_a_queue_outlives_its_owner() {
    let leave: [fn(&mut World, u32); 3] = [
        |world, id| world.crowd.remove(id),
        |world, id| world.crowd.stop(id),
        |world, id| _ = world.crowd.go(&world.map, id, world.at('a')),
    ];
    for leave in leave {
        let mut world = sketch("a+b");
        world.send(100, 'a', 'b');
        world.tick(2);
        (1..99).for_each(|id| leave(&mut world, id));
        world.reload();
        assert!(world.settle() < 15);
        assert_eq!(world.visits(world.at('b')), 2);
    }
}

#[test]
fn a_wall_built_at_any_moment_leaves_a_walker_on_their_own_side() {
    for ticks in 0..25 {
        let mut world = sketch(
            "
            ..u..
            a.v.b
            ..w..",
        );
        world.send(1, 'a', 'b');
        world.tick(ticks);
        let was_past = world.first_walker().x > 2;
        world.build("uvw", Tile::Blocked);
        assert!(world.map.passable(world.first_walker(), PRISONER));
        world.settle();
        assert_eq!(world.first_walker().x > 2, was_past, "after {ticks} ticks");
        assert_eq!(world.count(Status::Stuck), usize::from(!was_past));
    }
}

#[test]
fn someone_standing_in_a_gap_that_is_closed_steps_to_the_inside() {
    let mut world = sketch(
        "
        .....
        .#g#.
        .#i#.
        .###.",
    );
    world.crowd.add(&world.map, 0, world.at('g'), PRISONER);
    assert_eq!(world.build("g", Tile::Blocked), [0]);
    assert_eq!(world.first_walker(), world.at('i'));
}

#[test]
fn stepping_aside_crosses_no_older_wall_even_to_a_nearer_tile() {
    let mut world = sketch(".#auvwb");
    world.crowd.add(&world.map, 0, world.at('a'), PRISONER);
    world.build("auvw", Tile::Blocked);
    assert_eq!(world.first_walker(), world.at('b'));
}

#[test]
fn closing_gaps_brings_a_new_route_then_a_wait_that_costs_nothing_then_a_fresh_start() {
    let mut world = sketch(TWO_GAPS);
    world.send(1, 'a', 'b');
    world.tick(3);
    world.build("g", Tile::Blocked);
    world.tick(1);
    assert!(world.crowd.route_ahead(0).contains(&world.at('h')));
    world.build("h", Tile::Blocked);
    world.tick(10);
    let work = world.map.work();
    world.tick(100);
    assert_eq!((world.map.work(), world.count(Status::Stuck)), (work, 1));
    world.build("g", PLAIN);
    world.settle();
    world.tick(100);
    assert_eq!(news(&world), [Event::Stuck(0), Event::Resumed(0), Event::Arrived(0)]);
}

#[test]
fn a_walker_takes_a_short_cut_that_opens_on_the_way() {
    let mut world = sketch(TWO_GAPS);
    world.build("g", Tile::Blocked);
    world.send(1, 'a', 'b');
    world.tick(3);
    world.build("g", PLAIN);
    world.settle();
    assert_eq!(world.visits(world.at('g')), 1);
}

#[test]
fn a_wall_that_comes_and_goes_between_two_ticks_leaves_nobody_stuck() {
    let mut world = sketch("a.g.b");
    world.tick(1);
    world.build("g", Tile::Blocked);
    world.send(1, 'a', 'b');
    world.build("g", Tile::Open);
    world.tick(30);
    assert_eq!(world.count(Status::Arrived), 1);
}

#[test]
fn whenever_stairs_or_floors_go_everyone_ends_on_a_real_floor() {
    for (ticks, gone) in (0..60).flat_map(|ticks| ["^", "l", "blmn"].map(|gone| (ticks, gone))) {
        let mut world = sketch("a..^ bnml");
        world.send(10, 'a', 'b');
        world.tick(ticks);
        world.build(gone, if gone == "^" { Tile::Open } else { Tile::Blocked });
        assert!(world.crowd.walkers().all(|(_, walker)| world.map.passable(walker.at(), PRISONER)));
        world.settle();
        for (_, walker) in world.crowd.walkers() {
            let got_up = walker.at().z == 1;
            assert_eq!(walker.status(), if got_up { Status::Arrived } else { Status::Stuck });
        }
    }
}

#[test]
fn building_beside_a_crowd_and_undoing_it_leaves_the_crowd_as_it_was() {
    let mut world = sketch(TWO_GAPS);
    world.send(5, 'a', 'b');
    world.tick(4);
    let before = world.crowd.clone();
    assert_eq!(world.build("gh", Tile::Blocked), []);
    world.build("gh", Tile::Open);
    assert_eq!(world.crowd, before);
}
