//! Prisoners' jobs, the programmes, the chapel, parole, and those who come back.

use turnkey_prison::{Account, Content, Programme, Role, Tick};

use crate::game::{Game, career_wing, new_wing, pos, refitted, second_rules};

pub(crate) const CLASSROOM: &str = "place 21,13 whiteboard; place 21,17 school_desk to 25,17";
const PAROLE_ROOM: &str = "place 21,19 hearing_table; place 24,15 dock";

/// Six prisoners with a cook, in the wing with one room refitted.
pub(crate) fn working(room: &str, objects: &str) -> Game {
    new_wing(&format!(
        "{}; hire cook 23,5; hire guard 5,10; spawn prisoner 20,10 6 low",
        refitted(room, objects)
    ))
}

#[test]
fn the_laundry_makes_uniforms_and_fresh_clothes_ease_the_grievance() {
    let mut game = working("laundry", "place 21,19 washing_machine");
    game.until_someone_is(Tick::DAY, "doing the laundry");
    game.until(Tick::DAY, |game| game.reform().uniforms > 0);
    let is_eased = |it: &turnkey_prison::Factor| it.label.contains("clothes") && it.points < 0;
    game.until(Tick::DAY, |game| game.prisoners().any(|it| it.strains().iter().any(is_eased)));
}

#[test]
fn prisoners_with_a_mop_clean_the_floor() {
    let mut game = working("cleaning_cupboard", "place 21,19 mop_rack");
    game.run("spawn guard 33,14 40; send all 33,17; tick 100");
    (9..=48).for_each(|id| _ = game.run(&format!("fire {id}")));
    game.run("release all");
    assert!(game.wear(pos("33,16")).is_dirty());
    game.until_someone_is(Tick::DAY, "cleaning");
    game.until(Tick::DAY, |game| !game.wear(pos("33,16")).is_dirty());
}

#[test]
fn kitchen_work_needs_a_way_in_and_lowers_the_price_of_meals() {
    let mut idle = career_wing(second_rules(), "intake 6 low; place 22,6 prep_table");
    idle.until(Tick::DAY, |game| game.headcount(Role::Prisoner) == 6);
    idle.wait(2 * Tick::HOUR);
    idle.alert_about("the staff door at 24,8");
    let mut busy = idle.clone();
    busy.run("door 24,8 plain");
    [&mut idle, &mut busy].into_iter().for_each(|game| game.wait(3 * Tick::DAY));
    let [full, eased] = [idle, busy].map(|game| -game.total(Account::Food));
    assert!(10 * eased < 8 * full, "{eased} against {full}");
}

#[test]
fn each_programme_needs_its_teacher_and_a_pass_lowers_the_chance_of_reoffending() {
    for programme in Content::default().programmes() {
        let (seat, lectern) = (programme.seat().name(), programme.lectern().name());
        let room = programme.room().name();
        let mut game = working(
            room,
            &format!("place 21,13 {lectern}; place 21,17 {seat} to 23,17; tick 1200"),
        );
        let mut untaught = game.clone();
        let obstacle = |game: &Game| {
            game.inquiry()
                .programmes()
                .into_iter()
                .find(|it| it.programme == programme)
                .unwrap()
                .obstacle
        };
        assert_eq!(
            obstacle(&game).unwrap().what,
            format!("there is no {}", programme.def().teacher)
        );
        game.run(&format!("hire {} 5,10", programme.def().teacher.name()));
        untaught.wait(game.until(10 * Tick::DAY, |game| game.reform().passed(programme) > 0));
        assert_eq!((obstacle(&game), untaught.reform().passed(programme)), (None, 0));
        let id = (3..=8).find(|id| game.record(*id).courses.iter().any(|it| it.is_passed)).unwrap();
        assert!(game.record(id).reoffending < untaught.record(id).reoffending, "{room}");
    }
}

#[test]
fn some_fail_and_nobody_sits_a_test_more_than_twice() {
    let mut game = working("classroom", CLASSROOM);
    game.run("hire teacher 5,10; spawn prisoner 20,10 8; tick 230000");
    let classes = Programme::named("classes").unwrap();
    assert!(game.reform().failed(classes) > 0 && game.reform().passed(classes) > 0);
    assert!(
        game.prisoners().flat_map(|it| it.record().unwrap().courses).all(|it| it.failures <= 2)
    );
}

#[test]
fn the_resentful_go_to_the_chapel_and_leave_calmer() {
    let mut game = working("chapel", "place 21,18 altar; place 21,15 pew");
    game.run("risk all high; regime 0-24 free");
    let mut without = game.clone();
    without.run("erase 21,13 25,19");
    without.wait(game.until(2 * Tick::HOUR, |game| !game.all_who_are("reflecting").is_empty()));
    let [calmed, sore] = [game, without].map(|mut game| {
        game.wait(Tick::HOUR);
        game.resentment()
    });
    assert!(calmed + 10 < sore, "{calmed} against {sore}");
}

#[test]
fn a_gym_serves_as_a_yard() {
    let mut game = working("gym", "place 21,19 weights");
    game.run("erase 27,13 37,19; regime 0-24 yard; tick 600");
    assert_eq!(game.status().attending, 6);
}

fn with_hearings(policy: u8) -> Game {
    let room = refitted("parole_room", PAROLE_ROOM);
    career_wing(
        second_rules(),
        &format!("{room}; hire parole_officer 5,10; intake 6 low; policy parole {policy}"),
    )
}

#[test]
fn the_policy_decides_a_hearing_and_the_paroled_leave_early() {
    let [mut strict, mut lenient] = [1, 100].map(with_hearings);
    strict.until(8 * Tick::DAY, |game| game.reform().refused > 0);
    assert!(
        strict.reform().paroled == 0
            && strict.prisoners().any(|it| strict.remembers(it.id().0, "parole"))
    );
    lenient.until(8 * Tick::DAY, |game| game.reform().paroled > 0);
    let id = lenient.prisoners().find(|it| it.record().unwrap().is_paroled).unwrap().id();
    let days = u64::from(lenient.record(id.0).sentence_days);
    lenient.until(Tick::DAY / 2, |game| game.person(id).is_none());
    assert!(lenient.now().0 < days * Tick::DAY);
}

#[test]
fn one_who_offends_again_comes_back_with_their_name_and_history() {
    let mut game = with_hearings(100);
    game.until(Tick::DAY, |game| game.headcount(Role::Prisoner) == 6);
    let mut names = std::collections::BTreeSet::new();
    while game.reform().returned == 0 {
        assert!(game.now().day() < 40, "nobody came back");
        names.extend(game.prisoners().map(|it| it.name()));
        game.wait(Tick::HOUR);
    }
    let again = game.prisoners().find(|it| it.record().unwrap().earlier_terms == 1).unwrap();
    assert!(
        names.contains(&again.name()) && game.remembers(again.id().0, "released"),
        "{:?}",
        again.history()
    );
}
