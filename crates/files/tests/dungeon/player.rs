//! Ways to fight a boss, to measure whether a fight asks for footwork and can always be ended.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use turnkey_dungeon::{Actor, Command, Enemy, Event, Game, Status};
use turnkey_grid::Dir;

/// Goes up to the boss and attacks it without ever dodging, and drinks when low, until one of the
/// two falls.
pub(crate) fn toe_to_toe(mut game: Game, name: &str) -> Game {
    for _ in 0..500 {
        if game.status() != Status::Playing || boss(&game, name).is_none() {
            break;
        }
        let potion = game.best_potion().filter(|_| game.life() <= 10).map(Command::Drink);
        game.play(potion.or_else(|| towards_an_attack(&game, name)).unwrap_or(Command::Wait));
    }
    game
}

/// Looks for a way to defeat the boss with no wound, and without leaving the room. It returns the
/// events of that fight.
pub(crate) fn footwork(start: &Game, name: &str) -> Option<Vec<Event>> {
    let mut seen = HashSet::new();
    // The boss's life comes first in the key, so the search presses on from each blow that lands.
    let mut waiting = BTreeMap::from([((0, 0), (start.clone(), Vec::new()))]);
    while let Some((_, (before, told))) = waiting.pop_first().filter(|_| seen.len() < 100_000) {
        for command in commands() {
            let mut game = before.clone();
            let events = game.play(command);
            if game.life() < start.life() || game.hero().room != start.hero().room {
                continue;
            }
            let told = || [&told[..], &events].concat();
            let Some(life) = boss(&game, name).map(|boss| boss.life) else { return Some(told()) };
            if seen.insert((game.hero(), game.enemies().to_vec())) {
                waiting.insert((life, seen.len()), (game, told()));
            }
        }
    }
    None
}

/// Plays every series of moves within the room, and counts the positions from which none defeats
/// the boss.
pub(crate) fn stalemates(start: &Game, name: &str) -> usize {
    let position = |game: &Game| (game.hero(), game.enemies().to_vec(), game.strength());
    let mut sources = HashMap::from([(position(start), Vec::new())]);
    let (mut waiting, mut winning) = (VecDeque::from([start.clone()]), Vec::new());
    while let Some(before) = waiting.pop_front() {
        for command in commands() {
            let mut game = before.clone();
            game.play(command);
            if game.hero().room != start.hero().room {
                continue;
            }
            if boss(&game, name).is_none() {
                winning.push(position(&before));
                continue;
            }
            let known = sources.entry(position(&game)).or_insert_with(|| {
                waiting.push_back(game);
                Vec::new()
            });
            known.push(position(&before));
        }
    }
    while let Some(position) = winning.pop() {
        winning.extend(sources.remove(&position).into_iter().flatten());
    }
    sources.len()
}

pub(crate) fn boss<'a>(game: &'a Game, name: &str) -> Option<&'a Enemy> {
    game.enemies().iter().find(|enemy| game.dungeon().kind(enemy.kind).name == name)
}

fn commands() -> impl Iterator<Item = Command> {
    let ways = [Command::Move, Command::Shoot, Command::Throw];
    ways.into_iter().flat_map(|way| Dir::ALL.map(way)).chain([Command::Wait])
}

/// The first of the fewest commands that end in an attack on the boss, whether or not it lands.
fn towards_an_attack(start: &Game, name: &str) -> Option<Command> {
    let quarry = boss(start, name)?.actor();
    let is_attack = |event: &Event| match *event {
        Event::Struck { who: Actor::Hero, target, .. } | Event::Hit { target, .. } => {
            target == quarry
        }
        Event::Parried { who, .. } => who == quarry,
        _ => false,
    };
    let (mut queue, mut seen) = (VecDeque::from([(start.clone(), None)]), HashSet::new());
    while let Some((before, first)) = queue.pop_front() {
        for command in commands() {
            let (mut game, first) = (before.clone(), first.or(Some(command)));
            if game.play(command).iter().any(is_attack) {
                return first;
            }
            if game.hero().room == start.hero().room && seen.insert(game.hero()) {
                queue.push_back((game, first));
            }
        }
    }
    None
}
