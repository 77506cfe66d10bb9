//! Seeded random maps, edits and commands.

use std::collections::BTreeSet;

use turnkey_grid::{Pos, Rng, StateHash};
use turnkey_nav::{Class, Event, Length, Pace, Status};

use crate::reference::{any_edit, any_map, any_tile, check_routes, dijkstra, step};
use crate::sketch::{CLASSES, World, sketch};

#[test]
fn after_any_edits_regions_routes_and_fields_equal_a_full_rebuild() {
    let (mut found, mut repairs) = (0, 0);
    for seed in 0..60 {
        let rng = &mut Rng::new(seed);
        let mut map = any_map(rng);
        let goals = CLASSES.map(|class| (any_tile(map.extent(), rng), class));
        for _ in 0..30 {
            for _ in 0..rng.within(1..=3) {
                any_edit(map.extent(), rng).into_iter().for_each(|(pos, tile)| map.set(pos, tile));
            }
            let &(goal, class) = rng.pick(&goals).unwrap();
            found += check_routes(&map, goal, class, rng);
            if rng.chance(1, 3) {
                assert_eq!(map.validate(), Ok(()), "seed {seed}");
            }
        }
        repairs += map.work().fields_repaired;
    }
    assert!(found > 10_000 && repairs > 300, "{found} routes and {repairs} repairs were tried");
}

#[test]
fn a_field_gives_the_same_route_as_a_search() {
    let mut fields = 0;
    for seed in 0..50 {
        let rng = &mut Rng::new(seed);
        let map = any_map(rng);
        let goal = any_tile(map.extent(), rng);
        for from in (0..200).map(|_| any_tile(map.extent(), rng)) {
            assert_eq!(
                map.route(from, goal, CLASSES[1]),
                map.clone().route(from, goal, CLASSES[1])
            );
        }
        fields += map.work().fields_built;
    }
    assert!(fields >= 10, "only {fields} fields were tried");
}

#[test]
fn the_nearest_tile_the_flow_and_the_edge_agree_with_dijkstra() {
    for seed in 0..60 {
        let rng = &mut Rng::new(seed);
        let (map, class) = (any_map(rng), *rng.pick(&CLASSES).unwrap());
        let (extent, limit) = (map.extent(), Length::of_tiles(rng.below(60)));
        let from = any_tile(extent, rng);
        let lengths = dijkstra(&map, from, class);
        let mut tiles: Vec<Pos> = (0..6).map(|_| any_tile(extent, rng)).collect();
        tiles.sort();
        let reached = tiles.iter().filter_map(|tile| Some((lengths.get(*tile)?, *tile)));
        let best =
            reached.min().filter(|best| best.0 <= limit).map(|(length, tile)| (tile, length));
        assert_eq!(map.nearest(from, class, limit, |pos| tiles.contains(&pos)), best);
        let listed = map.nearest_of(from, tiles.iter().copied(), class, limit);
        assert_eq!(listed.map(|(index, length)| (tiles[index], length)), best);

        let at_edge = extent.rect().outline().any(|point| lengths.get(point.on(0)).is_some());
        assert_eq!(map.reaches_edge(from, class), at_edge);

        let chunk = extent.locate(tiles[0]).0;
        let flow = map.flow(from, class, chunk);
        let on_the_way = lengths.chunk(chunk).into_iter().flatten().flatten();
        assert_eq!(flow.len(), on_the_way.filter(|length| length.0 > 0).count());
        for (tile, next) in flow {
            let gained = lengths.get(tile).unwrap().0 - lengths.get(next).unwrap().0;
            assert_eq!(step(&map, tile, next, class), Some(gained));
        }
    }
}

/// Gives a random command. Equal worlds get the same from equal generators.
fn command(world: &mut World, goals: &[Pos], rng: &mut Rng) {
    let World { map, crowd, .. } = world;
    let (id, class, tile) =
        (rng.below(60), *rng.pick(&CLASSES).unwrap(), any_tile(map.extent(), rng));
    let goal = *rng.pick(goals).unwrap();
    match rng.below(40) {
        0..=5 => drop(crowd.edit_map(map, any_edit(map.extent(), rng))),
        6 => any_edit(map.extent(), rng).into_iter().for_each(|(pos, tile)| map.set(pos, tile)),
        7 => (id..id + 20).for_each(|id| crowd.add(map, id, tile, class)),
        8 => (0..80).for_each(|id| _ = crowd.go(map, id, goal)),
        9..=12 => _ = crowd.go(map, id, tile),
        13 | 14 => crowd.remove(id),
        15 => crowd.stop(id),
        16 | 17 => crowd.set_class(map, id, class),
        18 => crowd.set_pace(id, Pace::ticks_per_tile(rng.below(25) as u8)),
        19 => crowd.set_gate_ticks(rng.below(8) as u8),
        _ => {}
    }
}

