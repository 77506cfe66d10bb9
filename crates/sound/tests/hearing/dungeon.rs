//! Turns in a dungeon.

use turnkey_dungeon::{Command, Game};
use turnkey_files::dungeon::Adventure;
use turnkey_grid::Dir;
use turnkey_sound::{Place, Sound, dungeon_cues};

use crate::studio::Studio;

/// A dungeon of one room, whose map is one row.
fn corridor(dungeon: &str, room: &str) -> Game {
    let folder = tempfile::tempdir().unwrap();
    let write = |path: &str, text: &str| {
        turnkey_files::write_atomically(&folder.path().join(path), text.as_bytes()).unwrap();
    };
    write("dungeon.toml", dungeon);
    write("rooms/hall.toml", room);
    Adventure::open(folder.path(), 1).unwrap().game
}

/// What is played for each of some commands, a second apart.
fn hear(game: &mut Game, commands: &[Command]) -> Vec<Vec<Sound>> {
    let mut studio = Studio::new(Place::Dungeon);
    let turn = |command: &Command| {
        let mut cues = dungeon_cues(&game.play(*command));
        let take =
            studio.run(1.0, |_, _, speakers| cues.drain(..).for_each(|it| speakers.play(it)));
        assert!(take.clip.loudness() > -40.0, "{:?} was not heard", take.played);
        take.played
    };
    commands.iter().map(turn).collect()
}

const CELLAR: &str = r#"
format = 1
start = { room = "hall", at = [0, 0] }
objective = [{ collect = "crown" }]
items = { crown = {} }
enemies = { skeleton = "stock:skeleton" }
tiles = { floor = ["stock:floor"], ice = ["stock:ice"], pit = ["stock:pit"] }
"#;
const CHEST: &str = "chest = [{ at = [5, 0], contents = ['crown'] }]";

#[test]
fn a_walk_to_the_treasure_is_heard_turn_by_turn() {
    let mut game = corridor(CELLAR, &format!("sketch = '''\n..~~..\n^_____\n'''\n{CHEST}"));
    let moves = [Dir::North, Dir::South, Dir::East, Dir::East, Dir::East].map(Command::Move);
    let expected: [&[Sound]; 5] = [
        &[Sound::Bump],
        &[Sound::Step, Sound::Fall],
        &[Sound::Step],
        &[Sound::Slide],
        &[Sound::Chest, Sound::Pickup, Sound::Victory],
    ];
    assert_eq!(hear(&mut game, &moves), expected);
}

#[test]
fn blows_sound_one_after_another_and_the_heros_wound_differs() {
    let room =
        format!("sketch = '......'\n{CHEST}\nenemy = [{{ kind = 'skeleton', at = [1, 0] }}]");
    let mut game = corridor(CELLAR, &room);
    let cues = dungeon_cues(&game.clone().play(Command::Move(Dir::East)));
    let timed: Vec<_> = cues.iter().map(|it| (it.sound, (it.delay * 100.0).round())).collect();
    let expected =
        [(Sound::Swing, 0.0), (Sound::Blow, 11.0), (Sound::Swing, 22.0), (Sound::Hurt, 33.0)];
    assert_eq!(timed, expected);
    let heard = hear(&mut game, &[Command::Move(Dir::East); 4]).concat();
    assert_eq!(heard.iter().filter(|sound| **sound == Sound::Slain).count(), 1, "{heard:?}");
}
