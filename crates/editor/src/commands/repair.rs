//! Keeping references right.
//!
//! A command changes tiles and things, and notes what has moved. Afterwards each way, path and start is
//! compared with what it meant before, and only those that no longer mean that are written anew.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::things::target;
use crate::links::{Links, Way};
use crate::names::{FilePath, is_same, stem};
use crate::refusal::{Result, refuse};
use crate::room::{Kind, Spot};
use crate::text::key_path;
use crate::{Files, Input, Subject, Topic, Value};

/// Mending one way can change what `to = "room"` means for another, but not for long.
const MOST_ROUNDS: usize = 4;

/// A way, and where it is meant to lead.
struct Meant {
    from: Spot,
    kind: Kind,
    to: Spot,
    /// Whether the way that led straight back has been removed, or leads elsewhere now.
    is_orphan: bool,
    /// Where it led before the command.
    old_to: Spot,
}

/// A target as it was written, changed to name a tile by its coordinates.
fn pinned(old: Option<&Value>, to: &Spot) -> Value {
    match old.filter(|old| old.is_table()) {
        Some(table) => table.with("door", None).with("at", Some(to.at.into())),
        None => target(to),
    }
}

fn has_tile(files: &Files, spot: &Spot) -> bool {
    files.room(&spot.room).is_some_and(|room| room.kind(spot.at).is_some())
}

impl Draft {
    pub(super) fn repair(&mut self, before: &Files) -> Result {
        if let Some(dungeon) = self.rearranged.clone() {
            let links = before.links(&dungeon);
            self.repair_ways(before, &links, &dungeon)?;
            self.repair_paths(&links)?;
            self.repair_start(before, &links, &dungeon)?;
        }
        Ok(())
    }

    fn repair_ways(&mut self, before: &Files, links: &Links, dungeon: &FilePath) -> Result {
        let stays = |way: &Way| self.keeps(&way.from, way.thing.kind);
        let meant = links.ways.iter().filter(|way| stays(way)).filter_map(|way| {
            let (kind, to) = (way.thing.kind, way.to.as_ref()?);
            let is_orphan = !self.keeps(to, kind) && links.partner(way).is_some();
            let (from, old_to) = (self.follow(&way.from, Some(kind)), to.clone());
            // A door and a teleporter may share a tile, and each is followed by its own kind.
            let has_moved = self.moves.iter().any(|motion| motion.room == to.room);
            let to =
                self.follow(to, Some(kind).filter(|_| has_moved && links.way(to, kind).is_some()));
            Some(Meant { from, kind, to, is_orphan, old_to })
        });
        let meant: Vec<_> = meant.collect();
        for round in 0..MOST_ROUNDS {
            let (now, mut is_settled) = (self.files.links(dungeon), round > 0);
            let edited = self.files.rooms_edited_since(before);
            let is_edited = |spot: &Spot| edited.as_ref().is_none_or(|it| it.contains(&spot.room));
            let may_differ = |it: &&Meant| it.is_orphan || is_edited(&it.from) || is_edited(&it.to);
            for Meant { from, kind, to, is_orphan, old_to } in meant.iter().filter(may_differ) {
                let Some(way) = now.way(from, *kind) else { continue };
                if *is_orphan || !has_tile(&self.files, to) && has_tile(before, old_to) {
                    self.remove(&from.room, &[(from.at, *kind)])?;
                    is_settled = false;
                // Coordinates go first, as they may be what tells the others apart.
                } else if way.to.as_ref() != Some(to) && (round > 0 || way.has_coordinates()) {
                    let value = pinned(way.thing.keys.get("to"), to);
                    self.set(&Subject::Thing(from.clone(), *kind), "to", Some(value))?;
                    is_settled = false;
                }
            }
            if is_settled {
                break;
            }
        }
        Ok(())
    }

