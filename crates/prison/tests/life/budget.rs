//! The gate on speed. It counts work and reads no clock, so it gives the same verdict everywhere.

use turnkey_grid::Rng;
use turnkey_prison::{Diagnostics, Prison, TICKS_PER_SECOND, Tick};

use crate::scenes;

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
