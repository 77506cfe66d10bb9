//! Where doors, teleporters and stairs lead, which is worked out once every room has been read.

use std::collections::BTreeMap;

use turnkey_dungeon::{Dungeon, Fixture, Room, RoomId, Spot, TileType};
use turnkey_grid::{Dir, Point};
use turnkey_source::{Location, Report, folded, quoted, suggest};

use super::SourceMap;
use super::place::{Place, Target, Within};
use super::things::Way;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Door,
    Teleporter,
    Stairs,
}

/// A way, on its tile.
struct Placed {
    from: Spot,
    class: Class,
    target: Option<Target>,
}

#[derive(Default)]
pub(super) struct Ways {
    all: Vec<Placed>,
    /// The places in that list of the ways from one room to another.
    between: BTreeMap<(RoomId, RoomId), Vec<usize>>,
    /// By their rooms, and their names in small letters.
    named: BTreeMap<(RoomId, String), Point>,
}

impl Class {
    fn noun(self) -> &'static str {
        match self {
            Self::Door => "door",
            Self::Teleporter => "teleporter",
            Self::Stairs => "stairway",
        }
    }
}

impl Ways {
    pub(super) fn add(&mut self, from: Spot, class: Class, way: Way, location: Location<'_>) {
        if let Some(name) = way.name
            && self.named.insert((from.room, folded(&name)), from.at).is_some()
        {
            location.error(
                format!("this room has another way called {}", quoted(&name)),
                "give each its own name",
            );
        }
        if let Some(target) = &way.target {
            self.between.entry((from.room, target.room)).or_default().push(self.all.len());
        }
        self.all.push(Placed { from, class, target: way.target });
    }

    /// Sets where each way leads, and where the hero starts.
    pub(super) fn resolve(
        &self,
        start: Option<Target>,
        dungeon: &mut Dungeon,
        source_map: &SourceMap,
        report: &Report,
    ) {
        let finder = Finder { ways: self, source_map, report };
        if let Some((to, target)) =
            start.and_then(|start| Some((finder.find(&start, None, dungeon)?, start)))
        {
            dungeon.start = to;
            if dungeon.room(to.room).enemies.contains_key(&to.at) {
                let message =
                    "an enemy stands on the start, so the hero starts on the nearest free tile";
                source_map.locate(&target.written, report).warn(message, "move one of them");
            }
        }
        for way in &self.all {
            let to = way.target.as_ref().and_then(|target| finder.find(target, Some(way), dungeon));
            let (room, at) = (&mut dungeon.rooms[usize::from(way.from.room.0)], way.from.at);
            match (way.class, to) {
                (Class::Door, None) => _ = room.doors.remove(&at),
                (Class::Door, Some(to)) => {
                    room.doors.get_mut(&at).into_iter().for_each(|door| door.to = to)
                }
                (Class::Teleporter, Some(to)) => {
                    _ = room.fixtures.insert(at, Fixture::Teleporter(to))
                }
                (Class::Stairs, Some(to)) => _ = room.fixtures.insert(at, Fixture::Stairs(to)),
                (_, None) => {}
            }
        }
    }
}

struct Finder<'a> {
    ways: &'a Ways,
    source_map: &'a SourceMap,
    report: &'a Report,
}

