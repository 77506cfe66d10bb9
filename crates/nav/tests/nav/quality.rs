//! Routes are the shortest there are.

use turnkey_grid::Rng;

use crate::reference::{any_edit, any_tile, cave, check_routes, walk};
use crate::scenes::moving_ai;
use crate::sketch::GUARD;

#[test]
#[ignore = "needs the public test data"]
fn every_moving_ai_route_has_the_published_length() {
    let scenarios = moving_ai::all();
    assert_eq!(scenarios.len(), 10);
    for moving_ai::Scenario { name, map, trips } in scenarios {
        for (from, to, optimum) in trips {
            let route = map.route(from, to, GUARD).unwrap();
            assert_eq!(walk(&map, &route.steps, GUARD), Some(route.length), "{name}: {from} {to}");
            assert!((route.tiles() - optimum).abs() < 0.01, "{name}: {from} to {to}");
        }
    }
}

#[test]
#[ignore = "needs the public test data"]
fn moving_ai_routes_stay_optimal_after_edits() {
    let rng = &mut Rng::new(1);
    for moving_ai::Scenario { mut map, trips, .. } in moving_ai::all() {
        let (from, goal, _) = trips[trips.len() / 2];
        for _ in 0..40 {
            map.route(from, goal, GUARD);
            any_edit(map.extent(), rng).into_iter().for_each(|(pos, tile)| map.set(pos, tile));
        }
        check_routes(&map, goal, GUARD, rng);
        map.validate().unwrap();
    }
}

#[test]
fn routes_through_caves_are_optimal_before_and_after_edits() {
    let mut found = 0;
    for seed in 0..4 {
        let rng = &mut Rng::new(seed);
        let mut map = cave(128, rng);
        for _ in 0..10 {
            found += check_routes(&map, any_tile(map.extent(), rng), GUARD, rng);
            any_edit(map.extent(), rng).into_iter().for_each(|(pos, tile)| map.set(pos, tile));
        }
    }
    assert!(found > 200, "only {found} routes were tried");
}
