//! The built-in models, and those of mods, as shapes.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use turnkey_model as model;
use turnkey_prison::ObjectKind;

use crate::Shape;

impl Shape {
    /// An object's model, made once for the whole program.
    pub(crate) fn of_object(kind: ObjectKind) -> Self {
        static MADE: Mutex<BTreeMap<usize, Shape>> = Mutex::new(BTreeMap::new());
        let Some(path) = &kind.def().model else { return Self::stock(kind.name()) };
        // The model is kept until the program ends, so no other can come to have its address.
        let model = model::carried(kind.content().files(), path);
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        made.entry(Arc::as_ptr(&model).addr()).or_insert_with(|| Self::of(&model)).clone()
    }

    /// The stock model of that name, made once for the whole program. An unknown name is empty.
    pub(crate) fn stock(name: &str) -> Self {
        static MADE: Mutex<BTreeMap<String, Shape>> = Mutex::new(BTreeMap::new());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        made.get(name).cloned().unwrap_or_else(|| {
            let shape = Self::of(&model::stock(name).unwrap_or_default());
            made.insert(name.to_owned(), shape.clone());
            shape
        })
    }
}
