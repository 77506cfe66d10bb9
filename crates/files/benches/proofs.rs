//! Times `turnkey check` on the built-in dungeons and on rooms of blocks.
//!
//! `scripts/bench proofs`, or a part such as `scripts/bench proofs twenty`

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::path::Path;
use std::time::Instant;

use turnkey_dungeon::*;
use turnkey_files::dungeon::Verdict;
use turnkey_grid::{Dir, Point, Rect, Rng};

const SIDE: i32 = 10;
const BLOCKS: usize = 4;
const ROOMS: u64 = 30;

/// A room that can be solved, as it is made by pulling the blocks off their plates.
struct Puzzle {
    floor: BTreeSet<Point>,
    plates: Vec<Point>,
    blocks: Vec<Point>,
    hero: Point,
    /// The tiles of its west and east doors. The hero can get to the second once it is solved.
    doors: [Point; 2],
}

impl Puzzle {
    /// With so many tiles of floor, carved by a random walk.
    fn new(tiles: usize, seed: u64) -> Self {
        let (mut rng, mut at) = (Rng::new(seed), Point::new(SIDE / 2, SIDE / 2));
        let mut floor = BTreeSet::new();
        while floor.len() < tiles {
            floor.insert(at);
            at = Some(at.step(*rng.pick(&Dir::ALL).unwrap()))
                .filter(|to| bounds().contains(*to))
                .unwrap_or(at);
        }
        let mut free = Vec::from_iter(floor.iter().copied());
        free.sort_by_key(|at| at.x);
        let doors = [free.remove(0), free.pop().unwrap()];
        let draw = |_| free.swap_remove(rng.below(free.len() as u32) as usize);
        let plates: Vec<_> = (0..BLOCKS).map(draw).collect();
        let mut puzzle = Self { hero: doors[1], blocks: plates.clone(), plates, floor, doors };
        puzzle.scramble(&mut rng);
        puzzle
    }

    /// Pulls at random, and keeps the position in which the blocks are furthest from the plates
    /// while the hero is at the west door.
    fn scramble(&mut self, rng: &mut Rng) {
        let mut best = (0, self.blocks.clone(), self.hero);
        for _ in 0..20_000 {
            let dir = *rng.pick(&Dir::ALL).unwrap();
            let (to, behind) = (self.hero.step(dir), self.hero.step(dir.opposite()));
            if self.floor.contains(&to) && !self.blocks.contains(&to) {
                let pulled = self.blocks.iter_mut().find(|block| **block == behind);
                pulled
                    .filter(|_| rng.chance(3, 4))
                    .into_iter()
                    .for_each(|block| *block = self.hero);
                self.hero = to;
            }
            let gap = |block: &Point| {
                let gaps =
                    self.plates.iter().map(|at| at.x.abs_diff(block.x) + at.y.abs_diff(block.y));
                gaps.min().unwrap()
            };
            if self.hero == self.doors[0] {
                best =
                    best.max((self.blocks.iter().map(gap).sum(), self.blocks.clone(), self.hero));
            }
        }
        (_, self.blocks, self.hero) = best;
    }

    fn room(&self, id: u16) -> Room {
        let tile = |at| match at {
            _ if at == self.doors[0] => Tile::new(1, TileType::DoorWest),
            _ if at == self.doors[1] => Tile::new(1, TileType::DoorEast),
            _ if self.floor.contains(&at) => Tile::new(1, TileType::Floor),
            _ => Tile::default(),
        };
        let mut room =
            Room::new(&format!("room{id}"), SIDE as usize, bounds().points().map(tile).collect());
        room.fixtures.extend(self.plates.iter().copied().zip(switches(id).map(Fixture::HeldPlate)));
        room.blocks.extend(self.blocks.iter().map(|at| (*at, Vec::new())));
        room
    }
}

fn bounds() -> Rect {
    Rect::spanning(Point::new(0, 0), Point::new(SIDE - 1, SIDE - 1))
}

/// The switches of a room's plates.
fn switches(room: u16) -> impl Iterator<Item = SwitchId> {
    (room * BLOCKS as u16..).take(BLOCKS).map(SwitchId)
}

