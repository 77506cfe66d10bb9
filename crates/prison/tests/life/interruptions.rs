//! Each job has each of its routes cut at each of its stages. The game must name what is in the
//! way, lose nobody, and finish the job once the route is mended.

use turnkey_grid::Rng;
use turnkey_prison::{AlertKind, Prison, Role, Setup, Tick, WorkKind};

use crate::game::{Game, WING, enriched, new_wing, pos, refitted, reloaded, wing};
use crate::{reform, research};

const GATE: &str = "1,10";
const DORMITORY: &str = "6,8";
const KITCHEN: &str = "24,8";
const INFIRMARY: &str = "11,12";
const VISITING_ROOM: &str = "17,12";
const YARD: &str = "32,12";
/// A room south of the common room, and the two doors on the way to it.
const ANNEXE: &str = "wall 1,20 8,26; door 2,20; fill 2,21";
const TO_ANNEXE: [&str; 2] = ["4,12", "2,20"];

/// A need takes this long to be reported, where it is the only sign of a job that was not done.
const PATIENCE: u64 = 3 * Tick::DAY;

type IsDone<'a> = &'a dyn Fn(&Game) -> bool;

#[track_caller]
fn cut_everywhere(start: Game, doors: &[&str], is_done: IsDone) {
    let (stages, mut reported) = (stages(start, is_done), 0);
    for (index, stage) in stages.iter().enumerate() {
        for door in doors {
            let locked = [format!("lock {door} shut"), format!("lock {door} normal")];
            let walled =
                [format!("demolish {door} {door}; wall {door} {door}"), "undo; undo".into()];
            // A wall would push aside whoever is in the doorway, so that door is only locked.
            let is_in_use = stage.people().any(|it| it.at() == pos(door));
            let [cut, mend] = if index % 3 == 2 && !is_in_use { walled } else { locked };
            println!("stage {index}: {cut}\n{}", stage.roll_call());
            reported += usize::from(is_reported_and_resumed(stage.clone(), [&cut, &mend], is_done));
        }
    }
    assert!(reported >= doors.len(), "only {reported} cuts were in anyone's way");
}

/// The game each time that someone starts to do something else, and at random ticks in between.
fn stages(mut game: Game, is_done: IsDone) -> Vec<Game> {
    let doings = |game: &Game| game.people().map(|it| it.doing()).collect::<Vec<_>>();
    let (mut stages, mut last, mut rng) = (Vec::new(), Vec::new(), Rng::new(1));
    let deadline = game.now() + Tick::DAY;
    while !is_done(&game) {
        assert!(game.now() < deadline, "it is not done even when uncut:\n{}", game.roll_call());
        let is_anyone_walking = game.people().any(|it| it.route().len() > 1);
        if doings(&game) != last || is_anyone_walking && rng.chance(1, 40) {
            last = doings(&game);
            stages.push(game.clone());
        }
        game.wait(1);
    }
    stages
}

/// Gives false if the job was finished in spite of the cut.
#[track_caller]
fn is_reported_and_resumed(mut game: Game, [cut, mend]: [&str; 2], is_done: IsDone) -> bool {
    let kept = |game: &Game| game.people().filter(|it| it.role() != Role::Visitor).count();
    let (people, start) = (kept(&game), game.now());
    game.run(cut);
    // A room whose only door is walled up is reported as a room, and no longer as out of reach.
    let is_cause = |what: &str| what.contains("no route") || what.ends_with("has no door");
    let is_blamed = |game: &Game| game.alerts().iter().any(|it| is_cause(&it.cause.what));
    let mut reported = None;
    while reported.is_none_or(|when| game.now().since(when) < 2 * Tick::HOUR) {
        if is_done(&game) {
            return false;
        }
        if reported.is_none() && game.now().0.is_multiple_of(5 * Tick::MINUTE) && is_blamed(&game) {
            reported = Some(game.now());
        }
        assert!(game.now().since(start) < PATIENCE, "nothing was said:\n{}", game.roll_call());
        game.wait(1);
    }
    assert_eq!(kept(&game), people, "someone has vanished");
    assert!(game.people().all(|it| it.is_stuck() == game.why_stuck(it.id().0).is_some()));
    game.run(mend);
    // What was interrupted must be in the save too.
    Game(reloaded(&game)).until(Tick::DAY, is_done);
    true
}

/// A career in the wing, whose one prisoner has just got off the bus.
fn newcomer(lines: &str) -> Game {
    let mut setup = Setup::new(40, 30);
    setup.career = true;
    let mut game = Game(enriched(&Prison::new(setup).unwrap()));
    game.run(&format!("{WING}; paint 0,22 3,24 deliveries; intake 1 low; {lines}"));
    game.until(Tick::DAY, |game| game.headcount(Role::Prisoner) > 0);
    game.run("intake 0");
    game
}

fn has_work(game: &Game, kind: WorkKind) -> bool {
    game.inquiry().work().iter().any(|order| order.kind == kind)
}

fn someone_is(words: &str) -> impl Fn(&Game) -> bool {
    move |game| !game.all_who_are(words).is_empty()
}

#[test]
fn cleaning() {
    let mut game = wing("spawn guard 33,14 40; send all 33,17; tick 100");
    (1..=40).for_each(|id| _ = game.run(&format!("fire {id}")));
    game.run("hire janitor 23,5");
    assert!(game.wear(pos("33,16")).is_dirty());
    cut_everywhere(game, &[KITCHEN, YARD], &|game| !game.wear(pos("33,16")).is_dirty());
}

#[test]
fn upkeep() {
    let mut game = wing("place 30,15 flower_bed");
    game.until(2 * Tick::DAY, |game| has_work(game, WorkKind::Upkeep));
    game.run("hire gardener 23,5");
    cut_everywhere(game, &[KITCHEN, YARD], &|game| !has_work(game, WorkKind::Upkeep));
}

