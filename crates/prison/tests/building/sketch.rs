//! Prisons drawn as text, and build commands written as in a script.

use std::ops::{Deref, DerefMut};

use turnkey_grid::{Dir, Pos, Rect};
use turnkey_prison::{
    Area, Axis, Build, Command, DoorKind, FloorMaterial, Object, ObjectKind, Outcome, Prison,
    RoomType, RuleSet, Rules, Sector, Setup, Tally, Utility, WallMaterial,
};

pub(crate) struct Sketch(Prison);

/// A 40 × 40 map on three levels, with this in the north-west corner of the ground: `#` is a wall
/// and `+` a door; `c` is painted as a cell, `s` as storage and `y` as a yard.
pub(crate) fn sketch(drawing: &str) -> Sketch {
    let mut setup = Setup::new(40, 40);
    setup.levels = 3;
    let mut prison = Sketch(Prison::new(setup).unwrap());
    for (at, symbol) in symbols(drawing) {
        match symbol {
            '#' => prison.run(&format!("wall {at} {at}")),
            '+' => prison.run(&format!("door {at}")),
            'c' => prison.run(&format!("paint {at} {at} cell")),
            's' | 'S' => prison.run(&format!("paint {at} {at} storage")),
            'y' => prison.run(&format!("paint {at} {at} yard")),
            _ => continue,
        };
    }
    prison.forget_history();
    prison
}

/// An empty map, after these commands.
pub(crate) fn built(commands: &str) -> Sketch {
    let mut prison = sketch("");
    prison.run(commands);
    prison
}

/// The same in rule set 2, with all of its options on.
pub(crate) fn built_anew(commands: &str) -> Sketch {
    let mut setup = Setup::new(40, 40);
    (setup.levels, setup.rules) = (3, Rules::new(RuleSet::Two));
    let mut prison = Sketch(Prison::new(setup).unwrap());
    prison.run(commands);
    prison
}

pub(crate) fn symbols(drawing: &str) -> impl Iterator<Item = (Pos, char)> {
    let rows = (0..).zip(drawing.split_whitespace());
    rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| (Pos::new(x, y, 0), c)))
}

impl Sketch {
    /// Runs commands that are separated by semicolons, and gives the last one's counts.
    pub(crate) fn run(&mut self, commands: &str) -> String {
        let tallies = commands.split(';').map(|line| match line.trim() {
            "undo" => execute(self, Command::Undo),
            "redo" => execute(self, Command::Redo),
            line => execute(self, build(line).into()),
        });
        let tally = tallies.reduce(|_, last| last).unwrap();
        let skipped = tally.skipped.iter().map(|(why, count)| format!(", {count} {}", why.name()));
        format!("{} changed{}", tally.changed, skipped.collect::<String>())
    }

    pub(crate) fn room_sizes(&self) -> Vec<u32> {
        self.rooms().all().iter().map(|room| room.tiles).collect()
    }

    /// The problems of the room on a tile, with spaces between them.
    pub(crate) fn problems(&self, at: &str) -> String {
        let room = self.rooms().at(pos(at)).expect("a room is there");
        room.problems().map(|problem| problem.name()).collect::<Vec<_>>().join(" ")
    }
}

pub(crate) fn execute(prison: &mut Prison, command: Command) -> Tally {
    match prison.execute(command) {
        Ok(Outcome::Built(tally)) => tally,
        other => panic!("a build command gave {other:?}"),
    }
}

pub(crate) fn pos(text: &str) -> Pos {
    let numbers: Vec<i32> = text.split(',').map(|number| number.parse().unwrap()).collect();
    Pos::new(numbers[0], numbers[1], numbers.get(2).copied().unwrap_or(0))
}

/// The first corner of a rectangle names its level.
pub(crate) fn build(line: &str) -> Build {
    let words: Vec<_> = line.split_whitespace().collect();
    if line.trim() == "repair all" {
        return Build::Repair { at: None };
    }
    let (at, last) = (pos(words[1]), words[words.len() - 1]);
    let area = || Area::new(Rect::spanning(at.point(), pos(words[2]).point()), at.z);
    let room = || RoomType::named(last).unwrap();
    let kind = || ObjectKind::named(words[2]).unwrap();
    let facing = Dir::ALL.into_iter().find(|dir| words.contains(&&*dir.letter().to_string()));
    let (turned, facing) = (facing, facing.unwrap_or(Dir::South));
    let sector = || *Sector::ALL.iter().find(|it| it.name() == last).unwrap();
    let line = |word| Utility::ALL.iter().copied().find(|it| it.line() == word);
    match words[0] {
        "cable" | "pipe" => Build::Line { area: area(), utility: line(words[0]).unwrap() },
        "demolish" if line(last).is_some() => {
            Build::RemoveLine { area: area(), utility: line(last).unwrap() }
        }
        "connect" => Build::Connect { at },
        "floor" => {
            Build::Floor { area: area(), material: FloorMaterial::named(last).unwrap_or_default() }
        }
        "wall" if last == "floor" => Build::Shell {
            area: area(),
            wall: WallMaterial::default(),
            floor: FloorMaterial::default(),
        },
        "wall" => {
            Build::Wall { area: area(), material: WallMaterial::named(last).unwrap_or_default() }
        }
        "door" => Build::Door {
            at,
            kind: DoorKind::ALL
                .iter()
                .copied()
                .find(|kind| words.contains(&kind.name()))
                .unwrap_or_default(),
            axis: Axis::ALL.iter().copied().find(|axis| axis.name() == last),
        },
        "stairs" => Build::Stairs { at },
        "place" if words.contains(&"to") => {
            Build::PlaceMany { from: at, to: pos(last).point(), kind: kind(), facing }
        }
        "place" => Build::Place(Object { kind: kind(), at, facing }),
        "demolish" => Build::Demolish { area: area(), floors: last == "all" },
        "paint" => Build::Paint { area: area(), room: room() },
        "fill" => Build::Fill { at, room: room() },
        "erase" => Build::Erase { area: area() },
        "move" => Build::Move { from: at, to: pos(words[2]), facing: turned },
        "repair" => Build::Repair { at: Some(at) },
        "sector" if words.len() == 3 => Build::FillSector { at, sector: sector() },
        "sector" => Build::Sector { area: area(), sector: sector() },
        "plan" => Build::Sketch {
            area: area(),
            sketch: turnkey_prison::Sketch::ALL.iter().copied().find(|it| it.name() == last),
        },
        other => panic!("there is no command {other}"),
    }
}

impl Deref for Sketch {
    type Target = Prison;
    fn deref(&self) -> &Prison {
        &self.0
    }
}

impl DerefMut for Sketch {
    fn deref_mut(&mut self) -> &mut Prison {
        &mut self.0
    }
}
