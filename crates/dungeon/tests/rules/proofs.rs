//! The checker against an exhaustive search through the game itself.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_dungeon::*;
use turnkey_grid::{Dir, Rng};

use crate::jumble::{commands, jumble};
use crate::sketch::*;

/// A game with more states than this is too slow to search by cloning it, and is left out.
const MOST_GAMES: usize = 2_500;

/// `TURNKEY_SEEDS=20000` tries that many.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("TURNKEY_SEEDS").map_or(usual, |count| count.parse().unwrap())
}

/// Every game that these commands lead to, in order of distance: how far it is, whether it is won,
/// and the games that follow it.
fn every_game(
    world: &World,
    seed: u64,
    commands: &[Command],
) -> Option<Vec<(usize, bool, Vec<usize>)>> {
    let start = replay(world, seed, &[]);
    let mut ids = BTreeMap::from([(start.position_hash().0, 0)]);
    let (mut games, mut found) = (vec![(start, 0)], Vec::new());
    while let Some((game, distance)) = games.get(found.len()).cloned() {
        let mut next = |command: &Command| {
            let mut after = game.clone();
            after.play(*command);
            while after.status() == Status::Cleared {
                after.play(Command::Continue);
            }
            *ids.entry(after.position_hash().0).or_insert_with(|| {
                games.push((after, distance + 1));
                games.len() - 1
            })
        };
        let useful = commands.iter().filter(|command| match command {
            _ if game.status() != Status::Playing => false,
            Command::Shoot(_) => game.bow().is_some(),
            Command::Throw(_) => game.bomb().is_some(),
            _ => true,
        });
        found.push((distance, game.status() == Status::Won, useful.map(&mut next).collect()));
        if games.len() > MOST_GAMES {
            return None;
        }
    }
    Some(found)
}

fn unlogged(seed: u64) -> Dungeon {
    jumble(seed).with(|dungeon| dungeon.takes_back = false)
}

/// Holds every verdict on a world to the game, and returns whether it can be won, if that is known.
fn assert_is_proved(world: &World, seed: u64) -> Option<bool> {
    let can_win = every_game(world, seed, &commands())?.iter().any(|game| game.1);
    // With a low limit it leans on its short cuts. It may then say less, but nothing false.
    for limit in [MAX_STATES, 1_000, 100, 3] {
        let outcome = prove(world, seed, limit).outcome;
        match outcome.proof {
            Proof::Played => {
                let game = replay(world, seed, &outcome.playthrough.unwrap());
                assert_eq!(
                    (game.status(), outcome.winnable),
                    (Status::Won, Some(true)),
                    "seed {seed}, limit {limit}"
                );
            }
            Proof::Impossible => assert_eq!(
                (can_win, outcome.winnable),
                (false, Some(false)),
                "seed {seed}, limit {limit}"
            ),
            _ => assert!(limit < MAX_STATES, "seed {seed} was not settled"),
        }
    }
    Some(can_win)
}

#[test]
fn each_playthrough_wins_and_each_verdict_is_that_of_playing_every_game() {
    let verdicts: Vec<_> =
        seeds(600).map(|seed| assert_is_proved(&World::single(unlogged(seed)), seed)).collect();
    let [won, lost] =
        [true, false].map(|won| verdicts.iter().filter(|one| **one == Some(won)).count());
    assert!(
        won.min(lost) > verdicts.len() / 5 && won + lost > verdicts.len() * 3 / 5,
        "a poor sample: {won} won, {lost} lost"
    );
}

#[test]
fn so_it_is_in_a_world_where_the_hero_brings_life_and_items() {
    let world = |seed| {
        World::new(
            "Two",
            vec![unlogged(seed), unlogged(seed + 7_777).with(|one| one.id = "b".into())],
        )
        .unwrap()
    };
    let won =
        seeds(240).filter(|seed| assert_is_proved(&world(*seed), *seed) == Some(true)).count();
    assert!(won > 10, "a poor sample: {won} won");
}

