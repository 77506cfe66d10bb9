//! All the files of a dungeon or a world at one moment.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use turnkey_source::{folded, has_extension, parent};

use crate::file::{Cells, File};
use crate::links::Links;
use crate::names::{FilePath, is_same, resolve, stem};
use crate::room::Room;
use crate::tileset::Tileset;
use crate::{Refusal, Value};

pub(crate) const WORLD_FILE: &str = "world.toml";
pub(crate) const DUNGEON_FILE: &str = "dungeon.toml";

/// The files of a project, and all that can be read from them. A copy shares their contents.
#[derive(Clone, Debug)]
pub struct Files {
    /// The file that was opened.
    opened: FilePath,
    /// That file, or the world that lists it.
    entry: FilePath,
    all: Arc<BTreeMap<FilePath, Arc<File>>>,
    /// Rooms that strokes have changed since. Keeping them apart lets copies go on sharing the rest.
    painted: BTreeMap<FilePath, Arc<File>>,
    dungeons: Vec<Dungeon>,
}

/// Where one dungeon's files are, and what has been worked out from them.
#[derive(Clone, Debug)]
struct Dungeon {
    file: FilePath,
    /// The folder of its rooms, with a `/` at the end.
    rooms: String,
    listing: Option<FilePath>,
    tileset: OnceLock<Arc<Tileset>>,
    links: OnceLock<Arc<Links>>,
    /// Earlier links that most of these can be taken from, with the rooms that have changed since.
    earlier: Option<(Arc<Links>, BTreeSet<FilePath>)>,
}

/// The dungeon file that a world's list means by an entry.
pub(crate) fn listed_dungeon(world: &str, entry: &str) -> String {
    match has_extension(entry, "toml") {
        true => resolve(world, entry),
        false => resolve(world, &format!("{entry}/{DUNGEON_FILE}")),
    }
}

pub(crate) fn is_room_file(name: &str) -> bool {
    has_extension(name, "toml") && !name.starts_with('.') && !name.contains('/')
}

impl Files {
    pub(crate) fn new(opened: FilePath, all: BTreeMap<FilePath, Arc<File>>) -> Self {
        let (all, painted, dungeons) = (Arc::new(all), BTreeMap::new(), Vec::new());
        let mut files = Self { entry: opened.clone(), opened, all, painted, dungeons };
        files.survey();
        files
    }

    /// Finds the dungeons again, and forgets what was worked out for them.
    fn survey(&mut self) {
        let listed = |world: &FilePath| -> Vec<FilePath> {
            let entries = self.top(world).map_or(&[][..], |top| top.all("dungeons"));
            let paths =
                entries.iter().filter_map(Value::as_str).map(|it| listed_dungeon(world, it));
            paths.filter_map(|path| self.find(&path)).collect()
        };
        let world = self.find(WORLD_FILE).filter(|world| listed(world).contains(&self.opened));
        let entry = world.unwrap_or_else(|| self.opened.clone());
        let is_world = is_same(&entry, WORLD_FILE) || !listed(&entry).is_empty();
        let paths = if is_world { listed(&entry) } else { vec![entry.clone()] };
        let mut dungeons: Vec<Dungeon> = Vec::new();
        for file in paths {
            if dungeons.iter().all(|known| known.file != file) {
                dungeons.push(self.locate(file));
            }
        }
        (self.entry, self.dungeons) = (entry, dungeons);
    }

    fn locate(&self, file: FilePath) -> Dungeon {
        let usual = resolve(&file, "rooms");
        let spelt =
            self.all.keys().map(|path| parent(path)).find(|it| it.eq_ignore_ascii_case(&usual));
        let listing =
            self.top(&file).and_then(|top| self.find(&resolve(&file, top.text("tiles")?)));
        let rooms = format!("{}/", spelt.unwrap_or(&usual));
        Dungeon {
            file,
            rooms,
            listing,
            tileset: OnceLock::new(),
            links: OnceLock::new(),
            earlier: None,
        }
    }

