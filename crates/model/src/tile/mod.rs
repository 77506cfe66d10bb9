//! The tile file. The file is a shape, and a shape may hold others, so one reader serves both.
//!
//! Every key is asked for whether or not an earlier one was faulty: that is how all faults are
//! found in one run, and how the table learns which keys are not misspellings.

mod animations;
mod arrange;
mod numbers;
mod palette;
mod part;
mod raw;
mod solids;

use std::sync::Arc;

pub(super) use palette::Palette;

use super::budget::check_triangles;
use super::import::{Format, MAX_FILE_BYTES};
use super::texture::Alpha;
use super::{Finish, Model, ModelLoader, Texture};
use turnkey_source::{Folder, Location, Table, Value, quoted};

/// The colour of a shape that is given none.
const GREY: [u8; 3] = [176; 3];
/// The keys that give a shape something to draw.
const KINDS: [&str; 7] = ["shapes", "model", "box", "cylinder", "ball", "prism", "vertices"];
const FINISHES: [(&str, Finish); 3] =
    [("plain", Finish::Plain), ("tinted", Finish::Tinted), ("glowing", Finish::Glowing)];

/// The model in a tile file at `path`, unless it has errors. `replaced` overrules its palette.
pub(super) fn read(
    loader: &mut ModelLoader,
    folder: &Folder,
    path: &str,
    replaced: &Palette,
    top: &Table<'_>,
) -> Option<Model> {
    let errors = top.location().report().error_count();
    let mut reader = Reader { loader, folder, path, replaced, failed: false };
    let model = reader.shape(top, &Palette::standard().with(replaced), GREY);
    if reader.failed || top.location().report().error_count() > errors {
        return None;
    }
    if model.triangles() == 0 {
        top.location().warn("this file draws nothing", "give its shapes some size");
    }
    Some(model)
}

struct Reader<'a> {
    loader: &'a mut ModelLoader,
    folder: &'a Folder,
    path: &'a str,
    replaced: &'a Palette,
    /// Whether part of the model is missing. The cause may have been reported before this file was
    /// opened.
    failed: bool,
}

impl Reader<'_> {
    fn shape(&mut self, table: &Table<'_>, palette: &Palette, inherited: [u8; 3]) -> Model {
        if !self.spend_budget(1 + palette.len() / 64, table.location()) {
            table.ignore_rest();
            return Model::default();
        }
        let own_colours = palette.read(table).with(self.replaced);
        let extended = table.get("palette").map(|_| palette.clone().with(&own_colours));
        let palette = extended.as_ref().unwrap_or(palette);
        let texture = table.get("texture").and_then(|path| self.texture(path));
        let written = table.get("colour").or(table.get("color"));
        let unwritten = if texture.is_some() { [255; 3] } else { inherited };
        let colour = written.and_then(|name| palette.colour(name)).unwrap_or(unwritten);

        let mut mesh = solids::read(table, palette, colour, texture.is_some());
        self.failed |= raw::read(table, palette, colour, self.loader, &mut mesh).is_none();
        mesh.texture = texture;
        let mut model = Model::default();
        model.add_mesh(mesh);
        self.spend_budget(model.triangles(), table.location());
        let (animations, outer) = (table.get("animations"), self.loader.animate);
        self.loader.animate = animations.map_or(outer, animations::wish);
        if let Some(name) = table.get("model") {
            self.include(name, &own_colours, table, &mut model);
        }
        for inner in table.tables("shapes") {
            let shape = self.shape(&inner, palette, colour);
            self.add(&mut model, shape, inner.location());
        }
        self.loader.animate = outer;
        if let Some(key) = animations {
            animations::read(key, &mut model, !self.failed);
        }
        if KINDS.iter().all(|key| table.get(key).is_none()) {
            let hint =
                "give it `box`, `cylinder`, `ball`, `prism`, `vertices`, `model` or `shapes`";
            table.location().error("there is nothing to draw here", hint);
        }
        finish(table, &mut model);
        part::read(table, &mut model);
        self.arranged(table, model)
    }

    /// The shape moved into place, with all its copies.
    fn arranged(&mut self, table: &Table<'_>, model: Model) -> Model {
        let arrangement = arrange::read(table);
        let triangles = model.triangles().saturating_mul(arrangement.copies());
        if !self.fits(triangles, table.location())
            || !self.spend_budget(triangles, table.location())
        {
            return Model::default();
        }
        arrangement.apply(model)
    }

    fn include(
        &mut self,
        name: Value<'_>,
        colours: &Palette,
        table: &Table<'_>,
        model: &mut Model,
    ) {
        let Some(written) = name.str() else { return };
        let Some(other) =
            self.loader.include(self.folder, self.path, written, colours, name.location())
        else {
            self.failed = true;
            return;
        };
        let extension = written.rsplit('.').next().unwrap_or_default().to_lowercase();
        if Format::of(&extension).is_some() && table.get("scale").is_none() {
            suggest_scale(&other, name.location());
        }
        if self.spend_budget(other.triangles(), name.location()) {
            self.add(model, Model::clone(&other), name.location());
        }
    }

    fn add(&mut self, model: &mut Model, other: Model, location: Location<'_>) {
        if model.parts.len() + other.parts.len() > part::MAX_PARTS {
            let message = format!("a model may have at most {} parts", part::MAX_PARTS);
            location.error(message, "only what moves needs a `part`");
        } else if self.fits(model.triangles() + other.triangles(), location) {
            model.append(other);
        }
    }

    fn texture(&mut self, path: Value<'_>) -> Option<Arc<Texture>> {
        let file = self.folder.follow(self.path, path.str()?, MAX_FILE_BYTES, path.location())?;
        self.loader.spend(1, path.location())?;
        let texture = self.loader.textures.decode_file(&file, Alpha::HALF, &mut self.loader.budget);
        let refuse = |why| {
            let message = format!("cannot use {}: {why}", quoted(&file.name));
            path.location().error(message, "save it as a PNG of at most 2048 pixels a side");
        };
        texture.map(|picture| picture.texture).map_err(refuse).ok()
    }

    fn fits(&mut self, triangles: usize, location: Location<'_>) -> bool {
        let Err(message) = check_triangles(triangles) else { return true };
        if !std::mem::replace(&mut self.failed, true) {
            location.error(message, "use fewer or simpler shapes");
        }
        false
    }

    fn spend_budget(&mut self, triangles: usize, location: Location<'_>) -> bool {
        let afforded = self.loader.spend(triangles, location).is_some();
        self.failed |= !afforded;
        afforded
    }
}

/// Applies `shade` and `finish`.
fn finish(table: &Table<'_>, model: &mut Model) {
    if let Some(shade) = table.get("shade").and_then(|shade| shade.float(0.0..=4.0)) {
        model.vertices_mut().for_each(|vertex| vertex.shade(shade));
    }
    if let Some(finish) = table.get("finish").and_then(|finish| finish.choice(&FINISHES)) {
        model.vertices_mut().for_each(|vertex| vertex.finish = finish);
    }
}

/// How the warning about a model's width ends. The editor leaves that one out, as it fits the scale itself.
pub const TOO_WIDE: &str = "tiles wide";

/// Warns of an import that was plainly made for another grid.
fn suggest_scale(model: &Model, location: Location<'_>) {
    let Some((low, high)) = model.bounds() else { return };
    let width = (high - low).truncate().max_element();
    if width > 3.0 {
        let scale = (10_000.0 / width).round() / 10_000.0;
        let hint = format!("add `scale = {scale}` to fit it to one, or `scale = 1` to keep it");
        location.warn(format!("this model is {width:.1} {TOO_WIDE}"), hint);
    }
}
