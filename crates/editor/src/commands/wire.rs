//! What a drag from one thing to another means.

use turnkey_dungeon::TileType;
use turnkey_grid::Dir;

use super::draft::Draft;
use crate::names::{FilePath, is_same};
use crate::refusal::{Result, refuse};
use crate::room::{Kind, Room, Spot, Thing};
use crate::{Subject, Topic, Value};

/// One end of a wire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// A tile, or what is on it.
    Tile(Spot),
    /// Wherever in a room suits a new way. A door goes on this side if it can.
    Room(FilePath, Option<Dir>),
    /// A room that is made for it.
    NewRoom,
}

impl Room {
    /// What a wire from a tile would start at: the thing on it that works a switch, or else a way.
    pub fn wire_source(&self, at: turnkey_grid::Point) -> Option<Kind> {
        let things = self.things_at(at);
        let thing =
            things.iter().rev().map(|it| it.kind).find(|it| it.works_switches() || it.is_way());
        let stairs = Kind::Stairs.suits(self.kind(at)).then_some(Kind::Stairs);
        thing.or(stairs).or(self.door_for(at).filter(|_| things.is_empty()).map(|_| Kind::Door))
    }
}

impl Draft {
    pub(super) fn wire(&mut self, from: &End, to: &End, is_reversed: bool) -> Result<String> {
        let from = match from {
            End::Tile(spot) => spot.clone(),
            End::Room(room, side) => self.opening(room, Kind::Door, *side)?,
            End::NewRoom => return refuse("A wire starts in a room that exists."),
        };
        let room = self.room(&from.room)?;
        let source = room.wire_source(from.at);
        let kind = source.ok_or(
            "Start at a door, a wall, stairs, a teleporter, a lever, a plate, a chest or an enemy.",
        )?;
        if let Some(worker) = room.thing(from.at, kind).filter(|_| !kind.is_way()) {
            let End::Tile(to) = to else {
                return refuse(format!("Drag to what the {} is to work.", kind.name()));
            };
            return self.work(&from, &worker, to, is_reversed);
        }
        let back = room.door_for(from.at).and_then(TileType::door).map(Dir::opposite);
        let to = match to {
            End::Tile(spot) => spot.clone(),
            End::Room(room, _) if *room == from.room => return refuse("Drag to another room."),
            End::Room(room, side) => self.opening(room, kind, side.or(back))?,
            End::NewRoom => {
                let new = self.files.new_room(&room.tileset.dungeon);
                self.add(&Subject::Room(new.clone()))?;
                self.link(&from, &self.opening(&new, kind, back)?, kind)?;
                self.subject = Some(Subject::Room(new));
                return Ok(format!("Make a new room beyond the {}", kind.name()));
            }
        };
        self.link(&from, &to, kind)
    }

    /// Makes a thing work what is on a tile. Doing so again undoes it.
    fn work(
        &mut self,
        from: &Spot,
        worker: &Thing,
        to: &Spot,
        is_reversed: bool,
    ) -> Result<String> {
        if from == to {
            return refuse(format!("Drag to what the {} is to work.", worker.kind.name()));
        } else if self.dungeon_of(&from.room)? != self.dungeon_of(&to.room)? {
            return refuse("A wire cannot lead into another dungeon.");
        }
        let room = self.room(&to.room)?;
        if room.things_at(to.at).is_empty() && room.kind(to.at) == Some(TileType::Pit) {
            self.place(to, Kind::Bridge, &Value::EMPTY)?;
        }
        let Some(worked) = self.room(&to.room)?.things_at(to.at).pop() else {
            return match room.kind(to.at) {
                Some(tile) if tile.door().is_some() => {
                    refuse("This door leads nowhere yet. Link it first.")
                }
                Some(_) if worker.kind == Kind::Enemy && from.room == to.room => {
                    self.add_stop(from, &room, worker, to)
                }
                _ => refuse("Drag to a door, a pit or any other thing."),
            };
        };
        let subject = Subject::Thing(to.clone(), worked.kind);
        let loot = ["contents", "gives", "sells"].iter().find_map(|key| worker.keys.get(key));
        let loot = loot.and_then(|it| Some(it.counted().first()?.0));
        if let Some(item) = loot.filter(|_| worked.kind == Kind::Door && !is_reversed) {
            let is_set = worked.keys.text("key").is_some_and(|key| is_same(key, item));
            self.fill_in(&subject, "key", (!is_set).then(|| item.into()))?;
            self.subject = Some(subject);
            return Ok(if is_set {
                format!("Need no {item} here")
            } else {
                format!("Lock it with the {item}")
            });
        }
        if worker.kind == Kind::Item && worker.keys.get("price").is_none() {
            return refuse(
                "An item on the floor can be the key of a door. To work a switch, give the item one on the Dungeon page.",
            );
        }
        self.toggle_switch(from, worker, subject, &worked, is_reversed)
    }

