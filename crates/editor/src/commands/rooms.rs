//! Adding, renaming, copying and deleting rooms, and adding dungeons.

use turnkey_source::parent;

use super::draft::Draft;
use crate::files::{DUNGEON_FILE, WORLD_FILE};
use crate::names::{FilePath, fault_in_file_name, fresh, resolve, stem, written};
use crate::refusal::{Result, refuse};
use crate::room::{Ink, Kind, START};
use crate::text::{Step, key_path};
use crate::{Files, Subject, Topic, Value, stock};

impl Files {
    /// The path for a new room of a dungeon.
    pub fn new_room(&self, dungeon: &str) -> FilePath {
        let number = self.rooms(dungeon).count() + 1;
        let names = (number..usize::MAX).map(|number| format!("room_{number}"));
        let free = names.into_iter().find(|name| self.room_named(dungeon, name).is_none());
        self.room_path(dungeon, &free.unwrap_or_default())
    }

    /// The path for a new dungeon of the world.
    pub fn new_dungeon(&self, name: &str) -> FilePath {
        let path = |name: &str| resolve(self.entry(), &format!("{name}/{DUNGEON_FILE}"));
        path(&fresh(name, |name| name == "rooms" || self.find(&path(name)).is_some())).into()
    }
}

impl Draft {
    pub(super) fn add_room(&mut self, path: &FilePath) -> Result {
        fault_in_file_name(stem(path)).map_or(Ok(()), refuse)?;
        self.check_free(&self.dungeon_of(path)?, Topic::Room, stem(path), "")?;
        self.create(path, &stock::new_room('.'));
        // A small dungeon may lack the designs for its walls.
        let room = self.room(path)?;
        let mut kinds: Vec<_> = room.rect().points().filter_map(|at| room.kind(at)).collect();
        kinds.dedup();
        let missing = kinds.into_iter().filter(|kind| room.tileset.numbers(*kind).is_empty());
        missing.into_iter().try_for_each(|kind| self.provide(path, &Ink::plain(kind)))
    }

    pub(super) fn rename_room(&mut self, path: &FilePath, new: &str) -> Result<String> {
        let (dungeon, old) = (self.dungeon_of(path)?, stem(path));
        fault_in_file_name(new).map_or(Ok(()), refuse)?;
        self.check_free(&dungeon, Topic::Room, new, old)?;
        self.rename_mentions(&dungeon, Topic::Room, old, new)?;
        let renamed = self.files.room_path(&dungeon, new);
        let file = self.files.put(path, None).ok_or_else(|| self.files.locked(path))?;
        self.files.put(&renamed, Some(file));
        self.subject = Some(Subject::Room(renamed));
        Ok(format!("Rename {old}"))
    }

    pub(super) fn duplicate(&mut self, path: &FilePath) -> Result<String> {
        let (room, dungeon) = (self.room(path)?, self.dungeon_of(path)?);
        let name = fresh(room.name(), |name| self.files.room_named(&dungeon, name).is_some());
        let copy = self.files.room_path(&dungeon, &name);
        self.write(&copy, self.files.bytes(path).ok_or_else(|| self.files.locked(path))?.clone());
        // Its ways within itself stay, and the others are left for the author to link.
        let links = self.files.links(path);
        let outward = links
            .ways_in(path)
            .iter()
            .filter(|way| way.room.as_ref() != Some(path) || way.thing.file != *path);
        let outward: Vec<_> = outward.map(|way| (way.from.at, way.thing.kind)).collect();
        let mut tiles: Vec<_> = outward.iter().map(|way| way.0).collect();
        tiles.dedup();
        self.detach(&copy, &tiles, |thing| !outward.contains(&(thing.at, thing.kind)))?;
        for mention in self.files.mentions(&dungeon, Topic::Room) {
            if mention.file == copy && mention.has(room.name()) {
                self.edit(&copy, |it| {
                    it.set(&mention.path, Some(mention.renamed(room.name(), &name)))
                })?;
            }
        }
        self.subject = Some(Subject::Room(copy));
        Ok(format!("Duplicate {}", room.name()))
    }

    pub(super) fn delete_room(&mut self, path: &FilePath) -> Result<String> {
        let (dungeon, name) = (self.dungeon_of(path)?, stem(path));
        self.room(path)?;
        self.check_readable(&dungeon, &[name])?;
        let mentions = self.files.mentions(&dungeon, Topic::Room);
        if mentions.iter().any(|it| it.field.key == "start" && it.has(name)) {
            return refuse("The hero starts in this room. Put the start in another first.");
        }
        for way in &self.files.links(path).ways {
            if way.room.as_ref() == Some(path) && way.from.room != *path {
                self.remove(&way.from.room, &[(way.from.at, way.thing.kind)])?;
            }
        }
        self.files.put(path, None);
        // What is left are objectives, and entries of legends that no tile has.
        for mention in
            self.files.mentions(&dungeon, Topic::Room).iter().rev().filter(|it| it.has(name))
        {
            let is_own = |step: &Step| Kind::all().any(|kind| *step == kind.name().into());
            let whole = &mention.path
                [..mention.path.len() - usize::from(!mention.path.last().is_some_and(is_own))];
            self.edit(&mention.file, |it| it.set(whole, None))?;
        }
        self.rearrange(&dungeon);
        self.may_lose_switches = Some(dungeon);
        Ok(format!("Delete {name}"))
    }

    /// Adds a dungeon to the end of the world. A lone dungeon becomes the first of a new world.
    pub(super) fn add_dungeon(&mut self, path: &FilePath) -> Result {
        let name = parent(path).rsplit('/').next().unwrap_or_default();
        fault_in_file_name(name).map_or(Ok(()), refuse)?;
        let entry = self.files.entry().clone();
        if self.files.find(path).is_some() {
            return refuse(format!("There is a dungeon in {name} already."));
        } else if self.files.world().is_none() && self.files.find(WORLD_FILE).is_some() {
            return refuse(
                "This dungeon is inside a world that does not list it. Open the world to add one.",
            );
        }
        let floor = self.files.tileset(self.files.dungeons().next_back().unwrap_or(&entry));
        let floor =
            floor.map(|it| it.usual_model(turnkey_dungeon::TileType::Floor)).unwrap_or_default();
        let theme = crate::tileset::theme_of(&floor).unwrap_or_default();
        self.create(path, &stock::new_dungeon(&turnkey_dungeon_files::title(name), theme));
        self.create(&resolve(path, "rooms/hall.toml").into(), &stock::new_room(START));
        let world = self.files.world().cloned().unwrap_or_else(|| WORLD_FILE.into());
        if world != entry {
            self.create(&world, &format!("format = 2\ndungeons = [{}]\n", Value::from(&*entry)));
        }
        self.edit(&world, |it| {
            let mut listed = it.top().all("dungeons").to_vec();
            listed.push(Value::Text(written(&world, parent(path))));
            it.set(&key_path!["dungeons"], Some(Value::List(listed)))
        })
    }
}
