//! Everything in a dungeon that names a tile: its ways, its enemies' paths and its start.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use turnkey_dungeon_files::letter;
use turnkey_grid::Point;
use turnkey_source::folded;

use crate::names::FilePath;
use crate::room::{Kind, Room, START, Spot, Thing};
use crate::{Files, Value};

/// Where a dungeon's ways lead, and where its hero starts.
#[derive(Clone, Debug, Default)]
pub struct Links {
    /// Its doors, stairs and teleporters, in the order of their tiles.
    pub ways: Vec<Way>,
    /// Where the hero starts, if that can be told.
    pub start: Option<Spot>,
    /// The enemies that have paths.
    pub(crate) paths: Vec<(Spot, Vec<Point>)>,
    /// What is referred to in each room.
    references: BTreeMap<FilePath, Arc<References>>,
}

/// The tiles of a room that something names, and the characters by which anything names one.
#[derive(Clone, Debug, Default)]
pub(crate) struct References {
    pub(crate) tiles: BTreeSet<Point>,
    pub(crate) marks: BTreeSet<char>,
}

/// A door, stairs or a teleporter.
#[derive(Clone, Debug)]
pub struct Way {
    /// Its tile.
    pub from: Spot,
    /// The thing itself.
    pub thing: Thing,
    /// The room that it leads to, if there is such a room.
    pub room: Option<FilePath>,
    /// The tile that it leads to, if that can be told.
    pub to: Option<Spot>,
    within: Within,
}

/// How a tile of the other room is given.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Within {
    At(Point),
    Marked(char),
    /// By the name of the way on it, in small letters.
    Named(String),
    /// As that of the one way that leads back.
    Back,
}

fn target<'a>(
    files: &'a Files,
    dungeon: &str,
    value: Option<&Value>,
) -> (Option<&'a FilePath>, Within) {
    let Some(value) = value else { return (None, Within::Back) };
    let room = value.as_str().or(value.text("room")).and_then(|it| files.room_named(dungeon, it));
    let named = value.text("door").map(|name| Within::Named(folded(name)));
    let marked = value.text("at").and_then(letter).map(Within::Marked);
    let at = value.get("at").and_then(Value::as_point).map(Within::At);
    (room, named.or(marked).or(at).unwrap_or(Within::Back))
}

impl Way {
    /// Whether it gives its tile as `[x, y]`.
    pub(crate) fn has_coordinates(&self) -> bool {
        matches!(self.within, Within::At(_))
    }

    fn name(&self) -> Option<String> {
        self.thing.keys.text("name").map(folded)
    }
}

impl Links {
    pub(crate) fn read(files: &Files, dungeon: &str) -> Self {
        let mut links = Self::default();
        files.rooms(dungeon).filter_map(|it| files.room(it)).for_each(|it| links.note(files, &it));
        links.resolve(files, dungeon, |_| true);
        links
    }

    /// The links after some rooms have changed, but not the dungeon's file or its list of rooms. Only
    /// those rooms, and the ones that they led to, are read again.
    pub(crate) fn updated(
        &self,
        files: &Files,
        dungeon: &str,
        changed: &BTreeSet<FilePath>,
    ) -> Self {
        let led_to =
            changed.iter().flat_map(|it| self.ways_in(it)).filter_map(|it| it.room.as_ref());
        let (stale, mut links) = (BTreeSet::from_iter(changed.iter().chain(led_to)), self.clone());
        links.ways.retain(|way| !stale.contains(&way.from.room));
        links.paths.retain(|path| !stale.contains(&path.0.room));
        for path in &stale {
            links.references.remove(*path);
            files.room(path).into_iter().for_each(|room| links.note(files, &room));
        }
        links.ways.sort_by(|a, b| a.from.room.cmp(&b.from.room));
        links.paths.sort_by(|a, b| a.0.room.cmp(&b.0.room));
        links.resolve(files, dungeon, |room| stale.contains(room));
        links
    }

