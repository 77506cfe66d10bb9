//! The gate on speed. It counts work and reads no clock, so it gives the same verdict everywhere.

use turnkey_grid::Rng;
use turnkey_prison::{Diagnostics, Prison, TICKS_PER_SECOND, Tick};

use crate::scenes::{self, Shape};

const PRISONERS: usize = 1120;

/// Runs with a wall going up every second, and holds the mean work of a tick to a budget for the
/// pathfinder and one for a hundred ticks' thoughts.
#[track_caller]
fn check(prison: &mut Prison, ticks: u64, budget: [u64; 2]) {
    let work = |prison: &Prison| [prison.map().work().total(), 100 * prison.thoughts()];
    let (before, mut rng) = (work(prison), Rng::new(1));
    for tick in 0..ticks {
        if tick.is_multiple_of(TICKS_PER_SECOND.into()) {
            prison.execute(scenes::wall_in_the_way(prison, &mut rng)).unwrap();
        }
        prison.tick();
    }
    let spent = [0, 1].map(|kind| (work(prison)[kind] - before[kind]) / ticks);
    println!("spent {spent:?} of {budget:?}");
    assert!(spent[0] <= budget[0] && spent[1] <= budget[1], "the work is over its budget");
}

#[test]
fn the_routine_stays_within_its_budget() {
    let mut prison = scenes::blocks(PRISONERS);
    (1..Tick::HOUR).for_each(|_| prison.tick());
    for budget in [[1300, 490], [140, 250]] {
        check(&mut prison, Tick::HOUR, budget);
        assert!(prison.status().attending >= PRISONERS * 85 / 100, "an idle crowd may not pass");
    }
}

#[test]
fn sending_everyone_stays_within_its_budget() {
    let mut prison = scenes::blocks(PRISONERS);
    for order in scenes::send_everyone(&prison, &mut Rng::new(2)) {
        prison.execute(order).unwrap();
    }
    check(&mut prison, Tick::HOUR, [850, 40]);
    let sent = prison.people().filter(|person| person.is_sent());
    assert_eq!(sent.filter(|person| person.goal() == Some(person.at())).count(), PRISONERS);
}

/// The work of two hours with a bell in each, for each thousand prisoners: the pathfinder's, the
/// chunks looked into for a place, and the thoughts.
fn work_a_thousand(shape: Shape, prisoners: usize) -> [u64; 3] {
    print!("{shape:?} of ");
    work_in(scenes::shaped(shape, prisoners), prisoners)
}

fn work_in(mut prison: Prison, prisoners: usize) -> [u64; 3] {
    let work = |it: &Prison| [it.map().work().total(), it.chunks_searched(), it.thoughts()];
    (0..Tick::HOUR).for_each(|_| prison.tick());
    let before = work(&prison);
    (0..2 * Tick::HOUR).for_each(|_| prison.tick());
    let spent =
        [0, 1, 2].map(|kind| (work(&prison)[kind] - before[kind]) * 1000 / prisoners as u64);
    println!("{prisoners} spent {spent:?}");
    spent
}

#[test]
fn every_awkward_shape_stays_within_its_budget() {
    let budgets = [
        (Shape::CutOff, [115_000, 58_000, 16_000]),
        (Shape::Wings, [190_000, 15_500, 8_000]),
        (Shape::CentralToilets, [250_000, 22_000, 8_000]),
        (Shape::Tower, [2_800_000, 77_000, 3_200]),
        (Shape::Maze, [1_200_000, 65_000, 3_400]),
    ];
    let is_over = |(shape, budget): &(Shape, [u64; 3])| {
        work_a_thousand(*shape, 2240).iter().zip(budget).any(|(spent, most)| spent > most)
    };
    assert_eq!(budgets.into_iter().filter(is_over).collect::<Vec<_>>(), []);
}

#[test]
fn places_that_cannot_be_reached_add_nothing_to_the_cost_of_a_head() {
    for shape in [Shape::Wings, Shape::CutOff] {
        let [few, many] = [1120, 6720].map(|prisoners| work_a_thousand(shape, prisoners)[1]);
        assert!(many <= few * 5 / 4, "{shape:?}: {many} chunks searched, against {few}");
    }
}

#[test]
fn a_script_surveys_no_more_for_spawning_as_it_builds() {
    let [last, mixed] = [false, true].map(|mixed| scenes::scripted(PRISONERS, mixed));
    assert_eq!((mixed.hash(), mixed.places_surveyed()), (last.hash(), last.places_surveyed()));
}

#[test]
fn rule_set_2_stays_within_its_budget() {
    for is_zoned in [false, true] {
        let spent = work_in(scenes::blocks_anew(PRISONERS, is_zoned), PRISONERS);
        assert!(spent.iter().zip([650_000, 40_000, 9_000]).all(|(spent, most)| *spent <= most));
    }
}
