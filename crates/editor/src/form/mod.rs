//! Forms, described as data. The same descriptions tell which keys refer to rooms, items, enemies
//! and switches, so a key that has a place in a form is also kept right by renaming.

mod field;
mod mentions;
mod tables;
mod things;

use turnkey_dungeon_files::{letter, title};

pub(crate) use field::needs_format_2;
pub use field::{Field, Input};
pub use mentions::Topic;
pub(crate) use tables::GOALS;

use crate::names::{FilePath, STOCK, resolve, stem};
use crate::room::{Home, Kind, Spot, Symbol, Thing};
use crate::text::{Document, KeyPath, key_path};
use crate::{Files, Value};

/// What a form is about. The path in it is that of the file that it is written in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// The world.
    World(FilePath),
    /// A dungeon.
    Dungeon(FilePath),
    /// A dungeon's alarm.
    Alarm(FilePath),
    /// The models that a dungeon uses in place of the stock ones.
    Props(FilePath),
    /// The sounds that a dungeon replaces.
    Sounds(FilePath),
    /// An item, by its name.
    Item(FilePath, String),
    /// A kind of enemy, by its name.
    Enemy(FilePath, String),
    /// One of the phases of a kind of enemy.
    Phase(FilePath, String, usize),
    /// One of a dungeon's objectives.
    Objective(FilePath, usize),
    /// A character in the legend of a dungeon or a room.
    Symbol(FilePath, char),
    /// What such a character places.
    SymbolThing(FilePath, char, Kind),
    /// A room.
    Room(FilePath),
    /// A thing on a tile.
    Thing(Spot, Kind),
    /// A switch of a dungeon. It has a name, and no keys.
    Switch(FilePath, String),
}

impl Subject {
    /// The keys that it can have, in the order of its form.
    pub fn fields(&self) -> &'static [Field] {
        match self {
            Self::World(_) => tables::WORLD,
            Self::Dungeon(_) => tables::DUNGEON,
            Self::Alarm(_) => tables::ALARM,
            Self::Props(_) => &tables::PROPS,
            Self::Sounds(_) => &tables::SOUNDS,
            Self::Item(..) => tables::ITEM,
            Self::Enemy(..) => &tables::ENEMY,
            Self::Phase(..) => &tables::PHASE,
            Self::Objective(..) => tables::OBJECTIVE,
            Self::Symbol(..) => &tables::SYMBOL,
            Self::SymbolThing(.., kind) | Self::Thing(_, kind) => kind.fields(),
            Self::Room(_) => tables::ROOM,
            Self::Switch(..) => &[],
        }
    }

    /// Its file. A thing's is its room's, even if the dungeon's legend places it.
    pub fn file(&self) -> &FilePath {
        match self {
            Self::World(file) | Self::Dungeon(file) | Self::Alarm(file) | Self::Props(file) => file,
            Self::Sounds(file)
            | Self::Item(file, _)
            | Self::Enemy(file, _)
            | Self::Phase(file, ..) => file,
            Self::Objective(file, _) | Self::Symbol(file, _) | Self::SymbolThing(file, ..) => file,
            Self::Room(file) | Self::Thing(Spot { room: file, .. }, _) | Self::Switch(file, _) => {
                file
            }
        }
    }

    /// The key whose value may be written alone, in place of a table.
    pub(crate) fn main_key(&self) -> Option<&'static str> {
        match self {
            Self::Enemy(..) => Some("model"),
            Self::SymbolThing(.., kind) | Self::Thing(_, kind) => Some(kind.main_key()),
            _ => None,
        }
    }
}

impl Files {
    /// The file and the path in it of a subject's keys.
    pub(crate) fn home_of(&self, subject: &Subject) -> Option<(FilePath, KeyPath)> {
        let path = match subject {
            Subject::World(_) | Subject::Dungeon(_) | Subject::Room(_) => Vec::new(),
            Subject::Alarm(_) => key_path!["alarm"],
            Subject::Props(_) => key_path!["props"],
            Subject::Sounds(_) => key_path!["sounds"],
            Subject::Item(_, name) => key_path!["items", name.as_str()],
            Subject::Enemy(_, name) => key_path!["enemies", name.as_str()],
            Subject::Phase(_, name, index) => key_path!["enemies", name.as_str(), "phase", *index],
            Subject::Objective(_, index) => key_path!["objective", *index],
            Subject::Symbol(file, letter) => key_path!["legend", self.legend_key(file, *letter)?],
            Subject::SymbolThing(file, letter, kind) => {
                key_path!["legend", self.legend_key(file, *letter)?, kind.name()]
            }
            Subject::Thing(spot, kind) => {
                let Thing { file, home, .. } = self.room(&spot.room)?.thing(spot.at, *kind)?;
                return match home {
                    Home::Table(index) => Some((file, key_path![kind.name(), index])),
                    Home::Legend(letter) => {
                        self.home_of(&Subject::SymbolThing(file, letter, *kind))
                    }
                };
            }
            Subject::Switch(..) => return None,
        };
        Some((subject.file().clone(), path))
    }