impl Finder<'_> {
    /// The tile that a way, or else the start, leads to.
    fn find(&self, target: &Target, way: Option<&Placed>, dungeon: &Dungeon) -> Option<Spot> {
        let (room, location) =
            (dungeon.room(target.room), self.source_map.locate(&target.written, self.report));
        let layout = &self.source_map.rooms[usize::from(target.room.0)].layout;
        let at = match &target.within {
            Within::Tile(place) => place.find(layout, location)?,
            _ if !layout.is_valid() || self.report.is_full() => return None,
            Within::Named(name) => self.named(target.room, room, name, location)?,
            Within::Back => self.back(way?, target.room, dungeon, location)?,
        };
        if let Some((fault, hint)) = why_not_standable(room, at).filter(|_| layout.is_valid_at(at))
        {
            let who = way.map_or("the hero starts at".into(), |way| {
                format!("this {} leads to", way.class.noun())
            });
            location.error(format!("{who} {at} in {}, which {fault}", quoted(&room.name)), hint);
        }
        Some(Spot::new(target.room, at))
    }

    fn named(&self, id: RoomId, room: &Room, name: &str, location: Location<'_>) -> Option<Point> {
        let found = self.ways.named.get(&(id, folded(name))).copied();
        if found.is_none() {
            let own = self.ways.named.range((id, String::new())..).take_while(|one| one.0.0 == id);
            let names: Vec<_> = own.map(|one| one.0.1.as_str()).collect();
            let hint = match names.is_empty() {
                true => {
                    format!("give one of its doors: name = {}", quoted(name).replace('`', "\""),)
                }
                false => suggest(name, names),
            };
            location
                .error(format!("{} has no door called {}", quoted(&room.name), quoted(name)), hint);
        }
        found
    }

    /// The one way of a room that leads back. One of the same class comes first, and of several, the
    /// one that names this way.
    fn back(
        &self,
        way: &Placed,
        id: RoomId,
        dungeon: &Dungeon,
        location: Location<'_>,
    ) -> Option<Point> {
        let listed = self.ways.between.get(&(id, way.from.room)).into_iter().flatten();
        let mut backs: Vec<_> = listed
            .map(|index| &self.ways.all[*index])
            .filter(|back| back.from != way.from)
            .collect();
        narrow(&mut backs, |back| back.class == way.class);
        narrow(&mut backs, |back| match back.target.as_ref().map(|target| &target.within) {
            Some(Within::Named(name)) => {
                self.ways.named.get(&(way.from.room, folded(name))) == Some(&way.from.at)
            }
            Some(Within::Tile(Place::At(at))) => *at == way.from.at,
            _ => false,
        });
        let [here, there] = [way.from.room, id].map(|room| quoted(&dungeon.room(room).name));
        let ([here_text, there_text], noun) =
            ([&here, &there].map(|name| name.replace('`', "\"")), way.class.noun());
        let is_faulty = |other: &Placed| other.from.room == id && other.target.is_none();
        match backs[..] {
            [back] => return Some(back.from.at),
            [] if self.ways.all.iter().any(is_faulty) => {}
            [] => location.error(
                format!("no {noun} of {there} leads back to {here}"),
                format!("give it one with to = {here_text}, or for one way only write: to = {{ room = {there_text}, at = [1, 1] }}"),
            ),
            _ => location.error(
                format!("{} {noun}s of {there} lead back to {here}", backs.len()),
                format!("give one of them name = \"left\", and write here: to = {{ room = {there_text}, door = \"left\" }}"),
            ),
        }
        None
    }
}

/// Keeps only what is preferred, if there is any.
fn narrow(ways: &mut Vec<&Placed>, is_preferred: impl Fn(&Placed) -> bool) {
    if ways.iter().any(|way| is_preferred(way)) {
        ways.retain(|way| is_preferred(way));
    }
}

/// Warns of each door in a `map` that faces the wrong way. Adding a design shifts the numbers of all
/// later types, so an old number often means a door on another edge.
pub(super) fn warn_of_turned_doors(
    dungeon: &Dungeon,
    source_map: &SourceMap,
    hint: &str,
    report: &Report,
) {
    let edge = |spot: Spot| dungeon.room(spot.room).tile(spot.at).kind?.door();
    for ((id, room), site) in dungeon.each_room().zip(&source_map.rooms) {
        for (&at, door) in room.doors.iter().filter(|_| site.layout.is_numbered) {
            let here = Spot::new(id, at);
            let Some(side) = edge(here).filter(|_| site.layout.is_valid_at(at)) else { continue };
            let back = dungeon.room(door.to.room).doors.get(&door.to.at);
            let back = back.filter(|back| back.to == here).and_then(|_| edge(door.to));
            let faces_out = |dir| room.tile(at.step(dir)).kind.is_none();
            let expected = match back {
                Some(back) => Some(back.opposite()).filter(|dir| faces_out(*dir)),
                None => Dir::ALL.into_iter().find(|dir| !faces_out(side) && faces_out(*dir)),
            };
            if let Some(expected) = expected.filter(|expected| *expected != side) {
                let sides = format!("{side:?} edge, but seems meant for the {expected:?}");
                let message = format!("the door at {at} is on its tile's {}", sides.to_lowercase());
                report.push(source_map.spot(here, message).with_hint(hint));
            }
        }
    }
}

/// Why nobody can stand on a tile, as the end of a sentence, and a hint.
pub(super) fn why_not_standable(room: &Room, at: Point) -> Option<(String, String)> {
    let last = room.rect().max();
    let fault = match room.tile(at).kind {
        _ if room.can_stand(at) => return None,
        None if !room.rect().contains(at) => "is outside the room",
        None => "is an empty tile",
        Some(TileType::Pit) => "is a pit",
        Some(_) => "is blocked by what stands there",
    };
    let hint = format!("`at` is [x, y], from [0, 0] at the top left to [{}, {}]", last.x, last.y);
    let is_indented = (0..=last.y).all(|y| room.tile(Point::new(0, y)).kind.is_none());
    let hint =
        if is_indented { hint + "; the spaces that indent a sketch are tiles too" } else { hint };
    Some((fault.into(), hint))
}
