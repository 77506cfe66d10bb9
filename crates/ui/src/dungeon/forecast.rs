//! What the next turn holds. The game answers, by being asked or by playing a turn on a copy.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_dungeon::{Actor, Command, Event, Game, Status, TileType};
use turnkey_grid::{Dir, Point, Rect};

/// Spikes further from the hero than this many tiles are too small on screen to bear a number.
const SPIKE_RANGE: u16 = 24;

/// It is made once after each command.
#[derive(Debug, Default)]
pub(crate) struct Forecast {
    /// The tiles that enemies have aimed at, each with the way that the attack travels, if it does.
    pub(crate) aimed_at: BTreeMap<Point, Option<Dir>>,
    pub(crate) watched: BTreeSet<Point>,
    /// The further tiles that will be watched after the next turn, if the hero waits.
    pub(crate) watched_next: BTreeSet<Point>,
    /// The turns until the spikes on a tile next rise, from 1.
    pub(crate) spikes: BTreeMap<Point, u8>,
    /// Each step that would go badly, and waiting if that would.
    pub(crate) risks: Vec<Risk>,
    /// The enemies that will summon another if the hero waits.
    pub(crate) summoners: Vec<Actor>,
}

/// What would follow from ending the next turn on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Risk {
    pub(crate) command: Command,
    pub(crate) tile: Point,
    /// The life that enemies and spikes would take.
    pub(crate) damage: u32,
    pub(crate) is_spiked: bool,
    /// Whether the alarm would be raised.
    pub(crate) is_seen: bool,
    pub(crate) is_caught: bool,
}

impl Forecast {
    pub(super) fn of(game: &Game) -> Self {
        let mut forecast = Self::default();
        let has_spikes = game.room().has(TileType::Spikes);
        if game.status() != Status::Playing || game.enemies().is_empty() && !has_spikes {
            return forecast;
        }
        for enemy in game.enemies() {
            let travels = enemy.aim.filter(|_| !enemy.traits(game.dungeon()).sweeps);
            forecast.aimed_at.extend(game.threatened_by(enemy).into_iter().map(|at| (at, travels)));
        }
        forecast.watched = watched(game).collect();
        for at in Rect::at(game.hero().at).grown(SPIKE_RANGE).points().filter(|_| has_spikes) {
            let turns =
                game.spikes(at).map(|turns| if turns == 0 { game.room().beats } else { turns });
            forecast.spikes.extend(turns.map(|turns| (at, turns)));
        }
        for command in Dir::ALL.map(Command::Move).into_iter().chain([Command::Wait]) {
            let mut next = game.clone();
            let events = next.play(command);
            forecast.risks.extend(Risk::of(command, game.hero().at, &events));
            if command == Command::Wait && next.hero() == game.hero() {
                forecast.note_waiting(&next, &events);
            }
        }
        forecast
    }

    fn note_waiting(&mut self, next: &Game, events: &[Event]) {
        // Once the alarm sounds, where watchers go depends on where the hero does.
        if next.alarm() == 0 {
            self.watched_next = watched(next).filter(|at| !self.watched.contains(at)).collect();
        }
        let summoner =
            |event: &Event| if let Event::Appeared { by, .. } = event { *by } else { None };
        self.summoners = events.iter().filter_map(summoner).collect();
    }

    pub(super) fn risk_of(&self, command: Command) -> Option<&Risk> {
        self.risks.iter().find(|risk| risk.command == command)
    }

    pub(super) fn risk_on(&self, tile: Point) -> Option<&Risk> {
        self.risks.iter().find(|risk| risk.tile == tile)
    }
}

impl Risk {
    /// Traps, pits, ambushes and other rooms are left out, as they are the player's to find.
    fn of(command: Command, from: Point, events: &[Event]) -> Option<Self> {
        let mut risk = Self {
            command,
            tile: from,
            damage: 0,
            is_spiked: false,
            is_seen: false,
            is_caught: false,
        };
        for event in events {
            match *event {
                Event::Moved { who: Actor::Hero, to, .. } => risk.tile = to,
                Event::Struck { target: Actor::Hero, damage, .. }
                | Event::Shot { damage: Some(damage), .. }
                | Event::Swept { damage: Some(damage), .. } => risk.damage += damage,
                Event::Spiked { who: Actor::Hero, damage, .. } => {
                    (risk.damage, risk.is_spiked) = (risk.damage + damage, true);
                }
                Event::Spotted { .. } => risk.is_seen = true,
                Event::Caught { .. } => {
                    risk.is_caught = true;
                    break;
                }
                Event::Fell { .. } | Event::Entered { .. } => return None,
                _ => {}
            }
        }
        let is_step_or_wait = risk.tile != from || command == Command::Wait;
        (is_step_or_wait && (risk.damage > 0 || risk.is_seen)).then_some(risk)
    }
}

fn watched(game: &Game) -> impl Iterator<Item = Point> {
    game.enemies().iter().flat_map(|enemy| game.watched_by(enemy))
}
