//! Placing, moving and removing things, whether tables or characters of a legend stand for them.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_dungeon::TileType;
use turnkey_grid::{Point, Rect};

use super::draft::{Draft, Motion};
use crate::file::Cells;
use crate::form::needs_format_2;
use crate::names::{FilePath, fresh, is_same, resolve, stem};
use crate::refusal::{Result, refuse};
use crate::room::{Home, Ink, Kind, Look, Room, START, Spot, Thing, is_stairway};
use crate::text::key_path;
use crate::{Subject, Topic, Value};

impl Draft {
    /// Writes a thing as a table.
    pub(super) fn push_thing(&mut self, spot: &Spot, kind: Kind, keys: &Value) -> Result {
        let table =
            [("at".to_owned(), spot.at.into())].into_iter().chain(keys.entries().iter().cloned());
        self.rearrange(&spot.room);
        self.edit(&spot.room, |it| {
            it.push_table(&key_path![kind.name()], Value::Table(table.collect()))
        })
    }

    /// Leaves on some tiles only the things that are to stay, and those as tables, so that the tiles
    /// and the things can each be changed alone.
    pub(super) fn detach(
        &mut self,
        path: &FilePath,
        tiles: &[Point],
        stays: impl Fn(&Thing) -> bool,
    ) -> Result {
        let room = self.room(path)?;
        let things: Vec<_> = tiles.iter().flat_map(|at| room.things_at(*at)).collect();
        let (mut gone, mut drawn, mut letters) =
            (BTreeSet::new(), BTreeMap::new(), BTreeSet::new());
        for thing in &things {
            if let (Home::Legend(letter), Some(look)) = (thing.home, room.look(thing.at)) {
                drawn.insert(thing.at, Ink::Tile(look));
                letters.extend((thing.file == *path).then_some(letter));
            }
            match (thing.home, stays(thing)) {
                (Home::Table(index), false) => _ = gone.insert((thing.kind, index)),
                (Home::Legend(_), true) => {
                    self.push_thing(&Spot::new(path, thing.at), thing.kind, &thing.keys_for(path))?
                }
                _ => {}
            }
            if !stays(thing) {
                self.thinned = Some(room.tileset.dungeon.clone());
                self.release(Spot::new(path, thing.at), thing.kind);
                self.rearrange(path);
            }
        }
        self.edit(path, |it| {
            gone.iter()
                .rev()
                .try_for_each(|(kind, index)| it.set(&key_path![kind.name(), *index], None))
        })?;
        // An entry of the room's own legend goes with the last tile that had it.
        for letter in letters {
            if room.tiles_with(letter).iter().all(|at| drawn.contains_key(at)) {
                self.remove_entry(&Subject::Symbol(path.clone(), letter))?;
            }
        }
        if drawn.is_empty() { Ok(()) } else { self.ink_in(path, &drawn) }
    }

    /// Removes things. A door or stairs leave wall or floor behind.
    pub(super) fn remove(&mut self, path: &FilePath, things: &[(Point, Kind)]) -> Result {
        let tiles: BTreeSet<_> = things.iter().map(|thing| thing.0).collect();
        self.detach(path, &Vec::from_iter(tiles), |it| !things.contains(&(it.at, it.kind)))?;
        let room = self.room(path)?;
        let openings = things.iter().filter(|(at, kind)| {
            matches!(kind, Kind::Door | Kind::Stairs) && kind.suits(room.kind(*at))
        });
        let inks: BTreeMap<_, _> =
            openings.map(|(at, _)| (*at, Ink::plain(filled_in(&room, *at)))).collect();
        if inks.is_empty() { Ok(()) } else { self.ink_in(path, &inks) }
    }

    pub(super) fn sweep(&mut self, path: &FilePath, tiles: &[Point]) -> Result<String> {
        let room = self.room(path)?;
        let things = tiles.iter().flat_map(|at| room.things_at(*at)).map(|it| (it.at, it.kind));
        let openings = tiles.iter().filter_map(|at| Some((*at, room.opening(*at)?)));
        let things = Vec::from_iter(BTreeSet::from_iter(things.chain(openings)));
        self.remove(path, &things)?;
        Ok(match things[..] {
            [(_, kind)] => format!("Remove the {}", kind.name()),
            _ => format!("Remove {} things", things.len()),
        })
    }

