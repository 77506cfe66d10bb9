//! The commands that are worth trying. Leaving out the others never loses a win.

use turnkey_grid::Dir;

use crate::game::Moment;
use crate::{Actor, Command, Dungeon, Event, TileType};

/// The commands that might do anything. Waiting matters only while something else moves.
pub(super) fn commands(dungeon: &Dungeon, now: &Moment) -> Vec<Command> {
    let mut commands = Dir::ALL.map(Command::Move).to_vec();
    let has_foes = !now.enemies.is_empty() || !now.hidden().is_empty();
    let is_ticking = has_foes || now.alarm > 0 || dungeon.room(now.hero.room).has(TileType::Spikes);
    commands.extend(is_ticking.then_some(Command::Wait));
    commands.extend(
        now.progress.held().filter(|item| dungeon.item(*item).heal > 0).map(Command::Drink),
    );
    commands.extend(
        now.bow(dungeon)
            .filter(|_| has_foes)
            .into_iter()
            .flat_map(|_| Dir::ALL.map(Command::Shoot)),
    );
    commands.extend(now.bomb(dungeon).into_iter().flat_map(|_| Dir::ALL.map(Command::Throw)));
    commands
}

/// A shot or a throw that touches nothing is only a worse way to wait.
pub(super) fn is_wasted(command: Command, events: &[Event]) -> bool {
    let touches = |event: &Event| {
        matches!(
            event,
            Event::Hit { target: Actor::Enemy { .. }, .. }
                | Event::Parried { .. }
                | Event::Broke { .. }
        )
    };
    matches!(command, Command::Shoot(_) | Command::Throw(_)) && !events.iter().any(touches)
}
