//! The files that maps refer to. Each is read once, and all of them within one budget.
//!
//! Only a map may name a template, and only a map or a template a tileset, so nothing can loop.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use turnkey_platform::storage;
use turnkey_source::{Diagnostic, MAX_TEXT_BYTES, Source, quoted, read_bytes};

use super::classes::Classes;
use super::node::{Document, Node};
use super::object::Draft;
use super::properties::Properties;
use super::tileset::{Tileset, Tilesets};

/// The most bytes in all the files, tiles in all their layers, and objects on them.
const MAX_BYTES: u64 = 64 << 20;
const MAX_TILES: u64 = 1 << 24;
pub(super) const MAX_OBJECTS: usize = 20_000;
/// The most properties in all the tilesets and templates. Classes can make many of a few bytes.
const MAX_SHARED_PROPERTIES: usize = 1_000_000;

#[derive(Default)]
pub(super) struct Library {
    pub(super) classes: Classes,
    bytes: u64,
    tiles: u64,
    objects: usize,
    properties: usize,
    tilesets: BTreeMap<PathBuf, Rc<Tileset>>,
    templates: BTreeMap<PathBuf, Draft>,
}

impl Library {
    pub(super) fn source(&mut self, path: &Path) -> Result<Source, Diagnostic> {
        let name = path.display().to_string();
        let bytes = read_bytes(path, MAX_TEXT_BYTES)?;
        self.bytes += bytes.len() as u64;
        if self.bytes > MAX_BYTES {
            let message = format!("with this, the files pass {} MB in all", MAX_BYTES >> 20);
            return Err(Diagnostic::in_file(name, message));
        }
        Source::decode(name, &bytes)
    }

    /// Counts tiles against the limit. The error completes a sentence about the layer.
    pub(super) fn spend_tiles(&mut self, tiles: u64) -> Result<(), String> {
        self.tiles = self.tiles.saturating_add(tiles);
        (self.tiles <= MAX_TILES)
            .then_some(())
            .ok_or_else(|| format!("passes {MAX_TILES} tiles in all"))
    }

    /// Counts the properties of a tile or a template against the limit.
    pub(super) fn spend_properties(&mut self, properties: &Properties) -> Result<(), String> {
        self.properties += properties.count();
        let fault = || format!("tiles and templates have over {MAX_SHARED_PROPERTIES} properties");
        (self.properties <= MAX_SHARED_PROPERTIES).then_some(()).ok_or_else(fault)
    }

    /// Counts one more object, and returns whether it is within the limit.
    pub(super) fn spend_object(&mut self) -> bool {
        self.objects += 1;
        self.objects <= MAX_OBJECTS
    }

    pub(super) fn tilesets(
        &mut self,
        file: &Document,
        path: &Path,
    ) -> Result<Tilesets, Diagnostic> {
        let mut tilesets = BTreeMap::new();
        for node in file.root.all("tileset") {
            let tileset = match node.get("source") {
                Some(written) if is_built_in(written) => Rc::default(),
                Some(written) => self.tileset(&locate(file, node, path, written)?)?,
                None => Rc::new(Tileset::read(file, node, self)?),
            };
            tilesets.insert(file.required_number(node, "firstgid")?, tileset);
        }
        Ok(Tilesets(tilesets))
    }

    /// What an object takes from its template, if it has one.
    pub(super) fn template(
        &mut self,
        map: &Document,
        object: &Node,
        from: &Path,
    ) -> Result<Draft, Diagnostic> {
        let Some(written) = object.get("template") else { return Ok(Draft::default()) };
        let path = locate(map, object, from, written)?;
        if !self.templates.contains_key(&path) {
            let file = Document::parse(self.source(&path)?, "template")?;
            let tilesets = self.tilesets(&file, &path)?;
            let model = file.root.all("object").next();
            let model =
                model.ok_or_else(|| file.fault(&file.root, "this template has no object"))?;
            let draft = Draft::default().merged_with(&file, model, &tilesets, &self.classes)?;
            self.spend_properties(&draft.own).map_err(|cause| file.fault(model, cause))?;
            self.templates.insert(path.clone(), draft);
        }
        Ok(self.templates[&path].clone())
    }

    fn tileset(&mut self, path: &Path) -> Result<Rc<Tileset>, Diagnostic> {
        if !self.tilesets.contains_key(path) {
            let file = Document::parse(self.source(path)?, "tileset")?;
            let tileset = Tileset::read(&file, &file.root, self)?;
            self.tilesets.insert(path.into(), Rc::new(tileset));
        }
        Ok(self.tilesets[path].clone())
    }
}

/// Whether a tileset is inside Tiled itself, whose tiles have no classes of ours. Some versions
/// write its name as if it were a path from the map's folder to the root.
fn is_built_in(written: &str) -> bool {
    written.trim_start_matches("../").starts_with(":/") || written.starts_with("qrc:")
}

/// The file that another calls `written`, with either slash and in any letter case.
pub(super) fn find(from: &Path, written: &str) -> Option<PathBuf> {
    let path = from.parent()?.join(written.replace('\\', "/"));
    let loosely = || {
        let (name, folder) = (path.file_name()?, Path::new(".").join(path.parent()?));
        let mut names = storage().list(&folder).ok()?.into_iter();
        names.find(|found| found.eq_ignore_ascii_case(name)).map(|name| path.with_file_name(name))
    };
    if storage().exists(&path) { Some(path) } else { loosely() }
}

fn locate(file: &Document, node: &Node, from: &Path, written: &str) -> Result<PathBuf, Diagnostic> {
    find(from, written).ok_or_else(|| {
        let hint = "put it back, or embed tilesets and detach templates when Tiled exports the map";
        file.fault(node, format!("there is no file {}", quoted(written))).with_hint(hint)
    })
}
