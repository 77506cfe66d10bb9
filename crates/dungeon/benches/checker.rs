//! Times the checker on large state spaces, beside a plain search over whole games.
//!
//! `cargo bench -p turnkey-dungeon`

#![expect(clippy::disallowed_types, clippy::disallowed_methods, reason = "a benchmark measures")]

use std::collections::{HashSet, VecDeque};
use std::time::Instant;

use turnkey_dungeon::*;
use turnkey_grid::{Dir, Point};

/// A square hall with a row of chests, all of which must be opened, in any order.
fn hall(side: i32, chests: u16) -> World {
    let floor = vec![Tile::new(1, TileType::Floor); (side * side) as usize];
    let mut room = Room::new("hall", side as usize, floor);
    for chest in 0..chests {
        let fixture = Fixture::chest(vec![ItemId(chest)], 0);
        room.fixtures
            .insert(Point::new(i32::from(chest) % side, i32::from(chest) / side * 2), fixture);
    }
    let start = Spot::new(RoomId(0), Point::new(side - 1, side - 1));
    let mut dungeon = Dungeon::new("Hall", vec![room], start);
    dungeon.items.extend((0..chests).map(|chest| Item::new(&format!("gem{chest}"))));
    dungeon
        .objectives
        .extend((0..chests).map(|chest| Objective::new(Goal::Collect(ItemId(chest)))));
    World::single(dungeon)
}

/// The peer: breadth first over clones of the game. It finds no route and no dead ends.
fn search_whole_games(world: World) -> usize {
    let mut queue = VecDeque::from([Game::new(world.into(), 0)]);
    let mut seen = HashSet::new();
    while let Some(game) = queue.pop_front() {
        for dir in Dir::ALL {
            let mut next = game.clone();
            next.play(Command::Move(dir));
            if seen.insert((next.hero(), next.items().collect::<Vec<_>>())) {
                queue.push_back(next);
            }
        }
    }
    seen.len()
}

/// The process's peak memory so far, where the system tells it.
fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kilobytes = peak.and_then(|peak| peak.split_whitespace().next()?.parse::<u64>().ok());
    kilobytes.map_or("unknown".into(), |kilobytes| format!("{} MB", kilobytes / 1024))
}

fn measure(name: &str, world: &World) -> f64 {
    let start = Instant::now();
    let outcome = check(world, MAX_STATES).outcome;
    let (states, seconds) = (outcome.states, start.elapsed().as_secs_f64());
    let end = if outcome.gave_up { "gave up" } else { "finished" };
    println!("{name}: {end} after {states} states, {seconds:.2} s, peak so far {}", peak_memory());
    seconds
}

fn main() {
    let seconds = measure("32x32 hall, 10 chests", &hall(32, 10));
    measure("1000x1000 hall, 1 chest", &hall(1000, 1));
    measure("9x9 hall, 14 chests", &hall(9, 14));
    measure("32x32 hall, 24 chests", &hall(32, 24));
    measure("1024x1024 hall, 3 chests", &hall(1024, 3));
    let start = Instant::now();
    let states = search_whole_games(hall(32, 10));
    let peer = start.elapsed().as_secs_f64();
    println!(
        "the first by whole games: {states} states, {peer:.2} s, {:.1} times as long",
        peer / seconds
    );
}
