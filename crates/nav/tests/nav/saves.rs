//! Saving and loading a crowd.

use turnkey_grid::{Rng, StateHash};
use turnkey_nav::{Crowd, CrowdError, Pace};

use crate::sketch::{GUARD, PLAIN, SHUT, World, sketch};

fn busy_world() -> World {
    let mut world = sketch(
        "
        ....u....
        a...#...b
        ....v....",
    );
    world.build("uv", PLAIN);
    world.send(30, 'a', 'b');
    world.crowd.set_gate_ticks(3);
    world.crowd.set_pace(7, Pace::RUN);
    world.crowd.set_class(&world.map, 8, GUARD);
    world.crowd.remove(9);
    world
}

/// The hash after every tick of a game with two equal routes, one of which is locked for a while.
fn play(reload_at: Option<u32>) -> Vec<StateHash> {
    let mut world = busy_world();
    let hashes = (0..130).map(|tick| {
        match tick {
            25 => drop(world.build("u", SHUT)),
            40 => drop(world.build("u", PLAIN)),
            _ => {}
        }
        if reload_at == Some(tick) {
            world.reload();
        }
        world.tick(1);
        StateHash::of(&world.crowd)
    });
    hashes.collect()
}

#[test]
fn loading_at_any_tick_gives_the_same_hash_ever_after() {
    let unbroken = play(None);
    for tick in 0..100 {
        assert_eq!(play(Some(tick)), unbroken, "loaded at tick {tick}");
    }
}

#[test]
fn a_loaded_crowd_equals_the_saved_one_and_refuses_another_map() {
    let mut world = busy_world();
    world.tick(30);
    let saved = world.crowd.clone();
    world.reload();
    assert_eq!(world.crowd, saved);
    assert_eq!(saved.validate(&sketch("..").map), Err(CrowdError::WrongMap));
}

#[test]
fn a_damaged_save_is_refused_or_runs_without_a_panic() {
    let (mut world, mut rng) = (busy_world(), Rng::new(0));
    world.tick(30);
    // Without field names, nearly every byte is a value.
    let saved = rmp_serde::to_vec(&world.crowd).unwrap();
    let mut loaded = 0;
    for _ in 0..4000 {
        let mut bytes = saved.clone();
        let limit = *rng.pick(&[4, 40, 256]).unwrap();
        bytes[rng.below(saved.len() as u32) as usize] = rng.below(limit) as u8;
        let Ok(crowd) = rmp_serde::from_slice::<Crowd>(&bytes) else { continue };
        if crowd.validate(&world.map).is_ok() {
            loaded += 1;
            world.crowd = crowd;
            (0..30).for_each(|id| drop(world.crowd.route_ahead(id)));
            world.settle();
            world.events.clear();
        }
    }
    assert!((100..3000).contains(&loaded), "{loaded} loaded");
}
