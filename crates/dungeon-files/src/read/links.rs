//! References between rooms, which are checked once every room has been read.

use std::ops::Range;

use turnkey_dungeon::{Dungeon, Link, Room, RoomId, Spot, SwitchId, TileType};
use turnkey_grid::{Dir, Point};
use turnkey_source::{Location, Report, Value, composed, quoted};

use super::SourceMap;
use super::fields::{MAX_COUNT, Names};

pub(super) struct Links {
    /// Each tile where the hero can arrive, with the room and span that name it. The room is `None`
    /// for the dungeon's start.
    pub(super) arrivals: Vec<(Option<RoomId>, Range<usize>, Spot)>,
    pub(super) switch_uses: Vec<SwitchUse>,
    /// Whether a room could not be read, so that it may hold the other end of a switch.
    pub(super) incomplete: bool,
    names: Names,
    /// Each switch's name, and where it is first written.
    switches: Vec<(String, RoomId, Range<usize>)>,
}

/// A door's mention of a switch.
pub(super) struct SwitchUse {
    pub(super) door: Spot,
    pub(super) name: String,
    pub(super) on: bool,
    pub(super) span: Range<usize>,
}

impl Default for Links {
    fn default() -> Self {
        let names = Names::new("switch", "give a [[lever]] or a [[plate]]: switch = \"NAME\"");
        Self {
            arrivals: Vec::new(),
            switch_uses: Vec::new(),
            incomplete: false,
            names,
            switches: Vec::new(),
        }
    }
}

impl Links {
    /// The switch that a lever or a plate names. Several may share one.
    pub(super) fn add_switch(&mut self, room: RoomId, value: &Value<'_>) -> Option<SwitchId> {
        if self.switches.len() == MAX_COUNT {
            value.location().error(format!("there are {MAX_COUNT} switches already"), "use fewer");
            return None;
        }
        let name = value.str()?;
        let id = self.names.add(&composed(name));
        if usize::from(id) == self.switches.len() {
            self.switches.push((name.into(), room, value.location().span()));
        }
        Some(SwitchId(id))
    }

    pub(super) fn resolve(self, dungeon: &mut Dungeon, source_map: &SourceMap, report: &Report) {
        let location = |room: Option<RoomId>, span| {
            let source = room
                .map_or(&source_map.source, |room| &source_map.rooms[usize::from(room.0)].source);
            Location::new(source, span, report)
        };
        for (from, span, to) in self.arrivals {
            let room = dungeon.room(to.room);
            let is_sure = source_map.rooms[usize::from(to.room.0)].layout.is_valid_at(to.at);
            if let Some((fault, hint)) = why_not_standable(room, to.at).filter(|_| is_sure) {
                let who = if from.is_some() { "this door leads to" } else { "the hero starts at" };
                let message = format!("{who} {} in {}, which {fault}", to.at, quoted(&room.name));
                location(from, span).error(message, hint);
            } else if from.is_none() && room.enemies.contains_key(&to.at) {
                let message =
                    "an enemy stands on the start, so the hero starts on the nearest free tile";
                location(from, span).warn(message, "move one of them");
            }
        }
        if self.incomplete {
            return;
        }
        let mut used = vec![false; self.switches.len()];
        for SwitchUse { door, name, on, span } in self.switch_uses {
            let Some(id) = self.names.find_at(&name, location(Some(door.room), span)) else {
                continue;
            };
            used[usize::from(id)] = true;
            if let Some(door) = dungeon.rooms[usize::from(door.room.0)].doors.get_mut(&door.at) {
                door.links.push(Link::new(SwitchId(id), on));
            }
        }
        for ((name, room, span), is_used) in self.switches.into_iter().zip(used) {
            if !is_used {
                let hint =
                    format!("give a [[door]]: opened_by = {}", quoted(&name).replace('`', "\""));
                location(Some(room), span)
                    .warn(format!("no door uses the switch {}", quoted(&name)), hint);
            }
            dungeon.switches.push(name);
        }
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
