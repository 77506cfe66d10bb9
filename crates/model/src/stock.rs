//! The designs that are built into the program.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, File, include_dir};
use turnkey_source::{Folder, Location, Report, Source};

use super::{Model, ModelLoader};

/// The prefix that marks the name of a stock design, as opposed to a path.
pub const STOCK: &str = "stock:";
/// The folder of pieces that designs share. They keep it in their names, and are not listed.
const PIECES: &str = "pieces";

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/stock");

struct Design {
    text: &'static str,
    model: OnceLock<Option<Arc<Model>>>,
}

static DESIGNS: LazyLock<BTreeMap<String, Design>> =
    LazyLock::new(|| FILES.dirs().flat_map(Dir::files).filter_map(design).collect());

fn design(file: &'static File) -> Option<(String, Design)> {
    let stem = file.path().file_stem()?.to_str()?;
    let name =
        if file.path().starts_with(PIECES) { format!("{PIECES}/{stem}") } else { stem.into() };
    Some((name, Design { text: file.contents_utf8()?, model: OnceLock::new() }))
}

/// The stock design of that name, such as `skeleton`. It is built once, when first asked for.
pub fn stock(name: &str) -> Option<Arc<Model>> {
    let build = || {
        let (source, report) = (Source::new(name, ""), Report::default());
        let folder = Folder::memory::<&str, &str>([]);
        ModelLoader::default().build_stock(&folder, name, Location::new(&source, 0..0, &report))
    };
    DESIGNS.get(name)?.model.get_or_init(build).clone()
}

/// The names of the stock designs, in alphabetical order.
pub fn stock_names() -> impl Iterator<Item = &'static str> {
    DESIGNS.keys().map(String::as_str).filter(|name| !name.starts_with(PIECES))
}

/// Whether a stock design has an enemy's attributes.
pub fn is_stock_enemy(name: &str) -> bool {
    stock_text(name).is_some_and(|text| text.lines().any(|line| line.starts_with("life =")))
}

/// The tile file of a stock design.
pub fn stock_text(name: &str) -> Option<&'static str> {
    Some(DESIGNS.get(name)?.text)
}
