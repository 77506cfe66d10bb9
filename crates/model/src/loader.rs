//! Loading models, each file once.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use turnkey_source::{Diagnostic, Folder, Location, Report, Source, Table, quoted, read_toml};

use super::animation::Animate;
use super::budget::{Budget, MAX_REACH};
use super::import::{Format, Import, MAX_FILE_BYTES, Warnings};
use super::stock::STOCK;
use super::target::Target;
use super::texture::Textures;
use super::tile::{self, Palette};
use super::{Model, stock};

/// The stock design that is drawn in place of a model that cannot be loaded.
pub(super) const PLACEHOLDER: &str = "crate";
/// The most tile files that may lie one inside another.
const MAX_DEPTH: usize = 8;
/// An enemy's attributes. They are for the dungeon to read, and no fault in any tile file.
const ENEMY_KEYS: [&str; 17] = [
    "name",
    "life",
    "strength",
    "armour",
    "behaviour",
    "range",
    "sight",
    "slow",
    "shield",
    "sweeps",
    "blinks",
    "catches",
    "daze",
    "watch",
    "most",
    "every",
    "pause",
];

/// The model that a dungeon in `folder` would mean by `name`, unless it has errors, and all its
/// faults. The name is `stock:NAME`, or the path of a tile, glTF, GLB or OBJ file inside the folder.
pub fn load(folder: &Path, name: &str) -> (Option<Arc<Model>>, Vec<Diagnostic>) {
    let files = match Folder::disk(folder) {
        Ok(files) => files,
        Err(error) => return (None, Diagnostic::unreadable(folder, &error).into()),
    };
    let (source, report) = (Source::new("<model>", name), Report::default());
    let location = Location::new(&source, 0..name.len(), &report);
    let model = ModelLoader::default().load(&files, "", name, location);
    (model, report.into_diagnostics())
}

/// Loads the models of one [`Folder`], each file once, within limits that they all share.
#[derive(Debug, Default)]
pub struct ModelLoader {
    loaded: BTreeMap<(String, Animate), Option<Arc<Model>>>,
    /// The tile files being read, outermost first.
    open: Vec<String>,
    pub(super) budget: Budget,
    pub(super) textures: Textures,
    is_lenient: bool,
    /// How imports are read at the moment. A shape's `animations` key changes it within that shape.
    pub(super) animate: Animate,
    /// Limits the reading of keys from files whose models failed, as `budget` may be why they did.
    spare_budget: Budget,
}

impl ModelLoader {
    /// A loader for the copies in a save, which an earlier version accepted and nobody can mend. It
    /// draws each model as well as it can, or else a placeholder, and every fault is a warning.
    pub fn lenient() -> Self {
        Self { is_lenient: true, ..Self::default() }
    }

    /// Whether the models that are loaded from now on play the animations that have usual names,
    /// even with no `animations` key in a tile file. At first they do not.
    pub fn set_finds_animations(&mut self, finds: bool) {
        self.animate = if finds { Animate::ByUsualNames } else { Animate::Unasked };
    }

    /// The model that the file `from` calls `written`: `stock:NAME`, or the path of a tile, glTF,
    /// GLB or OBJ file. `location` is where that is written, and faults go to its report.
    pub fn load(
        &mut self,
        folder: &Folder,
        from: &str,
        written: &str,
        location: Location<'_>,
    ) -> Option<Arc<Model>> {
        self.load_with(folder, from, written, location, |_| ())
    }

