//! Filling in forms.

use super::draft::Draft;
use crate::form::GOALS;
use crate::names::{FilePath, STOCK, is_same};
use crate::refusal::{Refusal, Result, refuse};
use crate::room::{Kind, Spot};
use crate::stock::{item_keys, ready_made};
use crate::text::{below, key_path};
use crate::{Field, Input, Subject, Topic, Value};

const GONE: &str = "That is not there any more.";

/// A list stays one when a single entry is left, and so keeps its lines and their comments.
fn in_shape_of(old: Option<&Value>, field: &Field, new: Value) -> Value {
    use Input::{Choices, Designs, Files, Items, Pages, Switches};
    let takes_list = matches!(field.input, Choices(_) | Designs | Files | Items | Pages | Switches);
    match old {
        Some(Value::List(_)) if takes_list => Value::List(new.many().to_vec()),
        _ => new,
    }
}

impl Draft {
    /// Sets a key as its form does, with all that follows from that.
    pub(super) fn fill_in(
        &mut self,
        subject: &Subject,
        key: &str,
        value: Option<Value>,
    ) -> Result<String> {
        let field = subject.fields().iter().find(|field| field.key == key);
        let field = field.ok_or_else(|| Refusal(format!("There is no key “{key}” here.")))?;
        let keys = self.files.keys(subject).ok_or(GONE)?;
        let (old, summary) = (keys.get(key), format!("Change “{}”", field.label));
        let value = value.map(|value| in_shape_of(old, field, value));
        if old == value.as_ref() {
            return Ok(summary);
        }
        self.admit(subject.file(), field, value.as_ref())?;
        if let Subject::Thing(spot, kind) = subject {
            self.rearrange(&spot.room);
            if matches!(key, "to" | "path") {
                self.unlink(spot.clone(), *kind);
            }
        }
        self.sets_start |= key == "start";
        self.set(subject, key, value.clone())?;
        let names = old.and_then(Value::as_str).zip(value.as_ref().and_then(Value::as_str));
        match (subject, names) {
            (Subject::Objective(..), _) if GOALS.contains(&key) => {
                let others = GOALS.into_iter().filter(|other| *other != key);
                if value.is_none() && others.clone().all(|other| keys.get(other).is_none()) {
                    return refuse(
                        "An objective needs a goal. Choose another, or delete the objective.",
                    );
                }
                others
                    .filter(|_| value.is_some())
                    .try_for_each(|other| self.set(subject, other, None))?;
            }
            (Subject::Symbol(..), _) if key == "type" => self.set(subject, "design", None)?,
            (Subject::Thing(_, Kind::Door), _) if value == Some(true.into()) => {
                let other = if key == "secret" { "cracked" } else { "secret" };
                self.set(
                    subject,
                    other,
                    keys.get(other).filter(|it| **it != true.into()).cloned(),
                )?;
            }
            (Subject::Thing(spot, kind), Some((old, new))) if kind.is_way() && key == "name" => {
                self.rename_way(spot, old, new)?;
            }
            (_, Some((old, new))) if field.input == Input::Switch => {
                // If this was the switch's only worker, what depended on it goes along.
                let dungeon = self.dungeon_of(subject.file())?;
                if !self.files.names(&dungeon, Topic::Switch).iter().any(|name| is_same(name, old))
                {
                    self.rename_mentions(&dungeon, Topic::Switch, old, new)?;
                }
            }
            _ if field.input == Input::Switch => {
                self.may_lose_switches = Some(self.dungeon_of(subject.file())?)
            }
            _ => {}
        }
        Ok(summary)
    }

    /// Checks a value, and declares the items and the stock enemies that it names and the dungeon lacks.
    pub(super) fn admit(
        &mut self,
        file: &FilePath,
        field: &Field,
        value: Option<&Value>,
    ) -> Result {
        let format = self.format(file);
        field.check(value, format)?;
        let (Some(topic @ (Topic::Item | Topic::Enemy)), Some(value)) =
            (field.input.topic(), value)
        else {
            return Ok(());
        };
        let dungeon = self.dungeon_of(file)?;
        for (name, _) in value.counted() {
            match topic {
                _ if self.files.declared(&dungeon, topic, name).is_some() => {}
                Topic::Item => self.declare_item(&dungeon, name, None)?,
                _ if ready_made(topic, format).contains(&name) => {
                    self.edit(&dungeon, |it| {
                        it.set_under("enemies", name, Value::Text(format!("{STOCK}{name}")))
                    })?;
                }
                _ => {
                    return refuse(format!(
                        "There is no enemy “{name}”. Add it on the Dungeon page."
                    ));
                }
            }
        }
        Ok(())
    }

    /// Without keys of its own, it gets those of the ready-made item of its name.
    pub(super) fn declare_item(
        &mut self,
        dungeon: &FilePath,
        name: &str,
        keys: Option<Value>,
    ) -> Result {
        let is_ready = ready_made(Topic::Item, self.format(dungeon)).contains(&name);
        let keys = keys.unwrap_or_else(|| if is_ready { item_keys(name) } else { Value::EMPTY });
        self.edit(dungeon, |it| it.add_heading(&key_path!["items", name], keys))
    }

    /// Writes one key, and nothing else.
    pub(super) fn set(&mut self, subject: &Subject, key: &str, value: Option<Value>) -> Result {
        let keys = self.files.keys(subject).ok_or(GONE)?;
        if keys.get(key) == value.as_ref() {
            return Ok(());
        }
        if let Subject::Thing(spot, kind) = subject {
            // A change to one thing must not change the others that are drawn with its character.
            let room = self.room(&spot.room)?;
            let thing = room.thing(spot.at, *kind).ok_or(GONE)?;
            if thing
                .letter()
                .is_some_and(|it| thing.file != spot.room || room.tiles_with(it).len() > 1)
            {
                self.detach(&spot.room, &[spot.at], |_| true)?;
            }
        }
        let (file, path) = self.files.home_of(subject).ok_or(GONE)?;
        self.edit(&file, |document| match (document.top().at(&path), value) {
            (Some(Value::Table(_)), value) => document.set(&below(&path, key), value),
            (None, Some(value)) if matches!(subject, Subject::Props(_) | Subject::Sounds(_)) => {
                document.add_heading(&path, Value::table([(key, value)]))
            }
            (None, value) => document.set(&below(&path, key), value),
            (Some(_), Some(value)) if subject.main_key() == Some(key) && !value.is_table() => {
                document.set(&path, Some(value))
            }
            (Some(_), value) => document.set(&path, Some(keys.with(key, value))),
        })
    }

    /// Makes the ways that call one by its name use its new name.
    fn rename_way(&mut self, spot: &Spot, old: &str, new: &str) -> Result {
        let dungeon = self.dungeon_of(&spot.room)?;
        self.check_readable(&dungeon, &[old])?;
        for mention in self.files.mentions(&dungeon, Topic::Room) {
            if mention.has(crate::stem(&spot.room))
                && mention.value.text("door").is_some_and(|it| is_same(it, old))
            {
                self.edit(&mention.file, |it| {
                    it.set(&below(&mention.path, "door"), Some(new.into()))
                })?;
            }
        }
        Ok(())
    }
}
