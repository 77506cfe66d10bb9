//! A project in a temporary folder, and the dungeons that the tests start from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use turnkey_dungeon::World;
use turnkey_dungeon_files::Reading;
use turnkey_editor::{Command, End, FilePath, Ink, Kind, Project, Spot, Subject, Value};
use turnkey_grid::{Point, Rect};

pub(crate) const CONTENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../dungeon-files/content");

pub(crate) type At = (i32, i32);

/// Format 2 in as many spellings as there are. `== ` begins a file.
pub(crate) const AWKWARD: &str = r##"
== dungeon.toml
# kept: the top
format = 2
mine = { what = "is not known" }
start.room = "hall"   # kept: beside
objective = [{ collect = "gold" }]
[tiles]
floor = [
  "stock:floor",
  # kept: in a list
  "stock:floor_2",
]
wall_west = "stock:wall_west"
wall_north = ["stock:wall_north"]
corner_west = ["stock:corner_west"]
door_west = ["stock:door_west"]
door_east = ["stock:door_east"]
door_north = ["stock:door_north"]
door_south = ["stock:door_south"]
[legend]
'"' = 2
T = 4
r = { enemy = "rat" }
"é" = { prop = "stock:urn" }
[enemies]
rat = "stock:rat"
[enemies.king]
model = "stock:knight"
drops = { coin = 2 }
summons = "rat"
[items]
gold = {}
coin.plural = "coins"
"iron key" = { name = 'The "key"' }
== rooms/hall.toml
# kept: the hall
sketch = '''
+-N-T-
|@..".
|.é.rE
|x..l.
'''
[legend]
x = {}
l = { lever = "gate" }
E = { door = "cellar" }

# kept: above a door
[door]
at = "N"
key = "iron key"
opened_by = ["gate"]
[door.to]
room = "vault"
door = "way in"

[[enemy]]
kind = "king"
at = [3, 1]
path = ["x", [2, 3]]
== rooms/cellar.toml
sketch = [
  "+---",
  "W...",
  "|..",
]
size = [5, 4]
door = [{ at = "W", to = "hall" }]
chest = [{ at = [3, 0], contents = ["iron key", { coin = 3 }], note = "kept" }]
== rooms/vault.toml
sketch = "+--\n|..\n|S."
[[door]]
name = "way in"
at = [1, 2]
to = { room = "hall", at = "N" }
[[chest]]
at = [2, 0]
contents = "gold"
"##;

/// Format 1, with maps of numbers and a positional listing.
pub(crate) const NUMBERED: &str = r#"
== dungeon.toml
format = 1
start = { room = "a", at = [1, 1] }
tiles = "tiles.lst"
[legend]
T = 3
[items.gold]
[[objective]]
reach = "b"
== tiles.lst
# kept: the listing
1 1 stock:floor
1 1 stock:wall_west
1 1 stock:wall_north
1 1 stock:corner_west
2
1 1 stock:door_west
2 2
1 1 stock:door_east
3
== rooms/a.toml
size = [3, 3]
map = """
4, 3, 3
2, 1, 6
2, 1, 1
"""
[[door]]
at = [2, 1]
to = { room = "b", at = [0, 1] }
== rooms/b.toml
map = ["4 3", "5 1"]
[[door]]
at = [0, 1]
to = { room = "a", at = [2, 1] }
== rooms/c.toml
sketch = "+T-"
"#;

pub(crate) struct Desk {
    pub(crate) folder: TempDir,
    pub(crate) project: Project,
}

/// Every file under a folder, hidden ones included.
pub(crate) fn files_in(root: &Path) -> BTreeMap<String, Vec<u8>> {
    let (mut files, mut folders) = (BTreeMap::new(), vec![root.to_owned()]);
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
            match path.is_dir() {
                true => folders.push(path),
                false => drop(files.insert(name, std::fs::read(path).unwrap())),
            }
        }
    }
    files
}

pub(crate) fn room(name: &str) -> FilePath {
    format!("rooms/{name}.toml").into()
}

pub(crate) fn dungeon() -> FilePath {
    "dungeon.toml".into()
}

pub(crate) fn spot(name: &str, (x, y): At) -> Spot {
    Spot::new(&room(name), Point::new(x, y))
}

pub(crate) fn area(from: At, to: At) -> Rect {
    Rect::spanning(Point::new(from.0, from.1), Point::new(to.0, to.1))
}

pub(crate) fn paint(name: &str, ink: Ink, from: At, to: At) -> Command {
    Command::Paint { room: room(name), ink, tiles: area(from, to).points().collect() }
}

pub(crate) fn wire(from: Spot, to: End) -> Command {
    Command::Wire { from: End::Tile(from), to, is_reversed: false }
}