    /// As [`Self::load`], and lets `read` take keys of its own from the top of a tile file.
    pub fn load_with(
        &mut self,
        folder: &Folder,
        from: &str,
        written: &str,
        location: Location<'_>,
        read: impl FnOnce(&Table<'_>),
    ) -> Option<Arc<Model>> {
        if !self.is_lenient {
            return self.try_load(folder, from, written, location, read);
        }
        // The faults are gathered apart, so that none reaches the caller's report as an error.
        let (nameless, report) = (Source::new("", ""), Report::default());
        let (apart, mut read) = (Location::new(&nameless, 0..0, &report), Some(read));
        let model = self.try_load(folder, from, written, apart, |top| {
            read.take().into_iter().for_each(|read| read(top));
        });
        // An enemy must keep its attributes, whatever has become of its looks.
        if let (Some(read), None) = (read, &model)
            && let Some(target) = Target::find(folder, from, written, apart)
            && target.format.is_none()
            && !self.spare_budget.is_spent()
            && let Some(source) = target.source(folder, apart)
            && self.spare_budget.spend(source.text().len() / 16).is_ok()
        {
            read_keys(&source, &report, read);
        }
        for fault in report.into_diagnostics() {
            if fault.file.is_empty() {
                location.warn(fault.message, fault.hint.unwrap_or_default());
            } else {
                location.report().push(fault.into_warning());
            }
        }
        model.or_else(|| {
            let message = format!("{} is drawn as a {PLACEHOLDER}", quoted(written));
            location.warn(message, "only its looks change, and the game plays as it did");
            stock(PLACEHOLDER)
        })
    }

    fn try_load(
        &mut self,
        folder: &Folder,
        from: &str,
        written: &str,
        location: Location<'_>,
        read: impl FnOnce(&Table<'_>),
    ) -> Option<Arc<Model>> {
        let target = Target::find(folder, from, written, location)?;
        let mut read = Some(read);
        let model = match target.path.strip_prefix(STOCK).and_then(stock) {
            Some(model) => Some(model),
            None => self.finished(folder, &target, location, &mut |top| {
                read.take().into_iter().for_each(|read| read(top));
            }),
        };
        // A cached model was returned without opening its file, so open it now for `read`.
        if let (Some(read), None, Some(_)) = (read, target.format, &model) {
            let source = target.source(folder, location)?;
            self.spend(source.text().len() / 256, location)?;
            read_keys(&source, location.report(), read);
        }
        model
    }

    /// Builds a model that the game will draw, and checks its size. A model that is only included in
    /// another is not checked, as it may still be in millimetres.
    fn finished(
        &mut self,
        folder: &Folder,
        target: &Target,
        location: Location<'_>,
        read: &mut dyn FnMut(&Table<'_>),
    ) -> Option<Arc<Model>> {
        let model = self.build(folder, target, &Palette::default(), location, read)?;
        self.spend(model.triangles() / 64, location)?;
        if let Err(why) = model.check_animation_limits() {
            let hint = "use a simpler model, or give its tile file `animations = false`";
            location.warn(format!("this model is not animated, as {why}"), hint);
        }
        within_reach(&model, location).then_some(model)
    }

    /// The model that one tile file includes in itself, with some of its colours replaced.
    pub(super) fn include(
        &mut self,
        folder: &Folder,
        from: &str,
        written: &str,
        colours: &Palette,
        location: Location<'_>,
    ) -> Option<Arc<Model>> {
        let target = Target::find(folder, from, written, location)?;
        self.build(folder, &target, colours, location, &mut |_| ())
    }

    /// Builds a stock design from its text, without looking for it among those already built.
    pub(super) fn build_stock(
        &mut self,
        folder: &Folder,
        name: &str,
        location: Location<'_>,
    ) -> Option<Arc<Model>> {
        self.include(folder, "", &format!("{STOCK}{name}"), &Palette::default(), location)
    }

    /// Counts work against the budget. Going over it is reported only once.
    pub(super) fn spend(&mut self, work: usize, location: Location<'_>) -> Option<()> {
        let reported = self.budget.is_spent() && location.report().error_count() > 0;
        let Err(message) = self.budget.spend(work) else { return Some(()) };
        if !reported {
            location.error(message, "use fewer or simpler shapes");
        }
        None
    }

    fn build(
        &mut self,
        folder: &Folder,
        target: &Target,
        colours: &Palette,
        location: Location<'_>,
        read: &mut dyn FnMut(&Table<'_>),
    ) -> Option<Arc<Model>> {
        let is_recoloured = target.format.is_none() && !colours.is_empty();
        let key = (target.path.clone(), self.animate);
        if let Some(model) = self.loaded.get(&key).filter(|_| !is_recoloured) {
            return model.clone();
        }
        let model = match target.format {
            Some(format) => self.import(folder, target, format, location),
            None => self.tile_file(folder, target, colours, location, read),
        };
        let model = model.map(Arc::new);
        if !is_recoloured {
            self.loaded.insert(key, model.clone());
        }
        model
    }

    fn tile_file(
        &mut self,
        folder: &Folder,
        target: &Target,
        colours: &Palette,
        location: Location<'_>,
        read: &mut dyn FnMut(&Table<'_>),
    ) -> Option<Model> {
        if self.open.contains(&target.path) {
            let message = format!("{} includes itself", quoted(&target.path));
            location.error(message, format!("break the loop: {}", self.open.join(" → ")));
            return None;
        }
        if self.open.len() >= MAX_DEPTH {
            let message = format!("tile files include each other more than {MAX_DEPTH} deep");
            location.error(message, "join some of them into one file");
            return None;
        }
        let source = target.source(folder, location)?;
        self.spend(10 + source.text().len() / 16, location)?;
        self.open.push(target.path.clone());
        let model = read_toml(&source, location.report(), |top| {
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
        location: Location<'_>,
    ) -> Option<Model> {
        let file = folder.follow("", &target.path, MAX_FILE_BYTES, location)?;
        self.spend(file.bytes.len() / 256, location)?;
        let mut import = Import {
            folder,
            path: &file.path,
            budget: &mut self.budget,
            textures: &mut self.textures,
            is_lenient: self.is_lenient,
            animate: self.animate,
            searches: BTreeMap::new(),
            warnings: Warnings::default(),
        };
        let model = import.model(format, &file.bytes);
        let name = quoted(&file.name);
        for (warning, hint) in import.warnings.into_messages().filter(|_| model.is_ok()) {
            location.warn(format!("in {name}, {warning}"), hint);
        }
        let hint = "export it as an uncompressed glTF 2 binary (.glb), with its textures inside";
        model.map_err(|why| location.error(format!("cannot use {name}: {why}"), hint)).ok()
    }
}

/// Lets `read` take its keys from a tile file, without building the model.
fn read_keys(source: &Source, report: &Report, read: impl FnOnce(&Table<'_>)) {
    read_toml(source, report, |top| {
        top.ignore_rest();
        read(top);
    });
}

fn within_reach(model: &Model, location: Location<'_>) -> bool {
    let near = |point: glam::Vec3| point.is_finite() && point.abs().max_element() <= MAX_REACH;
    let parts_near =
        model.parts.iter().all(|part| [part.pivot, part.slide, part.turn].into_iter().all(near));
    let fits =
        parts_near && model.meshes().flat_map(|mesh| &mesh.vertices).all(|v| near(v.position));
    if !fits {
        let message = format!("this model reaches more than {MAX_REACH} tiles from its own");
        location.error(message, "give it a smaller `scale` in a tile file");
    }
    fits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_enemys_keys_are_handed_over_whether_or_not_its_model_is_ready() {
        let folder = Folder::memory([("rat.toml", "life = [1, 2]\nbox = [[0, 0, 0], [1, 1, 1]]")]);
        let (source, report) = (Source::new("dungeon.toml", ""), Report::default());
        let mut loader = ModelLoader::default();
        let mut most_life = |name| {
            let mut most = None;
            loader.load_with(&folder, "", name, Location::new(&source, 0..0, &report), |top| {
                most = top.get("life").and_then(|life| life.list()?[1].int(0..=99));
            });
            most
        };
        let found = ["rat.toml", "rat.toml", "stock:skeleton"].map(&mut most_life);
        assert_eq!(found, [Some(2), Some(2), Some(7)]);
        assert_eq!(report.into_diagnostics(), []);
    }
}
