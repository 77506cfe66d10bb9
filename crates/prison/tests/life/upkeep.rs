//! Objects that need daily care, and the gardener who gives it.

use turnkey_grid::Rect;
use turnkey_prison::{AlertKind, Area, Blueprint, Condition, Diagnostics, Tick};

use crate::game::{Game, pos, reloaded, wing};

const BED: &str = "30,15";

fn condition(game: &Game) -> Condition {
    game.site().tile(pos(BED)).condition
}

fn work_alerts(game: &Game) -> Vec<String> {
    let alerts = game.alerts().into_iter().filter(|alert| alert.kind == AlertKind::Work);
    alerts.map(|alert| alert.to_string()).collect()
}

fn wilted() -> Game {
    let mut game = wing(&format!("place {BED} flower_bed"));
    game.until(2 * Tick::DAY, |game| condition(game) == Condition::Neglected);
    game
}

#[test]
fn a_flower_bed_wilts_unused_until_a_gardener_can_get_to_it() {
    let mut game = wilted();
    assert!(game.now().0 >= Tick::DAY, "there is a day's warning");
    assert_eq!(
        work_alerts(&game),
        ["1 object goes without upkeep: there is no gardener. Hire a gardener."]
    );
    game.run("demolish 4,19 4,19; regime 0-24 free; spawn prisoner 20,10");
    for _ in 0..36 {
        game.wait(10 * Tick::MINUTE);
        assert_eq!(game.all_who_are("enjoying"), []);
    }
    game.run("lock 32,12 shut; hire gardener 5,10; tick 600");
    assert!(work_alerts(&game)[0].contains("the plain door at 32,12 is locked shut"));
    game.run("lock 32,12 normal");
    game.until(Tick::HOUR, |game| condition(game) == Condition::Sound);
    assert_eq!((work_alerts(&game), game.validate()), (vec![], Ok(())));
    game.until_someone_is(Tick::DAY, "enjoying the flowers");
}

#[test]
fn gardeners_share_the_beds_and_keep_them_all_alike_after_every_reload() {
    let mut game = wing("place 28,15 flower_bed to 34,15; hire gardener 5,10; hire gardener 5,10");
    let mut loaded = game.clone();
    for _ in 0..3 * Tick::DAY / 97 {
        loaded = Game(reloaded(&loaded));
        [&mut game, &mut loaded].into_iter().for_each(|game| game.wait(97));
        let busy = game.people().filter(|person| person.doing().contains("upkeep"));
        let goals: Vec<_> = busy.map(|person| person.goal()).collect();
        assert!(goals.len() < 2 || goals[0] != goals[1], "two went to one bed");
        assert_eq!((condition(&game), loaded.hash()), (Condition::Sound, game.hash()));
    }
}

#[test]
fn an_objects_condition_follows_it_through_undo_and_stays_out_of_blueprints() {
    let mut game = wilted();
    let before = game.hash();
    game.run(&format!("demolish {BED} {BED}"));
    assert_eq!(condition(&game), Condition::Sound);
    game.run("undo");
    assert_eq!(game.hash(), before);

    let area = Area::new(Rect::at(pos(BED).point()).grown(2), 0);
    let copy = Blueprint::copy(game.site(), area).unwrap();
    assert!(copy.rect().points().all(|at| copy.tile(at).condition == Condition::Sound));

    // Taking back the paint under it leaves it as the gardener has made it since.
    game.run(&format!("erase {BED} {BED}; hire gardener 5,10; tick 1200; undo"));
    assert_eq!((condition(&game), game.validate()), (Condition::Sound, Ok(())));
}

#[test]
fn a_neglected_object_that_an_undo_brings_back_goes_on_the_board_again() {
    let mut game = wilted();
    game.run(&format!("demolish {BED} {BED}; tick 40; undo; hire gardener 30,17"));
    game.until(Tick::HOUR, |game| condition(game) == Condition::Sound);
}

#[test]
fn the_barrier_of_the_nearest_gardener_is_the_one_to_blame() {
    let mut game = wilted();
    game.run("lock 32,12 shut; wall 1,24 5,28; hire gardener 3,26; hire gardener 32,10; tick 20");
    assert!(work_alerts(&game)[0].contains("the plain door at 32,12"), "{:?}", work_alerts(&game));
    let locked = "no route to their work: the plain door at 32,12 is locked shut";
    assert_eq!(game.why_stuck(2).unwrap(), locked);
}

#[test]
fn a_neglected_flower_bed_in_no_room_is_not_blamed_for_boredom() {
    let mut game = wing("demolish 4,19 4,19; place 20,25 flower_bed; hire cook 23,5");
    game.run(&format!("spawn prisoner 20,10; tick {}", 5 * Tick::DAY / 2));
    assert_eq!(game.site().tile(pos("20,25")).condition, Condition::Neglected);
    let bored = game.alerts().into_iter().find(|alert| alert.headline.contains("bored")).unwrap();
    assert_eq!(bored.cause.what, "there is no TV in a valid room");
}
