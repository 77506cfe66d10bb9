//! The checker's findings as warnings that point into the files.

use turnkey_dungeon::{
    Dungeon, Findings, Fixture, Goal, Loss, LossCause, Proof, RoomId, Shield, Spot,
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
    let mut on_map = map_warnings(dungeon, source_map, findings);
    if findings.enemies_may_help && findings.outcome.proof != Proof::Impossible {
        on_map
            .iter_mut()
            .for_each(|warning| warning.message.insert_str(0, "unless an enemy helps, "));
    }
    warnings.append(&mut on_map);
    for &(spot, item) in &findings.unaffordable {
        let message = format!(
            "this can never be paid for, as there is too little {}",
            quoted(&dungeon.item(item).name)
        );
        warnings
            .push(source_map.spot(spot, message).with_hint("place more of it, or ask for less"));
    }
    warnings
}

/// The dead ends, and what is out of reach.
fn map_warnings(dungeon: &Dungeon, source_map: &SourceMap, findings: &Findings) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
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
                .filter(|(_, door)| door.price().any(|item| item == key))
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
            "to give it an end, add [[objective]] with `collect`, `reach`, `defeat` or `switches`",
        );
    }
    if findings.outcome.gave_up {
        let message = format!(
            "the checker gave up on {}: there are too many states to try them all",
            unsettled(findings)
        );
        let hint = match dungeon.rooms.iter().any(|room| !room.blocks.is_empty() && !room.resets) {
            true => "a room with `resets = true` puts its blocks back, and so adds few states",
            false => "each key or lever that can be taken in any order doubles the states",
        };
        warn(None, message, hint);
    }
    for &index in &findings.unmet_objectives {
        let hint = match dungeon.objectives[index].goal {
            Goal::Collect(_) => "the item must be in a chest that the hero can reach",
            Goal::Switches(_) => {
                "each held plate needs a block that can be pushed there, or the hero on it"
            }
            _ => "see which rooms cannot be reached",
        };
        warn(
            Some(index),
            "this objective can never be met, so the dungeon cannot be won".into(),
            hint,
        );
    }
    let is_explained =
        !findings.unmet_objectives.is_empty() || !findings.unreached_enemies.is_empty();
    if findings.outcome.winnable == Some(false) && !is_explained && !dungeon.objectives.is_empty() {
        let (message, hint) = why_unwinnable(dungeon, findings);
        warn(Some(0), message.into(), hint);
    }
    warnings
}

/// The message and the hint for a dungeon that cannot be won, where no one objective is to blame.
fn why_unwinnable(dungeon: &Dungeon, findings: &Findings) -> (&'static str, &'static str) {
    match (&findings.outcome.route, findings.outcome.proof) {
        (Some(_), Proof::Impossible) => (
            "the map has a way to win, but no play survives it or gets past the enemies",
            match dungeon
                .kinds
                .iter()
                .any(|kind| kind.shield == Some(Shield::All) && kind.daze == 0)
            {
                true => {
                    "an enemy with `shield = \"all\"` may need a `daze`, and an attack that can miss"
                }
                false => {
                    "give the hero more life, a potion or a weapon, or weaken the traps and enemies on the way"
                }
            },
        ),
        _ if dungeon.objectives.len() == 1 || findings.outcome.gave_up => (
            "no moves win this dungeon",
            "look for a puzzle that cannot be solved, or too few keys",
        ),
        _ => (
            "no one game can meet all the objectives",
            "look for too few keys, or a way that cannot be walked back",
        ),
    }
}

/// What is not known of a dungeon whose map was too large to search whole.
fn unsettled(findings: &Findings) -> &'static str {
    let outcome = &findings.outcome;
    match (outcome.winnable, &outcome.route, outcome.can_be_lost) {
        (None, ..) => "whether it can be won",
        (Some(true), None, None) => "the shortest route and the dead ends",
        (Some(true), None, _) => "the shortest route",
        (Some(true), _, None) => "the dead ends",
        _ => "listing every fault",
    }
}

fn loss_warning(dungeon: &Dungeon, source_map: &SourceMap, loss: &Loss) -> Diagnostic {
    let (cause, hint) = match loss.cause {
        LossCause::KeySpent(key) => (
            format!("spending {} on this door", quoted(&dungeon.item(key).name)),
            "add another key or a way back, or make the key `reusable`",
        ),
        LossCause::OneWayDoor => {
            let way = if dungeon.room(loss.spot.room).doors.contains_key(&loss.spot.at) {
                "through this door"
            } else {
                "this way"
            };
            (format!("going {way}, with no way back"), "add a door back")
        }
        LossCause::OneWaySlide => (
            "sliding to this tile, with no way back".into(),
            "add something to stop against on the way back",
        ),
        LossCause::Block if dungeon.room(loss.spot.room).resets => (
            format!("pushing a block to this tile, {}", loss.spot.at),
            "the room resets only when the hero leaves it, so keep blocks from barring its doors",
        ),
        LossCause::Block => (
            format!("pushing a block to this tile, {}", loss.spot.at),
            "give the room `resets = true`, so that leaving it puts the blocks back",
        ),
        LossCause::Crumbled => (
            format!("crossing the crumbling floor to this tile, {}", loss.spot.at),
            "leave a way out from every tile, and give the room `resets = true`",
        ),
        LossCause::Traded(item) => (
            format!("giving up {} here", quoted(&dungeon.item(item).name)),
            "add more of it, or lower a price",
        ),
        LossCause::Wasted(item) if dungeon.item(item).heal > 0 => (
            format!("drinking {} after these moves", quoted(&dungeon.item(item).name)),
            "add another, or make the key and the potion two items",
        ),
        LossCause::Wasted(item) => (
            format!("using up {} after these moves", quoted(&dungeon.item(item).name)),
            "add more of it, or make it `reusable`",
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
    let doors = dungeon
        .rooms
        .iter()
        .flat_map(|room| room.doors.values())
        .filter(|door| door.to.room == room);
    let mut exits = dungeon.rooms.iter().flat_map(|room| room.exits());
    match doors.map(|door| (door.price().next(), door.links.len() + door.shown.len())).min() {
        None if exits.any(|exit| exit.1.room == room) => {
            "the hero cannot get to the stairs or teleporter that lead there".into()
        }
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
    let onto = "the hero must be able to step or slide onto it";
    let (kind, hint) = match room.fixtures.get(&spot.at) {
        Some(Fixture::Lever(_)) => ("lever", beside),
        Some(Fixture::Plate(_) | Fixture::HeldPlate(_)) => ("plate", onto),
        Some(Fixture::Pickup(_)) => ("item", onto),
        Some(Fixture::Ware(_)) => ("item", beside),
        Some(Fixture::Character(_)) => ("character", beside),
        _ => ("chest", beside),
    };
    let is_shut_in = findings.unreached_rooms.binary_search(&spot.room).is_ok();
    let hint = match room.shown.contains_key(&spot.at) {
        _ if is_shut_in => "make its room reachable first".into(),
        _ if matches!(&dungeon.objectives[..], [only] if only.goal == Goal::Reach(spot.room)) => {
            "entering this room wins at once; to play on in it, make the objective `collect`".into()
        }
        true => format!(
            "the hero must be able to set the switches that show it, and {}",
            hint.trim_start_matches("the hero must be able ")
        ),
        false if room.dark => format!(
            "the hero needs a light in this dark room, and {}",
            hint.trim_start_matches("the hero ")
        ),
        false => hint.into(),
    };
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