    /// Finds the start, and the tiles of the ways that lead into or out of some rooms.
    fn resolve(&mut self, files: &Files, dungeon: &str, is_stale: impl Fn(&FilePath) -> bool) {
        for index in 0..self.ways.len() {
            let Way { from, room: Some(room), within, .. } = &self.ways[index] else { continue };
            if is_stale(&from.room) || is_stale(room) {
                let (room, within) = (room.clone(), within.clone());
                let at = self.find(files, &room, &within, Some(index));
                self.ways[index].to = at.map(|at| Spot::new(&room, at));
            }
        }
        if let (Some(room), within) =
            target(files, dungeon, files.top(dungeon).and_then(|it| it.get("start")))
        {
            let within = if within == Within::Back { Within::Marked(START) } else { within };
            self.start = self.find(files, room, &within, None).map(|at| Spot::new(room, at));
        }
    }

    fn note(&mut self, files: &Files, room: &Room) {
        let references = Arc::make_mut(self.references.entry(room.path.clone()).or_default());
        references.marks.extend(&room.sheet.marks);
        for thing in room.things(|kind| kind.is_way() || kind == Kind::Enemy) {
            let from = Spot::new(&room.path, thing.at);
            if thing.kind.is_way() {
                let (to, within) = target(files, &room.tileset.dungeon, thing.keys.get("to"));
                self.ways.push(Way { from, thing, room: to.cloned(), to: None, within });
            } else if thing.keys.get("path").is_some() {
                let stops = room.path_of(&thing);
                references
                    .marks
                    .extend(thing.keys.all("path").iter().filter_map(|it| letter(it.as_str()?)));
                references.tiles.extend(&stops);
                self.paths.push((from, stops));
            }
        }
    }

    /// The tile that a way, or else the start, means. It is noted as referred to.
    fn find(
        &mut self,
        files: &Files,
        room: &FilePath,
        within: &Within,
        way: Option<usize>,
    ) -> Option<Point> {
        let at = match within {
            Within::At(at) => Some(*at),
            Within::Marked(mark) => {
                self.references_mut(room).marks.insert(*mark);
                files.room(room)?.place(&Value::Text(mark.to_string()))
            }
            Within::Named(name) => self
                .ways_in(room)
                .iter()
                .find(|it| it.name().as_ref() == Some(name))
                .map(|it| it.from.at),
            Within::Back => self.back(&self.ways[way?], room),
        };
        self.references_mut(room).tiles.extend(at);
        at
    }

    /// The one way of a room that leads back, chosen as the reader chooses it.
    fn back(&self, way: &Way, room: &FilePath) -> Option<Point> {
        let leads_back =
            |it: &&Way| it.room.as_ref() == Some(&way.from.room) && it.from != way.from;
        let mut backs: Vec<_> = self.ways_in(room).iter().filter(leads_back).collect();
        let is_alike = |back: &Way| back.thing.kind == way.thing.kind;
        let names_it = |back: &Way| match &back.within {
            Within::Named(name) => way.name().as_ref() == Some(name),
            within => *within == Within::At(way.from.at),
        };
        for is_preferred in [&is_alike as &dyn Fn(&Way) -> bool, &names_it] {
            if backs.iter().any(|back| is_preferred(back)) {
                backs.retain(|back| is_preferred(back));
            }
        }
        if let [only] = backs[..] { Some(only.from.at) } else { None }
    }

    /// The ways out of one room.
    pub fn ways_in(&self, room: &str) -> &[Way] {
        let first = self.ways.partition_point(|way| *way.from.room < *room);
        &self.ways[first..self.ways.partition_point(|way| *way.from.room <= *room)]
    }

    /// The way of a kind on a tile.
    pub fn way(&self, from: &Spot, kind: Kind) -> Option<&Way> {
        self.ways_in(&from.room).iter().find(|way| way.from.at == from.at && way.thing.kind == kind)
    }

    /// The way at the other end of one, if that leads straight back.
    pub fn partner(&self, way: &Way) -> Option<&Way> {
        let other = self.way(way.to.as_ref()?, way.thing.kind)?;
        (other.to.as_ref() == Some(&way.from) && other.from != way.from).then_some(other)
    }

    pub(crate) fn references(&self, room: &str) -> Option<&References> {
        self.references.get(room).map(|it| &**it)
    }

    fn references_mut(&mut self, room: &FilePath) -> &mut References {
        Arc::make_mut(self.references.entry(room.clone()).or_default())
    }
}
