//! Cameras, remote doors, dogs, armed guards and informants, and where contraband comes from.

use turnkey_prison::{Condition, ContrabandSource, IncidentKind, Informant, Refusal, Tick};

use crate::game::{Game, new_field, new_wing, pos, refitted, wired_wing};

/// Twenty high risks, of whom some have stolen a tool, and no guard to search them.
fn smugglers(lines: &str) -> Game {
    let mut game = new_wing(
        "hire cook 23,5; policy searches never; policy contraband 0; spawn prisoner 20,10 20 high",
    );
    game.until(2 * Tick::DAY, |game| hiding(game) >= 2);
    game.run(lines);
    game
}

fn hiding(game: &Game) -> usize {
    game.prisoners().filter(|it| it.record().unwrap().contraband.is_some()).count()
}

#[test]
fn a_camera_sees_only_while_it_has_power_and_an_operator_is_at_the_screens() {
    let room = refitted("security_room", "place 21,19 monitor_desk");
    let mut game = wired_wing(&format!("{room}; place 30,13 camera; tick 40"));
    let is_seen = |game: &Game| game.is_watched(pos("34,17")) && game.watched(0).get(pos("34,17"));
    assert!(!is_seen(&game));
    game.alert_about("there is no operator");
    game.run("hire operator 5,10");
    game.until(Tick::HOUR, is_seen);
    game.run("demolish 10,21 10,21 cable");
    assert!(!is_seen(&game));
}

#[test]
fn no_riot_breaks_a_remote_door_that_is_being_worked() {
    let is_broken = |staff: &str| {
        let mut game = new_field(&format!(
            "wall 5,5 9,9; door 7,9 remote; lock 7,9 shut; spawn prisoner 7,7 20
             wall 20,5 26,10; door 23,10 staff; fill 21,6 security_room; place 21,6 monitor_desk; place 24,6 door_console; {staff}"
        ));
        game.until(3 * Tick::DAY, |game| game.riots().len() == 1);
        game.wait(4 * Tick::HOUR);
        game.site().tile(pos("7,9")).condition == Condition::Broken
    };
    assert_eq!(["", "spawn operator 23,8 2"].map(is_broken), [true, false]);
}

#[test]
fn a_dog_needs_a_crate_and_finds_contraband_which_is_traced_to_its_source() {
    let mut game = smugglers("hire dog_handler 5,10; tick 4800");
    assert_eq!(game.finds().len(), 0);
    game.alert_about("kennel");
    game.run(&refitted("kennel", "place 21,17 dog_crate"));
    game.until(6 * Tick::HOUR, |game| game.finds().len() > 0);
    let find = game.finds().next().unwrap();
    let room = if find.source == ContrabandSource::Visit { "visiting_room" } else { "workshop" };
    assert_eq!(game.rooms().at(find.from).unwrap().kind.name(), room);
}

#[test]
fn a_dog_finds_a_tunnel() {
    let mut game = smugglers("");
    game.until(4 * Tick::DAY, |game| !game.tunnels().is_empty());
    game.run(&format!("{}; hire dog_handler 5,10", refitted("kennel", "place 21,17 dog_crate")));
    game.until(Tick::DAY, |game| game.count(IncidentKind::Tunnel) > 0);
}

#[test]
fn armed_guards_prevent_fights_and_are_resented() {
    let armoury = refitted("armoury", "place 21,19 weapon_rack");
    let [plain, armed] = ["guard", "armed_guard"].map(|role| {
        let mut game = smugglers(&format!("{armoury}; spawn {role} 5,10 2; policy fight 0; policy meals basic; regime 8-20 yard; regime 12-13 eat"));
        let before = game.count(IncidentKind::Fight);
        game.wait(2 * Tick::DAY); (game.count(IncidentKind::Fight) - before, game.resentment())
    });

    assert!(2 * armed.0 < plain.0 && armed.1 > plain.1, "{armed:?} against {plain:?}");
}

#[test]
fn informants_have_those_who_hide_something_searched_until_they_are_found_out() {
    let mut game = smugglers("spawn guard 5,10 3");
    let mut untold = game.clone();
    (2..=12).for_each(|id| _ = game.run(&format!("informant {id} on")));
    [&mut game, &mut untold].into_iter().for_each(|game| game.wait(4 * Tick::HOUR));
    assert!(hiding(&game) < hiding(&untold));
    game.run("spawn prisoner 20,10 40 high");
    game.until(2 * Tick::DAY, |game| game.count(IncidentKind::Exposed) > 0);
    let is_exposed = |id: &u32| game.record(*id).informant == Some(Informant::Exposed);
    let id = (2..=12).find(is_exposed).unwrap();
    assert!(game.prisoners().any(|it| it.record().unwrap().enemy == Some(game.who(id).id())));
    assert!(matches!(game.refusal(&format!("informant {id} on")), Refusal::Exposed(_)));
}
