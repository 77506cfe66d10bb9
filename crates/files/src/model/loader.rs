//! Following a reference to a model: a stock design, a tile file or a file to import.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::budget::{Budget, MAX_REACH};
use super::import::{Format, Import, MAX_FILE_BYTES};
use super::stock::PREFIX;
use super::texture::Textures;
use super::tile::{self, Palette};
use super::{Model, stock, stock_names, stock_text};
use crate::source::{Folder, Place, Source, Table, did_you_mean, quoted, read_toml};

/// The largest tile file.
const MAX_TEXT_BYTES: u64 = 4 << 20;
/// The most tile files that may lie one inside another.
const MAX_DEPTH: usize = 8;
/// An enemy's attributes. They are for the dungeon to read, and no fault in any tile file.
const ENEMY_KEYS: [&str; 8] =
    ["name", "life", "strength", "armour", "behaviour", "range", "sight", "slow"];
/// Other 3D formats, to be refused by name and not as bad TOML.
const FOREIGN: [&str; 9] = ["3ds", "blend", "dae", "fbx", "ply", "stl", "usd", "usdz", "vox"];

/// Loads the models of one [`Folder`], each file once, within limits that they all share.
#[derive(Debug, Default)]
pub struct ModelLoader {
    loaded: BTreeMap<String, Option<Arc<Model>>>,
    /// The tile files being read, outermost first.
    open: Vec<String>,
    pub(super) budget: Budget,
    pub(super) textures: Textures,
}

/// What a reference leads to.
struct Target {
    /// `stock:NAME`, or the path from the folder's root.
    path: String,
    /// `None` for a tile file.
    format: Option<Format>,
}

impl ModelLoader {
    /// The model that the file `from` calls `written`: `stock:NAME`, or the path of a tile, glTF,
    /// GLB or OBJ file. `place` is where that is written, and faults go to its report.
    pub fn load(
        &mut self,
        folder: &Folder,
        from: &str,
        written: &str,
        place: Place<'_>,
    ) -> Option<Arc<Model>> {
        self.load_with(folder, from, written, place, |_| ())
    }

