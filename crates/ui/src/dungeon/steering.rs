//! What the player wants the hero to do next: tapped keys, a held key, or a clicked tile.

use std::collections::VecDeque;

use turnkey_dungeon::{Actor, Command, Event, Game};
use turnkey_grid::{Dir, Point};

use super::actions::{BACK, MOVES, WAIT};
use super::aiming::Weapon;
use crate::keys::Keys;

/// Taps that may wait for their turn. More would run on long after the player has stopped.
const MOST_QUEUED: usize = 4;
/// Seconds for which a key must be down before it walks on.
const HOLD_DELAY: f32 = 0.25;

#[derive(Debug, Default)]
pub(super) struct Steering {
    queue: VecDeque<Command>,
    /// The move whose key is down, and for how many seconds it has been.
    held: Option<(Dir, f32)>,
    /// What was clicked, and how many moves away it was at the last step.
    target: Option<(Target, usize)>,
    /// The weapon that the next direction is for.
    weapon: Option<Weapon>,
    /// Whether enemies have ended a walk, and the player has yet to be told.
    was_hindered: bool,
}

#[derive(Clone, Copy, Debug)]
enum Target {
    Tile(Point),
    /// It is followed if it moves.
    Enemy(Actor),
}

impl Steering {
    pub(super) fn listen(&mut self, keys: Keys<'_>, seconds: f32) {
        let still_held = self.held.filter(|(dir, _)| keys.held(MOVES[*dir as usize].1));
        self.held = still_held.map(|(dir, held)| (dir, held + seconds));
        // One slow frame can hold several taps, and their order matters.
        for chord in keys.keyboard.pressed() {
            let is_for = |action| keys.bindings.of(action).contains(chord);
            if let Some(&(dir, _)) = MOVES.iter().find(|(_, action)| is_for(action)) {
                self.held = self.weapon.is_none().then_some((dir, 0.0));
                self.point(dir);
            } else if is_for(&WAIT) {
                self.queue(Command::Wait);
            } else if is_for(&BACK) {
                self.queue(Command::Back);
            } else if let Some(weapon) = Weapon::ALL.into_iter().find(|it| is_for(it.action())) {
                self.ready(weapon);
            }
        }
        if self.queue.is_empty() && keys.repeated(&BACK) {
            self.queue(Command::Back);
        }
    }

    /// Asks for a move that way, or for a shot or a throw if a weapon is ready.
    pub(super) fn point(&mut self, dir: Dir) {
        self.queue(self.weapon.map_or(Command::Move(dir), |weapon| weapon.command(dir)));
    }

    /// Takes up a weapon, or puts it away if it is in hand already.
    pub(super) fn ready(&mut self, weapon: Weapon) {
        self.weapon = (self.weapon != Some(weapon)).then_some(weapon);
        (self.held, self.target) = (None, None);
    }

    pub(super) fn weapon(&self) -> Option<Weapon> {
        self.weapon
    }

    /// Asks for one command, in place of any walk that is under way.
    pub(super) fn queue(&mut self, command: Command) {
        (self.target, self.weapon) = (None, None);
        if self.queue.len() < MOST_QUEUED {
            self.queue.push_back(command);
        }
    }

    /// Sets off for a tile, or for the enemy on it.
    pub(super) fn head_for(&mut self, tile: Point, game: &Game) {
        let enemy = game.enemies().iter().find(|enemy| enemy.at == tile);
        let target = enemy.map_or(Target::Tile(tile), |enemy| Target::Enemy(enemy.actor()));
        *self = Self { target: Some((target, usize::MAX)), ..Self::default() };
    }

    /// The command to play now.
    pub(super) fn next(&mut self, game: &Game) -> Option<Command> {
        let held = self.held.filter(|(_, seconds)| *seconds >= HOLD_DELAY).map(|(dir, _)| dir);
        self.queue.pop_front().or_else(|| held.or_else(|| self.step(game)).map(Command::Move))
    }

    /// Whether the next command would carry on a walk, and not start with a key or a click.
    pub(super) fn is_walking_on(&self) -> bool {
        self.queue.is_empty() && self.target.is_none_or(|(_, distance)| distance != usize::MAX)
    }

    /// The way is found afresh for each step, as enemies move. The walk ends if they make it no
    /// shorter, or the two sides could sidestep each other for ever.
    fn step(&mut self, game: &Game) -> Option<Dir> {
        let (target, distance) = self.target.take()?;
        let route = game.route_to(match target {
            Target::Tile(tile) => tile,
            Target::Enemy(who) => game.enemies().iter().find(|enemy| enemy.actor() == who)?.at,
        });
        let route = route.filter(|route| route.len() < distance);
        self.was_hindered = route.is_none();
        let route = route?;
        self.target = (route.len() > 1).then_some((target, route.len()));
        route.first().copied()
    }

    /// Whether enemies have ended a walk since the last call.
    pub(super) fn take_hindrance(&mut self) -> bool {
        std::mem::take(&mut self.was_hindered)
    }

    /// Any event other than a plain step ends automatic walking, so that it never costs the hero
    /// life.
    pub(super) fn notice(&mut self, events: &[Event]) {
        let is_quiet = |event: &Event| {
            matches!(
                event,
                Event::Moved { .. }
                    | Event::Pressed { .. }
                    | Event::DoorSwitched { .. }
                    | Event::Found { .. }
                    | Event::Calmed { .. }
            )
        };
        if !events.iter().all(is_quiet) {
            (self.held, self.target) = (None, None);
        }
    }

    /// Stops a walk or puts a weapon away, and says whether there was either.
    pub(super) fn stop(&mut self) -> bool {
        self.target.take().is_some() | self.weapon.take().is_some()
    }

    /// Whether a command is waiting for the animation.
    pub(super) fn is_impatient(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Whether it may have a command soon, without any further input.
    pub(super) fn is_active(&self) -> bool {
        self.is_impatient() || self.held.is_some() || self.target.is_some()
    }
}
