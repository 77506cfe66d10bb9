//! The live checker, its routes, and playing from a tile.

use std::sync::Arc;
use std::time::Duration;

use turnkey_dungeon::{Game, Status};
use turnkey_editor::*;
use turnkey_grid::Point;

use crate::desk::*;

fn report(desk: &Desk) -> Arc<Report> {
    let mut checker = Checker::default();
    while checker.is_busy(&desk.project) {
        checker.poll(&desk.project, Duration::from_secs(60), || ());
    }
    checker.report().unwrap().clone()
}

fn follow(desk: &Desk, route: &Route) -> Game {
    let mut game = desk.project.snapshot().begin(route).unwrap().game;
    for command in &route.commands {
        if !route.has_combat {
            game.skip_combat();
        }
        game.play(*command);
    }
    game
}

#[test]
fn errors_are_pinned_to_their_tiles_and_forms() {
    let text = AWKWARD.replace("|x..l.", "|x.?l.").replace("kind = \"king\"", "kind = \"kong\"");
    let text =
        text.replace("collect = \"gold\"", "collect = \"lead\"").replace("\"|..\",", "\"|.?\",");
    let report = report(&Desk::dressed(&text, "\u{feff}", "\r\n"));
    let errors = || report.problems.iter().filter(|it| it.is_error());
    let mut spots: Vec<_> = errors().filter_map(|it| it.spot.clone()).collect();
    spots.sort();
    assert_eq!(spots, [spot("cellar", (2, 2)), spot("hall", (3, 1)), spot("hall", (3, 3))]);
    assert!(errors().any(|it| it.subject == Some(Subject::Objective(dungeon(), 0))));
}

#[test]
fn what_cannot_be_reached_is_listed() {
    let mut desk = Desk::blank();
    desk.run(paint("hall", Ink::Floor, (8, 0), (8, 1)));
    assert_eq!(report(&desk).unreached[&room("hall")], [Point::new(8, 0), Point::new(8, 1)]);
}

#[test]
fn the_winning_route_wins_and_a_dead_end_leads_to_its_tile() {
    let mut desk = Desk::built_in("starter");
    assert_eq!(follow(&desk, &report(&desk).wins[&dungeon()]).status(), Status::Won);
    desk.run(wire(spot("hall", (0, 2)), End::NewRoom));
    desk.run(set(Subject::Thing(spot("hall", (0, 2)), Kind::Door), "key", "iron_key"));
    let report = report(&desk);
    let dead_end = report.problems.iter().find(|it| it.route.is_some()).unwrap();
    assert_eq!(dead_end.spot, Some(spot("hall", (0, 2))));
    let game = follow(&desk, dead_end.route.as_ref().unwrap());
    assert!(
        game.has_visited(turnkey_dungeon::RoomId(0))
            && game
                .needed_key(turnkey_dungeon::Spot::new(
                    turnkey_dungeon::RoomId(1),
                    Point::new(0, 2)
                ))
                .is_none()
    );
}

#[test]
fn playing_from_a_tile_gives_the_hero_what_it_takes_to_get_there() {
    let mut desk = Desk::built_in("starter");
    desk.run(set(Subject::Item(dungeon(), "iron_key".into()), "reusable", true));
    let carried = |desk: &Desk, spot: Spot| {
        let Trial { adventure, has_route } =
            desk.project.snapshot().play_from(&spot, None).unwrap();
        let game = adventure.game;
        assert_eq!(
            (&*game.room().name, game.hero().at, game.status()),
            (stem(&spot.room), spot.at, Status::Playing)
        );
        (has_route, game.items().any(|(item, _)| game.dungeon().item(item).name == "iron_key"))
    };
    assert_eq!(carried(&desk, spot("vault", (3, 2))), (true, true));
    assert_eq!(carried(&desk, spot("hall", (3, 2))), (true, false));
    // With no objective there is no winning route, and the shortest way to the room stands in.
    desk.run(Command::Delete(Subject::Objective(dungeon(), 0)));
    assert_eq!(carried(&desk, spot("vault", (3, 2))), (true, true));
    desk.run(Command::Add(Subject::Room(room("attic"))));
    assert_eq!(carried(&desk, spot("attic", (1, 1))), (false, false));
}
