//! A plain player, to measure how hard a world is. It knows the way to whatever is new, fights
//! toe to toe and never dodges.

use std::collections::{BTreeSet, VecDeque};

use turnkey_dungeon::{Command, Event, Game, Spot, Status};
use turnkey_grid::Dir;

/// Plays until the world is won or the hero is dead, and returns the commands.
pub(crate) fn play_through(game: &mut Game) -> Vec<Command> {
    let (mut played, mut plan) = (Vec::new(), VecDeque::new());
    while played.len() < 5000 {
        let command = match game.status() {
            Status::Won | Status::Dead => break,
            Status::Cleared => Command::Continue,
            Status::Playing => react(game).inspect(|_| plan.clear()).unwrap_or_else(|| {
                if plan.is_empty() {
                    plan = explore(game);
                }
                Command::Move(plan.pop_front().expect("there is something left to do"))
            }),
        };
        game.play(command);
        played.push(command);
    }
    played
}

/// Drinks when low, and strikes an enemy that is beside the hero.
fn react(game: &Game) -> Option<Command> {
    let strikes = |command: &Command| {
        let events = game.clone().play(*command);
        matches!(events.first(), Some(Event::Struck { .. }))
    };
    let potion = game.best_potion().filter(|_| game.life() <= 9).map(Command::Drink);
    potion.or_else(|| Dir::ALL.map(Command::Move).into_iter().find(strikes))
}

/// The fewest moves to a fight, a shut chest or a new room, with no fall on the way. It finishes
/// with a room before it leaves for a new one.
fn explore(start: &Game) -> VecDeque<Dir> {
    let mut queue = VecDeque::from([(start.clone(), VecDeque::new())]);
    let (mut seen, mut onward) = (BTreeSet::new(), None);
    while let Some((game, moves)) = queue.pop_front() {
        for dir in Dir::ALL {
            let (mut game, mut moves) = (game.clone(), moves.clone());
            moves.push_back(dir);
            let events = game.play(Command::Move(dir));
            match events
                .iter()
                .find(|event| !matches!(event, Event::Unlocked { .. } | Event::Moved { .. }))
            {
                Some(Event::Entered { first: true, .. }) => drop(onward.get_or_insert(moves)),
                Some(Event::Opened { .. }) => return moves,
                Some(Event::Struck { who: turnkey_dungeon::Actor::Hero, .. }) => return moves,
                _ if events.iter().any(|event| matches!(event, Event::Fell { .. })) => {}
                _ if onward.is_some() && game.hero().room != start.hero().room => {}
                _ if seen.insert(situation(&game)) => queue.push_back((game, moves)),
                _ => {}
            }
        }
    }
    onward.unwrap_or_default()
}

fn situation(game: &Game) -> (Spot, Vec<bool>) {
    let rooms = game.dungeon().each_room();
    let spots = rooms.flat_map(|(id, room)| room.fixtures.keys().map(move |at| Spot::new(id, *at)));
    (game.hero(), spots.map(|spot| game.is_worked(spot)).collect())
}