    /// As [`Self::load`], and lets `read` take keys of its own from the top of a tile file.
    pub fn load_with(
        &mut self,
        folder: &Folder,
        from: &str,
        written: &str,
        place: Place<'_>,
        read: impl FnOnce(&Table<'_>),
    ) -> Option<Arc<Model>> {
        let target = Target::find(folder, from, written, place)?;
        let mut read = Some(read);
        let model = match target.path.strip_prefix(PREFIX).and_then(stock) {
            Some(model) => Some(model),
            None => self.finished(folder, &target, place, &mut |top| {
                read.take().into_iter().for_each(|read| read(top));
            }),
        };
        // A model that was ready has not had its file opened.
        if let (Some(read), None, Some(_)) = (read, target.format, &model) {
            let source = target.source(folder, place)?;
            self.spend(source.text().len() / 256, place)?;
            read_toml(&source, place.report(), |top| {
                top.ignore_rest();
                read(top);
            });
        }
        model
    }

    /// The model as the game will draw it. One that is only included may still be in millimetres.
    fn finished(
        &mut self,
        folder: &Folder,
        target: &Target,
        place: Place<'_>,
        read: &mut dyn FnMut(&Table<'_>),
    ) -> Option<Arc<Model>> {
        let model = self.build(folder, target, &Palette::default(), place, read)?;
        self.spend(model.triangles() / 64, place)?;
        within_reach(&model, place).then_some(model)
    }

    /// The model that one tile file includes in itself, with some of its colours replaced.
    pub(super) fn include(
        &mut self,
        folder: &Folder,
        from: &str,
        written: &str,
        colours: &Palette,
        place: Place<'_>,
    ) -> Option<Arc<Model>> {
        let target = Target::find(folder, from, written, place)?;
        self.build(folder, &target, colours, place, &mut |_| ())
    }

    /// Builds a stock design from its text, without looking for it among those already built.
    pub(super) fn build_stock(
        &mut self,
        folder: &Folder,
        name: &str,
        place: Place<'_>,
    ) -> Option<Arc<Model>> {
        self.include(folder, "", &format!("{PREFIX}{name}"), &Palette::default(), place)
    }

    /// Counts work against the budget. Only the first overdraft is reported.
    pub(super) fn spend(&mut self, work: usize, place: Place<'_>) -> Option<()> {
        let reported = self.budget.is_spent() && place.report().error_count() > 0;
        let Err(message) = self.budget.spend(work) else { return Some(()) };
        if !reported {
            place.error(message, "use fewer or simpler shapes");
        }
        None
    }

    fn build(
        &mut self,
        folder: &Folder,
        target: &Target,
        colours: &Palette,
        place: Place<'_>,
        read: &mut dyn FnMut(&Table<'_>),
    ) -> Option<Arc<Model>> {
        let is_recoloured = target.format.is_none() && !colours.is_empty();
        if let Some(model) = self.loaded.get(&target.path).filter(|_| !is_recoloured) {
            return model.clone();
        }
        let model = match target.format {
            Some(format) => self.import(folder, target, format, place),
            None => self.tile_file(folder, target, colours, place, read),
        };
        let model = model.map(Arc::new);
        if !is_recoloured {
            self.loaded.insert(target.path.clone(), model.clone());
        }
        model
    }

    fn tile_file(
        &mut self,
        folder: &Folder,
        target: &Target,
        colours: &Palette,
        place: Place<'_>,
        read: &mut dyn FnMut(&Table<'_>),
    ) -> Option<Model> {
        if self.open.contains(&target.path) {
            let message = format!("{} includes itself", quoted(&target.path));
            place.error(message, format!("break the loop: {}", self.open.join(" → ")));
            return None;
        }
        if self.open.len() >= MAX_DEPTH {
            let message = format!("tile files include each other more than {MAX_DEPTH} deep");
            place.error(message, "join some of them into one file");
            return None;
        }
        let source = target.source(folder, place)?;
        self.spend(10 + source.text().len() / 16, place)?;
        self.open.push(target.path.clone());
        let model = read_toml(&source, place.report(), |top| {
            ENEMY_KEYS.iter().for_each(|key| _ = top.get(key));
            let model = tile::read(self, folder, &target.path, colours, top);
            read(top);
            model
        });
        self.open.pop();
        model?
    }

    fn import(
        &mut self,
        folder: &Folder,
        target: &Target,
        format: Format,
        place: Place<'_>,
    ) -> Option<Model> {
        let file = folder.follow("", &target.path, MAX_FILE_BYTES, place)?;
        self.spend(file.bytes.len() / 256, place)?;
        let (budget, textures) = (&mut self.budget, &mut self.textures);
        let mut import =
            Import { folder, path: &file.path, budget, textures, warnings: Vec::new() };
        let model = import.model(format, &file.bytes);
        let name = quoted(&file.name);
        for warning in import.warnings {
            place.warn(format!("in {name}, {warning}"), "the rest of the model is drawn");
        }
        let hint = "export it as an uncompressed glTF 2 binary (.glb), with its textures inside";
        model.map_err(|why| place.error(format!("cannot use {name}: {why}"), hint)).ok()
    }
}

fn within_reach(model: &Model, place: Place<'_>) -> bool {
    let near = |point: glam::Vec3| point.is_finite() && point.abs().max_element() <= MAX_REACH;
    let parts_near =
        model.parts.iter().all(|part| [part.pivot, part.slide, part.turn].into_iter().all(near));
    let fits =
        parts_near && model.meshes().flat_map(|mesh| &mesh.vertices).all(|v| near(v.position));
    if !fits {
        let message = format!("this model reaches more than {MAX_REACH} tiles from its own");
        place.error(message, "give it a smaller `scale` in a tile file");
    }
    fits
}

impl Target {
    fn find(folder: &Folder, from: &str, written: &str, place: Place<'_>) -> Option<Self> {
        if let Some(name) = written.strip_prefix(PREFIX) {
            let lower = name.trim().to_lowercase();
            if stock_text(&lower).is_none() {
                let hint = did_you_mean(name, stock_names());
                let hint = hint.unwrap_or("the manual's page on models lists them all".into());
                place.error(format!("there is no stock design {}", quoted(name)), hint);
                return None;
            }
            return Some(Self { path: format!("{PREFIX}{lower}"), format: None });
        }
        if stock_text(written).is_some() && folder.find(from, written).is_err() {
            let hint = format!("did you mean `{PREFIX}{written}`?");
            place.error(format!("there is no file {}", quoted(written)), hint);
            return None;
        }
        let path = folder.locate(from, written, place)?;
        let extension = path.rsplit('.').next().unwrap_or_default().to_lowercase();
        if FOREIGN.contains(&extension.as_str()) {
            place.error(
                format!(".{extension} models cannot be read"),
                "export it as glTF, GLB or OBJ",
            );
            return None;
        }
        Some(Self { path, format: Format::of(&extension) })
    }

    fn source(&self, folder: &Folder, place: Place<'_>) -> Option<Source> {
        match self.path.strip_prefix(PREFIX).and_then(stock_text) {
            Some(text) => Some(Source::new(&self.path, text)),
            None => folder.follow("", &self.path, MAX_TEXT_BYTES, place)?.decode(place.report()),
        }
    }
}
