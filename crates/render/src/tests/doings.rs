//! What people can be seen to do, and what a riot leaves.

use std::time::Duration;

use turnkey_prison::{Action, Prison, Tick};

use super::crowds::{RULES, stances};
use super::people::{camera, scripted};
use crate::prison::{Dress, Effect, Gear, PUFF, Stance};
use crate::scene::Batches;
use crate::{PrisonView, Scene, Shape};

const HALL: &str = "wall 2,2 14,14 floor; door 14,9 jail";
const MOB: &str = "fill 4,4 common_room; place 4,4 sofa; place 9,4 tv; regime 0-24 free; \
    wall 14,7 18,11 floor; door 14,9 jail; fill 16,9 solitary; place 17,10 toilet; \
    spawn prisoner 8,8 30 high";

fn game(lines: &str) -> Prison {
    scripted(&format!("new 24 seed 3 {RULES}; {HALL}; {lines}"))
}

/// Lets time pass, for up to a day, until something holds.
fn until(prison: &mut Prison, mut holds: impl FnMut(&Prison) -> bool) -> bool {
    (0..Tick::DAY / 5).any(|_| {
        (0..5).for_each(|_| prison.tick());
        holds(prison)
    })
}

fn is_ever_seen(prison: &mut Prison, shows: impl Fn(&Stance) -> bool) -> bool {
    let mut view = PrisonView::new();
    until(prison, |prison| stances(&mut view, prison).iter().any(|(_, stance)| shows(stance)))
}

fn scene(prison: &Prison) -> Scene {
    let (mut view, mut camera) = (PrisonView::new(), camera());
    camera.set_scale(20.0);
    view.update(prison, &camera, Duration::MAX);
    view.scene(prison, &camera)
}

fn count(batches: &Batches, name: &str) -> usize {
    batches.iter().filter(|(it, _)| *it == Shape::stock(name)).map(|(_, all)| all.len()).sum()
}

fn litter(scene: &Scene) -> usize {
    let kinds = ["paper", "meal", "planks", "bricks", "bedding"];
    kinds.iter().map(|it| count(&scene.still.scenery.ground, &format!("pieces/litter_{it}"))).sum()
}

fn rioting() -> Prison {
    let mut prison = game(MOB);
    assert!(until(&mut prison, |it| it.riot().is_some()));
    (0..Tick::HOUR).for_each(|_| prison.tick());
    prison
}

#[test]
fn each_job_has_its_gear() {
    let meal = "wall 8,2 8,14; door 8,9; fill 4,4 canteen; place 3,3 serving_table; place 3,6 table; \
        place 3,7 bench; fill 10,4 kitchen; place 9,3 cooker; place 12,3 fridge; hire cook 10,8; \
        regime 0-24 eat";
    let class = "fill 4,4 classroom; place 4,3 whiteboard; place 4,6 school_desk n; \
        hire teacher 8,8; regime 0-24 work";
    let yard = "wall 8,2 8,14; door 8,9; fill 4,4 yard; place 5,5 weights; regime 0-24 free; \
        spawn prisoner 11,5; send 1 11,5; tick 8000; release 1";
    for (lines, gear) in [
        (meal, Gear::Pan),
        (meal, Gear::Tray),
        (meal, Gear::Spoon),
        (class, Gear::Pencil),
        (yard, Gear::Barbell),
        ("fill 4,4 workshop; place 4,4 workbench; regime 0-24 work", Gear::Hammer),
        ("hire janitor 4,4; spawn guard 3,3 50; send all 12,3; tick 100; release all", Gear::Mop),
    ] {
        let mut prison = game(&format!("{lines}; spawn prisoner 5,10"));
        assert!(is_ever_seen(&mut prison, |it| it.gear == Some(gear)), "{gear:?}");
    }
}

#[test]
fn people_undress_to_shower_and_sleep_under_a_blanket() {
    let mut washing =
        game("fill 4,4 showers; place 3,3 shower; regime 0-24 shower; spawn prisoner 8,8");
    assert!(is_ever_seen(&mut washing, |it| it.dress == Dress::Bathing));
    let mut sleeping = game(
        "fill 4,4 cell; place 4,4 bed; place 8,3 toilet; regime 0-24 sleep; spawn prisoner 8,8",
    );
    let is_asleep =
        |it: &Stance| matches!(it.effect, Some(Effect::Blanket { is_asleep: true, .. }));
    assert!(is_ever_seen(&mut sleeping, |it| it.is_lying() && is_asleep(it)));
}

