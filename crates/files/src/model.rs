//! 3D models: the tile file, glTF and OBJ import, and the stock art.
//!
//! [`load`] turns an author's files into a [`Model`], and [`stock`] gives the built-in ones.

pub use turnkey_model::{
    Finish, Mesh, Model, Part, Texture, Vertex, load, stock, stock_names, stock_text,
};
