//! Seeded random dungeons, to hold the checker and saving to the real game.

use turnkey_dungeon::*;
use turnkey_grid::{Dir, Rng};

use crate::sketch::*;

fn random_dungeon(seed: u64, palette: &str) -> Dungeon {
    let mut rng = Rng::new(seed);
    let palette: Vec<_> = palette.chars().collect();
    let mut row = |length| (0..length).map(|_| *rng.pick(&palette).unwrap()).collect::<String>();
    let text = format!("@{} {} {}\n\n.{} {} {}g", row(3), row(4), row(4), row(3), row(4), row(3));
    let mut dungeon = sketch(&text);
    for room in 0..2 {
        let tiles = dungeon.rooms[usize::from(room)].clone();
        for at in tiles
            .rect()
            .points()
            .filter(|at| tiles.tile(*at).kind.and_then(TileType::door).is_some())
        {
            let (from, to) = (spot(room, at.x, at.y), spot(1 - room, 0, 0));
            dungeon = match rng.below(4) {
                0 => dungeon.door(from, to, locked),
                1 => dungeon.door(from, to, switched(rng.chance(1, 2))),
                _ => dungeon.door(from, to, open),
            };
        }
    }
    dungeon
}

/// The fewest moves that win, and whether some game cannot win, by playing whole games.
fn play_everything(start: &Game) -> (Option<usize>, bool) {
    let situation = |game: &Game| {
        let spots = (0..2).flat_map(|room| (0..12).map(move |tile| spot(room, tile % 4, tile / 4)));
        let done: Vec<_> = spots.map(|spot| (game.is_worked(spot), game.lock(spot))).collect();
        format!("{:?} {done:?}", game.hero())
    };
    let mut games = vec![(start.clone(), 0)];
    let mut ids = std::collections::BTreeMap::from([(situation(start), 0)]);
    let mut next: Vec<[usize; 4]> = Vec::new();
    while let Some((game, moves)) = games.get(next.len()).cloned() {
        next.push(Dir::ALL.map(|dir| {
            let mut game = game.clone();
            game.play(Command::Move(dir));
            *ids.entry(situation(&game)).or_insert_with(|| {
                games.push((game, moves + 1));
                games.len() - 1
            })
        }));
    }
    let mut can_win: Vec<_> = games.iter().map(|(game, _)| game.status() == Status::Won).collect();
    let shortest = can_win.iter().position(|won| *won).map(|first| games[first].1);
    while let Some(id) =
        (0..games.len()).find(|id| !can_win[*id] && next[*id].iter().any(|to| can_win[*to]))
    {
        can_win[id] = true;
    }
    (shortest, shortest.is_some() && can_win.contains(&false))
}

#[test]
fn the_checker_agrees_with_playing_every_game() {
    let (mut won, mut lost) = (0, 0);
    for seed in 0..600 {
        let mut dungeon = random_dungeon(seed, "......~~~~|-^kloESNW");
        dungeon.pit_damage = 0;
        let mut game = dungeon.game();
        let outcome = check(game.world(), MAX_STATES).outcome;
        let (shortest, can_be_lost) = play_everything(&game);
        assert_eq!(outcome.route.as_ref().map(Vec::len), shortest, "seed {seed}");
        assert_eq!(outcome.can_be_lost, Some(can_be_lost), "seed {seed}");
        game.go(&letters(&outcome.route.unwrap_or_default()));
        assert_eq!(outcome.winnable, Some(game.status() == Status::Won), "seed {seed}");
        won += usize::from(shortest.is_some());
        lost += usize::from(can_be_lost);
    }
    assert!(won > 50 && lost > 10 && lost < won, "a poor sample: {won} won, {lost} lost");
}

#[test]
fn at_every_turn_a_snapshot_restores_the_game_and_nobody_shares_a_tile() {
    let others = [Command::Wait, Command::Drink(POTION), Command::Retry];
    let commands: Vec<_> =
        Dir::ALL.repeat(4).into_iter().map(Command::Move).chain(others).collect();
    for seed in 0..200 {
        let mut game = random_dungeon(seed, "........~~~|-^kpaloESNWHGAB").game();
        let mut rng = Rng::new(seed);
        for _ in 0..100 {
            game.play(*rng.pick(&commands).unwrap());
            let restored = Game::restore(game.world().clone(), &game.snapshot());
            assert_eq!(restored.as_ref(), Ok(&game), "seed {seed}");
            let mut taken = std::collections::BTreeSet::new();
            let mut standing = game.enemies().iter().map(|enemy| enemy.at).chain([game.hero().at]);
            assert!(
                standing.all(|at| game.room().can_stand(at) && taken.insert(at)),
                "seed {seed}"
            );
        }
    }
}
