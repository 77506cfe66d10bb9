//! A tile as one word, `FLOOR/STRUCTURE/ROOM`, such as `concrete/door:jail:x:normal/cell` or `-/-/-`.

use std::fmt;
use std::str::FromStr;

use turnkey_grid::Dir;

use super::{Axis, Door, DoorKind, Lock, ObjectTile, Structure, Tile};
use crate::{FloorMaterial, ObjectKind, Refusal, RoomType, WallMaterial};

const NOTHING: &str = "-";

/// The word by which a script's `restore` line names a tile's content.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/", self.floor.map_or(NOTHING, FloorMaterial::name))?;
        match self.structure {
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
        write!(f, "/{}", self.room.map_or(NOTHING, RoomType::name))
    }
}

impl FromStr for Tile {
    type Err = Refusal;

    fn from_str(word: &str) -> Result<Self, Refusal> {
        let word = word.to_ascii_lowercase();
        let [floor, structure, room] = word.split('/').collect::<Vec<_>>()[..] else {
            return Err(Refusal::NotATile);
        };
        Ok(Self {
            floor: optional(floor, FloorMaterial::named)?,
            structure: optional(structure, read_structure)?,
            room: optional(room, RoomType::named)?,
        })
    }
}

fn optional<T>(text: &str, read: fn(&str) -> Option<T>) -> Result<Option<T>, Refusal> {
    (text != NOTHING).then(|| read(text).ok_or(Refusal::NotATile)).transpose()
}

fn read_structure(text: &str) -> Option<Structure> {
    fn one_of<T: Copy>(all: &[T], name: fn(T) -> &'static str, word: &str) -> Option<T> {
        all.iter().copied().find(|choice| name(*choice) == word)
    }
    Some(match text.split(':').collect::<Vec<_>>()[..] {
        ["stairs"] => Structure::Stairs,
        ["wall", material] => Structure::Wall(WallMaterial::named(material)?),
        ["door", kind, axis, lock] => Structure::Door(Door {
            kind: one_of(DoorKind::ALL, DoorKind::name, kind)?,
            axis: one_of(Axis::ALL, Axis::name, axis)?,
            lock: one_of(Lock::ALL, Lock::name, lock)?,
        }),
        [kind, facing, x, y] => Structure::Object(ObjectTile {
            kind: ObjectKind::named(kind)?,
            facing: Dir::from_letter(facing.parse().ok()?)?,
            offset: [x.parse().ok()?, y.parse().ok()?],
        }),
        _ => return None,
    })
}
