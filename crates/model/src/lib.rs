//! 3D models: the tile file, glTF and OBJ import, and the stock art.
//!
//! [`load`] turns an author's files into a [`Model`], and [`stock`] gives the built-in ones.
//!
//! This crate serves Turnkey's own crates. Only the items that `turnkey-files` re-exports are stable.

mod animation;
mod budget;
mod build;
mod carried;
mod colour;
mod data;
mod import;
mod loader;
mod material;
mod polygon;
mod solid;
mod stock;
mod target;
mod texture;
mod tile;

pub use animation::ClipKind;
pub use carried::carried;
pub use data::{Finish, Mesh, Model, Part, Texture, Vertex};
pub use loader::{ModelLoader, load};
pub use material::{AlphaMode, Filter, Material, Sampler, Wrap};
pub use stock::{STOCK, is_stock_enemy, stock, stock_names, stock_text};
pub use tile::TOO_WIDE;