    /// The type that a tile must have for a thing to be put on it, or why it cannot be.
    fn ground_for(
        &self,
        room: &Room,
        at: Point,
        kind: Kind,
        keys: &Value,
        up: bool,
    ) -> Result<TileType> {
        let Some(tile) = room.kind(at) else {
            return refuse("There is no tile here. Draw some floor first.");
        };
        if let Some(other) = room.things_at(at).iter().find(|other| !other.allows(kind, keys)) {
            return refuse(format!("The {} is in the way.", other.kind.name()));
        }
        let links = self.files.links(&room.path);
        let start = links.start.as_ref().filter(|start| **start == Spot::new(&room.path, at));
        if start.is_some() && (kind.blocks(keys) || kind.is_loose()) {
            return refuse("The hero starts here.");
        }
        match kind {
            Kind::Door => room
                .door_for(at)
                .ok_or("A door goes in a wall, or on the edge of the floor.".into()),
            Kind::Stairs if is_stairway(tile) => Ok(tile),
            Kind::Stairs if tile != TileType::Floor => {
                refuse("Stairs go on a floor tile with no wall.")
            }
            Kind::Stairs => Ok(if up { TileType::StairsUp } else { TileType::StairsDown }),
            Kind::Bridge if tile != TileType::Pit => refuse("A bridge goes over a pit."),
            _ if kind.suits(Some(tile)) => Ok(tile),
            _ => refuse("Only a bridge can go over a pit."),
        }
    }

    /// Makes a tile ready for a thing. New stairs lead down unless `up`.
    pub(super) fn prepare(&mut self, spot: &Spot, kind: Kind, keys: &Value, up: bool) -> Result {
        if kind.format() > self.format(&spot.room) {
            return refuse(needs_format_2(&format!("“{}”", kind.name())));
        }
        let room = self.room(&spot.room)?;
        let ground = self.ground_for(&room, spot.at, kind, keys, up)?;
        if room.kind(spot.at) != Some(ground) {
            self.lay(&spot.room, BTreeMap::from([(spot.at, Ink::plain(ground))]))?;
        }
        Ok(())
    }

    /// A name for a switch that nothing works yet.
    pub(super) fn new_switch(&self, room: &str, worker: &str) -> Result<Value> {
        let taken = self.files.mentions(&self.dungeon_of(room)?, Topic::Switch);
        Ok(Value::Text(fresh(&format!("{}_{worker}", stem(room)), |name| {
            taken.iter().any(|it| it.has(name))
        })))
    }

    /// The paths in `keys` start from the root.
    pub(super) fn place(&mut self, spot: &Spot, kind: Kind, keys: &Value) -> Result<String> {
        let subject = Subject::Thing(spot.clone(), kind);
        let mut keys = self.completed(&spot.room, kind, keys)?;
        self.prepare(spot, kind, &keys, false)?;
        if kind == Kind::Teleporter && keys.get("to").is_none() {
            keys = keys.with("to", Some(target(spot)));
        }
        for (key, value) in keys.entries() {
            let field = subject.fields().iter().find(|field| field.key == key);
            field.into_iter().try_for_each(|field| self.admit(&spot.room, field, Some(value)))?;
        }
        let room = self.room(&spot.room)?;
        let scenery =
            keys.text("model").filter(|_| kind == Kind::Prop && keys.entries().len() == 1);
        match (scenery, room.look(spot.at)) {
            // A door and stairs are only tiles until they are linked.
            _ if kind.is_way() && keys.get("to").is_none() => {
                return Ok(format!("Place the {}", kind.name()));
            }
            (Some(model), Some(look)) if look == Look::plain(TileType::Floor) => {
                let look = Look { prop: Some(resolve(&spot.room, model)), ..look };
                self.ink_in(&spot.room, &BTreeMap::from([(spot.at, Ink::Tile(look))]))?;
            }
            _ => self.push_thing(spot, kind, &keys)?,
        }
        self.subject = Some(subject);
        Ok(format!("Place the {}", keys.text("kind").or(scenery.map(stem)).unwrap_or(kind.name())))
    }

    /// Some keys as a file must write them, with those that such a thing cannot do without.
    pub(super) fn completed(&self, file: &FilePath, kind: Kind, keys: &Value) -> Result<Value> {
        let model = keys.text("model").map(|model| Value::Text(crate::written(file, model)));
        let keys = keys.with("model", model);
        let first = |topic, usual: &str| -> Result<Value> {
            let names = self.files.names(&self.dungeon_of(file)?, topic);
            Ok(names.first().map_or(usual, String::as_str).into())
        };
        let key = kind.main_key();
        let value = match kind {
            _ if keys.get(key).is_some() => return Ok(keys),
            Kind::Lever | Kind::Plate => self.new_switch(file, kind.name())?,
            Kind::Sign => "Nothing is written here yet.".into(),
            Kind::Prop => "stock:pillar".into(),
            Kind::Character => "Hello.".into(),
            Kind::Enemy => first(Topic::Enemy, "rat")?,
            Kind::Item => first(Topic::Item, "potion")?,
            _ => return Ok(keys),
        };
        Ok(keys.with(key, Some(value)))
    }

