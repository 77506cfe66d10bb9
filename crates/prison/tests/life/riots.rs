//! Rule set 2: what rioters do, and what can be done about them.

use turnkey_prison::{
    Access, AlertKind, Command, Condition, IncidentKind, Refusal, Response, Role, Tick,
};

use crate::game::{Game, new_field, new_wing, pos, reloaded};

/// Thirty who have just risen for want of a cook, and three guards outside the gate.
fn rioting(lines: &str) -> Game {
    let mut game = new_wing(&format!("spawn prisoner 20,10 30 medium; {lines}"));
    game.until(3 * Tick::DAY, |game| game.riots().len() == 1);
    game.run("spawn guard 0,10 3");
    game
}

/// Plays to the riot's end, and gives its length in minutes.
fn see_out(game: &mut Game) -> u64 {
    game.until(10 * Tick::HOUR, |game| game.riots().all(|it| it.ended.is_some())) / Tick::MINUTE
}

#[test]
fn rioters_rise_at_night_and_break_things_and_one_command_repairs_it_all() {
    let mut game = rioting("regime 0-24 sleep");
    see_out(&mut game);
    let report = game.riots().next().unwrap().clone();
    assert_eq!(report.causes(game.content())[0].label, "Prisoners are hungry");
    assert!(report.broken >= 5 && report.damage > 0 && report.rioters >= 10, "{report:?}");
    assert_eq!(game.site().damaged().count(), report.broken as usize);
    assert_eq!(reloaded(&game).hash(), game.hash());
    assert_eq!(game.alert(AlertKind::Repairs).unwrap().count, report.broken as usize);
    game.run("repair all");
    assert_eq!((game.site().damaged().count(), game.alert(AlertKind::Repairs)), (0, None));
}

#[test]
fn a_mob_holds_its_ground_and_outside_help_ends_the_riot_soonest_and_leaves() {
    let mut left = rioting("regime 0-24 yard");
    left.wait(20 * Tick::MINUTE);
    assert!(left.alert(AlertKind::Riot).unwrap().cause.what.starts_with("they hold the "));
    let [mut stormed, mut helped] = [left.clone(), left.clone()];
    stormed.run("quell guards");
    helped.run("quell help");
    assert!(helped.people().any(|it| it.is_outside_help()));
    let minutes = [&mut left, &mut stormed, &mut helped].map(see_out);
    assert!(
        minutes[2] < minutes[1] && minutes[1] <= minutes[0] && 2 * minutes[2] < minutes[0],
        "{minutes:?}"
    );
    assert!(stormed.riots().next().unwrap().staff_hurt > 0);
    helped.until(2 * Tick::HOUR, |game| game.headcount(Role::Guard) == 3);
    assert_eq!(helped.0.execute(Command::Quell(Response::Help)), Err(Refusal::NoRiot));
}

#[test]
fn outside_help_that_cannot_get_in_is_refused() {
    let mut game = rioting("lock 1,10 shut");
    assert_eq!(game.0.execute(Command::Quell(Response::Help)), Err(Refusal::HelpShutOut));
}

#[test]
fn a_mob_pushes_a_fence_down_and_never_a_wall() {
    let escaped = |material: &str| {
        let mut game = new_field(&format!("wall 5,5 14,14 {material}; spawn prisoner 9,9 20"));
        game.until(3 * Tick::DAY, |game| game.riots().len() == 1);
        see_out(&mut game);
        game.status().escaped
    };
    assert!(escaped("fence") > 0 && escaped("brick") == 0);
}

#[test]
fn a_resentful_prisoner_with_a_tool_cuts_an_unwatched_fence() {
    let mut game = new_wing(
        "wall 38,13 38,19 fence; hire cook 23,5; regime 13-18 yard; policy escape 0; spawn prisoner 20,10 14 high",
    );
    game.until(8 * Tick::DAY, |game| game.count(IncidentKind::FenceCut) > 0);
    let hole = game.site().damaged().next().unwrap();
    assert!(hole.x == 38 && game.site().tile(hole).condition == Condition::Broken);
    assert!(game.map().reaches_edge(pos("30,15"), Access::Runaway.class()));
    game.until(Tick::HOUR, |game| game.status().escaped > 0);
}

#[test]
fn outside_help_is_not_sold_twice_for_the_same_rioters() {
    let mut game = rioting("regime 0-24 yard");
    game.run("tick 400; quell help");
    assert_eq!((game.price_of_help(), game.refusal("quell help")), (None, Refusal::HelpNotNeeded));
}

#[test]
fn a_way_out_through_a_broken_fence_is_blamed_on_the_hole() {
    let game = new_wing("wall 38,13 38,19 fence; spawn prisoner 20,10; damage 38,16 broken");
    let cause = game.alert(AlertKind::Insecure).unwrap().cause;
    assert!(cause.at == Some(pos("38,16")) && cause.fix.contains("epair"), "{cause}");
}
