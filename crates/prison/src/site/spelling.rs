//! A tile as one word, `FLOOR/STRUCTURE/ROOM`, such as `concrete/door:jail:x:normal/cell` or `-/-/-`.
//! The other layers follow where they hold something, as in `-/-/cell/fitting:wall_tv:s`.

use std::fmt;
use std::str::FromStr;

use turnkey_grid::Dir;

use super::{Axis, Condition, Door, Fitting, Lock, ObjectTile, Sector, Sketch, Structure, Tile};
use crate::content::{Content, DoorKind, FloorMaterial, RoomType, Utility};
use crate::refusal::Refusal;

const NOTHING: &str = "-";

/// The word by which a script's `restore` line names a tile's content.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { floor, structure, room, fitting, condition, sector, sketch, lines: _ } = *self;
        write!(f, "{}/", floor.map_or(NOTHING, FloorMaterial::name))?;
        match structure {
            None => f.write_str(NOTHING),
            Some(Structure::Wall(material)) => write!(f, "wall:{}", material.name()),
            Some(Structure::Door(Door { kind, axis, lock })) => {
                write!(f, "door:{}:{}:{}", kind.name(), axis.name(), lock.name())
            }
            Some(Structure::Stairs) => f.write_str("stairs"),
            Some(Structure::Object(ObjectTile { kind, facing, offset: [x, y] })) => {
                write!(f, "{}:{}:{x}:{y}", kind.name(), facing.letter())
            }
        }?;
        write!(f, "/{}", room.map_or(NOTHING, RoomType::name))?;
        if let Some(Fitting { kind, facing }) = fitting {
            write!(f, "/fitting:{}:{}", kind.name(), facing.letter())?;
        }
        if condition != Condition::default() {
            write!(f, "/condition:{}", condition.name())?;
        }
        if sector != Sector::default() {
            write!(f, "/sector:{}", sector.name())?;
        }
        for utility in Utility::ALL.iter().filter(|it| self.carries(**it)) {
            write!(f, "/{}", utility.line())?;
        }
        sketch.map_or(Ok(()), |sketch| write!(f, "/plan:{}", sketch.name()))
    }
}

/// Reads a tile of the built-in content.
impl FromStr for Tile {
    type Err = Refusal;

    fn from_str(word: &str) -> Result<Self, Refusal> {
        Self::read(word, Content::default())
    }
}

impl Tile {
    /// The tile that a word spells, with the kinds of this content.
    pub fn read(word: &str, content: Content) -> Result<Self, Refusal> {
        read_tile(&word.to_ascii_lowercase(), content).ok_or(Refusal::NotATile)
    }
}

fn read_tile(word: &str, content: Content) -> Option<Tile> {
    let [floor, structure, room, ref more @ ..] = word.split('/').collect::<Vec<_>>()[..] else {
        return None;
    };
    let mut tile = Tile {
        floor: optional(floor, |name| content.floor_named(name))?,
        structure: optional(structure, |text| read_structure(text, content))?,
        room: optional(room, |name| content.room_named(name))?,
        ..Tile::default()
    };
    for layer in more {
        match layer.split(':').collect::<Vec<_>>()[..] {
            ["fitting", kind, facing] => {
                let (kind, facing) = (content.object_named(kind)?, direction(facing)?);
                tile.fitting = Some(Fitting { kind, facing });
            }
            ["condition", name] => tile.condition = one_of(Condition::ALL, Condition::name, name)?,
            [line] => tile = tile.with_line(one_of(Utility::ALL, Utility::line, line)?, true),
            ["sector", name] => tile.sector = one_of(Sector::ALL, Sector::name, name)?,
            ["plan", name] => tile.sketch = Some(one_of(Sketch::ALL, Sketch::name, name)?),
            _ => return None,
        }
    }
    Some(tile)
}

/// Reads a layer that may be empty. The outer `None` is a word that cannot be read.
fn optional<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    if text == NOTHING { Some(None) } else { read(text).map(Some) }
}

fn read_structure(text: &str, content: Content) -> Option<Structure> {
    Some(match text.split(':').collect::<Vec<_>>()[..] {
        ["stairs"] => Structure::Stairs,
        ["wall", material] => Structure::Wall(content.wall_named(material)?),
        ["door", kind, axis, lock] => Structure::Door(Door {
            kind: one_of(DoorKind::ALL, DoorKind::name, kind)?,
            axis: one_of(Axis::ALL, Axis::name, axis)?,
            lock: one_of(Lock::ALL, Lock::name, lock)?,
        }),
        [kind, facing, x, y] => Structure::Object(ObjectTile {
            kind: content.object_named(kind)?,
            facing: direction(facing)?,
            offset: [x.parse().ok()?, y.parse().ok()?],
        }),
        _ => return None,
    })
}

fn direction(letter: &str) -> Option<Dir> {
    Dir::from_letter(letter.parse().ok()?)
}

fn one_of<T: Copy>(all: &[T], name: fn(T) -> &'static str, word: &str) -> Option<T> {
    all.iter().copied().find(|choice| name(*choice) == word)
}
