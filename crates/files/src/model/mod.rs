//! 3D models: the tile file, glTF and OBJ import, and the stock art.

mod data;

pub use data::{Finish, Mesh, Model, Part, Texture, Vertex};
