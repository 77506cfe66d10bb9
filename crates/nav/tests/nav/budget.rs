//! The gate on speed. It counts work, so it fails on no machine for being slow.
//!
//! Each budget is about a tenth above what was counted. Lower it when the code gets better.

use turnkey_grid::Rng;
use turnkey_nav::Status;

use crate::scenes::campus::Campus;
use crate::sketch::World;

const WALKERS: u32 = 3000;

/// Runs until all have arrived, and returns the mean and the greatest work of a tick.
fn work_per_tick(world: &mut World, mut before_tick: impl FnMut(&mut World, u32)) -> (u64, u64) {
    let mut ticks = Vec::new();
    while world.count(Status::Arrived) < WALKERS as usize {
        assert!(ticks.len() < 3000, "only {} arrived", world.count(Status::Arrived));
        let before = world.map.work().total();
        before_tick(world, ticks.len() as u32);
        world.crowd.tick(&world.map, |_| ());
        ticks.push(world.map.work().total() - before);
    }
    (ticks.iter().sum::<u64>() / ticks.len() as u64, ticks.into_iter().max().unwrap())
}

fn prison() -> (Campus, World) {
    let campus = Campus::new(3);
    let mut world = World::on(campus.map.clone());
    world.crowd = campus.crowd(WALKERS);
    (campus, world)
}

#[test]
fn a_crowd_with_shared_goals_keeps_to_its_budget_while_walls_go_up() {
    let ((campus, mut world), rng) = (prison(), &mut Rng::new(1));
    for id in 0..WALKERS {
        world.crowd.go(&world.map, id, campus.halls[id as usize % 12 * 3][0]);
    }
    let (mean, worst) = work_per_tick(&mut world, |world, tick| {
        if tick % 20 == 10 && tick < 300 {
            world.crowd.edit_map(&mut world.map, campus.obstruction(rng));
        }
    });
    assert!(mean <= 570 && worst <= 100_000, "mean {mean}, worst {worst}");
    assert_eq!(world.map.work().fields_built, 12);
}

#[test]
fn a_crowd_with_a_seat_each_keeps_to_its_budget_and_then_costs_nothing() {
    let ((campus, mut world), rng) = (prison(), &mut Rng::new(1));
    let (mean, worst) = work_per_tick(&mut world, |world, tick| {
        for id in (tick * 10..tick * 10 + 10).filter(|id| *id < WALKERS) {
            let bed = world.crowd.walker(id).unwrap().at();
            world.crowd.go(&world.map, id, campus.seat_near(bed, rng));
        }
    });
    assert!(mean <= 560 && worst <= 16_000, "mean {mean}, worst {worst}");
    let work = world.map.work();
    world.tick(100);
    assert_eq!(world.map.work(), work);
}