/// Rooms in a row, with doors both ways. Each one's plates open the next, and the last is the goal.
fn dungeon(puzzles: &[Puzzle]) -> Dungeon {
    let mut rooms: Vec<_> = (0..).zip(puzzles).map(|(id, puzzle)| puzzle.room(id)).collect();
    rooms.push(Room::new("goal", 1, vec![Tile::new(1, TileType::Floor)]));
    for (id, puzzle) in (0..).zip(puzzles) {
        let next = puzzles.get(usize::from(id) + 1);
        let mut door =
            Door::new(Spot::new(RoomId(id + 1), next.map_or(Point::new(0, 0), |next| next.hero)));
        door.links.extend(switches(id).map(|switch| Link::new(switch, true)));
        rooms[usize::from(id)].doors.insert(puzzle.doors[1], door);
        let back = Door::new(Spot::new(RoomId(id), puzzle.doors[1]));
        rooms[usize::from(id) + 1].doors.extend(next.map(|next| (next.doors[0], back)));
    }
    let mut dungeon = Dungeon::new("Blocks", rooms, Spot::new(RoomId(0), puzzles[0].hero));
    dungeon.switches = (0..puzzles.len() * BLOCKS).map(|id| format!("plate{id}")).collect();
    dungeon.objectives.push(Objective::new(Goal::Reach(RoomId(puzzles.len() as u16))));
    dungeon
}

/// Every other one is won by holding the plates, where the hero may stand on the last.
fn single_room(tiles: usize, seed: u64) -> World {
    let mut dungeon = dungeon(&[Puzzle::new(tiles, seed)]);
    if seed % 2 == 1 {
        dungeon.groups.push(switches(0).collect());
        dungeon.objectives = vec![Objective::new(Goal::Switches(GroupId(0)))];
    }
    World::single(dungeon)
}

/// The peer: breadth first over clones of the game, for a shortest win.
fn shortest_by_whole_games(world: &World) -> Option<usize> {
    let (mut queue, mut seen) =
        (VecDeque::from([(Game::new(world.clone().into(), 0), 0)]), HashSet::new());
    while let Some((game, moves)) = queue.pop_front() {
        if game.status() == Status::Won {
            return Some(moves);
        }
        for dir in Dir::ALL {
            let mut next = game.clone();
            next.play(Command::Move(dir));
            if seen.insert(next.position_hash().0) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

fn built_in() {
    let world = Path::new(env!("CARGO_MANIFEST_DIR")).join("../dungeon-files/content/world");
    let folders = std::fs::read_dir(&world).unwrap().map(|entry| entry.unwrap().path());
    let dungeons: BTreeSet<_> = folders.filter(|path| path.join("dungeon.toml").exists()).collect();
    for path in dungeons.iter().chain([&world]) {
        let runs: Vec<_> = (0..3).map(|seed| timed(|| Verdict::with_seed(path, seed))).collect();
        let played = runs.iter().filter(|run| run.0.proof == Proof::Played).count();
        let worst = runs.iter().map(|run| run.1).fold(0.0, f64::max);
        println!("{}: played with {played} of 3 seeds, at worst in {worst:.2} s", runs[0].0.name);
    }
}

fn single_rooms(tiles: usize, has_peer: bool) {
    let (mut seconds, mut peer, mut lengths) = (Vec::new(), 0.0, Vec::new());
    for seed in 0..ROOMS {
        let world = single_room(tiles, seed);
        let (found, time) = timed(|| prove(&world, 0, MAX_STATES).outcome);
        let length = found.route.map(|route| route.len());
        if has_peer {
            let (shortest, time) = timed(|| shortest_by_whole_games(&world));
            assert_eq!(length, shortest, "seed {seed}");
            peer += time;
        }
        seconds.push(time);
        lengths.extend(length);
    }
    seconds.sort_by(f64::total_cmp);
    let (median, worst) = (seconds[seconds.len() / 2], seconds[seconds.len() - 1]);
    print!(
        "{tiles} tiles of floor: {} of {ROOMS} routes, of up to {} moves; median {median:.2} s, worst {worst:.2} s, {} over 1 s",
        lengths.len(),
        lengths.iter().max().unwrap_or(&0),
        seconds.iter().filter(|time| **time > 1.0).count(),
    );
    match has_peer {
        true => {
            println!("; whole games take {:.1} times as long", peer / seconds.iter().sum::<f64>())
        }
        false => println!(),
    }
}

fn twenty_rooms(tiles: usize) {
    let puzzles: Vec<_> = (0..20).map(|seed| Puzzle::new(tiles, seed)).collect();
    let (found, seconds) =
        timed(|| prove(&World::single(dungeon(&puzzles)), 0, MAX_STATES).outcome);
    let (proof, moves) = (found.proof, found.route.map(|route| route.len()));
    println!(
        "twenty rooms of {tiles} tiles: {proof:?}, shortest route {moves:?}, {} states, {seconds:.2} s",
        found.states
    );
}

fn main() {
    // An argument picks the parts whose names have it.
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let is_wanted = |name: &str| name.contains(&wanted);
    is_wanted("built-in").then(built_in);
    for tiles in [32, 45, 64, 100] {
        is_wanted(&format!("single{tiles}")).then(|| single_rooms(tiles, tiles == 32));
        is_wanted(&format!("twenty{tiles}")).then(|| twenty_rooms(tiles));
    }
}
