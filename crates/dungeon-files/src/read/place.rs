//! Tiles as files name them: by coordinates, or by a character of the room's sketch.

use turnkey_dungeon::RoomId;
use turnkey_grid::Point;
use turnkey_source::{Location, Table, Value, quoted};

use super::format::Format;
use super::layout::Layout;
use super::row::letter;
use super::scope::Scope;
use super::source_map::Written;

/// The character that marks the start, where the dungeon file names only its room.
pub(super) const START: char = '@';

#[derive(Clone, Copy)]
pub(super) enum Place {
    At(Point),
    /// The one tile that has this character.
    Marked(char),
}

/// Where a door, a teleporter or stairs lead, or where the hero starts.
#[derive(Clone)]
pub(super) struct Target {
    pub(super) room: RoomId,
    pub(super) within: Within,
    pub(super) written: Written,
}

#[derive(Clone)]
pub(super) enum Within {
    Tile(Place),
    /// The way that has this name.
    Named(String),
    /// The one way that leads back.
    Back,
}

impl Place {
    pub(super) fn read(value: &Value<'_>, format: Format) -> Option<Self> {
        if let Some(character) = value.raw().as_str().and_then(letter) {
            return format
                .allows("naming a tile by its character", value.location())
                .then_some(Self::Marked(character));
        }
        let [x, y] = value.tuple("[2, 1]")?.map(|number| number.int(0..=4096));
        Some(Self::At(Point::new(x?, y?)))
    }

    /// The required `at`, and where it is written.
    pub(super) fn of<'a>(table: &Table<'a>, format: Format) -> Option<(Self, Location<'a>)> {
        let value = table.require("at", "at = [2, 1]")?;
        Some((Self::read(&value, format)?, value.location()))
    }

    pub(super) fn find(self, layout: &Layout, location: Location<'_>) -> Option<Point> {
        let character = match self {
            Self::At(at) => return Some(at),
            Self::Marked(character) => character,
        };
        let name = quoted(&character.to_string());
        match layout.marked(character) {
            Some((at, 1)) => return Some(at),
            Some((_, count)) => location.error(
                format!("the room's sketch has {name} {count} times"),
                "write the tile as [x, y], or give it a character of its own in a [legend]",
            ),
            None if layout.is_valid() => {
                location.error(
                    format!("the room's sketch has no {name}"),
                    "draw it on one tile, or write the tile as [x, y]",
                );
            }
            None => {}
        }
        None
    }
}

impl Target {
    /// Reads `"hall"`, `{ room = "hall", at = [1, 1] }` or `{ room = "hall", door = "north" }`. A room
    /// alone means what is given as `usual`.
    pub(super) fn read(
        value: &Value<'_>,
        file: Option<RoomId>,
        scope: &Scope,
        usual: Within,
    ) -> Option<Self> {
        if let Some(room) = value.raw().as_str() {
            if scope.format.is_first() {
                let whole =
                    format!("{{ room = {}, at = [1, 1] }}", quoted(room).replace('`', "\""));
                let message = format!("{} needs a room and a tile in it", quoted(value.key()));
                value.location().error(
                    message,
                    format!("write {whole}, or start the dungeon file with: format = 2"),
                );
                return None;
            }
            let room = RoomId(scope.rooms.find(value)?);
            return Some(Self {
                room,
                within: usual,
                written: Written::new(file, value.location()),
            });
        }
        if value.raw().is_array() {
            let key = value.key();
            let whole = format!("{key} = {{ room = \"vault\", at = [1, 3] }}");
            let hint = match scope.format.is_first() {
                true => format!("write {whole}"),
                false => format!(
                    "write {key} = \"vault\" with no brackets, or for a tile in it: {whole}"
                ),
            };
            value.location().error(format!("{} names one room, and is no list", quoted(key)), hint);
            return None;
        }
        let table = value.table()?;
        let within = match scope.format.get(&table, "door") {
            Some(name) => name.str().map(|text| (Within::Named(text.into()), name.location())),
            None if !scope.format.is_first() && !table.has("at") => Some((usual, value.location())),
            None => Place::of(&table, scope.format)
                .map(|(place, location)| (Within::Tile(place), location)),
        };
        let room = RoomId(scope.rooms.find(&table.require("room", "room = \"hall\"")?)?);
        within.map(|(within, location)| Self {
            room,
            within,
            written: Written::new(file, location),
        })
    }
}