    /// The file that has this path, in any letter case.
    pub(crate) fn find(&self, path: &str) -> Option<FilePath> {
        let exact = self.all.get_key_value(path).map(|entry| entry.0);
        let loosely = || {
            let wanted = folded(path);
            self.all.keys().find(|other| folded(other) == wanted)
        };
        exact.or_else(loosely).cloned()
    }

    /// Replaces, adds or removes a file, and returns what was there.
    pub(crate) fn put(&mut self, path: &FilePath, file: Option<Arc<File>>) -> Option<Arc<File>> {
        let stays = file.is_some() && self.all.contains_key(path);
        let old = match file {
            Some(file) => Arc::make_mut(&mut self.all).insert(path.clone(), file),
            None => Arc::make_mut(&mut self.all).remove(path),
        };
        let old = self.painted.remove(path).or(old);
        match self.dungeons.iter_mut().find(|dungeon| path.starts_with(&dungeon.rooms)) {
            Some(dungeon) => {
                let latest = dungeon.links.take().map(|links| (links, BTreeSet::new()));
                let is_edited_room = stays && is_room_file(&path[dungeon.rooms.len()..]);
                dungeon.earlier = latest.or(dungeon.earlier.take()).filter(|_| is_edited_room);
                dungeon.earlier.iter_mut().for_each(|(_, rooms)| _ = rooms.insert(path.clone()));
            }
            None => self.survey(),
        }
        old
    }

    /// Paints cells that nothing refers to, and leaves in their place those that were there.
    pub(crate) fn swap_cells(&mut self, room: &FilePath, cells: &mut Cells) {
        if let Some(file) = self.all.get(room) {
            Arc::make_mut(self.painted.entry(room.clone()).or_insert_with(|| file.clone()))
                .swap_cells(cells);
        }
    }

    /// The rooms whose text has been replaced since an earlier copy, unless anything else has changed.
    pub(crate) fn rooms_edited_since(&self, before: &Self) -> Option<BTreeSet<FilePath>> {
        let pairs =
            (self.all.len() == before.all.len()).then(|| self.all.iter().zip(&*before.all))?;
        let is_room = |path: &str| self.home(path).is_some_and(|it| path.starts_with(&it.rooms));
        pairs
            .filter(|(new, old)| new.0 != old.0 || !Arc::ptr_eq(new.1, old.1))
            .map(|(new, old)| (new.0 == old.0 && is_room(new.0)).then(|| new.0.clone()))
            .collect()
    }

    pub(crate) fn file(&self, path: &str) -> Option<&Arc<File>> {
        self.painted.get(path).or_else(|| self.all.get(path))
    }

    /// The world file, or else the dungeon file.
    pub fn entry(&self) -> &FilePath {
        &self.entry
    }

    /// The world file, if there is one.
    pub fn world(&self) -> Option<&FilePath> {
        self.dungeons().all(|dungeon| *dungeon != self.entry).then_some(&self.entry)
    }

    /// The dungeons, in the order of play.
    pub fn dungeons(&self) -> impl DoubleEndedIterator<Item = &FilePath> + ExactSizeIterator {
        self.dungeons.iter().map(|dungeon| &dungeon.file)
    }

    /// The dungeon that was asked for, or else the first.
    pub fn opened_dungeon(&self) -> Option<&FilePath> {
        self.dungeons().find(|it| **it == self.opened).or(self.dungeons().next())
    }

    /// The dungeon that a dungeon file, a room or a listing belongs to.
    pub fn dungeon_of(&self, path: &str) -> Option<&FilePath> {
        self.home(path).map(|dungeon| &dungeon.file)
    }

    fn home(&self, path: &str) -> Option<&Dungeon> {
        let holds = |it: &&Dungeon| {
            path.strip_prefix(&it.rooms).is_some_and(is_room_file)
                || it.listing.as_deref() == Some(path)
        };
        self.dungeons
            .iter()
            .find(|it| *it.file == *path)
            .or_else(|| self.dungeons.iter().find(holds))
    }