#[test]
fn people_brawl_and_rioters_throw_things_that_stay_in_the_room() {
    assert!(is_ever_seen(&mut game(MOB), |it| it.effect == Some(Effect::Scuffle)));
    let (mut prison, mut view, mut throws) = (rioting(), PrisonView::new(), 0);
    for _ in 0..200 {
        prison.tick();
        for (id, stance) in stances(&mut view, &prison) {
            let Some(Effect::Throw(missile)) = stance.effect else { continue };
            let [from, to] = [
                prison.person(id).unwrap().at(),
                crate::camera::tile_of(missile.to.truncate()).on(0),
            ];
            let room = |at| prison.rooms().at(at).map(|room| room.at);
            assert_eq!(room(from), room(to));
            throws += 1;
        }
    }
    assert!(throws > 200, "{throws}");
}

#[test]
fn a_rioter_is_cuffed_on_the_floor_and_then_carried_off() {
    let ticks = rioting().now().0;
    let mut prison = game(&format!("{MOB}; tick {ticks}; spawn guard 12,12 30; quell guards"));
    let is_cuffed = |it: &Stance| it.gear == Some(Gear::Cuffs) && it.is_lying();
    assert!(is_ever_seen(&mut prison, |it| is_cuffed(it) && it.feet().z < 0.2));
    assert!(is_ever_seen(&mut prison, |it| is_cuffed(it) && it.feet().z > 1.2));
    assert!(prison.people().any(|it| it.action() == Action::Cuffed && it.captor().is_some()));
}

#[test]
fn a_riot_burns_in_drums_and_leaves_a_mess_that_goes_in_half_a_day() {
    assert_eq!(litter(&scene(&game(MOB))), 0);
    let mut prison = rioting();
    let (hash, during) = (prison.hash(), scene(&prison));
    let drums = count(&during.still.scenery.things, "pieces/burning_bin");
    assert!(drums > 0 && litter(&during) > 20);
    assert!(during.movers.things.iter().any(|(shape, _)| *shape == *PUFF));
    assert_eq!(["pieces/blaze", "fire"].map(|it| count(&during.movers.things, it)), [drums, 0]);
    assert_eq!(prison.hash(), hash);

    assert!(until(&mut prison, |it| it.riot().is_none()));
    let after = scene(&prison);
    assert!(litter(&after) > 20 && count(&after.still.scenery.things, "pieces/burnt_bin") > 0);
    assert_eq!(count(&after.movers.things, "pieces/blaze"), 0);
    (0..12 * Tick::HOUR).for_each(|_| prison.tick());
    assert_eq!(litter(&scene(&prison)), 0);
}

#[test]
fn even_a_riot_in_a_small_room_has_fires_and_they_glow_only_after_dark() {
    let small = MOB.replace("fill 4,4 common_room", "wall 2,2 6,6; fill 4,4 common_room");
    let mut prison = game(&small.replace("8,8 30", "3,3 30"));
    assert!(until(&mut prison, |it| it.riot().is_some()));
    let mut hours = std::collections::BTreeSet::new();
    for _ in 0..48 {
        (0..Tick::HOUR).for_each(|_| prison.tick());
        let (scene, hour) = (scene(&prison), prison.now().hour());
        if prison.riot().is_some_and(|it| it.when < prison.now()) && ![6, 18, 19].contains(&hour) {
            let is_dark = !(7..19).contains(&hour);
            assert!(count(&scene.movers.things, "pieces/blaze") >= 2, "{}", prison.now());
            assert_eq!(!scene.still.light.lamps.is_empty(), is_dark, "{}", prison.now());
            hours.insert(is_dark);
        }
    }
    assert_eq!(hours.len(), 2);
}

#[test]
fn a_riots_mess_rebuilds_no_mesh() {
    let (mut prison, mut view) =
        (scripted(&format!("new 24 seed 3; {HALL}; {MOB}")), PrisonView::new());
    stances(&mut view, &prison);
    let rebuilt = view.stats().rebuilt;
    (0..3).any(|_| until(&mut prison, |it| it.riot().is_some()));
    (0..Tick::HOUR).for_each(|_| prison.tick());
    stances(&mut view, &prison);
    assert!(litter(&view.scene(&prison, &camera())) > 0);
    assert_eq!(view.stats().rebuilt, rebuilt);
}
