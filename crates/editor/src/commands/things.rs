//! Placing, moving and removing things, whether tables or characters of a legend stand for them.

use std::collections::BTreeMap;

use turnkey_dungeon::TileType;
use turnkey_grid::Point;

use super::draft::Draft;
use crate::form::needs_format_2;
use crate::names::{FilePath, fresh, resolve, stem};
use crate::refusal::{Result, refuse};
use crate::room::{Ink, Kind, Look, Room, Spot, is_stairway};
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

    /// The type that a tile must have for a thing to be put on it, or why it cannot be.
    pub(super) fn ground_for(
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
}

/// What a door's tile or that of some stairs becomes without them.
pub(super) fn filled_in(room: &Room, at: Point) -> TileType {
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
