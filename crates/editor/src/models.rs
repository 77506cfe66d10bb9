//! The models that a room's tiles and things are drawn with.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use turnkey_dungeon_files::stock_props;
use turnkey_model::{Model, ModelLoader};
use turnkey_platform::storage;
use turnkey_source::{Diagnostic, Folder, Location, Report, Source};

use crate::names::{FilePath, STOCK, resolve};
use crate::room::{Kind, Thing};
use crate::{Files, Project, Topic, Value, disk, stock};

/// The first of these keys that an item with no model has tells which of `[props]` it looks like.
const ITEM_LOOKS: [(&str, &str); 8] = [
    ("heal", "potion"),
    ("shot", "bow"),
    ("blast", "bomb"),
    ("strength", "weapon"),
    ("armour", "armour"),
    ("light", "lantern"),
    ("life", "heart"),
    ("plural", "coin"),
];

/// The models that have been asked for, by their paths from the root or their stock names.
#[derive(Debug, Default)]
pub struct Models {
    loaded: BTreeMap<String, Option<Arc<Model>>>,
    /// What each one that is not stock was made from, if it could be made.
    origins: BTreeMap<String, Origin>,
    /// The project's count of changes to its art when they were loaded.
    revision: u64,
}

/// The files that a model was read from, and the names in the folders where others were looked for.
#[derive(Debug)]
struct Origin {
    files: BTreeMap<String, Arc<[u8]>>,
    folders: Vec<(String, BTreeSet<String>)>,
}

fn names_in(project: &Project, folder: &str) -> BTreeSet<String> {
    storage().names_in(&project.root().join(folder)).filter(|it| !it.starts_with('.')).collect()
}

impl Origin {
    fn of(project: &Project, folder: &Folder) -> Self {
        let listed = |path: String| (path.clone(), names_in(project, &path));
        let folders = folder.folders_seen().into_iter().map(listed).collect();
        Self { files: folder.files_read(), folders }
    }

    fn is_current(&self, project: &Project) -> bool {
        let now = |path: &str| match project.files().bytes(path) {
            None if project.stored(path).is_none() => disk::read(project.root(), path).ok()?,
            known => known.cloned(),
        };
        self.folders.iter().all(|(path, names)| names_in(project, path) == *names)
            && self.files.iter().all(|(path, bytes)| now(path).as_ref() == Some(bytes))
    }
}

pub(crate) fn load(folder: &Folder, name: &str) -> (Option<Arc<Model>>, Vec<Diagnostic>) {
    let (source, report) = (Source::new(name, ""), Report::default());
    let mut loader = ModelLoader::default();
    loader.set_finds_animations(true);
    let model = loader.load(folder, "", name, Location::new(&source, 0..0, &report));
    (model, report.into_diagnostics())
}

impl Models {
    /// A model, unless its file has errors. The checker reports those.
    pub fn get(&mut self, project: &Project, name: &str) -> Option<Arc<Model>> {
        if std::mem::replace(&mut self.revision, project.art_revision) != project.art_revision {
            self.origins.retain(|_, origin| origin.is_current(project));
            self.loaded
                .retain(|name, _| name.starts_with(STOCK) || self.origins.contains_key(name));
        }
        if !self.loaded.contains_key(name) {
            let from_file = || {
                let folder = Folder::disk(project.root()).ok()?;
                let folder = folder.with_changes(project.snapshot().changes());
                let model = load(&folder, name).0?;
                self.origins.insert(name.into(), Origin::of(project, &folder));
                Some(model)
            };
            let model = name.strip_prefix(STOCK).map_or_else(from_file, turnkey_model::stock);
            self.loaded.insert(name.into(), model);
        }
        self.loaded[name].clone()
    }
}

impl Files {
    /// The model of a key of `[props]`, such as `hero`.
    pub fn prop_model(&self, dungeon: &str, key: &str) -> String {
        let own = self.top(dungeon).and_then(|top| top.get("props")?.text(key));
        let usual = stock_props().find(|prop| prop.0 == key).map_or(key, |prop| prop.1);
        own.map_or_else(|| format!("{STOCK}{usual}"), |own| resolve(dungeon, own))
    }

    /// The model of an item or a kind of enemy, even a ready-made one that the dungeon lacks as yet.
    pub fn model_of(&self, dungeon: &FilePath, topic: Topic, name: &str) -> String {
        let declared = self.declared(dungeon, topic, name);
        let file = declared.as_ref().map_or(dungeon, |subject| subject.file());
        let keys = declared
            .as_ref()
            .and_then(|it| self.keys(it))
            .unwrap_or_else(|| stock::item_keys(name));
        let has =
            |key| keys.get(key).is_some_and(|it| ![0.into(), Value::Flag(false)].contains(it));
        match keys.text("model") {
            Some(model) => resolve(file, model),
            None if topic == Topic::Enemy => format!("{STOCK}{name}"),
            None => self.prop_model(
                file,
                ITEM_LOOKS.iter().find(|look| has(look.0)).map_or("key", |look| look.1),
            ),
        }
    }

    /// The model of a thing, unless its tile shows it.
    pub fn thing_model(&self, dungeon: &FilePath, thing: &Thing) -> Option<String> {
        let key = match thing.kind {
            Kind::Door | Kind::Stairs => return None,
            Kind::Enemy => {
                return Some(self.model_of(dungeon, Topic::Enemy, thing.keys.text("kind")?));
            }
            Kind::Item if thing.keys.get("price").is_none() => {
                return Some(self.model_of(
                    dungeon,
                    Topic::Item,
                    thing.keys.get("contents")?.counted().first()?.0,
                ));
            }
            Kind::Item => "stand",
            Kind::Plate if thing.keys.is_on("held") => "held_plate",
            kind => kind.name(),
        };
        Some(thing.model().unwrap_or_else(|| self.prop_model(dungeon, key)))
    }
}

#[cfg(test)]
mod tests {
    use super::ITEM_LOOKS;

    #[test]
    fn items_look_as_the_reader_has_them_look() {
        let source = include_str!("../../dungeon-files/src/read/items.rs");
        let body = source.split("fn usual_look").nth(1).unwrap().split("];").next().unwrap();
        let looks = body.split("(item.").skip(1).map(|line| {
            (line.split([' ', '.', ',']).next().unwrap(), line.split('"').nth(1).unwrap())
        });
        assert_eq!(Vec::from_iter(looks), ITEM_LOOKS);
    }
}
