//! Adding, renaming and deleting whatever has a form.

use turnkey_dungeon::TileType;

use super::draft::Draft;
use crate::form::needs_format_2;
use crate::names::{FilePath, STOCK, is_same, stem};
use crate::refusal::{Result, refuse};
use crate::room::{Ink, Kind, Look, Spot};
use crate::stock::ready_made;
use crate::text::key_path;
use crate::{Subject, Topic, Value};

impl Draft {
    pub(super) fn add(&mut self, subject: &Subject) -> Result<String> {
        self.subject = Some(subject.clone());
        let what = match subject {
            Subject::Room(path) => self.add_room(path).map(|()| "a room")?,
            Subject::Dungeon(path) => self.add_dungeon(path).map(|()| "a dungeon")?,
            Subject::Item(file, name) => {
                self.check_free(file, Topic::Item, name, "")?;
                self.declare_item(file, name, None).map(|()| "an item")?
            }
            Subject::Enemy(file, name) => {
                self.check_free(file, Topic::Enemy, name, "")?;
                let is_stock = ready_made(Topic::Enemy, self.format(file)).contains(&name.as_str());
                let model =
                    Value::Text(format!("{STOCK}{}", if is_stock { name } else { "skeleton" }));
                self.edit(file, |it| it.set_under("enemies", name, model)).map(|()| "an enemy")?
            }
            Subject::Phase(file, name, _) => self.add_phase(file, name).map(|()| "a phase")?,
            Subject::Objective(file, _) => self.add_objective(file).map(|()| "an objective")?,
            Subject::Symbol(file, letter) => {
                if self.format(file) == 1 && self.dungeon_of(file)? != *file {
                    return refuse(needs_format_2("A room's own legend"));
                } else if self.files.legend(file).contains(letter)
                    || letter.is_whitespace()
                    || *letter == '_'
                {
                    return refuse(format!("“{letter}” is taken. Choose another character."));
                }
                let kind = TileType::from_symbol(*letter).unwrap_or(TileType::Floor);
                let entry = Value::table([("type", kind.name().into())]);
                self.edit(file, |it| it.set_under("legend", &letter.to_string(), entry))
                    .map(|()| "a character")?
            }
            Subject::SymbolThing(file, letter, kind) => {
                if self.format(file) == 1 && *kind != Kind::Prop {
                    return refuse(needs_format_2("That"));
                }
                let start = self
                    .files
                    .links(file)
                    .start
                    .clone()
                    .ok_or("The dungeon needs a start first.")?;
                let keys = self.completed(file, *kind, &Value::EMPTY)?;
                let keys = keys.with("to", kind.is_way().then(|| super::things::target(&start)));
                for field in kind.fields().iter().filter(|field| field.is_required) {
                    self.admit(file, field, keys.get(field.key))?;
                }
                let value = keys.get(kind.main_key()).filter(|it| !it.is_table()).cloned();
                let value = value.unwrap_or(if keys == Value::EMPTY { true.into() } else { keys });
                self.set(&Subject::Symbol(file.clone(), *letter), kind.name(), Some(value))
                    .map(|()| "a thing")?
            }
            _ => return refuse("That cannot be added."),
        };
        Ok(format!("Add {what}"))
    }

    fn add_phase(&mut self, file: &FilePath, name: &str) -> Result {
        let enemy = Subject::Enemy(file.clone(), name.into());
        let keys = self.files.keys(&enemy).ok_or("There is no such enemy.")?;
        let life = enemy
            .fields()
            .iter()
            .find(|field| field.key == "life")
            .and_then(|it| self.files.usual(&enemy, it));
        let last = keys
            .all("phase")
            .last()
            .and_then(|it| it.get("at_life"))
            .or(keys.get("life"))
            .or(life.as_ref());
        let at_life = last.and_then(|it| it.many().first()?.as_integer()).unwrap_or(0) / 2;
        if self.format(file) == 1 {
            return refuse(needs_format_2("A phase"));
        } else if at_life < 1 {
            return refuse("It has too little life left for another phase.");
        }
        self.subject = Some(Subject::Phase(file.clone(), name.into(), keys.all("phase").len()));
        self.edit(file, |it| {
            if it.top().at(&key_path!["enemies", name]).is_some_and(|it| !it.is_table()) {
                // Under a heading of its own, its phases can each have theirs.
                let path = key_path!["enemies", name];
                let comment = it.comment_beside(&path);
                it.set(&path, None)?;
                it.add_heading(&path, keys)?;
                it.write_beside(&path, comment)?;
            }
            it.push_table(
                &key_path!["enemies", name, "phase"],
                Value::table([("at_life", at_life.into())]),
            )
        })
    }

    /// Adds an objective. It starts as reaching the room furthest from the start, which is often
    /// what the author wants.
    fn add_objective(&mut self, file: &FilePath) -> Result {
        let furthest =
            self.files.by_distance(file).pop().ok_or("The dungeon needs a room first.")?;
        let count = self.files.top(file).map_or(0, |top| top.all("objective").len());
        self.subject = Some(Subject::Objective(file.clone(), count));
        self.edit(file, |it| {
            it.push_table(
                &key_path!["objective"],
                Value::table([("reach", stem(&furthest).into())]),
            )
        })
    }

    /// Refuses a name that is empty, or that another than `old` has.
    pub(super) fn check_free(
        &self,
        dungeon: &FilePath,
        topic: Topic,
        name: &str,
        old: &str,
    ) -> Result {
        let names = self.files.names(dungeon, topic);
        match names.iter().find(|other| is_same(other, name) && *other != old) {
            _ if name.trim().is_empty() || name.contains(char::is_control) => {
                refuse("It needs a name, on one line.")
            }
            _ if name.chars().count() > 200 => refuse("That name is too long."),
            Some(other) => refuse(format!("The name “{other}” is taken.")),
            None => Ok(()),
        }
    }

