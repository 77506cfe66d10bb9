//! What one room says about another, judged once they have all been read.

use std::ops::Range;

use turnkey_dungeon::{Dungeon, Link, Room, RoomId, Spot, SwitchId, TileType};
use turnkey_grid::{Dir, Point};
use turnkey_source::{Place, Report, Value, quoted};

use super::Sites;
use super::fields::{MAX_COUNT, Names};

pub(super) struct Links {
    /// Where the hero is put down, and where that is written: in a room's file, or the dungeon's.
    pub(super) arrivals: Vec<(Option<RoomId>, Range<usize>, Spot)>,
    pub(super) needs: Vec<Need>,
    /// Whether a room could not be read, so that it may hold the other end of a switch.
    pub(super) incomplete: bool,
    names: Names,
    /// Each switch's name, and where it is first written.
    switches: Vec<(String, RoomId, Range<usize>)>,
}

/// A door's mention of a switch.
pub(super) struct Need {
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
            needs: Vec::new(),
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
            value.place().error(format!("there are {MAX_COUNT} switches already"), "use fewer");
            return None;
        }
        let name = value.str()?;
        let id = self.names.add(name);
        if usize::from(id) == self.switches.len() {
            self.switches.push((name.into(), room, value.place().span()));
        }
        Some(SwitchId(id))
    }

    pub(super) fn resolve(self, dungeon: &mut Dungeon, sites: &Sites, report: &Report) {
        let place = |room: Option<RoomId>, span| {
            let source =
                room.map_or(&sites.source, |room| &sites.rooms[usize::from(room.0)].source);
            Place::new(source, span, report)
        };
        for (from, span, to) in self.arrivals {
            let room = dungeon.room(to.room);
            let is_sure = sites.rooms[usize::from(to.room.0)].layout.is_sure_of(to.at);
            if let Some((fault, hint)) = footing(room, to.at).filter(|_| is_sure) {
                let who = if from.is_some() { "this door leads to" } else { "the hero starts at" };
                let message = format!("{who} {} in {}, which {fault}", to.at, quoted(&room.name));
                place(from, span).error(message, hint);
            } else if from.is_none() && room.enemies.contains_key(&to.at) {
                let message =
                    "an enemy stands on the start, so the hero starts on the nearest free tile";
                place(from, span).warn(message, "move one of them");
            }
        }
        if self.incomplete {
            return;
        }
        let mut used = vec![false; self.switches.len()];
        for Need { door, name, on, span } in self.needs {
            let Some(id) = self.names.find_at(&name, place(Some(door.room), span)) else {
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
                place(Some(room), span)
                    .warn(format!("no door uses the switch {}", quoted(&name)), hint);
            }
            dungeon.switches.push(name);
        }
    }
}

/// Warns of each door in a `map` that faces the wrong way. A new design shifts the numbers of the
/// later types, which as often turns a door round as it makes it something else.
pub(super) fn warn_of_turned_doors(dungeon: &Dungeon, sites: &Sites, hint: &str, report: &Report) {
    let edge = |spot: Spot| dungeon.room(spot.room).tile(spot.at).kind?.door();
    for ((id, room), site) in dungeon.each_room().zip(&sites.rooms) {
        for (&at, door) in room.doors.iter().filter(|_| site.layout.is_numbered) {
            let here = Spot::new(id, at);
            let Some(side) = edge(here).filter(|_| site.layout.is_sure_of(at)) else { continue };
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
                report.push(sites.spot(here, message).with_hint(hint));
            }
        }
    }
}

/// Why nobody can stand on a tile, as the end of a sentence, and a hint.
pub(super) fn footing(room: &Room, at: Point) -> Option<(String, String)> {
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
