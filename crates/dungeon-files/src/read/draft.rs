//! A room that is being furnished, and what can go wrong in putting things on its tiles.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use turnkey_dungeon::{Fixture, Room, RoomId, Spot, TileType};
use turnkey_grid::Point;
use turnkey_source::{Location, MAX_LISTED, Source};

use super::fields::MAX_COUNT;
use super::layout::Layout;
use super::scope::Scope;
use super::source_map::Written;
use super::things::Thing;
use super::ways::{Class, Ways, why_not_standable};

pub(super) struct Draft<'a> {
    id: RoomId,
    pub(super) room: Room,
    pub(super) layout: Layout,
    scope: &'a Scope,
    /// The room's own file, and the dungeon's.
    sources: [&'a Source; 2],
    /// Where each door and fixture is written.
    entries: BTreeMap<Point, Range<usize>>,
    /// The door tiles that no door is written for.
    unlinked: BTreeSet<Point>,
    linked: BTreeSet<Point>,
    /// Each tile on an enemy's path, to be checked once the fixtures are in place.
    stops: Vec<(Point, Written)>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(
        id: RoomId,
        room: Room,
        layout: Layout,
        scope: &'a Scope,
        sources: [&'a Source; 2],
    ) -> Self {
        let unlinked = room.rect().points().filter(|at| door_edge(&room, *at)).collect();
        let (entries, linked, stops) = Default::default();
        Self { id, room, layout, scope, sources, entries, unlinked, linked, stops }
    }

    pub(super) fn finish(self) -> (Room, Layout, BTreeMap<Point, Range<usize>>) {
        (self.room, self.layout, self.entries)
    }

    /// Notes the tiles that doors are written for, so that a hint can offer one that has none.
    pub(super) fn expect_doors(&mut self, tiles: impl Iterator<Item = Point>) {
        tiles.for_each(|at| _ = self.unlinked.remove(&at));
    }

    fn locate<'l>(&self, written: &Written, near: Location<'l>) -> Location<'l>
    where
        'a: 'l,
    {
        Location::new(
            self.sources[usize::from(written.file.is_none())],
            written.span.clone(),
            near.report(),
        )
    }

    pub(super) fn set_beat(
        &mut self,
        at: Point,
        beat: Option<&(u8, Written)>,
        location: Location<'_>,
    ) {
        let Some((beat, _)) = beat else { return };
        if *beat > self.room.beats {
            let message = format!(
                "these spikes rise on beat {beat}, but the room has only {}",
                self.room.beats
            );
            location
                .error(message, format!("above the room's first heading, write: beats = {beat}"));
        }
        // Files count beats from 1, and `turnkey-dungeon` calls the last beat 0.
        self.room.spike_beats.insert(at, beat % self.room.beats);
    }

    /// Puts a thing on a tile. One that had an error only claims the tile.
    pub(super) fn place(
        &mut self,
        kind: &str,
        thing: Option<Thing>,
        at: Point,
        location: Location<'_>,
        ways: &mut Ways,
    ) {
        let from = Spot::new(self.id, at);
        if kind == "door" {
            self.check_door_tile(at, location);
        } else if !self.is_vacant(kind, thing.as_ref(), at, location) {
            return;
        }
        if !matches!(kind, "enemy" | "block") {
            self.entries.insert(at, location.span());
        }
        thing.iter().for_each(|thing| self.scope.count_items(items_in(thing), location));
        match thing {
            Some(Thing::Door(door, way)) => {
                ways.add(from, Class::Door, way, location);
                self.room.doors.insert(at, door);
            }
            Some(Thing::Fixture(fixture, shown, way)) => {
                let class = if matches!(fixture, Fixture::Stairs(_)) {
                    Class::Stairs
                } else {
                    Class::Teleporter
                };
                way.into_iter().for_each(|way| ways.add(from, class, way, location));
                self.room.fixtures.insert(at, fixture);
                self.room.shown.extend((!shown.is_empty()).then_some((at, shown)));
            }
            Some(Thing::Block(shown)) => _ = self.room.blocks.insert(at, shown),
            Some(Thing::Enemy(kind, mut post, path)) => {
                for (place, written) in path {
                    let Some(stop) = place.find(&self.layout, self.locate(&written, location))
                    else {
                        continue;
                    };
                    post.round.push(stop);
                    self.stops.push((stop, written));
                }
                self.room.enemies.insert(at, kind);
                self.room.posts.extend((post != Default::default()).then_some((at, post)));
            }
            None => {}
        }
    }

    /// Whether something of this kind can be put on a tile. If not, that is reported.
    fn is_vacant(
        &self,
        kind: &str,
        thing: Option<&Thing>,
        at: Point,
        location: Location<'_>,
    ) -> bool {
        let (room, tile) = (&self.room, self.room.tile(at).kind);
        let is_loose = matches!(kind, "enemy" | "block");
        let is_flat = matches!(thing, Some(Thing::Fixture(fixture, ..)) if !fixture.blocks());
        let is_taken = room.fixtures.get(&at).is_some_and(|one| one.blocks() || !is_loose)
            || !is_flat && (room.enemies.contains_key(&at) || room.blocks.contains_key(&at));
        let is_stairway = matches!(tile, Some(TileType::StairsUp | TileType::StairsDown));
        let fault = match kind {
            _ if is_taken => Some(("is already taken".into(), "put one thing on each tile".into())),
            _ if is_loose && room.enemies.len() + room.blocks.len() > MAX_COUNT => Some((
                format!("is one too many: a room holds {MAX_COUNT} enemies and blocks"),
                "use fewer".into(),
            )),
            _ if !self.layout.is_valid_at(at) => None,
            "bridge" if tile != Some(TileType::Pit) => {
                Some(("is not a pit".into(), "draw ^ on that tile".into()))
            }
            "stairs" if !is_stairway => {
                Some(("has no steps".into(), "draw < for stairs up, or > for stairs down".into()))
            }
            "chest" | "lever" | "plate" | "sign" | "prop" | "bridge" | "character"
                if tile == Some(TileType::Pit) =>
            {
                None
            }
            _ => why_not_standable(room, at),
        };
        if let Some((fault, hint)) = &fault {
            let this = if kind == "stairs" {
                "these stairs are".into()
            } else {
                format!("this {kind} is")
            };
            location.error(format!("{this} at {at}, which {fault}"), hint);
        }
        fault.is_none()
    }

    fn check_door_tile(&mut self, at: Point, location: Location<'_>) {
        if !self.linked.insert(at) {
            location.error(
                format!("there is already a door at {at}"),
                "give each door tile one [[door]]",
            );
        }
        if !self.layout.is_valid_at(at) || door_edge(&self.room, at) {
            return;
        }
        let found = match self.room.tile(at).kind {
            Some(TileType::Ice) => "an `ice` tile".into(),
            Some(kind) => format!("a `{}` tile", kind.name()),
            None if self.room.rect().contains(at) => "an empty tile".into(),
            None => "outside the room".into(),
        };
        let is_renumbered = self.layout.is_numbered || location.report().is_full();
        let hint =
            if is_renumbered { self.scope.designs.renumbering() } else { self.likely_door(at) };
        location.error(format!("this door is at {at}, which is {found}, not a door"), hint);
    }

    fn likely_door(&self, at: Point) -> String {
        let gap = |door: &&Point| door.manhattan_distance(at);
        match (self.unlinked.get(&Point::new(at.y, at.x)), self.unlinked.iter().min_by_key(gap)) {
            (Some(door), _) => {
                format!("did you mean [{}, {}]? `at` is [across, down]", door.x, door.y)
            }
            (_, Some(door)) => format!("did you mean [{}, {}]? Tiles count from 0", door.x, door.y),
            _ => "draw W, N, S or E on that tile".into(),
        }
    }

    /// Reports what can only be seen once everything is in place.
    pub(super) fn review(&self, file: Location<'_>) {
        let tile = |at| file.at(self.layout.span(at).unwrap_or(0..0));
        for at in
            self.unlinked.iter().filter(|at| self.layout.is_valid_at(**at)).take(MAX_LISTED + 1)
        {
            let hint = format!("add a [[door]] with at = [{}, {}] and a `to`", at.x, at.y);
            tile(*at).warn(format!("the door at {at} has no [[door]], and stays shut"), hint);
        }
        let has_steps = |at: &Point| {
            matches!(self.room.tile(*at).kind, Some(TileType::StairsUp | TileType::StairsDown))
        };
        for at in self
            .room
            .rect()
            .points()
            .filter(has_steps)
            .filter(|at| !self.entries.contains_key(at))
            .take(MAX_LISTED + 1)
        {
            let hint = format!("add [[stairs]] with at = [{}, {}] and a `to`", at.x, at.y);
            tile(at).warn(format!("the stairs at {at} have no [[stairs]], and lead nowhere"), hint);
        }
        for (at, written) in self.stops.iter().filter(|stop| self.layout.is_valid_at(stop.0)) {
            if let Some((fault, hint)) = why_not_standable(&self.room, *at) {
                self.locate(written, file)
                    .error(format!("this path goes to {at}, which {fault}"), hint);
            }
        }
        if let Some(at) = self.near_wall().filter(|_| !self.layout.is_numbered) {
            let hint = "leave out the right and bottom walls: the room's edge stops the hero, and `|` and `-` are floor tiles";
            tile(at).warn(
                "this sketch is drawn as a closed box, so its last walls shut off a strip of floor",
                hint,
            );
        }
    }

    /// The first tile of a last column or row that is all wall, as if it closed the room.
    fn near_wall(&self) -> Option<Point> {
        let last = self.room.rect().max();
        let is_wall = |at: Point, edge| {
            self.room.tile(at).kind.is_some_and(|kind| kind.closes(edge) && kind.door().is_none())
        };
        let is_line = |tiles: Vec<Point>, edge| {
            let walls = tiles.iter().filter(|at| is_wall(**at, edge)).count();
            let doors = tiles.iter().filter(|at| door_edge(&self.room, **at)).count();
            (walls >= 2 && walls + doors == tiles.len()).then(|| tiles[0])
        };
        let column =
            is_line((0..=last.y).map(|y| Point::new(last.x, y)).collect(), turnkey_grid::Dir::West);
        let row = is_line(
            (0..=last.x).map(|x| Point::new(x, last.y)).collect(),
            turnkey_grid::Dir::North,
        );
        column.or(row).filter(|_| last.x >= 2 && last.y >= 2)
    }
}

fn door_edge(room: &Room, at: Point) -> bool {
    room.tile(at).kind.and_then(TileType::door).is_some()
}

fn items_in(thing: &Thing) -> usize {
    match thing {
        Thing::Fixture(fixture, ..) => {
            let stock = fixture.trade().map_or(1, |trade| trade.stock.into());
            stock * (fixture.items().len() + fixture.trade().map_or(0, |trade| trade.wants.len()))
        }
        Thing::Enemy(_, post, _) => post.drops.len(),
        Thing::Door(door, _) => door.needs.len(),
        Thing::Block(_) => 0,
    }
}