#[test]
fn three_worlds_stay_equal_when_one_is_reloaded_and_one_drops_its_caches() {
    let mut steps = 0;
    for seed in 0..40 {
        let (rng, whim) = (&mut Rng::new(seed), &mut Rng::new(!seed));
        let mut worlds = [(); 3].map(|()| World::on(any_map(&mut Rng::new(seed))));
        let goals = [(); 3].map(|()| any_tile(worlds[0].map.extent(), rng));
        for tick in 0..250 {
            let commands = Rng::new(rng.next_u32().into());
            worlds.iter_mut().for_each(|world| command(world, &goals, &mut commands.clone()));
            worlds[1].reload();
            if whim.chance(1, 5) {
                worlds[2].map.drop_caches();
            }
            worlds.iter_mut().for_each(|world| world.tick(1));
            let seen = worlds.each_mut().map(|w| (StateHash::of(&w.crowd), w.events.split_off(0)));
            assert!(seen[0] == seen[1] && seen[0] == seen[2], "seed {seed}, tick {tick}");
            steps += seen[0].1.len();
        }
    }
    assert!(steps > 10_000, "only {steps} steps were taken");
}

#[test]
fn a_crush_of_hundreds_goes_on_alike_after_a_reload() {
    let mut steady = sketch(&format!("{}\n", ".".repeat(24)).repeat(24));
    let rng = &mut Rng::new(1);
    for id in 0..1200 {
        let at = Pos::new(rng.within(0..=9), rng.within(0..=9), 0);
        steady.crowd.add(&steady.map, id, at, CLASSES[0]);
        steady.crowd.go(&steady.map, id, Pos::new(23, 23, 0));
    }
    let mut saved = steady.clone();
    for tick in 0..120 {
        // Those who leave in mid-step are still woken in the one world, and not in the other.
        for world in [&mut steady, &mut saved] {
            (tick..1200).step_by(200).for_each(|id| world.crowd.remove(id));
        }
        saved.reload();
        [&mut steady, &mut saved].into_iter().for_each(|world| world.tick(1));
        assert!(steady.crowd == saved.crowd, "tick {tick}");
    }
    assert!(steady.events.len() > 5_000, "only {} steps were taken", steady.events.len());
}

#[test]
fn every_step_is_legal_and_once_building_stops_all_who_can_arrive_do() {
    let mut arrivals = 0;
    for seed in 0..100 {
        let rng = &mut Rng::new(seed);
        let mut world = World::on(any_map(rng));
        let goals = [(); 3].map(|()| any_tile(world.map.extent(), rng));
        for _ in 0..300 {
            command(&mut world, &goals, rng);
            world.tick(1);
            for event in world.events.drain(..) {
                let Event::Entered(id, to) = event else { continue };
                let walker = world.crowd.walker(id).unwrap();
                assert!(step(&world.map, walker.stride().from, to, walker.class()).is_some());
            }
        }
        world.settle();
        for (id, walker) in world.crowd.walkers() {
            let Some(goal) = walker.goal() else { continue };
            let possible = world.map.reachable(walker.at(), goal, walker.class());
            let expected = if possible { Status::Arrived } else { Status::Stuck };
            assert_eq!(
                (walker.status(), walker.at() == goal && possible),
                (expected, possible),
                "seed {seed}, walker {id}"
            );
            arrivals += usize::from(possible);
        }
    }
    assert!(arrivals > 1000, "only {arrivals} arrived");
}

#[test]
fn a_restricted_class_takes_the_shortest_routes_that_keep_off_its_barred_tiles() {
    let (class, mut found) = (Class::new(5), 0);
    for seed in 0..30 {
        let rng = &mut Rng::new(seed);
        let (mut map, mut barred) = (any_map(rng), BTreeSet::new());
        map.restrict(class, CLASSES[1]);
        for _ in 0..20 {
            let is_barred = rng.chance(2, 3);
            for (pos, _) in any_edit(map.extent(), rng) {
                map.bar(pos, class, is_barred);
                _ = if is_barred { barred.insert(pos) } else { barred.remove(&pos) };
            }
            any_edit(map.extent(), rng).into_iter().for_each(|(pos, tile)| map.set(pos, tile));
            found += check_routes(&map, any_tile(map.extent(), rng), class, rng);
            for at in (0..50).map(|_| any_tile(map.extent(), rng)) {
                let expected = map.passable(at, CLASSES[1]) && !barred.contains(&at);
                assert_eq!(map.passable(at, class), expected, "{at}");
            }
        }
        assert_eq!(map.validate(), Ok(()), "seed {seed}");
    }
    assert!(found > 1000, "{found} routes were tried");
}
