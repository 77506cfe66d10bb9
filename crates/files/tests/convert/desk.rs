use std::path::PathBuf;

use tempfile::TempDir;
use turnkey_dungeon::{Command, Game, MAX_STATES, Outcome, Proof, Status, check, prove};
use turnkey_files::convert::{Bundle, from_tiled, tiled_kit};
use turnkey_files::{Opening, open, write_atomically};
use turnkey_grid::Dir;
use turnkey_prison::Prison;

/// A scratch folder that holds the tileset.
pub(crate) struct Desk(TempDir);

impl Desk {
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        tiled_kit().files().for_each(|(name, bytes)| desk.put(name, bytes));
        files.iter().for_each(|(name, text)| desk.put(name, text.as_bytes()));
        desk
    }

    pub(crate) fn put(&self, name: &str, bytes: &[u8]) {
        write_atomically(&self.path(name), bytes).unwrap();
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn convert(&self, name: &str) -> Result<Bundle, String> {
        from_tiled(&self.path(name), None).map_err(|faults| faults[0].to_string())
    }
}

pub(crate) fn prison_at(path: &std::path::Path) -> Prison {
    match open(path, &Opening::default()).unwrap().game {
        turnkey_files::Game::Prison(prison) => *prison,
        other => panic!("{other:?} is no prison"),
    }
}

pub(crate) fn text<'a>(bundle: &'a Bundle, name: &str) -> &'a str {
    let found = bundle.files().find(|file| file.0 == name);
    str::from_utf8(found.unwrap_or_else(|| panic!("there is no {name}")).1).unwrap()
}

pub(crate) fn sketch(bundle: &Bundle, room: &str) -> String {
    let file = text(bundle, &format!("rooms/{room}.toml"));
    file.split("\"\"\"").nth(1).unwrap().trim().replace('\n', " ")
}

pub(crate) fn game(bundle: &Bundle) -> Game {
    bundle.play(0).unwrap().game
}

pub(crate) fn verdict(bundle: &Bundle) -> Outcome {
    check(game(bundle).world(), MAX_STATES).outcome
}

/// Follows the checker's route in the real game, striking whoever comes near. Returns the end.
pub(crate) fn fight_through(bundle: &Bundle) -> Game {
    let mut game = game(bundle);
    for step in verdict(bundle).route.unwrap() {
        while let Some(dir) = foe(&game).filter(|_| game.status() == Status::Playing) {
            game.play(Command::Move(dir));
        }
        game.play(Command::Move(step));
    }
    game
}

fn foe(game: &Game) -> Option<Dir> {
    let is_there = |dir: &Dir| game.enemies().iter().any(|one| one.at == game.hero().at.step(*dir));
    let is_clear = |dir: &Dir| {
        let closes = |at, edge| game.room().tile(at).kind.is_some_and(|kind| kind.closes(edge));
        !closes(game.hero().at, *dir) && !closes(game.hero().at.step(*dir), dir.opposite())
    };
    Dir::ALL.into_iter().filter(is_there).find(is_clear)
}

/// Checks that it can be won unseen and never lost, that all of it can be reached, and that nothing
/// lies in the cell. Returns the commands that win.
pub(crate) fn assert_is_a_fair_escape(bundle: &Bundle) -> Vec<Command> {
    let adventure = bundle.play(0).unwrap();
    assert_eq!(adventure.warnings(), []);
    let mut game = adventure.game;
    let found = prove(game.world(), 0, MAX_STATES).dungeons.remove(0);
    assert_eq!((found.outcome.proof, found.outcome.can_be_lost), (Proof::Played, Some(false)));
    assert_eq!((found.unreached_rooms, found.unreached_fixtures), (vec![], vec![]));
    assert_eq!(found.unreached_keys, []);
    assert_eq!(game.room().name, "your_cell");
    assert_eq!(game.lying(game.hero().room).count(), 0);
    let commands = found.outcome.playthrough.unwrap();
    for command in &commands {
        game.play(*command);
        assert_eq!(game.alarm(), 0);
    }
    assert_eq!((game.status(), game.room().name.as_str()), (Status::Won, "outside"));
    commands
}

/// A map of the tileset's classes. `rows` is a sketch, in which `?` is a tile with no class.
pub(crate) fn map(layers: &[(&str, &str)], objects: &str) -> String {
    let gid = |symbol| "_.|-+*WNSE^~".find(symbol).unwrap_or(99).to_string();
    let rows: Vec<_> = layers[0].1.split(' ').collect();
    let size = format!("width='{}' height='{}'", rows[0].len(), rows.len());
    let layer = |(name, rows): &(&str, &str)| {
        let tiles: Vec<_> = rows.replace(' ', "").chars().map(gid).collect();
        format!(
            "<layer name='{name}' {size}><data encoding='csv'>{}</data></layer>",
            tiles.join(",")
        )
    };
    format!(
        "<map orientation='orthogonal' {size} tilewidth='10' tileheight='10'>\n\
         <tileset firstgid='1' source='turnkey.tsx'/>\n{}\n<objectgroup>{objects}</objectgroup></map>",
        layers.iter().map(layer).collect::<String>()
    )
}

/// An object on a tile, with properties written `name=value|name=value`.
pub(crate) fn object(class: &str, [x, y]: [i32; 2], properties: &str) -> String {
    let pairs = properties.split('|').filter_map(|pair| pair.split_once('='));
    let all: String =
        pairs.map(|(name, value)| format!("<property name='{name}' value='{value}'/>")).collect();
    format!("<object class='{class}' x='{x}5' y='{y}5'><properties>{all}</properties></object>")
}