    fn repair_paths(&mut self, links: &Links) -> Result {
        for (old, stops) in &links.paths {
            let count = stops.len();
            let spot = self.follow(old, Some(Kind::Enemy));
            let Some(room) = self.files.room(&spot.room) else { continue };
            let Some(enemy) = room.thing(spot.at, Kind::Enemy) else { continue };
            if !self.keeps(old, Kind::Enemy) {
                continue;
            }
            let stops = stops
                .iter()
                .map(|at| self.follow(&Spot::new(&old.room, *at), Some(Kind::Block)).at);
            let stops: Vec<_> = stops.filter(|at| room.kind(*at).is_some()).collect();
            if stops.len() < count || room.path_of(&enemy) != stops {
                let value = (!stops.is_empty())
                    .then(|| Value::List(stops.into_iter().map(Value::from).collect()));
                self.set(&Subject::Thing(spot, Kind::Enemy), "path", value)?;
            }
        }
        Ok(())
    }

    fn repair_start(&mut self, before: &Files, links: &Links, dungeon: &FilePath) -> Result {
        let Some(old) = links.start.as_ref().filter(|_| !self.sets_start) else { return Ok(()) };
        let start = self.follow(old, None);
        let can_stand = |files: &Files, spot: &Spot| {
            files.room(&spot.room).is_some_and(|it| it.can_stand(spot.at))
        };
        if can_stand(before, old) && !can_stand(&self.files, &start) {
            return refuse("The hero starts here. Drag the hero somewhere else first.");
        }
        if self.files.links(dungeon).start.as_ref() != Some(&start) {
            self.edit(dungeon, |it| {
                it.set(&key_path!["start"], Some(pinned(it.top().get("start"), &start)))
            })?;
        }
        Ok(())
    }

    /// Removes each switch that nothing works any more from all that depended on it, and says so
    /// in a few words if anything did.
    pub(super) fn forget_lost_switches(&mut self, before: &Files) -> Result<Option<String>> {
        let Some(dungeon) = &self.may_lose_switches.clone() else { return Ok(None) };
        // Most commands touch no worker, and then the other rooms need not be searched.
        let workers = |files: &Files, rooms: &BTreeSet<FilePath>| {
            let mentions = files.mentions_in(rooms, dungeon, Topic::Switch).into_iter();
            Vec::from_iter(mentions.filter(|it| it.field.input == Input::Switch).map(|it| it.value))
        };
        let edited = self.files.rooms_edited_since(before);
        if edited.is_some_and(|rooms| workers(before, &rooms) == workers(&self.files, &rooms)) {
            return Ok(None);
        }
        let (now, mut lost) =
            (self.files.names(dungeon, Topic::Switch), before.names(dungeon, Topic::Switch));
        lost.retain(|name| !now.iter().any(|other| is_same(name, other)));
        if lost.is_empty() {
            return Ok(None);
        }
        self.check_readable(dungeon, &Vec::from_iter(lost.iter().map(String::as_str)))?;
        let (mut names, mut files) = (BTreeSet::new(), BTreeSet::new());
        for mention in self.files.mentions(dungeon, Topic::Switch) {
            let is_lost = |name: &Value| {
                name.as_str().is_some_and(|it| lost.iter().any(|lost| is_same(it, lost)))
            };
            // An objective is left for the author to see to, as the checker will say.
            if mention.field.input != Input::Switches
                || mention.field.key == "switches"
                || !mention.value.many().iter().any(is_lost)
            {
                continue;
            }
            let left: Vec<_> =
                mention.value.many().iter().filter(|it| !is_lost(it)).cloned().collect();
            let value = (!left.is_empty())
                .then_some(Value::List(left))
                .or(mention.is_alone.then_some(true.into()));
            self.edit(&mention.file, |it| it.set(&mention.path, value))?;
            names.extend(lost.iter().filter(|it| mention.has(it)).map(|it| format!("“{it}”")));
            files.insert(stem(&mention.file).to_owned());
        }
        let [names, files] = [names, files].map(|all| Vec::from_iter(all).join(", "));
        Ok((!names.is_empty()).then(|| format!("unwire {names} in {files}")))
    }
}
