//! Switches, which any file may work or use before the one that defines them has been read.

use std::collections::BTreeMap;

use turnkey_dungeon::{Dungeon, Link, RoomId, SwitchId};
use turnkey_source::{Report, Value, composed, quoted};

use super::SourceMap;
use super::fields::{MAX_COUNT, Names};
use super::source_map::Written;

pub(super) struct Switches {
    names: Names,
    /// Each switch that something works, and where that is first written.
    worked: Vec<(String, Written)>,
    /// Each name that something depends on, with a number that stands for it until [`Self::resolve`],
    /// and all the places where it is written.
    used: BTreeMap<String, (u16, Vec<Written>)>,
}

impl Default for Switches {
    fn default() -> Self {
        let names = Names::new("switch", "give a [[lever]] or a [[plate]]: switch = \"NAME\"");
        Self { names, worked: Vec::new(), used: BTreeMap::new() }
    }
}

impl Switches {
    /// The switch that a lever, a plate or the like names. Several may share one.
    pub(super) fn work(&mut self, file: Option<RoomId>, value: &Value<'_>) -> Option<SwitchId> {
        let name = value.str().filter(|_| has_room(self.worked.len(), value))?;
        let id = self.names.add(&composed(name));
        if usize::from(id) == self.worked.len() {
            self.worked.push((name.into(), Written::new(file, value.location())));
        }
        Some(SwitchId(id))
    }

    /// The switches that something depends on, by numbers that [`Self::resolve`] puts right.
    pub(super) fn depend(
        &mut self,
        file: Option<RoomId>,
        names: Option<Value<'_>>,
    ) -> Vec<SwitchId> {
        let one = |value: Value<'_>| {
            let next = self.used.len();
            let name = value
                .str()
                .filter(|name| self.used.contains_key(*name) || has_room(next, &value))?;
            let (number, places) =
                self.used.entry(name.into()).or_insert((next as u16, Vec::new()));
            places.push(Written::new(file, value.location()));
            Some(SwitchId(*number))
        };
        names.iter().flat_map(Value::one_or_many).filter_map(one).collect()
    }

    /// The need for some switches to be on, and others off.
    pub(super) fn links(
        &mut self,
        file: Option<RoomId>,
        on: Option<Value<'_>>,
        off: Option<Value<'_>>,
    ) -> Vec<Link> {
        let mut links =
            |names, on| self.depend(file, names).into_iter().map(move |id| Link::new(id, on));
        links(on, true).chain(links(off, false)).collect()
    }

    /// Gives the dungeon its switches, and everything that depends on one its true id.
    pub(super) fn resolve(self, dungeon: &mut Dungeon, source_map: &SourceMap, report: &Report) {
        let (mut ids, mut is_used) =
            (vec![SwitchId(0); self.used.len()], vec![false; self.worked.len()]);
        for (name, (number, places)) in &self.used {
            for place in places {
                if let Some(id) = self.names.find_at(name, source_map.locate(place, report)) {
                    (ids[usize::from(*number)], is_used[usize::from(id)]) = (SwitchId(id), true);
                }
            }
        }
        renumber(dungeon, |switch| *switch = ids[usize::from(switch.0)]);
        for ((name, place), is_used) in self.worked.into_iter().zip(is_used) {
            if !is_used {
                let hint =
                    format!("give a [[door]]: opened_by = {}", quoted(&name).replace('`', "\""));
                let message = format!("nothing uses the switch {}", quoted(&name));
                source_map.locate(&place, report).warn(message, hint);
            }
            dungeon.switches.push(name);
        }
    }
}

fn has_room(count: usize, value: &Value<'_>) -> bool {
    if count == MAX_COUNT {
        value.location().error(format!("there are {MAX_COUNT} switches already"), "use fewer");
    }
    count < MAX_COUNT
}

fn renumber(dungeon: &mut Dungeon, mut change: impl FnMut(&mut SwitchId)) {
    dungeon.groups.iter_mut().flatten().for_each(&mut change);
    for room in &mut dungeon.rooms {
        let doors = room.doors.values_mut().flat_map(|door| [&mut door.links, &mut door.shown]);
        let posts = room.posts.values_mut().map(|post| &mut post.shown);
        let links =
            doors.chain(posts).chain(room.shown.values_mut()).chain(room.blocks.values_mut());
        links
            .flatten()
            .map(|link| &mut link.switch)
            .chain(&mut room.solved_by)
            .for_each(&mut change);
    }
}
