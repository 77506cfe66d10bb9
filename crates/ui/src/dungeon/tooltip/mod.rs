//! The words for what is on a tile. They give away nothing that the picture hides.

mod enemy;

use turnkey_dungeon::{Fixture, Game, Lock, Spot, TileType};
use turnkey_grid::Point;

use super::forecast::Forecast;
use crate::widgets::{capital, plural};

/// A name, and a line for each thing to know.
#[derive(Debug, Default)]
pub(super) struct Note {
    /// Plain floor has none.
    pub(super) name: String,
    pub(super) lines: Vec<String>,
}

impl Note {
    pub(super) fn new(name: &str, line: impl Into<String>) -> Self {
        Self { name: capital(name), lines: vec![line.into()] }
    }

    fn and(mut self, line: Option<impl Into<String>>) -> Self {
        self.lines.extend(line.map(Into::into));
        self
    }
}

/// What is uppermost on a tile, and the danger of going there.
pub(super) fn describe(tile: Point, game: &Game, forecast: &Forecast) -> Note {
    let spot = Spot::new(game.hero().room, tile);
    if let Some(enemy) = game.enemies().iter().find(|enemy| enemy.at == tile) {
        return enemy::describe(enemy, game);
    }
    if game.blocks(spot.room).any(|at| at == tile) {
        return Note::new("Block", "Walk into it to push it. It cannot be pulled.");
    }
    let under = game.fixture(spot).and_then(|fixture| describe_fixture(fixture, spot, game));
    let under = under.or_else(|| describe_ground(spot, game, forecast)).unwrap_or_default();
    let lying = game.lying(spot.room).filter(|lying| lying.0 == tile).map(|lying| lying.1);
    let mut note = match game.dungeon().describe_items(lying) {
        none if none.is_empty() => under,
        items => Note::new(&items, "Step here to pick up."),
    };
    note.lines.extend(describe_danger(tile, forecast));
    note
}

fn describe_danger(tile: Point, forecast: &Forecast) -> Option<String> {
    Some(match forecast.risk_on(tile) {
        Some(risk) if risk.is_caught => "Ending your next turn here gets you caught.".into(),
        Some(risk) if risk.damage > 0 => {
            format!("Ending your next turn here costs {} life.", risk.damage)
        }
        Some(_) => "Ending your next turn here raises the alarm.".into(),
        None if forecast.aimed_at.contains_key(&tile) => "An enemy is about to attack here.".into(),
        None if forecast.watched.contains(&tile) => "An enemy is watching this tile.".into(),
        None if forecast.watched_next.contains(&tile) => "This tile will be watched next.".into(),
        None => return None,
    })
}

fn describe_fixture(fixture: &Fixture, spot: Spot, game: &Game) -> Option<Note> {
    let if_lit = |help| if game.is_unlit(spot.room) { "You need a light to use it." } else { help };
    let leads = |to: Spot| match to.room {
        room if room == spot.room => "elsewhere in this room".to_owned(),
        room if game.has_visited(room) => format!("to {}", game.dungeon().room(room).title),
        _ => "to a room that you have not seen".to_owned(),
    };
    Some(match fixture {
        Fixture::Chest { .. } if game.is_worked(spot) => Note::new("Chest", "You have emptied it."),
        Fixture::Chest { .. } => Note::new("Chest", if_lit("Walk into it to open it.")),
        Fixture::Lever(_) => Note::new("Lever", if_lit("Walk into it to pull it.")),
        Fixture::Sign(_) => Note::new("Sign", if_lit("Walk into it to read it.")),
        Fixture::Plate(_) if game.is_worked(spot) => Note::new("Pressure plate", "It has sunk."),
        Fixture::Plate(_) => {
            Note::new("Pressure plate", "It sinks when you step or slide onto it.")
        }
        Fixture::HeldPlate(_) => {
            Note::new("Sprung plate", "It is down only while you, a block or an enemy is on it.")
        }
        Fixture::Teleporter(to) => Note::new("Teleporter", format!("It takes you {}.", leads(*to))),
        Fixture::Stairs(to) => Note::new("Stairs", format!("They lead {}.", leads(*to))),
        Fixture::Bridge => Note::new("Bridge", "It bears you over the pit."),
        Fixture::Rubble(_) => Note::new("Rubble", bomb_help(game, "clear")),
        Fixture::Character(character) => {
            Note::new(&character.title, "Walk into them to talk.").and(game.describe_offer(spot))
        }
        Fixture::Ware(_) => match (game.describe_offer(spot), game.stock(spot)) {
            (_, 0) => Note::new("Stand", "Sold out."),
            (offer, stock) => Note::new("For sale", format!("{stock} left.")).and(offer),
        },
        _ => return None,
    })
}

fn describe_ground(spot: Spot, game: &Game, forecast: &Forecast) -> Option<Note> {
    let dungeon = game.dungeon();
    let pit = || {
        Note::new(
            "Pit",
            format!("Falling in costs {} life, and undoes the move.", dungeon.pit_damage),
        )
    };
    Some(match game.room().tile(spot.at).kind? {
        _ if game.is_filled(spot) => Note::new("Filled pit", "A block has made it safe."),
        TileType::Pit => pit(),
        TileType::Crumbling if game.has_crumbled(spot) => pit(),
        TileType::Crumbling => {
            Note::new("Crumbling floor", "It becomes a pit when you step off it.")
        }
        TileType::Ice => Note::new("Ice", "You slide on until something stops you."),
        TileType::Spikes => {
            let help = format!(
                "They take {} life from whoever is here as they rise.",
                dungeon.spike_damage
            );
            let when = |turns: &u8| match turns {
                1 => "They rise after your next move.".to_owned(),
                _ => format!("They next rise in {}.", plural(*turns, "turn")),
            };
            Note::new("Spikes", help).and(forecast.spikes.get(&spot.at).map(when))
        }
        kind => return kind.door().and_then(|_| describe_door(spot, game)),
    })
}

fn describe_door(spot: Spot, game: &Game) -> Option<Note> {
    let (dungeon, door) = (game.dungeon(), game.room().doors.get(&spot.at));
    let beyond = door.map(|door| door.to.room).filter(|room| game.has_visited(*room));
    let name =
        beyond.map_or("Door".to_owned(), |room| format!("Door: {}", dungeon.room(room).title));
    let price = game.needed_key(spot).and(door).map(|door| dungeon.describe_items(door.price()));
    let needs = price.map(|price| format!("Locked. It needs {price}."));
    Some(match game.lock(spot) {
        None => Note::new(&name, "Walk into it to go through."),
        Some(Lock::Hidden) => return None,
        Some(Lock::Cracked) => Note::new("Cracked wall", bomb_help(game, "open")),
        Some(Lock::Key(_)) => Note::new(&name, needs?),
        Some(Lock::Switch) => Note::new(&name, game.describe_switches(spot)).and(needs),
        Some(_) => Note::new(&name, "It does not open."),
    })
}

fn bomb_help(game: &Game, verb: &str) -> String {
    match game.bomb() {
        Some(_) => format!("Walk into it to {verb} it with a bomb."),
        None => format!("A bomb would {verb} it."),
    }
}
