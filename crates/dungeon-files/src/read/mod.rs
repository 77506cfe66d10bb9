//! From files to a [`World`], with every fault found on the way.
//!
//! Readers carry on after an error with whatever they could parse, and do not report errors that
//! merely follow from an earlier one. Their result is used only if there was no error at all.

mod designs;
mod draft;
mod dungeon_file;
mod enemies;
mod fields;
mod format;
mod items;
mod layout;
mod legend;
mod listing;
mod objectives;
mod place;
mod room_file;
mod room_list;
mod row;
mod scope;
mod sounds;
mod source_map;
mod switches;
mod things;
mod ways;

use std::sync::Arc;

use turnkey_audio::Sounds;
use turnkey_dungeon::{Dungeon, World};

pub use designs::pick;
pub use row::{cells_of, letter};
pub(super) use source_map::SourceMap;

use super::Art;
use super::dungeon_path::{DUNGEON_FILE, DungeonPath, Files, Root, WORLD_FILE};
use turnkey_model::ModelLoader;
use turnkey_platform::Meter;
use turnkey_source::has_extension;
use turnkey_source::{Diagnostic, Folder, Report, Severity, Source, Table, parent, read_toml};

/// The most dungeons in a world.
const MAX_DUNGEONS: usize = 100;
/// The most tiles in all the rooms of a world.
const MAX_TILES: usize = 1 << 24;
/// The most props and other things that their sketches may hold.
const MAX_PROPS: usize = 1_000_000;

/// The result of reading a dungeon or a world.
#[derive(Debug, Default)]
pub(super) struct Loaded {
    /// The rules, if there was no error.
    pub(super) world: Option<Arc<World>>,
    /// Whether it began at a world file.
    pub(super) is_world: bool,
    /// The faults that belong to no one dungeon.
    pub(super) faults: Vec<Diagnostic>,
    pub(super) dungeons: Vec<LoadedDungeon>,
    pub(super) files: Files,
    /// The folders in which a change could matter, from the root.
    pub(super) folders: Vec<String>,
}

/// One dungeon's name, diagnostics, models, sounds and source map.
#[derive(Debug)]
pub(super) struct LoadedDungeon {
    pub(super) name: String,
    pub(super) faults: Vec<Diagnostic>,
    pub(super) art: Art,
    pub(super) sounds: Sounds,
    pub(super) source_map: SourceMap,
}

/// What the dungeons of one world share while they are read.
struct Reader<'a> {
    dungeon_path: &'a DungeonPath,
    folder: &'a Folder,
    /// Counts the rooms.
    meter: &'a Meter,
    models: ModelLoader,
    left: Budget,
    /// The dungeons that have been read. One has no rules if its file could not be parsed.
    dungeons: Vec<(Option<Dungeon>, LoadedDungeon)>,
}

/// How many more tiles and props the rooms may hold.
struct Budget {
    tiles: usize,
    props: usize,
}

impl Loaded {
    pub(super) fn read(dungeon_path: &DungeonPath, meter: &Meter) -> Self {
        let folder = match dungeon_path.folder() {
            Ok(folder) => folder,
            Err(fault) => return Self { faults: vec![fault], ..Self::default() },
        };
        let models = match dungeon_path.root {
            Root::Saved(_) => ModelLoader::lenient(),
            _ => ModelLoader::default(),
        };
        let dungeons = Vec::new();
        let left = Budget { tiles: MAX_TILES, props: MAX_PROPS };
        let mut reader = Reader { dungeon_path, folder: &folder, meter, models, left, dungeons };
        let report = Report::default();
        let world_name = reader.entry(&dungeon_path.entry, &report);
        let (rules, dungeons): (Vec<_>, _) = reader.dungeons.into_iter().unzip();
        let mut loaded = Self {
            world: None,
            is_world: world_name.is_some(),
            faults: report.into_diagnostics(),
            dungeons,
            files: folder.files_read(),
            folders: folder.folders_seen(),
        };
        if loaded.diagnostics().all(|fault| fault.severity == Severity::Warning) {
            let name = world_name.or_else(|| Some(loaded.dungeons.first()?.name.clone()));
            let rules = rules.into_iter().collect::<Option<_>>();
            loaded.world =
                name.zip(rules).and_then(|(name, all)| World::new(&name, all)).map(Arc::new);
        }
        loaded
    }

    /// Every error and warning.
    pub(super) fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.faults.iter().chain(self.dungeons.iter().flat_map(|dungeon| &dungeon.faults))
    }
}

impl Reader<'_> {
    /// Reads the file that was asked for and all that it leads to. Returns its name if it is a world.
    fn entry(&mut self, path: &str, report: &Report) -> Option<String> {
        let source = self.folder.text(path, report)?;
        let has = |key| {
            read_toml(&source, &Report::default(), |top| top.get(key).is_some()) == Some(true)
        };
        if has("dungeons") || source.name().eq_ignore_ascii_case(WORLD_FILE) {
            let name = read_toml(&source, report, |top| self.world(path, top));
            return Some(name.unwrap_or_default());
        }
        let kinds =
            [("room", &["sketch", "map"][..]), ("model", &["shapes", "model", "box", "vertices"])];
        let other =
            kinds.into_iter().find(|(_, keys)| !has("start") && keys.iter().any(|key| has(key)));
        if let Some((kind, _)) = other {
            let fault =
                Diagnostic::in_file(source.name(), format!("this is a {kind}, not a dungeon"));
            report.push(fault.with_hint("name the folder that holds dungeon.toml"));
        } else {
            self.dungeon(path, source);
        }
        None
    }

    fn world(&mut self, path: &str, top: &Table<'_>) -> String {
        if format::Format::read(top, true, false).is_none() {
            return String::new();
        }
        let name = self.name(path, top).unwrap_or_else(|| "World".into());
        let Some(list) = top.require("dungeons", "dungeons = [\"crypt\", \"caves\"]") else {
            return name;
        };
        let entries = list.one_or_many();
        if !(1..=MAX_DUNGEONS).contains(&entries.len()) {
            let message = format!("a world has 1 to {MAX_DUNGEONS} dungeons");
            list.location().error(message, "list their folders, as in [\"crypt\", \"caves\"]");
            return name;
        }
        for entry in entries {
            let Some(written) = entry.str() else { continue };
            let Some(found) = self.folder.locate(path, written, entry.location()) else { continue };
            let is_file = has_extension(&found, "toml");
            let file = if is_file { found } else { format!("./{found}/{DUNGEON_FILE}") };
            let file = file.trim_start_matches("./").trim_start_matches('/');
            if let Some((path, source)) = self.folder.follow_text("", file, entry.location()) {
                self.dungeon(&path, source);
            }
        }
        name
    }

    /// The name that a dungeon file or a world file gives, or else its folder's.
    fn name(&self, path: &str, top: &Table<'_>) -> Option<String> {
        fields::text(top, "name").or_else(|| self.dungeon_path.title_for(path))
    }

    fn dungeon(&mut self, path: &str, source: Source) {
        let (mut rules, loaded) = dungeon_file::read(self, path, source);
        if let Some(rules) = &mut rules {
            let taken =
                |id: &str| self.dungeons.iter().flat_map(|one| &one.0).any(|one| one.id == id);
            rules.id = parent(path).into();
            if taken(&rules.id) {
                rules.id += &format!("#{}", self.dungeons.len() + 1);
            }
        }
        self.dungeons.push((rules, loaded));
    }
}
