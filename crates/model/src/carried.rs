//! The models that a prison's content carries with it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use turnkey_source::{Folder, Location, Report, Source};

use super::loader::PLACEHOLDER;
use super::{Model, ModelLoader, stock};

/// The models of one set of files. They share a loader, and so its limits.
struct Shelf {
    folder: Folder,
    loader: ModelLoader,
    models: BTreeMap<String, Arc<Model>>,
}

/// The model that `path` names among files that last as long as the program, or `stock:NAME`. It is
/// built once, when first asked for. A mod's models were checked when it was read, so one that
/// fails here came from a changed save, and is drawn as a crate.
pub fn carried(files: &'static BTreeMap<String, Arc<[u8]>>, path: &str) -> Arc<Model> {
    static SHELVES: Mutex<BTreeMap<usize, Shelf>> = Mutex::new(BTreeMap::new());
    let mut shelves = SHELVES.lock().unwrap_or_else(PoisonError::into_inner);
    let shelf = shelves.entry(std::ptr::from_ref(files).addr()).or_insert_with(|| Shelf {
        folder: Folder::shared(files.clone()),
        loader: ModelLoader::default(),
        models: BTreeMap::new(),
    });
    if let Some(model) = shelf.models.get(path) {
        return model.clone();
    }
    let (source, report) = (Source::new(path, ""), Report::default());
    let model = shelf.loader.load(&shelf.folder, "", path, Location::new(&source, 0..0, &report));
    let model = model.or_else(|| stock(PLACEHOLDER)).unwrap_or_default();
    shelf.models.insert(path.into(), model.clone());
    model
}