    /// A dungeon's rooms by name, even those that cannot be read.
    pub fn rooms(&self, dungeon: &str) -> impl Iterator<Item = &FilePath> + use<'_> {
        self.home(dungeon).into_iter().flat_map(|Dungeon { rooms, .. }| {
            let from_here = self.all.range(FilePath::from(rooms.as_str())..).map(|entry| entry.0);
            let inside = from_here.take_while(move |path| path.starts_with(rooms));
            inside.filter(|path| is_room_file(&path[rooms.len()..]))
        })
    }

    /// The path that a room of this name would have.
    pub(crate) fn room_path(&self, dungeon: &str, name: &str) -> FilePath {
        format!("{}{name}.toml", self.home(dungeon).map_or("", |it| &it.rooms)).into()
    }

    /// The room that a dungeon's files mean by a name.
    pub fn room_named(&self, dungeon: &str, name: &str) -> Option<&FilePath> {
        let exact = self.all.get_key_value(&self.room_path(dungeon, name)).map(|entry| entry.0);
        exact.or_else(|| self.rooms(dungeon).find(|room| is_same(stem(room), name)))
    }

    /// The first room of a name in any dungeon. `DUNGEON/ROOM` picks among those of a world.
    pub fn find_room(&self, name: &str) -> Option<&FilePath> {
        let (folder, name) = name.rsplit_once('/').map_or((None, name), |it| (Some(it.0), it.1));
        let dungeons = self.opened_dungeon().into_iter().chain(self.dungeons());
        let mut dungeons = dungeons.filter(|it| folder.is_none_or(|folder| parent(it) == folder));
        dungeons.find_map(|dungeon| self.room_named(dungeon, name))
    }

    /// A room, unless its file or its dungeon's cannot be read.
    pub fn room(&self, path: &str) -> Option<Room> {
        let (path, file) = self.all.get_key_value(path)?;
        Room::new(
            path.clone(),
            self.painted.get(path).unwrap_or(file).clone(),
            self.tileset(path)?.clone(),
        )
    }

    pub(crate) fn need_room(&self, path: &str) -> Result<Room, Refusal> {
        self.room(path).ok_or_else(|| {
            let dungeon = self.dungeon_of(path).filter(|dungeon| self.top(dungeon).is_none());
            self.locked(dungeon.map_or(path, |dungeon| dungeon))
        })
    }

    /// Why a file cannot be changed.
    pub(crate) fn locked(&self, path: &str) -> Refusal {
        Refusal(match self.all.contains_key(path) {
            true => format!("{path} cannot be read. Mend it in a text editor first."),
            false => format!("There is no {path}."),
        })
    }

    /// The designs and the legend of the dungeon that a file belongs to, if its own can be read.
    pub fn tileset(&self, path: &str) -> Option<&Arc<Tileset>> {
        let dungeon = self.home(path)?;
        let top = self.top(&dungeon.file)?;
        let listing = dungeon.listing.as_ref().and_then(|path| Some((path, self.bytes(path)?)));
        Some(dungeon.tileset.get_or_init(|| Arc::new(Tileset::read(&dungeon.file, top, listing))))
    }

    /// Where the doors of the dungeon that a file belongs to lead, and where the hero starts.
    pub fn links(&self, path: &str) -> Arc<Links> {
        let read = |it: &Dungeon| match &it.earlier {
            Some((links, changed)) => links.updated(self, &it.file, changed),
            None => Links::read(self, &it.file),
        };
        let of = |it: &Dungeon| it.links.get_or_init(|| Arc::new(read(it))).clone();
        self.home(path).map(of).unwrap_or_default()
    }

    /// The keys of a file, unless it cannot be read. A room's drawing may be out of date here.
    pub fn top(&self, path: &str) -> Option<&Value> {
        Some(self.file(path)?.unpainted()?.top())
    }

    /// A file's contents.
    pub fn bytes(&self, path: &str) -> Option<&Arc<[u8]>> {
        self.file(path).map(|file| file.bytes())
    }

    /// Every file's path.
    pub fn paths(&self) -> impl Iterator<Item = &FilePath> {
        self.all.keys()
    }
}