    pub(super) fn drag(&mut self, from: &Spot, kind: Kind, to: Point) -> Result<String> {
        let (path, room) = (&from.room, self.room(&from.room)?);
        let thing = room.thing(from.at, kind).ok_or("There is nothing to move.")?;
        let summary = format!("Move the {}", kind.name());
        self.subject = Some(Subject::Thing(Spot::new(path, to), kind));
        if to == from.at {
            return Ok(summary);
        }
        let ground = self.ground_for(
            &room,
            to,
            kind,
            &thing.keys,
            room.kind(from.at) == Some(TileType::StairsUp),
        )?;
        // In a corner where it could face two ways, a door faces as it did.
        let old = room
            .kind(from.at)
            .filter(|_| kind == Kind::Door && room.kind(to) == Some(TileType::Floor));
        let ground = old
            .filter(|old| old.door().is_some_and(|edge| room.kind(to.step(edge)).is_none()))
            .unwrap_or(ground);
        let is_opening =
            matches!(kind, Kind::Door | Kind::Stairs) && kind.suits(room.kind(from.at));
        let is_bare =
            room.symbol(to).is_none_or(|it| it.things.is_empty()) && room.letter(to) != Some(START);
        let is_alone =
            room.things_at(from.at).iter().all(|it| it.kind == kind || it.letter().is_none());
        // Its character goes with it, where that draws the right tile.
        let takes_cell = is_bare
            && is_alone
            && room.kind(from.at) == Some(ground)
            && (is_opening || thing.letter().is_some() && room.look(from.at) == room.look(to));
        let mut inks = BTreeMap::new();
        if is_opening {
            inks.insert(from.at, Ink::plain(filled_in(&room, from.at)));
        } else if takes_cell {
            inks.extend(room.look(from.at).map(|look| (from.at, Ink::Tile(look))));
        }
        if !takes_cell {
            self.detach(
                path,
                &[from.at, to][..if room.kind(to) == Some(ground) { 1 } else { 2 }],
                |_| true,
            )?;
            inks.extend((room.kind(to) != Some(ground)).then(|| (to, Ink::plain(ground))));
        }
        inks.values().try_for_each(|ink| self.provide(path, ink))?;
        let room = self.room(path)?;
        let mut cells: Cells =
            inks.iter().filter_map(|(at, ink)| Some((*at, room.cell_for(ink, *at)?))).collect();
        cells.extend(takes_cell.then(|| (to, room.cell(from.at))));
        let motion = Motion {
            room: path.clone(),
            area: Some(Rect::at(from.at)),
            by: to - from.at,
            only: Some(kind),
        };
        self.redraw(path, room.rect(), &cells, Some(motion))?;
        Ok(summary)
    }

    pub(super) fn start_at(&mut self, spot: &Spot) -> Result<String> {
        let room = self.room(&spot.room)?;
        if !room.can_stand(spot.at) || room.things_at(spot.at).iter().any(|it| it.kind.is_loose()) {
            return refuse("The hero cannot stand here.");
        }
        let dungeon = room.tileset.dungeon.clone();
        let written = self.files.top(&dungeon).and_then(|top| top.get("start")).cloned();
        let is_marked =
            room.tileset.format > 1 && written.as_ref().is_none_or(|it| it.get("at").is_none());
        let mut value =
            written.clone().filter(Value::is_table).unwrap_or(Value::EMPTY).with("door", None);
        value = value.with("room", Some(room.name().into())).with("at", Some(spot.at.into()));
        let old = self.files.links(&dungeon).start.clone().filter(|_| is_marked);
        let is_bare = |room: &Room| room.alphabet.get(START).is_some_and(|it| it.file.is_none());
        for other in [Some(&spot.room), old.as_ref().map(|old| &old.room)].into_iter().flatten() {
            let other = self.room(other)?;
            let marks =
                other.tiles_with(START).into_iter().filter(|_| is_marked && is_bare(&other));
            self.ink_in(&other.path, &marks.map(|at| (at, Ink::plain(TileType::Floor))).collect())?;
        }
        if is_marked
            && is_bare(&room)
            && self.room(&spot.room)?.letter(spot.at) == Some('.')
            && room.things_at(spot.at).iter().all(|it| it.letter().is_none())
        {
            self.ink_in(&spot.room, &BTreeMap::from([(spot.at, Ink::Letter(START))]))?;
            let is_right =
                |old: &Value| old.as_str().is_some_and(|name| is_same(name, room.name()));
            value = match written {
                Some(Value::Table(_)) => value.with("at", None),
                written => written.filter(is_right).unwrap_or_else(|| room.name().into()),
            };
        }
        self.sets_start = true;
        self.edit(&dungeon, |it| it.set(&key_path!["start"], Some(value)))?;
        Ok("Move the start".into())
    }
}

/// What a door's tile or that of some stairs becomes without them.
fn filled_in(room: &Room, at: Point) -> TileType {
    match (room.kind(at), room.ground_for(at)) {
        (Some(TileType::DoorNorth), TileType::Floor) => TileType::WallNorth,
        (Some(TileType::DoorWest), TileType::Floor) => TileType::WallWest,
        (_, ground) => ground,
    }
}

/// A target that names its tile by coordinates.
pub(super) fn target(spot: &Spot) -> Value {
    Value::table([("room", stem(&spot.room).into()), ("at", spot.at.into())])
}
