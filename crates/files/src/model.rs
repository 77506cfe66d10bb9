//! 3D models: the tile file, glTF and OBJ import, and the stock art.
//!
//! [`load`] turns an author's files into a [`Model`], and [`stock`] gives the built-in ones.

use std::sync::Arc;

use turnkey_prison::ObjectKind;

pub use turnkey_model::{
    AlphaMode, ClipKind, Filter, Finish, Material, Mesh, Model, Part, Sampler, Texture, Vertex,
    Wrap, load, stock, stock_names, stock_text,
};

/// The model that a prison's object is drawn with: its mod's, or else the stock design of its name.
pub fn of_object(kind: ObjectKind) -> Arc<Model> {
    match &kind.def().model {
        Some(path) => turnkey_model::carried(kind.content().files(), path),
        None => stock(kind.name()).unwrap_or_default(),
    }
}
