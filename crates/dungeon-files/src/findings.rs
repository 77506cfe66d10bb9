//! The checker's findings as warnings that point into the files.

use turnkey_dungeon::{
    Dungeon, Findings, Fixture, Goal, Loss, LossCause, MAX_STATES, RoomId, Spot,
};
use turnkey_grid::Dir;
use turnkey_source::{Diagnostic, quoted};

use super::read::SourceMap;

/// Moves as a script's `go` writes them.
pub(super) fn letters(moves: &[Dir]) -> String {
    moves.iter().map(|dir| dir.letter()).collect()
}

pub(super) fn warnings(
    dungeon: &Dungeon,
    source_map: &SourceMap,
    findings: &Findings,
) -> Vec<Diagnostic> {
    let mut warnings = objective_warnings(dungeon, source_map, findings);
    warnings.extend(findings.losses.iter().map(|loss| loss_warning(dungeon, source_map, loss)));
    for &room in &findings.unreached_rooms {
        let message = format!("the room {} cannot be reached", quoted(&dungeon.room(room).name));
        let hint = why_unreached(dungeon, room);
        warnings.push(source_map.room(room, message).with_hint(hint));
    }
    warnings.extend(
        findings
            .unreached_fixtures
            .iter()
            .map(|spot| unreached_fixture(dungeon, source_map, findings, *spot)),
    );
    warnings.extend(
        findings.unreached_enemies.iter().map(|spot| unreached_enemy(dungeon, source_map, *spot)),
    );
    for &key in &findings.unreached_keys {
        let mut doors = dungeon.each_room().flat_map(|(id, room)| {
            room.doors
                .iter()
                .filter(|(_, door)| door.key == Some(key))
                .map(move |(at, _)| Spot::new(id, *at))
        });
        let message = format!("the key {} cannot be reached", quoted(&dungeon.item(key).name));
        let hint = "put it in a chest that the hero can open before coming to this door";
        warnings.extend(doors.next().map(|door| source_map.spot(door, message).with_hint(hint)));
    }
    warnings
}

fn objective_warnings(
    dungeon: &Dungeon,
    source_map: &SourceMap,
    findings: &Findings,
) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    let mut warn = |objective, message: String, hint: &str| {
        warnings.push(source_map.objective(objective, message).with_hint(hint));
    };
    if dungeon.objectives.is_empty() {
        let message = "there is no objective, so the dungeon never ends".into();
        warn(
            None,
            message,
            "to give it an end, add [[objective]] with `collect`, `reach` or `defeat`",
        );
    }
    if findings.outcome.gave_up {
        let message = format!("the checker gave up: it searches at most {MAX_STATES} states");
        warn(None, message, "each key or lever that can be taken in any order doubles the states");
    }
    for &index in &findings.unmet_objectives {
        let hint = match dungeon.objectives[index].goal {
            Goal::Collect(_) => "the item must be in a chest that the hero can reach",
            _ => "see which rooms cannot be reached",
        };
        warn(
            Some(index),
            "this objective can never be met, so the dungeon cannot be won".into(),
            hint,
        );
    }
    if findings.outcome.winnable == Some(false) && findings.unmet_objectives.is_empty() {
        let message = "each objective can be met, but never all in one game".into();
        warn(Some(0), message, "look for too few keys, or a way that cannot be walked back");
    }
    warnings
}

fn loss_warning(dungeon: &Dungeon, source_map: &SourceMap, loss: &Loss) -> Diagnostic {
    let (cause, hint) = match loss.cause {
        LossCause::KeySpent(key) => (
            format!("spending {} on this door", quoted(&dungeon.item(key).name)),
            "add another key or a way back, or make the key `reusable`",
        ),
        LossCause::OneWayDoor => {
            ("going through this door, with no way back".into(), "add a door back")
        }
        LossCause::OneWaySlide => (
            "sliding to this tile, with no way back".into(),
            "add something to stop against on the way back",
        ),
        _ => (
            "working this switch, which bars the way for good".into(),
            "add a lever that undoes it",
        ),
    };
    let message = format!("the dungeon can be lost by {cause}: go {}", letters(&loss.moves));
    source_map.spot(loss.spot, message).with_hint(hint)
}

/// The likeliest reason that a room cannot be entered.
fn why_unreached(dungeon: &Dungeon, room: RoomId) -> String {
    let doors = dungeon.rooms.iter().flat_map(|room| room.doors.values());
    match doors.filter(|door| door.to.room == room).map(|door| (door.key, door.links.len())).min() {
        None => "no [[door]] leads to it".into(),
        Some((Some(key), _)) => {
            format!(
                "its door needs {}, which may be out of reach or spent",
                quoted(&dungeon.item(key).name)
            )
        }
        Some((None, 1..)) => "its door needs switches that the hero may be unable to set".into(),
        Some((None, 0)) => "the hero cannot get to its door, or has won before then".into(),
    }
}

fn unreached_fixture(
    dungeon: &Dungeon,
    source_map: &SourceMap,
    findings: &Findings,
    spot: Spot,
) -> Diagnostic {
    let room = dungeon.room(spot.room);
    let beside = "the hero must be able to stop beside it, with no wall between";
    let (kind, hint) = match room.fixtures.get(&spot.at) {
        Some(Fixture::Lever(_)) => ("lever", beside),
        Some(Fixture::Plate(_)) => ("plate", "the hero must be able to step or slide onto it"),
        _ => ("chest", beside),
    };
    let is_shut_in = findings.unreached_rooms.binary_search(&spot.room).is_ok();
    let hint = if is_shut_in { "make its room reachable first" } else { hint };
    let message = format!("the {kind} at {} in {} cannot be reached", spot.at, quoted(&room.name));
    source_map.spot(spot, message).with_hint(hint)
}

fn unreached_enemy(dungeon: &Dungeon, source_map: &SourceMap, spot: Spot) -> Diagnostic {
    let room = dungeon.room(spot.room);
    let (kind, name) = (quoted(&dungeon.kind(room.enemies[&spot.at]).name), quoted(&room.name));
    let message = format!(
        "the {kind} at {} in {name} cannot be reached, so the objective to defeat it can never be met",
        spot.at
    );
    source_map.spot(spot, message).with_hint("open a way to it past the walls, pits and scenery")
}
