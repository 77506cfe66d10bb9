//! The places where a dungeon's files name its rooms, items, enemies and switches.

use std::collections::BTreeSet;

use super::{Field, Input, Subject};
use crate::names::{FilePath, is_same, stem};
use crate::room::Kind;
use crate::text::{KeyPath, below, key_path};
use crate::{Files, Value};

/// What a name is the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Topic {
    Room,
    Item,
    Enemy,
    Switch,
}

/// A value that holds some names.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    pub(crate) file: FilePath,
    pub(crate) path: KeyPath,
    pub(crate) field: &'static Field,
    pub(crate) value: Value,
    /// Whether the value stands in place of a table, as in `lever = "gate"`.
    pub(crate) is_alone: bool,
}

impl Input {
    /// What the names in such a value are names of.
    pub fn topic(self) -> Option<Topic> {
        match self {
            Self::Room | Self::Target => Some(Topic::Room),
            Self::Item | Self::Items => Some(Topic::Item),
            Self::Enemy => Some(Topic::Enemy),
            Self::Switch | Self::Switches => Some(Topic::Switch),
            _ => None,
        }
    }
}

impl Mention {
    pub(crate) fn names(&self) -> Vec<&str> {
        match self.field.input {
            Input::Target => self.value.as_str().or(self.value.text("room")).into_iter().collect(),
            _ => self.value.counted().into_iter().map(|(name, _)| name).collect(),
        }
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.names().iter().any(|other| is_same(other, name))
    }

    /// The value with one name in place of another.
    pub(crate) fn renamed(&self, old: &str, new: &str) -> Value {
        fn within(value: &Value, rename: &impl Fn(&str) -> String) -> Value {
            match value {
                Value::Text(name) => Value::Text(rename(name)),
                Value::List(all) => Value::List(all.iter().map(|it| within(it, rename)).collect()),
                Value::Table(counts) => Value::Table(
                    counts.iter().map(|(name, count)| (rename(name), count.clone())).collect(),
                ),
                other => other.clone(),
            }
        }
        match self.field.input {
            Input::Target if self.value.is_table() => self.value.with("room", Some(new.into())),
            _ => {
                within(&self.value, &|name| if is_same(name, old) { new } else { name }.to_owned())
            }
        }
    }
}

impl Files {
    /// The names under a heading of a dungeon's file, such as `items`.
    pub fn listed(&self, dungeon: &str, heading: &str) -> Vec<String> {
        let table = self.top(dungeon).and_then(|top| top.get(heading));
        table.map_or(&[][..], Value::entries).iter().map(|entry| entry.0.clone()).collect()
    }

    /// All that a dungeon has of one topic. Its items include those that the hero may bring, and its
    /// switches are those that something works.
    pub fn names(&self, dungeon: &FilePath, topic: Topic) -> Vec<String> {
        let names: Vec<String> = match topic {
            Topic::Room => self.rooms(dungeon).map(|room| stem(room).into()).collect(),
            Topic::Enemy => self.listed(dungeon, "enemies"),
            Topic::Item => self.so_far(dungeon).flat_map(|it| self.listed(it, "items")).collect(),
            Topic::Switch => {
                let mut workers = self.mentions(dungeon, Topic::Switch);
                workers.retain(|mention| mention.field.input == Input::Switch);
                workers.iter().flat_map(Mention::names).map(String::from).collect()
            }
        };
        let mut seen = BTreeSet::new();
        names.into_iter().filter(|name| seen.insert(name.clone())).collect()
    }

    /// A dungeon, and then those before it in its world.
    pub(crate) fn so_far(&self, dungeon: &str) -> impl Iterator<Item = &FilePath> {
        self.dungeons().rev().skip_while(move |other| ***other != *dungeon)
    }

    /// The item or the kind of enemy that a dungeon means by a name.
    pub fn declared(&self, dungeon: &str, topic: Topic, name: &str) -> Option<Subject> {
        let find = |file: &FilePath, heading| {
            let names = self.top(file)?.get(heading)?.entries().iter().map(|entry| &entry.0);
            let found = names
                .clone()
                .find(|it| *it == name)
                .or(names.into_iter().find(|it| is_same(it, name)));
            Some((file.clone(), found?.clone()))
        };
        match topic {
            Topic::Item => self
                .so_far(dungeon)
                .find_map(|it| find(it, "items"))
                .map(|it| Subject::Item(it.0, it.1)),
            Topic::Enemy => {
                find(self.dungeon_of(dungeon)?, "enemies").map(|it| Subject::Enemy(it.0, it.1))
            }
            _ => None,
        }
    }

    /// Everything in one file that has a form, with the path of its keys.
    fn tables(&self, file: &FilePath, is_room: bool) -> Vec<(Subject, KeyPath)> {
        let (Some(top), at) = (self.top(file), || file.clone()) else { return Vec::new() };
        let mut subjects = Vec::new();
        for letter in self.legend(file) {
            subjects.extend(Kind::all().map(|kind| Subject::SymbolThing(at(), letter, kind)));
        }
        if is_room {
            subjects.push(Subject::Room(at()));
        } else {
            subjects.extend([Subject::Dungeon(at()), Subject::Alarm(at())]);
            subjects
                .extend(self.listed(file, "items").into_iter().map(|it| Subject::Item(at(), it)));
            subjects.extend((0..top.all("objective").len()).map(|it| Subject::Objective(at(), it)));
            for (name, keys) in top.get("enemies").map_or(&[][..], Value::entries) {
                subjects.push(Subject::Enemy(at(), name.clone()));
                subjects.extend(
                    (0..keys.all("phase").len()).map(|it| Subject::Phase(at(), name.clone(), it)),
                );
            }
        }
        let located = subjects.into_iter().filter_map(|it| Some((self.home_of(&it)?.1, it)));
        let mut tables: Vec<_> = located.map(|(path, subject)| (subject, path)).collect();
        for kind in Kind::all().filter(|_| is_room) {
            // A thing's tile makes no difference to its fields.
            let subject = || Subject::Thing(crate::Spot::new(file, Default::default()), kind);
            tables.extend(
                (0..top.all(kind.name()).len()).map(|it| (subject(), key_path![kind.name(), it])),
            );
        }
        tables
    }

    /// Every value in a dungeon's files that holds names of one topic.
    pub(crate) fn mentions(&self, dungeon: &FilePath, topic: Topic) -> Vec<Mention> {
        self.mentions_in([dungeon].into_iter().chain(self.rooms(dungeon)), dungeon, topic)
    }

    /// The mentions in some of a dungeon's files.
    pub(crate) fn mentions_in<'a>(
        &self,
        files: impl IntoIterator<Item = &'a FilePath>,
        dungeon: &FilePath,
        topic: Topic,
    ) -> Vec<Mention> {
        let mut mentions = Vec::new();
        for file in files {
            for (subject, path) in self.tables(file, file != dungeon) {
                let Some(keys) = self.top(file).and_then(|top| top.at(&path)) else { continue };
                for field in
                    subject.fields().iter().filter(|field| field.input.topic() == Some(topic))
                {
                    let is_alone = !keys.is_table() && subject.main_key() == Some(field.key);
                    let Some(value) =
                        if is_alone { Some(keys) } else { keys.get(field.key) }.cloned()
                    else {
                        continue;
                    };
                    let path = if is_alone { path.clone() } else { below(&path, field.key) };
                    mentions.push(Mention { file: file.clone(), path, field, value, is_alone });
                }
            }
        }
        mentions
    }
}