    pub(super) fn rename(&mut self, subject: &Subject, new: &str) -> Result<String> {
        let (file, name) = (subject.file().clone(), new.to_owned());
        let (topic, heading, old, renamed) = match subject {
            Subject::Room(path) => return self.rename_room(path, new),
            Subject::Item(_, old) => (Topic::Item, "items", old, Subject::Item(file.clone(), name)),
            Subject::Enemy(_, old) => {
                (Topic::Enemy, "enemies", old, Subject::Enemy(file.clone(), name))
            }
            Subject::Switch(_, old) => {
                (Topic::Switch, "", old, Subject::Switch(file.clone(), name))
            }
            _ => return refuse("That has no name to change."),
        };
        // The hero carries items from one dungeon to the next by their names.
        let dungeons: Vec<_> = self
            .files
            .dungeons()
            .filter(|it| topic == Topic::Item || **it == file)
            .cloned()
            .collect();
        dungeons.iter().try_for_each(|dungeon| self.check_free(dungeon, topic, new, old))?;
        for dungeon in &dungeons {
            self.rename_mentions(dungeon, topic, old, new)?;
            if let Some(own) =
                self.files.listed(dungeon, heading).iter().find(|it| is_same(it, old))
            {
                self.edit(dungeon, |it| it.rename(&key_path![heading, own.as_str()], new))?;
            }
        }
        self.subject = Some(renamed);
        Ok(format!("Rename {old}"))
    }

    pub(super) fn rename_mentions(
        &mut self,
        dungeon: &FilePath,
        topic: Topic,
        old: &str,
        new: &str,
    ) -> Result {
        self.check_readable(dungeon, &[old])?;
        for mention in self.files.mentions(dungeon, topic).into_iter().filter(|it| it.has(old)) {
            self.edit(&mention.file, |it| it.set(&mention.path, Some(mention.renamed(old, new))))?;
        }
        Ok(())
    }

    pub(super) fn delete(&mut self, subject: &Subject) -> Result<String> {
        let file = subject.file();
        match subject {
            Subject::Room(path) => return self.delete_room(path),
            Subject::Thing(spot, kind) => {
                self.remove(&spot.room, &[(spot.at, *kind)])?;
                return Ok(format!("Remove the {}", kind.name()));
            }
            Subject::Item(_, name) => self.check_unused(subject, Topic::Item, name)?,
            Subject::Enemy(_, name) => self.check_unused(subject, Topic::Enemy, name)?,
            Subject::Symbol(_, letter) => {
                self.unlink_drawn(file, *letter, |_| true);
                self.erase_letter(file, *letter)?;
            }
            Subject::SymbolThing(_, letter, kind) => {
                self.unlink_drawn(file, *letter, |it| it == *kind)
            }
            Subject::Phase(..) | Subject::Objective(..) => {}
            _ => return refuse("That cannot be deleted."),
        }
        self.may_lose_switches = Some(self.dungeon_of(file)?);
        self.remove_entry(subject)?;
        Ok("Delete".into())
    }

    /// Removes a subject's own lines, and the heading of a legend that this leaves empty.
    pub(super) fn remove_entry(&mut self, subject: &Subject) -> Result {
        let Some((file, path)) = self.files.home_of(subject) else { return Ok(()) };
        self.edit(&file, |it| {
            it.set(&path, None)?;
            let is_bare = matches!(subject, Subject::Symbol(..))
                && it.top().get("legend") == Some(&Value::EMPTY);
            if is_bare { it.set(&key_path!["legend"], None) } else { Ok(()) }
        })
    }

    fn check_unused(&self, subject: &Subject, topic: Topic, name: &str) -> Result {
        let own = self.files.home_of(subject).unwrap_or_default();
        for dungeon in self
            .files
            .dungeons()
            .filter(|it| self.files.declared(it, topic, name).as_ref() == Some(subject))
        {
            self.check_readable(dungeon, &[name])?;
            let mut mentions = self.files.mentions(dungeon, topic).into_iter();
            if let Some(user) = mentions
                .find(|it| it.has(name) && !(it.file == own.0 && it.path.starts_with(&own.1)))
            {
                return refuse(format!(
                    "“{name}” is still used in {}, as “{}”.",
                    user.file, user.field.label
                ));
            }
        }
        Ok(())
    }

    /// Notes that the things of some kinds which an entry of a legend places are about to go.
    fn unlink_drawn(&mut self, file: &FilePath, letter: char, goes: impl Fn(Kind) -> bool) {
        let rooms: Vec<_> = self.files.rooms(file).filter_map(|it| self.files.room(it)).collect();
        for room in rooms {
            for thing in room
                .things(&goes)
                .iter()
                .filter(|it| it.letter() == Some(letter) && it.file == *file)
            {
                self.unlink(Spot::new(&room.path, thing.at), thing.kind);
            }
        }
        self.rearrange(file);
    }

    /// Gives the tiles that are drawn with an entry of a legend the plain character of their type.
    fn erase_letter(&mut self, file: &FilePath, letter: char) -> Result {
        let rooms: Vec<_> = self.files.rooms(file).filter_map(|it| self.files.room(it)).collect();
        self.remove_entry(&Subject::Symbol(file.clone(), letter))?;
        for room in rooms {
            if let Some(symbol) =
                room.alphabet.get(letter).filter(|it| it.file.as_ref() == Some(file))
            {
                let inks = room
                    .tiles_with(letter)
                    .into_iter()
                    .map(|at| (at, Ink::Tile(Look::plain(symbol.kind))));
                self.ink_in(&room.path, &inks.collect())?;
            }
        }
        Ok(())
    }
}