    fn legend_key(&self, file: &str, character: char) -> Option<&str> {
        let mut keys =
            self.top(file)?.get("legend")?.entries().iter().map(|entry| entry.0.as_str());
        keys.find(|key| letter(key) == Some(character))
    }

    /// The characters of one file's legend, in its order.
    pub fn legend(&self, file: &str) -> Vec<char> {
        let legend = self.top(file).and_then(|top| top.get("legend"));
        legend.map_or(&[][..], Value::entries).iter().filter_map(|entry| letter(&entry.0)).collect()
    }

    /// What a character of one file's legend stands for, unless its entry has errors.
    pub fn symbol(&self, file: &FilePath, character: char) -> Option<Symbol> {
        let value = self.top(file)?.get("legend")?.get(self.legend_key(file, character)?)?;
        Symbol::read(character, value, file, self.tileset(file)?)
    }

    /// A subject's keys as a table, however they are written, unless there is no such subject.
    /// The paths among them start from [`Subject::file`].
    pub fn keys(&self, subject: &Subject) -> Option<Value> {
        if let Subject::Thing(spot, kind) = subject {
            return Some(self.room(&spot.room)?.thing(spot.at, *kind)?.keys_for(&spot.room));
        }
        let (file, path) = self.home_of(subject)?;
        Some(match (subject, self.top(&file)?.at(&path)) {
            (Subject::Alarm(_) | Subject::Props(_) | Subject::Sounds(_), None) => Value::EMPTY,
            (_, None | Some(Value::Flag(false))) => return None,
            (_, Some(table @ Value::Table(_))) => {
                let is_shown = |entry: &&(String, Value)| {
                    let field = subject.fields().iter().find(|field| field.key == entry.0);
                    field.is_none_or(|field| field.input != Input::Drawn)
                };
                Value::Table(table.entries().iter().filter(is_shown).cloned().collect())
            }
            (Subject::SymbolThing(.., kind), Some(value)) => kind.expand(value),
            (Subject::Symbol(_, character), _) => {
                let Some(symbol) = self.symbol(&file, *character) else {
                    return Some(Value::EMPTY);
                };
                let first = self.tileset(&file)?.numbers(symbol.kind).start;
                let places = symbol
                    .numbers
                    .iter()
                    .map(|it| Value::Integer(i64::from(*it) - i64::from(first) + 1));
                Value::table([("type", symbol.kind.name().into())])
                    .with("design", Value::one_or_list(places.collect()))
            }
            (_, Some(value)) => Value::table(subject.main_key().map(|key| (key, value.clone()))),
        })
    }

    /// What holds for a key that a subject does not give, if anything does.
    pub fn usual(&self, subject: &Subject, field: &Field) -> Option<Value> {
        let inherited = match subject {
            Subject::Enemy(file, _) => self.keys(subject).and_then(|keys| {
                let model = keys.text("model")?;
                let text = match model.strip_prefix(STOCK) {
                    Some(name) => turnkey_model::stock_text(name)?.to_owned(),
                    None => self.model_text(&resolve(file, model))?,
                };
                Document::parse(text)?.top().get(field.key).cloned()
            }),
            Subject::Phase(..) if matches!(field.key, "text" | "switch") => None,
            Subject::Phase(file, name, index) => {
                let before = match index.checked_sub(1) {
                    Some(index) => Subject::Phase(file.clone(), name.clone(), index),
                    None => Subject::Enemy(file.clone(), name.clone()),
                };
                self.in_force(&before, field.key)
            }
            Subject::Room(file) if field.key == "name" => Some(Value::Text(title(stem(file)))),
            Subject::Room(file) if field.key == "resets" => {
                Some(Value::Flag(!self.top(file)?.all("solved_by").is_empty()))
            }
            Subject::Symbol(file, character) if field.key == "type" => {
                self.symbol(file, *character).map(|symbol| symbol.kind.name().into())
            }
            _ => None,
        };
        let number = field.usual.parse().ok().map(Value::Integer);
        let flag = field.usual.parse().ok().map(Value::Flag);
        inherited.or(number).or(flag).or((!field.usual.is_empty()).then(|| field.usual.into()))
    }

    /// A key's value, or else what holds without one.
    pub(crate) fn in_force(&self, subject: &Subject, key: &str) -> Option<Value> {
        let usual = || self.usual(subject, subject.fields().iter().find(|field| field.key == key)?);
        self.keys(subject)?.get(key).cloned().or_else(usual)
    }

    fn model_text(&self, path: &str) -> Option<String> {
        String::from_utf8(self.bytes(path)?.to_vec()).ok()
    }
}