    /// Makes `worked` depend on the worker's switch, or ends that if it does already.
    fn toggle_switch(
        &mut self,
        from: &Spot,
        worker: &Thing,
        subject: Subject,
        worked: &Thing,
        is_reversed: bool,
    ) -> Result<String> {
        let switch = match worker.keys.get("switch") {
            Some(switch) => switch.clone(),
            None => {
                self.new_switch(&from.room, worker.keys.text("kind").unwrap_or(worker.kind.name()))?
            }
        };
        self.fill_in(&Subject::Thing(from.clone(), worker.kind), "switch", Some(switch.clone()))?;
        let is_obstacle = matches!(worked.kind, Kind::Prop | Kind::Rubble);
        let (key, opposite, verb) = match (worked.kind == Kind::Door, is_reversed != is_obstacle) {
            (true, false) => ("opened_by", "shut_by", "Open"),
            (true, true) => ("shut_by", "opened_by", "Shut"),
            (false, false) => ("shown_by", "hidden_by", "Show"),
            (false, true) => ("hidden_by", "shown_by", "Hide"),
        };
        let others = |key| -> Vec<_> {
            worked.keys.all(key).iter().filter(|it| **it != switch).cloned().collect()
        };
        let is_set = worked.keys.all(key).contains(&switch);
        let wanted = others(key).into_iter().chain((!is_set).then(|| switch.clone()));
        self.fill_in(&subject, key, Value::one_or_list(wanted.collect()))?;
        if worked.keys.all(opposite).contains(&switch) {
            self.fill_in(&subject, opposite, Value::one_or_list(others(opposite)))?;
        }
        self.subject = Some(subject);
        let (worked, worker) =
            (worked.kind.name(), worker.keys.text("kind").unwrap_or(worker.kind.name()));
        Ok(if is_set {
            "Remove this wire".into()
        } else {
            format!("{verb} the {worked} with the {worker}")
        })
    }

    fn add_stop(&mut self, from: &Spot, room: &Room, enemy: &Thing, to: &Spot) -> Result<String> {
        let mut stops = room.path_of(enemy);
        let known = stops.iter().position(|stop| *stop == to.at);
        match known {
            Some(index) => _ = stops.remove(index),
            None if room.can_stand(to.at) => stops.push(to.at),
            None => return refuse("It cannot stand here."),
        }
        let path =
            (!stops.is_empty()).then(|| Value::List(stops.into_iter().map(Value::from).collect()));
        self.subject = Some(Subject::Thing(from.clone(), Kind::Enemy));
        self.fill_in(&Subject::Thing(from.clone(), Kind::Enemy), "path", path)?;
        let kind = enemy
            .keys
            .text("kind")
            .and_then(|it| self.files.declared(&room.tileset.dungeon, Topic::Enemy, it));
        let holds = |key| kind.as_ref().and_then(|kind| self.files.in_force(kind, key));
        let follows =
            holds("behaviour") == Some("patrol".into()) || holds("blinks") == Some(true.into());
        Ok(match (known, follows) {
            (Some(_), _) => "Take this stop off its path",
            (None, true) => "Add a stop to its path",
            (None, false) => "Add a stop. It walks there once its behaviour is “patrol”",
        }
        .into())
    }
}
