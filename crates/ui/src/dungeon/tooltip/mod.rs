//! The words for what is on a tile.

use turnkey_dungeon::{Behaviour, Enemy, Fixture, Game, Lock, Spot, TileType};
use turnkey_grid::Point;

use crate::widgets::capital;

/// A name and a sentence for whatever is more than floor.
pub(super) fn describe(tile: Point, game: &Game) -> Option<(String, String)> {
    if let Some(enemy) = game.enemies().iter().find(|enemy| enemy.at == tile) {
        return Some(describe_enemy(enemy, game));
    }
    let (spot, kind) = (Spot::new(game.hero().room, tile), game.room().tile(tile).kind?);
    let (name, help) = match (game.room().fixtures.get(&tile), kind) {
        (Some(Fixture::Chest { .. }), _) if game.is_worked(spot) => {
            ("Chest", "You have emptied it.")
        }
        (Some(Fixture::Chest { .. }), _) => ("Chest", "Walk into it to open it."),
        (Some(Fixture::Lever(_)), _) => ("Lever", "Walk into it to pull it."),
        (Some(Fixture::Plate(_)), _) => {
            ("Pressure plate", "It sinks when you step or slide onto it.")
        }
        (Some(Fixture::Sign(_)), _) => ("Sign", "Walk into it to read it."),
        (Some(_), _) => return None,
        (None, TileType::Pit) => ("Pit", "Falling in costs life, and undoes the move."),
        (None, TileType::Ice) => ("Ice", "You slide on until something stops you."),
        (None, _) => return kind.door().map(|_| describe_door(spot, game)),
    };
    Some((name.to_owned(), help.to_owned()))
}

fn describe_enemy(enemy: &Enemy, game: &Game) -> (String, String) {
    let kind = game.dungeon().kind(enemy.kind);
    let habit = match kind.behaviour {
        Behaviour::Hunt => "It hunts you.",
        Behaviour::Shoot => "It aims along a straight line, and shoots a turn later.",
        _ => "It stands guard.",
    };
    let slow = if kind.slow { " It winds up before each blow." } else { "" };
    let Enemy { life, full_life, strength, armour, .. } = enemy;
    let figures = format!("Life {life} of {full_life}, strength {strength}, armour {armour}.");
    (capital(&kind.title), format!("{figures}\n{habit}{slow}"))
}

fn describe_door(spot: Spot, game: &Game) -> (String, String) {
    let dungeon = game.dungeon();
    let beyond = game.room().doors.get(&spot.at).map(|door| door.to.room);
    let name = beyond.filter(|room| game.has_visited(*room)).map(|room| &dungeon.room(room).title);
    let help = match game.lock(spot) {
        None => "Walk into it to go through.".to_owned(),
        Some(Lock::Key(key)) => format!("Locked. It needs the {}.", dungeon.item(key).title),
        Some(Lock::Switch) => match game.needed_key(spot).map(|key| &dungeon.item(key).title) {
            Some(key) => format!("A lever or a plate works it, and it needs the {key}."),
            None => "A lever or a plate works it.".to_owned(),
        },
        Some(_) => "It does not open.".to_owned(),
    };
    (name.map_or("Door".to_owned(), |room| format!("Door: {room}")), help)
}
