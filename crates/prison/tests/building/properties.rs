//! What holds for any commands on any map.

use std::collections::BTreeMap;

use turnkey_grid::{ChunkId, Point, Pos, Rect};
use turnkey_prison::{
    Area, Build, Command, Diagnostics, Prison, Problem, Room, Setup, Tile, WallMaterial,
};

use crate::flood;
use crate::random::{Dice, on_random_maps, under_all_rules};
use crate::sketch::execute;

fn tiles(prison: &Prison) -> BTreeMap<Pos, Tile> {
    let extent = prison.site().extent();
    let level = |z| extent.rect().points().map(move |point| point.on(z));
    (0..extent.levels()).flat_map(level).map(|at| (at, prison.site().tile(at))).collect()
}

fn describe(prison: &Prison, room: &Room) -> flood::Found {
    let mut tiles: Vec<_> = prison.rooms().tiles(room).collect();
    tiles.sort();
    assert_eq!((room.at, room.tiles as usize), (tiles[0], tiles.len()));
    assert_eq!(prison.rooms().at(tiles[tiles.len() - 1]), Some(*room));
    (tiles, room.kind, room.problems().collect())
}

#[test]
fn the_preview_equals_the_result() {
    under_all_rules(20, |prison, dice| {
        let mut expected = tiles(prison);
        for _ in 0..40 {
            let build = dice.build();
            let plan = prison.plan(&build);
            expected.extend(plan.results());
            assert_eq!(&execute(prison, build.clone().into()), plan.tally(), "{build:?}");
            assert_eq!(plan.tally().changed == 0, plan.results().next().is_none(), "{build:?}");
            assert!(
                expected.iter().all(|(at, tile)| prison.site().tile(*at) == *tile),
                "{build:?}"
            );
        }
    });
}

#[test]
fn thousands_of_previews_change_nothing() {
    on_random_maps(5, |prison, dice| {
        let before = prison.snapshot();
        (0..2000).for_each(|_| drop(prison.plan(&dice.build())));
        assert!(prison.snapshot() == before && !prison.can_undo());
    });
}

#[test]
fn a_plan_that_is_current_equals_a_new_one() {
    under_all_rules(40, |prison, dice| {
        let builds: Vec<_> = (0..30).map(|_| dice.build()).collect();
        let mut plans: Vec<_> = builds.iter().map(|build| prison.plan(build)).collect();
        for _ in 0..40 {
            execute(prison, dice.build().into());
            for (build, plan) in builds.iter().zip(&mut plans) {
                let new = prison.plan(build);
                if prison.is_current(plan) {
                    assert_eq!((plan.tally(), plan.verdicts()), (new.tally(), new.verdicts()));
                    assert!(plan.results().eq(new.results()), "{build:?}");
                } else {
                    *plan = new;
                }
            }
        }
    });
}

#[test]
fn undo_and_redo_pass_through_every_hash_again() {
    under_all_rules(30, |prison, dice| {
        let mut hashes = vec![prison.hash()];
        for _ in 0..40 {
            if execute(prison, dice.build().into()).changed > 0 {
                hashes.push(prison.hash());
            }
        }
        let back = hashes.iter().rev().skip(1).map(|hash| (Command::Undo, hash));
        for (command, hash) in back.chain(hashes[1..].iter().map(|hash| (Command::Redo, hash))) {
            execute(prison, command);
            assert_eq!(prison.hash(), *hash);
        }
    });
}

#[test]
fn rooms_equal_a_plain_flood_fill_and_a_full_rebuild() {
    on_random_maps(40, |prison, dice| {
        for _ in 0..60 {
            let command = if dice.pick(0..8) == 0 { Command::Undo } else { dice.build().into() };
            execute(prison, command.clone());
            let rooms = prison.rooms().all();
            let described: Vec<_> = rooms.iter().map(|room| describe(prison, room)).collect();
            assert_eq!(described, flood::rooms(prison.site()), "after {command:?}");
            let mut rebuilt = prison.clone();
            rebuilt.rebuild_rooms();
            assert_eq!(rooms, rebuilt.rooms().all(), "after {command:?}");
        }
    });
}

#[test]
fn wide_spaces_equal_a_full_rebuild() {
    for seed in 0..12 {
        let mut setup = Setup::new(96, 80);
        setup.levels = 2;
        let mut prison = Prison::new(setup).unwrap();
        let mut dice = Dice::new(seed, &prison);
        let mut bounds = |inset: i32| {
            let (near, far) = (dice.pick([inset, 15, 16]), dice.pick([64, 65, 79 - inset]));
            Rect::spanning(Point::new(near, near), Point::new(far + 16, far))
        };
        prison.build_all([
            Build::Wall { area: Area::new(bounds(2), 0), material: WallMaterial::default() },
            Build::Floor { area: Area::new(bounds(0), 1), material: Default::default() },
        ]);
        for _ in 0..250 {
            let build = dice.build();
            let is_paint = matches!(build, Build::Paint { .. } | Build::Fill { .. });
            // A wide space that is painted all over is never spared.
            if !is_paint || dice.pick(0..12) < seed {
                execute(&mut prison, build.clone().into());
                assert_eq!(prison.validate(), Ok(()), "seed {seed}, after {build:?}");
            }
        }
    }
}

#[test]
fn a_chunk_whose_rooms_change_gets_a_new_version() {
    let views = |prison: &Prison| -> Vec<_> {
        let rooms = prison.rooms();
        let view = |id: ChunkId| (rooms.chunk_version(id), rooms.in_chunk(id).collect::<Vec<_>>());
        prison.site().extent().chunks().map(view).collect()
    };
    on_random_maps(40, |prison, dice| {
        for _ in 0..100 {
            let before = views(prison);
            execute(prison, dice.build().into());
            for (old, new) in before.iter().zip(views(prison)) {
                assert!(new.0 > old.0 || new.1 == old.1);
            }
        }
    });
}

#[test]
fn closing_its_gap_encloses_a_room_or_parts_it_from_others() {
    on_random_maps(20, |prison, _| {
        for room in prison.rooms().all() {
            let mut closed = prison.clone();
            for at in prison.rooms().gap(prison.site(), &room) {
                let area = Area::at(at);
                closed.build_all([
                    Build::Demolish { area, floors: false },
                    Build::Floor { area, material: Default::default() },
                    Build::Wall { area, material: WallMaterial::default() },
                ]);
            }
            let is_safe = |at| closed.site().tile(at).divides() || closed.rooms().is_enclosed(at);
            assert!(prison.rooms().tiles(&room).all(is_safe), "{room:?}");
            let is_alone = |it: Room| it.problems().all(|problem| problem != Problem::SharedSpace);
            let mut left = prison.rooms().tiles(&room).filter_map(|at| closed.rooms().at(at));
            assert!(!prison.rooms().is_enclosed(room.at) || left.all(is_alone), "{room:?}");
        }
    });
}

#[test]
fn a_saved_snapshot_loads_equal() {
    under_all_rules(30, |prison, _| {
        let bytes = rmp_serde::to_vec_named(&prison.snapshot()).unwrap();
        let loaded = Prison::restore(rmp_serde::from_slice(&bytes).unwrap()).unwrap();
        assert_eq!((loaded.hash(), tiles(&loaded)), (prison.hash(), tiles(prison)));
        assert_eq!(loaded.rooms().all(), prison.rooms().all());
    });
}