#[test]
fn so_it_is_where_the_second_dungeon_needs_a_key_and_the_first_ends_with_a_fight() {
    let second = sketch("@E\n\n.g")
        .door(spot(0, 1, 0), spot(1, 0, 0), locked)
        .with(|one| one.id = "b".into());
    let world = |seed| {
        let mut first = unlogged(6 * seed + 4);
        let placed = first.rooms.iter().flat_map(|room| room.enemies.values()).next().copied()?;
        (first.life, first.objectives) = (8, vec![Objective::new(Goal::Defeat(placed))]);
        World::new("Two", vec![first, second.clone()])
    };
    let won = seeds(100).filter(|seed| {
        world(*seed).and_then(|world| assert_is_proved(&world, *seed)) == Some(true)
    });
    assert!(won.count() > 5, "a poor sample");
}

#[test]
fn with_no_enemies_or_damage_the_route_and_the_dead_ends_are_those_of_the_game() {
    let (mut lost, mut guided) = (0, 0);
    for seed in seeds(1500) {
        let mut dungeon = unlogged(seed);
        (dungeon.life, dungeon.pit_damage, dungeon.spike_damage) = (1000, 0, 0);
        (dungeon.items[0].heal, dungeon.items[7].reusable) = (0, true);
        for room in &mut dungeon.rooms {
            (room.enemies, room.beats) = (BTreeMap::new(), 1);
        }
        let world = World::single(dungeon);
        let Some(games) = every_game(&world, 0, &Dir::ALL.map(Command::Move)) else { continue };
        let mut hopeful: BTreeSet<_> = (0..games.len()).filter(|id| games[*id].1).collect();
        let (shortest, mut known) = (hopeful.first().map(|first| games[*first].0), 0);
        while hopeful.len() > std::mem::replace(&mut known, hopeful.len()) {
            for id in (0..games.len()).rev() {
                if games[id].2.iter().any(|next| hopeful.contains(next)) {
                    hopeful.insert(id);
                }
            }
        }
        let can_be_lost = shortest.is_some() && hopeful.len() < games.len();
        lost += usize::from(can_be_lost);
        for limit in [MAX_STATES, 1_500, 400, 100] {
            let Outcome { winnable, route, can_be_lost: said, gave_up, .. } =
                check(&world, limit).outcome;
            let context = format!("seed {seed}, limit {limit}");
            assert!(
                limit < MAX_STATES || !gave_up && route.is_some() == shortest.is_some(),
                "{context}"
            );
            assert!(winnable.is_none_or(|said| said == shortest.is_some()), "{context}");
            assert!(said.is_none_or(|said| said == can_be_lost), "{context}");
            if let Some(route) = route {
                let game = replay(
                    &world,
                    0,
                    &route.iter().copied().map(Command::Move).collect::<Vec<_>>(),
                );
                assert_eq!(
                    (Some(route.len()), game.status()),
                    (shortest, Status::Won),
                    "{context}"
                );
                guided += usize::from(games.len() > limit);
            }
        }
    }
    assert!(
        lost > 50 && guided > 50,
        "a poor sample: {lost} can be lost, and {guided} were past the limit"
    );
}

#[test]
fn at_every_turn_a_snapshot_restores_the_game_and_the_turn_can_be_taken_back() {
    let mut commands = commands();
    commands.extend(
        Dir::ALL.repeat(6).into_iter().map(Command::Move).chain([Command::Retry, Command::Back]),
    );
    for seed in seeds(300) {
        let (mut game, mut rng) =
            (jumble(seed).with(|dungeon| dungeon.life = 30).game(), Rng::new(seed));
        for _ in 0..70 {
            let (before, command) = (game.clone(), *rng.pick(&commands).unwrap());
            game.play(command);
            assert_eq!(
                Game::restore(game.world().clone(), &game.snapshot()).as_ref(),
                Ok(&game),
                "seed {seed}"
            );
            let mut taken = BTreeSet::new();
            assert!(
                game.enemies()
                    .iter()
                    .map(|enemy| enemy.at)
                    .chain([game.hero().at])
                    .all(|at| taken.insert(at)),
                "seed {seed}"
            );
            if command != Command::Back && game != before {
                let mut undone = game.clone();
                undone.play(Command::Back);
                assert_eq!(undone, before, "seed {seed}");
            }
        }
    }
}
