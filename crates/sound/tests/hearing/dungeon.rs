//! Turns in a dungeon.

use turnkey_dungeon::{Command, Game};
use turnkey_files::dungeon::Adventure;
use turnkey_grid::Dir;
use turnkey_sound::{GameKind, Sound, dungeon_cues};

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
    let mut studio = Studio::new(GameKind::Dungeon);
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

#[test]
fn a_block_an_arrow_and_a_bomb_have_their_own_sounds() {
    let dungeon = CELLAR
        .replace("format = 1", "format = 2")
        .replace("{ crown = {} }", "{ crown = {}, bow = { shot = 1 }, bomb = { blast = 50 } }");
    let room = "sketch = '''\n.........\n.________\n.________\n^________\n'''\n\
        chest = [{ at = [8, 0], contents = ['crown'] }]\n\
        item = [{ at = [1, 0], contents = 'bow' }, { at = [2, 0], contents = 'bomb' }]\n\
        block = [{ at = [0, 1] }]";
    let mut game = corridor(&dungeon, room);
    let moves = [Dir::South, Dir::South, Dir::North, Dir::North, Dir::East, Dir::East];
    let walk = hear(&mut game, &moves.map(Command::Move));
    assert_eq!(walk[0], [Sound::Push, Sound::Step]);
    assert_eq!(walk[1], [Sound::Push, Sound::Fall, Sound::Step]);
    assert_eq!(walk[5], [Sound::Step, Sound::Pickup]);
    let attacks = [Command::Shoot(Dir::East), Command::Throw(Dir::East), Command::Back];
    let expected: [&[Sound]; 3] = [&[Sound::Arrow], &[Sound::Swing, Sound::Blast], &[Sound::Undo]];
    assert_eq!(hear(&mut game, &attacks), expected);
}

#[test]
fn a_watcher_who_sees_the_hero_raises_the_alarm() {
    let watcher = "{ skeleton = { model = 'stock:skeleton', watch = 6 } }";
    let dungeon = CELLAR.replace("format = 1", "format = 2");
    let dungeon = dungeon.replace("{ skeleton = \"stock:skeleton\" }", watcher);
    let enemy = "enemy = [{ kind = 'skeleton', at = [4, 0], facing = 'west' }]";
    let mut game = corridor(&dungeon, &format!("sketch = '......'\n{CHEST}\n{enemy}"));
    let heard = hear(&mut game, &[Command::Move(Dir::East); 2]).concat();
    assert_eq!(heard.iter().filter(|sound| **sound == Sound::Alarm).count(), 1, "{heard:?}");
}
