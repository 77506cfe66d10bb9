//! The built-in models as shapes.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use turnkey_model as model;

use crate::Shape;

impl Shape {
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
