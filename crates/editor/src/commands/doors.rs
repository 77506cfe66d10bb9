//! Linking rooms.

use turnkey_dungeon::TileType;
use turnkey_grid::{Dir, Point};

use super::draft::Draft;
use super::things::target;
use crate::names::{FilePath, stem};
use crate::refusal::{Refusal, Result, refuse};
use crate::room::{Kind, Room, Spot};
use crate::{Subject, Value};

/// The sides on which a door is tried, if no other is asked for.
const SIDES: [Dir; 4] = [Dir::East, Dir::North, Dir::South, Dir::West];

impl Draft {
    /// Makes two tiles lead to each other.
    pub(super) fn link(&mut self, a: &Spot, b: &Spot, kind: Kind) -> Result<String> {
        if a == b {
            return refuse(
                "Drag to the other end: another door, a room in the list, or empty space for a new room.",
            );
        } else if self.dungeon_of(&a.room)? != self.dungeon_of(&b.room)? {
            return refuse("A way cannot lead into another dungeon.");
        }
        let goes_up = self.room(&a.room)?.kind(a.at) == Some(TileType::StairsUp);
        for (from, to, up) in [(a, b, false), (b, a, !goes_up)] {
            if self.room(&from.room)?.thing(from.at, kind).is_none() {
                self.prepare(from, kind, &Value::EMPTY, up)?;
            }
            // A room's name is enough, unless several ways lead back from it.
            let is_short = self.format(&a.room) > 1 && a.room != b.room;
            let value = if is_short { stem(&to.room).into() } else { target(to) };
            match self.room(&from.room)?.thing(from.at, kind) {
                Some(_) => self.set(&Subject::Thing(from.clone(), kind), "to", Some(value))?,
                None => self.push_thing(from, kind, &Value::table([("to", value)]))?,
            }
            self.unlink(from.clone(), kind);
        }
        let links = self.files.links(&a.room);
        let is_clear = links.ways_in(&a.room).iter().chain(links.ways_in(&b.room)).filter(|way| {
            let rooms = [Some(&way.from.room), way.room.as_ref()];
            way.thing.kind == kind
                && rooms.contains(&Some(&a.room))
                && rooms.contains(&Some(&b.room))
        });
        if is_clear.count() > 2 {
            for (from, to) in [(a, b), (b, a)] {
                self.set(&Subject::Thing(from.clone(), kind), "to", Some(target(to)))?;
            }
        }
        self.rearrange(&a.room);
        self.subject = Some(Subject::Thing(a.clone(), kind));
        Ok(match a.room == b.room {
            true => "Link both ways".into(),
            false => format!("Link both ways with {}", stem(&b.room)),
        })
    }

    /// A good tile of a room for a new way. A door goes on a given side if it can.
    pub(super) fn opening(&self, path: &FilePath, kind: Kind, side: Option<Dir>) -> Result<Spot> {
        let (room, links) = (self.room(path)?, self.files.links(path));
        let is_free = |at: &Point| {
            room.things_at(*at).is_empty()
                && links.references(path).is_none_or(|it| !it.tiles.contains(at))
        };
        let free = || room.rect().points().filter(is_free);
        let middle = room.rect().max();
        let off_centre = |at: &Point| (2 * at.x - middle.x).abs() + (2 * at.y - middle.y).abs();
        let found = if kind == Kind::Door {
            let edge = |at: Point| room.kind(at).and_then(TileType::door);
            let is_used =
                |side: &Dir| links.ways_in(path).iter().any(|way| edge(way.from.at) == Some(*side));
            let mut sides = SIDES.to_vec();
            sides.sort_by_key(|it| (Some(*it) != side, is_used(it)));
            sides.into_iter().find_map(|side| {
                let fits = free().filter(|at| takes_door(&room, *at, side));
                fits.min_by_key(|at| (edge(*at).is_none(), off_centre(at)))
            })
        } else {
            let steps = free().find(|at| kind == Kind::Stairs && kind.suits(room.kind(*at)));
            steps.or_else(|| {
                free().filter(|at| room.kind(*at) == Some(TileType::Floor)).min_by_key(off_centre)
            })
        };
        let none =
            || Refusal(format!("{} has no free place for the {}.", room.name(), kind.name()));
        found.map(|at| Spot::new(path, at)).ok_or_else(none)
    }
}

/// Whether a tile has a door on a side, or could have one there that the hero can walk up to.
fn takes_door(room: &Room, at: Point, side: Dir) -> bool {
    let is_ground = room.kind(at).is_some_and(|kind| kind <= TileType::WallNorth);
    room.kind(at).and_then(TileType::door) == Some(side)
        || is_ground
            && room.door_for(at).and_then(TileType::door) == Some(side)
            && room.kind(at.step(side)).is_none()
            && room.can_stand(at.step(side.opposite()))
}