pub(crate) fn place(spot: Spot, kind: Kind) -> Command {
    Command::Place { spot, kind, keys: Value::EMPTY }
}

pub(crate) fn set(subject: Subject, key: &'static str, value: impl Into<Value>) -> Command {
    Command::Set { subject, key, value: Some(value.into()) }
}

impl Desk {
    pub(crate) fn of_files(files: BTreeMap<String, Vec<u8>>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Project::create_from(folder.path(), files.iter().map(|(path, bytes)| (&**path, &**bytes)))
            .unwrap();
        Self { project: Project::open(folder.path()).unwrap(), folder }
    }

    /// Each file starts with `mark`, and its lines end in `end`.
    pub(crate) fn dressed(text: &str, mark: &str, end: &str) -> Self {
        let file = |part: &str| {
            let (path, text) = part.split_once('\n').unwrap();
            (
                path.to_owned(),
                format!("{mark}{}\n", text.trim_end()).replace('\n', end).into_bytes(),
            )
        };
        Self::of_files(text.split("\n== ").skip(1).map(file).collect())
    }

    pub(crate) fn of(text: &str) -> Self {
        Self::dressed(text, "", "\n")
    }

    /// A copy of the built-in `starter` or `world`.
    pub(crate) fn built_in(name: &str) -> Self {
        Self::of_files(files_in(&Path::new(CONTENT).join(name)))
    }

    /// One empty room of 7 by 5, with the start at 3,2.
    pub(crate) fn blank() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Project::create(folder.path(), "Test", "").unwrap();
        Self { project: Project::open(folder.path()).unwrap(), folder }
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub(crate) fn on_disk(&self) -> BTreeMap<String, Vec<u8>> {
        files_in(self.folder.path())
    }

    pub(crate) fn in_memory(&self) -> BTreeMap<String, Vec<u8>> {
        let files = self.project.files();
        files.paths().map(|path| (path.to_string(), files.bytes(path).unwrap().to_vec())).collect()
    }

    pub(crate) fn text(&self, file: &str) -> String {
        String::from_utf8(self.project.files().bytes(file).unwrap().to_vec()).unwrap()
    }

    /// The rows of a room's sketch, with ` / ` between them.
    pub(crate) fn sketch(&self, name: &str) -> String {
        let text = self.text(&room(name));
        text.split("\"\"\"").nth(1).unwrap().trim().replace('\n', " / ")
    }

    /// What the game's reader makes of the files, or its errors.
    pub(crate) fn read(&self) -> Result<World, Vec<String>> {
        let (files, disk) = (self.project.files(), self.on_disk().into_keys());
        let known = disk.filter(|path| self.project.stored(path).is_some());
        let paths = known.chain(files.paths().map(|path| path.to_string()));
        let changes = paths.map(|path| (path.clone(), files.bytes(&path).cloned())).collect();
        let reading = Reading::new(self.project.root(), files.entry(), changes);
        let errors = || reading.verdict(None).errors.iter().map(|it| it.to_string()).collect();
        reading.world().cloned().ok_or_else(errors)
    }

    /// Carries out a command, which must leave files that load.
    #[track_caller]
    pub(crate) fn run(&mut self, command: Command) -> World {
        self.project.execute(&command).unwrap();
        self.read().unwrap_or_else(|errors| panic!("{}", errors.join("\n")))
    }

    /// Checks that a command changes just these lines. Each is `FILE -OLD` or `FILE +NEW`.
    #[track_caller]
    pub(crate) fn check(&mut self, command: Command, expected: &[&str]) {
        let lines = |files: BTreeMap<String, Vec<u8>>| -> Vec<(String, String)> {
            let of_file = |(path, bytes): (String, Vec<u8>)| {
                let name = turnkey_editor::stem(&path).to_owned();
                String::from_utf8(bytes)
                    .unwrap()
                    .lines()
                    .map(|line| (name.clone(), line.to_owned()))
                    .collect::<Vec<_>>()
            };
            files.into_iter().flat_map(of_file).filter(|line| !line.1.is_empty()).collect()
        };
        let mut before = lines(self.in_memory());
        self.run(command);
        let mut after = lines(self.in_memory());
        after.retain(|line| {
            before.iter().position(|old| old == line).map(|at| before.remove(at)).is_none()
        });
        let gone = before.iter().map(|(file, line)| format!("{file} -{line}"));
        let changes: Vec<_> =
            gone.chain(after.iter().map(|(file, line)| format!("{file} +{line}"))).collect();
        assert_eq!(changes, expected);
    }

    /// Checks that a command is refused with these words, and changes nothing.
    #[track_caller]
    pub(crate) fn check_refused(&mut self, command: Command, words: &str) {
        let before = self.in_memory();
        let refusal = self.project.execute(&command).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
        assert!(self.in_memory() == before);
    }
}
