//! The board of work, and the events that a tick hands out.

use turnkey_prison::{Activity, Event, IncidentKind, PersonId, Tick, WorkKind};

use crate::game::{Game, pos, reloaded, wing};

fn board(game: &Game) -> Vec<(WorkKind, Option<String>)> {
    let work = game.inquiry().work().into_iter();
    work.map(|order| (order.kind, order.obstacle.map(|cause| cause.what))).collect()
}

#[test]
fn work_that_nobody_can_do_stays_on_the_board_with_its_reason_until_it_is_done() {
    let mut game = wing("spawn prisoner 20,10; search 1; tick 600");
    let search = |reason: &str| (WorkKind::Search, Some(reason.to_owned()));
    assert_eq!(board(&game), [search("there is no guard")]);
    game.run("lock 1,10 shut; hire guard 0,10; tick 600");
    let locked_out = "the guards have no route: the staff door at 1,10 is locked shut";
    assert_eq!(board(&game), [search(locked_out)]);

    let mut loaded = Game(reloaded(&game));
    assert_eq!(loaded.inquiry().work(), game.inquiry().work());
    assert_eq!(loaded.inquiry().work()[0].since, Tick(0));
    loaded.run("lock 1,10 normal");
    loaded.until(Tick::HOUR, |game| game.inquiry().work()[0].taker == Some(PersonId(2)));
    loaded.until(Tick::HOUR, |game| board(game).iter().all(|(kind, _)| *kind != WorkKind::Search));
}

#[test]
fn dirt_goes_on_the_board_and_comes_off_when_it_is_mopped() {
    let mut game = wing("spawn guard 5,10 50; send all 9,10; tick 200");
    let order = game.inquiry().work().remove(0);
    assert_eq!((order.kind, game.wear(order.at).is_dirty()), (WorkKind::Clean, true));
    game.run("hire janitor 20,10");
    game.until(4 * Tick::HOUR, |game| board(game).is_empty());
    assert!(!game.wear(pos("7,10")).is_dirty());
}

#[test]
fn a_tick_hands_out_what_happened_and_listening_changes_nothing() {
    let mut game = wing("hire cook 23,5; spawn prisoner 20,10 8");
    let (mut deaf, mut events) = (game.clone(), Vec::new());
    for tick in 0..3 * Tick::DAY {
        if tick == Tick::HOUR {
            [&mut game, &mut deaf].into_iter().for_each(|it| _ = it.run("fire 1; door 1,10"));
        }
        game.0.tick_with(|event| events.push(event));
        deaf.0.tick();
    }
    assert_eq!(game.hash(), deaf.hash());
    assert_eq!(events[0], Event::MealsServed(pos("12,2")));
    assert!(events.contains(&Event::Bell(Activity::Yard)));
    assert!(game.incidents().all(|incident| events.contains(&Event::Incident(*incident))));
    let escapes = game.incidents().filter(|incident| incident.kind == IncidentKind::Escape);
    let escaped: Vec<_> = escapes.map(|escape| Event::Left(escape.who)).collect();
    events.retain(|event| matches!(event, Event::Left(_)));
    assert!(!escaped.is_empty() && escaped.iter().all(|left| events.contains(left)));
}