#[test]
fn cooking() {
    let game = wing("hire cook 30,15");
    cut_everywhere(game, &[YARD, KITCHEN, "16,8"], &|game| game.meals_on(pos("12,2")) > 0);
}

#[test]
fn searching() {
    let game = wing("regime 0-24 lockup; spawn prisoner 4,4; hire guard 30,15; search 1");
    cut_everywhere(game, &[YARD, DORMITORY], &|game| !has_work(game, WorkKind::Search));
}

#[test]
fn escorting() {
    let game = newcomer("regime 0-24 lockup; hire guard 30,15");
    let is_in = |game: &Game| game.room_of(2) == "dormitory";
    cut_everywhere(game, &[GATE, DORMITORY], &is_in);
}

#[test]
fn treating() {
    let mut game = wing("hire cook 23,5; hire doctor 11,14; spawn prisoner 20,10 20");
    let patient = game.until_someone_is(12 * Tick::DAY, "going to the infirmary");
    game.run("fire 2; hire doctor 0,10");
    let injury = game.who(patient).injury();
    cut_everywhere(game, &[GATE, INFIRMARY], &|game| game.who(patient).injury() + 20 < injury);
}

#[test]
fn resting() {
    let mut game = wing(&format!("{ANNEXE} staff_room; hire janitor 30,15"));
    game.until_someone_is(Tick::DAY, "going to rest");
    cut_everywhere(game, &TO_ANNEXE, &someone_is("resting"));
}

fn visited() -> Game {
    let mut game =
        wing("demolish 7,19 7,19; regime 0-24 free; hire cook 23,5; spawn prisoner 17,10");
    game.until(Tick::DAY, |game| game.headcount(Role::Visitor) == 1);
    game
}

#[test]
fn visiting() {
    cut_everywhere(visited(), &[GATE, VISITING_ROOM], &someone_is("seeing a visitor"));
}

#[test]
fn leaving_after_a_visit() {
    let mut game = visited();
    game.until_someone_is(Tick::HOUR, "seeing a visitor");
    cut_everywhere(game, &[GATE, VISITING_ROOM], &|game| game.headcount(Role::Visitor) == 0);
}

/// A career's one prisoner, a minute before their time is served.
fn nearly_free() -> Game {
    let mut game = newcomer("hire guard 5,10; hire cook 23,5");
    let release = game.record(3).release;
    game.wait(release.since(game.now()) - Tick::MINUTE);
    game
}

#[test]
fn leaving_with_time_served() {
    cut_everywhere(nearly_free(), &[GATE], &|game| game.headcount(Role::Prisoner) == 0);
}

#[test]
fn a_timetable_of_nothing_but_sleep_delays_a_release_by_ten_hours_and_says_so() {
    let mut game = nearly_free();
    game.run("regime 0-24 sleep; tick 1200");
    assert!(game.alerts().iter().any(|alert| alert.kind == AlertKind::Overdue));
    game.until(11 * Tick::HOUR, |game| game.headcount(Role::Prisoner) == 0);
}

#[test]
fn dirt_that_is_walled_in_is_reported_and_the_rest_is_mopped() {
    let mut game = wing("spawn guard 3,10 50; send all 12,10; tick 300");
    game.run("wall 4,9 6,11; hire janitor 20,10");
    assert!(game.wear(pos("5,10")).is_dirty() && game.wear(pos("9,10")).is_dirty());
    game.until(4 * Tick::HOUR, |game| !game.wear(pos("9,10")).is_dirty());
    let alert = game.alerts().into_iter().find(|it| it.kind == AlertKind::Dirt).unwrap();
    assert!(alert.cause.what.starts_with("the janitors have no route"), "{alert}");
}

#[test]
fn an_escort_with_no_route_to_the_bed_has_that_door_as_its_obstacle() {
    let mut game = newcomer("hire guard 30,15; lock 23,12 shut");
    game.run("tick 40; lock 6,8 shut; tick 600");
    let escort = game.inquiry().work().into_iter().find(|it| it.kind == WorkKind::Escort).unwrap();
    assert_eq!(escort.obstacle.unwrap().at, Some(pos(DORMITORY)));
}

const HOLDING_CELL: &str = "23,12";

#[test]
fn researching() {
    let game = research::with_office("hire warden 30,15; research administration");
    let has_begun = |game: &Game| research::progress(game, "administration").minutes > 0;
    cut_everywhere(game, &[YARD, HOLDING_CELL], &has_begun);
}

#[test]
fn teaching() {
    let room = refitted("classroom", reform::CLASSROOM);
    let game = new_wing(&format!(
        "{room}; regime 0-24 work; regime 18-19 eat; regime 22-6 sleep; hire cook 23,5; hire teacher 30,15; spawn prisoner 4,4"
    ));
    cut_everywhere(game, &[YARD, HOLDING_CELL, DORMITORY], &someone_is("in class"));
}

#[test]
fn doing_the_laundry() {
    let room = refitted("laundry", "place 21,19 washing_machine");
    let game = new_wing(&format!("{room}; regime 8-12 work; hire cook 23,5; spawn prisoner 4,4"));
    cut_everywhere(game, &[HOLDING_CELL, DORMITORY], &someone_is("doing the laundry"));
}

#[test]
fn watching_the_screens() {
    let room = refitted("security_room", "place 21,19 monitor_desk");
    let game = new_wing(&format!("{room}; place 5,9 camera; hire operator 30,15"));
    cut_everywhere(game, &[YARD, HOLDING_CELL], &someone_is("watching the screens"));
}
